"""The rules that apply in a position, in order, each with its call and what it asks of the hand."""

from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, NamedTuple

from bidsys.games import PASS, Call
from bidsys.rules.engine.views import Applied
from bidsys.rules.logic.formula import Condition, holds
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
    earlier: dict[str, list[Candidate]] = {}
    for block, view, bound in blocks:
        for row in block.gate.each(position, *bound) if block.gate else (bound,):
            for rule in block.rules:
                for call, values, condition in (rule.all_offers if skipped else rule.offers)(
                    position, view, *row
                ):
                    candidate = Candidate(rule, call, values, condition)
                    others = earlier.setdefault(call.text, [])
                    reason = (
                        _barred(position, candidate, others, block.defer) if others or call is PASS else ""
                    )
                    if condition is not False and (not reason or block.reads_only):
                        others.append(candidate)
                        yield candidate
                    elif skipped:
                        skipped(candidate, "" if condition is False else reason)


def _barred(position: "Position", candidate: Candidate, earlier: list[Candidate], defer: bool) -> str:
    if candidate.call is PASS:
        return "the auction is forcing" if position.forced else ""
    higher = [other for other in earlier if other.rule.layer < candidate.rule.layer]
    if higher and defer:
        return f"the system has its own meaning for {candidate.call} here"
    if any(other.rule.ref.written.artificial for other in higher):
        standing = first_possible(position, higher)
        if standing and standing.rule.ref.written.artificial:
            return f"{candidate.call} is artificial here"
    return ""


def first_possible(position: "Position", candidates: list[Candidate]) -> Candidate | None:
    """The first candidate that the player's earlier calls do not rule out."""
    known = position.players[0].known
    return next((candidate for candidate in candidates if known.may(candidate.condition)), None)


class Candidates:
    """A position's candidates, worked out only as far as they are asked for, and kept."""

    __slots__ = ("_blocks", "_found", "_rest")

    def __init__(self, blocks: list[Applied]) -> None:
        self._blocks = blocks
        self._found: list[Candidate] = []
        self._rest: Iterator[Candidate] | None = None

    def each(self, position: "Position") -> Iterator[Candidate]:
        """The candidates, up to the first that takes every hand."""
        index = 0
        while index < len(self._found) or self._extend(position):
            yield self._found[index]
            index += 1

    def _extend(self, position: "Position") -> bool:
        if not self._blocks:
            return False
        if self._rest is None:
            self._rest = generate(position, self._blocks)
            for _ in self._found:  # an error or Ctrl-C broke off an earlier attempt
                next(self._rest)
        rest, self._rest = self._rest, None
        candidate = next(rest, None)
        if candidate is not None:
            self._found.append(candidate)
            AUCTIONS.spent += 150
        if candidate is None or candidate.condition is True:
            self._blocks = []
            position.shared.clear()
        else:
            self._rest = rest
        return candidate is not None

    def choose(self, position: "Position", holder: Holder) -> Candidate | None:
        """The first candidate whose condition a hand meets."""
        for candidate in self.each(position):
            if holds(candidate.condition, holder):
                return candidate
        return None

    def standing(self, position: "Position", call: Call) -> Candidate | None:
        """The candidate that says what a call does: the first for it that this player could use."""
        first = None
        for candidate in self.each(position):
            if candidate.call is call:
                first = first or candidate
                if first_possible(position, [candidate]):
                    return candidate
        return first
