"""Joins a sheet to its game and its measures, and keeps what it takes to do so again."""

import math
import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple
from weakref import WeakValueDictionary

from bidsys.errors import BidsysError, FileError, Problem, SheetError
from bidsys.eval.registry import measures
from bidsys.games import GAMES, Game
from bidsys.rules.language.scope import Dialect, OptionValue
from bidsys.rules.logic.memo import BUDGET
from bidsys.rules.sheets.layers import Gatherer
from bidsys.rules.sheets.library import Library
from bidsys.rules.sheets.reader import SheetFile
from bidsys.rules.sheets.rulebook import Rulebook
from bidsys.rules.sheets.shelf import Kept, Shelf
from bidsys.text import did_you_mean, printable, quoted

_PACKAGE = Path(__file__).resolve().parent
LIBRARY = Library(
    # A wheel carries the systems inside the package. A checkout has them at its root.
    systems=_PACKAGE / "systems" if (_PACKAGE / "systems").is_dir() else _PACKAGE.parents[1] / "systems",
    conventions=_PACKAGE / "conventions",
)

_STEPS, _STEPS_A_BYTE = 120_000, 10  # of checking conditions: so a small sheet cannot take long to load


class Recipe(NamedTuple):
    """The arguments of a load, and the user's files as they were then."""

    path: Path
    options: Mapping[str, OptionValue]
    add: tuple[str, ...]
    drop: tuple[str, ...]
    lang: str | None
    files: Kept = ()

    def packed(self) -> tuple[Any, ...]:
        """The arguments of `unpack`. A shipped system goes by its name, wherever it is installed."""
        is_shipped = self.path.parent == LIBRARY.systems and self.path.suffix == ".yaml"
        return self.path.stem if is_shipped else str(self.path), tuple(self.options.items()), *self[2:]


class Loaded(Rulebook):
    """A rulebook that knows where it came from, and so pickles.

    Attributes:
        top: The file that was named.
        options: The value of each option.
        recipe: One that gives this rulebook again, from any folder.
    """

    def __init__(self, recipe: Recipe, shelf: Shelf, *, by_name: bool) -> None:
        chain = shelf.ancestry(recipe.path)
        if not chain or chain[-1].sheet.extends is not None:
            raise SheetError([])
        game = _game(chain, recipe.options)
        dialect, catalogue = Dialect(game, measures(game.name)), LIBRARY.convention_names()
        gathered = Gatherer(shelf, dialect, recipe.options)
        proven = by_name and not recipe.drop and set(recipe.add) <= set(catalogue)
        with BUDGET.working():
            dialect.steps_left = _STEPS + _STEPS_A_BYTE * (first := shelf.size)
            gathered.gather(chain, recipe.add, recipe.drop, LIBRARY.systems / game.basics)
            dialect.steps_left += _STEPS_A_BYTE * (shelf.size - first)
            super().__init__(gathered, proven=proven)
            dialect.steps_left = math.inf
        self.top = chain[0]
        self.options = {name: option.default for name, option in gathered.options.items()}
        self.languages = {"en", *self.translations, *(file.sheet.language for file in chain)}
        added = (
            name if name in catalogue else str((shelf.find(name, Path()) or Path(name)).absolute())
            for name in recipe.add
        )
        self.recipe = recipe._replace(path=recipe.path.absolute(), add=tuple(added), files=shelf.kept)

    def __reduce__(self) -> tuple[Any, ...]:
        return unpack, self.recipe.packed()


def build(recipe: Recipe, *, by_name: bool = False) -> Loaded:
    """The rulebook of a recipe. That of a shipped system, taken `by_name`, is checked as it is used.

    Raises:
        SheetError: With every fault in the sheets.
        BidsysError: If a file cannot be read, or an option, a convention or the language is unknown.
    """
    problems: list[Problem] = []
    try:
        book = Loaded(recipe, Shelf(LIBRARY, problems, recipe.files), by_name=by_name)
    except SheetError as error:  # the load cannot go on
        problems = [*problems, *error.problems]
    if problems:
        files = list(dict.fromkeys(problem.file for problem in problems))
        found = sorted(dict.fromkeys(problems), key=lambda p: (files.index(p.file), p.line, p.column))
        raise SheetError(found, printable(recipe.path.name))
    if recipe.lang is not None and recipe.lang not in book.languages:
        hint = did_you_mean(recipe.lang, sorted(book.languages))
        raise BidsysError(f"this sheet has no language {quoted(recipe.lang)}. {printable(hint)}")
    return book


_UNPACKED: WeakValueDictionary[tuple[Any, ...], Loaded] = WeakValueDictionary()
"""Each decision that comes back from another process brings its system, which is loaded only once."""


def unpack(name: str, options: tuple[tuple[str, OptionValue], ...], *rest: Any) -> Loaded:
    """The rulebook of a packed recipe."""
    by_name, key = not Path(name).is_absolute(), (name, options, *rest)
    with BUDGET.working():
        if (book := _UNPACKED.get(key)) is None:
            recipe = Recipe(find(name) if by_name else Path(name), dict(options), *rest)
            book = _UNPACKED[key] = build(recipe, by_name=by_name)
    return book


def find(name: str | os.PathLike[str]) -> Path:
    """The file of a shipped system, or of a path."""
    if not isinstance(name, str | os.PathLike):
        raise BidsysError(f"a system is given by its name or its path, not {quoted(name)}")
    shipped = LIBRARY.system_names()
    if isinstance(name, str) and (key := name.lower().replace(" ", "_").replace("-", "_")) in shipped:
        return LIBRARY.systems / f"{key}.yaml"
    if not os.path.exists(path := os.path.expanduser(name)):  # noqa: PTH110, PTH111 - these never raise
        hint = did_you_mean(os.fspath(name), shipped)
        raise FileError(f"there is no shipped system and no file called {quoted(name, 200)}. {hint}")
    return Path(path)


def _game(chain: list[SheetFile], chosen: Mapping[str, OptionValue]) -> Game:
    """The game that the highest of some sheets names, for their number of players."""
    named = next((file for file in chain if file.sheet.game), chain[0])
    name = named.sheet.game or "bridge"
    if name not in GAMES:
        source = named.source(("game",), named.document.text(("game",)))
        raise SheetError([source.fault(f"unknown game {quoted(name)}", did_you_mean(name, GAMES)).problem])
    defaults = {key: option.default for file in chain[::-1] for key, option in file.sheet.options.items()}
    return GAMES[name].variant({**defaults, **chosen})
