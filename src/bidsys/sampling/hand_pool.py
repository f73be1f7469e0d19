"""Counts the hands that a seat may hold and numbers them, so that a random number builds a random hand.

The count heeds the shape, the cards in each suit, and a few sums such as the points. Hands that fail on
anything else stay in the pool, and are thrown back after they are drawn.
"""

from collections.abc import Sequence
from functools import reduce

import numpy as np

from bidsys.games import SUITS
from bidsys.rules.logic.grid import Array, flags
from bidsys.rules.logic.hand_set import HandSet
from bidsys.rules.logic.variables import Holding, Sum
from bidsys.sampling.batch import steps_of
from bidsys.sampling.bits import SHIFTS, Cards, Flags, for_each_holding

_MOST_CELLS = 3_000_000
_WORTH_COUNTING = 0.3  # a further sum is counted if it leaves less than this share of the hands


def _stable_order(keys: Array) -> Array:
    """The order that sorts some whole numbers from 0 up. numpy sorts narrow ones several times as fast."""
    return keys.astype(np.min_scalar_type(keys.max(initial=0))).argsort(kind="stable")


class _Runs:
    """Runs of consecutive numbers, laid end to end."""

    def __init__(self, sizes: Array) -> None:
        self._ends = np.cumsum(sizes, dtype=np.int64)
        self.starts = self._ends - sizes

    def find(self, numbers: Array) -> tuple[Array, Array]:
        """The run in which each number lies, and its place there."""
        runs = self._ends.searchsorted(numbers, "right")
        return runs, numbers - self.starts[runs]


class _Suit:
    """The allowed holdings of a suit, in classes of the same length and worth."""

    def __init__(self, allowed: Flags, worth: Array) -> None:
        holdings = np.flatnonzero(allowed)
        keys = worth[holdings] << 4 | np.bitwise_count(holdings)
        order = _stable_order(keys)
        self.holdings = holdings[order].astype(np.int64)
        classes, self.starts, self.sizes = np.unique(keys[order], return_index=True, return_counts=True)
        self.lengths, self.worths = classes & 15, classes >> 4


class _Half:
    """The pairs of holdings in two suits.

    Attributes:
        worths: What a pair can be worth, rising.
        sizes: The number of pairs with each two lengths and each of `worths`.
        starts: The number of the first such pair.
    """

    def __init__(self, one: _Suit, other: _Suit) -> None:
        first, second = np.indices((len(one.sizes), len(other.sizes))).reshape(2, -1)
        self.worths, places = np.unique(one.worths[first] + other.worths[second], return_inverse=True)
        groups = (one.lengths[first] << 4 | other.lengths[second]) * len(self.worths) + places
        sizes = one.sizes[first] * other.sizes[second]
        order = _stable_order(groups)
        self._one, self._other, self._first, self._second = one, other, first[order], second[order]
        self._runs = _Runs(sizes[order])
        counts = np.bincount(groups, sizes, 256 * len(self.worths)).astype(np.int64)
        self.sizes = counts.reshape(16, 16, len(self.worths))
        self.starts = _Runs(counts).starts.reshape(self.sizes.shape)

    def cards(self, numbers: Array) -> Cards:
        runs, places = self._runs.find(numbers)
        one, other, first, second = self._one, self._other, self._first[runs], self._second[runs]
        high, low = np.divmod(places, other.sizes[second])
        cards: Cards = other.holdings[other.starts[second] + low] << SHIFTS[1]
        cards |= one.holdings[one.starts[first] + high]
        return cards


