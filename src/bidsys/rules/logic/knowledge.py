"""What is known of a hand: a set of hands that holds it, and the ways to narrow and join such sets."""

from collections.abc import Iterable, Sequence
from functools import reduce
from operator import and_, or_
from typing import Any

from bidsys.rules.logic.formula import Condition, Formula, OnShape, OnVariable, on_variable
from bidsys.rules.logic.grid import Cells, Shapes
from bidsys.rules.logic.masks import MASKS, Mask, left_in, tied
from bidsys.rules.logic.memo import AUCTIONS, Memo
from bidsys.rules.logic.situated import Situated
from bidsys.rules.logic.space import Space
from bidsys.rules.logic.variables import Holder, Variable

_ROUNDS = 2
_Duty = tuple[Sequence[Formula], Shapes, Formula | None]
"""The arguments of `Draft.one_of`."""


class Knowledge(dict[Variable, Mask]):
    """The shapes that a hand may have and, within each, the values left to the variables.

    Indexing it gives the mask of any variable, with what the rest of its family implies. Equal sets
    are one object, so that whatever is worked out for one auction serves all that show the same.

    Attributes:
        masks: Those of the variables that were narrowed themselves.
    """

    __slots__ = ("masks", "shapes", "space")
    __hash__ = object.__hash__  # type: ignore[assignment]
    __eq__ = object.__eq__

    def __init__(self, space: Space, shapes: Shapes, masks: frozenset[Mask]) -> None:
        self.space = space
        self.shapes = shapes
        self.masks = masks
        for mask in masks:
            if mask.variable.alone:
                self[mask.variable] = mask

    def __bool__(self) -> bool:
        return True

    def __missing__(self, variable: Variable) -> Mask:
        mask = self[variable] = tied(variable, () if variable.alone else self.family(variable))
        return mask

    def family(self, variable: Variable) -> list[Mask]:
        """The masks that bear on a variable."""
        topic = variable.topic
        return [mask for mask in self.masks if mask.variable.topic is topic]

    def is_untied(self, variable: Variable) -> bool:
        """Whether no other variable bounds this one."""
        return variable.alone or self[variable] in self.masks or not self.family(variable)

    def allows(self, holder: Holder) -> bool:
        """Whether a hand lies in the set."""
        fits = self.shapes & holder.shape_bit != 0
        return fits and all(mask.allows(holder) for mask in self.masks)

    def may(self, condition: Condition) -> bool:
        """A quick test: False if no hand of the set meets a condition."""
        return condition if isinstance(condition, bool) else condition.possible(Draft(self), self.shapes) != 0

    def narrowed(self, wanted: Condition, denied: Iterable[Condition] = ()) -> "Knowledge | None":
        """The hands that meet one condition and none of some others (and a few more), if any."""
        if isinstance(wanted, bool):
            known = self if wanted else None
        else:
            known = _require((self, wanted)) if type(wanted) is Situated else _REQUIRED[self, wanted]
        if known is None:
            return None
        draft, shapes = Draft(known), known.shapes
        plain: dict[Variable, list[Formula]] = {}
        mixed = []
        for condition in denied:
            if condition is True:
                return None
            if condition is False or not condition.shapes & shapes:
                continue
            if (sole := condition.sole) and sole in plain:
                plain[sole].append(condition)
            elif sole and known.is_untied(sole):
                plain[sole] = [condition]
            else:
                mixed.append(condition)
        for variable, formulas in plain.items():
            draft.deny(variable, formulas)
        for formula in mixed:
            formula.deny(draft)
        return draft.settle()


def anything(space: Space, shapes: Shapes | None = None) -> Knowledge:
    """All hands, or all of some shapes."""
    return _SETS[space, space.every_shape if shapes is None else shapes, frozenset()]


def union(sets: Sequence[Knowledge]) -> Knowledge:
    """The smallest set that holds all of these."""
    return sets[0] if len(set(sets)) == 1 else _UNIONS[tuple(sets)]


def _union(sets: tuple[Knowledge, ...]) -> Knowledge:
    space = sets[0].space
    common = reduce(and_, (known.masks for known in sets))
    others = {mask.variable for known in sets for mask in known.masks - common}
    masks = [mask for mask in common if mask.variable not in others]
    shapes = reduce(or_, [known.shapes for known in sets])
    for variable in others:
        if variable.topic is variable and _is_open(variable, sets, shapes):
            continue
        masks.append(MASKS[variable, reduce(or_, [left_in(known[variable], known.shapes) for known in sets])])
    return _SETS[space, shapes, frozenset(masks)]


def _is_open(variable: Variable, sets: Iterable[Knowledge], shapes: Shapes) -> bool:
    """Whether in each of some shapes, one of some sets leaves a variable all its values."""
    for known in sets:
        shapes &= ~known.shapes | known[variable].narrow
    return not shapes


