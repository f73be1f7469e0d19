"""Shares out boards among workers, collects their results, and keeps these so that the work can resume."""

import os
from collections.abc import Iterator, Sequence
from concurrent.futures import Executor
from contextlib import ExitStack, closing
from dataclasses import replace
from typing import Any, NamedTuple, TypeVar

from bidsys.errors import BidsysError
from bidsys.folders import cache_folder
from bidsys.match import executors
from bidsys.match.boards import MatchBoard
from bidsys.match.cache import SolverCache
from bidsys.match.cluster import cluster
from bidsys.match.journal import Journal
from bidsys.match.sides import Side
from bidsys.match.worker import Chunk, ChunkResult, Job
from bidsys.progress import Progress
from bidsys.text import quoted

_T = TypeVar("_T")
_CHUNK_HERE, _LARGEST_CHUNK = 4, 32
_BOARDS_PER_WORKER = 16
"""The boards needed to make starting another process worthwhile. All three are divided by a job's cost."""


class Shared(NamedTuple):
    """The results in the order of the boards, why any are missing, and the journal that still holds them."""

    results: tuple[Any, ...]
    failure: str
    journal: Journal


def share_out(
    job: Job,
    sides: Sequence[Side],
    planned: Sequence[MatchBoard],
    workers: int | None,
    executor: Executor | str | None,
    cache: str | os.PathLike[str] | None,
    journal: str | os.PathLike[str] | None,
    progress: Progress | None,
) -> Shared:
    """Do a job on each board that the journal lacks. The last five arguments are those of `play_match`."""
    if workers is not None and (not isinstance(workers, int) or workers < 1):
        raise BidsysError(f"a match needs 1 worker or more, not {quoted(workers)}")
    if workers is not None and executor is not None:
        raise BidsysError("a scheduler or an executor has its own workers, so their number cannot be set")
    if not planned:
        raise BidsysError("there are no boards to play")
    folder = cache_folder(cache)
    log = Journal(journal, folder, sides, planned, job)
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
        width = min(workers or min(executors.cores(), job.cost * len(left) // _BOARDS_PER_WORKER), len(left))
        here = executor is None and width <= 1
        largest = (_CHUNK_HERE if here else _LARGEST_CHUNK) // job.cost
        chunks = [Chunk(some, job) for some in _chunks(left, largest, max(1, width))]
        if executor is not None:
            executors.run_on(sides, chunks, on_result, executor)
        elif here:
            executors.run_here(sides, chunks, on_result)
        else:
            executors.run_in_pool(sides, chunks, on_result, width)
    failure = failures[0] if len(results) < len(planned) else ""
    return Shared(tuple(results[at] for at in sorted(results)), failure, log)


def _chunks(boards: Sequence[_T], largest: int, workers: int) -> Iterator[Sequence[_T]]:
    """The boards in chunks that shrink toward the end, so that the workers finish together."""
    start = 0
    while start < len(boards):
        size = max(1, min(largest, (len(boards) - start) // (2 * workers)))
        yield boards[start : start + size]
        start += size
