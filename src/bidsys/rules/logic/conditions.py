"""Turns terms into formulas."""

from bisect import bisect_left
from collections.abc import Iterator
from functools import lru_cache
from math import prod

import numpy as np

from bidsys.rules.logic.cache import Cache, Memo, interned
from bidsys.rules.logic.formula import Condition, Formula, Named, negate, on_shape, on_variable
from bidsys.rules.logic.grid import Array
from bidsys.rules.logic.junctions import AllOf, AnyOf, all_of, any_of
from bidsys.rules.logic.space import Space, distinct
from bidsys.rules.logic.terms import NEAR, OPERATORS, Term, TermVariable, build, is_constant, table, variables
from bidsys.rules.logic.variables import Variable

_MOST_CASES, _MOST_VALUES = 6, 128
_Values = tuple[float, ...]


class Conditions:
    """The formulas of one system.

    Attributes:
        of_term: The condition that a term is true.
        all_of, any_of: The junctions of some conditions.
        thresholds: A term's comparisons with numbers.
        values: In order, all the values that a term may have and perhaps more, if they are few.
    """

    def __init__(self, space: Space, cache: Cache) -> None:
        self.space, self.cache = space, cache
        self.of_term: Memo[Term, Condition] = Memo(self._of_term, cache)
        self.all_of: Memo[tuple[Condition, ...], Condition] = Memo(all_of, cache)
        self.any_of: Memo[tuple[Condition, ...], Condition] = Memo(any_of, cache)
        self.thresholds: Memo[Term, Thresholds] = Memo(lambda term: Thresholds(self, term), cache)
        self.values: Memo[Term, _Values | None] = Memo(self._values, cache)

    def _of_term(self, term: Term) -> Condition:
        if is_constant(term):
            return bool(term)
        op, involved = term[0] if isinstance(term, tuple) else "", variables(term)
        if op == "not":
            return negate(self.of_term[term[1]])
        if op == "named":
            inner = self.of_term[term[1]]
            if len(involved) < 2 or not isinstance(inner, AllOf | AnyOf):
                return inner
            return Named(inner, is_true(_variable_of(self.space, term, ())))
        if op in ("and", "or") and involved:
            return (all_of if op == "and" else any_of)([self.of_term[part] for part in term[1:]])
        if not involved:
            return on_shape(self.space, self.space.grid.pack(table(term) != 0, 1))
        if len(involved) == 1:
            return _where(next(iter(involved)), table(term) != 0)
        conditionals = list(dict.fromkeys(_conditionals(term)))
        if 0 < len(conditionals) <= _MOST_CASES:
            _, test, yes, no = first = conditionals[0]
            case = self.of_term[test]
            then, otherwise = (self.of_term[_replace(term, first, branch)] for branch in (yes, no))
            return any_of([all_of([case, then]), all_of([negate(case), otherwise])])
        return is_true(_variable_of(self.space, term, ()))

    def _values(self, term: Term) -> _Values | None:
        if len(variables(term)) <= 1:
            return tuple(distinct(table(term) * 1.0).tolist())
        op, *parts = term
        if op in ("+", "*", "min", "max") and len(parts) > 2:
            parts = [(op, *parts[:-1]), parts[-1]]
        if op not in ("+", "*", "/", "//", "%", "abs", "min", "max", "if"):
            return 0.0, 1.0
        each = [values for part in parts if (values := self.values[part]) is not None]
        if len(each) < len(parts) or prod(map(len, each)) > _MOST_VALUES**2:
            return None
        return _combined(op, *each)


@lru_cache(1024)
def _combined(op: str, *each: _Values) -> _Values:
    return tuple(distinct(np.round(OPERATORS[op](*np.ix_(*each)) * 1.0, 6)).tolist())


class Thresholds:
    """Compares a term with numbers. All numbers between the same two of its values give one formula.

    Arithmetic on several variables becomes a variable of its own, so that its thresholds bear on each other.
    """

    def __init__(self, conditions: Conditions, term: Term) -> None:
        several = len(variables(term)) > 1
        values = None if several and any(_conditionals(term)) else conditions.values[term]
        self._values: _Values = ()
        if values is not None and not (several and len(values) > _MOST_VALUES):
            self._values = values
        self._conditions, self._term = conditions, term
        self._own = _variable_of(conditions.space, term, self._values) if several and self._values else None
        self._reaches: Memo[float, Condition] = Memo(self._at_least, conditions.cache)

    def _at_least(self, bound: float) -> Condition:
        if self._own is None:
            return self._conditions.of_term[build(">=", [self._term, bound])]
        return on_variable(self._own, self._own.grid.rows(bisect_left(self._values, bound), self._own.size))

    def compare(self, op: str, bound: float) -> Condition:
        """The condition that the term is `<`, `<=`, `>` or `>=` a bound."""
        bound = bound if op in (">=", "<") else bound + 3 * NEAR
        if self._values:
            place = bisect_left(self._values, bound - NEAR)
            reached = place < len(self._values) and self._reaches[self._values[place]]
        else:
            reached = self._reaches[bound]
        return reached if op in (">=", ">") else negate(reached)


@interned
def _variable_of(space: Space, term: Term, values: _Values) -> TermVariable:
    """All systems have the same variable for a term, so that each can read what another has shown of it."""
    return TermVariable(space, term, values)


def is_true(variable: TermVariable) -> Formula:
    """The condition that a yes or no is a yes."""
    formula = on_variable(variable, variable.grid.rows(1, 2))
    assert isinstance(formula, Formula)
    return formula


def _where(variable: Variable, holds: Array) -> Condition:
    return on_variable(variable, variable.grid.pack(holds, variable.size) & variable.domain)


def _conditionals(term: Term) -> Iterator[tuple[Term, ...]]:
    if isinstance(term, tuple) and len(variables(term)) > 1:
        if term[0] == "if":
            yield term
        for part in term[1:]:
            yield from _conditionals(part)


def _replace(term: Term, old: Term, new: Term) -> Term:
    if not isinstance(term, tuple):
        return term
    return new if term == old else build(term[0], [_replace(part, old, new) for part in term[1:]])
