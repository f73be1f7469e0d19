"""Runs a match."""

import os
from collections.abc import Callable, Iterable
from concurrent.futures import Executor

from bidsys.formats import Board
from bidsys.games import BRIDGE
from bidsys.match.boards import MatchBoard, match_board
from bidsys.match.program import Program
from bidsys.match.report import Match, MatchError
from bidsys.match.sharing import share_out
from bidsys.match.sides import game_of, player_of
from bidsys.match.table import MatchJob
from bidsys.progress import Progress
from bidsys.system import System


def play_match(
    a: System | Program,
    b: System | Program,
    boards: Iterable[MatchBoard | Board],
    *,
    workers: int | None = None,
    executor: Executor | str | None = None,
    cache: str | os.PathLike[str] | None = None,
    journal: str | os.PathLike[str] | None = None,
    progress: Progress | None = None,
    player: str | None = None,
    think: bool = False,
    save: Callable[[Match], None] | None = None,
) -> Match:
    """Bid each board at two tables and score it: double dummy in bridge, and played out in Bridgeote.

    Where it runs does not change the result. Called again after an interruption, it plays only the boards
    that are missing.

    Args:
        workers: How many processes to use, by default one for each core. With 1, this process plays.
            Workers import the main script, which therefore needs `if __name__ == "__main__":`.
        executor: In place of `workers`, an executor or the address of a Dask scheduler.
        cache: The folder for solved tables and unfinished matches. The default is `BIDSYS_CACHE`, or
            else in the user's cache folder.
        journal: A file to resume from and to keep the finished boards in, in place of one in the cache.
        progress: Called with the boards finished and their total, at the start and as results arrive.
        player: Who plays the cards in Bridgeote: `strong`, which is the default, or `quick`.
        think: Whether side A settles close decisions by looking ahead.
        save: Called with the finished match. If it raises an error, the boards stay in the cache, and the
            same call gives them again without playing them.

    Raises:
        MatchError: If a program or a worker fails. It has the finished boards.
        FileError: If the journal belongs to another match, or it or the cache cannot be used.
    """
    sides, given = (a, b), list(boards)
    game = game_of(sides, given[0].game if given and isinstance(given[0], MatchBoard) else BRIDGE)
    player = player_of(game, player)
    planned = [match_board(board, place, game) for place, board in enumerate(given, 1)]
    shared = share_out(MatchJob(player, think), sides, planned, workers, executor, cache, journal, progress)
    match = Match(a.name, b.name, shared.results, len(planned), player)
    if shared.failure:
        raise MatchError(shared.failure, match)
    if save:
        save(match)
    if journal is None:
        shared.journal.remove()
    return match
