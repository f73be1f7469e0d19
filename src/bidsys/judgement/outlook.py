"""The tricks that each side can expect, for any hand that the player to call may hold."""

from functools import cache, lru_cache
from math import floor, sqrt
from typing import TypeVar

import numpy as np

from bidsys.games import SUITS
from bidsys.judgement.beliefs import Belief, high_cards
from bidsys.judgement.model import (
    FIT,
    LENGTHS,
    MOST_CARDS,
    MOST_POINTS,
    MOST_SPARE,
    QUARTERS,
    ROLES,
    models,
    spare_trumps,
)
from bidsys.rules.logic.grid import Array
from bidsys.rules.logic.variables import MeasuredHand

US, THEM = 0, 1
STRAINS = {strain: place for place, strain in enumerate((*SUITS, "NT"))}
_NOTRUMP = STRAINS["NT"]
_SUIT_SIZE = MOST_CARDS + 1
_UNSEEN = MOST_CARDS - np.arange(float(_SUIT_SIZE))
_OWN = np.tile(MOST_CARDS - _UNSEEN, (2 * len(SUITS), 1))
_FAR = 4 * MOST_CARDS * QUARTERS  # no expected length of two hands together has as many quarters
_RECENT = 32  # the rules of one auction are read together

_Count = TypeVar("_Count", float, Array)


class Outlook:
    """The unseen hands given the bidder's own, and so each side's tricks in each strain, in `UNITS`.

    The four hands share 13 cards of a suit and 40 points. Whatever the bidder holds more or less than was
    expected is taken from the others in proportion to their variances.
    """

    __slots__ = ("_deviations", "_lines", "_suits")

    def __init__(self, partner: Belief, lho: Belief, rho: Belief) -> None:
        # For each suit and then the points: the share of partner, LHO and RHO, each as the start and the
        # slope of a line over what the bidder does not hold.
        self._lines: list[tuple[float, ...]] = []
        self._deviations: list[float] = []
        self._suits: dict[tuple[int, int, int], tuple[float, ...]] = {}
        for a, b, c, variance_a, variance_b, variance_c in zip(
            partner.means, lho.means, rho.means, partner.variances, lho.variances, rho.variances, strict=True
        ):
            held, variance = a + b + c, variance_a + variance_b + variance_c
            x, y, z = variance_a / variance, variance_b / variance, variance_c / variance
            self._lines.append((a - x * held, x, b - y * held, y, c - z * held, z))
            self._deviations.append(sqrt(variance_a * (1 - x)))

    def points(self, side: int, own: _Count) -> _Count:
        """The high cards that a side is expected to hold, given the bidder's."""
        start, share = self._lines[-1][:2]
        together = own * (1 - share) + (start + share * MOST_POINTS)
        return together if side == US else MOST_POINTS - together

    def deviations(self, strain: int) -> tuple[float, float]:
        """The standard deviations of partner's points and trumps."""
        return self._deviations[-1], self._deviations[strain] if strain != _NOTRUMP else 0.0

    def spread(self, side: int, strain: int) -> float:
        """The standard deviation of a side's tricks."""
        least, by_points, by_trumps = models()[side].spreads[strain == _NOTRUMP]
        points, trumps = self.deviations(strain)
        return float(least + by_points * points + by_trumps * trumps)

    def inputs(self) -> Array:
        """Each of `LENGTHS`, for each side, and each suit and length of the bidder's."""
        lines = np.array(self._lines[:-1]).T[:, :, None]
        partner, lho, rho = np.maximum(lines[::2] + lines[1::2] * _UNSEEN, 0)
        one, other = np.concatenate((_OWN[:4], lho)), np.concatenate((partner, rho))
        longer = np.maximum(one, other)
        rows = _OWN, one + other, longer, np.minimum(one, other), longer[4:], longer[:4]
        return np.concatenate(rows).reshape(len(LENGTHS), 2, -1)

    def others_lengths(self, suit: int, length: int) -> tuple[float, float, float]:
        """The cards past the third (from -2 to 3) of partner, LHO and RHO, given the bidder's in a suit."""
        a, x, b, y, c, z = self._lines[suit]
        unseen = MOST_CARDS - length
        a, b, c = a + x * unseen - 3, b + y * unseen - 3, c + z * unseen - 3
        return (
            -2 if a < -2 else 3 if a > 3 else a,
            -2 if b < -2 else 3 if b > 3 else b,
            -2 if c < -2 else 3 if c > 3 else c,
        )

    def _of_suit(self, side: int, suit: int, length: int) -> tuple[float, ...]:
        """The units of each of `ROLES`, the spare trumps, and the `others_lengths`."""
        a, x, b, y, c, z = self._lines[suit]
        unseen = MOST_CARDS - length
        partner, lho, rho = max(a + x * unseen, 0), max(b + y * unseen, 0), max(c + z * unseen, 0)
        ours = (length, partner) if length > partner else (partner, length)
        theirs = (lho, rho) if lho > rho else (rho, lho)
        (longer, shorter), (against, _) = (ours, theirs) if side == US else (theirs, ours)
        by_own, by_fit, by_longer, by_shorter, by_against = _listed_curves(side)
        rows = (
            by_own[length * QUARTERS],
            by_fit[int((longer + shorter) * QUARTERS + 0.5)],
            by_longer[int(longer * QUARTERS + 0.5)],
            by_shorter[int(shorter * QUARTERS + 0.5)],
            by_against[int(against * QUARTERS + 0.5)],
        )
        spare = min(max(longer + shorter - FIT, -1), MOST_SPARE)
        return *map(sum, zip(*rows, strict=True)), spare, *self.others_lengths(suit, length)

    def of_hand(self, side: int, hand: MeasuredHand) -> list[int]:
        """A side's units in each strain, if the bidder has some hand."""
        model = models()[side]
        side_suits = notrump = ruffs = side_honours = notrump_honours = 0.0
        suits = []
        for suit, holding in enumerate(hand.cards.holdings):
            key = side, suit, len(holding)
            figures = self._suits.get(key) or self._suits.setdefault(key, self._of_suit(*key))
            trumps, as_side, as_notrump, as_ruffs, spare, partner, lho, rho = figures
            (a, b, c, d), (e, f, g, h), (i, j, k, m) = model.holding(holding)
            plain = e + f * partner + g * lho + h * rho
            honours = a + b * partner + c * lho + d * rho - plain
            suits.append((trumps - as_side, spare, as_ruffs, honours))
            side_honours += plain
            notrump_honours += i + j * partner + k * lho + m * rho
            side_suits, notrump, ruffs = side_suits + as_side, notrump + as_notrump, ruffs + as_ruffs
        points = self.points(side, hand[high_cards()])
        quarter = int(min(max(points, 0), MOST_POINTS) * QUARTERS + 0.5)
        base, limit = model.points[0].item(quarter), model.limits[0]
        units = []
        for trumps, spare, own_ruffs, honours in suits:
            lengths = trumps + side_suits + spare * (ruffs - own_ruffs)
            units.append(base + floor(lengths + _limited(honours + side_honours, limit)))
        units.append(
            model.points[1].item(quarter) + floor(notrump + _limited(notrump_honours, model.limits[1]))
        )
        return units


