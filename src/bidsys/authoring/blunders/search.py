"""Looks for the blunders on one board."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from bidsys.authoring.blunders.boards import BidBoard
from bidsys.authoring.blunders.report import Blunder, Searched
from bidsys.games import BRIDGE, Hand
from bidsys.lookahead import weigh
from bidsys.match import MatchBoard
from bidsys.match.table import Bidder
from bidsys.rules import Position
from bidsys.system import System

LOSS = 2
"""The IMPs that a blunder loses on average."""

_WORTH_A_LOOK, _WORTH_CONFIRMING = 1, 1.5
_FIRST_LAYOUTS, _FRESH_LAYOUTS = 32, 96


@dataclass(frozen=True)
class Search:
    """The `worker.Job` that weighs the calls of some seats."""

    seats: str
    cost: int = 4

    @property
    def heading(self) -> dict[str, str]:
        return {"blunders of": self.seats}

    def run(self, sides: Sequence[Bidder], board: MatchBoard, solved: dict[int, int]) -> Searched:
        ours, theirs = (side for side in sides if isinstance(side, System))
        position = ours.position((), board.dealer, board.vulnerable, theirs, seat="N")
        deal, recorded = BRIDGE.deal(board.deal), board.calls.split() if isinstance(board, BidBoard) else None
        found: list[Blunder | None] = []
        while not (auction := position.auction).is_over and recorded != []:
            hand = deal[auction.turn]
            if auction.turn in self.seats:
                found.append(_blunder(position, hand, board.number))
            position = position.after(recorded.pop(0) if recorded else position.bid(hand).call)
        return Searched(board, len(found), tuple(filter(None, found)))

    def restore(self, board: MatchBoard, data: dict[str, Any]) -> Searched:
        return Searched(board, data["decisions"], tuple(map(Blunder.from_dict, data["blunders"])))


def _blunder(position: Position, hand: Hand, board: int) -> Blunder | None:
    """The best of several calls is likely to have been lucky, so its gain is measured again by itself."""
    best = weigh(position, hand, {}, None, _FIRST_LAYOUTS, seed=1, beyond=_WORTH_A_LOOK)[0]
    if best.imps < _WORTH_CONFIRMING:
        return None
    (again,) = weigh(position, hand, {}, [best.call], _FRESH_LAYOUTS, seed=2, beyond=_WORTH_A_LOOK)
    if again.imps < LOSS:
        return None
    decision = position.bid(hand)
    return Blunder.of(board, hand, position.auction, decision, again)
