"""Which definitions each layer of a system sees."""

from collections import ChainMap
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product

from bidsys.errors import Problem
from bidsys.messages import Message
from bidsys.rules.compile.layers import LayerStack
from bidsys.rules.language import syntax
from bidsys.rules.language.checker import check
from bidsys.rules.language.nodes import CALL, NUMBER, PLAYER, SUIT
from bidsys.rules.language.scope import SUIT_NAMES, Definition, Scope
from bidsys.rules.program import Kind
from bidsys.rules.sheet.reader import SheetFile
from bidsys.rules.source import Fault, UnknownName, gathering, note
from bidsys.text import did_you_mean, quoted


@dataclass(eq=False)
class _Part:
    """Files that have one scope: a layer's own, or its shared chapters."""

    kind: Kind
    files: list[SheetFile]


def scopes_of(stack: LayerStack) -> dict[SheetFile, Scope]:
    """The scope of each file. Shared chapters count as lower than every sheet that may include them."""
    own = [(layer, layer.own_files) for layer in stack.layers]
    shared = [(layer, [file for file in layer.files if file in layer.shared]) for layer in stack.layers]
    scopes = {
        _Part(layer.kind, files): Scope(stack.dialect, layer.values) for layer, files in own + shared if files
    }
    terms = _Terms(stack, scopes)
    forms = frozenset(
        (name, len(each.params)) for named in terms.own.values() for name, each in named.items()
    )
    for part, scope in scopes.items():
        scope.definitions, scope.forms = terms.seen_by(part), forms
        scope.own = [each for each in terms.own[part].values() if scope.definitions[each.name] is each]
        terms.check_replaceable(part, scope)
    return {file: scope for part, scope in scopes.items() for file in part.files}


class _Terms:
    """The definitions of all the parts.

    Attributes:
        own: Those that each part writes.
    """

    def __init__(self, stack: LayerStack, scopes: dict[_Part, Scope]) -> None:
        self._stack = stack
        self.own: dict[_Part, dict[str, Definition]] = {part: {} for part in scopes}
        self._forced: set[Definition] = set()
        for part, scope in scopes.items():
            for file, key in product(part.files, ("define", "redefine")):
                self._read(file, key, self.own[part], scope)
        self._offers = {
            scope: {name for file in part.files for name in file.sheet.replaceable}
            for part, scope in scopes.items()
        }
        self._offered = set[str]().union(*self._offers.values())
        users = {scope: part for part, scope in scopes.items() if not stack.library.ships(part.files[0].path)}
        self._users = set(users)
        shipped = [scope for scope in self._offers if scope not in users]  # they offer their terms together
        self._offers |= dict.fromkeys(shipped, set[str]().union(*map(self._offers.__getitem__, shipped)))
        self._open = {
            scope
            for scope, part in users.items()
            if not any("replaceable" in file.sheet.model_fields_set for file in part.files)
        }
        self._chain = [part for part in scopes if part.kind in (Kind.USER, Kind.SYSTEM)]
        self._of_the_chain = self._merged(self._chain)
        self._borrowed = self._merged(
            [each for kind in (Kind.FALLBACK, Kind.CONVENTION) for each in scopes if each.kind == kind]
        )

    def _read(self, file: SheetFile, key: str, own: dict[str, Definition], scope: Scope) -> None:
        for head, body in getattr(file.sheet, key).items():
            with gathering(self._stack.problems):
                source = file.source((key, head), head, key=True)
                try:
                    definition = Definition.of(source, file.source((key, head), body), scope)
                except Fault:
                    scope.dialect.incomplete = True
                    raise
                if (name := definition.name) in own or name in scope.options:
                    raise source.fault(Message("'{}' is already defined in this sheet or its chapters", name))
                own[name] = definition
                if key == "redefine":
                    self._forced.add(definition)

    def _merged(self, parts: Sequence[_Part]) -> dict[str, Definition]:
        """The definitions of some parts, the first winning, but for those that would hide a measure."""
        named = ChainMap(*(self.own[part] for part in parts))
        return {name: each for name, each in named.items() if not self._stack.dialect.is_built_in(name)}

    def seen_by(self, part: _Part) -> ChainMap[str, Definition]:
        """A part's own definitions, its base's and the rest, but for those that a higher sheet replaces."""
        place = self._chain.index(part) if part in self._chain else len(self._chain)
        seen = ChainMap(
            self.own[part], *(self.own[base] for base in self._chain[place + 1 :]), self._borrowed
        )
        replaced = {
            name: new
            for higher in reversed(self._chain[:place])
            for name, new in self.own[higher].items()
            if self._replaces(new, seen.get(name))
        }
        return ChainMap(replaced, *seen.maps, self._of_the_chain)

    def _replaces(self, new: Definition, old: Definition | None) -> bool:
        if new in self._forced or old is None:
            return new in self._forced or new.name in self._offered
        return new.name in self._offers[old.scope] or (old.scope in self._open and new.scope in self._users)

    def check_replaceable(self, part: _Part, scope: Scope) -> None:
        """Note each name under `replaceable` that stands for nothing."""
        left_out = {head.partition("(")[0] for file in self._stack.left_out for head in file.sheet.define}
        for file in () if scope.dialect.incomplete else part.files:
            for index, name in enumerate(file.sheet.replaceable):
                if not (name in scope.definitions or name in left_out or scope.dialect.is_built_in(name)):
                    hint = did_you_mean(name, self.own[part], listed=0) or Message(
                        "Write its name alone, without brackets."
                    )
                    source = file.source(("replaceable", index), name)
                    note(
                        self._stack.problems,
                        source.fault(Message("nothing defines {}", quoted(name)), hint).problem,
                    )


def check_unused(scopes: Sequence[Scope], problems: list[Problem]) -> list[Definition]:
    """Check the definitions that no rule uses, and give them.

    No rule shows what their arguments are, so of one that takes any only the names can be checked.
    """
    dialect = scopes[0].dialect
    used = {definition for definition, _ in dialect.expansions}
    unused = [each for scope in scopes for each in scope.own if each not in used]
    for definition in unused:
        with gathering(problems):
            syntax.parse(definition.body)
            kinds = {
                param: SUIT if param in SUIT_NAMES else PLAYER if param == "player" else NUMBER
                for param in definition.params
            }
            variables = {
                name: dialect.nodes.make("var", kind, (), name)
                for name, kind in {**kinds, "call": CALL}.items()
            }
            try:
                check(definition.body, definition.scope, variables)
            except Fault as fault:
                if isinstance(fault, UnknownName) or not definition.params:
                    raise
    return unused
