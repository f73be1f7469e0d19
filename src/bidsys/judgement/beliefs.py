"""What to expect of an unseen hand: the mean and variance of its high cards and of its suit lengths."""

from dataclasses import dataclass
from functools import cache, lru_cache

import numpy as np

from bidsys.eval.registry import measures
from bidsys.games import BRIDGE, SUITS
from bidsys.rules.logic import odds
from bidsys.rules.logic.cache import interned
from bidsys.rules.logic.grid import Array, Shapes
from bidsys.rules.logic.hand_set import HandSet
from bidsys.rules.logic.masks import Mask
from bidsys.rules.logic.space import space_of
from bidsys.rules.logic.variables import Variable, quantity

_EXTRA_VARIANCE = 0.02  # added to each variance: partner and the opponents do not always have what they show

Figures = tuple[float, ...]
"""One figure for each suit's length, then one for the high-card points."""


@dataclass(eq=False)
class Belief:
    """An unseen hand, by the odds of all that its player may hold. Equal ones are one object."""

    means: Figures
    variances: Figures


@cache
def high_cards() -> Variable:
    """The variable of the high-card points in bridge."""
    variable = quantity(space_of(BRIDGE.deck), measures("bridge").named("hcp")[0], ()).variable
    assert variable is not None
    return variable


@cache
def _layout() -> tuple[Array, Array, Array]:
    """The shape and the count of each cell, and for each shape a one, its lengths and their squares."""
    hcp = high_cards()
    counts, shapes = np.divmod(np.arange(hcp.size * hcp.grid.width), hcp.grid.width)
    lengths = np.array([hcp.space.lengths[suit] for suit in SUITS], float)
    return shapes, counts.astype(float), np.vstack([np.ones(hcp.grid.width), lengths, lengths**2])


@lru_cache(4096)
def _belief(family: frozenset[Mask], possible: Shapes) -> Belief:
    hcp = high_cards()
    cells, weights = odds.of_cells(hcp, family, possible)
    if not len(cells):
        return _belief(frozenset(), hcp.space.every_shape)
    shapes, counts, lengths = _layout()
    total, *sums = lengths.dot(np.bincount(shapes.take(cells), weights, hcp.grid.width)).tolist()
    points = counts.take(cells)
    weighed = points * weights
    sums.insert(len(SUITS), weights.dot(points).item())
    sums.append(weighed.dot(points).item())
    means, variances = [], []
    for plain, squared in zip(sums[:5], sums[5:], strict=True):
        mean = plain / total
        means.append(round(100 * mean) / 100)
        variances.append(round(100 * (squared / total - mean * mean + _EXTRA_VARIANCE)) / 100)
    return _rounded(tuple(means), tuple(variances))


_rounded = interned(Belief)


@lru_cache(4096)
def belief_in(known: HandSet) -> Belief:
    """What a set of hands is like on average."""
    return _belief(frozenset(known.masks_near(high_cards())), known.shapes)
