"""Conditions on a hand alone. The same formula tests a hand and narrows a meaning."""

from collections.abc import Callable
from functools import reduce
from operator import and_, or_
from typing import TYPE_CHECKING, ClassVar, TypeAlias

from bidsys.rules.logic.masks import Mask
from bidsys.rules.logic.memo import Memo
from bidsys.rules.logic.space import Bits, Shapes, Space
from bidsys.rules.logic.variables import Holder, Variable

if TYPE_CHECKING:
    from bidsys.rules.logic.knowledge import Draft, Knowledge


class Formula:
    """A condition that depends on the hand.

    Attributes:
        topics: Those of the variables that it speaks of.
        shapes: No hand of any other shape meets it. By default these are all.
    """

    __slots__ = ("_negation", "shapes", "topics")

    def __init__(self, topics: frozenset[object], shapes: Shapes = -1) -> None:
        self.topics = topics
        self.shapes = shapes
        self._negation: Formula | None = None

    def holds(self, holder: Holder) -> bool:
        """Whether a hand meets the condition."""
        raise NotImplementedError

    def possible(self, known: "Knowledge", within: Shapes) -> Shapes:
        """Those of some shapes in which a hand of the set may meet the condition."""
        raise NotImplementedError

    def impose(self, draft: "Draft", within: Shapes) -> None:
        """Narrow a set to the hands that meet the condition, in some of its shapes."""
        raise NotImplementedError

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

    __slots__ = ("space",)

    def __init__(self, space: Space, shapes: Shapes) -> None:
        super().__init__(frozenset(), shapes)
        self.space = space

    def holds(self, holder: Holder) -> bool:
        return self.shapes & holder.shape_bit != 0

    def possible(self, known: "Knowledge", within: Shapes) -> Shapes:
        return within & self.shapes

    def impose(self, draft: "Draft", within: Shapes) -> None:
        draft.shapes &= self.shapes | ~within

    def _negate(self) -> Condition:
        return on_shape(self.space, self.space.every_shape ^ self.shapes)


class OnVariable(Formula):
    """A variable lies within a mask."""

    __slots__ = ("mask", "variable")

    def __init__(self, mask: Mask) -> None:
        super().__init__(frozenset([mask.variable.topic]), mask.shapes)
        self.variable = mask.variable
        self.mask = mask

    def holds(self, holder: Holder) -> bool:
        return holder.within(self.variable, self.mask.bits)

    def possible(self, known: "Knowledge", within: Shapes) -> Shapes:
        return within & known[self.variable][self.mask]

    def impose(self, draft: "Draft", within: Shapes) -> None:
        if self.negation.possible(draft.start, within & draft.shapes):
            draft.cut(self.mask, within)

    def _negate(self) -> Condition:
        return on_variable(self.variable, self.variable.domain & ~self.mask.bits)


class _Junction(Formula):
    __slots__ = ("parts",)

    _combine: ClassVar[Callable[[Shapes, Shapes], Shapes]]

    def __init__(self, parts: tuple[Formula, ...]) -> None:
        topics, shapes, combine = parts[0].topics, parts[0].shapes, type(self)._combine
        for part in parts[1:]:
            topics, shapes = topics | part.topics, combine(shapes, part.shapes)
        super().__init__(_TOPICS[topics], shapes)
        self.parts = parts


class AllOf(_Junction):
    """Every part holds."""

    __slots__ = ()
    _combine = and_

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

    def impose(self, draft: "Draft", within: Shapes) -> None:
        for part in self.parts:
            part.impose(draft, within)

    def _negate(self) -> Condition:
        return ANY[tuple(part.negation for part in self.parts)]


