"""Formulas that are joined by `and` and by `or`."""

from functools import partial
from operator import and_, or_
from typing import TYPE_CHECKING, ClassVar

from bidsys.rules.logic.formula import Condition, Formula, OnShape, OnVariable, on_shape, on_variable
from bidsys.rules.logic.grid import Cells, Shapes
from bidsys.rules.logic.memo import Memo
from bidsys.rules.logic.variables import Holder, Variable

if TYPE_CHECKING:
    from bidsys.rules.logic.knowledge import Draft


class _Junction(Formula):
    """Some parts, of which one on the shape alone comes first. The scenic ones are dear, and come last."""

    __slots__ = ("_failings", "_tests", "parts")

    neutral: ClassVar[bool]

    def __init__(self, parts: tuple[Formula, ...]) -> None:
        self._tests = parts[1:] if type(parts[0]) is OnShape else parts
        shapes, sole, both = parts[0].shapes, self._tests[0].sole, self.neutral
        for part in parts[1:]:
            shapes = shapes & part.shapes if both else shapes | part.shapes
            if part.sole is not sole:
                sole = None
        super().__init__(shapes, sole, parts[-1].scenic)
        self.parts = parts
        self._failings: tuple[Formula, ...] = ()

    @property
    def variables(self) -> frozenset[Variable]:
        return frozenset().union(*[part.variables for part in self.parts])

    def _negate(self) -> Condition:
        return (ANY if self.neutral else ALL)[tuple([part.negation for part in self.parts])]


class AllOf(_Junction):
    """Every part holds."""

    __slots__ = ()
    neutral = True

    def holds(self, holder: Holder) -> bool:
        if not self.shapes & holder.shape_bit:
            return False
        for part in self._tests:  # noqa: SIM110 - a generator would double the time of bidding a hand
            if not part.holds(holder):
                return False
        return True

    def possible(self, draft: "Draft", within: Shapes) -> Shapes:
        within &= self.shapes
        for part in self._tests:
            if not within:
                break
            within = part.possible(draft, within)
        return within

    def sift(self, draft: "Draft", cells: Cells) -> Cells:
        for part in self.parts:
            if not (cells := part.sift(draft, cells)):
                break
        return cells

    def outline(self, draft: "Draft", variable: Variable, cells: Cells) -> Cells:
        for part in self.parts:
            cells = part.outline(draft, variable, cells)
        return cells

    def certain(self, draft: "Draft", cells: Cells) -> Cells:
        for part in self.parts:
            if not (cells := part.certain(draft, cells)):
                break
        return cells

    def impose(self, draft: "Draft", within: Shapes) -> None:
        for part in self.parts:
            part.impose(draft, within)

    def deny(self, draft: "Draft") -> None:
        """Scenic parts are left out of the first test, since the other parts often make it needless."""
        within = draft.shapes & self.shapes
        for part in self._tests:
            if not within or part.scenic:
                break
            within = part.possible(draft, within)
        if within:
            self._failings = self._failings or tuple([part.negation for part in self.parts])
            draft.one_of(self._failings, within, self if self.scenic else None)


class AnyOf(_Junction):
    """Some part holds."""

    __slots__ = ()
    neutral = False

    def holds(self, holder: Holder) -> bool:
        for part in self.parts:  # noqa: SIM110
            if part.holds(holder):
                return True
        return False

    def possible(self, draft: "Draft", within: Shapes) -> Shapes:
        left = within
        for part in self.parts:
            if not (left := left ^ part.possible(draft, left)):
                break
        return within ^ left

    def sift(self, draft: "Draft", cells: Cells) -> Cells:
        left = cells
        for part in self.parts:
            if not (left := left ^ part.sift(draft, left)):
                return cells
        return cells ^ left

    def outline(self, draft: "Draft", variable: Variable, cells: Cells) -> Cells:
        left = cells
        for part in self.parts:
            left ^= part.outline(draft, variable, left)
        return cells ^ left

    def certain(self, draft: "Draft", cells: Cells) -> Cells:
        left = cells
        for part in self.parts:
            if not (left := left ^ part.certain(draft, left)):
                return cells
        return cells ^ left

    def impose(self, draft: "Draft", within: Shapes) -> None:
        draft.one_of(self.parts, within)


def _join(kind: type[_Junction], given: tuple[Condition, ...]) -> Condition:
    """Conditions on the shape become one part, which comes first, and so do those on one variable."""
    neutral = kind.neutral
    if (not neutral) in given:
        return not neutral
    groups: dict[object, Condition] = {None: neutral}
    scenic: dict[Formula, None] = {}
    for condition in given:
        if condition is not True and condition is not False:
            for part in condition.parts if type(condition) is kind else (condition,):
                if part.scenic:
                    scenic[part] = None
                    continue
                key = part.sole if type(part) is OnVariable or type(part) is OnShape else part
                other = groups.get(key, neutral)
                groups[key] = part if other is neutral or other is part else _MERGED[neutral, other, part]
    if (not neutral) in groups.values():
        return not neutral
    parts = (*[part for part in groups.values() if part is not True and part is not False], *scenic)
    if len(parts) <= 1:
        return parts[0] if parts else neutral
    return _JUNCTIONS[kind, parts]


def _merge(key: tuple[bool, Condition, Formula]) -> Condition:
    both, one, other = key
    operator = and_ if both else or_
    if isinstance(one, OnShape):
        return on_shape(one.space, operator(one.shapes, other.shapes))
    if isinstance(one, OnVariable) and isinstance(other, OnVariable):
        return on_variable(one.variable, operator(one.mask.cells, other.mask.cells))
    return one


_MERGED: Memo[tuple[bool, Condition, Formula], Condition] = Memo(_merge)
_JUNCTIONS: Memo[tuple[type[_Junction], tuple[Formula, ...]], Formula] = Memo(lambda key: key[0](key[1]), 450)

ALL: Memo[tuple[Condition, ...], Condition] = Memo(partial(_join, AllOf), 150)
"""The conjunction of some conditions. The same parts give the same object."""

ANY: Memo[tuple[Condition, ...], Condition] = Memo(partial(_join, AnyOf), 150)
"""The disjunction of some conditions."""
