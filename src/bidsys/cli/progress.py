"""Progress of long work, on standard error. Only a terminal shows it."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Self

from bidsys.cli.screen import Screen

if TYPE_CHECKING:
    from rich.progress import Progress

DELAY = 1.0
"""The seconds of work after which a bar appears."""


class ProgressBar:
    """A bar that is removed at the end of its `with` block.

    Attributes:
        errors: Standard error. What is printed on it appears above the bar.
    """

    def __init__(self, output: Screen | None = None, *, at_once: bool = False) -> None:
        self.errors = Screen(sys.stderr)
        self._output = output
        self._due = time.monotonic() + (0 if at_once else DELAY)
        self._bar: Progress | None = None

    def __call__(self, stage: str, done: int, total: int | None) -> None:
        """Show what is being done, and how much of it is finished."""
        console = self.errors.console
        if self._bar is None and console and time.monotonic() >= self._due:
            from rich.progress import Progress

            self._bar = Progress(
                console=console, transient=True, redirect_stdout=False, redirect_stderr=False
            )
            self._bar.add_task("", total=total, completed=done)
            self._bar.start()
            if self._output and self._output.console:
                self._output.console = console  # so that its lines are printed above the bar too
        if self._bar:
            from rich.markup import escape

            (task,) = self._bar.task_ids
            if not done:
                self._bar.reset(task)
            self._bar.update(task, completed=done, total=total, description=escape(self.errors.fit(stage)))

    def stop(self) -> None:
        """Take the bar off the screen."""
        if self._bar:
            self._bar.stop()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()


@contextmanager
def spinner(doing: str) -> Iterator[Callable[[str], None] | None]:
    """Show that work of unknown length goes on. On a terminal, this gives a function to change the words."""
    if console := Screen(sys.stderr).console:
        with console.status(doing) as status:
            yield status.update
    else:
        yield None


def count_lines(path: Path) -> int | None:
    """About how many lines a file has, or None for a pipe, which can be read only once."""
    feeds = returns = 0
    try:
        if path.is_file():
            with path.open("rb") as stream:
                for block in iter(partial(stream.read, 1 << 20), b""):
                    feeds += block.count(b"\n")
                    returns += block.count(b"\r")
    except OSError:
        return None
    return max(feeds, returns) or None
