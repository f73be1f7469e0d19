"""A Dask cluster as an executor."""

import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Executor, Future
from contextlib import ExitStack, contextmanager, suppress
from importlib import import_module
from typing import Any, TypeVar

from bidsys.errors import BidsysError
from bidsys.extras import how_to_install
from bidsys.match import sides
from bidsys.text import quoted

_T = TypeVar("_T")
_CONNECT_TIMEOUT = 10
"""The seconds to wait for a scheduler, and then for its first worker."""
_NO_WORKER_TIMEOUT = 60.0
"""The seconds without any worker after which a match is given up. Dask itself would wait for ever."""
_POLLS_PER_TIMEOUT = 12


@contextmanager
def cluster(address: str) -> Iterator[tuple[Executor, int]]:
    """An executor on the Dask scheduler at an address, and how many tasks it can run at once."""
    try:
        distributed = import_module("distributed")
    except ImportError as error:
        raise BidsysError(
            f"a match on a cluster needs Dask. {how_to_install('dask', 'distributed')}"
        ) from error
    if not address.strip():
        raise BidsysError("the address of the scheduler is empty")
    with ExitStack() as stack:
        trouble = "cannot reach the Dask scheduler"
        try:
            client = stack.enter_context(
                distributed.Client(address, timeout=_CONNECT_TIMEOUT, set_as_default=False)
            )
            trouble = "no worker has joined the Dask scheduler"
            client.wait_for_workers(1, timeout=_CONNECT_TIMEOUT)
            trouble = "bidsys does not run on every worker of the Dask scheduler"
            ours = sides.release()
            if others := set(client.run(sides.release).values()) - {ours}:
                raise ValueError(f"one has version {quoted(min(others))}, and this is {quoted(ours)}")
            width = sum(client.nthreads().values())
        except (OSError, ValueError, ImportError, AttributeError) as error:
            raise BidsysError(f"{trouble} at {quoted(address)}: {error}") from error
        yield stack.enter_context(_WatchedExecutor(client)), max(1, width)


class _WatchedExecutor(Executor):
    """A client's executor, which cancels its jobs if the cluster stays without a worker."""

    def __init__(self, client: Any) -> None:
        self._client, self._executor = client, client.get_executor(pure=False)
        self._futures: list[Future[Any]] = []
        self._closed = threading.Event()
        threading.Thread(target=self._watch, daemon=True).start()

    def submit(self, fn: Callable[..., _T], /, *args: Any, **kwargs: Any) -> Future[_T]:
        try:
            future: Future[_T] = self._executor.submit(fn, *args, **kwargs)
        except Exception as error:  # older versions of Dask have no class for a client that has closed
            if self._client.status == "running":
                raise
            raise BrokenExecutor from error
        self._futures.append(future)
        return future

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        self._closed.set()

    def _watch(self) -> None:
        seen = time.monotonic()
        while not self._closed.wait(_NO_WORKER_TIMEOUT / _POLLS_PER_TIMEOUT):
            with suppress(Exception):  # whatever keeps the scheduler from answering
                if self._client.nthreads(callback_timeout=_CONNECT_TIMEOUT):
                    seen = time.monotonic()
            if time.monotonic() - seen > _NO_WORKER_TIMEOUT:
                for future in list(self._futures):
                    future.cancel()
