"""The tricks that each side can expect, for any hand that the player to call may hold."""

from functools import cache, lru_cache
from math import floor, sqrt
from typing import NamedTuple, TypeVar

import numpy as np

from bidsys.games import SUITS
from bidsys.rules.judgement.beliefs import Belief, high_cards
from bidsys.rules.judgement.model import LENGTHS, MOST_CARDS, MOST_POINTS, QUARTERS, models, spare_trumps
from bidsys.rules.logic.grid import Table
from bidsys.rules.logic.memo import AUCTIONS, Memo
from bidsys.rules.logic.variables import Holder

US, THEM = 0, 1
STRAINS = {strain: place for place, strain in enumerate((*SUITS, "NT"))}
_NOTRUMP = STRAINS["NT"]
_FIT = LENGTHS.index("fit")
_CARDS = np.arange(MOST_CARDS + 1.0)
_UNSEEN = MOST_CARDS - _CARDS
_OWN = np.tile(_CARDS, (1, len(SUITS), 1))
_RECENT = 32  # the rules of one position are read together

_Count = TypeVar("_Count", float, Table)


class Others(NamedTuple):
    """The three unseen hands."""

    partner: Belief
    lho: Belief
    rho: Belief


class Outlook:
    """The unseen hands given the bidder's own, and so each side's tricks in each strain, in `UNITS`.

    The four hands share 13 cards of a suit and 40 points. Whatever the bidder holds more or less than was
    expected is taken from the others in proportion to their variances.

    Attributes:
        lengths: For partner, LHO and RHO, the expected length of each suit by the bidder's length in it.
        suits: For each side, and each suit and length of the bidder's: its `ROLES`, then its spare trumps.
    """

    __slots__ = ("_doubts", "_partner_points", "lengths", "suits")

    def __init__(self, others: Others) -> None:
        figures = np.array([belief.means + belief.variances for belief in others])
        totals = figures[0] + figures[1] + figures[2]
        shares = figures[:, 5:] / totals[5:]
        starts = figures[:, :5] - shares * totals[:5]
        self.lengths: Table = np.maximum(starts[:, :4, None] + shares[:, :4, None] * _UNSEEN, 0)
        self._partner_points: tuple[float, float] = starts.item(0, 4), shares.item(0, 4)
        self._doubts: list[float] = (figures[0, 5:] * (1 - shares[0])).tolist()
        inputs, (curves, firsts) = self.inputs(), _curves()
        roles = np.add.reduce(curves.take((inputs * QUARTERS + firsts).astype(np.intp), axis=0))
        self.suits = np.concatenate((roles, spare_trumps(inputs[_FIT])[..., None]), -1).reshape(2, -1, 5)

    def points(self, side: int, own: _Count) -> _Count:
        """The high cards that a side is expected to hold, given the bidder's."""
        start, share = self._partner_points
        together = own * (1 - share) + start + share * MOST_POINTS
        return together if side == US else MOST_POINTS - together

    def doubts(self, strain: int) -> tuple[float, float]:
        """The standard deviations of partner's points and trumps."""
        return sqrt(self._doubts[-1]), sqrt(self._doubts[strain]) if strain != _NOTRUMP else 0.0

    def spread(self, side: int, strain: int) -> float:
        """The standard deviation of a side's tricks."""
        least, by_points, by_trumps = models()[side].spreads[strain == _NOTRUMP]
        points, trumps = self.doubts(strain)
        return float(least + by_points * points + by_trumps * trumps)

    def inputs(self) -> Table:
        """Each of `LENGTHS`, for each side, each suit and each length that the bidder may have in it."""
        hands = np.concatenate((_OWN, self.lengths))
        one, other = hands[::2], hands[1::2]
        inputs = np.empty((len(LENGTHS), *one.shape))
        longer = np.maximum(one, other)
        inputs[0], inputs[1], inputs[2] = _OWN, one + other, longer
        inputs[3], inputs[4] = np.minimum(one, other), longer[::-1]
        capped: Table = np.minimum(inputs, MOST_CARDS)
        return capped

    def contexts(self, shape: int) -> list[list[float]]:
        """For each suit of a shape, the cards past the third (from -2 to 3) of partner, LHO and RHO."""
        cards = self.lengths.reshape(3, -1).take(_suits_of_shapes()[shape], axis=1).T.tolist()
        return [[-2 if n < 1 else 3 if n > 6 else n - 3 for n in row] for row in cards]

    def of_hand(self, side: int, holder: Holder) -> list[int]:
        """A side's units in each strain, if the bidder has some hand."""
        model = models()[side]
        suits = self.suits[side].take(_suits_of_shapes()[holder.shape], axis=0).tolist()
        side_suits = notrump = ruffs = side_honours = notrump_honours = 0.0
        as_trumps = []
        for (_, as_side, as_notrump, as_ruffs, _), holding, (partner, lho, rho) in zip(
            suits, holder.hand.holdings, self.contexts(holder.shape), strict=True
        ):
            (a, b, c, d), (e, f, g, h), (i, j, k, m) = model.holding(holding)
            plain = e + f * partner + g * lho + h * rho
            as_trumps.append(a + b * partner + c * lho + d * rho - plain)
            side_honours += plain
            notrump_honours += i + j * partner + k * lho + m * rho
            side_suits, notrump, ruffs = side_suits + as_side, notrump + as_notrump, ruffs + as_ruffs
        points = self.points(side, holder[high_cards()])
        quarter = int(min(max(points, 0), MOST_POINTS) * QUARTERS + 0.5)
        base, limit = model.points[0].item(quarter), model.limits[0]
        units = []
        for (trumps, as_side, _, own_ruffs, spare), honours in zip(suits, as_trumps, strict=True):
            lengths = trumps - as_side + side_suits + spare * (ruffs - own_ruffs)
            units.append(base + floor(lengths + _limited(honours + side_honours, limit)))
        units.append(
            model.points[1].item(quarter) + floor(notrump + _limited(notrump_honours, model.limits[1]))
        )
        return units


