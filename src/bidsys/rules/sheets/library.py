"""Finds the file that a sheet's name stands for."""

import os
from dataclasses import dataclass
from pathlib import Path

from bidsys.text import did_you_mean

SUFFIXES = (".yaml", ".yml", ".json")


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

    def find(self, name: str, beside: Path) -> Path | None:
        """A shipped sheet by its name, or a file by its path from a folder or from the shipped systems."""
        return next(filter(os.path.isfile, self.places(name, beside)), None)

    def places(self, name: str, beside: Path) -> list[Path]:
        """Where `find` looks, in order."""
        name = name.replace("\\", "/")
        if name.lower().endswith(SUFFIXES):
            return [beside / name, self.systems / name]
        file = f"{name}.yaml"
        return [self.conventions / file, self.systems / file, self.systems / name / file, beside / file]

    def suggest(self, name: str, beside: Path) -> str:
        """A hint for a name that was not found."""
        if not name.lower().endswith(SUFFIXES):
            folders = [path.stem for path in self.systems.glob("*/*.yaml") if path.stem == path.parent.name]
            return did_you_mean(name, [*self.convention_names(), *self.system_names(), *folders], listed=0)
        folder = Path(name).parent
        is_there = os.path.isdir(beside / folder)  # noqa: PTH112 - never raises
        nearby = (beside / folder).glob("*.y*ml") if is_there else ()
        return did_you_mean(name, [(folder / path.name).as_posix() for path in nearby], listed=0)
