"""What every request brings: a system, a language, and a way to report progress."""

import os
import shutil
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory
from typing import NamedTuple

from bidsys import BidsysError, Call, FileError, Position, SheetError, System, load
from bidsys.messages import Message
from bidsys.render.words import Words
from bidsys.rules.sheet.library import SUFFIXES
from bidsys.text import quoted

Json = dict[str, object]


class Source(NamedTuple):
    """The name of a shipped system, or that of a file with the names and texts of all the user's files."""

    main: str
    files: tuple[tuple[str, str], ...] = ()


class _PrintedWords(Words):
    """Sentences with a suit's symbol, where a terminal has the letter that is typed."""

    def call(self, call: Call) -> str:
        return f"“{self.symbol(call)}”" if call in self.game.closings else self.symbol(call)


@dataclass(frozen=True)
class Context:
    """The first argument of every function that the page can call."""

    source: Source
    lang: str
    report: Callable[[Json], None] = lambda progress: None

    @property
    def system(self) -> System:
        """The loaded system. A sheet without the page's language speaks its own."""
        _write(self.source)
        return _loaded(self.source, self.lang)

    @property
    def path(self) -> Path:
        """The main file of a user's system, which need not load."""
        _write(self.source)
        return Path(self.source.main)

    @property
    def words(self) -> Words:
        """The library's words for the system's game."""
        return _PrintedWords(self.lang, self.system.game)

    def position(
        self, auction: str = "", dealer: str = "", vulnerable: str = "", exposed: str = ""
    ) -> Position:
        """The position that the page's `Where` describes."""
        system = self.system
        vulnerable = vulnerable if vulnerable and system.game.has_vulnerability else "None"
        return system.position(auction, dealer or system.game.seats[0], vulnerable, exposed=exposed or None)

    def progress(self, stage: str, done: int | None = None, total: int | None = None) -> None:
        """Tell the page how far long work has come."""
        self.report({"stage": stage} | ({} if total is None else {"done": done, "total": total}))


@cache
def sheets_folder() -> Path:
    """The current folder of every request, which holds the user's files.

    The worker always names the same one, because the library finds a compiled sheet by its path.
    """
    folder = Path(os.environ.get("BIDSYS_STUDIO_SHEETS") or _temporary().name)
    folder.mkdir(exist_ok=True)
    return folder


@cache
def _temporary() -> TemporaryDirectory[str]:
    return TemporaryDirectory()


_on_disk: list[Source] = []


def _write(source: Source) -> None:
    """Make the folder hold the files of one system, and no others."""
    if _on_disk == [source]:
        return
    _on_disk.clear()
    for name, _ in source.files:
        path = PurePosixPath(name)
        if path.is_absolute() or ".." in path.parts or path.suffix.lower() not in SUFFIXES:
            raise FileError(Message("a sheet's file has a name such as 'ours.yaml', not {}", quoted(name)))
    for old in sheets_folder().iterdir():
        shutil.rmtree(old) if old.is_dir() else old.unlink()
    for name, text in source.files:
        try:
            (file := sheets_folder() / name).parent.mkdir(parents=True, exist_ok=True)
            file.write_text(text, "utf-8", "replace")
        except (OSError, ValueError):
            raise FileError(Message("no file can have the name {}", quoted(name))) from None
    _on_disk.append(source)


@lru_cache(maxsize=2)
def _loaded(source: Source, lang: str) -> System:
    name = Path(source.main) if source.files else source.main
    if lang != "en":
        try:
            return load(name, lang=lang)
        except SheetError:
            raise
        except BidsysError:  # the sheet lacks the language. Any other fault is raised again below.
            pass
    return load(name)
