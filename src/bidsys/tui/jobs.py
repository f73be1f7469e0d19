"""Slow work, kept off the thread that draws the screen."""

import queue
import threading
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import TypeVar

_T = TypeVar("_T")


class JobQueue:
    """Runs jobs one at a time on a daemon thread.

    Args:
        deliver: Calls a function on the screen's thread.
        failed: Is called with a job's exception, on the screen's thread.
    """

    def __init__(
        self, deliver: Callable[[Callable[[], None]], object], failed: Callable[[Exception], None]
    ) -> None:
        self._deliver, self._failed = deliver, failed
        self._jobs: queue.SimpleQueue[Callable[[], None] | None] = queue.SimpleQueue()
        self._waiting = 0
        threading.Thread(target=self._work, daemon=True).start()

    @property
    def busy(self) -> bool:
        """Whether any job is queued, is running, or has yet to deliver its result."""
        return self._waiting > 0

    def run(self, work: Callable[[], _T], then: Callable[[_T], None], wanted: Callable[[], bool]) -> None:
        """Queue `work`, and call `then` with its result. Each is skipped if `wanted` is false by its turn."""

        def report(outcome: Callable[[], None] | None) -> None:
            self._waiting -= 1
            if outcome and wanted():
                outcome()

        def job() -> None:
            outcome: Callable[[], None] | None
            try:
                outcome = partial(then, work()) if wanted() else None
            except Exception as error:
                outcome = partial(self._failed, error)
            with suppress(RuntimeError):  # the screen's loop has closed meanwhile
                self._deliver(partial(report, outcome))

        self._waiting += 1
        self._jobs.put(job)

    def stop(self) -> None:
        """End the thread after the jobs that it has."""
        self._jobs.put(None)

    def _work(self) -> None:
        while job := self._jobs.get():
            job()
