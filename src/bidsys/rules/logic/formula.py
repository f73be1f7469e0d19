"""Conditions on a hand alone. The same formula tests a hand and narrows a meaning."""

from collections.abc import Iterator, Sequence
from typing import Any, Protocol, TypeAlias

from bidsys.rules.logic.cache import interned
from bidsys.rules.logic.grid import Cells, Shapes
from bidsys.rules.logic.masks import Mask, mask_of, shapes_in_both
from bidsys.rules.logic.space import Space
from bidsys.rules.logic.variables import MeasuredHand, Variable

Context: TypeAlias = Any
"""What an estimate needs to know of the auction. Its `prepare(hands)` makes many estimates at once."""


class Narrowing(Protocol):
    """A set of hands that is being narrowed: what a formula sees of `hand_set.NarrowingStep`."""

    start: Any
    shapes: Shapes

    def cut(self, variable: Variable, formulas: Sequence["Formula"], within: Shapes) -> None: ...

    def one_of(self, parts: Sequence["Formula"], within: Shapes) -> None: ...


class Formula:
    """A condition that depends on the hand.

    Attributes:
        shapes: No hand of any other shape meets it.
        only_variable: The variable that it reads, if there is just one.
        uses_estimate: Whether it compares an estimate, and so needs a context as well as a hand.
    """

    __slots__ = ("__weakref__", "_families", "_negation", "only_variable", "shapes", "uses_estimate")

    def __init__(
        self, shapes: Shapes = -1, only_variable: Variable | None = None, uses_estimate: bool = False
    ) -> None:
        self.shapes = shapes
        self.only_variable = only_variable
        self.uses_estimate = uses_estimate
        self._negation: Formula | None = None
        self._families: frozenset[object] | None = None

    @property
    def variables(self) -> frozenset[Variable]:
        """The variables that this formula reads."""
        return frozenset([self.only_variable] if self.only_variable else ())

    @property
    def families(self) -> frozenset[object]:
        """The families of those variables."""
        if self._families is None:
            self._families = frozenset([variable.family for variable in self.variables])
        return self._families

    def holds(self, hand: MeasuredHand, context: Context) -> bool:
        """Whether a hand meets the condition."""
        raise NotImplementedError

    def may_hold(self, hand: MeasuredHand, context: Context) -> bool:
        """Whether it would, if each estimate were a little off in its favour."""
        return self.holds(hand, context)

    def assuming(self, outcome: bool) -> "Condition":
        """What is left to ask of a hand if every comparison of estimates comes out one way."""
        return self

    def estimates(self, hand: MeasuredHand, context: Context) -> Iterator[tuple[str, float]]:
        """The name of each estimate that the formula compares, with its value for a hand."""
        return iter(())

    def possible(self, narrowing: Narrowing, within: Shapes) -> Shapes:
        """The shapes, among some, in which a hand of the starting set may meet the condition."""
        raise NotImplementedError

    def cells_meeting(self, narrowing: Narrowing, cells: Cells) -> Cells:
        """The cells of the only variable, among some, in which a hand meets the condition."""
        raise NotImplementedError

    def cells_possible_for(self, narrowing: Narrowing, variable: Variable, cells: Cells) -> Cells:
        """Like `cells_meeting`, for any variable. Tests of other variables count only by their shapes."""
        return (
            self.cells_meeting(narrowing, cells)
            if self.only_variable is variable
            else variable.grid.within(cells, self.shapes)
        )

    def impose(self, narrowing: Narrowing, within: Shapes) -> None:
        """Narrow a set to the hands that meet the condition, in some of its shapes."""
        raise NotImplementedError

    def deny(self, narrowing: Narrowing) -> None:
        """Narrow a set to the hands that fail the condition."""
        if within := self.possible(narrowing, narrowing.shapes):
            self.negation.impose(narrowing, within)

    def _negate(self) -> "Condition":
        raise NotImplementedError

    @property
    def negation(self) -> "Formula":
        """The opposite condition."""
        if self._negation is None:
            opposite = self._negate()
            assert isinstance(opposite, Formula)  # a formula is neither always nor never true
            self._negation = opposite
        return self._negation


Condition: TypeAlias = Formula | bool


