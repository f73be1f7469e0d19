"""Checks the leads and signals of one file."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from bidsys.errors import Problem
from bidsys.messages import Message
from bidsys.rules.carding import Agreement, Carding, LeadRule
from bidsys.rules.compile.layers import holds_by_options
from bidsys.rules.language import holdings
from bidsys.rules.language.checker import check
from bidsys.rules.language.nodes import SUIT, TRUTH
from bidsys.rules.language.scope import Scope
from bidsys.rules.sheet.document import Path
from bidsys.rules.sheet.models import CardLead, Signal, SuitLead
from bidsys.rules.sheet.reader import SheetFile
from bidsys.rules.source import gathering
from bidsys.text import did_you_mean, quoted

_OCCASIONS = ("partners_lead", "declarers_lead", "discard", "giving_a_ruff")


@dataclass
class CardingBuilder:
    """Builds the agreements of one file, in a layer that has some name."""

    file: SheetFile
    layer: str
    scope: Scope
    problems: list[Problem]

    def add_to(self, carding: Carding) -> None:
        """Add those that are sound, and that no option switches off."""
        if leads := self.file.sheet.leads:
            carding.suits += self._rules(("leads", "suits"), leads.suits)
            carding.cards += self._rules(("leads", "cards"), leads.cards)
        carding.signals += self._rules(("signals",), self.file.sheet.signals)

    def _rules(self, path: Path, written: Sequence[SuitLead | CardLead | Signal]) -> Iterator[Agreement]:
        if written and not (game := self.scope.dialect.game).has_carding:
            key = self.file.source(path[:1], str(path[0]), key=True)
            self.problems.append(
                key.fault(Message("a sheet for {} cannot have '{}'", game.name, key.text)).problem
            )
            return
        for index, each in enumerate(written):
            with gathering(self.problems):
                rule = self._rule((*path, index), each)
                switch = None if each.if_ is None else self.file.source((*path, index, "if"), each.if_)
                if holds_by_options(switch, self.scope, Message("the 'if' of a lead or a signal")):
                    yield rule

    def _rule(self, path: Path, written: SuitLead | CardLead | Signal) -> Agreement:
        file, deck = self.file, self.scope.dialect.game.deck
        ref = LeadRule(str(file.path), file.document.place(path).line + 1, self.layer)
        rule = Agreement(ref, written.says, file.sheet.language, written.against)
        if isinstance(written, SuitLead):
            rule.cashes = written.cashes
            if written.when is not None:
                suit = {"x": self.scope.dialect.nodes.make("var", SUIT, (), "x")}
                rule.condition = check(file.source((*path, "when"), written.when), self.scope, suit, TRUTH)
            return rule
        for index, text in enumerate(written.holding):
            with gathering(self.problems):
                rule.holdings.append(holdings.parse(file.source((*path, "holding", index), text), deck))
        if isinstance(written, Signal):
            rule.card, rule.at, rule.entry = written.play, written.at, written.entry
        else:
            rule.card = written.card
        for index, text in enumerate(rule.at):
            if text not in _OCCASIONS:
                source = file.source((*path, "at", index), text)
                raise source.fault(
                    Message("no signal is given at {}", quoted(text)), did_you_mean(text, _OCCASIONS)
                )
        if written.length is not None:
            rule.lengths = holdings.lengths(file.source((*path, "length"), written.length), deck.hand_size)
        return rule
