"""Finds the file that a sheet's name stands for."""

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

    def find(self, name: str, beside: Path) -> Path | None:
        """A shipped sheet by its name, or a file by its path from a folder or from the shipped systems."""
        name = name.replace("\\", "/")
        if name.lower().endswith(SUFFIXES):
            places = [beside / name, self.systems / name]
        else:
            file = f"{name}.yaml"
            places = [self.conventions / file, self.systems / file, self.systems / name / file, beside / file]
        return next((path for path in places if _is_file(path)), None)

    def suggest(self, name: str, beside: Path) -> str:
        """A hint for a name that was not found."""
        if not name.lower().endswith(SUFFIXES):
            folders = [path.stem for path in self.systems.glob("*/*.yaml") if path.stem == path.parent.name]
            return did_you_mean(name, [*self.convention_names(), *self.system_names(), *folders], listed=0)
        folder = Path(name).parent
        nearby = (beside / folder).glob("*.y*ml") if _is_file(beside / folder, folder=True) else ()
        return did_you_mean(name, [(folder / path.name).as_posix() for path in nearby], listed=0)


def _is_file(path: Path, *, folder: bool = False) -> bool:
    try:
        return path.is_dir() if folder else path.is_file()
    except (OSError, ValueError):  # a name that the file system cannot have
        return False
