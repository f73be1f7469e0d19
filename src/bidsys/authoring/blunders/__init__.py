"""Finds the calls of a sheet that look-ahead shows to lose two IMPs or more, or 50 points in Bridgeote."""

import os
from collections.abc import Iterable
from concurrent.futures import Executor

from bidsys.authoring.blunders.boards import boards_of_a_kind, with_its_auction
from bidsys.authoring.blunders.report import Blunder as Blunder
from bidsys.authoring.blunders.report import Blunders as Blunders
from bidsys.authoring.blunders.search import Search
from bidsys.errors import BidsysError
from bidsys.formats import Board
from bidsys.lookahead import scoring_for
from bidsys.match import MatchBoard
from bidsys.match.sharing import share_out
from bidsys.progress import Progress
from bidsys.system import System, opposing
from bidsys.text import quoted

__all__ = ["find_blunders"]

DEALS = 200


def find_blunders(
    system: System,
    deals: int | Iterable[MatchBoard | Board] = DEALS,
    *,
    kind: str = "random",
    seed: int = 1,
    opponents: System | None = None,
    workers: int | None = None,
    executor: Executor | str | None = None,
    cache: str | os.PathLike[str] | None = None,
    progress: Progress | None = None,
) -> Blunders:
    """Bid some deals, and weigh each call. Called again after an interruption, it goes on where it stopped.

    The last four arguments are those of `play_match`, and change no result.

    Args:
        deals: How many to deal, or boards. Where a board has an auction, the sheet is asked for its call
            at each turn of that auction.
        kind: Of the deals that are dealt: `random`, or in bridge `strong`, `freak` or `preempt`.
        opponents: The system of East and West (or `B`, `D` and `F`), whose calls are then not weighed.

    Raises:
        BidsysError: If an argument is wrong, or a worker fails. The finished deals are kept.
    """
    if not isinstance(system, System):
        raise BidsysError(f"blunders are found in a System, not in {quoted(system)}")
    sides, game = (system, opposing(system, opponents)), system.game
    if isinstance(deals, Iterable) and not isinstance(deals, str):
        boards = [with_its_auction(board, place, game) for place, board in enumerate(deals, 1)]
    else:
        boards = boards_of_a_kind(kind, deals, seed, game)
    search = Search("".join(game.seats if opponents is None else game.seats[::2]))
    shared = share_out(search, sides, boards, workers, executor, cache, None, progress)
    if shared.failure:
        raise BidsysError(shared.failure)
    shared.journal.remove()
    return Blunders.of(system.name, shared.results, scoring_for(game.auction()).unit)
