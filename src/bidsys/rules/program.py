"""A compiled system as plain data: its checked rules, in the order in which they are tried."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from enum import IntEnum
from typing import TYPE_CHECKING, Any, NamedTuple

from bidsys.games import Call, Game
from bidsys.rules.carding import Carding
from bidsys.rules.language.nodes import Node
from bidsys.rules.language.patterns import Pattern
from bidsys.rules.language.scope import OptionValue, Scope
from bidsys.rules.language.steps import Step
from bidsys.rules.source import Source
from bidsys.threads import cached_property

if TYPE_CHECKING:
    from bidsys.rules.sheet.models import Rule

Values = tuple[Any, ...]
"""The values of a rule's variables: those of its pattern, of its section's `for`, then of its own."""

Swaps = tuple[tuple[Call, Call], ...]
"""Real calls, each with the call that it stands for."""

PASS_OR_CORRECT = "pass_or_correct"
"""The tag of a call whose rule has this key, and the name of the sheet that answers it."""


class Kind(IntEnum):
    """The kinds of layer, in the order in which their rules are tried."""

    USER = 0
    CONVENTION = 1
    SYSTEM = 2
    FALLBACK = 3


@dataclass(frozen=True)
class RuleRef:
    """Where a rule stands, and the rule as it is written there."""

    file: str
    line: int
    sheet: str
    section: str
    _json: str = field(hash=False, repr=False)

    @property
    def written(self) -> "Rule":
        """The rule as data."""
        from bidsys.rules.sheet.models import Rule  # pydantic is slow to import, and bidding does not need it

        return Rule.model_validate_json(self._json)

    def __str__(self) -> str:
        return f"{self.file}:{self.line}"


class Loop(NamedTuple):
    """A variable of a `for`, its values, and the variables from which it must differ."""

    name: str
    items: Node
    unlike: tuple[str, ...]


class Forcing(NamedTuple):
    """How far a call forces (`round`, `game`, or up to a `bid`), and on what condition."""

    kind: str
    up_to: Step | None
    condition: Node | None


@dataclass(eq=False)
class CompiledRule:
    """A rule whose texts have all been checked.

    Attributes:
        layer: The place of its layer, from 0 for the highest.
        variables: All that are bound, in the order of their values. The last are those of its own `loops`.
        sources: The texts of its condition: its section's `when`, and its own.
        merit: `choose_by >= 0` for its section. The merit is the excess of that comparison.
        says: Its words, in the `language` of its file.
        announce: What is announced at the table, in that language too.
        widens: The rule's tags that its convention also `needs`. The rule adds hands to the call so tagged.
        inherits: Whether it gives no tags, and so takes those of a rule that it replaces.
        then: The rules for partner's answer.
    """

    ref: RuleRef
    layer: int
    scope: Scope
    variables: Mapping[str, Node]
    loops: tuple[Loop, ...]
    step: Step
    condition: Node
    sources: tuple[Source, ...]
    merit: Node | None
    says: str
    language: str
    tags: frozenset[str]
    widens: frozenset[str]
    inherits: bool
    artificial: bool
    alert: bool
    announce: str
    agrees: Node | None
    forcing: Forcing | None
    then: tuple["Block", ...]

    def shares_call_with(self, other: "CompiledRule") -> bool:
        """Whether one of two rules for a call only adds hands to the other's, as Smolen does to Stayman."""
        return bool(self.widens & other.tags or other.widens & self.tags)

    @property
    def outer(self) -> list[str]:
        """The variables that are bound before its own."""
        return list(self.variables)[: len(self.variables) - len(self.loops)]

    @cached_property
    def params(self) -> tuple[str, ...]:
        """The names that its expressions can use: the call, and the variables."""
        return "call", *self.variables


@dataclass(eq=False)
class Gate:
    """When a section applies: its `after` with the suit letters that this binds, its `for` and its `if`.

    Attributes:
        variables: The letters and the variables of the loops that the section's rules can use, in order.
    """

    patterns: tuple[Pattern, ...]
    letters: tuple[str, ...]
    loops: tuple[Loop, ...]
    condition: Node | None
    variables: tuple[str, ...]

    @property
    def anywhere(self) -> bool:
        """Whether every auction fits."""
        return any(pattern.open_start and not pattern.tokens for pattern in self.patterns)


@dataclass(eq=False)
class Block:
    """The rules of a section, or of a `then`, that have the same priority. Blocks are tried by `order`.

    Attributes:
        source: Its layer, and whether it comes from one of that layer's shared chapters.
        replaces: The sources whose rules for the same calls give way to these.
        replaces_all: Whether their rules for other calls do too.
    """

    order: tuple[int, ...]
    gate: Gate | None
    rules: tuple[CompiledRule, ...]
    source: tuple[int, bool]
    defer: bool
    reads_only: bool
    replaces: frozenset[tuple[int, bool]] = frozenset()
    replaces_all: bool = False

    @property
    def layer(self) -> int:
        """The place of its layer, from 0 for the highest."""
        return self.source[0]

    @property
    def priority(self) -> int:
        """Higher is tried first."""
        return -self.order[0]


@dataclass(eq=False)
class Alias:
    """A section that reads its auctions as another."""

    gate: Gate
    target: Pattern
    stands_for: Swaps


class Gap(NamedTuple):
    """Where a layer has no rule on purpose, for one call or for all."""

    layer: int
    gate: Gate
    call: Call | None


@dataclass(eq=False)
class Program:
    """All that one side bids by.

    Attributes:
        options: The value of each option.
        files: The paths of the sheets, in the order of their rules.
        layers: The kind of each layer, from the highest.
        scope: The names as the top sheet sees them.
        translations: For each language, the texts that have been translated into it.
        passes_act: Whether any pass has tags, forces or does anything else.
        reads_vulnerability: Whether any expression depends on who is vulnerable.
        replaces: Whether any block replaces others.
        ignores_doubles: Whether a double of an artificial or forcing bid is also read as a pass.
        unused: The definitions of the top sheet that nothing uses.
    """

    name: str
    game: Game
    options: dict[str, OptionValue]
    files: tuple[str, ...]
    layers: tuple[Kind, ...]
    scope: Scope
    carding: Carding
    passes_act: bool
    reads_vulnerability: bool = False
    replaces: bool = False
    ignores_doubles: bool = False
    unused: frozenset[str] = frozenset()
    blocks: list[Block] = field(default_factory=list)
    aliases: list[Alias] = field(default_factory=list)
    gaps: list[Gap] = field(default_factory=list)
    translations: dict[str, dict[str, str]] = field(default_factory=dict)
    languages: set[str] = field(default_factory=set)

    def rules(self) -> Iterator[tuple[Block, CompiledRule]]:
        """Every rule with its block, those under `then` included."""
        blocks = list(self.blocks)
        for block in blocks:  # the list grows by each `then`
            for rule in block.rules:
                blocks += rule.then
                yield block, rule

    def translated(self, text: str, language: str | None) -> str:
        """A text of the sheets in a language, or as it is if they do not translate it."""
        return self.translations.get(language or "", {}).get(text, text)

    def is_own(self, rules: CompiledRule | Block) -> bool:
        """Whether a rule or a block comes from the system, a convention or the user, and not the fallback."""
        return self.layers[rules.layer] != Kind.FALLBACK
