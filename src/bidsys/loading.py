"""Joins a sheet to its game, its measures and its estimates, and keeps what it takes to do so again."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple
from weakref import WeakValueDictionary

from bidsys import program_cache
from bidsys.errors import BidsysError, FileError, Problem, SheetError
from bidsys.eval.registry import measures
from bidsys.games import GAMES, Game
from bidsys.judgement import ESTIMATORS
from bidsys.messages import Message
from bidsys.rules import stored
from bidsys.rules.engine.rulebook import Rulebook
from bidsys.rules.language.scope import Dialect, OptionValue, Scope
from bidsys.rules.logic.cache import LOCK
from bidsys.rules.program import Program
from bidsys.rules.sheet.library import Kept, Library
from bidsys.text import did_you_mean, printable, quoted

if TYPE_CHECKING:  # these bring pydantic, which a program from the cache does not need
    from bidsys.rules.compile.layers import LayerStack
    from bidsys.rules.sheet.reader import SheetFile

_PACKAGE = Path(__file__).resolve().parent
LIBRARY = Library(
    # A wheel carries the systems inside the package. A checkout has them at its root.
    systems=_PACKAGE / "systems" if (_PACKAGE / "systems").is_dir() else _PACKAGE.parents[1] / "systems",
    conventions=_PACKAGE / "conventions",
)

_STEPS, _STEPS_A_BYTE = 120_000, 10  # the checker's allowance, so that a small sheet cannot take long to load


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
        recipe: One that gives this rulebook again, from any folder.

    Raises:
        SheetError: With every fault in the sheets.
        BidsysError: If a file cannot be read, or an option, a convention or the language is unknown.
    """

    def __init__(self, recipe: Recipe) -> None:
        known = [(game, each.name, each.params, each.boolean) for game in GAMES for each in measures(game)]
        relative = not recipe.path.is_absolute() or not set(recipe.add) <= set(LIBRARY.convention_names())
        request = *recipe[:4], known, relative and Path.cwd()
        try:
            program = _program_of(entry := program_cache.fetch(request, recipe.files))
        except Exception:  # there is no entry, or none that can be used
            program = None
        if program is None:
            program_cache.store(request, entry := _compile(recipe))
            program = _program_of(entry)
        super().__init__(program, ESTIMATORS.get(program.game.name))
        if recipe.lang is not None and recipe.lang not in self.program.languages:
            hint = did_you_mean(recipe.lang, sorted(self.program.languages))
            raise BidsysError(
                Message(
                    "this sheet has no language {}. {}",
                    quoted(recipe.lang),
                    printable(hint),
                )
            )
        own = tuple(file for file in entry.files if not LIBRARY.holds(Path(file[0])))
        added = tuple(_anchored(name, entry.files) for name in recipe.add)
        self.recipe = recipe._replace(path=recipe.path.absolute(), add=added, files=own)
        self._typed = recipe.path

    def layers(self) -> "LayerStack":
        """The sheets as data. The top one is named as it was typed, if that name still leads to it."""
        path = self._typed if self._typed.absolute() == self.recipe.path else self.recipe.path
        return read_layers(self.recipe._replace(path=path), [])

    def __reduce__(self) -> tuple[Any, ...]:
        return unpack, self.recipe.packed()


def read_layers(recipe: Recipe, problems: list[Problem]) -> "LayerStack":
    """The sheets of a recipe as data. Their faults go to `problems`.

    Raises:
        SheetError: If the reading cannot go on.
    """
    from bidsys.rules.compile.layers import LayerStack
    from bidsys.rules.sheet.files import FileCache

    files = FileCache(LIBRARY, problems, recipe.files)
    chain = files.ancestry(recipe.path)
    if not chain or chain[-1].sheet.extends is not None:
        raise SheetError([])
    dialect = _dialect(_game(chain, recipe.options))
    stack = LayerStack(files, dialect, recipe.options)
    dialect.steps_left = _STEPS + _STEPS_A_BYTE * (first := files.size)
    stack.gather(chain, recipe.add, recipe.drop, LIBRARY.systems / dialect.game.basics)
    dialect.steps_left += _STEPS_A_BYTE * (files.size - first)
    return stack


