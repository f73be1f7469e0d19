"""Where the chunks are played: here, in a pool of processes, or on somebody else's executor."""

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
from bidsys.match.worker import Batch, Chunk

_MOST_ON_WINDOWS = 61
"""The processes that `ProcessPoolExecutor` accepts there."""


def cores() -> int:
    """How many cores this process may use."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def run_here(sides: Sequence[Side], chunks: Sequence[Chunk], take: Callable[[Batch], None]) -> None:
    """Play in this process, until the end or a failure."""
    with closing(worker.Room()) as room:
        for chunk in chunks:
            take(batch := room.play(sides, chunk))
            if batch.failure:
                return


def run_in_pool(
    sides: Sequence[Side], chunks: Sequence[Chunk], take: Callable[[Batch], None], workers: int
) -> None:
    """Play in new processes, none of which outlives the call or this process."""
    with own_pool(workers) as (pool, stop):
        _run(pool, partial(worker.play_pooled, [*map(pack, sides)]), chunks, take, stop)


@contextmanager
def own_pool(workers: int) -> Iterator[tuple[Executor, Callable[[], None]]]:
    """New processes, and a function that stops their rooms."""
    context = multiprocessing.get_context("spawn")  # a fork would copy the locks of other threads
    if sys.platform == "win32":
        workers = min(workers, _MOST_ON_WINDOWS)
    far, near = context.Pipe(duplex=False)
    start_method = multiprocessing.get_start_method(allow_none=True)
    try:
        with far, near, ProcessPoolExecutor(workers, context, worker.join_pool, (far,)) as pool:
            yield pool, near.close
    finally:
        if start_method is None:  # starting any process fixes the default, which the program may yet set
            multiprocessing.set_start_method(None, force=True)


def run_on(
    sides: Sequence[Side], chunks: Sequence[Chunk], take: Callable[[Batch], None], executor: Executor
) -> None:
    """Play on somebody else's executor, and leave it open."""
    _run(executor, partial(worker.play_as_guest, [*map(pack, sides)]), chunks, take, stop=lambda: None)


def _run(
    executor: Executor,
    job: Callable[[Chunk], Batch],
    chunks: Sequence[Chunk],
    take: Callable[[Batch], None],
    stop: Callable[[], None],
) -> None:
    pending: set[Future[Batch]] = set()
    finished: SimpleQueue[Future[Batch]] = SimpleQueue()
    ended = False
    try:
        for chunk in chunks:
            with uninterrupted():
                pending.add(future := executor.submit(job, chunk))
            future.add_done_callback(finished.put)
        while pending:
            pending.remove(future := finished.get())
            take(batch := _outcome(future))
            if batch.failure:
                return
        ended = True
    except BrokenExecutor as error:
        take(_lost(error))
    finally:
        if not ended:
            stop()
            running = [future for future in pending if not future.cancel()]
            for future in wait(running).done:
                if not future.cancelled() and not future.exception():
                    take(future.result())


def _outcome(future: Future[Batch]) -> Batch:
    try:
        return future.result()
    except Exception as error:
        if isinstance(error, CancelledError) or type(error).__module__.startswith("distributed"):
            return _lost(error)
        raise


def _lost(error: Exception) -> Batch:
    return Batch(failure=f"a worker or its scheduler was lost ({type(error).__name__})")


@contextmanager
def uninterrupted() -> Iterator[None]:
    """Hold Ctrl-C back. A process that starts meanwhile does so too, until it is ready for one."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)