class HandPool:
    """All the hands that some knowledge allows with given holdings, and perhaps more.

    Attributes:
        size: How many they are.
        shapes: Their suit lengths, a row for each shape.
        holdings: For each suit, the holdings that they may have.
    """

    def __init__(self, known: HandSet, holdings: Sequence[Flags]) -> None:
        space = known.space
        rows = np.flatnonzero(flags(known.shapes, len(space.shapes)))
        lengths = np.array(space.shapes)[rows]
        allowed = [given & _kinds(known, suit, rows) for suit, given in zip(SUITS, holdings, strict=True)]
        sums = _sums(known, rows)
        suits = list(map(_Suit, allowed, _worths(sums, len(allowed[0]))))
        self._major, self._minor = major, minor = _Half(*suits[:2]), _Half(*suits[2:])
        spades, hearts, diamonds, clubs = lengths.T
        left, right = major.sizes[spades, hearts], minor.sizes[diamonds, clubs]
        fits = (left > 0)[:, :, None] & (right > 0)[:, None, :]
        totals = major.worths[:, None] + minor.worths
        for variable in reversed(sums):
            totals, own = np.divmod(totals, variable.size)
            fits &= _totals(known, variable)[rows][:, own]
        shape, one, other = np.nonzero(fits)
        self._major_starts = major.starts[spades, hearts][shape, one]
        self._minor_starts = minor.starts[diamonds, clubs][shape, other]
        self._minor_sizes = right[shape, other]
        sizes = left[shape, one] * self._minor_sizes
        self._runs = _Runs(sizes)
        self.size = int(sizes.sum())
        self.shapes = lengths[fits.any(axis=(1, 2))]
        self.holdings = [suit.holdings for suit in suits]

    def hands(self, numbers: Array) -> Cards:
        """The hands with some numbers, from 0."""
        runs, places = self._runs.find(numbers)
        high, low = np.divmod(places, self._minor_sizes[runs])
        minors = self._minor.cards(self._minor_starts[runs] + low)
        return self._major.cards(self._major_starts[runs] + high) | minors << SHIFTS[2]


def _kinds(known: HandSet, suit: str, rows: Array) -> Flags:
    """Whether any of some shapes allows each holding of a suit."""
    space = known.space
    table = np.ones((len(space.shapes), space.kinds), np.bool_)
    for mask in known.masks:
        if isinstance(mask.variable, Holding) and mask.variable.suit == suit:
            table &= mask.table
    lengths = space.lengths[suit][rows]
    has_length = np.arange(len(space.deck.ranks) + 1)[:, None] == lengths
    return for_each_holding(has_length.astype(np.float32) @ table[rows] > 0, space)


def _totals(known: HandSet, variable: Sum) -> Flags:
    """For each shape, what the four holdings may add up to. A bonus may still come on top."""
    allowed: Flags = known[variable].table
    allowed[:, :-1] |= allowed[:, 1:] & (variable.may_earn() != 0)
    return allowed


def _sums(known: HandSet, rows: Array) -> list[Sum]:
    """The sums that rule out the most hands: one of a family, and as many as there is room to count."""

    def share(variable: Sum) -> float:
        weights = variable.odds[rows] * known.space.odds[rows, None]
        return float(f"{(weights * _totals(known, variable)[rows]).sum() / weights.sum():.6g}")

    def order(variable: Sum) -> tuple[float, bool, bytes]:
        """Ties must fall the same way in every process."""
        return share(variable), bool(variable.bonus), np.array(variable.steps).tobytes()

    chosen: list[Sum] = []
    narrowed = [mask.variable for mask in known.masks if isinstance(mask.variable, Sum)]
    for variable in sorted(narrowed, key=order):
        if not chosen or (
            share(variable) < _WORTH_COUNTING
            and all(variable.family is not other.family for other in chosen)
            and len(rows) * _cells([*chosen, variable]) <= _MOST_CELLS
        ):
            chosen.append(variable)
    return chosen


def _worths(sums: Sequence[Sum], holdings: int) -> list[Array]:
    """For each suit, what each holding adds to all the sums, as the digits of one number."""
    nothing = np.zeros(holdings, np.int64)
    return [
        reduce(lambda worth, variable: worth * variable.size + steps_of(variable)[suit], sums, nothing)
        for suit in range(len(SUITS))
    ]


def _cells(sums: Sequence[Sum]) -> int:
    """In how many ways the majors and the minors can share some sums."""
    spades, hearts, diamonds, clubs = map(np.unique, _worths(sums, len(steps_of(sums[0])[0])))
    return len(np.unique(spades[:, None] + hearts)) * len(np.unique(diamonds[:, None] + clubs))
