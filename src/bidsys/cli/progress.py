"""A bar on standard error for the way through a long file or a long search."""

import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from bidsys.cli.phrases import count
from bidsys.cli.screen import Screen

if TYPE_CHECKING:
    from rich.console import Console
    from rich.progress import Progress

PATIENCE = 1.0
"""The seconds of work after which the bar appears."""


@contextmanager
def progress(file: str, errors: Screen, output: Screen) -> Iterator[Callable[[int, int], None]]:
    """Gives a function to tell of the boards done and the line reached. Only a terminal shows them."""
    start = time.monotonic()
    bar: Progress | None = None

    def advance(boards: int, line: int) -> None:
        nonlocal bar
        if bar is None and errors.console and time.monotonic() - start >= PATIENCE:
            bar = stack.enter_context(_bar(errors.console, _count_lines(Path(file))))
            if output.console:
                output.console = errors.console  # which prints above its bar
        if bar:
            bar.update(bar.task_ids[0], completed=line, description=count(boards, "board"))

    with ExitStack() as stack:
        yield advance


@contextmanager
def stages(errors: Screen) -> Iterator[Callable[[str, int, int], None]]:
    """Gives a function to tell of a stage, its boards done and their total. Only a terminal shows them."""
    start = time.monotonic()
    bar: Progress | None = None

    def advance(stage: str, done: int, total: int) -> None:
        nonlocal bar
        if bar is None and errors.console and time.monotonic() - start >= PATIENCE:
            bar = stack.enter_context(_bar(errors.console, total))
        if bar:
            from rich.markup import escape

            if not done:
                bar.reset(bar.task_ids[0])
            bar.update(bar.task_ids[0], completed=done, total=total, description=escape(errors.fit(stage)))

    with ExitStack() as stack:
        yield advance


@contextmanager
def spinner(errors: Screen, doing: str) -> Iterator[Callable[[str], None] | None]:
    """Shows on a terminal that work of unknown length goes on, and gives a function to change its words."""
    if errors.console is None:
        yield None
    else:
        with errors.console.status(doing) as status:
            yield status.update


def _bar(console: "Console", lines: int | None) -> "Progress":
    from rich.progress import Progress

    bar = Progress(console=console, transient=True, redirect_stdout=False, redirect_stderr=False)
    bar.add_task("", total=lines)
    return bar


def _count_lines(path: Path) -> int | None:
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
