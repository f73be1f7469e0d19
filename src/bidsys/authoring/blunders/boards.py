"""The boards on which blunders are looked for."""

from dataclasses import dataclass
from itertools import islice
from typing import Any

from bidsys.deals.kinds import deals_of_a_kind, may_preempt
from bidsys.errors import BidsysError
from bidsys.formats import Board
from bidsys.games import BRIDGE, Game
from bidsys.match.boards import MatchBoard, match_board, seeded_boards
from bidsys.sampling.shuffle import whole
from bidsys.scoring import board_conditions
from bidsys.text import quoted


@dataclass(frozen=True)
class BidBoard(MatchBoard):
    """A board with the calls that people made on it."""

    calls: str = ""


def boards_of_a_kind(kind: str, count: Any, seed: int, game: Game = BRIDGE) -> list[MatchBoard]:
    """Boards with the conditions of their numbers, except that a hand which may preempt is the dealer."""
    seed, count = whole(seed, "a seed"), whole(count, "the number of deals", 1)
    if game is not BRIDGE:
        if kind != "random":
            raise BidsysError(f"the only kind of deal in {game.name} is random, not {quoted(kind)}")
        return seeded_boards(count, seed, game)
    boards = []
    for number, deal in enumerate(islice(deals_of_a_kind(kind, seed), count), 1):
        dealer, vulnerable = board_conditions(number)
        if kind == "preempt":
            dealer = next(seat for seat in deal.seats if may_preempt(deal[seat]))
        boards.append(MatchBoard(number, deal.pbn(), dealer, vulnerable))
    return boards


def with_its_auction(board: MatchBoard | Board, place: int, game: Game) -> MatchBoard:
    """A caller's board, checked, and with its calls if it has any."""
    plain = match_board(board, place, game)
    if isinstance(board, Board) and board.auction and board.auction.calls:
        auction = board.auction
        return BidBoard(
            plain.number, plain.deal, auction.dealer, plain.vulnerable, calls=str(auction), game=game
        )
    return plain
