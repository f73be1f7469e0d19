"""The cells of shape and high cards in which a sum of estimates can reach a bound, whatever the honours."""

from collections.abc import Iterable
from functools import lru_cache, reduce
from operator import add

import numpy as np

from bidsys.judgement.context import EstimateContext
from bidsys.judgement.estimates import Curve, Estimate
from bidsys.judgement.outlook import Outlook, leeway, of_cells
from bidsys.rules.logic.grid import Array, Cells, number_of

_Blend = tuple[int, tuple[tuple[float, Curve], ...]]
"""The leeway of one side's honours in one strain, then each of its curves with its factor."""

_NEAR = 1e-6


def reaching(
    context: EstimateContext, parts: Iterable[tuple[float, Estimate]], bound: float, counts: slice
) -> Cells:
    """The cells of some counts, as if the first were 0."""
    outlook = context.outlook
    blends: dict[tuple[int, int], _Blend] = {}
    for factor, estimate in parts:
        contract = estimate.contract
        reach, terms = blends.get(contract) or (leeway(*contract), ())
        blends[contract] = reach, (*terms, (factor * estimate.sign, context.curve(estimate)))
    if len(blends) > 1:
        values = [
            _utmost(blend).take(_units(outlook, *contract, counts), mode="clip")
            for contract, blend in blends.items()
        ]
        return number_of(reduce(add, values) >= bound - _NEAR)
    units = _units(outlook, *contract, counts)
    at_first, changes = _changes(blends[contract], bound)
    cells = (1 << units.size) - 1 if at_first else 0
    for change in changes:
        cells ^= number_of(units >= change)
    return cells


def _units(outlook: Outlook, side: int, strain: int, counts: slice) -> Array:
    by_shape, by_points = of_cells(outlook, side)
    units: Array = by_points[strain, counts] + by_shape[strain]
    return units


@lru_cache(1024)
def _utmost(blend: _Blend) -> Array:
    """For each number of units, the most that a blend gives within its leeway."""
    reach, terms = blend
    total = reduce(add, [factor * curve.values for factor, curve in terms])
    best: Array = total.take(np.arange(-reach, len(total) + reach), mode="clip")
    width = 1
    while width <= 2 * reach:
        step = min(width, 2 * reach + 1 - width)
        best, width = np.maximum(best[:-step], best[step:]), width + step
    return best


@lru_cache(4096)
def _changes(blend: _Blend, bound: float) -> tuple[bool, list[int]]:
    """Whether a blend can reach a bound with no units, and each number of them at which that changes."""
    reached = _utmost(blend) >= bound - _NEAR
    return reached.item(0), ((reached[1:] != reached[:-1]).nonzero()[0] + 1).tolist()