def _limited(correction: float, limit: int) -> float:
    return -limit if correction < -limit else limit if correction > limit else correction


@cache
def leeway(side: int, strain: int) -> int:
    """The most by which a hand's honours may move it from its shape and count."""
    return int(models()[side].limits[strain == _NOTRUMP]) + 1  # and the two may round apart


@lru_cache(_RECENT)
def of_cells(outlook: Outlook, side: int) -> tuple[Array, Array]:
    """For each strain, the units that each of the bidder's shapes gives a side, and each count."""
    cells, inputs, (curves, firsts) = _shapes_of_suits(), outlook.inputs()[:, side], _curves()
    roles = np.add.reduce(curves.take((inputs * QUARTERS + firsts[:, side]).astype(np.intp), axis=0))
    by_suit = roles.T.take(cells, axis=1)
    totals = np.add.reduce(by_suit[1:], axis=1)
    by_shape = by_suit[0] - by_suit[1]
    by_shape += totals[0]
    by_shape += spare_trumps(inputs[LENGTHS.index("fit")]).take(cells) * (totals[2] - by_suit[3])
    quarters = outlook.points(side, _counts()) * QUARTERS + 0.5
    return (
        np.floor(np.concatenate((by_shape, totals[1:2]))).astype(np.int16),
        _points(side).take(quarters.astype(np.intp), axis=1, mode="clip"),
    )


@cache
def _counts() -> Array:
    """The counts of high cards, as a column."""
    return np.arange(float(high_cards().size))[:, None]


@cache
def _points(side: int) -> Array:
    """For each strain, the units that each quarter of a point gives."""
    return np.array([models()[side].points[strain == _NOTRUMP] for strain in STRAINS.values()], np.int16)


@cache
def _curves() -> tuple[Array, Array]:
    """The curves of both sides end to end, and where each of `LENGTHS` starts for each, ready to round."""
    curves = np.concatenate([model.lengths for model in models()]).reshape(2 * len(LENGTHS), -1, len(ROLES))
    level_beyond = curves.take(np.arange(_FAR), axis=1, mode="clip")
    firsts = np.arange(2 * len(LENGTHS)).reshape(2, -1, 1).transpose(1, 0, 2) * _FAR + 0.5
    return level_beyond.reshape(-1, len(ROLES)), firsts.repeat(len(SUITS) * _SUIT_SIZE, axis=2)


@cache
def _listed_curves(side: int) -> list[list[list[float]]]:
    """One side's curves, for each of `LENGTHS`."""
    listed: list[list[list[float]]] = _curves()[0].reshape(2, len(LENGTHS), _FAR, -1)[side].tolist()
    return listed


@cache
def _shapes_of_suits() -> Array:
    """For each suit and each shape, the place of that suit's length in a table of suits by lengths."""
    lengths = high_cards().space.lengths
    return np.array([lengths[suit] + place * _SUIT_SIZE for place, suit in enumerate(SUITS)])


outlook_for = lru_cache(2048)(Outlook)
"""The outlook for three unseen hands. Most are needed in one auction only, so few are kept."""
