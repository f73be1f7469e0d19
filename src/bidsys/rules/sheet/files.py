"""Opens the files of one system, and keeps them as they were."""

import os
from collections.abc import Sequence
from functools import lru_cache, partial
from pathlib import Path

from bidsys.errors import FileError, Problem
from bidsys.messages import Message
from bidsys.rules.sheet.library import Kept, Library, read_bytes
from bidsys.rules.sheet.reader import SheetFile, looks_like_a_sheet, parse
from bidsys.rules.source import Source, gathering, note
from bidsys.text import quoted

DEEPEST_INCLUDE = 20

_Parsed = tuple[SheetFile | None, tuple[Problem, ...]]
_parse_shipped = lru_cache(maxsize=256)(partial(parse, is_shipped=True))
"""All systems share the shipped files. A user's file is freed with the systems that use it."""


class FileCache:
    """Reads each file once. Those in `kept` are taken from there, whatever the disk now holds."""

    def __init__(self, library: Library, problems: list[Problem], kept: Kept = ()) -> None:
        self.library = library
        self.problems = problems
        self._files = {path: (real, data) for path, real, data in kept}
        self._parsed: dict[Path, _Parsed] = {}

    @property
    def kept(self) -> Kept:
        """All that was read or found missing."""
        return tuple((path, *file) for path, file in self._files.items())

    @property
    def size(self) -> int:
        """The bytes that were read."""
        return sum(len(data or b"") for _, data in self._files.values())

    def identity(self, file: SheetFile) -> str:
        """What all paths to a file have in common."""
        return self._files[_key(file.path)][0]

    def find(self, name: str, beside: Path, sheet: Path | None = None) -> Path | None:
        """The file that a name stands for. Folders, pipes and devices do not count."""
        for path in self.library.places(name, beside, sheet):
            if _key(path) not in self._files and not os.path.isfile(path):  # noqa: PTH113 - never raises
                self._files[_key(path)] = "", None
            elif self._files.get(_key(path)) != ("", None):
                return path
        return None

    def read(self, path: Path) -> SheetFile | None:
        """The sheet in a file, as far as it can be read."""
        file, problems = self._parse(path)
        for problem in problems:
            note(self.problems, problem)
        return file

    def _parse(self, path: Path) -> _Parsed:
        if path not in self._parsed:
            parser = _parse_shipped if self.library.holds(path) else parse
            self._parsed[path] = parser(path, self._bytes(path))
        return self._parsed[path]

    def _bytes(self, path: Path) -> bytes:
        _, data = self._files.get(_key(path), ("", None))
        if data is None:
            data = read_bytes(path)
            self._files[_key(path)] = os.path.realpath(path), data
        return data

    def ancestry(self, path: Path) -> list[SheetFile]:
        """A sheet, the one that it extends, and so on."""
        chain: list[SheetFile] = []
        file = self.read(path)
        with gathering(self.problems):
            while file:
                chain.append(file)
                if file.sheet.extends is None:
                    break
                file = self.open(file.source(("extends",), file.sheet.extends), chain)
        return chain

    def open(self, name: Source, within: Sequence[SheetFile]) -> SheetFile | None:
        """The sheet that the last of some nested files names. A file that is no sheet is never quoted."""
        folder = within[-1].path.parent
        path = self.find(name.within(1000, Message("the name of a sheet")).text, folder, within[-1].path)
        if path is None:
            raise name.fault(
                Message("there is no sheet {}", quoted(name.text)), self.library.suggest(name.text, folder)
            )
        try:
            data = self._bytes(path)
        except FileError as error:
            raise name.fault(str(error)) from None
        if self._files[_key(path)][0] in map(self.identity, within):
            loop = " > ".join(outer.path.name for outer in within)
            raise name.fault(Message("these sheets include each other in a loop: {} > {}", loop, path.name))
        if len(within) >= DEEPEST_INCLUDE:
            raise name.fault(Message("includes may be nested {} deep at most", DEEPEST_INCLUDE))
        if (problems := self._parse(path)[1]) and not looks_like_a_sheet(data):
            line = min(problem.line for problem in problems)
            hint = Message("If it is meant to be one, start it with 'format: 1' to be told its faults.")
            raise name.fault(
                Message("{} is not a sheet: it goes wrong on line {}", quoted(name.text), line), hint
            )
        return self.read(path)


def _key(path: Path) -> str:
    return str(path.absolute())
