"""Plays a match's chunks of boards: in this process, in a pool of processes, or on the caller's executor."""

import multiprocessing
import os
import signal
import sys
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import BrokenExecutor, CancelledError, Executor, Future, ProcessPoolExecutor, wait
from contextlib import closing, contextmanager
from functools import partial
from queue import SimpleQueue

from bidsys.match import worker
from bidsys.match.sides import Side, pack
from bidsys.match.worker import Chunk, ChunkResult

_MAX_WORKERS_ON_WINDOWS = 61
"""The most processes that `ProcessPoolExecutor` accepts on Windows."""


def cores() -> int:
    """How many cores this process may use."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def run_here(
    sides: Sequence[Side], chunks: Sequence[Chunk], on_result: Callable[[ChunkResult], None]
) -> None:
    """Play in this process, until the end or a failure."""
    with closing(worker.BoardRunner()) as runner:
        for chunk in chunks:
            on_result(result := runner.play(sides, chunk))
            if result.failure:
                return


def run_in_pool(
    sides: Sequence[Side], chunks: Sequence[Chunk], on_result: Callable[[ChunkResult], None], workers: int
) -> None:
    """Play in new processes, none of which outlives the call or this process."""
    with own_pool(workers) as (pool, stop):
        _run(pool, partial(worker.play_pooled, [*map(pack, sides)]), chunks, on_result, stop)


@contextmanager
def own_pool(workers: int) -> Iterator[tuple[Executor, Callable[[], None]]]:
    """Start a pool of processes. Yields its executor, and a function that stops the work in progress."""
    context = multiprocessing.get_context("spawn")  # a fork would copy the locks of other threads
    if sys.platform == "win32":
        workers = min(workers, _MAX_WORKERS_ON_WINDOWS)
    read_end, write_end = context.Pipe(duplex=False)
    start_method = multiprocessing.get_start_method(allow_none=True)
    try:
        with (
            read_end,
            write_end,
            ProcessPoolExecutor(workers, context, worker.init_pool_process, (read_end,)) as pool,
        ):
            yield pool, write_end.close
    finally:
        if start_method is None:  # starting any process fixes the default, which the program may yet set
            multiprocessing.set_start_method(None, force=True)


def run_on(
    sides: Sequence[Side],
    chunks: Sequence[Chunk],
    on_result: Callable[[ChunkResult], None],
    executor: Executor,
) -> None:
    """Play on the caller's executor, and leave it open."""
    _run(
        executor, partial(worker.play_on_executor, [*map(pack, sides)]), chunks, on_result, stop=lambda: None
    )


def _run(
    executor: Executor,
    job: Callable[[Chunk], ChunkResult],
    chunks: Sequence[Chunk],
    on_result: Callable[[ChunkResult], None],
    stop: Callable[[], None],
) -> None:
    pending: set[Future[ChunkResult]] = set()
    finished: SimpleQueue[Future[ChunkResult]] = SimpleQueue()
    ended = False
    try:
        for chunk in chunks:
            with uninterrupted():
                pending.add(future := executor.submit(job, chunk))
            future.add_done_callback(finished.put)
        while pending:
            pending.remove(future := finished.get())
            on_result(result := _outcome(future))
            if result.failure:
                return
        ended = True
    except BrokenExecutor as error:
        on_result(_lost(error))
    finally:
        if not ended:
            stop()
            running = [future for future in pending if not future.cancel()]
            for future in wait(running).done:
                if not future.cancelled() and not future.exception():
                    on_result(future.result())


def _outcome(future: Future[ChunkResult]) -> ChunkResult:
    try:
        return future.result()
    except Exception as error:
        if isinstance(error, CancelledError) or type(error).__module__.startswith("distributed"):
            return _lost(error)
        raise


def _lost(error: Exception) -> ChunkResult:
    return ChunkResult(failure=f"a worker or its scheduler was lost ({type(error).__name__})")


@contextmanager
def uninterrupted() -> Iterator[None]:
    """Block Ctrl-C during the block. A process started meanwhile inherits this, until it unblocks it."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)
