"""The formula that compares estimates."""

from collections.abc import Iterator
from functools import cached_property

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from bidsys.rules.judgement.beliefs import high_cards
from bidsys.rules.judgement.estimates import Estimate
from bidsys.rules.judgement.outlook import Prospects
from bidsys.rules.logic.formula import AllOf, AnyOf, Condition, Formula
from bidsys.rules.logic.knowledge import Draft, Knowledge
from bidsys.rules.logic.masks import Mask, mask_of
from bidsys.rules.logic.space import Shapes, Table, pack
from bidsys.rules.logic.variables import Holder

ESTIMATED = object()
"""Among the topics of every formula that rests on an estimate."""


class Judged(Formula):
    """A sum of estimates reaches a bound, or with `strict`, passes it.

    A hand is tested exactly. A meaning keeps, shape by shape, the counts of high cards with which the
    best honours would do.
    """

    def __init__(self, parts: tuple[tuple[float, Estimate], ...], bound: float, strict: bool) -> None:
        super().__init__(frozenset([high_cards().topic, ESTIMATED]))
        self.parts, self._bound, self._strict = parts, bound, strict

    def holds(self, holder: Holder) -> bool:
        total = 0.0
        for factor, estimate in self.parts:
            total += factor * estimate.of(holder)
        return total > self._bound if self._strict else total >= self._bound

    @cached_property
    def _mask(self) -> Mask:
        curves: dict[tuple[Prospects, int], Table] = {}
        for factor, (_, prospects, strain, curve, sign) in self.parts:
            curves[prospects, strain] = curves.get((prospects, strain), 0) + factor * sign * curve
        first, *rest = (_utmost(*key, curve) for key, curve in curves.items())
        hcp = high_cards()
        return mask_of(hcp, pack(sum(rest, first) >= self._bound - 1e-6, hcp.size) & hcp.domain)

    def possible(self, known: Knowledge, within: Shapes) -> Shapes:
        return within & known[high_cards()][self._mask]

    def impose(self, draft: Draft, within: Shapes) -> None:
        if within & draft.shapes:
            draft.cut(self._mask, within)

    def _negate(self) -> Condition:
        return Judged(tuple((-factor, each) for factor, each in self.parts), -self._bound, not self._strict)


def _utmost(prospects: Prospects, strain: int, curve: Table) -> Table:
    """For each shape and count, the most that a curve gives, whatever the honours."""
    limit = prospects.limit(strain)
    padded = curve.take(np.arange(-limit, len(curve) + limit), mode="clip")
    best: Table = sliding_window_view(padded, 2 * limit + 1).max(axis=1)
    return best.take(np.add.outer(prospects.by_shape(strain), prospects.by_points(strain)), mode="clip")


def compare(parts: tuple[tuple[float, Estimate | None], ...], bound: float, strict: bool) -> Condition:
    """The condition that a sum of estimates, each with its factor, reaches or passes a bound."""
    kept = tuple([(factor, estimate) for factor, estimate in parts if factor and estimate])
    if kept:
        return Judged(kept, bound, strict)
    return bound < 0 if strict else bound <= 0


def is_estimated(condition: Condition) -> bool:
    """Whether a condition rests on an estimate."""
    return isinstance(condition, Formula) and ESTIMATED in condition.topics


def estimates_in(condition: Condition) -> Iterator[Estimate]:
    """The estimates that a condition compares."""
    if isinstance(condition, Judged):
        yield from (estimate for _, estimate in condition.parts)
    elif isinstance(condition, AllOf | AnyOf):
        for part in condition.parts:
            yield from estimates_in(part)
