"""The call that a hand makes, and why."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from bidsys.errors import BidsysError, IllegalCallError
from bidsys.games import Call
from bidsys.games.mentions import mention_call
from bidsys.games.names import names
from bidsys.messages import Message
from bidsys.rules.attempts import Attempt, Figure, Verdict
from bidsys.rules.engine import words
from bidsys.rules.engine.candidates import Candidate
from bidsys.rules.engine.meaning import Meaning
from bidsys.rules.engine.state import AuctionState
from bidsys.rules.language import syntax
from bidsys.rules.language.checker import check
from bidsys.rules.language.nodes import TRUTH
from bidsys.rules.logic import terms
from bidsys.rules.logic.cache import LOCK
from bidsys.rules.logic.formula import Formula, holds
from bidsys.rules.logic.variables import MeasuredHand
from bidsys.rules.program import RuleRef
from bidsys.translations import N_

_MOST_FIGURES = 5
_GAINS = {
    "IMPs": N_("Looking ahead, it gains {} IMPs over {}"),
    "matchpoints": N_("Looking ahead, it gains {} per cent of a top over {}"),
    "points": N_("Looking ahead, it gains {} points over {}"),
}


class Thought(NamedTuple):
    """What look-ahead made of a close decision.

    Attributes:
        call: The call that it picked.
        rival: The best of the others.
        gain: What the call gains over that rival. It may be a little below zero, where nothing was proved.
        unit: `IMPs`, `matchpoints` or `points`.
    """

    call: Call
    rival: Call
    gain: float
    unit: str

    def text(self, lang: str | None) -> str:
        """A sentence for the explanation."""
        language, digits = names(lang), int(self.unit != "points")
        if round(self.gain, digits) <= 0:
            return language("Looking ahead, {} is about as good", language.call(self.rival))
        return language(_GAINS[self.unit], f"{self.gain:.{digits}f}", language.call(self.rival))


class Decision:
    """The call that a hand makes in an auction.

    Attributes:
        call: The call.
        seat: Who makes it.
        rule: The rule that chose it, or None if no rule covers the hand, which then passes.
        thought: What look-ahead found, if it was asked for and the decision was close.
        candidate: The same rule with its folded condition, for the project's own tools.
    """

    __slots__ = ("_hand", "_language", "_state", "call", "candidate", "rule", "seat", "thought")

    def __init__(
        self,
        state: AuctionState,
        hand: MeasuredHand,
        seat: str,
        language: str | None,
        thought: Thought | None = None,
    ) -> None:
        self.thought, chosen = thought, state.candidates.choose(state, hand)
        if thought and thought.call is not (chosen.call if chosen else state.default):
            chosen = state.candidates.close(state, hand).get(thought.call)
        self.candidate = chosen
        self._state, self._hand, self._language = state, hand, language
        self.call: Call = chosen.call if chosen else state.default
        self.rule: RuleRef | None = chosen.rule.ref if chosen else None
        self.seat = seat

    @property
    def says(self) -> str:
        """The rule's own words, and then what look-ahead found."""
        says = ""
        if self.candidate:
            with LOCK:
                turn = self._state.after(self.call).last_turn
                says = words.filled(self.candidate.rule.says, self.candidate, turn, self._language)
        if self.thought:
            return ". ".join(filter(None, [says.rstrip("."), self.thought.text(self._language)]))
        return says

    @property
    def meaning(self) -> Meaning:
        """What the others learn from the call."""
        with LOCK:
            return Meaning(self._state.after(self.call).last_turn, self.seat, self._language)

    def tried(self) -> list[Attempt]:
        """The rules that apply in this auction, in order, up to the one that made the call."""
        attempts = []
        with LOCK:
            for candidate in self._state.candidates.each(self._state):
                attempts.append(self._failure(candidate) or self._fitting(candidate))
                if candidate is self.candidate:
                    break
        return attempts

    def why_not(self, call: Call | str) -> list[Attempt]:
        """Each rule that could make another call here, and why it did not. There may be none.

        Raises:
            IllegalCallError: If the laws forbid that call.
        """
        state = self._state
        other = state.auction.game.call(call)
        if reason := state.auction.game.refusal(state.auction, other):
            raise IllegalCallError(Message("{} is illegal here: {}", mention_call(other), reason))
        with LOCK:
            own = [(candidate, barred) for candidate, barred in state.offers() if candidate.call is other]
            possible = [(candidate, barred) for candidate, barred in own if barred != Verdict.FAILED]
            return [
                Attempt(other, candidate.rule.ref, barred)
                if barred and barred != Verdict.FAILED
                else self._failure(candidate) or self._fitting(candidate)
                for candidate, barred in possible or own
            ]

    def _fitting(self, candidate: Candidate) -> Attempt:
        """The attempt of a rule whose condition the hand meets."""
        if self.candidate is None or (candidate.rule, candidate.call) == (self.candidate.rule, self.call):
            return Attempt(candidate.call, candidate.rule.ref)
        return Attempt(candidate.call, candidate.rule.ref, Verdict.PRECEDED, rival=self.call)

    def _failure(self, candidate: Candidate) -> Attempt | None:
        """The first part of a rule's condition that fails, if any, with the hand's figures."""
        rule, args = candidate.rule, (*self._state.as_rules_see(candidate.call), *candidate.values)
        functions, context = self._state.books[0].functions, self._state.context
        for part in (part for source in rule.sources for part in syntax.conjuncts(source)):
            node = check(part, rule.scope, words.with_call(rule), TRUTH)
            if not holds(condition := functions.condition(node, rule.params)(*args), self._hand, context):
                found = condition.estimates(self._hand, context) if isinstance(condition, Formula) else ()
                estimates = (Figure(name, value, estimated=True) for name, value in found)
                measures = self._figures(functions.term(node, rule.params)(*args))
                figures = tuple(dict.fromkeys([*estimates, *measures]))[:_MOST_FIGURES]
                return Attempt(candidate.call, rule.ref, Verdict.FAILED, " ".join(part.text.split()), figures)
        return None

    def _figures(self, term: terms.Term) -> Iterator[Figure]:
        for quantity in terms.quantities(term):
            value = quantity.measure(self._hand.cards, *quantity.args)
            name = words.label(quantity, self._state.books[0])
            yield Figure(name, bool(value) if quantity.measure.boolean else value)

    def __reduce__(self) -> tuple[Any, ...]:
        return _decided, (
            self._state,
            str(self._hand.cards),
            self.seat,
            self._language,
            self.call,
            self.thought,
        )

    def __repr__(self) -> str:
        return f"<Decision {self.call} by {self.seat}: {self.says or 'no words'}>"


def _decided(
    state: AuctionState, hand: str, seat: str, language: str | None, call: Call, thought: Thought | None
) -> Decision:
    """A pickled decision is made again."""
    book = state.books[0]
    with LOCK:
        decision = Decision(state, MeasuredHand(book.space, book.game.hand(hand)), seat, language, thought)
    if decision.call != call:
        raise BidsysError(f"{hand} called {call} when it was pickled, and this bidsys calls {decision.call}")
    return decision
