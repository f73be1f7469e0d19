"""The rules that apply in an auction, in order, each with its call and what it asks of the hand."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, Protocol

from bidsys.games import PASS, Call
from bidsys.rules.attempts import Verdict
from bidsys.rules.engine.index import MatchedBlock
from bidsys.rules.engine.views import View
from bidsys.rules.logic.estimated import Option, best_first
from bidsys.rules.logic.formula import Condition, Context, may_hold, negate
from bidsys.rules.logic.hand_set import HandSet
from bidsys.rules.logic.variables import MeasuredHand
from bidsys.rules.program import Block, CompiledRule, Values


class Situation(Protocol):
    """What is needed here of an `AuctionState`."""

    legal: frozenset[str]
    forced: bool
    default: Call

    @property
    def known(self) -> HandSet: ...

    @property
    def context(self) -> Context: ...

    def merit(self, candidate: "Candidate") -> Condition: ...

    def forget_definitions(self) -> None: ...


@dataclass(slots=True, eq=False)
class Candidate:
    """A rule with its variables bound, its call, and its condition folded.

    Attributes:
        replaced: The candidate of a lower layer whose tags, `agrees` and `then` it keeps.
    """

    rule: CompiledRule
    call: Call
    values: Values
    condition: Condition
    replaced: "Candidate | None" = None


Offer = tuple[Candidate, Verdict | None]
"""A rule's offer, with what bars it: `FAILED` if the auction alone makes its condition false."""


