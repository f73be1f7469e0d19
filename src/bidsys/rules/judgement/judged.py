"""The formula that compares estimates."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from weakref import ref

from bidsys.rules.judgement.beliefs import high_cards
from bidsys.rules.judgement.estimates import Estimate
from bidsys.rules.judgement.reach import reaching
from bidsys.rules.judgement.sight import Sight
from bidsys.rules.logic.formula import Condition, Formula
from bidsys.rules.logic.grid import Cells, Shapes
from bidsys.rules.logic.junctions import AllOf, AnyOf
from bidsys.rules.logic.knowledge import Draft, Knowledge
from bidsys.rules.logic.masks import left_in
from bidsys.rules.logic.memo import Memo
from bidsys.rules.logic.situated import Situated
from bidsys.rules.logic.variables import Holder

_Parts = tuple[tuple[float, Estimate], ...]


class Judged(Formula):
    """A sum of estimates reaches a bound, or with `strict`, passes it. Its scene is a `Sight`.

    A hand is tested exactly. A meaning keeps, shape by shape, the counts of high cards with which the
    best honours would do.
    """

    __slots__ = ("_bound", "_strict", "_variable", "parts")

    def __init__(self, parts: _Parts, bound: float, strict: bool) -> None:
        self._variable = high_cards()
        super().__init__(sole=self._variable, scenic=True)
        self.parts, self._bound, self._strict = parts, bound, strict

    def holds(self, holder: Holder) -> bool:
        sight: Sight = holder.scene
        total = 0.0
        for factor, estimate in self.parts:
            total += factor * sight.value(estimate, holder)
        return total > self._bound if self._strict else total >= self._bound

    def sift(self, draft: Draft, cells: Cells) -> Cells:
        """Only the counts that are asked about are worked out."""
        if draft.scene is None:
            return cells
        reached = _reached(self, ref(draft.scene))
        if cells & reached.settled != cells:
            grid = self._variable.grid
            first, last = grid.span(cells)
            found = reaching(draft.scene, self.parts, self._bound, slice(first, last))
            reached.cells, reached.settled = found << first * grid.width, grid.rows(first, last)
        return cells & reached.cells

    def certain(self, draft: Draft, cells: Cells) -> Cells:
        return cells ^ self.negation.sift(draft, cells)

    def possible(self, draft: Draft, within: Shapes) -> Shapes:
        if draft.scene is None:
            return within
        reached, known = _reached(self, ref(draft.scene)), draft.start
        if reached.known is not known:
            mask = known[self._variable]
            cells = left_in(mask, known.shapes)
            met = self.sift(draft, cells)
            reached.known, reached.shapes = (
                known,
                mask.shapes if met == cells else mask.variable.grid.shapes(met),
            )
        return within & reached.shapes

    def impose(self, draft: Draft, within: Shapes) -> None:
        if within := within & draft.shapes:
            draft.cut(self._variable, (self,), within)

    def _negate(self) -> Condition:
        return _JUDGED[
            tuple([(-factor, each) for factor, each in self.parts]), -self._bound, not self._strict
        ]


class _Reached:
    """The cells in which a formula may hold, of those that are settled, and its shapes in the latest set."""

    cells = settled = shapes = 0
    known: Knowledge | None = None


@lru_cache(128)  # they are needed while one call is read
def _reached(formula: Judged, sight: ref[Sight]) -> _Reached:
    """The key is a weak reference, since a sight leads to the positions and the rulebooks."""
    return _Reached()


_JUDGED: Memo[tuple[_Parts, float, bool], Judged] = Memo(lambda key: Judged(*key), 500)


def compare(parts: Iterable[tuple[float, Estimate | None]], bound: float, *, strict: bool) -> Condition:
    """The condition that a sum of estimates, each with its factor, reaches or passes a bound."""
    if kept := tuple([(factor, estimate) for factor, estimate in parts if factor and estimate]):
        return _JUDGED[kept, bound, strict]
    return bound < 0 if strict else bound <= 0


def estimates_in(condition: Condition) -> Iterator[Estimate]:
    """The estimates that a condition compares."""
    if isinstance(condition, Judged):
        yield from (estimate for _, estimate in condition.parts)
    elif isinstance(condition, Situated):
        yield from estimates_in(condition.body)
    elif isinstance(condition, AllOf | AnyOf):
        for part in condition.parts:
            yield from estimates_in(part)
