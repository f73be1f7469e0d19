"""Expressions over a hand's measures, once all that depends on the auction has become a number.

A term is a number, a `Quantity`, or a tuple of an operator and its terms.
"""

from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache, reduce
from math import prod
from typing import Any, TypeAlias

import numpy as np

from bidsys.rules.logic.grid import Array, Cells
from bidsys.rules.logic.space import Space
from bidsys.rules.logic.variables import MeasuredHand, Quantity, Variable
from bidsys.threads import cached_property

Term: TypeAlias = Any
NEAR = 1e-7  # numbers this close are equal, so that thirds and tenths compare as they do on paper


def _safe(divide: Callable[[Any, Any], Any]) -> Callable[[Any, Any], Any]:
    """A division whose result is 0 where the divisor is, so that no hand can make a rule fail."""
    return lambda top, bottom: divide(top, bottom + (bottom == 0)) * (bottom != 0)


OPERATORS: dict[str, Callable[..., Any]] = {
    "+": lambda *terms: sum(terms, 0.0),
    "*": lambda *terms: prod(terms, start=1.0),
    "/": _safe(np.true_divide),
    "//": _safe(np.floor_divide),
    "%": _safe(np.mod),
    "abs": lambda term: abs(term * 1.0),
    "min": lambda *terms: reduce(np.minimum, terms),
    "max": lambda *terms: reduce(np.maximum, terms),
    "and": lambda *terms: reduce(np.logical_and, terms),
    "or": lambda *terms: reduce(np.logical_or, terms),
    "not": np.logical_not,
    "named": lambda term: term,
    "if": np.where,
    "<": lambda left, right: left < right - NEAR,
    "<=": lambda left, right: left <= right + NEAR,
    ">": lambda left, right: left > right + NEAR,
    ">=": lambda left, right: left >= right - NEAR,
    "==": lambda left, right: abs(left * 1.0 - right) <= NEAR,
    "!=": lambda left, right: abs(left * 1.0 - right) > NEAR,
    "in": lambda term, values: np.isin(term, list(values)),
}
ON_NUMBERS: dict[str, Callable[..., Any]] = {
    **OPERATORS,
    "min": lambda *terms: min(terms),
    "max": lambda *terms: max(terms),
    "and": lambda *terms: all(terms),
    "or": lambda *terms: any(terms),
    "not": lambda term: not term,
    "in": lambda term, values: term in values,
}
"""The same for the numbers of one hand, where numpy would be slow."""
_MIRROR = {"<": ">", "<=": ">=", ">": "<", ">=": "<=", "==": "==", "!=": "!="}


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


@lru_cache(4096)
def variables(term: Term) -> frozenset[Variable]:
    """The variables on which a term depends."""
    if isinstance(term, tuple):
        return frozenset().union(*map(variables, term[1:]))
    return frozenset([term.variable] if isinstance(term, Quantity) and term.variable else ())


def value_for(term: Term, hand: MeasuredHand) -> Any:
    """A term's value for one hand."""
    if type(term) is not tuple:
        return term.value(hand) if type(term) is Quantity else term
    if term[0] == "if":
        return value_for(term[2] if value_for(term[1], hand) else term[3], hand)
    return ON_NUMBERS[term[0]](*[value_for(part, hand) for part in term[1:]])


def evaluate(term: Term, value: Callable[[Quantity], Any]) -> Any:
    """A term's value, given that of each measure: a number, or an array of them."""
    if isinstance(term, tuple):
        return OPERATORS[term[0]](*[evaluate(part, value) for part in term[1:]])
    return value(term) if isinstance(term, Quantity) else term


def table(term: Term) -> Array:
    """The values of a term that depends on at most one variable."""
    return np.atleast_2d(evaluate(term, lambda quantity: quantity.table))


class TermVariable(Variable):
    """A term on several variables, as a variable of its own. Nothing is known of it but its values.

    Attributes:
        values: The term's, rising. There are none if it is a yes or no.
    """

    def __init__(self, space: Space, term: Term, values: Sequence[float] = ()) -> None:
        super().__init__(space, len(values) or 2)
        self._term, self.values = term, values

    @property
    def term(self) -> Term:
        """The term."""
        return self._term

    @cached_property
    def domain(self) -> Cells:
        """Every value, in every shape."""
        return self.grid.rows(0, self.size)

    def number(self, hand: MeasuredHand) -> int:
        value = value_for(self._term, hand)
        return bisect_left(self.values, value - 100 * NEAR) if self.values else int(value != 0)
