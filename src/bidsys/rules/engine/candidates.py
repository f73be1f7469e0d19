"""The rules that apply in a position, in order, each with its call and what it asks of the hand."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import starmap
from typing import TYPE_CHECKING, Any

from bidsys.games import PASS, Call
from bidsys.rules.attempts import Verdict
from bidsys.rules.engine.views import Applied, View
from bidsys.rules.logic.formula import Condition
from bidsys.rules.logic.memo import AUCTIONS
from bidsys.rules.logic.situated import unsituated
from bidsys.rules.logic.variables import Holder
from bidsys.rules.sheets.index import Fit
from bidsys.rules.sheets.rules import Block, CompiledRule, Values

if TYPE_CHECKING:
    from bidsys.rules.engine.position import Position


@dataclass(slots=True, eq=False)
class Candidate:
    """A rule with its variables bound."""

    rule: CompiledRule
    call: Call
    values: Values
    condition: Condition


_A_PASS = (PASS.text,)

Skipped = Callable[[Candidate, Verdict | None], None]
"""Is told of each rule that is passed over, with the reason, or with none if its condition is false."""


def generate(
    position: "Position", blocks: list[Applied], skipped: Skipped | None = None
) -> Iterator[Candidate]:
    """The candidates of some blocks, in order."""
    found: list[Candidate] = []
    for block, view, bound in blocks:
        for row in block.gate.each(position, bound) if block.gate else (bound,):
            offers = (block.all_offers if skipped else block.offers)(position, view, position.legal, [row])
            for candidate in starmap(Candidate, offers):
                reason = _barred(position, candidate, found, block.defer)
                if candidate.condition is not False and (not reason or block.reads_only):
                    found.append(candidate)
                    yield candidate
                elif skipped:
                    skipped(candidate, None if candidate.condition is False else reason)


def _barred(
    position: "Position", candidate: Candidate, earlier: list[Candidate], defer: bool
) -> Verdict | None:
    call, layer = candidate.call, candidate.rule.layer
    if call is PASS:
        return Verdict.FORCING if position.forced else None
    higher = [other for other in earlier if other.call is call and other.rule.layer < layer]
    if not higher:
        return None
    if defer:
        return Verdict.OVERRIDDEN
    if any(other.rule.artificial for other in higher):
        standing = first_possible(position, higher)
        if standing and standing.rule.artificial:
            return Verdict.ARTIFICIAL
    return None


def first_possible(position: "Position", candidates: list[Candidate]) -> Candidate | None:
    """The first candidate that the player's earlier calls do not rule out. No estimate is made for this."""
    for candidate in candidates:
        if candidate.condition is True or position.players[0].known.may(unsituated(candidate.condition)):
            return candidate
    return None


class Candidates:
    """A position's candidates, up to the first that takes every hand.

    They are worked out a block at a time, only as far as they are asked for, and kept.
    """

    __slots__ = ("_artificial", "_fits", "_found", "_layers", "_next", "_views")

    def __init__(self, fits: list[Fit], views: list[View]) -> None:
        self._fits, self._views = fits, views
        self._found: list[Candidate] = []
        self._next = 0
        self._layers: dict[str, int] = {}  # for each call, the highest layer that makes it
        self._artificial: tuple[str, ...] = ()  # the calls that some rule makes artificial

    def each(self, position: "Position") -> Iterator[Candidate]:
        """The candidates, in order."""
        index = 0
        while index < len(self._found) or self._extend(position):
            yield self._found[index]
            index += 1

    def as_far_as(self, position: "Position", call: Call) -> list[Candidate]:
        """The candidates in order, at least up to the last that makes a call. For a pass, all of them."""
        last = len(self._fits) - 1
        if call is not position.default:
            while last >= self._next and not self._may_offer(position, last, call):
                last -= 1
        while self._next <= last and self._extend(position):
            pass
        return self._found

    def _may_offer(self, position: "Position", place: int, call: Call) -> bool:
        block, bound, test = self._fits[place]
        if block.defer and self._layers.get(call.text, block.layer) < block.layer:
            return False
        rows = test(position, bound) if test else (bound,)
        return bool(rows and block.offers(position, self._views[place], (call.text,), rows))

    def _extend(self, position: "Position") -> list[Candidate]:
        """Add the candidates of the next block that has any. An error or Ctrl-C leaves all as it was."""
        fits, found = self._fits, self._found
        new: list[Candidate] = []
        following = end = len(fits)
        for place, (block, bound, test) in enumerate(fits[self._next :], self._next):
            if rows := test(position, bound) if test else (bound,):
                legal = position.legal
                if position.forced or (block.defer and self._layers):
                    legal = self._left_to(position, block)
                if (offers := block.offers(position, self._views[place], legal, rows)) and (
                    new := self._admit(position, block, offers)
                ):
                    if new[-1].condition is not True:
                        following = place + 1
                    break
        self._found, self._next = found + new, following
        AUCTIONS.spent += 250 * len(new)
        if following == end:
            position.forget_definitions()
        return new

    def _admit(self, position: "Position", block: Block, offers: list[tuple[Any, ...]]) -> list[Candidate]:
        """The offers that are not barred, up to the first that takes every hand."""
        new, layers, layer = [], self._layers, block.layer
        for rule, call, values, condition in offers:
            candidate, text = Candidate(rule, call, values, condition), call.text
            if text not in layers or layers[text] > layer:
                layers[text] = layer
            elif (
                layers[text] < layer
                and (block.defer or text in self._artificial)
                and _barred(position, candidate, self._found, block.defer)
            ):
                continue
            if rule.artificial and text not in self._artificial:
                self._artificial += (text,)
            new.append(candidate)
            if condition is True:
                break
        return new

    def _left_to(self, position: "Position", block: Block) -> frozenset[str]:
        """The legal calls, but for a pass that is barred and for those that a block leaves to others."""
        legal = position.legal.difference(_A_PASS) if position.forced else position.legal
        if block.defer and min(self._layers.values(), default=block.layer) < block.layer:
            taken = [
                text for text, layer in self._layers.items() if layer < block.layer and text != PASS.text
            ]
            return legal.difference(taken)
        return legal

    def choose(self, position: "Position", holder: Holder) -> Candidate | None:
        """The first candidate whose condition a hand meets."""
        shape = holder.shape_bit
        candidates = self._found
        while candidates or (candidates := self._extend(position)):
            for candidate in candidates:
                condition = candidate.condition
                if condition is True or (condition and condition.shapes & shape and condition.holds(holder)):
                    return candidate
            candidates = []
        return None

    def standing(self, position: "Position", call: Call) -> Candidate | None:
        """The candidate that says what a call does: the first for it that this player could use."""
        first = None
        candidates = self._found
        while candidates or (candidates := self._extend(position)):
            if call.text in self._layers and (own := [each for each in candidates if each.call is call]):
                first = first or own[0]
                if standing := first_possible(position, own):
                    return standing
            candidates = []
        return first
