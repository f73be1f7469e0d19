"""Expressions over a hand's measures, once all that depends on the auction has become a number.

A term is a number, a `Quantity`, or a tuple of an operator and its terms.
"""

from bisect import bisect_left
from collections.abc import Callable, Iterator
from functools import reduce
from math import prod
from typing import Any, TypeAlias
from weakref import WeakValueDictionary

import numpy as np

from bidsys.games import Hand
from bidsys.rules.logic import memo
from bidsys.rules.logic.formula import Condition, Formula, Named, negate, on_shape, on_variable
from bidsys.rules.logic.grid import Table
from bidsys.rules.logic.junctions import ALL, ANY, AllOf, AnyOf
from bidsys.rules.logic.memo import Memo
from bidsys.rules.logic.space import Space, distinct
from bidsys.rules.logic.variables import Holder, Opaque, Quantity, Variable

Term: TypeAlias = Any
_NEAR = 1e-7  # numbers this close are equal, so that thirds and tenths compare as they do on paper


def _safe(divide: Callable[[Any, Any], Any]) -> Callable[[Any, Any], Any]:
    """A division whose result is 0 where the divisor is, so that no hand can make a rule fail."""
    return lambda top, bottom: divide(top, bottom + (bottom == 0)) * (bottom != 0)


OPERATORS: dict[str, Callable[..., Any]] = {
    "+": lambda *terms: reduce(np.add, terms, 0.0),
    "*": lambda *terms: reduce(np.multiply, terms, 1.0),
    "/": _safe(np.true_divide),
    "//": _safe(np.floor_divide),
    "%": _safe(np.mod),
    "abs": lambda term: np.abs(term * 1.0),
    "min": lambda *terms: reduce(np.minimum, terms),
    "max": lambda *terms: reduce(np.maximum, terms),
    "and": lambda *terms: reduce(np.logical_and, terms),
    "or": lambda *terms: reduce(np.logical_or, terms),
    "not": np.logical_not,
    "named": lambda term: term,
    "if": np.where,
    "<": lambda left, right: left < right - _NEAR,
    "<=": lambda left, right: left <= right + _NEAR,
    ">": lambda left, right: left > right + _NEAR,
    ">=": lambda left, right: left >= right - _NEAR,
    "==": lambda left, right: abs(left * 1.0 - right) <= _NEAR,
    "!=": lambda left, right: abs(left * 1.0 - right) > _NEAR,
    "in": lambda term, values: np.isin(term, list(values)),
}
_MIRROR = {"<": ">", "<=": ">=", ">": "<", ">=": "<=", "==": "==", "!=": "!="}
_MOST_LIFTS, _MOST_VALUES = 6, 128


def is_constant(term: Term) -> bool:
    """Whether a term is the same for every hand."""
    return not isinstance(term, tuple | Quantity)


def build(op: str, terms: list[Term]) -> Term:
    """An operation on terms, simplified so that conditions which differ only in their wording meet."""
    if all(map(is_constant, terms)):
        return np.asarray(OPERATORS[op](*terms)).item()
    if op == "if" and is_constant(terms[0]):
        return terms[1] if terms[0] else terms[2]
    if op in ("and", "or"):
        if any(is_constant(term) and bool(term) == (op == "or") for term in terms):
            return op == "or"
        terms = [term for term in terms if not is_constant(term)]
        return terms[0] if len(terms) == 1 else (op, *terms)
    if op == "+":
        split = [_split(term) for term in terms]
        varying = [part for parts, _ in split for part in parts]
        constant = sum(constant for _, constant in split)
        return varying[0] if len(varying) == 1 and not constant else ("+", *varying, constant)
    if op in _MIRROR:
        if is_constant(terms[0]):
            op, terms = _MIRROR[op], terms[::-1]
        if is_constant(terms[1]):
            varying, constant = _split(terms[0])
            return op, build("+", varying), round(terms[1] - constant, 9)
    return (op, *terms)


def _split(term: Term) -> tuple[list[Term], float]:
    """A term as varying parts and a constant, whose sum it is."""
    if is_constant(term):
        return [], term
    if isinstance(term, tuple) and term[0] == "+":
        return list(term[1:-1]), term[-1]
    return [term], 0


def quantities(term: Term) -> Iterator[Quantity]:
    """The measures in a term, as often as they occur."""
    if isinstance(term, Quantity):
        yield term
    elif isinstance(term, tuple):
        for part in term[1:]:
            yield from quantities(part)


def variables(term: Term) -> set[Variable]:
    """The variables on which a term depends."""
    return {quantity.variable for quantity in quantities(term) if quantity.variable}


def evaluate(term: Term, value: Callable[[Quantity], Any]) -> Any:
    """A term's value, given that of each measure: a number, or an array of them."""
    if isinstance(term, tuple):
        return OPERATORS[term[0]](*(evaluate(part, value) for part in term[1:]))
    return value(term) if isinstance(term, Quantity) else term


def table(term: Term) -> Table:
    """The values of a term that depends on at most one variable."""
    return np.atleast_2d(evaluate(term, lambda quantity: quantity.table))


def _reader(key: tuple[Space, Term]) -> Callable[[Holder], Any]:
    space, term = key
    variable, *others = variables(term) or [None]
    if is_constant(term):
        return lambda holder: term
    if others:
        operator, parts = OPERATORS[term[0]], [_READERS[space, part] for part in term[1:]]
        return lambda holder: operator(*[part(holder) for part in parts])
    values = table(term) * 1.0
    memo.CONDITIONS.spent += values.nbytes
    values = np.broadcast_to(values, (len(space.shapes), variable.size if variable else 1))
    return lambda holder: values.item(holder.shape, holder[variable] if variable else 0)


