"""Questions about a set of hands: which values can a measure take there, and which is it likely to?"""

from abc import ABC, abstractmethod
from bisect import bisect_left
from functools import cached_property
from itertools import product
from typing import Any

import numpy as np

from bidsys.rules.logic import memo, terms
from bidsys.rules.logic.formula import negate
from bidsys.rules.logic.knowledge import Knowledge
from bidsys.rules.logic.masks import Mask
from bidsys.rules.logic.memo import AUCTIONS, Memo
from bidsys.rules.logic.space import Bits, Shapes, Space, Table, distinct, flags, pack, shapes_of, unpack
from bidsys.rules.logic.terms import Term
from bidsys.rules.logic.variables import Quantity, Variable

STATISTICS = {
    "min": "the least that it can be",
    "max": "the most that it can be",
    "mean": "its average, by the odds of shapes and cards",
    "low": "the least that it is likely to be: one hand in ten has less",
    "high": "the most that it is likely to be: one hand in ten has more",
}
_TAIL = 0.1
_COMMON, _ENOUGH = 200, 12  # odds are taken over the commonest shapes, if enough of those are left
_LOGICAL = frozenset(["named", "and", "or", "not", "<", "<=", ">", ">=", "==", "!=", "in"])

Likely = tuple[float, float, float]


class Gauge(ABC):
    """Reads one term off sets of hands."""

    boolean = False

    @abstractmethod
    def values(self, known: Knowledge) -> list[float]:
        """The values that the term may take, rising."""

    @abstractmethod
    def likely(self, known: Knowledge) -> Likely:
        """Its low, mean and high."""

    def extent(self, known: Knowledge) -> tuple[float, float, tuple[float, ...]]:
        """The min, the max and all values, kept with the set."""
        figures = known.extents.get(self)
        if figures is None:
            values = self.values(known) or [0]
            figures = known.extents[self] = values[0], values[-1], tuple(values)
            AUCTIONS.spent += 200
        return figures

    def spread(self, known: Knowledge) -> Likely:
        """The low, the mean and the high, kept with the set."""
        figures = known.spreads.get(self)
        if figures is None:
            figures = known.spreads[self] = self.likely(known)
        return figures

    def read(self, known: Knowledge, statistic: str) -> Any:
        """One of `STATISTICS`, or `values`."""
        method, place = READERS[statistic]
        return getattr(self, method)(known)[place]


READERS = {
    name: (method, place)
    for method, names in {"extent": ("min", "max", "values"), "spread": ("low", "mean", "high")}.items()
    for place, name in enumerate(names)
}
"""Where a gauge gives each statistic."""


def _plain(number: float) -> float:
    return int(number) if float(number).is_integer() else float(number)


def _spread(values: list[float], odds: Table) -> Likely:
    running = odds.cumsum().tolist()
    total = running[-1] or 1.0
    low = bisect_left(running, _TAIL * total, hi=len(running) - 1)
    high = bisect_left(running, (1 - _TAIL) * total, hi=len(running) - 1)
    mean = round(float(odds.dot(values)) / total, 2)
    return values[low], int(mean) if mean.is_integer() else mean, values[high]


class _OfShape(Gauge):
    """A term that depends on the shape alone."""

    def __init__(self, space: Space, table: Table) -> None:
        column = np.broadcast_to(table[:, 0], len(space.shapes))
        self._values = [_plain(value) for value in distinct(column)]
        self._shapes = [shapes_of((column == value)[None]) for value in self._values]
        odds = np.array([(column == value) * space.odds for value in self._values])
        self._likely: Memo[Shapes, Likely] = Memo(
            lambda shapes: _spread(self._values, odds.dot(flags(shapes, len(column)))), 250, AUCTIONS
        )

    def values(self, known: Knowledge) -> list[float]:
        return [
            value for value, shapes in zip(self._values, self._shapes, strict=True) if shapes & known.shapes
        ]

    def likely(self, known: Knowledge) -> Likely:
        return self._likely[known.shapes]


