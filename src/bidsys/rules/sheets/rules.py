"""Checked rules, in the form that the engine runs. Each part is compiled when it is first needed."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from bidsys.games import Call
from bidsys.rules.language.compiler import Compiler, Function
from bidsys.rules.language.nodes import SUIT, Node, item_of
from bidsys.rules.language.patterns import Pattern
from bidsys.rules.language.scope import Scope
from bidsys.rules.language.source import Source
from bidsys.rules.language.steps import Calls, Step
from bidsys.rules.sheets import models

Values = tuple[Any, ...]
"""The values of a rule's variables: those of its pattern, of its section's `for`, then of its own."""


@dataclass(frozen=True, slots=True)
class RuleRef:
    """Where a rule stands, and the rule as it is written there."""

    file: str
    line: int
    sheet: str
    section: str
    written: models.Rule

    def __str__(self) -> str:
        return f"{self.file}:{self.line}"


@dataclass(eq=False)
class Loops:
    """The variables that a `for` adds to those already bound. Different letters are different suits."""

    compiler: Compiler
    outer: Mapping[str, Node]
    added: Mapping[str, Node]
    lists: Sequence[Node]

    @cached_property
    def _steps(self) -> list[tuple[Function, bool, list[int]]]:
        variables = [*self.outer.items(), *self.added.items()]
        letters = [n for n, (name, node) in enumerate(variables) if len(name) == 1 and node.type == SUIT]
        return [
            (
                self.compiler.value(node, [name for name, _ in variables[:place]]),
                item_of(node.type) is not None,
                [n for n in letters if n < place] if place in letters else [],
            )
            for place, node in enumerate(self.lists, len(self.outer))
        ]

    def each(self, position: Any, values: Values) -> Iterable[Values]:
        """Every way to extend some values, in the written order."""
        rows = [values]
        for function, is_list, distinct in self._steps:
            rows = [
                (*row, item)
                for row in rows
                for found in (function(position, *row),)
                for taken in ([row[n] for n in distinct],)
                for item in (found if is_list else (found,))
                if item != "" and item not in taken
            ]
        return rows


@dataclass(frozen=True, slots=True)
class Forcing:
    """How far a call forces (`round`, `game`, or up to a bid), and on what condition."""

    kind: str
    up_to: Step | None
    condition: Node | None


@dataclass(eq=False)
class CompiledRule:
    """A rule whose texts have all been checked."""

    ref: RuleRef
    layer: int
    scope: Scope
    compiler: Compiler
    loops: Loops
    variables: Mapping[str, Node]
    step: Step
    ceiling: Step | None
    condition: Node
    sources: tuple[Source, ...]
    tags: frozenset[str]
    agrees: Node | None
    forcing: Forcing | None
    language: str
    then: tuple["Block", ...] = ()
    _compiled: dict[Any, Any] = field(default_factory=dict)

    @cached_property
    def params(self) -> tuple[str, ...]:
        """What the rule's functions take after the position: the call, and the variables."""
        return "call", *self.variables

    @cached_property
    def calls(self) -> Calls:
        """Finds the calls that the rule stands for."""
        find = self.step.compile(self.compiler, self.params[1:])
        if self.ceiling is None:
            return find
        top = self.ceiling.compile(self.compiler, self.params[1:])
        return lambda *args: [
            call for limit in top(*args)[:1] for call in find(*args) if call.rank <= limit.rank
        ]

    @cached_property
    def when(self) -> Function:
        """Folds the condition."""
        return self.compiler.condition(self.condition, self.params)

    @cached_property
    def effects(self) -> tuple[Any, ...]:
        """What the call does, for telling whether two rules agree."""
        return self.tags, self.ref.written.artificial, self.agrees, self.forcing, self.then

    def function(self, kind: str, node: Node) -> Function:
        """Another expression of this rule, compiled by the compiler's `value`, `condition` or `term`."""
        if (kind, node) not in self._compiled:
            self._compiled[kind, node] = getattr(self.compiler, kind)(node, self.params)
        function: Function = self._compiled[kind, node]
        return function

    def forced_to(self, position: Any, call: Call, values: Values) -> Call | None:
        """The bid up to which the call forces, if the rule names one."""
        if self.forcing is None or self.forcing.up_to is None:
            return None
        if self.forcing not in self._compiled:
            self._compiled[self.forcing] = self.forcing.up_to.compile(self.compiler, self.params[1:])
        return next(iter(self._compiled[self.forcing](position, call, values)), None)


@dataclass(eq=False)
class Gate:
    """When a section applies: its patterns, its variables and its `if`."""

    patterns: tuple[Pattern, ...]
    letters: tuple[str, ...]
    loops: Loops
    condition: Node | None

    @cached_property
    def _test(self) -> Function | None:
        loops = self.loops
        if self.condition is None:
            return None
        return loops.compiler.value(self.condition, [*loops.outer, *loops.added])

    def each(self, position: Any, values: Values) -> Iterable[Values]:
        """The values of the section's variables for which it applies."""
        test = self._test
        rows = self.loops.each(position, values)
        return rows if test is None else [row for row in rows if test(position, *row)]


@dataclass(eq=False)
class Block:
    """The rules of one section that have the same priority. Blocks are tried by `order`."""

    order: tuple[int, int, int]
    gate: Gate | None
    rules: list[CompiledRule]
    defer: bool = False
    reads_only: bool = False


@dataclass(eq=False)
class Alias:
    """A section that reads its auctions as another."""

    gate: Gate
    target: Pattern
    stands_for: Mapping[Call, Call]