class AnyOf(_Junction):
    """Some part holds."""

    __slots__ = ()
    _combine = or_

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

    def impose(self, draft: "Draft", within: Shapes) -> None:
        """In the shapes where one part is left, it must hold. Elsewhere only what all parts share does."""
        within &= draft.shapes
        parts = self.parts
        if isinstance(parts[0], OnShape):
            within, parts = within & ~parts[0].shapes, parts[1:]
        if not within:
            return
        ways = [(part, way) for part in parts if (way := part.possible(draft.start, within))]
        once = twice = 0
        for _, way in ways:
            once, twice = once | way, twice | (once & way)
        draft.shapes &= once | ~within
        for part, way in ways:
            if alone := way & ~twice:
                part.impose(draft, alone)
        if twice:
            draft.either(self, tuple(part for part, way in ways if way & twice), twice)

    def _negate(self) -> Condition:
        return ALL[tuple(part.negation for part in self.parts)]


class Named(Formula):
    """One of a sheet's own terms, such as `opening`. Besides its parts, it is known as a yes or no."""

    __slots__ = ("_flag", "body")

    def __init__(self, parts: Formula, flag: Formula) -> None:
        super().__init__(parts.topics | flag.topics, parts.shapes)
        self.body = parts
        self._flag = flag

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


def on_variable(variable: Variable, bits: Bits) -> Condition:
    """The condition that a variable has one of these values."""
    return _ON_VARIABLE[variable, bits.tobytes()]


def _on_variable(key: tuple[Variable, bytes]) -> Condition:
    mask = Mask(*key)
    return bool(mask.shapes) and (key[1] == key[0].domain.tobytes() or OnVariable(mask))


def negate(condition: Condition) -> Condition:
    """The opposite of a condition."""
    return condition.negation if isinstance(condition, Formula) else not condition


def holds(condition: Condition, holder: Holder) -> bool:
    """Whether a hand meets a condition."""
    return condition if isinstance(condition, bool) else condition.holds(holder)


def _join(kind: type[_Junction], given: tuple[Condition, ...]) -> Condition:
    """Conditions on the shape become one part, which comes first, and so do those on one variable."""
    neutral = kind is AllOf
    if (not neutral) in given:
        return not neutral
    groups: dict[object, list[Formula]] = {None: []}
    for condition in given:
        if isinstance(condition, Formula):
            for part in condition.parts if isinstance(condition, kind) else (condition,):
                key = (
                    part.variable
                    if isinstance(part, OnVariable)
                    else None
                    if isinstance(part, OnShape)
                    else part
                )
                groups.setdefault(key, []).append(part)
    merged = tuple(
        _MERGED[neutral, *group] if len(group) > 1 else group[0] for group in groups.values() if group
    )
    if (not neutral) in merged:
        return not neutral
    parts = tuple(part for part in merged if isinstance(part, Formula))
    if len(parts) <= 1:
        return parts[0] if parts else neutral
    return kind(parts) if parts == given else (ALL if neutral else ANY)[parts]


def _merge(key: tuple[object, ...]) -> Condition:
    both, first, *_ = key
    operator = and_ if both else or_
    if isinstance(first, OnShape):
        return on_shape(
            first.space, reduce(operator, (part.shapes for part in key if isinstance(part, OnShape)))
        )
    if isinstance(first, OnVariable):
        masks = (part.mask.bits for part in key if isinstance(part, OnVariable))
        return on_variable(first.variable, reduce(operator, masks))
    assert isinstance(first, Formula)
    return first


_TOPICS: Memo[frozenset[object], frozenset[object]] = Memo(lambda topics: topics, 500)
_ON_SHAPE: Memo[tuple[Space, Shapes], Formula] = Memo(lambda key: OnShape(*key), 400)
_ON_VARIABLE: Memo[tuple[Variable, bytes], Condition] = Memo(_on_variable, 6500)
_MERGED: Memo[tuple[object, ...], Condition] = Memo(_merge)

ALL: Memo[tuple[Condition, ...], Condition] = Memo(lambda parts: _join(AllOf, parts))
"""The conjunction of some conditions. The same parts give the same object."""

ANY: Memo[tuple[Condition, ...], Condition] = Memo(lambda parts: _join(AnyOf, parts))
"""The disjunction of some conditions."""