def top_scope(stack: "LayerStack") -> Scope:
    """The names that the top sheet of some layers can use, whatever faults its rules have."""
    from bidsys.rules.compile.definitions import scopes_of

    return scopes_of(stack)[stack.chain[0]]


def _compile(recipe: Recipe) -> program_cache.Entry:
    from bidsys.rules.compile.compiler import compile_program

    problems: list[Problem] = []
    try:
        program = compile_program(stack := read_layers(recipe, problems))
    except SheetError as error:  # the load cannot go on
        problems = [*problems, *error.problems]
    if problems:
        files = list(dict.fromkeys(problem.file for problem in problems))
        found = sorted(dict.fromkeys(problems), key=lambda p: (files.index(p.file), p.line, p.column))
        raise SheetError(found, printable(recipe.path.name))
    game = program.game
    return program_cache.Entry(stored.to_bytes(program), game.name, len(game.seats), stack.files.kept)


def _program_of(entry: program_cache.Entry) -> Program:
    return stored.from_bytes(entry.program, _dialect(GAMES[entry.game].variant({"players": entry.players})))


def _dialect(game: Game) -> Dialect:
    estimator = ESTIMATORS.get(game.name)
    return Dialect(game, measures(game.name), estimator.signatures if estimator else {})


def _anchored(name: str, files: Kept) -> str:
    """An added convention's name in the catalogue, or else the whole path at which it was found."""
    if name in LIBRARY.convention_names():
        return name
    found = {path for path, _, data in files if data is not None}
    places = (str(path.absolute()) for path in LIBRARY.places(name, Path()))
    return next((path for path in places if path in found), name)


_UNPACKED: WeakValueDictionary[tuple[Any, ...], Loaded] = WeakValueDictionary()
"""Each decision that comes back from another process brings its system, which is loaded only once."""


def unpack(name: str, options: tuple[tuple[str, OptionValue], ...], *rest: Any) -> Loaded:
    """The rulebook of a packed recipe."""
    key = name, options, *rest
    with LOCK:
        if (book := _UNPACKED.get(key)) is None:
            path = Path(name) if Path(name).is_absolute() else find(name)
            book = _UNPACKED[key] = Loaded(Recipe(path, dict(options), *rest))
    return book


def find(name: str | os.PathLike[str]) -> Path:
    """The file of a shipped system, or of a path."""
    if not isinstance(name, str | os.PathLike):
        raise BidsysError(Message("a system is given by its name or its path, not {}", quoted(name)))
    shipped = LIBRARY.system_names()
    if isinstance(name, str) and (key := name.lower().replace(" ", "_").replace("-", "_")) in shipped:
        return LIBRARY.systems / f"{key}.yaml"
    if not os.path.exists(path := os.path.expanduser(name)):  # noqa: PTH110, PTH111 - these never raise
        whole = f"{os.fspath(name)}.yaml"
        is_there = os.path.exists(f"{path}.yaml")  # noqa: PTH110
        hint = (
            Message("Did you mean {}?", quoted(whole, 200))
            if is_there
            else did_you_mean(os.fspath(name), shipped)
        )
        raise FileError(
            Message("there is no shipped system and no file called {}. {}", quoted(name, 200), hint)
        )
    return Path(path)


def _game(chain: "list[SheetFile]", chosen: Mapping[str, OptionValue]) -> Game:
    """The game that the highest of some sheets names, for their number of players."""
    named = next((file for file in chain if file.sheet.game), chain[0])
    name = named.sheet.game or "bridge"
    if name not in GAMES:
        source = named.source(("game",), named.document.text(("game",)))
        raise SheetError(
            [source.fault(Message("unknown game {}", quoted(name)), did_you_mean(name, GAMES)).problem]
        )
    defaults = {key: option.default for file in chain[::-1] for key, option in file.sheet.options.items()}
    return GAMES[name].variant({**defaults, **chosen})
