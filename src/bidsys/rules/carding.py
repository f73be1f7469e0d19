"""A system's leads and signals, in the order in which they are tried."""

import re
from dataclasses import dataclass, field

from bidsys.games import Deck
from bidsys.rules.language.nodes import Node

_PLACES = ("top", "second", "third", "fourth", "fifth")


@dataclass(frozen=True)
class LeadRule:
    """Where a rule for a lead stands."""

    file: str
    line: int
    sheet: str

    def __str__(self) -> str:
        return f"{self.file}:{self.line}"


@dataclass(eq=False)
class Agreement:
    """One checked rule for a suit, a card or a signal. Its fields are those of the sheet.

    Attributes:
        condition: For a suit, its `when`, in which the suit is `x`.
        holdings: Regular expressions, of which a holding must match one if there are any.
        card: For a card, its place or its rank. For a signal, `high` or `low`.
    """

    ref: LeadRule
    says: str
    language: str
    against: str | None
    condition: Node | None = None
    cashes: bool = False
    holdings: list[str] = field(default_factory=list)
    lengths: frozenset[int] | None = None
    card: str = ""
    at: tuple[str, ...] = ()
    entry: str | None = None

    def applies(self, strain: str) -> bool:
        """Whether the rule is used against a contract in this strain."""
        return self.against in (None, "notrump" if strain == "NT" else "suit")

    def fits(self, holding: str, strain: str) -> bool:
        """Whether it also covers a holding."""
        if not holding or (self.lengths and len(holding) not in self.lengths) or not self.applies(strain):
            return False
        return not self.holdings or any(re.fullmatch(pattern, holding) for pattern in self.holdings)


@dataclass(eq=False)
class Carding:
    """The agreements of one side in defence."""

    deck: Deck
    suits: list[Agreement] = field(default_factory=list)
    cards: list[Agreement] = field(default_factory=list)
    signals: list[Agreement] = field(default_factory=list)

    def lead(self, holding: str, strain: str) -> tuple[str, Agreement | None]:
        """The rank to lead from a holding, and its rule. Without one it is the lowest."""
        for rule in self.cards:
            if rule.fits(holding, strain) and (rank := self._rank(rule.card, holding)):
                return rank, rule
        return holding[-1], None

    def signals_high(self, occasion: str, holding: str, strain: str, entry: str | None = None) -> bool:
        """Whether the first spare card of a holding is a high one."""
        for rule in self.signals:
            if occasion in rule.at and rule.entry in (None, entry) and rule.fits(holding, strain):
                return rule.card == "high"
        return False

    def _rank(self, card: str, holding: str) -> str:
        """The rank that a rule's `card` names in a holding, or nothing if it is not there."""
        if card == "lowest":
            return holding[-1]
        if card in _PLACES:
            return holding[_PLACES.index(card) :][:1]
        rank = self.deck.rank_words[card]
        return rank if rank in holding else ""
