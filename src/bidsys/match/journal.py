"""The finished boards of a match, on disk, so that it can resume.

The first line says which match it is, and each of the others holds a board. Lines are only ever added,
so a kill can spoil no more than the last, whose board is then played again.
"""

import hashlib
import json
import os
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from bidsys.errors import FileError
from bidsys.formats.disk import cause
from bidsys.match.boards import MatchBoard
from bidsys.match.sides import Side, digest, release
from bidsys.match.worker import Job
from bidsys.text import printable

_FORMAT = "bidsys match journal 1"
_MAX_AGE = 30 * 24 * 3600
_DIFFERENCES = {
    "a": "side A has another sheet, command line or setting",
    "b": "side B has another sheet, command line or setting",
    "boards": "the boards differ",
    "player": "the card player differs",
    "version": "the version of bidsys differs",
}


class Journal:
    """A match's journal file. If no path is given, it is in the cache, named by a hash of the match."""

    def __init__(
        self,
        path: str | os.PathLike[str] | None,
        cache: Path,
        sides: Sequence[Side],
        boards: Sequence[MatchBoard],
        job: Job,
    ) -> None:
        self._boards, self._job = boards, job
        self._heading = _heading(sides, boards) | job.heading
        self._temporary = path is None
        name = hashlib.sha256(json.dumps(self._heading).encode()).hexdigest()[:32]
        self._path = cache / "matches" / f"{name}.jsonl" if path is None else Path(path)
        self._name = printable(str(self._path))

    def open(self) -> dict[int, Any]:
        """Start the journal, or give the results that it already holds, by their places.

        Raises:
            FileError: If it cannot be used, or belongs to another match.
        """
        results = {}
        with self._guarded():
            if self._temporary:
                self._path.parent.mkdir(parents=True, exist_ok=True)
                _remove_old_journals(self._path.parent)
            if not self._path.exists() or (self._path.is_file() and not self._path.stat().st_size):
                self._append([self._heading], start="")
                return {}
            if not self._path.is_file():
                raise FileError(f"the journal {self._name} is not a plain file")
            with self._path.open("rb") as stream:
                self._check(_decode(stream.readline(1 << 12)))
                for data in map(_decode, stream):
                    with suppress(KeyError, TypeError, ValueError):
                        if (place := data["place"]) in range(len(self._boards)):
                            results[place] = self._job.restore(self._boards[place], data)
        return results

    def add(self, results: Mapping[int, Any]) -> None:
        if results:
            with self._guarded():
                self._append([{"place": place, **result.to_dict()} for place, result in results.items()])

    def remove(self) -> None:
        with suppress(OSError):
            self._path.unlink()

    def _append(self, objects: Sequence[Mapping[str, object]], start: str = "\n") -> None:
        # The line break goes before each line, so a new line never joins one that was cut short.
        with self._path.open("ab") as stream:
            if start and not stream.tell():  # the same match, run twice at once, has finished and removed it
                stream.write(json.dumps(self._heading).encode())
            stream.write("".join(start + json.dumps(data) for data in objects).encode())

    def _check(self, heading: Mapping[str, object]) -> None:
        if heading.get("format") != _FORMAT:
            raise FileError(f"{self._name} is not the journal of a match, and is left as it is")
        if changes := [
            text for key, text in _DIFFERENCES.items() if heading.get(key) != self._heading.get(key)
        ]:
            raise FileError(
                f"cannot resume from {self._name}: {', and '.join(changes)}. "
                "Delete it or name another journal to start afresh"
            )

    @contextmanager
    def _guarded(self) -> Iterator[None]:
        try:
            yield
        except (OSError, ValueError) as error:
            hint = ". Choose another cache folder" * self._temporary
            raise FileError(f"cannot keep the journal {self._name}: {cause(error)}{hint}") from error


def _heading(sides: Sequence[Side], boards: Sequence[MatchBoard]) -> dict[str, str]:
    cards = hashlib.sha256()
    for board in boards:
        cards.update(repr(board).encode())
    a, b = map(digest, sides)
    return {"format": _FORMAT, "version": release(), "a": a, "b": b, "boards": cards.hexdigest()}


def _decode(line: bytes) -> dict[str, Any]:
    try:
        data = json.loads(line)
    except (ValueError, RecursionError):
        return {}
    return data if isinstance(data, dict) else {}


def _remove_old_journals(folder: Path) -> None:
    """Remove the journals of matches that were given up long ago."""
    for path in folder.glob("[0-9a-f]" * 32 + ".jsonl"):
        with suppress(OSError):
            if path.stat().st_mtime < time.time() - _MAX_AGE:
                path.unlink()
