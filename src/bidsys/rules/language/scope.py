"""The names that a sheet's conditions can use."""

import keyword
import math
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from bidsys.errors import BidsysError
from bidsys.eval.measure import Registry
from bidsys.games import Game
from bidsys.messages import Message
from bidsys.rules.language import vocabulary
from bidsys.rules.language.nodes import CALL, NUMBER, RANK, SUIT, TEXT, TRUTH, Node, Nodes, list_of
from bidsys.rules.source import Fault, Source

OptionValue = bool | int | float | str
SUIT_NAMES = frozenset("Mmswxyz")
_HEAD = re.compile(r"\s*([A-Za-z]\w*)\s*(?:\(\s*([A-Za-z]\w*(?:\s*,\s*[A-Za-z]\w*)*)\s*\))?\s*", re.ASCII)


class Signature(NamedTuple):
    """What one of a game's estimates takes.

    Attributes:
        optional: How many of the last arguments may be left out.
        forms: The forms of scoring that it knows. An estimate that has any is a score.
    """

    params: tuple[str, ...]
    doc: str
    optional: int = 0
    forms: tuple[str, ...] = ()


class Dialect:
    """The language as one game speaks it: its constants, its measures and its words.

    Attributes:
        estimates: The game's estimates. If a sheet defines one of their names, its definition is used.
        expansions: Each definition with its arguments, written out, or the fault that prevented that.
        steps_left: How many more steps the checker may take in this load.
        hints: The repair for each unknown name of this load.
        incomplete: A part of the sheet could not be read, so an unknown name may be defined there.
    """

    def __init__(self, game: Game, measures: Registry, estimates: Mapping[str, Signature]) -> None:
        self.game = game
        self.measures = measures
        self.nodes = nodes = Nodes()
        strains = {strain: nodes.const(SUIT, strain) for strain in game.strains}
        groups = {**game.suit_groups, "strains": game.strains}
        self.constants: dict[str, Node] = {
            **{
                word: nodes.const(TRUTH, word.lower() == "true")
                for word in ("true", "false", "True", "False")
            },
            **{word: nodes.const(CALL, game.calls[word]) for word in ("P", "X", "XX")},
            **{word: nodes.const(RANK, rank) for word, rank in game.deck.rank_words.items()},
            **{
                name: nodes.make("list", list_of(SUIT), tuple(strains[strain] for strain in group))
                for name, group in groups.items()
            },
            **strains,
            "none": nodes.const(SUIT, ""),
        }
        self.words = vocabulary.AUCTION | dict.fromkeys(game.goals, vocabulary.GOAL)
        self.words |= vocabulary.OF_THE_VARIANTS if game.has_variants else {}
        self.estimates = estimates
        self.expansions: dict[tuple[Definition, tuple[Node, ...]], Node | Fault] = {}
        self.steps_left = math.inf
        self.incomplete = False
        self.hints: dict[tuple[Source, str], str] = {}
        self.tags_used: list[tuple[Scope, Source]] = []
        for name in (each.name for each in measures if self.is_reserved(each.name)):
            raise BidsysError(
                f"the measure '{name}' has the name of a word of the language: rename its function"
            )

    @property
    def is_loading(self) -> bool:
        """Whether a sheet is being checked. Later texts come from callers, and may never stop coming."""
        return self.steps_left < math.inf

    def is_reserved(self, name: str) -> bool:
        """Whether a name belongs to the language, so that a sheet cannot give it another sense."""
        known = name in self.constants or name in self.words or name in vocabulary.FUNCTIONS
        known = known and name not in vocabulary.OF_THE_VARIANTS
        return known or name == "call" or keyword.iskeyword(name)

    def is_built_in(self, name: str) -> bool:
        """Whether a name that a sheet may define has a sense without that, as a measure has."""
        return bool(self.measures.named(name)) or name in self.estimates or name in self.words

    def check_name(self, source: Source, what: str) -> str:
        """The name that a sheet gives to something."""
        if not re.fullmatch(r"[A-Za-z]\w*", source.text, re.ASCII):
            raise source.fault(
                Message("this is no name for {}", what),
                Message("Use letters, digits and _, starting with a letter."),
            )
        if self.is_reserved(source.text):
            raise source.fault(
                Message("'{}' is a word of the language", source.text), Message("Give {} another name.", what)
            )
        return source.text

    def constant(self, value: OptionValue) -> Node:
        """The node for an option's value."""
        kind = TRUTH if isinstance(value, bool) else TEXT if isinstance(value, str) else NUMBER
        return self.nodes.const(kind, value)


@dataclass(eq=False)
class Scope:
    """The options and definitions that one sheet, with its chapters, can see.

    Attributes:
        own: The sheet's own definitions, but for those that a higher sheet replaces.
        forms: Each name with its number of arguments, for replaced definitions too.
    """

    dialect: Dialect
    options: Mapping[str, OptionValue] = field(default_factory=dict)
    definitions: Mapping[str, "Definition"] = field(default_factory=dict)
    own: Sequence["Definition"] = ()
    forms: frozenset[tuple[str, int]] = frozenset()

    def has(self, name: str) -> bool:
        """Whether a name means anything here."""
        dialect = self.dialect
        tables = self.options, self.definitions, dialect.words, dialect.constants, dialect.estimates
        is_listed = any(name in table for table in (*tables, vocabulary.FUNCTIONS))
        return is_listed or name in ("call", vocabulary.JUDGED) or bool(dialect.measures.named(name))

    def names(self) -> Iterator[str]:
        """Every name, for suggesting repairs."""
        dialect = self.dialect
        yield from (measure.name for measure in dialect.measures)
        yield from (*dialect.estimates, vocabulary.JUDGED)
        for names in (self.options, self.definitions, dialect.words, dialect.constants, vocabulary.FUNCTIONS):
            yield from names


@dataclass(frozen=True, eq=False)
class Definition:
    """A name that a sheet gives to an expression, which may take arguments."""

    name: str
    params: tuple[str, ...]
    head: Source
    body: Source
    scope: Scope

    @classmethod
    def of(cls, head: Source, body: Source, scope: Scope) -> "Definition":
        """The definition with a head such as `biddable(x)`."""
        found = _HEAD.fullmatch(head.within(200, Message("a definition's name")).text)
        if not found:
            raise head.fault(
                Message("cannot read this definition's name"),
                Message("Write a name, or a name with suits: fit(x)."),
            )
        name = scope.dialect.check_name(head.part(*found.span(1)), Message("a definition"))
        spans = [word.span() for word in re.finditer(r"\w+", head.text)][1:]
        params = tuple(scope.dialect.check_name(head.part(*span), Message("an argument")) for span in spans)
        if len(set(params)) < len(params):
            raise head.fault(Message("two arguments have the same name"))
        return cls(name, params, head, body, scope)
