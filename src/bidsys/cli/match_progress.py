"""What the commands that share out boards print on standard error while they work."""

from collections.abc import Iterator
from contextlib import contextmanager

from bidsys.cli.progress import ProgressBar
from bidsys.cli.screen import warn
from bidsys.render.words import count


@contextmanager
def without_logs() -> Iterator[None]:
    """Silence the tracebacks that Dask logs when it loses its scheduler. The match reports that itself."""
    import logging

    logging.disable(logging.ERROR)
    try:
        yield
    finally:
        logging.disable(logging.NOTSET)


class MatchProgress:
    """Reports on standard error that a match resumes, and how far it is."""

    def __init__(self) -> None:
        self.bar = ProgressBar(at_once=True)
        self._done = self._total = 0

    def __call__(self, done: int, total: int) -> None:
        if done and not self._total:
            warn(f"Resuming after {done} of {count(total, 'board')}.", self.bar.errors)
        self.bar(f"{done} of {total} boards", done, total)
        self._done, self._total = done, total

    def kept(self) -> str:
        """A sentence that says how many boards are kept in the journal, if any."""
        if not self._done:
            return ""
        return f"Kept {self._done} of {count(self._total, 'board')}: run the same command to go on."
