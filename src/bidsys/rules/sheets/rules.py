"""Checked rules, in the form that the engine runs. Each part is compiled when it is first needed."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from bidsys.games import Call
from bidsys.rules.language.code import Function
from bidsys.rules.language.compiler import Clause, Compiler, Loop
from bidsys.rules.language.nodes import SUIT, Node
from bidsys.rules.language.patterns import Pattern
from bidsys.rules.language.scope import Scope
from bidsys.rules.language.source import Source
from bidsys.rules.language.steps import Step
from bidsys.rules.sheets import models
from bidsys.threads import cached_property

Values = tuple[Any, ...]
"""The values of a rule's variables: those of its pattern, of its section's `for`, then of its own."""


@dataclass(frozen=True, slots=True)
class RuleRef:
    """Where a rule stands, and the rule as it is written there."""

    file: str
    line: int
    sheet: str
    section: str
    written: models.Rule = field(hash=False, repr=False)

    def __str__(self) -> str:
        return f"{self.file}:{self.line}"


@dataclass(frozen=True, eq=False)
class Loops:
    """The variables that a `for` adds to those already bound. Different letters are different suits."""

    outer: Mapping[str, Node]
    added: Mapping[str, Node]
    lists: Sequence[Node]

    def __iter__(self) -> Iterator[Loop]:
        letters = [name for name, node in self.variables.items() if len(name) == 1 and node.type == SUIT]
        for name, items in zip(self.added, self.lists, strict=True):
            yield Loop(name, items, tuple(letters[: letters.index(name)]) if name in letters else ())

    @property
    def variables(self) -> dict[str, Node]:
        """All the variables, in the order of their values."""
        return {**self.outer, **self.added}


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
    condition: Node
    sources: tuple[Source, ...]
    tags: frozenset[str]
    artificial: bool
    agrees: Node | None
    forcing: Forcing | None
    language: str
    then: tuple["Block", ...] = ()
    _compiled: dict[Any, Any] = field(default_factory=dict)

    @cached_property
    def params(self) -> tuple[str, ...]:
        """What the rule's functions take after the position: the call, and the variables."""
        return "call", *self.variables

    @property
    def clause(self) -> Clause:
        """The rule as the compiler takes it."""
        return Clause(self, list(self.loops.outer), list(self.loops), self.step, self.condition)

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
            self._compiled[self.forcing] = self.compiler.calls(self.forcing.up_to, self.params[1:])
        return next(iter(self._compiled[self.forcing](position, call, *values)), None)


@dataclass(eq=False)
class Gate:
    """When a section applies: its patterns, its variables and its `if`."""

    patterns: tuple[Pattern, ...]
    letters: tuple[str, ...]
    loops: Loops
    condition: Node | None
    compiler: Compiler

    @property
    def anywhere(self) -> bool:
        """Whether every auction fits."""
        return any(pattern.open_start and not pattern.tokens for pattern in self.patterns)

    @cached_property
    def each(self) -> Function:
        """From the suits that a pattern bound, the values of all variables for which the section applies."""
        return self.compiler.rows(self.letters, list(self.loops), self.condition)


@dataclass(eq=False)
class Block:
    """The rules of one section that have the same priority. Blocks are tried by `order`."""

    order: tuple[int, ...]
    gate: Gate | None
    build: Callable[[], list[CompiledRule]]
    layer: int
    defer: bool
    reads_only: bool

    @cached_property
    def rules(self) -> list[CompiledRule]:
        """The rules, as written."""
        return self.build()

    @cached_property
    def offers(self) -> Function:
        """Gives the rules' legal calls in a position, each as the fields of a `Candidate`."""
        return self._offers(every=False)

    @cached_property
    def all_offers(self) -> Function:
        """The same, with those whose condition is false."""
        return self._offers(every=True)

    def _offers(self, *, every: bool) -> Function:
        return self.rules[0].compiler.offers([rule.clause for rule in self.rules], every)


@dataclass(eq=False)
class Alias:
    """A section that reads its auctions as another."""

    gate: Gate
    target: Pattern
    stands_for: Mapping[Call, Call]
