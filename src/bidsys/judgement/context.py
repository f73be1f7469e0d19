"""What the player to call can go by. The others' calls are read only when an estimate is needed."""

from bidsys.games import PASS, SYMBOLS, Call
from bidsys.judgement import payoffs
from bidsys.judgement.beliefs import belief_in
from bidsys.judgement.estimates import Curve, Estimate, curve_of
from bidsys.judgement.outlook import STRAINS, US, Outlook, outlook_for
from bidsys.rules.engine.records import Player
from bidsys.rules.engine.state import AuctionState, Turn
from bidsys.rules.logic.hand_set import HandSet
from bidsys.rules.logic.variables import MeasuredHand


def _shown_by(player: Player[Turn]) -> HandSet:
    """What an opponent has shown. Later passes say little and are slow to read, so they are left out."""
    while (turn := player.turn) and turn.call is PASS and turn.previous:
        player = turn.state.players[0]
    return player.known


class EstimateContext:
    """The other hands and the bids, as one auction shows them. It does not refer to the auction's state.

    Attributes:
        reached: For each comparison of estimates that has been read backwards here, what was found.
    """

    __slots__ = ("_latest", "_outlook", "_players", "_settings", "_sides", "reached")

    def __init__(self, state: AuctionState) -> None:
        self._players, self._sides = state.players, state.sides
        self._outlook: Outlook | None = None
        self._latest: tuple[object, list[list[int]]] = None, []
        self._settings: dict[tuple[int, int], tuple[float, int]] = {}
        self.reached: dict[object, tuple[int, int]] = {}

    @property
    def outlook(self) -> Outlook:
        """The outlook of the player to call."""
        if self._outlook is None:
            _, lho, partner, rho = self._players
            self._outlook = outlook_for(*map(belief_in, (partner.known, _shown_by(lho), _shown_by(rho))))
        return self._outlook

    def claimed(self, side: int) -> Call:
        """A side's latest bid, if it is a natural one and the player to call did not make it. Else a pass."""
        bid = self._sides[side].last_bid
        for player in self._players[2:3] if side == US else self._players[1::2]:
            if player.last_bid is bid and player.named[-1:] == (bid.strain,):
                return bid
        return PASS

    def curve(self, estimate: Estimate) -> Curve:
        """An estimate's curve here. It depends on the spread of the tricks, and on any level claimed."""
        if (setting := self._settings.get(estimate.side_and_strain)) is None:
            side, strain = estimate.side_and_strain
            bid, spread = self.claimed(side), round(10 * self.outlook.spread(side, strain)) / 10
            level = bid.level if STRAINS.get(bid.strain) == strain else 0
            setting = self._settings[estimate.side_and_strain] = spread, level
        return curve_of(estimate.payoff, estimate.side_and_strain[0], setting)

    def value(self, estimate: Estimate, hand: MeasuredHand) -> float:
        """An estimate's value for a hand. The units of the latest hand are kept."""
        side, strain = estimate.side_and_strain
        cards, by_side = self._latest
        if hand.cards is not cards:
            by_side = [[], []]
            self._latest = hand.cards, by_side
        if not by_side[side]:
            by_side[side] = self.outlook.of_hand(side, hand)
        units = by_side[side][strain]
        value: float = self.curve(estimate).values.item(0 if units < 0 else min(units, payoffs.TOP))
        return estimate.sign * value

    def figure(self, estimate: Estimate, hand: MeasuredHand) -> tuple[str, float]:
        """An estimate's name and its value for a hand, such as `tricks(♠): 9.4`."""
        name, *args = map(str, estimate.written)
        value = self.value(estimate, hand)
        shown = round(value) if abs(value) > payoffs.TRICKS[-1] else round(value, 2)
        return f"{name}({', '.join(SYMBOLS.get(arg, arg) for arg in args)})", shown
