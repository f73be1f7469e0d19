"""What the player to call can go by. The others' calls are read only when an estimate is needed."""

from typing import TYPE_CHECKING

from bidsys.games import PASS, Call
from bidsys.rules.judgement.beliefs import belief
from bidsys.rules.judgement.outlook import OUTLOOKS, US, Others, Outlook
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

    __slots__ = ("_holder", "_outlook", "_players", "_sides", "_units")

    def __init__(self, position: "Position") -> None:
        self._players, self._sides = position.players, position.sides
        self._outlook: Outlook | None = None
        self._holder: Holder | None = None
        self._units: list[list[int]] = []

    @property
    def outlook(self) -> Outlook:
        """The outlook of the player to call."""
        if self._outlook is None:
            _, lho, partner, rho = self._players
            others = Others(belief(partner.known), belief(_telling(lho)), belief(_telling(rho)))
            self._outlook = OUTLOOKS[others]
        return self._outlook

    def claimed(self, side: int) -> Call:
        """A side's latest bid, if it is a natural one and the player to call did not make it. Else a pass."""
        bid = self._sides[side].last_bid
        for player in self._players[2:3] if side == US else self._players[1::2]:
            if player.last_bid is bid and player.named[-1:] == (bid.strain,):
                return bid
        return PASS

    def units(self, side: int, holder: Holder) -> list[int]:
        """A side's units in each strain. Those of the latest hand are kept."""
        if holder is not self._holder:
            self._units = [[], []]
            self._holder = holder
        if not self._units[side]:
            self._units[side] = self.outlook.of_hand(side, holder)
        return self._units[side]
