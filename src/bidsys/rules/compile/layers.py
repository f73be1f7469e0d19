"""Gathers a system's files into layers, and settles its includes and drops."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from bidsys.errors import BidsysError, SheetError
from bidsys.messages import Message, joined
from bidsys.rules.codegen.functions import constant_value
from bidsys.rules.compile.options import Setting, Settings, settings_for, settings_in
from bidsys.rules.language.checker import check_public
from bidsys.rules.language.nodes import TRUTH
from bidsys.rules.language.scope import Dialect, OptionValue, Scope
from bidsys.rules.program import PASS_OR_CORRECT, Kind
from bidsys.rules.sheet.files import FileCache
from bidsys.rules.sheet.models import Include, Option, written_rules
from bidsys.rules.sheet.reader import SheetFile
from bidsys.rules.source import Fault, Source, gathering, note
from bidsys.text import did_you_mean, quoted
from bidsys.translations import N_

MOST_FILES = 500


@dataclass(eq=False)
class Layer:
    """One sheet with its chapters.

    Attributes:
        shared: Those of its files that are shipped chapters, and not the sheet's own. Their rules are tried
            where they are included. For definitions and `replaces` they count as a base.
        options: Their values as set. A system shares them with the sheets that extend it.
        narrowed: For a convention, the tags that replace those on which it would hang.
        dropped: The titles of the sections that a higher layer left out.
        given: For a convention, the values that the sheets above it set for its options.
        origin: The place, from 1, of the sheet that brought it among those that extend each other. It is 0
            for a convention that the caller added.
    """

    name: str
    kind: Kind
    options: dict[str, Option]
    files: list[SheetFile] = field(default_factory=list)
    shared: set[SheetFile] = field(default_factory=set)
    narrowed: dict[str, frozenset[str]] = field(default_factory=dict)
    dropped: frozenset[str] = frozenset()
    given: dict[str, Setting] = field(default_factory=dict)
    origin: int = 0

    def is_base_of(self, higher: "Layer") -> bool:
        """Whether a higher layer's `replaces` reaches it. Of conventions, it reaches only a base system's."""
        if self.kind == Kind.CONVENTION:
            return higher.kind != Kind.CONVENTION and self.origin > higher.origin
        return self.kind != Kind.FALLBACK

    @property
    def own_files(self) -> list[SheetFile]:
        return [file for file in self.files if file not in self.shared]

    @property
    def values(self) -> dict[str, OptionValue]:
        return {name: option.default for name, option in self.options.items()}


class LayerStack:
    """Builds the layers of one system.

    Attributes:
        chain: The sheet that was named, the one that it extends, and so on.
        left_out: The files that an option, a drop or a rival convention kept out.
    """

    def __init__(self, files: FileCache, dialect: Dialect, chosen: Mapping[str, object]) -> None:
        self.files = files
        self.library = files.library
        self.problems = files.problems
        self.dialect = dialect
        self.layers: list[Layer] = []
        self.left_out: list[SheetFile] = []
        self._settings = Settings(dialect, chosen, self.problems)
        self._options = self._settings.own
        self._seen: set[str] = set()
        self._opened = 0
        self._included_by: dict[Layer, Layer] = {}
        self.chain: list[SheetFile] = []
        self._reached = 0  # how many sheets of the chain have begun their includes

    def gather(self, chain: list[SheetFile], add: Sequence[str], drop: Sequence[str], basics: Path) -> None:
        """Fill `layers`, from a sheet's ancestry and the names that the caller adds and drops."""
        self.chain = chain
        for file in reversed(chain):
            self._settings.declare(file, self._options)
        self._seen.add(top := self.files.identity(chain[0]))  # nothing that is added can take its place
        for name in add:
            self._add(name, frozenset(drop))
        self._seen.remove(top)
        dropped = frozenset(drop)
        for file in chain:
            self._reached += 1
            kind = Kind.SYSTEM if file is chain[-1] else Kind.USER
            self._fill(Layer(file.sheet.name, kind, self._options, dropped=dropped), file, ())
            dropped |= set(file.sheet.drop)
        sections = (
            section for layer in self.layers for file in layer.files for section in file.sheet.sections
        )
        answers = self.library.conventions / "parts" / f"{PASS_OR_CORRECT}.yaml"
        for path in [*[answers] * any(rule.pass_or_correct for rule in written_rules(sections)), basics]:
            if shared := self.files.read(path):
                self._fill(Layer(path.stem, Kind.FALLBACK, {}, dropped=dropped), shared, ())
        self.layers.sort(key=lambda layer: (layer.kind, layer.name != PASS_OR_CORRECT))
        self._settings.note_slips()
        for name, setting in (item for file in chain for item in settings_in(file).items()):
            owner, _, key = name.rpartition(".")
            if "." in name and name not in self.options and not self._is_left_out(owner, key):
                self._unknown_option(setting, self.options)
        if not self.problems:
            self._check_choices(chain, drop)

    @property
    def options(self) -> dict[str, Option]:
        """All options. Those of a convention have its name in front: `stayman.maximum_2nt`."""
        own = [layer for layer in self.layers if layer.options is not self._options]
        return self._options | {
            f"{of.name}.{name}": option for of in own for name, option in of.options.items()
        }

    def _is_left_out(self, convention: str, option: str) -> bool:
        """Whether an option may be missing only because its convention or its chapter is not played."""
        if self.dialect.incomplete:
            return True
        if any(layer.name == convention and layer.options is not self._options for layer in self.layers):
            return any(option in file.sheet.options for file in self.left_out if file.sheet.kind == "system")
        return any(file.path.stem == convention for file in self.left_out)

    def _unknown_option(self, setting: Setting, known: Iterable[str]) -> None:
        name = setting.name
        fault = name.fault(Message("unknown option {}", quoted(name.text)), did_you_mean(name.text, known))
        note(self.problems, fault.problem)

    def _check_choices(self, chain: list[SheetFile], drop: Sequence[str]) -> None:
        options = self.options
        for name in (name for name in self._settings.chosen if name not in options):
            raise BidsysError(
                joined(" ", [Message("unknown option {}.", quoted(name)), did_you_mean(str(name), options)])
            )
        every = [*self.left_out, *(file for layer in self.layers for file in layer.files)]
        titles = (section.title for file in dict.fromkeys(every) for section in file.sheet.sections)
        known = dict.fromkeys(
            [*self.library.convention_names(), *(file.path.stem for file in every), *titles]
        )
        phrase = N_("there is no convention, chapter or section {} to drop")
        for name in (name for name in drop if name not in known):
            sentence = Message("{}.", Message(phrase, quoted(name)))
            raise BidsysError(joined(" ", [sentence, did_you_mean(name, known)]))
        for file in chain:
            for index, name in enumerate(file.sheet.drop):
                if name not in known:
                    fault = file.source(("drop", index), name).fault(
                        Message(phrase, quoted(name)), did_you_mean(name, known)
                    )
                    note(self.problems, fault.problem)

    def _add(self, name: str, dropped: frozenset[str]) -> None:
        path = self.files.find(name, Path())
        if path is None:
            hint = self.library.suggest(name, Path()) or Message(
                "Choose from: {}.", ", ".join(self.library.convention_names())
            )
            raise BidsysError(Message("there is no convention {}. {}", quoted(name), hint))
        if path.parent == self.library.systems:
            raise BidsysError(Message("{} is a whole system, and cannot be added to another", name))
        file = self.files.read(path)
        if file is None:
            self.dialect.incomplete = True
        elif self._rival(file):
            self.left_out.append(file)
        else:
            self._fill(self._start(file, dropped, {}), file, ())

    def _rival(self, file: SheetFile) -> Layer | None:
        """The convention already gathered that replaces this one, or that this one would replace."""
        for layer in self.layers:
            clash = file.path.stem in layer.files[0].sheet.replaces or layer.name in file.sheet.replaces
            if clash and layer.kind == Kind.CONVENTION and layer.name != file.path.stem:
                return layer
        return None

    def _start(self, file: SheetFile, dropped: frozenset[str], included: Mapping[str, Setting]) -> Layer:
        """The empty layer of a convention or of a fallback. `included` are the options of its include."""
        kind, name = Kind.FALLBACK if file.sheet.kind == "fallback" else Kind.CONVENTION, file.path.stem
        higher, lower = self.chain[: self._reached], self.chain[self._reached :]
        given = {**settings_for(name, lower), **included, **settings_for(name, higher)}
        layer = Layer(name, kind, {}, dropped=dropped, given=given)
        self._settings.declare(file, layer.options, f"{name}.", given)
        return layer

    def _fill(self, layer: Layer, file: SheetFile, within: tuple[SheetFile, ...]) -> None:
        if self.files.identity(file) in self._seen:
            return  # the highest sheet that includes it has decided how
        self._seen.add(self.files.identity(file))
        if not layer.files:
            self.layers.append(layer)
            layer.origin = self._reached
        layer.files.append(file)
        is_system = layer.kind in (Kind.USER, Kind.SYSTEM)
        if is_system and self.library.is_shared_chapter(file.path, layer.files[0].path):
            layer.shared.add(file)
        self.dialect.incomplete |= not file.complete
        if file.sheet.game not in (None, self.dialect.game.name):
            message = Message(
                "this sheet is for {}, and the system for {}", file.sheet.game, self.dialect.game.name
            )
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
            raise SheetError(
                [name.fault(Message("a system may include {} files at most", MOST_FILES)).problem]
            )
        other = self.files.open(name, within)
        if other is None:
            self.dialect.incomplete = True
            return
        if other.sheet.extends is not None or other.path.parent == self.library.systems:
            raise name.fault(
                Message("this is a whole system"),
                Message("Write 'extends: {}' to build on it.", include.sheet),
            )
        switch = None if include.if_ is None else file.source((*here, "if"), include.if_)
        wanted = holds_by_options(switch, Scope(self.dialect, layer.values), Message("an include"))
        if not wanted or other.path.stem in layer.dropped:
            self._leave_out(other, within)
        elif other.sheet.kind == "system":
            if include.over or include.options:
                raise name.fault(
                    Message("only a convention takes 'over' and 'options'"),
                    Message("Give it 'kind: convention'."),
                )
            prefix = "" if layer.options is self._options else f"{layer.name}."
            self._settings.declare(other, layer.options, prefix, layer.given, override=False)
            self._fill(layer, other, within)
        elif rival := self._rival(other):
            self.left_out.append(other)
            if self._included_by.get(rival) is layer:
                message = Message(
                    "this sheet also includes {}, and one of the two replaces the other", rival.name
                )
                raise name.fault(message, Message("Keep one, or give each an 'if'."))
        else:
            given = {}
            for key, value in include.options.items():
                path = (*here, "options", key)
                given[key] = Setting(file.source(path, key, key=True), value, file, path)
            inner = self._start(other, layer.dropped.union(*(outer.sheet.drop for outer in within)), given)
            self._included_by[inner] = layer
            if include.over:
                if not other.sheet.over:
                    raise name.fault(Message("this convention hangs on no tag, so 'over' cannot narrow it"))
                inner.narrowed = dict.fromkeys(other.sheet.over, frozenset(include.over))
            self._fill(inner, other, within)
            if inner.files or not other.sheet.include:  # or else its chapters have not been read here
                for key, setting in given.items():
                    if key not in inner.options and not self._is_left_out(inner.name, key):
                        self._unknown_option(setting, inner.options)

    def _leave_out(self, file: SheetFile, within: tuple[SheetFile, ...]) -> None:
        """Record a file as left out, with a shipped chapter's includes, so that their tags stay known."""
        self.left_out.append(file)
        if file.sheet.kind == "system" and self.library.ships(file.path):
            for index, include in enumerate(file.sheet.include):
                name = file.source(("include", index, "sheet"), include.sheet)
                if other := self.files.open(name, (*within, file)):
                    self._leave_out(other, (*within, file))


def holds_by_options(switch: Source | None, scope: Scope, what: str) -> bool:
    """Whether an `if` that may read only options is true, or absent."""
    if switch is None:
        return True
    node = check_public(switch, scope, {}, TRUTH)
    if node.auction:
        raise switch.fault(Message("{} can depend on the options alone", what))
    return bool(constant_value(scope.dialect.game, node))
