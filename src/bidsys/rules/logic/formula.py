"""Conditions on a hand alone. The same formula tests a hand and narrows a meaning."""

from typing import TYPE_CHECKING, TypeAlias

from bidsys.rules.logic.grid import Cells, Shapes
from bidsys.rules.logic.masks import Mask
from bidsys.rules.logic.memo import CONDITIONS, Memo
from bidsys.rules.logic.space import Space
from bidsys.rules.logic.variables import Holder, Variable

if TYPE_CHECKING:
    from bidsys.rules.logic.knowledge import Draft


class Formula:
    """A condition that depends on the hand.

    Attributes:
        shapes: No hand of any other shape meets it. By default these are all.
        sole: The variable that it speaks of, if there is just one.
        scenic: Whether its truth depends on a scene as well: see `Situated`.
    """

    __slots__ = ("_negation", "_topics", "scenic", "shapes", "sole")

    def __init__(self, shapes: Shapes = -1, sole: Variable | None = None, scenic: bool = False) -> None:
        self.shapes = shapes
        self.sole = sole
        self.scenic = scenic
        self._negation: Formula | None = None
        self._topics: frozenset[object] | None = None

    @property
    def variables(self) -> frozenset[Variable]:
        """Those that it speaks of."""
        return frozenset([self.sole] if self.sole else ())

    @property
    def topics(self) -> frozenset[object]:
        """The topics of its variables."""
        if self._topics is None:
            self._topics = frozenset([variable.topic for variable in self.variables])
        return self._topics

    def holds(self, holder: Holder) -> bool:
        """Whether a hand meets the condition."""
        raise NotImplementedError

    def possible(self, draft: "Draft", within: Shapes) -> Shapes:
        """Those of some shapes in which a hand of the set that a draft starts from may meet the condition."""
        raise NotImplementedError

    def sift(self, draft: "Draft", cells: Cells) -> Cells:
        """Those of some cells of its `sole` variable in which a hand may meet the condition."""
        raise NotImplementedError

    def outline(self, draft: "Draft", variable: Variable, cells: Cells) -> Cells:
        """The same for any variable. Of the others only the shapes that they allow are heeded."""
        return self.sift(draft, cells) if self.sole is variable else variable.grid.within(cells, self.shapes)

    def certain(self, draft: "Draft", cells: Cells) -> Cells:
        """Of the cells of its `sole` variable, those in which every hand meets it."""
        return self.sift(draft, cells)

    def impose(self, draft: "Draft", within: Shapes) -> None:
        """Narrow a set to the hands that meet the condition, in some of its shapes."""
        raise NotImplementedError

    def deny(self, draft: "Draft") -> None:
        """Narrow a set to the hands that fail the condition."""
        if within := self.possible(draft, draft.shapes):
            self.negation.impose(draft, within)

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

    def holds(self, holder: Holder) -> bool:
        return self.shapes & holder.shape_bit != 0

    def possible(self, draft: "Draft", within: Shapes) -> Shapes:
        return within & self.shapes

    def sift(self, draft: "Draft", cells: Cells) -> Cells:
        if cells.bit_length() > self._reach:
            CONDITIONS.spent += (cells.bit_length() - self._reach) // 7
            self._reach = cells.bit_length()
            self._cells = self.space.grid.within((1 << self._reach) - 1, self.shapes)
        return cells & self._cells

    def impose(self, draft: "Draft", within: Shapes) -> None:
        draft.shapes &= self.shapes | ~within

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

    def holds(self, holder: Holder) -> bool:
        if not self._data:  # a bit is found faster in bytes
            self._data = self.mask.cells.to_bytes(self.variable.size * self._width // 8 + 1, "little")
            CONDITIONS.spent += len(self._data)
        cell = holder[self.variable] * self._width + holder.shape
        return self._data[cell >> 3] >> (cell & 7) & 1 == 1

    def possible(self, draft: "Draft", within: Shapes) -> Shapes:
        return within & draft.start[self.variable][self.mask]

    def sift(self, draft: "Draft", cells: Cells) -> Cells:
        return cells & self.mask.cells

    def impose(self, draft: "Draft", within: Shapes) -> None:
        if self.negation.possible(draft, within & draft.shapes):
            draft.cut(self.variable, (self,), within)

    def _negate(self) -> Condition:
        return on_variable(self.variable, self.variable.domain ^ self.mask.cells)


class Named(Formula):
    """One of a sheet's own terms, such as `opening`. Besides its parts, it is known as a yes or no."""

    __slots__ = ("_flag", "body")

    def __init__(self, parts: Formula, flag: Formula) -> None:
        super().__init__(parts.shapes)
        self.body = parts
        self._flag = flag

    @property
    def variables(self) -> frozenset[Variable]:
        return self.body.variables | self._flag.variables

    def holds(self, holder: Holder) -> bool:
        return self.body.holds(holder)

    def possible(self, draft: "Draft", within: Shapes) -> Shapes:
        return self.body.possible(draft, self._flag.possible(draft, within))

    def outline(self, draft: "Draft", variable: Variable, cells: Cells) -> Cells:
        return self.body.outline(draft, variable, cells)

    def impose(self, draft: "Draft", within: Shapes) -> None:
        if self.negation.possible(draft, within & draft.shapes):
            self.body.impose(draft, within)
            self._flag.impose(draft, within)

    def _negate(self) -> Condition:
        return Named(self.body.negation, self._flag.negation)


def on_shape(space: Space, shapes: Shapes) -> Condition:
    """The condition that the hand has one of these shapes."""
    return bool(shapes) and (shapes == space.every_shape or _ON_SHAPE[space, shapes])


def on_variable(variable: Variable, cells: Cells) -> Condition:
    """The condition that a variable has one of these values."""
    return _ON_VARIABLE[variable, cells]


def _on_variable(key: tuple[Variable, Cells]) -> Condition:
    mask = Mask(*key)
    CONDITIONS.spent += mask.cells.bit_length() // 7
    return bool(mask.shapes) and (key[1] == key[0].domain or OnVariable(mask))


def negate(condition: Condition) -> Condition:
    """The opposite of a condition."""
    return condition.negation if isinstance(condition, Formula) else not condition


def holds(condition: Condition, holder: Holder) -> bool:
    """Whether a hand meets a condition."""
    return condition if isinstance(condition, bool) else condition.holds(holder)


_ON_SHAPE: Memo[tuple[Space, Shapes], Formula] = Memo(lambda key: OnShape(*key), 400)
_ON_VARIABLE: Memo[tuple[Variable, Cells], Condition] = Memo(_on_variable, 500)