class _OfVariable(Gauge):
    """A term that depends on one variable, and perhaps on the shape.

    Args:
        values: Those that the term takes, rising.
        places: For each shape and each value of the variable, the term's place among them.
    """

    def __init__(self, variable: Variable, values: Table, places: Table) -> None:
        self._variable = variable
        self._values = [_plain(value) for value in values]
        self._places = places
        self._likely: Memo[tuple[frozenset[Mask], Shapes], Likely] = Memo(self._weigh, 400, AUCTIONS)
        memo.CONDITIONS.spent += 2 * places.nbytes

    @cached_property
    def _where(self) -> Bits:
        """For each value, the bits at which the term takes it."""
        size = self._variable.size
        return np.array([pack(self._places == place, size).ravel() for place in range(len(self._values))])

    def values(self, known: Knowledge) -> list[float]:
        bits = known[self._variable].bits
        allowed = (bits * flags(known.shapes, bits.shape[1])).ravel()
        taken = np.bitwise_or.reduce(self._where & allowed, axis=1)
        return [value for value, hit in zip(self._values, taken.tolist(), strict=True) if hit]

    def likely(self, known: Knowledge) -> Likely:
        return self._likely[known.family(self._variable), known.shapes]

    def _weigh(self, key: tuple[frozenset[Mask], Shapes]) -> Likely:
        family, shapes = key
        variable = self._variable
        count = len(variable.space.shapes)
        rows = _COMMON if (shapes % (1 << _COMMON)).bit_count() >= _ENOUGH else count
        for usual in (True, False):  # a rare singleton king must not drag down the points of all hands
            bits = variable.domain * flags(shapes, count)
            for mask in family:
                own = mask.variable is variable
                bits &= mask.bits if own else variable.implied(mask.variable, mask.bits, usual)
            if np.count_nonzero(odds := self._odds(bits[:, :rows])):
                break
            rows = count
        return _spread(self._values, odds)

    def _odds(self, bits: Bits) -> Table:
        rows = bits.shape[1]
        weights = self._variable.weights[:rows] * unpack(bits, self._variable.size)
        return np.bincount(self._places[:rows].ravel(), weights.ravel(), len(self._values))


class _OfCount(_OfVariable):
    """The usual case: a variable plus points for the shape. A shift lines up the values of all shapes."""

    def __init__(self, variable: Variable, values: Table, places: Table) -> None:
        super().__init__(variable, values[:64], places)
        self._shifts = places[:, 0].astype(np.uint64)
        weights = np.zeros((len(places), max(64, len(values))), np.float32)
        np.put_along_axis(weights, places, variable.weights, axis=1)
        self._weights = weights[:, :64].copy()

    def values(self, known: Knowledge) -> list[float]:
        bits = known[self._variable].bits[0] << self._shifts
        taken = int(np.bitwise_or.reduce(bits * flags(known.shapes, len(bits))))
        return [value for place, value in enumerate(self._values) if taken >> place & 1]

    def _odds(self, bits: Bits) -> Table:
        rows = bits.shape[1]
        lined_up = (bits[0] << self._shifts[:rows]).astype("<u8", copy=False)
        allowed = np.unpackbits(lined_up.view(np.uint8), bitorder="little").reshape(rows, 64)
        odds: Table = np.einsum("ij,ij->j", allowed.astype(np.float32), self._weights[:rows])
        return odds[: len(self._values)].astype(float)


class _Truth(Gauge):
    """A condition: known to hold, known to fail, or open."""

    boolean = True

    def __init__(self, space: Space, term: Term, exact: Gauge | None) -> None:
        self._cases = negate(terms.CONDITIONS[space, term]), terms.CONDITIONS[space, term]
        self._exact = exact

    def values(self, known: Knowledge) -> list[float]:
        return [
            value
            for value, case in enumerate(self._cases)
            if known.may(case) and (self._exact or known.narrowed(case))
        ]

    def likely(self, known: Knowledge) -> Likely:
        low, high = self.read(known, "min"), self.read(known, "max")
        return self._exact.likely(known) if self._exact else (low, (low + high) / 2, high)


class _Combined(Gauge):
    """Arithmetic on several variables, which are taken to be independent."""

    def __init__(self, space: Space, term: Term) -> None:
        op, *parts = term
        if op in ("+", "*", "min", "max") and len(parts) > 2:
            parts = [parts[0], terms.build(op, parts[1:])]
        self._operator = terms.OPERATORS[op]
        self._parts = [GAUGES[space, part] for part in parts]

    def values(self, known: Knowledge) -> list[float]:
        cases = product(*(part.read(known, "values") for part in self._parts))
        return sorted({_plain(self._operator(*case)) for case in cases})

    def likely(self, known: Knowledge) -> Likely:
        ends = product(*((part.read(known, "low"), part.read(known, "high")) for part in self._parts))
        corners = [_plain(self._operator(*end)) for end in ends]
        mean = self._operator(*(part.read(known, "mean") for part in self._parts))
        return min(corners), _plain(round(float(mean), 2)), max(corners)


def _exact(space: Space, term: Term) -> Gauge | None:
    variable, *others = terms.variables(term) or [None]
    if others:
        return None
    table = terms.table(term)
    if variable is None:
        return _OfShape(space, table)
    values = distinct(table)
    places = np.broadcast_to(values.searchsorted(table), variable.odds.shape)
    lined_up = variable.size <= 64 and (np.diff(places) == 1).all() and places[variable.odds > 0].max() < 64
    return (_OfCount if lined_up else _OfVariable)(variable, values, places)


def _gauge(key: tuple[Space, Term]) -> Gauge:
    space, term = key
    logical = isinstance(term, tuple) and term[0] in _LOGICAL
    if logical or isinstance(term, bool) or (isinstance(term, Quantity) and term.measure.boolean):
        return _Truth(space, term, _exact(space, term))
    return _exact(space, term) or _Combined(space, term)


GAUGES: Memo[tuple[Space, Term], Gauge] = Memo(_gauge, cost=2000)
"""The gauge of a term."""
