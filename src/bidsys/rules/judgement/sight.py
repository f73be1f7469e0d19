"""What the player to call can go by. The others' calls are read only when an estimate is needed."""

from typing import TYPE_CHECKING

from bidsys.games import PASS, SYMBOLS, Call, Hand
from bidsys.rules.attempts import Figure
from bidsys.rules.judgement import payoffs
from bidsys.rules.judgement.beliefs import BELIEFS, Belief
from bidsys.rules.judgement.estimates import Curve, Estimate
from bidsys.rules.judgement.outlook import STRAINS, US, Outlook, outlook_for
from bidsys.rules.logic.knowledge import Knowledge
from bidsys.rules.logic.variables import Holder

if TYPE_CHECKING:
    from bidsys.rules.engine.position import Position
    from bidsys.rules.engine.records import Player


def _telling(player: "Player") -> Knowledge:
    """What an opponent has shown. Later passes say little and are dear to read, so they are left out."""
    while (turn := player.turn) and turn.call is PASS and turn.position.players[0].turn:
        player = turn.position.players[0]
    return player.known


class Sight:
    """The table as one position shows it. It does not refer to the position, which holds its formulas."""

    __slots__ = ("__weakref__", "_beliefs", "_hand", "_players", "_settings", "_sides", "_units")

    def __init__(self, position: "Position") -> None:
        self._players, self._sides = position.players, position.sides
        self._beliefs: tuple[Belief, Belief, Belief] | None = None
        self._hand: Hand | None = None
        self._units: list[list[int]] = []
        self._settings: dict[tuple[int, int], tuple[float, int]] = {}

    @property
    def outlook(self) -> Outlook:
        """The outlook of the player to call."""
        if self._beliefs is None:
            _, lho, partner, rho = self._players
            self._beliefs = BELIEFS[partner.known], BELIEFS[_telling(lho)], BELIEFS[_telling(rho)]
        return outlook_for(*self._beliefs)

    def claimed(self, side: int) -> Call:
        """A side's latest bid, if it is a natural one and the player to call did not make it. Else a pass."""
        bid = self._sides[side].last_bid
        for player in self._players[2:3] if side == US else self._players[1::2]:
            if player.last_bid is bid and player.named[-1:] == (bid.strain,):
                return bid
        return PASS

    def curve(self, estimate: Estimate) -> Curve:
        """An estimate's curve here. It depends on the spread of the tricks, and on any level claimed."""
        if (setting := self._settings.get(estimate.contract)) is None:
            side, strain = estimate.contract
            bid, spread = self.claimed(side), round(10 * self.outlook.spread(side, strain)) / 10
            level = bid.level if STRAINS.get(bid.strain) == strain else 0
            setting = self._settings[estimate.contract] = spread, level
        return estimate.curves[setting]

    def value(self, estimate: Estimate, holder: Holder) -> float:
        """An estimate's value for a hand. The units of the latest hand are kept."""
        side, strain = estimate.contract
        if holder.hand is not self._hand:
            self._units, self._hand = [[], []], holder.hand
        if not self._units[side]:
            self._units[side] = self.outlook.of_hand(side, holder)
        units = self._units[side][strain]
        value: float = self.curve(estimate).values.item(0 if units < 0 else min(units, payoffs.TOP))
        return estimate.sign * value

    def figure(self, estimate: Estimate, holder: Holder) -> Figure:
        """An estimate's name and its value for a hand, such as `tricks(♠): 9.4`."""
        name, *args = map(str, estimate.written)
        value = self.value(estimate, holder)
        shown = round(value) if abs(value) > payoffs.TRICKS[-1] else round(value, 2)
        return Figure(f"{name}({', '.join(SYMBOLS.get(arg, arg) for arg in args)})", shown, estimated=True)
