"""Questions about a set of hands: which values can a measure take there, and which is it likely to?"""

from abc import ABC, abstractmethod
from functools import cached_property
from itertools import product
from typing import Any

import numpy as np

from bidsys.rules.logic import terms
from bidsys.rules.logic.formula import negate
from bidsys.rules.logic.knowledge import Knowledge
from bidsys.rules.logic.memo import BUDGET, Memo
from bidsys.rules.logic.space import Space, Table, pack, unpack
from bidsys.rules.logic.terms import Term
from bidsys.rules.logic.variables import Quantity

STATISTICS = {
    "min": "the least that it can be",
    "max": "the most that it can be",
    "mean": "its average, by the odds of shapes and cards",
    "low": "the least that it is likely to be: one hand in ten has less",
    "high": "the most that it is likely to be: one hand in ten has more",
}
_TAIL = 0.1
_COMMON_SHAPES = 160  # the odds are taken over this many of the commonest shapes that are left
_LOGICAL = frozenset(["and", "or", "not", "<", "<=", ">", ">=", "==", "!=", "in"])


class Gauge(ABC):
    """Reads one term off sets of hands."""

    def __init__(self, term: Term) -> None:
        operation = isinstance(term, tuple) and term[0] in _LOGICAL
        self.boolean = (
            operation or isinstance(term, bool) or (isinstance(term, Quantity) and term.measure.boolean)
        )

    @abstractmethod
    def values(self, known: Knowledge) -> tuple[float, ...]:
        """The values that the term may take, rising."""

    @abstractmethod
    def likely(self, known: Knowledge) -> tuple[float, float, float]:
        """Its low, mean and high."""

    def read(self, known: Knowledge, statistic: str) -> Any:
        """One of `STATISTICS`, or `values`."""
        facts = known.facts
        try:
            return facts[self, statistic]
        except KeyError:
            BUDGET.spent += 600
        if statistic in ("low", "mean", "high"):
            facts[self, "low"], facts[self, "mean"], facts[self, "high"] = self.likely(known)
        else:
            values = self.values(known)
            facts[self, "min"], facts[self, "max"] = values[0], values[-1]
            facts[self, "values"] = frozenset(values)
        return facts[self, statistic]


def _plain(number: float) -> float:
    return int(number) if float(number).is_integer() else float(number)


class _Exact(Gauge):
    """A term with at most one variable."""

    def __init__(self, space: Space, term: Term) -> None:
        super().__init__(term)
        self._variable = next(iter(terms.variables(term)), None)
        table = terms.table(term)
        values, places = np.unique(table, return_inverse=True)
        self._values = [_plain(value) for value in values]
        size = self._variable.size if self._variable else 1
        self._places = np.broadcast_to(places.reshape(table.shape), (len(space.shapes), size))

    @cached_property
    def _where(self) -> Table:
        """For each value, the mask (or the shapes) where the term takes it."""
        hits = [self._places == place for place in range(len(self._values))]
        where = np.array([pack(hit, hit.shape[1]).ravel() if self._variable else hit[:, 0] for hit in hits])
        BUDGET.spent += where.nbytes
        return where

    def values(self, known: Knowledge) -> tuple[float, ...]:
        allowed = (known.mask(self._variable) * known.shapes).ravel() if self._variable else known.shapes
        taken = np.bitwise_or.reduce(self._where & allowed, axis=1).tolist()
        return tuple(value for value, hit in zip(self._values, taken, strict=True) if hit) or (0,)

    def likely(self, known: Knowledge) -> tuple[float, float, float]:
        rows = np.flatnonzero(known.shapes)
        if variable := self._variable:
            rows = rows[:_COMMON_SHAPES]
            allowed = unpack(known.mask(variable)[:, rows], variable.size)
            weights = variable.odds[rows] * known.space.odds[rows, None] * allowed
        else:
            weights = known.space.odds[rows]
        odds = np.bincount(self._places[rows].ravel(), weights.ravel(), len(self._values))
        running = odds.cumsum()
        total = running[-1] or 1.0
        low, high = running[:-1].searchsorted((_TAIL * total, (1 - _TAIL) * total)).tolist()
        return self._values[low], _plain(round(float(odds @ self._values / total), 2)), self._values[high]


class _Truth(Gauge):
    """A condition on several variables: known to hold, known to fail, or open."""

    def __init__(self, space: Space, term: Term) -> None:
        super().__init__(term)
        self._condition = terms.CONDITIONS[space, term]

    def values(self, known: Knowledge) -> tuple[float, ...]:
        cases = enumerate((negate(self._condition), self._condition))
        return tuple(value for value, case in cases if known.narrowed([case])) or (0,)

    def likely(self, known: Knowledge) -> tuple[float, float, float]:
        low, high = self.read(known, "min"), self.read(known, "max")
        return low, (low + high) / 2, high


class _Combined(Gauge):
    """Arithmetic on several variables, which are taken to be independent."""

    def __init__(self, space: Space, term: Term) -> None:
        super().__init__(term)
        op, *parts = term
        if op in ("+", "*", "min", "max") and len(parts) > 2:
            parts = [parts[0], terms.build(op, parts[1:])]
        self._operator = terms.OPERATORS[op]
        self._parts = [GAUGES[space, part] for part in parts]

    def values(self, known: Knowledge) -> tuple[float, ...]:
        cases = product(*(part.read(known, "values") for part in self._parts))
        return tuple(sorted({_plain(self._operator(*case)) for case in cases}))

    def likely(self, known: Knowledge) -> tuple[float, float, float]:
        ends = product(*((part.read(known, "low"), part.read(known, "high")) for part in self._parts))
        corners = [_plain(self._operator(*end)) for end in ends]
        mean = self._operator(*(part.read(known, "mean") for part in self._parts))
        return min(corners), _plain(round(float(mean), 2)), max(corners)


def _gauge(key: tuple[Space, Term]) -> Gauge:
    space, term = key
    if len(terms.variables(term)) <= 1:
        return _Exact(space, term)
    return _Truth(space, term) if term[0] in _LOGICAL else _Combined(space, term)


GAUGES: Memo[tuple[Space, Term], Gauge] = Memo(_gauge, cost=100_000)
"""The gauge of a term."""