_READERS: Memo[tuple[Space, Term], Callable[[Holder], Any]] = Memo(_reader, 600)


def _on_hand(space: Space, term: Term, hand: Hand) -> float:
    """A term's value for one hand. Each part with one variable is looked up whole."""
    return float(_READERS[space, term](Holder(space, hand)))


def _conditionals(term: Term) -> Iterator[tuple[Term, ...]]:
    if isinstance(term, tuple):
        if term[0] == "if" and len(variables(term)) > 1:
            yield term
        for part in term[1:]:
            yield from _conditionals(part)


def _replace(term: Term, old: Term, new: Term) -> Term:
    if not isinstance(term, tuple):
        return term
    return new if term == old else build(term[0], [_replace(part, old, new) for part in term[1:]])


_OPAQUE: WeakValueDictionary[Term, Opaque] = WeakValueDictionary()


def _to_condition(key: tuple[Space, Term]) -> Condition:
    space, term = key
    if is_constant(term):
        return bool(term)
    if isinstance(term, tuple) and term[0] == "not":
        return negate(CONDITIONS[space, term[1]])
    involved = variables(term)
    if isinstance(term, tuple) and term[0] == "named":
        inner = CONDITIONS[space, term[1]]
        if len(involved) < 2 or not isinstance(inner, AllOf | AnyOf):
            return inner
        return Named(inner, _own_variable(space, term, lambda hand: inner.holds(Holder(space, hand))))
    if isinstance(term, tuple) and term[0] in ("and", "or") and involved:
        return (ALL if term[0] == "and" else ANY)[tuple(CONDITIONS[space, part] for part in term[1:])]
    if not involved:
        return on_shape(space, space.grid.pack(table(term) != 0, 1))
    if len(involved) == 1:
        (variable,) = involved
        return _where(variable, table(term) != 0)
    conditionals = list(dict.fromkeys(_conditionals(term)))
    if 0 < len(conditionals) <= _MOST_LIFTS:
        _, test, yes, no = first = conditionals[0]
        case = CONDITIONS[space, test]
        then, otherwise = (CONDITIONS[space, _replace(term, first, branch)] for branch in (yes, no))
        return ANY[ALL[case, then], ALL[negate(case), otherwise]]
    return _own_variable(space, term, lambda hand: _on_hand(space, term, hand) != 0)


def _where(variable: Variable, holds: Table) -> Condition:
    return on_variable(variable, variable.grid.pack(holds, variable.size) & variable.domain)


def _own_variable(space: Space, term: Term, test: Callable[[Hand], bool]) -> Formula:
    """A condition on several variables, as a variable of its own that says yes or no."""
    opaque = _OPAQUE.setdefault(term, Opaque(space, 2, test, term))
    formula = _where(opaque, np.array([False, True]))
    assert isinstance(formula, Formula)
    return formula


CONDITIONS: Memo[tuple[Space, Term], Condition] = Memo(_to_condition, cost=400)
"""The condition that a term is true."""


def _possible_values(term: Term) -> Table | None:
    """In order, all the values that a term may have, and perhaps more, if they are few."""
    if len(variables(term)) <= 1:
        return distinct(table(term) * 1.0)
    op, *parts = term
    if op in ("+", "*", "min", "max") and len(parts) > 2:
        parts = [(op, *parts[:-1]), parts[-1]]
    if op not in ("+", "*", "/", "//", "%", "abs", "min", "max", "if"):
        return np.array([0.0, 1.0])
    each = [values for part in parts if (values := _POSSIBLE[part]) is not None]
    if len(each) < len(parts) or prod(map(len, each)) > _MOST_VALUES**2:
        return None
    found = distinct(np.round(OPERATORS[op](*np.ix_(*each)) * 1.0, 6))
    memo.CONDITIONS.spent += found.nbytes
    return found


_POSSIBLE: Memo[Term, Table | None] = Memo(_possible_values, 600)


class Scale:
    """A term to compare with thresholds. All that lie between the same two of its values are one.

    Arithmetic on several variables becomes a variable of its own, so that its thresholds bear on each other.
    """

    def __init__(self, space: Space, term: Term) -> None:
        several = len(variables(term)) > 1
        values = None if several and any(_conditionals(term)) else _POSSIBLE[term]
        self._values: list[float] | None = None
        if values is not None and not (several and len(values) > _MOST_VALUES):
            self._values = values.tolist()
        self._space, self._term = space, term
        self._own: Opaque | None = None
        if several and self._values:
            own = Opaque(space, len(self._values), self._place, term, self._values)
            self._own = _OPAQUE.setdefault(("scale", term), own)
        self._reaches: Memo[float, Condition] = Memo(self._condition)

    def _place(self, hand: Hand) -> int:
        return bisect_left(self._values or [], _on_hand(self._space, self._term, hand) - 100 * _NEAR)

    def _condition(self, bound: float) -> Condition:
        if self._own is None:
            return CONDITIONS[self._space, build(">=", [self._term, bound])]
        return _where(self._own, np.array(self._values) >= bound)

    def compare(self, op: str, bound: float) -> Condition:
        """The condition that the term is `<`, `<=`, `>` or `>=` a bound."""
        reached = self._at_least(bound if op in (">=", "<") else bound + 3 * _NEAR)
        return reached if op in (">=", ">") else negate(reached)

    def _at_least(self, bound: float) -> Condition:
        if self._values is None:
            return self._reaches[bound]
        place = bisect_left(self._values, bound - _NEAR)
        return place < len(self._values) and self._reaches[self._values[place]]


SCALES: Memo[tuple[Space, Term], Scale] = Memo(lambda key: Scale(*key), cost=2500)
"""The scale of a term."""
