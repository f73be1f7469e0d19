"""Questions about a set of hands: which values can a measure take there, and which is it likely to?"""

from abc import ABC, abstractmethod
from bisect import bisect_left
from collections.abc import Iterable, Iterator, Mapping
from itertools import accumulate, product
from operator import itemgetter, mul
from typing import Any

import numpy as np

from bidsys.rules.logic import odds, terms
from bidsys.rules.logic.cache import Cache, Memo
from bidsys.rules.logic.conditions import Conditions
from bidsys.rules.logic.formula import Condition, negate
from bidsys.rules.logic.grid import Array, Cells, Shapes, number_of
from bidsys.rules.logic.hand_set import HandSet
from bidsys.rules.logic.masks import Mask, left_in
from bidsys.rules.logic.space import Space, distinct
from bidsys.rules.logic.terms import Term
from bidsys.rules.logic.variables import Holding, Quantity, Variable
from bidsys.threads import cached_property

STATISTICS = {
    "min": "the least that it can be",
    "max": "the most that it can be",
    "mean": "its average, by the odds of shapes and cards",
    "low": "the least that it is likely to be: one hand in ten has less",
    "high": "the most that it is likely to be: one hand in ten has more",
}
_TAIL = 0.1
_LOGICAL = frozenset(["named", "and", "or", "not", "<", "<=", ">", ">=", "==", "!=", "in"])

Likely = tuple[float, float, float]


class RangeQuery(ABC):
    """Tells which values one term has in any set of hands. It keeps its answers in a cache.

    Attributes:
        least, most: For a set, the term's min and its max.
        extent: Its min, its max and all its values.
        spread: Its low, its mean and its high.
    """

    boolean = False

    def __init__(self, cache: Cache) -> None:
        self.least: Memo[HandSet, float] = Memo(self._least, cache)
        self.most: Memo[HandSet, float] = Memo(self._most, cache)
        self.extent: Memo[HandSet, tuple[float, float, tuple[float, ...]]] = Memo(self._extent, cache)
        self.spread: Memo[HandSet, Likely] = Memo(self.likely, cache)

    @abstractmethod
    def values(self, known: HandSet) -> Iterator[float]:
        """The values that the term may take, rising."""

    @abstractmethod
    def likely(self, known: HandSet) -> Likely:
        """Its low, mean and high."""

    def _least(self, known: HandSet) -> float:
        return next(self.values(known), 0)

    def _most(self, known: HandSet) -> float:
        return self.extent[known][1]

    def _extent(self, known: HandSet) -> tuple[float, float, tuple[float, ...]]:
        values = tuple(self.values(known)) or (0,)
        return values[0], values[-1], values

    def read(self, known: HandSet, statistic: str) -> Any:
        """One of `STATISTICS`, or `values`."""
        table, place = READERS[statistic]
        found = getattr(self, table)[known]
        return found if place is None else found[place]

    def read_each(self, sets: Iterable[HandSet], statistic: str) -> Iterator[Any]:
        """The same for several sets."""
        table, place = READERS[statistic]
        found = map(getattr(self, table).__getitem__, sets)
        return found if place is None else map(itemgetter(place), found)


READERS = {
    "min": ("least", None),
    "max": ("most", None),
    "values": ("extent", 2),
    "low": ("spread", 0),
    "mean": ("spread", 1),
    "high": ("spread", 2),
}
"""The table in which a query gives each statistic, and its place in an entry that has several."""


def _plain(number: float) -> float:
    return int(number) if float(number).is_integer() else float(number)


def _spread(values: list[float], places: Array, weights: Array) -> Likely:
    """The figures of some cases, each with its place among the values and its odds."""
    each = np.bincount(places, weights, 1).tolist()
    running = list(accumulate(each))
    total, last = running[-1] or 1.0, len(running) - 1
    low, high = (
        bisect_left(running, _TAIL * total, 0, last),
        bisect_left(running, (1 - _TAIL) * total, 0, last),
    )
    mean = round(sum(map(mul, each, values)) / total, 2)
    return values[low], int(mean) if mean.is_integer() else mean, values[high]


class _OfShape(RangeQuery):
    """A term that depends on the shape alone."""

    def __init__(self, space: Space, table: Array, cache: Cache) -> None:
        super().__init__(cache)
        column = np.broadcast_to(table[:, 0], len(space.shapes))
        values = [_plain(value) for value in distinct(column)]
        places = np.searchsorted(values, column)
        self._where = [(value, number_of(column == value)) for value in values]
        self._likely: Memo[Shapes, Likely] = Memo(
            lambda shapes: _spread(values, places, odds.of_shapes(space, shapes)), cache
        )

    def values(self, known: HandSet) -> Iterator[float]:
        return (value for value, shapes in self._where if shapes & known.shapes)

    def likely(self, known: HandSet) -> Likely:
        return self._likely[known.shapes]