class OnShape(Formula):
    """The hand has one of these shapes."""

    __slots__ = ("_cells", "_reach", "space")

    def __init__(self, space: Space, shapes: Shapes) -> None:
        super().__init__(shapes)
        self.space = space
        self._cells = self._reach = 0

    def holds(self, hand: MeasuredHand, context: Context) -> bool:
        return self.shapes & hand.shape_bit != 0

    def possible(self, narrowing: Narrowing, within: Shapes) -> Shapes:
        return within & self.shapes

    def cells_meeting(self, narrowing: Narrowing, cells: Cells) -> Cells:
        if cells.bit_length() > self._reach:
            self._reach = cells.bit_length()
            self._cells = self.space.grid.within((1 << self._reach) - 1, self.shapes)
        return cells & self._cells

    def impose(self, narrowing: Narrowing, within: Shapes) -> None:
        narrowing.shapes &= self.shapes | ~within

    def _negate(self) -> Condition:
        return on_shape(self.space, self.space.every_shape ^ self.shapes)


class OnVariable(Formula):
    """A variable lies within a mask."""

    __slots__ = ("_data", "_width", "mask", "variable")

    def __init__(self, mask: Mask) -> None:
        super().__init__(mask.shapes, mask.variable)
        self.variable = mask.variable
        self.mask = mask
        self._width = mask.variable.grid.width
        self._data = b""

    def holds(self, hand: MeasuredHand, context: Context) -> bool:
        if not self._data:  # a bit is found faster in bytes
            self._data = self.mask.cells.to_bytes(self.variable.size * self._width // 8 + 1, "little")
        cell = hand[self.variable] * self._width + hand.shape
        return self._data[cell >> 3] >> (cell & 7) & 1 == 1

    def possible(self, narrowing: Narrowing, within: Shapes) -> Shapes:
        return within & shapes_in_both(narrowing.start[self.variable], self.mask)

    def cells_meeting(self, narrowing: Narrowing, cells: Cells) -> Cells:
        return cells & self.mask.cells

    def impose(self, narrowing: Narrowing, within: Shapes) -> None:
        if self.negation.possible(narrowing, within & narrowing.shapes):
            narrowing.cut(self.variable, (self,), within)

    def _negate(self) -> Condition:
        return on_variable(self.variable, self.variable.domain ^ self.mask.cells)


class Named(Formula):
    """One of a sheet's own terms, such as `opening`. A hand can be known to meet it, though not how."""

    __slots__ = ("_flag", "body")

    def __init__(self, parts: Formula, flag: Formula) -> None:
        super().__init__(parts.shapes)
        self.body = parts
        self._flag = flag

    @property
    def variables(self) -> frozenset[Variable]:
        return self.body.variables | self._flag.variables

    def holds(self, hand: MeasuredHand, context: Context) -> bool:
        return self.body.holds(hand, context)

    def possible(self, narrowing: Narrowing, within: Shapes) -> Shapes:
        return self.body.possible(narrowing, self._flag.possible(narrowing, within))

    def cells_possible_for(self, narrowing: Narrowing, variable: Variable, cells: Cells) -> Cells:
        return self.body.cells_possible_for(narrowing, variable, cells)

    def impose(self, narrowing: Narrowing, within: Shapes) -> None:
        if self.negation.possible(narrowing, within & narrowing.shapes):
            self.body.impose(narrowing, within)
            self._flag.impose(narrowing, within)

    def _negate(self) -> Condition:
        return Named(self.body.negation, self._flag.negation)


def on_shape(space: Space, shapes: Shapes) -> Condition:
    """The condition that the hand has one of these shapes."""
    return bool(shapes) and (shapes == space.every_shape or _on_shape(space, shapes))


def on_variable(variable: Variable, cells: Cells) -> Condition:
    """The condition that a variable has one of these values."""
    return bool(cells) and (cells == variable.domain or _on_variable(mask_of(variable, cells)))


def negate(condition: Condition) -> Condition:
    """The opposite of a condition."""
    return condition.negation if isinstance(condition, Formula) else not condition


def holds(condition: Condition, hand: MeasuredHand, context: Context = None) -> bool:
    """Whether a hand meets a condition."""
    return condition if isinstance(condition, bool) else condition.holds(hand, context)


def may_hold(condition: Condition, hand: MeasuredHand, context: Context) -> bool:
    """Whether a hand meets a condition, or would if each estimate were a little off in its favour."""
    return condition if isinstance(condition, bool) else condition.may_hold(hand, context)


def assuming(condition: Condition, outcome: bool) -> Condition:
    """A condition without its comparisons of estimates, which are all taken to come out one way."""
    return condition if isinstance(condition, bool) else condition.assuming(outcome)


_on_shape, _on_variable = interned(OnShape), interned(OnVariable)
