"""Conditions on a hand alone. The same formula tests a hand and narrows a meaning."""

from abc import ABC, abstractmethod
from typing import TypeAlias

from bidsys.rules.logic.clauses import Clauses, all_of, any_of
from bidsys.rules.logic.memo import Memo
from bidsys.rules.logic.space import Mask, Shapes, some
from bidsys.rules.logic.variables import Holder, Variable


class Formula(ABC):
    """A condition that depends on the hand."""

    __slots__ = ("_clauses", "_negation")

    def __init__(self) -> None:
        self._clauses: Clauses | None = None
        self._negation: Formula | None = None

    @abstractmethod
    def holds(self, holder: Holder) -> bool:
        """Whether a hand meets the condition."""

    @abstractmethod
    def _negate(self) -> "Formula": ...

    @abstractmethod
    def _to_clauses(self) -> Clauses: ...

    @property
    def negation(self) -> "Formula":
        """The opposite condition."""
        if self._negation is None:
            self._negation = self._negate()
        return self._negation

    @property
    def clauses(self) -> Clauses:
        """The condition in the form that narrows a set of hands."""
        if self._clauses is None:
            self._clauses = self._to_clauses().charge()
        return self._clauses


Condition: TypeAlias = Formula | bool


class OnShape(Formula):
    """The hand has one of these shapes."""

    __slots__ = ("_allowed", "shapes")

    def __init__(self, shapes: Shapes) -> None:
        super().__init__()
        self.shapes = shapes
        self._allowed = shapes.tobytes()

    def holds(self, holder: Holder) -> bool:
        return self._allowed[holder.shape] == 1

    def _negate(self) -> Formula:
        return OnShape(~self.shapes)

    def _to_clauses(self) -> Clauses:
        return Clauses(self.shapes)


class OnVariable(Formula):
    """A variable lies within a mask."""

    __slots__ = ("mask", "variable")

    def __init__(self, variable: Variable, mask: Mask) -> None:
        super().__init__()
        self.variable = variable
        self.mask = mask

    def holds(self, holder: Holder) -> bool:
        return holder.within(self.variable, self.mask)

    def _negate(self) -> Formula:
        return OnVariable(self.variable, self.variable.domain & ~self.mask)

    def _to_clauses(self) -> Clauses:
        return Clauses(some(self.mask), {self.variable: self.mask})


class _Junction(Formula):
    __slots__ = ("parts",)

    def __init__(self, parts: tuple[Formula, ...]) -> None:
        super().__init__()
        self.parts = parts


class AllOf(_Junction):
    """Every part holds."""

    __slots__ = ()

    def holds(self, holder: Holder) -> bool:
        for part in self.parts:  # noqa: SIM110 - a generator would double the time of bidding a hand
            if not part.holds(holder):
                return False
        return True

    def _negate(self) -> Formula:
        return AnyOf(tuple(part.negation for part in self.parts))

    def _to_clauses(self) -> Clauses:
        return all_of([part.clauses for part in self.parts])


class AnyOf(_Junction):
    """Some part holds."""

    __slots__ = ()

    def holds(self, holder: Holder) -> bool:
        return any(part.holds(holder) for part in self.parts)

    def _negate(self) -> Formula:
        return AllOf(tuple(part.negation for part in self.parts))

    def _to_clauses(self) -> Clauses:
        return any_of(part.clauses for part in self.parts)


def negate(condition: Condition) -> Condition:
    """The opposite of a condition."""
    return condition.negation if isinstance(condition, Formula) else not condition


def holds(condition: Condition, holder: Holder) -> bool:
    """Whether a hand meets a condition."""
    return condition if isinstance(condition, bool) else condition.holds(holder)


def _join(kind: type[_Junction], parts: tuple[Condition, ...]) -> Condition:
    neutral = kind is AllOf
    if (not neutral) in parts:
        return not neutral
    formulas = tuple(dict.fromkeys(part for part in parts if isinstance(part, Formula)))
    if len(formulas) <= 1:
        return formulas[0] if formulas else neutral
    return kind(formulas) if len(formulas) == len(parts) else (ALL if neutral else ANY)[formulas]


ALL: Memo[tuple[Condition, ...], Condition] = Memo(lambda parts: _join(AllOf, parts), cost=400)
"""The conjunction of some conditions. The same parts give the same object, with its work kept."""

ANY: Memo[tuple[Condition, ...], Condition] = Memo(lambda parts: _join(AnyOf, parts), cost=400)
"""The disjunction of some conditions."""
