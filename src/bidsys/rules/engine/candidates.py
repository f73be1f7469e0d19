"""The rules that apply in a position, in order, each with its call and what it asks of the hand."""

from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, NamedTuple

from bidsys.games import PASS, Call
from bidsys.rules.engine.views import Applied
from bidsys.rules.logic.formula import Condition
from bidsys.rules.logic.memo import AUCTIONS
from bidsys.rules.logic.variables import Holder
from bidsys.rules.sheets.rules import CompiledRule, Values

if TYPE_CHECKING:
    from bidsys.rules.engine.position import Position


class Candidate(NamedTuple):
    """A rule with its variables bound."""

    rule: CompiledRule
    call: Call
    values: Values
    condition: Condition


Skipped = Callable[[Candidate, str], None]
"""Is told of each rule that is passed over, with the reason, or with none if its condition is false."""


def generate(
    position: "Position", blocks: list[Applied], skipped: Skipped | None = None
) -> Iterator[Candidate]:
    """The candidates of some blocks, in order."""
    found: list[Candidate] = []
    for block, view, bound in blocks:
        for row in block.gate.each(position, *bound) if block.gate else (bound,):
            offers = (block.all_offers if skipped else block.offers)(position, view, *row)
            for candidate in map(Candidate._make, offers):
                reason = _barred(position, candidate, found, block.defer)
                if candidate.condition is not False and (not reason or block.reads_only):
                    found.append(candidate)
                    yield candidate
                elif skipped:
                    skipped(candidate, "" if candidate.condition is False else reason)


def _barred(position: "Position", candidate: Candidate, earlier: list[Candidate], defer: bool) -> str:
    call, layer = candidate.call, candidate.rule.layer
    if call is PASS:
        return "the auction is forcing" if position.forced else ""
    higher = [other for other in earlier if other.call is call and other.rule.layer < layer]
    if not higher:
        return ""
    if defer:
        return f"the system has its own meaning for {call} here"
    if any(other.rule.ref.written.artificial for other in higher):
        standing = first_possible(position, higher)
        if standing and standing.rule.ref.written.artificial:
            return f"{call} is artificial here"
    return ""


def first_possible(position: "Position", candidates: list[Candidate]) -> Candidate | None:
    """The first candidate that the player's earlier calls do not rule out."""
    for candidate in candidates:
        if candidate.condition is True or position.players[0].known.may(candidate.condition):
            return candidate
    return None


class Candidates:
    """A position's candidates, up to the first that takes every hand.

    They are worked out a block at a time, only as far as they are asked for, and kept.
    """

    __slots__ = ("_found", "_waiting")

    def __init__(self, blocks: list[Applied]) -> None:
        self._found: list[Candidate] = []
        self._waiting = blocks[::-1]

    def each(self, position: "Position") -> Iterator[Candidate]:
        """The candidates, in order."""
        index = 0
        while index < len(self._found) or self._extend(position):
            yield self._found[index]
            index += 1

    def _extend(self, position: "Position") -> list[Candidate]:
        """Add the candidates of the next block that has any. An error or Ctrl-C leaves all as it was."""
        waiting, found = self._waiting, self._found
        new: list[Candidate] = []
        while waiting and not new:
            block, view, bound = waiting[-1]
            for row in block.gate.each(position, *bound) if block.gate else (bound,):
                for offer in block.offers(position, view, *row):
                    candidate = Candidate(*offer)
                    if not _barred(position, candidate, found, block.defer):
                        new.append(candidate)
                        if candidate.condition is True:
                            return self._finish(position, new)
            if len(waiting) == 1:
                return self._finish(position, new)
            waiting.pop()
        found += new
        AUCTIONS.spent += 150 * len(new)
        return new

    def _finish(self, position: "Position", last: list[Candidate]) -> list[Candidate]:
        self._found, self._waiting = self._found + last, []
        AUCTIONS.spent += 150 * len(last)
        position.shared.clear()
        return last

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
            if own := [candidate for candidate in candidates if candidate.call is call]:
                first = first or own[0]
                if standing := first_possible(position, own):
                    return standing
            candidates = []
        return first
