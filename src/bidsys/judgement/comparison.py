"""The formula that compares estimates."""

from collections.abc import Iterator, Sequence

from bidsys.judgement.beliefs import high_cards
from bidsys.judgement.context import EstimateContext
from bidsys.judgement.estimates import FUNCTIONS, Contest, Estimate
from bidsys.judgement.reach import reaching
from bidsys.rules.codegen.code import Addend
from bidsys.rules.logic.cache import interned
from bidsys.rules.logic.formula import Condition, Formula, Narrowing
from bidsys.rules.logic.grid import Cells, Shapes
from bidsys.rules.logic.masks import left_in
from bidsys.rules.logic.variables import MeasuredHand


class Comparison(Formula):
    """A sum of estimates reaches a bound, or with `strict`, passes it.

    A hand is tested exactly. A meaning keeps, shape by shape, the counts of high cards with which the
    best honours would do.
    """

    __slots__ = ("_bound", "_parts", "_strict", "_variable")

    def __init__(self, parts: tuple[tuple[float, Estimate], ...], bound: float, strict: bool) -> None:
        self._variable = high_cards()
        super().__init__(only_variable=self._variable, uses_estimate=True)
        self._parts, self._bound, self._strict = parts, bound, strict

    def holds(self, hand: MeasuredHand, context: EstimateContext) -> bool:
        total = 0.0
        for factor, estimate in self._parts:
            total += factor * context.value(estimate, hand)
        return total > self._bound if self._strict else total >= self._bound

    def estimates(self, hand: MeasuredHand, context: EstimateContext) -> Iterator[tuple[str, float]]:
        return (context.figure(estimate, hand) for _, estimate in self._parts)

    def cells_meeting(self, narrowing: Narrowing, cells: Cells) -> Cells:
        """Only the counts that are asked about are worked out."""
        if (context := narrowing.context) is None:
            return cells
        reached, settled = context.reached.get(self, (0, 0))
        if cells & settled != cells:
            grid = self._variable.grid
            first, last = grid.span(cells)
            reached = reaching(context, self._parts, self._bound, slice(first, last)) << first * grid.width
            context.reached[self] = reached, grid.rows(first, last)
        return cells & int(reached)

    def certain(self, narrowing: Narrowing, cells: Cells) -> Cells:
        return cells ^ self.negation.cells_meeting(narrowing, cells)

    def possible(self, narrowing: Narrowing, within: Shapes) -> Shapes:
        if narrowing.context is None:
            return within
        mask = narrowing.start[self._variable]
        cells = left_in(mask, narrowing.start.shapes)
        met = self.cells_meeting(narrowing, cells)
        shapes: Shapes = mask.shapes if met == cells else self._variable.grid.shapes(met)
        return within & shapes

    def impose(self, narrowing: Narrowing, within: Shapes) -> None:
        if within := within & narrowing.shapes:
            narrowing.cut(self._variable, (self,), within)

    def _negate(self) -> Condition:
        opposite = tuple([(-factor, each) for factor, each in self._parts])
        return _comparison(opposite, -self._bound, not self._strict)


_comparison = interned(Comparison)


def compare(addends: Sequence[Addend], bound: float, strict: bool, contest: Contest | None) -> Condition:
    """The condition that a sum of estimates, each with its factor, reaches or passes a bound."""
    parts = ((factor, FUNCTIONS[name](contest, *args)) for factor, name, args in addends if factor)
    if kept := tuple([(factor, estimate) for factor, estimate in parts if estimate]):
        return _comparison(kept, bound, strict)
    return bound < 0 if strict else bound <= 0
