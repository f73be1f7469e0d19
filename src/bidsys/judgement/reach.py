"""The cells of shape and high cards in which a sum of estimates can reach a bound, whatever the honours."""

from collections.abc import Iterable
from functools import lru_cache, reduce
from operator import add

import numpy as np

from bidsys.judgement.context import EstimateContext
from bidsys.judgement.estimates import Curve, Estimate
from bidsys.judgement.outlook import Outlook, leeway, of_cells
from bidsys.rules.logic.grid import Array, Cells, number_of

_CurveSum = tuple[int, tuple[tuple[float, Curve], ...]]
"""The leeway of one side's honours in one strain, then each of its curves with its factor."""

_NEAR = 1e-6


def reaching(
    context: EstimateContext, parts: Iterable[tuple[float, Estimate]], bound: float, counts: slice
) -> Cells:
    """The cells of shape and points, within `counts`, that can reach the bound. Row 0 is `counts.start`."""
    outlook = context.outlook
    curve_sums: dict[tuple[int, int], _CurveSum] = {}
    for factor, estimate in parts:
        side_and_strain = estimate.side_and_strain
        reach, terms = curve_sums.get(side_and_strain) or (leeway(*side_and_strain), ())
        curve_sums[side_and_strain] = reach, (*terms, (factor * estimate.sign, context.curve(estimate)))
    if len(curve_sums) > 1:
        values = [
            _best_within_leeway(curve_sum).take(_units(outlook, *side_and_strain, counts), mode="clip")
            for side_and_strain, curve_sum in curve_sums.items()
        ]
        return number_of(reduce(add, values) >= bound - _NEAR)
    units = _units(outlook, *side_and_strain, counts)
    at_first, changes = _changes(curve_sums[side_and_strain], bound)
    cells = (1 << units.size) - 1 if at_first else 0
    for change in changes:
        cells ^= number_of(units >= change)
    return cells


def _units(outlook: Outlook, side: int, strain: int, counts: slice) -> Array:
    by_shape, by_points = of_cells(outlook, side)
    units: Array = by_points[strain, counts] + by_shape[strain]
    return units


@lru_cache(1024)
def _best_within_leeway(curve_sum: _CurveSum) -> Array:
    """For each number of units, the most that a sum of curves gives within the honours' leeway."""
    reach, terms = curve_sum
    total = reduce(add, [factor * curve.values for factor, curve in terms])
    best: Array = total.take(np.arange(-reach, len(total) + reach), mode="clip")
    width = 1
    while width <= 2 * reach:
        step = min(width, 2 * reach + 1 - width)
        best, width = np.maximum(best[:-step], best[step:]), width + step
    return best


@lru_cache(4096)
def _changes(curve_sum: _CurveSum, bound: float) -> tuple[bool, list[int]]:
    """Whether a sum can reach a bound with no units, and each number of them at which that changes."""
    reached = _best_within_leeway(curve_sum) >= bound - _NEAR
    return reached.item(0), ((reached[1:] != reached[:-1]).nonzero()[0] + 1).tolist()
