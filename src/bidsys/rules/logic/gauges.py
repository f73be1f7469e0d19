"""Questions about a set of hands: which values can a measure take there, and which is it likely to?"""

from abc import ABC, abstractmethod
from bisect import bisect_left
from functools import cached_property
from itertools import accumulate, product
from operator import mul
from typing import Any

import numpy as np

from bidsys.rules.logic import memo, terms
from bidsys.rules.logic.formula import negate
from bidsys.rules.logic.knowledge import Knowledge
from bidsys.rules.logic.masks import Mask
from bidsys.rules.logic.memo import AUCTIONS, Memo
from bidsys.rules.logic.space import Bits, Shapes, Space, Table, flags, pack, shapes_of, unpack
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
_LOGICAL = frozenset(["and", "or", "not", "<", "<=", ">", ">=", "==", "!=", "in"])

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

    def read(self, known: Knowledge, statistic: str) -> Any:
        """One of `STATISTICS`, or `values`."""
        likely, place = _PLACES[statistic]
        figures = known.facts.get(key := (self, likely))
        if figures is None:
            AUCTIONS.spent += 250
            if likely:
                figures = self.likely(known)
            else:
                values = self.values(known) or [0]
                figures = values[0], values[-1], tuple(values)
            known.facts[key] = figures
        return figures[place]


_PLACES = {
    name: (likely, place)
    for likely, names in enumerate((("min", "max", "values"), ("low", "mean", "high")))
    for place, name in enumerate(names)
}


def _plain(number: float) -> float:
    return int(number) if float(number).is_integer() else float(number)


def _spread(values: list[float], odds: list[float]) -> Likely:
    running = list(accumulate(odds))
    total = running[-1] or 1.0
    low, high = (min(bisect_left(running, share * total), len(values) - 1) for share in (_TAIL, 1 - _TAIL))
    return values[low], _plain(round(sum(map(mul, values, odds)) / total, 2)), values[high]


class _OfShape(Gauge):
    """A term that depends on the shape alone."""

    def __init__(self, space: Space, table: Table) -> None:
        column = np.broadcast_to(table[:, 0], len(space.shapes))
        self._values = [_plain(value) for value in np.unique(column)]
        self._shapes = [shapes_of((column == value)[None]) for value in self._values]
        odds = np.array([(column == value) * space.odds for value in self._values])
        self._likely: Memo[Shapes, Likely] = Memo(
            lambda shapes: _spread(self._values, (odds @ flags(shapes, len(column))).tolist()), 250, AUCTIONS
        )

    def values(self, known: Knowledge) -> list[float]:
        return [
            value for value, shapes in zip(self._values, self._shapes, strict=True) if shapes & known.shapes
        ]

    def likely(self, known: Knowledge) -> Likely:
        return self._likely[known.shapes]


class _OfVariable(Gauge):
    """A term that depends on one variable, and perhaps on the shape."""

    def __init__(self, variable: Variable, table: Table) -> None:
        self._variable = variable
        values, places = np.unique(table, return_inverse=True)
        self._values = [_plain(value) for value in values]
        self._places = np.broadcast_to(places.reshape(table.shape), variable.odds.shape)
        self._likely: Memo[tuple[frozenset[Mask], Shapes], Likely] = Memo(self._weigh, 400, AUCTIONS)
        memo.CONDITIONS.spent += places.nbytes + 4500 * len(values)

    @cached_property
    def _where(self) -> Bits:
        """For each value, the bits at which the term takes it."""
        size = self._variable.size
        return np.array([pack(self._places == place, size).ravel() for place in range(len(self._values))])

    def values(self, known: Knowledge) -> list[float]:
        bits = known[self._variable].bits
        taken = np.bitwise_or.reduce(
            self._where & (bits * flags(known.shapes, bits.shape[1])).ravel(), axis=1
        )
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
                bits &= (
                    mask.bits
                    if mask.variable is variable
                    else variable.implied(mask.variable, mask.bits, usual)
                )
            if any(odds := self._odds(bits[:, :rows])):
                break
            rows = count
        return _spread(self._values, odds)

    def _odds(self, bits: Bits) -> list[float]:
        rows = bits.shape[1]
        weights = self._variable.weights[:rows] * unpack(bits, self._variable.size)
        odds: list[float] = np.bincount(
            self._places[:rows].ravel(), weights.ravel(), len(self._values)
        ).tolist()
        return odds


class _OfCount(_OfVariable):
    """The usual case: a variable plus points for the shape. A shift lines up the values of all shapes."""

    @cached_property
    def _shifts(self) -> Bits:
        return self._places[:, 0].astype(np.uint64)

    @cached_property
    def _weights(self) -> Table:
        weights = np.zeros((len(self._places), 64), np.float32)
        np.put_along_axis(weights, self._places, self._variable.weights, axis=1)
        memo.CONDITIONS.spent += weights.nbytes
        return weights

    def values(self, known: Knowledge) -> list[float]:
        bits = known[self._variable].bits[0] << self._shifts
        taken = int(np.bitwise_or.reduce(bits * flags(known.shapes, len(bits))))
        return [value for place, value in enumerate(self._values) if taken >> place & 1]

    def _odds(self, bits: Bits) -> list[float]:
        rows = bits.shape[1]
        allowed = np.unpackbits(
            (bits[0] << self._shifts[:rows]).astype("<u8").view(np.uint8), bitorder="little"
        )
        odds: list[float] = np.einsum(
            "ij,ij->j", allowed.reshape(rows, 64).astype(np.float32), self._weights[:rows]
        ).tolist()
        return odds[: len(self._values)]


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
    values, places = np.unique(table, return_inverse=True)
    rising = table.shape[1] == variable.size and bool((np.diff(places.reshape(table.shape)) == 1).all())
    return (_OfCount if rising and len(values) <= 64 else _OfVariable)(variable, table)


def _gauge(key: tuple[Space, Term]) -> Gauge:
    space, term = key
    logical = isinstance(term, tuple) and term[0] in _LOGICAL
    if logical or isinstance(term, bool) or (isinstance(term, Quantity) and term.measure.boolean):
        return _Truth(space, term, _exact(space, term))
    return _exact(space, term) or _Combined(space, term)


GAUGES: Memo[tuple[Space, Term], Gauge] = Memo(_gauge, cost=2000)
"""The gauge of a term."""