class Draft:
    """One round of narrowing. Formulas all look at the set as it was, and their cuts are made together.

    Attributes:
        scene: That of the situated formulas, which must all have the same.
    """

    __slots__ = ("_cuts", "_undecided", "scene", "shapes", "start")

    def __init__(self, start: Knowledge, scene: Any = None) -> None:
        self.start = start
        self.scene = scene
        self.shapes = start.shapes
        self._cuts: dict[Variable, Cells] = {}
        self._undecided: list[_Duty] = []

    def _own(self, variable: Variable) -> Mask:
        """What was left to a variable itself, whatever its family implies."""
        if variable.alone:
            return self.start[variable]
        return tied(variable, [mask for mask in self.start.masks if mask.variable is variable])

    def cut(self, variable: Variable, formulas: Sequence[Formula], within: Shapes) -> None:
        """Keep a variable to what any of some formulas allows, in some shapes."""
        lost = cells = self._cuts[variable] if variable in self._cuts else self._own(variable).cells
        if within != self.start.space.every_shape:
            lost = variable.grid.within(cells, within)
        for formula in formulas:
            lost ^= formula.outline(self, variable, lost)
        self._cuts[variable] = cells ^ lost

    def deny(self, variable: Variable, formulas: Iterable[Formula]) -> None:
        """Before any other cut, keep an untied variable to what fails some formulas on it alone."""
        kept = cells = left_in(self.start[variable], self.start.shapes)
        for formula in formulas:
            kept ^= formula.certain(self, kept)
        if kept != cells:
            self.shapes &= variable.grid.shapes(kept)
            self._cuts[variable] = kept

    def one_of(self, parts: Sequence[Formula], within: Shapes, denied: Formula | None = None) -> None:
        """In the shapes where one part is left, it must hold. Elsewhere only what all parts share does.

        If the parts are the ways to fail a formula that is `denied`, it may be impossible in some shapes.
        """
        within &= self.shapes
        if type(parts[0]) is OnShape:
            within, parts = within ^ within & parts[0].shapes, parts[1:]
        if not within:
            return
        ways = []
        once = twice = 0
        everywhere = None
        for part in parts:
            if way := part.possible(self, within):
                if way == within and part.sole:
                    if everywhere and everywhere is not part.sole.topic:  # two ways that share nothing
                        self._undecided.append((parts, within, denied))
                        return
                    everywhere = part.sole.topic
                ways.append((part, way))
                once, twice = once | way, twice | (once & way)
        self.shapes ^= within ^ once
        for part, way in ways:
            if alone := way ^ way & twice:
                part.impose(self, alone)
        if twice and denied and len(ways) > 2:  # a way that is open only there must not count
            apart = reduce(or_, [way for part, way in ways if part.topics.isdisjoint(parts[-1].topics)], 0)
            if twice & apart != twice:
                twice = denied.possible(self, twice)
        if twice:
            self._undecided.append((parts, twice, denied))
            self._keep_shared([part for part, way in ways if way & twice], twice)

    def _keep_shared(self, parts: list[Formula], within: Shapes) -> None:
        sole, topics = parts[0].sole, parts[0].topics
        for part in parts[1:]:
            if not (topics := topics & part.topics):
                return
            if part.sole is not sole:
                sole = None
        if sole:
            self.cut(sole, parts, within)
            return
        space = self.start.space
        if parts[-1].scenic:
            shared = {variable for part in parts for variable in part.variables if variable.topic in topics}
            if len(shared) == 1:
                self.cut(shared.pop(), parts, within)
                return
            for mask in _shared(space, [Situated(part, self.scene) for part in parts]):
                self.cut(mask.variable, (OnVariable(mask),), within)
        else:
            for limit in _SHARED[space, tuple(parts)]:
                limit.impose(self, within)

    def settle(self, rounds: int = _ROUNDS) -> Knowledge | None:
        """The set that is left. The formulas that were still open are tried on it in a further round."""
        known = self._result()
        if known is None or known is self.start or rounds == 1 or not (self._cuts and self._undecided):
            return known
        again = Draft(known, self.scene)
        for parts, within, denied in self._undecided:
            again.one_of(parts, within, denied)
        return again.settle(rounds - 1)

    def _result(self) -> Knowledge | None:
        start, shapes = self.start, self.shapes
        masks, families = start.masks, {}
        for variable, cells in self._cuts.items():
            old = self._own(variable)
            if cells != old.cells or old not in masks:
                new = MASKS[variable, cells]
                masks, shapes = masks.difference((old,)).union((new,)), shapes & new.shapes
            if not variable.alone:
                families[variable.topic] = variable
        for topic, variable in families.items():
            shapes &= tied(variable, [mask for mask in masks if mask.variable.topic is topic]).shapes
        if shapes == start.shapes and masks is start.masks:
            return start
        return _SETS[start.space, shapes, masks] if shapes else None


def _require(key: tuple[Knowledge, Formula]) -> Knowledge | None:
    known, formula = key
    draft = Draft(known)
    formula.impose(draft, known.space.every_shape)
    return draft.settle()


def _shared(space: Space, parts: Iterable[Formula]) -> frozenset[Mask]:
    """The masks that hold whichever of some formulas does."""
    sets = [known for part in parts if (known := anything(space).narrowed(part))]
    return union(sets).masks if sets else frozenset()


def _limits(key: tuple[Space, tuple[Formula, ...]]) -> list[Formula]:
    limits = (on_variable(mask.variable, mask.cells) for mask in _shared(*key))
    return [limit for limit in limits if isinstance(limit, Formula)]


_SETS: Memo[tuple[Space, Shapes, frozenset[Mask]], Knowledge] = Memo(
    lambda key: Knowledge(*key), 700, AUCTIONS
)
_REQUIRED: Memo[tuple[Knowledge, Formula], Knowledge | None] = Memo(_require, 150, AUCTIONS)
_UNIONS: Memo[tuple[Knowledge, ...], Knowledge] = Memo(_union, 150, AUCTIONS)
_SHARED: Memo[tuple[Space, tuple[Formula, ...]], list[Formula]] = Memo(_limits, 300)