def _limited(correction: float, limit: int) -> float:
    return -limit if correction < -limit else limit if correction > limit else correction


def leeway(side: int, strain: int) -> int:
    """The most by which a hand's honours may move it from its shape and count."""
    return int(models()[side].limits[strain == _NOTRUMP]) + 1  # and the two may round apart


@lru_cache(_RECENT)
def of_cells(outlook: Outlook, side: int) -> tuple[Table, Table]:
    """For each strain, the units that each of the bidder's shapes gives a side, and each count."""
    trumps, as_side, _, ruffs, spare = by_suit = outlook.suits[side].T.take(_shapes_of_suits(), axis=1)
    _, side_suits, notrump, all_ruffs = np.add.reduce(by_suit[:4], axis=1)
    by_shape = np.concatenate((trumps - as_side + side_suits + spare * (all_ruffs - ruffs), notrump[None]))
    points = outlook.points(side, np.arange(float(high_cards().size)))
    quarters = (np.minimum(np.maximum(points, 0), MOST_POINTS) * QUARTERS + 0.5).astype(np.intp)
    return np.floor(by_shape).astype(np.int16), _points(side).take(quarters, axis=1)[:, :, None]


@cache
def _points(side: int) -> Table:
    """For each strain, the units that each quarter of a point gives."""
    return np.array([models()[side].points[strain == _NOTRUMP] for strain in STRAINS.values()], np.int16)


@cache
def _curves() -> tuple[Table, Table]:
    """The curves of both sides end to end, and where each of `LENGTHS` starts for each, ready to round."""
    places = np.arange(2 * len(LENGTHS)).reshape(2, -1).T * (MOST_CARDS * QUARTERS + 1) + 0.5
    return np.concatenate([model.lengths for model in models()]), places[:, :, None, None]


@cache
def _shapes_of_suits() -> Table:
    """For each suit and each shape, the place of that suit's length in a table of suits by lengths."""
    lengths = high_cards().space.lengths
    return np.array([lengths[suit] + place * len(_CARDS) for place, suit in enumerate(SUITS)])


@cache
def _suits_of_shapes() -> list[Table]:
    """The same places, shape by shape."""
    return list(_shapes_of_suits().T.copy())


OUTLOOKS: Memo[Others, Outlook] = Memo(Outlook, 7000, AUCTIONS)
"""The one outlook for three unseen hands."""
