"""A system's leads and signals, checked and in the order in which they are tried."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from bidsys.errors import Problem
from bidsys.games import BRIDGE
from bidsys.rules.language import holdings
from bidsys.rules.language.checker import check, check_public
from bidsys.rules.language.code import Function
from bidsys.rules.language.compiler import Compiler
from bidsys.rules.language.nodes import SUIT, TRUTH, Node
from bidsys.rules.language.scope import Scope
from bidsys.rules.language.source import gathering
from bidsys.rules.sheets.document import Path
from bidsys.rules.sheets.layers import Layer
from bidsys.rules.sheets.models import CardLead, Signal, SuitLead
from bidsys.rules.sheets.reader import SheetFile
from bidsys.text import did_you_mean, quoted
from bidsys.threads import cached_property

_Written = TypeVar("_Written", SuitLead, CardLead, Signal)
_PLACES = ("top", "second", "third", "fourth", "fifth")
_OCCASIONS = ("partners_lead", "declarers_lead", "discard", "giving_a_ruff")


@dataclass(frozen=True, slots=True)
class LeadRule:
    """Where a rule for a lead stands."""

    file: str
    line: int
    sheet: str

    def __str__(self) -> str:
        return f"{self.file}:{self.line}"


@dataclass(eq=False)
class Agreement(Generic[_Written]):
    """One rule for a suit, a card or a signal. Its texts have been checked."""

    ref: LeadRule
    written: _Written
    language: str
    compiler: Compiler
    condition: Node | None = None
    patterns: list[re.Pattern[str]] = field(default_factory=list)
    lengths: frozenset[int] = holdings.ANY_LENGTH

    def applies(self, strain: str) -> bool:
        """Whether the rule is used against a contract in this strain."""
        return self.written.against in (None, "notrump" if strain == "NT" else "suit")

    def fits(self, holding: str, strain: str) -> bool:
        """Whether it also covers a holding."""
        if len(holding) not in self.lengths or not self.applies(strain):
            return False
        return not self.patterns or any(pattern.fullmatch(holding) for pattern in self.patterns)

    @cached_property
    def wants(self) -> Function:
        """From a position and a suit, the formula of the hands that lead it."""
        return self.compiler.condition(self.condition, ["x"]) if self.condition else lambda *_: True


class Carding:
    """The agreements of one side in defence. Faults go to `problems`."""

    def __init__(self, scopes: Mapping[Layer, Scope], compiler: Compiler, problems: list[Problem]) -> None:
        self.suits: list[Agreement[SuitLead]] = []
        self.cards: list[Agreement[CardLead]] = []
        self.signals: list[Agreement[Signal]] = []
        for layer, scope in scopes.items():
            for file in layer.files:
                reader = _Reader(file, layer, scope, compiler, problems)
                if leads := file.sheet.leads:
                    self.suits += reader.rules(("leads", "suits"), leads.suits)
                    self.cards += reader.rules(("leads", "cards"), leads.cards)
                self.signals += reader.rules(("signals",), file.sheet.signals)

    def lead(self, holding: str, strain: str) -> tuple[str, Agreement[CardLead] | None]:
        """The rank to lead from a holding, and its rule. Without one it is the lowest."""
        for rule in self.cards:
            if rule.fits(holding, strain) and (rank := _rank(rule.written.card, holding)):
                return rank, rule
        return holding[-1], None

    def signals_high(self, occasion: str, holding: str, strain: str, entry: str | None = None) -> bool:
        """Whether the first spare card of a holding is a high one."""
        for rule in self.signals:
            signal = rule.written
            if occasion in signal.at and signal.entry in (None, entry) and rule.fits(holding, strain):
                return signal.play == "high"
        return False


def _rank(card: str, holding: str) -> str:
    """The rank that a rule's `card` names in a holding, or nothing if it is not there."""
    if card == "lowest":
        return holding[-1]
    if card in _PLACES:
        return holding[_PLACES.index(card) :][:1]
    rank = BRIDGE.deck.rank_words[card]
    return rank if rank in holding else ""


@dataclass
class _Reader:
    """Checks the rules of one file."""

    file: SheetFile
    layer: Layer
    scope: Scope
    compiler: Compiler
    problems: list[Problem]

    def rules(self, path: Path, written: tuple[_Written, ...]) -> Iterator[Agreement[_Written]]:
        """Those of a list that are sound, and that no option switches off."""
        if written and self.scope.dialect.game is not BRIDGE:
            key = self.file.source(path[:1], str(path[0]), key=True)
            self.problems.append(key.fault(f"only a sheet for bridge can have '{key.text}'").problem)
            return
        for index, each in enumerate(written):
            with gathering(self.problems):
                rule = self._rule((*path, index), each)
                if each.if_ is None or self._is_on((*path, index, "if"), each.if_):
                    yield rule

    def _rule(self, path: Path, written: _Written) -> Agreement[_Written]:
        file = self.file
        ref = LeadRule(str(file.path), file.document.place(path).line + 1, self.layer.name)
        rule = Agreement(ref, written, file.sheet.language, self.compiler)
        if isinstance(written, SuitLead):
            if written.when is not None:
                suit = {"x": self.scope.dialect.nodes.make("var", SUIT, (), "x")}
                rule.condition = check(file.source((*path, "when"), written.when), self.scope, suit, TRUTH)
            return rule
        for index, text in enumerate(written.holding):
            with gathering(self.problems):
                rule.patterns.append(holdings.parse(file.source((*path, "holding", index), text)))
        for index, text in enumerate(written.at if isinstance(written, Signal) else ()):
            if text not in _OCCASIONS:
                source = file.source((*path, "at", index), text)
                raise source.fault(f"no signal is given at {quoted(text)}", did_you_mean(text, _OCCASIONS))
        if written.length is not None:
            rule.lengths = holdings.lengths(file.source((*path, "length"), written.length))
        return rule

    def _is_on(self, path: Path, text: str) -> bool:
        source = self.file.source(path, text)
        node = check_public(source, self.scope, {}, TRUTH)
        if node.auction:
            raise source.fault("the 'if' of a lead or a signal can depend on the options alone")
        return bool(self.compiler.value(node, ())(None))
