"""Does a job again whenever one of a sheet's files is saved."""

import time
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import NoReturn

from bidsys.cli.screen import warn
from bidsys.errors import BidsysError, SheetError

_PAUSE = 0.2  # seconds between two looks


class _Edited(Exception):
    """A file changed while the job ran."""


class Watcher:
    """Knows some files, and how each stood when the job began."""

    def __init__(self) -> None:
        self._stamps: dict[str, object] = {}
        self._next_look = 0.0

    def add(self, files: Iterable[str]) -> None:
        """Watch these too."""
        self._stamps = {file: _stamp(file) for file in files} | self._stamps

    def stop_if_edited(self) -> None:
        """A job calls this often, so that it is begun again without delay."""
        if time.monotonic() >= self._next_look:
            self._next_look = time.monotonic() + _PAUSE
            if any(_stamp(file) != stamp for file, stamp in self._stamps.items()):
                raise _Edited

    def repeat(self, job: Callable[[], object]) -> NoReturn:
        """Do the job now and after each edit. An error in a sheet ends only that round."""
        while True:
            self._stamps = {file: _stamp(file) for file in self._stamps}
            try:
                self._run(job)
                warn("Waiting for an edit. Ctrl-C stops.")
                while True:
                    time.sleep(_PAUSE)
                    self.stop_if_edited()
            except _Edited:
                time.sleep(_PAUSE / 2)  # for the editor to finish writing
                warn(f"\nEdited at {time.strftime('%H:%M:%S')}\n")

    def _run(self, job: Callable[[], object]) -> None:
        try:
            job()
        except BidsysError as error:
            self.add(each.file for each in (error.problems if isinstance(error, SheetError) else ()))
            if not any(self._stamps):
                raise
            warn(str(error))


def _stamp(file: str) -> object:
    try:
        status = Path(file).stat()
    except (OSError, ValueError):  # some editors delete a file before they write it
        return None
    return status.st_mtime_ns, status.st_size
