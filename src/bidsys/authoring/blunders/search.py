"""Looks for the blunders on one board."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from bidsys.authoring.blunders.boards import BidBoard
from bidsys.authoring.blunders.report import Blunder, Searched
from bidsys.games import DOUBLE, PASS, REDOUBLE, Call, Hand
from bidsys.lookahead import Weighed, cost_of_waiting, scoring_for, weigh
from bidsys.match import MatchBoard
from bidsys.match.table import Bidder
from bidsys.rules import Position
from bidsys.system import System

LOSS = 2
"""The IMPs that a blunder loses on average. In Bridgeote these figures stand for their worth in points."""

_FOR_A_PENALTY = 2  # extra IMPs, since a penalty double often gains only from the opponents' bad rules
_WORTH_A_LOOK, _NEARLY = 1, 0.25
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
        position = ours.position(board._auction(), opponents=theirs, seat=board.game.seats[0])
        deal, recorded = board._cards(), board.calls.split() if isinstance(board, BidBoard) else None
        found: list[Blunder | None] = []
        while not (auction := position.auction).is_over and recorded != []:
            hand = deal[auction.turn]
            if auction.turn in self.seats:
                found.append(_blunder(position, hand, board.number))
            position = position.after(recorded.pop(0) if recorded else position.bid(hand).call)
        return Searched(board, len(found), tuple(filter(None, found)))

    def restore(self, board: MatchBoard, data: dict[str, Any]) -> Searched:
        return Searched(
            board, data["decisions"], tuple(Blunder.from_dict(each, board) for each in data["blunders"])
        )


def _blunder(position: Position, hand: Hand, board: int) -> Blunder | None:
    """The best of several calls is likely to have been lucky, so its gain is measured again by itself."""
    decision = position.bid(hand)
    if position.forced and position.asked and position.asked.artificial and decision.meaning.artificial:
        return None  # an artificial answer is not blamed for what partner does next
    scoring = scoring_for(position.auction)
    imp = scoring.worth_of_an_imp
    for rival in weigh(position, hand, None, _FIRST_LAYOUTS, seed=1, beyond=_WORTH_A_LOOK, scoring=scoring):
        needed = LOSS + _FOR_A_PENALTY * _is_penalty(rival, decision.call)
        if rival.imps < (needed - _NEARLY) * imp or rival.call is REDOUBLE:
            continue
        # If the bid can wait for the player's next turn, the fault is not in this call.
        may_be_delayed = rival.call.is_bid and decision.call is not PASS
        if (
            may_be_delayed
            and cost_of_waiting(position, hand, rival.call, _FIRST_LAYOUTS) / imp < _WORTH_A_LOOK
        ):
            continue
        (again,) = weigh(
            position, hand, [rival.call], _FRESH_LAYOUTS, seed=2, beyond=needed - _NEARLY, scoring=scoring
        )
        if again.imps - again.margin >= needed * imp:
            return Blunder.of(board, hand, position.auction, decision, again)
    return None


def _is_penalty(rival: Weighed, own: Call) -> bool:
    """Whether a call is a double, in place of a pass, that mostly ends in a doubled contract."""
    doubled = sum(share for contract, _, share in rival.endings if contract and contract.doubled)
    return rival.call is DOUBLE and own is PASS and doubled > 1 / 2
