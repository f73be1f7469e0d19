"""What to expect of an unseen hand: the mean and variance of its high cards and of its suit lengths."""

from dataclasses import dataclass
from functools import cache

import numpy as np

from bidsys.eval.registry import measures
from bidsys.games import BRIDGE, SUITS
from bidsys.rules.logic import odds
from bidsys.rules.logic.grid import Shapes, Table
from bidsys.rules.logic.knowledge import Knowledge
from bidsys.rules.logic.masks import Mask
from bidsys.rules.logic.memo import AUCTIONS, Memo
from bidsys.rules.logic.space import space_of
from bidsys.rules.logic.variables import Variable, quantity

_DOUBT = 0.02  # added to each variance: partner and the opponents do not always have what they show

Figures = tuple[float, ...]
"""One figure for each suit's length, then one for the high-card points."""


@dataclass(slots=True, eq=False)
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
def _layout() -> tuple[Table, Table, Table]:
    """The shape and the count of each cell, and for each shape a one, its lengths and their squares."""
    hcp = high_cards()
    counts, shapes = np.divmod(np.arange(hcp.size * hcp.grid.width), hcp.grid.width)
    lengths = np.array([hcp.space.lengths[suit] for suit in SUITS], float)
    return shapes, counts.astype(float), np.vstack([np.ones(hcp.grid.width), lengths, lengths**2])


def _believe(key: tuple[frozenset[Mask], Shapes]) -> Belief:
    hcp = high_cards()
    cells, weights = odds.of_cells(hcp, *key)
    if not len(cells):
        return _BELIEFS[frozenset(), hcp.space.every_shape]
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
        variances.append(round(100 * (squared / total - mean * mean + _DOUBT)) / 100)
    return _ROUNDED[tuple(means), tuple(variances)]


_ROUNDED: Memo[tuple[Figures, Figures], Belief] = Memo(lambda key: Belief(*key), 600, AUCTIONS)
_BELIEFS: Memo[tuple[frozenset[Mask], Shapes], Belief] = Memo(_believe, 400, AUCTIONS)

BELIEFS: Memo[Knowledge, Belief] = Memo(
    lambda known: _BELIEFS[frozenset(known.family(high_cards())), known.shapes], 60, AUCTIONS
)
"""What a set of hands is like on average."""
