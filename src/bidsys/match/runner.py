"""Runs a match: shares out the boards among the workers, and collects their results."""

import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Executor
from contextlib import ExitStack, closing
from dataclasses import replace
from typing import TypeVar

from bidsys.errors import BidsysError
from bidsys.folders import cache_folder
from bidsys.formats import Board
from bidsys.games import BRIDGE
from bidsys.match import executors
from bidsys.match.boards import MatchBoard, match_board
from bidsys.match.cache import SolverCache
from bidsys.match.cluster import cluster
from bidsys.match.journal import Journal
from bidsys.match.program import Program
from bidsys.match.report import Match, MatchError
from bidsys.match.sides import game_of, player_of
from bidsys.match.worker import Chunk, ChunkResult
from bidsys.system import System
from bidsys.text import quoted

_T = TypeVar("_T")
_CHUNK_HERE, _LARGEST_CHUNK = 4, 32
_BOARDS_PER_WORKER = 16
"""The boards needed to make starting another process worthwhile."""
_SLOWER = 8
"""The strong player is slow, so with it the chunk sizes and `_BOARDS_PER_WORKER` are divided by this."""


def play_match(
    a: System | Program,
    b: System | Program,
    boards: Iterable[MatchBoard | Board],
    *,
    workers: int | None = None,
    executor: Executor | str | None = None,
    cache: str | os.PathLike[str] | None = None,
    journal: str | os.PathLike[str] | None = None,
    progress: Callable[[int, int], None] | None = None,
    player: str | None = None,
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
        save: Called with the finished match. If it raises an error, the boards stay in the cache, and the
            same call gives them again without playing them.

    Raises:
        MatchError: If a program or a worker fails, or the solver is missing. It has the finished boards.
        FileError: If the journal belongs to another match, or it or the cache cannot be used.
    """
    sides, given = (a, b), list(boards)
    game = game_of(sides, given[0].game if given and isinstance(given[0], MatchBoard) else BRIDGE)
    player = player_of(game, player)
    if workers is not None and (not isinstance(workers, int) or workers < 1):
        raise BidsysError(f"a match needs 1 worker or more, not {quoted(workers)}")
    if workers is not None and executor is not None:
        raise BidsysError("a scheduler or an executor has its own workers, so their number cannot be set")
    planned = [match_board(board, place, game) for place, board in enumerate(given, 1)]
    if not planned:
        raise BidsysError("there are no boards to play")
    folder = cache_folder(cache)
    log = Journal(journal, folder, sides, planned, player)
    results = log.open()
    failures: list[str] = []
    tell = progress or (lambda *_: None)

    def on_result(chunk_result: ChunkResult) -> None:
        log.add(chunk_result.results)
        results.update(
            {at: replace(result, board=planned[at]) for at, result in chunk_result.results.items()}
        )
        tables.store(chunk_result.solved)
        if chunk_result.failure:
            failures.append(chunk_result.failure)
        tell(len(results), len(planned))

    with ExitStack() as stack:
        stack.callback(lambda: None if results else log.remove())
        tables = stack.enter_context(closing(SolverCache(folder)))
        tell(len(results), len(planned))
        left = [(at, tables.fill_in(board)) for at, board in enumerate(planned) if at not in results]
        if isinstance(executor, str):
            executor, workers = stack.enter_context(cluster(executor))
        cost = _SLOWER if player == "strong" else 1
        width = min(workers or min(executors.cores(), cost * len(left) // _BOARDS_PER_WORKER), len(left))
        here = executor is None and width <= 1
        largest = (_CHUNK_HERE if here else _LARGEST_CHUNK) // cost
        chunks = [Chunk(some, player) for some in _chunks(left, largest, max(1, width))]
        if executor is not None:
            executors.run_on(sides, chunks, on_result, executor)
        elif here:
            executors.run_here(sides, chunks, on_result)
        else:
            executors.run_in_pool(sides, chunks, on_result, width)
    match = Match(a.name, b.name, tuple(results[at] for at in sorted(results)), len(planned), player)
    if len(results) < len(planned):
        raise MatchError(failures[0], match)
    if save:
        save(match)
    if journal is None:
        log.remove()
    return match


def _chunks(boards: Sequence[_T], largest: int, workers: int) -> Iterator[Sequence[_T]]:
    """The boards in chunks that shrink toward the end, so that the workers finish together."""
    start = 0
    while start < len(boards):
        size = max(1, min(largest, (len(boards) - start) // (2 * workers)))
        yield boards[start : start + size]
        start += size
