"""A user's system with changed texts, which is loaded without writing them to the disk."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import NamedTuple

from bidsys.authoring.sheet_text import SheetText
from bidsys.errors import Problem, SheetError
from bidsys.loading import LIBRARY, Loaded, Recipe, read_layers
from bidsys.rules.sheet.files import FileCache
from bidsys.rules.sheet.library import kept_texts, read_bytes
from bidsys.rules.sheet.models import Option, Sheet
from bidsys.rules.sheet.reader import SheetFile
from bidsys.text import decode
from bidsys.threads import cached_property


class Contents(NamedTuple):
    """What a system is made of.

    Attributes:
        own: The top sheet, and then the user's chapters of it.
        base: The file that the top sheet extends.
        files: All its files, and those that a drop or an option has left out.
        played: The conventions of the catalogue that it plays.
        fallbacks: The names of the layers that bid where nothing else does.
    """

    own: list[SheetFile]
    base: Path | None
    files: list[SheetFile]
    played: list[str]
    options: dict[str, Option]
    fallbacks: set[str]


@dataclass(frozen=True)
class Draft:
    """The path of a system's top sheet, and the new text of each file that has been changed."""

    path: Path
    texts: Mapping[Path, str] = field(default_factory=dict)

    def text(self, path: Path | None = None) -> SheetText:
        """The present text of one of the files, or of the top sheet."""
        path = path or self.path
        return SheetText(self.texts[path] if path in self.texts else decode(read_bytes(path)))

    def with_text(self, text: str, path: Path | None = None) -> "Draft":
        """The draft with a new text for one of the files, or for the top sheet."""
        return Draft(self.path, {**self.texts, path or self.path: text})

    @cached_property
    def contents(self) -> Contents:
        """The sheets, as far as they can be read. This is much quicker than `load`, and finds fewer faults.

        Raises:
            SheetError: If the top sheet or its base cannot be read.
        """
        problems: list[Problem] = []
        try:
            stack = read_layers(self._recipe, problems)
        except SheetError as error:
            raise SheetError([*problems, *error.problems], self.path.name) from None
        top = next(layer for layer in stack.layers if layer.files[0] is stack.chain[0])
        files = [file for layer in stack.layers for file in layer.files]
        return Contents(
            own=[file for file in top.files if not LIBRARY.holds(file.path)],
            base=stack.chain[1].path if stack.chain[1:] else None,
            files=[*files, *stack.left_out],
            played=[file.path.stem for file in files if file.path.parent == LIBRARY.conventions],
            options=stack.options,
            fallbacks={layer.name for layer in stack.layers if layer.files[0].sheet.kind == "fallback"},
        )

    @property
    def sheet(self) -> Sheet:
        """The top sheet."""
        return self.contents.own[0].sheet

    def load(self) -> Loaded:
        """The compiled system.

        Raises:
            SheetError: With every fault in it.
        """
        return Loaded(self._recipe)

    @cached_property
    def provides(self) -> set[str]:
        """The tags and conventions that the system has for a convention's `needs`. It must load."""
        return {*self.contents.played, *(tag for _, rule in self.load().program.rules() for tag in rule.tags)}

    @property
    def _recipe(self) -> Recipe:
        return Recipe(self.path, {}, (), (), None, kept_texts(self.texts))


@cache
def catalogue() -> dict[str, Sheet]:
    """The shipped conventions by name."""
    read = FileCache(LIBRARY, []).read
    files = {name: read(LIBRARY.conventions / f"{name}.yaml") for name in LIBRARY.convention_names()}
    return {name: file.sheet for name, file in files.items() if file}


def rivals(name: str) -> list[str]:
    """The conventions that cannot be played beside one."""
    sheets = catalogue()
    return [
        other for other, sheet in sheets.items() if name in sheet.replaces or other in sheets[name].replaces
    ]
