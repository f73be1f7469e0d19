"""Sums that weigh each card by what the others have shown, and their comparisons.

Such a sum is new in most auctions, and its tables are slow to make. So a function works it out for a hand,
and it narrows a set of hands only when a call that needs it is read.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from bidsys.rules.logic.cache import LOCK
from bidsys.rules.logic.conditions import Conditions, is_true
from bidsys.rules.logic.formula import Condition, Context, Formula
from bidsys.rules.logic.junctions import AllOf, AnyOf, with_estimates
from bidsys.rules.logic.space import Space
from bidsys.rules.logic.terms import OPERATORS, Term, TermVariable
from bidsys.rules.logic.variables import MeasuredHand
from bidsys.threads import cached_property

_OPPOSITE = {"<": ">=", "<=": ">", ">": "<=", ">=": "<"}
_Leaves = tuple[Any, ...]


class Recipe(NamedTuple):
    """How to get a sum from its *leaves*, the values of its public parts. It holds nothing of a system.

    Attributes:
        value: It is one function for all the sums that differ in their leaves alone.
        measures: Those that it reads. Sums with other measures are taken to have no bearing on it.
        multiplies: Whether it multiplies measures together. It then has too many values for a table.
    """

    value: Callable[[MeasuredHand, _Leaves], float]
    term: Callable[[_Leaves], Term]
    measures: frozenset[object]
    multiplies: bool


class LongSum:
    """A sum in one auction."""

    def __init__(self, recipe: Recipe, leaves: _Leaves) -> None:
        self.recipe, self._leaves = recipe, leaves

    @cached_property
    def term(self) -> Term:
        """Its term, which is slow to build."""
        return self.recipe.term(self._leaves)

    @cached_property
    def recurs(self) -> bool:
        """Whether it is worth tables: it counts in whole numbers, as of tricks, and not by odds."""
        return not self.recipe.multiplies and not any(type(leaf) is float for leaf in self._leaves)

    def is_same(self, other: "LongSum") -> bool:
        """Whether two sums are sure to be equal for every hand."""
        return self.recipe.value is other.recipe.value and self._leaves == other._leaves

    def is_within(self, op: str, bound: float, hand: MeasuredHand) -> bool:
        """Whether it is `<`, `<=`, `>` or `>=` a bound for a hand."""
        return bool(OPERATORS[op](self.recipe.value(hand, self._leaves), bound))


class LongComparison(Formula):
    """A long sum against a bound. Neither is read off the auction until a hand or a meaning needs it.

    Like an estimate it is tested last, and a call that does not need it does not deny it.
    """

    __slots__ = ("_args", "_conditions", "_figures", "_folded", "_op", "_read")

    def __init__(
        self, conditions: Conditions, op: str, read: Callable[..., tuple[LongSum, float]], *args: object
    ) -> None:
        super().__init__(uses_estimate=True)
        self._conditions, self._op, self._read, self._args = conditions, op, read, args
        self._figures: tuple[LongSum, float] | None = None
        self._folded: Condition | None = None

    @property
    def figures(self) -> tuple[LongSum, float]:
        """The sum and the bound."""
        if self._figures is None:
            with LOCK:
                self._figures = self._read(*self._args)
        return self._figures

    @property
    def folded(self) -> Condition:
        """The same condition, in the form that narrows a set of hands."""
        with LOCK:
            if self._folded is None:
                (total, bound), conditions = self.figures, self._conditions
                if total.recurs:
                    self._folded = conditions.thresholds[total.term].compare(self._op, bound)
                else:
                    self._folded = is_true(_Verdict(conditions.space, total, self._op, bound))
        return self._folded

    def beside(self, met: Sequence["LongComparison"]) -> Condition:
        """A condition that implies this one, and that bears on some which are met. It may be False."""
        total, bound = self.figures
        for other in met:
            its_total, its_bound = other.figures
            if total.recurs and total.recipe.measures == its_total.recipe.measures:
                return self.folded
            at_least_as_strict = its_bound >= bound if ">" in self._op else its_bound <= bound
            if other._op == self._op and at_least_as_strict and total.is_same(its_total):
                return other.folded
        return False

    def holds(self, hand: MeasuredHand, context: Context) -> bool:
        total, bound = self.figures
        return total.is_within(self._op, bound, hand)

    def assuming(self, outcome: bool) -> Condition:
        return outcome and self.folded

    def _negate(self) -> Condition:
        return LongComparison(self._conditions, _OPPOSITE[self._op], self._read, *self._args)


class _Verdict(TermVariable):
    """Whether a hand meets a comparison. Of the hands that do, no more is known than that."""

    def __init__(self, space: Space, total: LongSum, op: str, bound: float) -> None:
        super().__init__(space, None)
        self._total, self._op, self._bound = total, op, bound

    @property
    def term(self) -> Term:
        return self._op, self._total.term, self._bound

    def number(self, hand: MeasuredHand) -> int:
        return int(self._total.is_within(self._op, self._bound, hand))


def denied_beside(wanted: Condition, denied: Iterable[Condition]) -> Iterable[Condition]:
    """Some conditions, in which a long sum can be denied if another condition, which is met, has it too."""
    met = [*_comparisons(wanted)]
    return [_beside(each, met) for each in denied] if met else denied


def _comparisons(condition: Condition) -> Iterator[LongComparison]:
    if isinstance(condition, LongComparison):
        yield condition
    elif isinstance(condition, AllOf | AnyOf) and condition.uses_estimate:
        for part in condition.parts:
            yield from _comparisons(part)


def _beside(condition: Condition, met: Sequence[LongComparison]) -> Condition:
    if isinstance(condition, LongComparison):
        return condition.beside(met)
    if isinstance(condition, AllOf | AnyOf) and condition.uses_estimate:
        parts = [_beside(part, met) for part in condition.parts]
        return with_estimates("and" if condition.neutral else "or", parts)
    return condition
