"""Conditions on a hand alone. The same formula tests a hand and narrows a meaning."""

from collections.abc import Sequence
from operator import and_, or_
from typing import TYPE_CHECKING, ClassVar, TypeAlias

from bidsys.rules.logic.grid import Cells, Shapes
from bidsys.rules.logic.masks import Mask
from bidsys.rules.logic.memo import Memo
from bidsys.rules.logic.space import Space
from bidsys.rules.logic.variables import Holder, Variable

if TYPE_CHECKING:
    from bidsys.rules.logic.knowledge import Draft, Knowledge


class Formula:
    """A condition that depends on the hand.

    Attributes:
        shapes: No hand of any other shape meets it. By default these are all.
        sole: The variable that it speaks of, if there is just one.
        fleeting: Whether it was made for one position, so that no table of formulas should keep it.
    """

    __slots__ = ("_negation", "fleeting", "shapes", "sole")

    def __init__(self, shapes: Shapes = -1, sole: Variable | None = None, fleeting: bool = False) -> None:
        self.shapes = shapes
        self.sole = sole
        self.fleeting = fleeting
        self._negation: Formula | None = None

    @property
    def topics(self) -> frozenset[object]:
        """Those of the variables that it speaks of."""
        return frozenset([self.sole.topic] if self.sole else ())

    def holds(self, holder: Holder) -> bool:
        """Whether a hand meets the condition."""
        raise NotImplementedError

    def possible(self, known: "Knowledge", within: Shapes) -> Shapes:
        """Those of some shapes in which a hand of the set may meet the condition."""
        raise NotImplementedError

    def sift(self, cells: Cells) -> Cells:
        """Those of some cells of its `sole` variable in which a hand may meet the condition."""
        raise NotImplementedError

    def certain(self, cells: Cells) -> Cells:
        """Those in which every hand meets it."""
        return self.sift(cells)

    def impose(self, draft: "Draft", within: Shapes) -> None:
        """Narrow a set to the hands that meet the condition, in some of its shapes."""
        raise NotImplementedError

    @property
    def failings(self) -> Sequence["Formula"]:
        """The ways in which a hand can fail to meet the condition."""
        return (self.negation,)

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

    def possible(self, known: "Knowledge", within: Shapes) -> Shapes:
        return within & self.shapes

    def sift(self, cells: Cells) -> Cells:
        if cells.bit_length() > self._reach:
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
        self._data = mask.cells.to_bytes(mask.variable.size * self._width // 8 + 1, "little")

    def holds(self, holder: Holder) -> bool:
        cell = holder[self.variable] * self._width + holder.shape
        return self._data[cell >> 3] >> (cell & 7) & 1 == 1

    def possible(self, known: "Knowledge", within: Shapes) -> Shapes:
        return within & known[self.variable][self.mask]

    def sift(self, cells: Cells) -> Cells:
        return cells & self.mask.cells

    def impose(self, draft: "Draft", within: Shapes) -> None:
        if self.negation.possible(draft.start, within & draft.shapes):
            draft.cut(self.variable, (self,), within)

    def _negate(self) -> Condition:
        return on_variable(self.variable, self.variable.domain ^ self.mask.cells)


class _Junction(Formula):
    """Some parts, of which one on the shape alone comes first, and the fleeting ones last.

    Attributes:
        lasting, fresh: In a fleeting junction, the junction of the parts that are not, and those that are.
    """

    __slots__ = ("_topics", "fresh", "lasting", "parts")

    neutral: ClassVar[bool]

    def __init__(self, parts: tuple[Formula, ...], first: Formula, others: tuple[Formula, ...]) -> None:
        """`first` and `others` are the parts, of which `first` may stand for several."""
        shapes, both = first.shapes, self.neutral
        sole = others[0].sole if type(first) is OnShape else first.sole
        for part in others:
            shapes = shapes & part.shapes if both else shapes | part.shapes
            if part.sole is not sole:
                sole = None
        self.shapes, self.sole, self.parts = shapes, sole, parts
        self.fleeting = others[-1].fleeting
        self.lasting: Condition = first
        self.fresh = others
        if first.fleeting:
            self.lasting, self.fresh = both, parts
        self._negation = None
        self._topics: frozenset[object] | None = None

    @property
    def topics(self) -> frozenset[object]:
        if self._topics is None:
            self._topics = frozenset().union(*[part.topics for part in self.parts])
        return self._topics

    def _negate(self) -> Condition:
        parts = (self.lasting, *self.fresh) if self.fleeting else self.parts
        return (ANY if self.neutral else ALL)[tuple(map(negate, parts))]


class AllOf(_Junction):
    """Every part holds."""

    __slots__ = ()
    neutral = True

    def holds(self, holder: Holder) -> bool:
        for part in self.parts:  # noqa: SIM110 - a generator would double the time of bidding a hand
            if not part.holds(holder):
                return False
        return True

    def possible(self, known: "Knowledge", within: Shapes) -> Shapes:
        for part in self.parts:
            if not (within := part.possible(known, within)):
                break
        return within

    def sift(self, cells: Cells) -> Cells:
        for part in self.parts:
            if not (cells := part.sift(cells)):
                break
        return cells

    def certain(self, cells: Cells) -> Cells:
        for part in self.parts:
            if not (cells := part.certain(cells)):
                break
        return cells

    def impose(self, draft: "Draft", within: Shapes) -> None:
        for part in self.parts:
            part.impose(draft, within)

    @property
    def failings(self) -> Sequence[Formula]:
        return [part.negation for part in self.parts]


class AnyOf(_Junction):
    """Some part holds."""

    __slots__ = ()
    neutral = False

    def holds(self, holder: Holder) -> bool:
        for part in self.parts:  # noqa: SIM110
            if part.holds(holder):
                return True
        return False

    def possible(self, known: "Knowledge", within: Shapes) -> Shapes:
        left = within
        for part in self.parts:
            if not (left := left ^ part.possible(known, left)):
                break
        return within ^ left

    def sift(self, cells: Cells) -> Cells:
        left = cells
        for part in self.parts:
            if not (left := left ^ part.sift(left)):
                return cells
        return cells ^ left

    def certain(self, cells: Cells) -> Cells:
        left = cells
        for part in self.parts:
            if not (left := left ^ part.certain(left)):
                return cells
        return cells ^ left

    def impose(self, draft: "Draft", within: Shapes) -> None:
        draft.one_of(self.parts, within)


class Named(Formula):
    """One of a sheet's own terms, such as `opening`. Besides its parts, it is known as a yes or no."""

    __slots__ = ("_flag", "body")

    def __init__(self, parts: Formula, flag: Formula) -> None:
        super().__init__(parts.shapes)
        self.body = parts
        self._flag = flag

    @property
    def topics(self) -> frozenset[object]:
        return self.body.topics | self._flag.topics

    def holds(self, holder: Holder) -> bool:
        return self.body.holds(holder)

    def possible(self, known: "Knowledge", within: Shapes) -> Shapes:
        return self.body.possible(known, self._flag.possible(known, within))

    def impose(self, draft: "Draft", within: Shapes) -> None:
        if self.negation.possible(draft.start, within & draft.shapes):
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
    return bool(mask.shapes) and (key[1] == key[0].domain or OnVariable(mask))


def negate(condition: Condition) -> Condition:
    """The opposite of a condition."""
    return condition.negation if isinstance(condition, Formula) else not condition


def holds(condition: Condition, holder: Holder) -> bool:
    """Whether a hand meets a condition."""
    return condition if isinstance(condition, bool) else condition.holds(holder)


class _Junctions(Memo[tuple[Condition, ...], Condition]):
    """The junctions of one kind, by their parts. One that has fleeting parts is made anew each time."""

    def __init__(self, kind: type[_Junction]) -> None:
        super().__init__(self._join, 350)
        self._kind = kind

    def __missing__(self, given: tuple[Condition, ...]) -> Condition:
        kind = self._kind
        lasting: tuple[Condition, ...] = ()
        fresh: tuple[Formula, ...] = ()
        for part in given:
            if part is True or part is False or not part.fleeting:
                lasting += (part,)
            elif type(part) is kind:
                lasting += (part.lasting,)
                fresh = tuple(dict.fromkeys(fresh + part.fresh)) if fresh else part.fresh
            elif part not in fresh:
                fresh += (part,)
        if not fresh:
            return super().__missing__(given)
        base = lasting[0] if len(lasting) == 1 else self[lasting]
        if base is kind.neutral:
            return kind(fresh, fresh[0], fresh[1:]) if len(fresh) > 1 else fresh[0]
        if base is True or base is False:
            return base
        return kind(base.parts + fresh if type(base) is kind else (base, *fresh), base, fresh)

    def _join(self, given: tuple[Condition, ...]) -> Condition:
        """Conditions on the shape become one part, which comes first, and so do those on one variable."""
        kind, neutral = self._kind, self._kind.neutral
        if (not neutral) in given:
            return not neutral
        groups: dict[object, Condition] = {None: neutral}
        for condition in given:
            if isinstance(condition, Formula):
                for part in condition.parts if type(condition) is kind else (condition,):
                    key = part.sole if type(part) is OnVariable or type(part) is OnShape else part
                    other = groups.get(key, neutral)
                    groups[key] = part if other is neutral or other is part else _MERGED[neutral, other, part]
        if (not neutral) in groups.values():
            return not neutral
        parts = tuple([part for part in groups.values() if isinstance(part, Formula)])
        if len(parts) <= 1:
            return parts[0] if parts else neutral
        return kind(parts, parts[0], parts[1:]) if parts == given else self[parts]


def _merge(key: tuple[bool, Condition, Formula]) -> Condition:
    both, one, other = key
    operator = and_ if both else or_
    if isinstance(one, OnShape):
        return on_shape(one.space, operator(one.shapes, other.shapes))
    if isinstance(one, OnVariable) and isinstance(other, OnVariable):
        return on_variable(one.variable, operator(one.mask.cells, other.mask.cells))
    return one


_ON_SHAPE: Memo[tuple[Space, Shapes], Formula] = Memo(lambda key: OnShape(*key), 2000)
_ON_VARIABLE: Memo[tuple[Variable, Cells], Condition] = Memo(_on_variable, 8000)
_MERGED: Memo[tuple[bool, Condition, Formula], Condition] = Memo(_merge)

ALL = _Junctions(AllOf)
"""The conjunction of some conditions. The same lasting parts give the same object."""

ANY = _Junctions(AnyOf)
"""The disjunction of some conditions."""
