"""The boards on which blunders are looked for."""

from dataclasses import dataclass
from itertools import islice
from typing import Any

from bidsys.deals.kinds import deals_of_a_kind, may_preempt
from bidsys.formats import Board
from bidsys.games import BRIDGE
from bidsys.match.boards import MatchBoard, match_board
from bidsys.sampling.shuffle import whole
from bidsys.scoring import board_conditions


@dataclass(frozen=True)
class BidBoard(MatchBoard):
    """A board with the calls that people made on it."""

    calls: str = ""


def boards_of_a_kind(kind: str, count: Any, seed: int) -> list[MatchBoard]:
    """Boards with the conditions of their numbers, except that a hand which may preempt is the dealer."""
    boards = []
    deals = islice(deals_of_a_kind(kind, whole(seed, "a seed")), whole(count, "the number of deals", 1))
    for number, deal in enumerate(deals, 1):
        dealer, vulnerable = board_conditions(number)
        if kind == "preempt":
            dealer = next(seat for seat in deal.seats if may_preempt(deal[seat]))
        boards.append(MatchBoard(number, deal.pbn(), dealer, vulnerable))
    return boards


def with_its_auction(board: MatchBoard | Board, place: int) -> MatchBoard:
    """A caller's board, checked, and with its calls if it has any."""
    plain = match_board(board, place, BRIDGE)
    if isinstance(board, Board) and board.auction and board.auction.calls:
        auction = board.auction
        return BidBoard(plain.number, plain.deal, auction.dealer, plain.vulnerable, calls=str(auction))
    return plain
