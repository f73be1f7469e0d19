"""The tricks that each side can expect, for any hand that the player to call may hold."""

from functools import cache, cached_property
from math import sqrt
from typing import NamedTuple

import numpy as np

from bidsys.games import SUITS
from bidsys.rules.judgement.beliefs import Belief, high_cards
from bidsys.rules.judgement.model import LENGTHS, MOST_CARDS, MOST_POINTS, QUARTERS, models, spare_trumps
from bidsys.rules.logic.memo import CONDITIONS, Memo
from bidsys.rules.logic.space import Table
from bidsys.rules.logic.variables import Holder

US, THEM = 0, 1
STRAINS = {strain: place for place, strain in enumerate((*SUITS, "NT"))}
_NOTRUMP = STRAINS["NT"]
_CARDS = np.arange(MOST_CARDS + 1.0)
_OWN = np.tile(_CARDS, (len(SUITS), 1))
_CURVES = (np.arange(len(LENGTHS)) * (MOST_CARDS * QUARTERS + 1) + 0.5)[:, None, None]


class Others(NamedTuple):
    """The three unseen hands."""

    partner: Belief
    lho: Belief
    rho: Belief


class Outlook:
    """The unseen hands, given the bidder's own.

    The four hands share 13 cards of a suit and 40 points. Whatever the bidder holds more or less than was
    expected is taken from the others in proportion to their variances.

    Attributes:
        lengths: For partner, LHO and RHO, the expected length of each suit by the bidder's length in it.
    """

    def __init__(self, others: Others) -> None:
        means, variances = np.array(others).transpose(1, 0, 2)
        shares = variances / variances.sum(axis=0)
        starts = means - shares * means.sum(axis=0)
        lengths = starts[:, :4, None] + shares[:, :4, None] * (MOST_CARDS - _CARDS)
        self.lengths: Table = np.maximum(lengths, 0)
        self._partner_points: tuple[float, float] = starts.item(0, 4), shares.item(0, 4)
        self._doubts: list[float] = (variances[0] * (1 - shares[0])).tolist()

    @cached_property
    def ours(self) -> "Prospects":
        """Our side as declarers."""
        return Prospects(self, US)

    @cached_property
    def theirs(self) -> "Prospects":
        """Their side as declarers."""
        return Prospects(self, THEM)

    def points(self, side: int, own: Table) -> Table:
        """The high cards that a side is expected to hold, given the bidder's."""
        start, share = self._partner_points
        together = own * (1 - share) + start + share * MOST_POINTS
        return together if side == US else MOST_POINTS - together

    def doubts(self, strain: int) -> tuple[float, float]:
        """The standard deviations of partner's points and trumps."""
        return sqrt(self._doubts[-1]), sqrt(self._doubts[strain]) if strain != _NOTRUMP else 0.0

    def inputs(self, side: int) -> Table:
        """Each of `LENGTHS`, for each suit and each length that the bidder may have in it."""
        partner, lho, rho = self.lengths
        one, other, *against = (_OWN, partner, lho, rho) if side == US else (lho, rho, _OWN, partner)
        rows = _OWN, one + other, np.maximum(one, other), np.minimum(one, other), np.maximum(*against)
        inputs: Table = np.minimum(rows, MOST_CARDS)
        return inputs

    def contexts(self, shape: tuple[int, ...]) -> list[list[float]]:
        """For each suit, the cards past the third (from -2 to 3) of partner, LHO and RHO."""
        cards = self.lengths[:, range(len(SUITS)), shape].T.tolist()
        return [[-2 if n < 1 else 3 if n > 6 else n - 3 for n in row] for row in cards]


@cache
def _shape_cells() -> Table:
    """For each suit and each shape, the place of that suit's length in a table of suits by lengths."""
    lengths = high_cards().space.lengths
    return np.array([lengths[suit] + place * len(_CARDS) for place, suit in enumerate(SUITS)])


class Prospects:
    """The tricks of one declaring side in each strain, in `UNITS`."""

    def __init__(self, outlook: Outlook, side: int) -> None:
        self._outlook, self._side = outlook, side
        self.model = model = models()[side]
        inputs = outlook.inputs(side)
        roles = model.lengths.take((inputs * QUARTERS + _CURVES).astype(np.intp), axis=0).sum(axis=0)
        spare = spare_trumps(inputs[LENGTHS.index("fit")])
        self._suits = np.concatenate([roles, spare[:, :, None]], axis=2).reshape(-1, 5)
        points = outlook.points(side, np.arange(high_cards().size))
        self._quarters = (np.minimum(np.maximum(points, 0), MOST_POINTS) * QUARTERS + 0.5).astype(np.intp)
        self._hand: tuple[Holder, list[int]] | None = None
        CONDITIONS.spent += 4000

    def by_points(self, strain: int) -> Table:
        """What each count of the bidder's high cards gives."""
        units: Table = self.model.points[strain == _NOTRUMP].take(self._quarters)
        return units

    def by_shape(self, strain: int) -> Table:
        """What each of the bidder's shapes gives."""
        trumps, side, notrump, ruffs, spare = self._suits.T.take(_shape_cells(), axis=1)
        if strain == _NOTRUMP:
            units: Table = notrump.sum(axis=0)
        else:
            ruffing = spare[strain] * (ruffs.sum(axis=0) - ruffs[strain])
            units = trumps[strain] - side[strain] + side.sum(axis=0) + ruffing
        return np.floor(units).astype(np.intp)

    def limit(self, strain: int) -> int:
        """The most by which a hand's honours may move it from its shape and count."""
        return int(self.model.limits[strain == _NOTRUMP]) + 1  # and the two may round apart

    def spread(self, strain: int) -> float:
        """The standard deviation of the tricks."""
        least, by_points, by_trumps = self.model.spreads[strain == _NOTRUMP]
        points, trumps = self._outlook.doubts(strain)
        return float(least + by_points * points + by_trumps * trumps)

    def of(self, holder: Holder) -> list[int]:
        """The units of one hand in each strain."""
        if self._hand is None or self._hand[0] is not holder:
            self._hand = holder, self._reckon(holder)
        return self._hand[1]

    def _reckon(self, holder: Holder) -> list[int]:
        model, hand = self.model, holder.hand
        suits = self._suits.take(_shape_cells()[:, holder.shape], axis=0).tolist()
        _, side, notrump, ruffs, _ = map(sum, zip(*suits, strict=True))
        honours = [
            [alone + a * partner + b * lho + c * rho for alone, a, b, c in model.holding(holding)]
            for holding, (partner, lho, rho) in zip(
                hand.holdings, self._outlook.contexts(hand.shape), strict=True
            )
        ]
        _, side_honours, notrump_honours = map(sum, zip(*honours, strict=True))
        quarter = self._quarters.item(holder[high_cards()])

        def total(kind: int, lengths: float, correction: float) -> int:
            limit = model.limits[kind]
            return int(
                model.points[kind].item(quarter) + (lengths + max(-limit, min(limit, correction))) // 1
            )

        return [
            *(
                total(
                    0, as_trumps - as_side + side + spare * (ruffs - own_ruffs), mine - other + side_honours
                )
                for (as_trumps, as_side, _, own_ruffs, spare), (mine, other, _) in zip(
                    suits, honours, strict=True
                )
            ),
            total(1, notrump, notrump_honours),
        ]


OUTLOOKS: Memo[Others, Outlook] = Memo(Outlook, 3000)
"""The one outlook for three unseen hands."""
