"""Gathers a system's files into layers, and settles its options, includes and drops."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from enum import IntEnum
from pathlib import Path
from typing import Any

from bidsys.errors import BidsysError, FileError, Problem
from bidsys.rules.language.checker import check_public
from bidsys.rules.language.compiler import Compiler
from bidsys.rules.language.nodes import TRUTH
from bidsys.rules.language.scope import Dialect, OptionValue, Scope
from bidsys.rules.language.source import Echo, Fault, Source
from bidsys.rules.sheets.library import Library
from bidsys.rules.sheets.models import Include, Option, scalar
from bidsys.rules.sheets.reader import SheetFile, read_sheet
from bidsys.text import did_you_mean, quoted

MOST_FILES, DEEPEST_INCLUDE = 500, 20

Setting = tuple[OptionValue, str]
"""An option's value in a sheet, and its spelling: to an option that is a text, `no` and `2` are texts."""


class Kind(IntEnum):
    """The layers, in the order in which their rules are tried."""

    USER = 0
    CONVENTION = 1
    SYSTEM = 2
    FALLBACK = 3


@dataclass(eq=False)
class Layer:
    """One sheet with its chapters.

    Attributes:
        options: Their values as set. A system shares them with the sheets that extend it.
        narrowed: For a convention, the tags that replace those on which it would hang.
        dropped: The titles of the sections that a higher layer left out.
        included_by: For a convention, the file that includes it and the index of that include.
    """

    name: str
    kind: Kind
    options: dict[str, Option]
    files: list[SheetFile] = field(default_factory=list)
    narrowed: dict[str, frozenset[str]] = field(default_factory=dict)
    dropped: frozenset[str] = frozenset()
    included_by: tuple[SheetFile, int] | None = None

    @property
    def values(self) -> dict[str, OptionValue]:
        return {name: option.default for name, option in self.options.items()}


@contextmanager
def gathering(problems: list[Problem]) -> Iterator[None]:
    """Note a fault and go on, so that one load reports them all."""
    try:
        yield
    except Fault as fault:
        if not isinstance(fault, Echo) and fault.problem not in problems[-200:]:
            problems.append(fault.problem)


def ancestry(path: Path, library: Library, problems: list[Problem]) -> list[SheetFile]:
    """A sheet, the one that it extends, and so on."""
    chain: list[SheetFile] = []
    with gathering(problems):
        file = read_sheet(path, problems)
        while file:
            chain.append(file)
            if file.sheet.extends is None:
                break
            source = file.source(("extends",), file.sheet.extends)
            file = _open(source, file, library, chain, problems)
    return chain


def _open(
    name: Source, file: SheetFile, library: Library, within: Sequence[SheetFile], problems: list[Problem]
) -> SheetFile | None:
    path = library.find(name.text, file.path.parent)
    if path is None:
        raise name.fault(
            f"there is no sheet {quoted(name.text)}", library.suggest(name.text, file.path.parent)
        )
    if any(path.samefile(outer.path) for outer in within):
        loop = " > ".join(outer.path.name for outer in within)
        raise name.fault(f"these sheets include each other in a loop: {loop} > {path.name}")
    if len(within) >= DEEPEST_INCLUDE:
        raise name.fault(f"includes may be nested {DEEPEST_INCLUDE} deep at most")
    try:
        return read_sheet(path, problems)
    except FileError as error:
        raise name.fault(str(error)) from None


def _kind(value: object) -> str:
    if isinstance(value, bool):
        return "true or false"
    if isinstance(value, int | float) and abs(value) < 1e9:
        return "a number"
    return "a text" if isinstance(value, str) else ""


def _checked(name: str, option: Option, value: object) -> Option:
    """An option with a new value, which must be of the same kind as its default."""
    given: Any = value if isinstance(option.default, str) else scalar(value)
    if isinstance(option.default, bool) and given in (0, 1):
        given = bool(given)
    if _kind(given) != _kind(option.default):
        raise BidsysError(f"the option {name} is {_kind(option.default)}, not {quoted(value)}")
    return Option.model_construct(default=given, says=option.says)