class _OfVariable(RangeQuery):
    """A term that depends on one variable, and perhaps on the shape."""

    def __init__(self, variable: Variable, table: Array, cache: Cache) -> None:
        super().__init__(cache)
        values = distinct(table)
        self._variable = variable
        self._values = [_plain(value) for value in values]
        self._places = np.broadcast_to(values.searchsorted(table), variable.odds.shape).T.ravel()
        self._rising = bool((np.diff(self._places) >= 0).all())  # the last cell then has the greatest value
        self._likely: Memo[tuple[frozenset[Mask], Shapes], Likely] = Memo(self._weigh, cache)

    @cached_property
    def _where(self) -> list[tuple[float, Cells]]:
        """Each value, and the cells in which the term takes it."""
        return [(value, number_of(self._places == place)) for place, value in enumerate(self._values)]

    def values(self, known: HandSet) -> Iterator[float]:
        allowed = left_in(known[self._variable], known.shapes)
        return (value for value, cells in self._where if cells & allowed)

    def _most(self, known: HandSet) -> float:
        allowed = left_in(known[self._variable], known.shapes)
        if self._rising and allowed:
            return self._values[self._places.item(allowed.bit_length() - 1)]
        return super()._most(known)

    def likely(self, known: HandSet) -> Likely:
        return self._likely[frozenset(known.masks_near(self._variable)), known.shapes]

    @cached_property
    def _of_holdings(self) -> Array | None:
        """The place of each kind of holding, if the length makes no difference, as with `has`."""
        variable = self._variable
        places, possible = self._places.reshape(variable.size, -1), variable.odds.T > 0
        most: Array = (places * possible).max(axis=1)
        return most if isinstance(variable, Holding) and (places == most[:, None])[possible].all() else None

    def _weigh(self, key: tuple[frozenset[Mask], Shapes]) -> Likely:
        if self._of_holdings is not None:
            return _spread(self._values, self._of_holdings, odds.of_values(self._variable, *key))
        cells, weights = odds.of_cells(self._variable, *key)
        return _spread(self._values, self._places.take(cells), weights)


class _Truth(RangeQuery):
    """A condition: known to hold, known to fail, or open."""

    boolean = True

    def __init__(self, condition: Condition, exact: RangeQuery | None, cache: Cache) -> None:
        super().__init__(cache)
        self._cases = negate(condition), condition
        self._exact = exact

    def _may(self, known: HandSet, value: int) -> bool:
        case = self._cases[value]
        return known.may(case) and (self._exact is not None or known.meeting(case) is not None)

    def values(self, known: HandSet) -> Iterator[float]:
        return (value for value in (0, 1) if self._may(known, value))

    def _least(self, known: HandSet) -> float:
        return 0 if self._may(known, 0) else self.most[known]

    def _most(self, known: HandSet) -> float:
        return int(self._may(known, 1))

    def likely(self, known: HandSet) -> Likely:
        if self._exact:
            return self._exact.likely(known)
        low, high = self.least[known], self.most[known]
        return low, (low + high) / 2, high


class _Combined(RangeQuery):
    """Arithmetic on several variables, which are taken to be independent."""

    def __init__(self, term: Term, queries: Mapping[Term, RangeQuery], cache: Cache) -> None:
        super().__init__(cache)
        op, *parts = term
        if op in ("+", "*", "min", "max") and len(parts) > 2:
            parts = [parts[0], terms.build(op, parts[1:])]
        self._operator = terms.OPERATORS[op]
        self._parts = [queries[part] for part in parts]

    def values(self, known: HandSet) -> Iterator[float]:
        cases = product(*(part.read(known, "values") for part in self._parts))
        return iter(sorted({_plain(self._operator(*case)) for case in cases}))

    def likely(self, known: HandSet) -> Likely:
        ends = product(*((part.read(known, "low"), part.read(known, "high")) for part in self._parts))
        corners = [_plain(self._operator(*end)) for end in ends]
        mean = self._operator(*(part.read(known, "mean") for part in self._parts))
        return min(corners), _plain(round(float(mean), 2)), max(corners)


def range_queries(conditions: Conditions, answers: Cache) -> Memo[Term, RangeQuery]:
    """One system's query for each term. `answers` is the cache for what they find."""

    def make(term: Term) -> RangeQuery:
        variable, *others = terms.variables(term) or [None]
        exact: RangeQuery | None = None
        if variable is None:
            exact = _OfShape(conditions.space, terms.table(term), answers)
        elif not others:
            exact = _OfVariable(variable, terms.table(term), answers)
        logical = isinstance(term, tuple) and term[0] in _LOGICAL
        if logical or isinstance(term, bool) or (isinstance(term, Quantity) and term.measure.boolean):
            return _Truth(conditions.of_term[term], exact, answers)
        return exact or _Combined(term, queries, answers)

    queries = Memo(make, conditions.cache)
    return queries
