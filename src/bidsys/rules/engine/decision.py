"""The call that a hand makes, and why."""

from collections.abc import Iterator
from typing import Any

from bidsys.errors import BidsysError, IllegalCallError
from bidsys.games import Call
from bidsys.rules.attempts import Attempt, Figure, Verdict
from bidsys.rules.engine import words
from bidsys.rules.engine.candidates import Candidate, generate
from bidsys.rules.engine.meaning import Meaning
from bidsys.rules.engine.position import Position
from bidsys.rules.judgement.judged import estimates_in
from bidsys.rules.language import syntax
from bidsys.rules.language.checker import check
from bidsys.rules.language.nodes import TRUTH
from bidsys.rules.logic import terms
from bidsys.rules.logic.formula import holds
from bidsys.rules.logic.memo import BUDGET
from bidsys.rules.logic.variables import Holder
from bidsys.rules.sheets.rules import RuleRef

_MOST_FIGURES = 5


class Decision:
    """The call that a hand makes in an auction.

    Attributes:
        call: The call.
        seat: Who makes it.
        rule: The rule that chose it, or None if no rule covers the hand, which then passes.
    """

    __slots__ = ("_chosen", "_holder", "_language", "_position", "call", "rule", "seat")

    def __init__(self, position: Position, holder: Holder, seat: str, language: str | None) -> None:
        self._chosen = chosen = position.candidates.choose(position, holder)
        self._position, self._holder, self._language = position, holder, language
        self.call: Call = chosen.call if chosen else position.default
        self.rule: RuleRef | None = chosen.rule.ref if chosen else None
        self.seat = seat

    @property
    def says(self) -> str:
        """The rule's own words."""
        if self._chosen is None:
            return ""
        with BUDGET.working():
            known = self._position.after(self.call).last_turn.reading.known
            return words.says(self._chosen, self._position, known, self._language)

    @property
    def meaning(self) -> Meaning:
        """What the others learn from the call."""
        with BUDGET.working():
            return Meaning(self._position.after(self.call).last_turn, self.seat, self._language)

    def tried(self) -> list[Attempt]:
        """The rules that apply in this auction, in order, up to the one that made the call."""
        attempts = []
        with BUDGET.working():
            for candidate in self._position.candidates.each(self._position):
                attempts.append(self._failure(candidate) or Attempt(candidate.call, candidate.rule.ref))
                if candidate is self._chosen:
                    break
        return attempts

    def why_not(self, call: Call | str) -> list[Attempt]:
        """Each rule that could make another call here, and why it did not. There may be none.

        Raises:
            IllegalCallError: If the laws forbid that call.
        """
        position = self._position
        other = position.auction.game.call(call)
        if reason := position.auction.game.refusal(position.auction, other):
            raise IllegalCallError(f"{other} is illegal here: {reason}")
        weighed: list[tuple[Candidate, Verdict | None]] = []
        with BUDGET.working():
            for candidate in generate(
                position, position.blocks(reads_only=False), lambda *why: weighed.append(why)
            ):
                weighed.append((candidate, None))
            own = [(candidate, barred) for candidate, barred in weighed if candidate.call is other]
            possible = [(candidate, barred) for candidate, barred in own if candidate.condition is not False]
            return [
                Attempt(other, candidate.rule.ref, barred)
                if barred
                else self._failure(candidate) or self._fitting(candidate)
                for candidate, barred in possible or own
            ]

    def _fitting(self, candidate: Candidate) -> Attempt:
        """The attempt of a rule whose condition the hand meets."""
        if self._chosen is None or (candidate.rule, candidate.call) == (self._chosen.rule, self.call):
            return Attempt(candidate.call, candidate.rule.ref)
        return Attempt(candidate.call, candidate.rule.ref, Verdict.PRECEDED, rival=self.call)

    def _failure(self, candidate: Candidate) -> Attempt | None:
        """The first part of a rule's condition that fails, if any, with the hand's figures."""
        rule, args = candidate.rule, (*self._position.asking(candidate.call), *candidate.values)
        for part in (part for source in rule.sources for part in syntax.conjuncts(source)):
            node = check(part, rule.scope, words.with_call(rule), TRUTH)
            if not holds(condition := rule.function("condition", node)(*args), self._holder):
                estimates = (
                    self._position.sight.figure(each, self._holder) for each in estimates_in(condition)
                )
                measures = self._figures(rule.function("term", node)(*args))
                figures = tuple(dict.fromkeys([*estimates, *measures]))[:_MOST_FIGURES]
                return Attempt(candidate.call, rule.ref, Verdict.FAILED, " ".join(part.text.split()), figures)
        return None

    def _figures(self, term: terms.Term) -> Iterator[Figure]:
        for quantity in terms.quantities(term):
            value = quantity.measure(self._holder.hand, *quantity.args)
            name = words.label(quantity, self._position.books[0])
            yield Figure(name, bool(value) if quantity.measure.boolean else value)

    def __reduce__(self) -> tuple[Any, ...]:
        return _decided, (self._position, str(self._holder.hand), self.seat, self._language, self.call)

    def __repr__(self) -> str:
        return f"<Decision {self.call} by {self.seat}: {self.says or 'no words'}>"


def _decided(position: Position, hand: str, seat: str, language: str | None, call: Call) -> Decision:
    """A pickled decision is made again."""
    book = position.books[0]
    with BUDGET.working():
        decision = Decision(position, Holder(book.space, book.game.hand(hand)), seat, language)
    if decision.call != call:
        raise BidsysError(f"{hand} called {call} when it was pickled, and this bidsys calls {decision.call}")
    return decision