class Gatherer:
    """Builds the layers of one system.

    Attributes:
        left_out: The files that an option, a drop or a rival convention kept out.
    """

    def __init__(
        self, library: Library, dialect: Dialect, chosen: Mapping[str, object], problems: list[Problem]
    ):
        self.library = library
        self.dialect = dialect
        self.problems = problems
        self.layers: list[Layer] = []
        self.left_out: list[SheetFile] = []
        self._chosen = chosen
        self._options: dict[str, Option] = {}
        self._seen: set[Path] = set()
        self._opened = 0
        self._included_by: dict[Layer, Layer] = {}
        self._unclaimed: dict[str, tuple[Source, Setting]] = {}

    def gather(self, chain: list[SheetFile], add: Sequence[str], drop: Sequence[str], basics: Path) -> None:
        """Fill `layers`, from a sheet's ancestry and the names that the caller adds and drops."""
        for file in reversed(chain):
            self._declare(file, self._options, "")
        for name in add:
            self._add(name, frozenset(drop))
        dropped = frozenset(drop)
        for file in chain:
            kind = Kind.SYSTEM if file is chain[-1] else Kind.USER
            self._fill(Layer(file.sheet.name, kind, self._options, dropped=dropped), file, ())
            dropped |= set(file.sheet.drop)
        if shared := read_sheet(basics, self.problems):
            self._fill(Layer(basics.stem, Kind.FALLBACK, {}, dropped=dropped), shared, ())
        self.layers.sort(key=lambda layer: layer.kind)
        declared = [name for name in self._options if name not in self._unclaimed]
        for name, (source, _) in self._unclaimed.items():
            if close := did_you_mean(name, declared, listed=0):
                hint = f"{close} A new option needs a 'says'."
                self.problems.append(source.fault(f"unknown option '{name}'", hint).problem)
        if not self.problems:
            self._check_choices(chain, drop)

    @property
    def options(self) -> dict[str, Option]:
        """All options. Those of a convention have its name in front: `stayman.maximum_2nt`."""
        own = [layer for layer in self.layers if layer.options is not self._options]
        return self._options | {
            f"{of.name}.{name}": option for of in own for name, option in of.options.items()
        }

    def _check_choices(self, chain: list[SheetFile], drop: Sequence[str]) -> None:
        for name in (name for name in self._chosen if name not in self.options):
            raise BidsysError(
                f"unknown option {quoted(name)}. {did_you_mean(str(name), self.options)}".strip()
            )
        files = [*self.left_out, *(file for layer in self.layers for file in layer.files)]
        known = [*self.library.convention_names(), *(file.path.stem for file in files)]
        known += [section.title for file in files for section in file.sheet.sections]
        message = "there is no convention, chapter or section {} to drop"
        for name in (name for name in drop if name not in known):
            raise BidsysError(f"{message.format(quoted(name))}. {did_you_mean(name, known)}".strip())
        for file in chain:
            for index, name in enumerate(file.sheet.drop):
                if name not in known:
                    fault = file.source(("drop", index), name).fault(
                        message.format(quoted(name)), did_you_mean(name, known)
                    )
                    self.problems.append(fault.problem)

    def _declare(
        self, file: SheetFile, options: dict[str, Option], prefix: str, *, override: bool = True
    ) -> None:
        for name, option in file.sheet.options.items():
            source = file.source(("options", name), name, key=True)
            with gathering(self.problems):
                self.dialect.check_name(source, "an option")
                if self.dialect.measures.named(name):
                    raise source.fault(f"'{name}' is a measure", "Give the option another name.")
                setting = option.default, file.document.text(("options", name, "default"))
                if name not in options:
                    options[name] = option
                    if file.sheet.extends and "says" not in option.model_fields_set:
                        self._unclaimed[name] = source, setting  # a chapter below may yet declare it
                elif override:
                    self._set(options, source, setting)
                elif options is self._options and name in self._unclaimed:
                    options[name] = option
                    self._set(options, *self._unclaimed.pop(name))
                if prefix + name in self._chosen:
                    options[name] = _checked(name, options[name], self._chosen[prefix + name])

    def _set(self, options: dict[str, Option], name: Source, setting: Setting) -> None:
        if name.text not in options:
            raise name.fault(f"unknown option {quoted(name.text)}", did_you_mean(name.text, options))
        option, (value, text) = options[name.text], setting
        try:
            options[name.text] = _checked(
                name.text, option, text if isinstance(option.default, str) else value
            )
        except BidsysError as error:
            raise name.fault(str(error)) from None

    def _add(self, name: str, dropped: frozenset[str]) -> None:
        path = self.library.find(name, Path())
        if path is None:
            hint = (
                self.library.suggest(name, Path())
                or f"Choose from: {', '.join(self.library.convention_names())}."
            )
            raise BidsysError(f"there is no convention {quoted(name)}. {hint}")
        if path.parent == self.library.systems:
            raise BidsysError(f"{name} is a whole system, and cannot be added to another")
        file = read_sheet(path, self.problems)
        if file is None:
            self.dialect.incomplete = True
        elif self._rival(file):
            self.left_out.append(file)
        else:
            self._start(file, dropped, ())

    def _rival(self, file: SheetFile) -> Layer | None:
        """The convention already gathered that replaces this one, or that this one would replace."""
        for layer in self.layers:
            clash = file.path.stem in layer.files[0].sheet.replaces or layer.name in file.sheet.replaces
            if clash and layer.kind == Kind.CONVENTION and layer.name != file.path.stem:
                return layer
        return None

    def _start(self, file: SheetFile, dropped: frozenset[str], within: tuple[SheetFile, ...]) -> Layer:
        """The layer of a convention or of a fallback, not yet filled if it is included with settings."""
        kind = Kind.FALLBACK if file.sheet.kind == "fallback" else Kind.CONVENTION
        layer = Layer(file.path.stem, kind, {}, dropped=dropped)
        self._declare(file, layer.options, f"{layer.name}.")
        if not within:
            self._fill(layer, file, ())
        return layer

    def _fill(self, layer: Layer, file: SheetFile, within: tuple[SheetFile, ...]) -> None:
        if file.path.resolve() in self._seen:
            return  # the highest sheet that includes it has decided how
        self._seen.add(file.path.resolve())
        if not layer.files:
            self.layers.append(layer)
        layer.files.append(file)
        self.dialect.incomplete |= not file.complete
        if file.sheet.game not in (None, self.dialect.game.name):
            message = f"this sheet is for {file.sheet.game}, and the system for {self.dialect.game.name}"
            self.problems.append(file.source(("game",), file.document.text(("game",))).fault(message).problem)
            return
        for index, include in enumerate(file.sheet.include):
            with gathering(self.problems):
                try:
                    self._include(layer, file, index, include, (*within, file))
                except Fault:
                    self.dialect.incomplete = True
                    raise

    def _include(
        self, layer: Layer, file: SheetFile, index: int, include: Include, within: tuple[SheetFile, ...]
    ) -> None:
        here = ("include", index)
        name = file.source((*here, "sheet"), include.sheet)
        self._opened += 1
        if self._opened > MOST_FILES:
            raise name.fault(f"a system may include {MOST_FILES} files at most")
        other = _open(name, file, self.library, within, self.problems)
        if other is None:
            self.dialect.incomplete = True
            return
        if other.sheet.extends is not None or other.path.parent == self.library.systems:
            raise name.fault("this is a whole system", f"Write 'extends: {include.sheet}' to build on it.")
        wanted = include.if_ is None or self._holds(file.source((*here, "if"), include.if_), layer)
        if not wanted or other.path.stem in layer.dropped:
            self.left_out.append(other)
        elif other.sheet.kind == "system":
            if include.over or include.options:
                raise name.fault(
                    "only a convention takes 'over' and 'options'", "Give it 'kind: convention'."
                )
            prefix = "" if layer.options is self._options else f"{layer.name}."
            self._declare(other, layer.options, prefix, override=False)
            self._fill(layer, other, within)
        elif rival := self._rival(other):
            self.left_out.append(other)
            if self._included_by.get(rival) is layer:
                message = f"this sheet also includes {rival.name}, and one of the two replaces the other"
                raise name.fault(message, "Keep one, or give each an 'if'.")
        else:
            inner = self._start(other, layer.dropped.union(*(outer.sheet.drop for outer in within)), within)
            self._included_by[inner] = layer
            inner.included_by = file, index
            for key, value in include.options.items():
                if f"{inner.name}.{key}" not in self._chosen:
                    path = (*here, "options", key)
                    with gathering(self.problems):
                        self._set(
                            inner.options, file.source(path, key, key=True), (value, file.document.text(path))
                        )
            if include.over:
                if not other.sheet.over:
                    raise name.fault("this convention hangs on no tag, so 'over' cannot narrow it")
                inner.narrowed = dict.fromkeys(other.sheet.over, frozenset(include.over))
            self._fill(inner, other, within)

    def _holds(self, source: Source, layer: Layer) -> bool:
        node = check_public(source, Scope(self.dialect, layer.values), {}, TRUTH)
        if node.auction:
            raise source.fault("an include can depend on the options alone")
        return bool(Compiler(self.dialect.game).value(node, ())(None))
