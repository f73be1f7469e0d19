"""The formula that compares estimates."""

from collections.abc import Iterator

from bidsys.rules.judgement.beliefs import high_cards
from bidsys.rules.judgement.estimates import Estimate
from bidsys.rules.judgement.reach import reaching
from bidsys.rules.logic.formula import AllOf, AnyOf, Condition, Formula
from bidsys.rules.logic.grid import Cells, Shapes
from bidsys.rules.logic.knowledge import Draft, Knowledge
from bidsys.rules.logic.masks import left_in
from bidsys.rules.logic.memo import AUCTIONS
from bidsys.rules.logic.variables import Holder


class Judged(Formula):
    """A sum of estimates reaches a bound, or with `strict`, passes it.

    A hand is tested exactly. A meaning keeps, shape by shape, the counts of high cards with which the
    best honours would do.
    """

    __slots__ = ("_bound", "_cells", "_settled", "_strict", "parts")

    def __init__(self, parts: list[tuple[float, Estimate]], bound: float, strict: bool) -> None:
        self.shapes, self.sole, self.fleeting, self._negation = -1, high_cards(), True, None
        self.parts, self._bound, self._strict = parts, bound, strict
        self._cells: Cells = 0
        self._settled = 0, 0

    def holds(self, holder: Holder) -> bool:
        total = 0.0
        for factor, estimate in self.parts:
            total += factor * estimate.of(holder)
        return total > self._bound if self._strict else total >= self._bound

    def sift(self, cells: Cells) -> Cells:
        """Only the counts that are asked about are worked out."""
        if not cells:
            return 0
        grid, (start, stop) = high_cards().grid, self._settled
        first, last = grid.span(cells)
        if first < start or last > stop:
            outlook = self.parts[0][1].sight.outlook
            found = reaching(outlook, self.parts, self._bound, slice(first, last)) << first * grid.width
            self._cells, self._settled = found, (first, last)
            AUCTIONS.spent += found.bit_length() // 7
        return cells & self._cells

    def certain(self, cells: Cells) -> Cells:
        return cells ^ self.negation.sift(cells)

    def possible(self, known: Knowledge, within: Shapes) -> Shapes:
        hcp = high_cards()
        cells = left_in(known[hcp], known.shapes)
        met = self.sift(cells)
        return within & (known.shapes & known[hcp].shapes if met == cells else hcp.grid.shapes(met))

    def impose(self, draft: Draft, within: Shapes) -> None:
        if within := within & draft.shapes:
            draft.cut(high_cards(), (self,), within)

    def _negate(self) -> Condition:
        return Judged([(-factor, each) for factor, each in self.parts], -self._bound, not self._strict)


def compare(parts: tuple[tuple[float, Estimate | None], ...], bound: float, strict: bool) -> Condition:
    """The condition that a sum of estimates, each with its factor, reaches or passes a bound."""
    kept = [(factor, estimate) for factor, estimate in parts if factor and estimate]
    if kept:
        return Judged(kept, bound, strict)
    return bound < 0 if strict else bound <= 0


def is_estimated(condition: Condition) -> bool:
    """Whether a condition rests on an estimate."""
    return isinstance(condition, Formula) and condition.fleeting


def estimates_in(condition: Condition) -> Iterator[Estimate]:
    """The estimates that a condition compares."""
    if isinstance(condition, Judged):
        yield from (estimate for _, estimate in condition.parts)
    elif isinstance(condition, AllOf | AnyOf):
        for part in condition.parts:
            yield from estimates_in(part)
