"""Formulas that are joined by `and` and by `or`."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from operator import and_, or_
from typing import ClassVar

from bidsys.rules.logic.cache import interned
from bidsys.rules.logic.formula import (
    Condition,
    Context,
    Formula,
    Narrowing,
    OnShape,
    OnVariable,
    on_shape,
    on_variable,
)
from bidsys.rules.logic.grid import Cells, Shapes
from bidsys.rules.logic.variables import MeasuredHand, Variable


class _Junction(Formula):
    """Some parts. A test of the shape alone comes first, and slow tests that need an estimate come last."""

    __slots__ = ("_failings", "_tests", "parts")

    neutral: ClassVar[bool]

    def __init__(self, parts: tuple[Formula, ...]) -> None:
        self._tests = parts[1:] if type(parts[0]) is OnShape else parts
        shapes, only_variable, both = parts[0].shapes, self._tests[0].only_variable, self.neutral
        for part in parts[1:]:
            shapes = shapes & part.shapes if both else shapes | part.shapes
            if part.only_variable is not only_variable:
                only_variable = None
        super().__init__(shapes, only_variable, parts[-1].uses_estimate)
        self.parts = parts
        self._failings: tuple[Formula, ...] = ()

    @property
    def variables(self) -> frozenset[Variable]:
        return frozenset().union(*[part.variables for part in self.parts])

    def may_hold(self, hand: MeasuredHand, context: Context) -> bool:
        return (all if self.neutral else any)(part.may_hold(hand, context) for part in self.parts)

    def assuming(self, outcome: bool) -> Condition:
        if not self.uses_estimate:
            return self
        left = []
        for part in reversed(self.parts):  # an estimate, which comes last, often settles it
            if (plain := part.assuming(outcome)) is not self.neutral:
                if plain is True or plain is False:
                    return plain
                left.append(plain)
        return left[0] if len(left) == 1 else _joined(self.neutral, tuple(left[::-1]))

    def estimates(self, hand: MeasuredHand, context: Context) -> Iterator[tuple[str, float]]:
        return (estimate for part in self.parts for estimate in part.estimates(hand, context))

    def _negate(self) -> Condition:
        return (any_of if self.neutral else all_of)([part.negation for part in self.parts])


class AllOf(_Junction):
    """Every part holds."""

    __slots__ = ()
    neutral = True

    def holds(self, hand: MeasuredHand, context: Context) -> bool:
        if not self.shapes & hand.shape_bit:
            return False
        for part in self._tests:  # noqa: SIM110 - a generator would double the time of bidding a hand
            if not part.holds(hand, context):
                return False
        return True

    def possible(self, narrowing: Narrowing, within: Shapes) -> Shapes:
        within &= self.shapes
        for part in self._tests:
            if not within:
                break
            within = part.possible(narrowing, within)
        return within

    def cells_meeting(self, narrowing: Narrowing, cells: Cells) -> Cells:
        for part in self.parts:
            if not (cells := part.cells_meeting(narrowing, cells)):
                break
        return cells

    def cells_possible_for(self, narrowing: Narrowing, variable: Variable, cells: Cells) -> Cells:
        for part in self.parts:
            cells = part.cells_possible_for(narrowing, variable, cells)
        return cells

    def impose(self, narrowing: Narrowing, within: Shapes) -> None:
        for part in self.parts:
            part.impose(narrowing, within)

    def deny(self, narrowing: Narrowing) -> None:
        if within := self.possible(narrowing, narrowing.shapes):
            self._failings = self._failings or tuple([part.negation for part in self.parts])
            narrowing.one_of(self._failings, within)


class AnyOf(_Junction):
    """Some part holds."""

    __slots__ = ()
    neutral = False

    def holds(self, hand: MeasuredHand, context: Context) -> bool:
        for part in self.parts:  # noqa: SIM110
            if part.holds(hand, context):
                return True
        return False

    def possible(self, narrowing: Narrowing, within: Shapes) -> Shapes:
        left = within
        for part in self.parts:
            if not (left := left ^ part.possible(narrowing, left)):
                break
        return within ^ left

    def cells_meeting(self, narrowing: Narrowing, cells: Cells) -> Cells:
        left = cells
        for part in self.parts:
            if not (left := left ^ part.cells_meeting(narrowing, left)):
                return cells
        return cells ^ left

    def cells_possible_for(self, narrowing: Narrowing, variable: Variable, cells: Cells) -> Cells:
        left = cells
        for part in self.parts:
            left ^= part.cells_possible_for(narrowing, variable, left)
        return cells ^ left

    def impose(self, narrowing: Narrowing, within: Shapes) -> None:
        narrowing.one_of(self.parts, within)


def all_of(conditions: Sequence[Condition]) -> Condition:
    """The condition that all of some hold. The same parts, unless slow, give the same object."""
    return _join(AllOf, conditions)


def any_of(conditions: Sequence[Condition]) -> Condition:
    """The condition that any of some holds."""
    return _join(AnyOf, conditions)


def with_estimates(op: str, conditions: Sequence[Condition]) -> Condition:
    """The `and` or the `or` of some conditions, as they are. One with an estimate is seldom met twice."""
    kind = AllOf if op == "and" else AnyOf
    plain: list[Formula] = []
    slow: list[Formula] = []
    for each in conditions:
        if each is not True and each is not False:
            (slow if each.uses_estimate else plain).append(each)
        elif each is not kind.neutral:
            return each
    if not slow:
        return _join(kind, plain)
    return kind((*plain, *slow)) if plain or len(slow) > 1 else slow[0]


def _join(kind: type[_Junction], given: Sequence[Condition]) -> Condition:
    """Conditions on the shape become one part, which comes first, and so do those on one variable."""
    neutral = kind.neutral
    if (not neutral) in given:
        return not neutral
    groups: dict[object, Condition] = {None: neutral}
    slow: dict[Formula, None] = {}
    for condition in given:
        if condition is not True and condition is not False:
            for part in condition.parts if type(condition) is kind else (condition,):
                if part.uses_estimate:
                    slow[part] = None
                    continue
                key = part.only_variable if type(part) is OnVariable or type(part) is OnShape else part
                other = groups.get(key, neutral)
                groups[key] = part if other is neutral or other is part else _merge(neutral, other, part)
    if (not neutral) in groups.values():
        return not neutral
    parts = (*[part for part in groups.values() if part is not True and part is not False], *slow)
    if len(parts) <= 1:
        return parts[0] if parts else neutral
    # A slow part may hold its auction, which the process's table of junctions would then keep alive.
    return kind(parts) if slow else _junction(kind, parts)


@lru_cache(4096)
def _joined(both: bool, given: tuple[Condition, ...]) -> Condition:
    return _join(AllOf if both else AnyOf, given)


def _merge(both: bool, one: Condition, other: Formula) -> Condition:
    operator = and_ if both else or_
    if isinstance(one, OnShape):
        return on_shape(one.space, operator(one.shapes, other.shapes))
    if isinstance(one, OnVariable) and isinstance(other, OnVariable):
        return on_variable(one.variable, operator(one.mask.cells, other.mask.cells))
    return one


@interned
def _junction(kind: type[_Junction], parts: tuple[Formula, ...]) -> Formula:
    return kind(parts)
