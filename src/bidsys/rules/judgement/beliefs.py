"""What to expect of an unseen hand: the mean and variance of its high cards and of its suit lengths."""

from functools import cache
from typing import NamedTuple

import numpy as np

from bidsys.eval.registry import measures
from bidsys.games import BRIDGE, SUITS
from bidsys.rules.logic.knowledge import Knowledge
from bidsys.rules.logic.masks import Mask
from bidsys.rules.logic.memo import AUCTIONS, Memo
from bidsys.rules.logic.space import Shapes, Table, flags, space_of, unpack
from bidsys.rules.logic.variables import Variable, quantity

_COMMON, _ENOUGH = 200, 12  # odds are taken over the commonest shapes, if enough of those are left
_DOUBT = 0.02  # added to each variance: partner and the opponents do not always have what they show

Figures = tuple[float, ...]
"""One figure for each suit's length, then one for the high-card points."""


class Belief(NamedTuple):
    """An unseen hand, by the odds of all that its player may hold."""

    means: Figures
    variances: Figures


@cache
def high_cards() -> Variable:
    """The variable of the high-card points in bridge."""
    variable = quantity(space_of(BRIDGE.deck), measures("bridge").named("hcp")[0], ()).variable
    assert variable is not None
    return variable


@cache
def _powers() -> tuple[Table, Table, Table]:
    """The odds of each shape and count, the lengths with their squares, and the counts with theirs."""
    hcp = high_cards()
    lengths = np.array([hcp.space.lengths[suit] for suit in SUITS], np.float32)
    counts = np.arange(hcp.size, dtype=np.float32)
    return (
        hcp.weights.astype(np.float32),
        np.vstack([lengths, lengths**2]),
        np.array([counts**0, counts, counts**2]).T,
    )


def _believe(key: tuple[frozenset[Mask], Shapes]) -> Belief:
    family, shapes = key
    hcp = high_cards()
    odds, lengths, counts = _powers()
    rows = _COMMON if (shapes % (1 << _COMMON)).bit_count() >= _ENOUGH else len(odds)
    for usual in (True, False):  # a rare singleton king must not drag down the points of all hands
        bits = hcp.domain * flags(shapes, len(odds))
        for mask in family:
            bits &= mask.bits if mask.variable is hcp else hcp.implied(mask.variable, mask.bits, usual)
        by_shape = (odds[:rows] * unpack(bits[:, :rows], hcp.size)).dot(counts)
        total, *points = by_shape.sum(axis=0).tolist()
        if total:
            break
        rows = len(odds)
    else:
        return _BELIEFS[frozenset(), hcp.space.every_shape]
    sums = lengths[:, :rows].dot(by_shape[:, 0]).tolist()
    means = [each / total for each in (*sums[:4], points[0])]
    squares = [each / total for each in (*sums[4:], points[1])]
    variances = (square - mean * mean + _DOUBT for mean, square in zip(means, squares, strict=True))
    return Belief(tuple([round(mean, 2) for mean in means]), tuple([round(each, 2) for each in variances]))


_BELIEFS: Memo[tuple[frozenset[Mask], Shapes], Belief] = Memo(_believe, 700, AUCTIONS)


def belief(known: Knowledge) -> Belief:
    """What a set of hands is like on average."""
    return _BELIEFS[known.family(high_cards()), known.shapes]