class Candidates:
    """The candidates of some blocks, up to the first that takes every hand.

    They are worked out a block at a time, only as far as they are asked for, and kept. The state is
    passed to each method so that it and its candidates do not hold each other in memory.
    """

    __slots__ = ("_fits", "_found", "_layers", "_next", "_views")

    def __init__(self, fits: list[MatchedBlock], views: list[View]) -> None:
        self._fits, self._views = fits, views
        self._found: list[Candidate] = []
        self._next = 0
        self._layers: dict[str, int] = {}  # for each call, the highest layer that makes it

    def each(self, state: Situation) -> Iterator[Candidate]:
        """The candidates, in order."""
        index = 0
        while index < len(self._found) or self._extend(state):
            yield self._found[index]
            index += 1

    def choose(self, state: Situation, hand: MeasuredHand) -> Candidate | None:
        """The first candidate whose condition a hand meets."""
        shape = hand.shape_bit
        candidates = self._found
        while candidates or (candidates := self._extend(state)):
            for candidate in candidates:
                test = candidate.condition
                if test is True or (
                    test and test.shapes & shape and test.holds(hand, test.uses_estimate and state.context)
                ):
                    return candidate
            candidates = []
        return None

    def close(self, state: Situation, hand: MeasuredHand) -> dict[Call, Candidate | None]:
        """Each call that a hand would make if the estimates were a little off, with its candidate."""
        found: dict[Call, Candidate | None] = {}
        for candidate in self.each(state):
            if may_hold(candidate.condition, hand, state.context):
                found.setdefault(candidate.call, candidate)
                if not may_hold(negate(candidate.condition), hand, state.context):
                    return found
        found.setdefault(state.default)
        return found

    def defining(self, state: Situation, call: Call) -> tuple[Candidate | None, bool]:
        """The first candidate for a call that this player could use, or else the first, and which it is."""
        first = None
        candidates = self._found
        while candidates or (candidates := self._extend(state)):
            if call.text in self._layers and (own := [each for each in candidates if each.call is call]):
                first = first or own[0]
                if defining := first_possible(state, own):
                    return defining, True
            candidates = []
        return first, False

    def as_far_as(self, state: Situation, call: Call) -> list[Candidate]:
        """The candidates in order, at least up to the last that makes a call. For a pass, all of them."""
        last = len(self._fits) - 1
        if call is not state.default:
            while last >= self._next and not self._may_offer(state, last, call):
                last -= 1
        while self._next <= last and self._extend(state):
            pass
        return self._found

    def all_offers(self, state: Situation) -> Iterator[Offer]:
        """Every offer of every rule, for explanations. It uses these candidates up."""
        for (code, bound), view in zip(self._fits, self._views, strict=True):
            rows = code.bindings(state, bound) if code.bindings else (bound,)
            for offer in code.all_offers(state, view, state.legal, rows):
                candidate = Candidate(*offer)
                barred = None if code.block.reads_only else self._barred(state, candidate, code.block)
                verdict = Verdict.FAILED if candidate.condition is False else barred
                if verdict is None:
                    self._found.append(candidate)
                yield candidate, verdict

    def _may_offer(self, state: Situation, place: int, call: Call) -> bool:
        code, bound = self._fits[place]
        if code.block.defer and self._layers.get(call.text, code.block.layer) < code.block.layer:
            return False
        rows = code.bindings(state, bound) if code.bindings else (bound,)
        return bool(rows and code.offers(state, self._views[place], (call.text,), rows))

    def _extend(self, state: Situation) -> list[Candidate]:
        """Add the candidates of the next block that has any. An error or Ctrl-C leaves all as it was."""
        fits = self._fits
        new: list[Candidate] = []
        following = end = len(fits)
        for place in range(self._next, end):
            code, bound = fits[place]
            if rows := code.bindings(state, bound) if code.bindings else (bound,):
                block, legal = code.block, state.legal
                if state.forced or (block.defer and self._layers):
                    legal = self._calls_open_to(state, block)
                if (offers := code.offers(state, self._views[place], legal, rows)) and (
                    new := self._admit(state, block, offers)
                ):
                    if new[-1].condition is not True:
                        following = place + 1
                    break
        self._found, self._next = self._found + new, following
        if following == end:
            state.forget_definitions()
        return new

    def _admit(self, state: Situation, block: Block, offers: list[tuple[Any, ...]]) -> list[Candidate]:
        """The offers that are not barred, up to the first that takes every hand."""
        new, layers, layer = [], self._layers, block.layer
        for offer in offers:
            candidate = Candidate(*offer)
            if layers.get(text := candidate.call.text, layer) >= layer:
                layers[text] = layer
            elif self._barred(state, candidate, block):
                continue
            new.append(candidate)
            if candidate.condition is True and not candidate.rule.merit:
                break
        if len(new) > 1 and new[0].rule.merit:
            options = [Option(each.condition, state.merit(each)) for each in new]
            for candidate, condition in zip(new, best_first(options), strict=True):
                candidate.condition = condition
        return new

    def _barred(self, state: Situation, candidate: Candidate, block: Block) -> Verdict | None:
        call = candidate.call
        if call is PASS:
            return Verdict.FORCING if state.forced else None
        higher = [other for other in self._found if other.call is call and other.rule.layer < block.layer]
        if higher and block.defer:
            return Verdict.OVERRIDDEN
        defining = first_possible(state, higher) if any(other.rule.artificial for other in higher) else None
        is_taken = (
            defining and defining.rule.artificial and not defining.rule.shares_call_with(candidate.rule)
        )
        return Verdict.ARTIFICIAL if is_taken else None

    def _calls_open_to(self, state: Situation, block: Block) -> frozenset[str]:
        """The legal calls, without those that are sure to be barred and so need not be folded."""
        taken = [text for text, layer in self._layers.items() if layer < block.layer] if block.defer else []
        if state.forced:
            return state.legal.difference(taken, [PASS.text])
        return state.legal.difference(text for text in taken if text != PASS.text) if taken else state.legal


def first_possible(state: Situation, candidates: list[Candidate]) -> Candidate | None:
    """The first candidate that the player's earlier calls do not rule out."""
    for candidate in candidates:
        if candidate.condition is True or state.known.may(candidate.condition):
            return candidate
    return None
