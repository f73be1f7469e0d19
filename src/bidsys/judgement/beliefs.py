"""What to expect of an unseen hand: the mean and spread of its high cards and of its suit lengths."""

from functools import cache, lru_cache
from math import sqrt
from typing import NamedTuple

import numpy as np

from bidsys.eval.registry import measures
from bidsys.games import BRIDGE, SUITS
from bidsys.rules.logic import odds
from bidsys.rules.logic.grid import Array, Shapes
from bidsys.rules.logic.hand_set import HandSet
from bidsys.rules.logic.masks import Mask
from bidsys.rules.logic.space import space_of
from bidsys.rules.logic.variables import Variable, quantity

_EXTRA_VARIANCE = 0.02  # added to each variance: partner and the opponents do not always have what they show


class Belief(NamedTuple):
    """An unseen hand, by the odds of all that its player may hold.

    Each pair is a mean and a standard deviation, scaled to be near zero and one.

    Attributes:
        lengths: For each suit from spades, and zeros for notrump.
    """

    lengths: tuple[tuple[float, float], ...]
    points: tuple[float, float]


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
    *suits, (mean, deviation) = [
        (plain / total, sqrt(squared / total - (plain / total) ** 2 + _EXTRA_VARIANCE))
        for plain, squared in zip(sums[:5], sums[5:], strict=True)
    ]
    return Belief(
        (*((cards - 3.25, doubt - 1) for cards, doubt in suits), (0, 0)), (mean / 4 - 2.5, deviation / 2 - 1)
    )


@lru_cache(4096)
def belief_in(known: HandSet) -> Belief:
    """What a set of hands is like on average."""
    return _belief(frozenset(known.masks_near(high_cards())), known.shapes)
