"""Finds the file that a sheet's name stands for, and reads its bytes."""

import os
import stat
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from bidsys.errors import FileError
from bidsys.messages import Message
from bidsys.text import did_you_mean, quoted

SUFFIXES = (".yaml", ".yml", ".json")
LARGEST_FILE = 4_000_000
_AT_ONCE = getattr(os, "O_NONBLOCK", 0)  # or opening a pipe would wait for a writer

_RESERVED = frozenset(
    """
    bridgeote36 natural nice_ideas sayc baron blackwood cappelletti control_bids dopi drury forcing_1nt
    fourth_suit_forcing gerber grand_slam_force inverted_minors jacoby_2nt jacoby_transfers jordan lebensohl
    michaels negative_doubles new_minor_forcing ogust puppet_stayman responsive_doubles rkcb_1430 rkcb_3014
    roman_blackwood smolen splinters stayman support_doubles texas unusual_notrump
    """.split()  # noqa: SIM905
)
"""The names that format 1 keeps for shipped sheets. In a sheet, any other name is first a file beside it,
so that a newly shipped sheet never takes the place of a user's."""

Kept = tuple[tuple[str, str, bytes | None], ...]
"""For each file its absolute path, the path that its links lead to, and its bytes unless it was missing."""


@dataclass(frozen=True)
class Library:
    """The folders of the shipped systems and conventions."""

    systems: Path
    conventions: Path

    def system_names(self) -> list[str]:
        """The names of the shipped systems."""
        return sorted(path.stem for path in self.systems.glob("*.yaml"))

    def convention_names(self) -> list[str]:
        """The names in the catalogue."""
        return sorted(path.stem for path in self.conventions.glob("*.yaml"))

    def holds(self, path: Path) -> bool:
        """Whether a path leads to where the shipped sheets are."""
        return ".." not in path.parts and any(map(path.is_relative_to, (self.systems, self.conventions)))

    def ships(self, path: Path | str) -> bool:
        """Whether a file is a shipped sheet, by whatever path it is named."""
        return self.holds(Path(os.path.realpath(path)))

    def is_shared_chapter(self, chapter: Path, sheet: Path) -> bool:
        """Whether a chapter is shipped, and is not part of the sheet that includes it."""
        real, owner = (Path(os.path.realpath(path)) for path in (chapter, sheet))
        return self.holds(real) and real != owner and not real.is_relative_to(owner.with_suffix(""))

    def find(self, name: str, beside: Path, sheet: Path | None = None) -> Path | None:
        """A shipped sheet by its name, or a file by its path from a folder or from the shipped systems."""
        return next(filter(os.path.isfile, self.places(name, beside, sheet)), None)

    def places(self, name: str, beside: Path, sheet: Path | None = None) -> list[Path]:
        """Where `find` looks, in order. `sheet` is the file in which the name stands, if any."""
        name = name.replace("\\", "/")
        if name.lower().endswith(SUFFIXES):
            return [beside / name, *self._in_systems(name)]
        file = f"{name}.yaml"
        shipped = [self.conventions / file, *self._in_systems(file), self.systems / name / file]
        own_first = sheet is not None and name not in _RESERVED and file.lower() != sheet.name.lower()
        return [beside / file, *shipped] if own_first else [*shipped, beside / file]

    def _in_systems(self, file: str) -> list[Path]:
        """A stored sheet may name a standard chapter as one of SAYC's."""
        folder, _, chapter = file.partition("/")
        return [self.systems / file, *([self.systems / "standard" / chapter] if folder == "sayc" else [])]

    def suggest(self, name: str, beside: Path) -> str:
        """A hint for a name that was not found."""
        if not name.lower().endswith(SUFFIXES):
            folders = [path.stem for path in self.systems.glob("*/*.yaml") if path.stem == path.parent.name]
            chapters = [f"standard/{path.stem}" for path in self.systems.glob("standard/*.yaml")]
            names = [*self.convention_names(), *self.system_names(), *folders, *chapters]
            return did_you_mean(name, names, listed=0)
        folder = Path(name).parent
        is_there = os.path.isdir(beside / folder)  # noqa: PTH112 - never raises
        nearby = (beside / folder).glob("*.y*ml") if is_there else ()
        return did_you_mean(name, [(folder / path.name).as_posix() for path in nearby], listed=0)


def kept_texts(texts: Mapping[Path, str]) -> Kept:
    """Some texts, for a load to read in place of the files at their paths."""
    return tuple(
        (str(path.absolute()), os.path.realpath(path), text.encode()) for path, text in texts.items()
    )


def read_bytes(path: Path) -> bytes:
    """A file's bytes, up to one past the limit. A pipe is read if something writes to it.

    Raises:
        FileError: If it cannot be read, or is a device.
    """
    try:
        with open(path, "rb", opener=lambda name, flags: os.open(name, flags | _AT_ONCE)) as file:
            mode = os.fstat(file.fileno()).st_mode
            if stat.S_ISCHR(mode) or stat.S_ISBLK(mode):
                raise FileError(Message("cannot read {}: it is a device, not a file", quoted(path, 200)))
            if _AT_ONCE:
                os.set_blocking(file.fileno(), True)
            return file.read(LARGEST_FILE + 1)
    except OSError as error:
        raise FileError(Message("cannot read {}: {}", quoted(path, 200), error.strerror)) from None
