"""What is known of a hand: a set of hands that holds it, and the ways to narrow and join such sets."""

from collections.abc import Iterable, Sequence
from functools import reduce
from operator import and_, or_

from bidsys.rules.logic.formula import Condition, Formula, OnShape, on_variable
from bidsys.rules.logic.grid import Cells, Shapes
from bidsys.rules.logic.masks import MASKS, Mask, left_in, tied
from bidsys.rules.logic.memo import AUCTIONS, Memo
from bidsys.rules.logic.space import Space
from bidsys.rules.logic.variables import Holder, Variable

_ROUNDS = 2
_Duty = tuple[Sequence[Formula], Shapes]
"""Some formulas, and the shapes in which one of them must hold."""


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

    def __bool__(self) -> bool:
        return True

    def __missing__(self, variable: Variable) -> Mask:
        mask = self[variable] = tied(variable, self.family(variable))
        return mask

    def family(self, variable: Variable) -> list[Mask]:
        """The masks that bear on a variable."""
        topic = variable.topic
        return [mask for mask in self.masks if mask.variable.topic is topic]

    def is_untied(self, variable: Variable) -> bool:
        """Whether no other variable bounds this one."""
        mask = self[variable]
        return mask in self.masks or not self.family(variable)

    def allows(self, holder: Holder) -> bool:
        """Whether a hand lies in the set."""
        fits = self.shapes & holder.shape_bit != 0
        return fits and all(mask.allows(holder) for mask in self.masks)

    def may(self, condition: Condition) -> bool:
        """A quick test: False if no hand of the set meets a condition."""
        return condition if isinstance(condition, bool) else condition.possible(self, self.shapes) != 0

    def narrowed(self, wanted: Condition, denied: Iterable[Condition] = ()) -> "Knowledge | None":
        """The hands that meet one condition and none of some others (and a few more), if any."""
        known = _REQUIRED[self, wanted] if isinstance(wanted, Formula) else self if wanted else None
        if known is None:
            return None
        shapes = known.shapes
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
            elif within := condition.possible(known, shapes):
                mixed.append((condition.failings, within))
        if not plain and not mixed:
            return known
        draft = Draft(known)
        for variable, formulas in plain.items():
            draft.deny(variable, formulas)
        return draft.settle(mixed)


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
    for variable in others:
        parts = (left_in(known[variable], known.shapes) for known in sets)
        masks.append(MASKS[variable, reduce(or_, parts)])
    return _SETS[space, reduce(or_, (known.shapes for known in sets)), frozenset(masks)]


class Draft:
    """One round of narrowing. Formulas all look at the set as it was, and their cuts are made together."""

    __slots__ = ("_cuts", "_undecided", "shapes", "start")

    def __init__(self, start: Knowledge) -> None:
        self.start = start
        self.shapes = start.shapes
        self._cuts: dict[Variable, Cells] = {}
        self._undecided: list[_Duty] = []

    def _cells(self, variable: Variable) -> Cells:
        """Those that are left to a variable itself, whatever its family implies."""
        if variable in self._cuts:
            return self._cuts[variable]
        for mask in self.start.masks:
            if mask.variable is variable:
                return mask.cells
        return variable.domain

    def cut(self, variable: Variable, formulas: Sequence[Formula], within: Shapes) -> None:
        """Keep a variable to what any of some formulas on it alone allows, in some shapes."""
        lost = cells = self._cells(variable)
        if within != self.start.space.every_shape:
            lost = variable.grid.within(cells, within)
        for formula in formulas:
            lost ^= formula.sift(lost)
        self._cuts[variable] = cells ^ lost

    def deny(self, variable: Variable, formulas: Iterable[Formula]) -> None:
        """Before any other cut, keep an untied variable to what fails some formulas on it alone."""
        kept = cells = left_in(self.start[variable], self.start.shapes)
        for formula in formulas:
            kept ^= formula.certain(kept)
        if kept != cells:
            self.shapes &= variable.grid.shapes(kept)
            self._cuts[variable] = kept

    def one_of(self, parts: Sequence[Formula], within: Shapes) -> None:
        """In the shapes where one part is left, it must hold. Elsewhere only what all parts share does."""
        within &= self.shapes
        if type(parts[0]) is OnShape:
            within, parts = within ^ within & parts[0].shapes, parts[1:]
        if not within:
            return
        start, ways = self.start, []
        once = twice = 0
        everywhere = None
        for part in parts:
            if way := part.possible(start, within):
                if way == within and part.sole:
                    if everywhere and everywhere is not part.sole.topic:  # two ways that share nothing
                        self._undecided.append((parts, within))
                        return
                    everywhere = part.sole.topic
                ways.append((part, way))
                once, twice = once | way, twice | (once & way)
        self.shapes ^= within ^ once
        for part, way in ways:
            if alone := way ^ way & twice:
                part.impose(self, alone)
        if twice:
            self._undecided.append((parts, twice))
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
        else:
            key = self.start.space, tuple(parts)
            for condition in _shared(key) if parts[-1].fleeting else _SHARED[key]:
                condition.impose(self, within)

    def settle(self, duties: Iterable[_Duty] = (), rounds: int = _ROUNDS) -> Knowledge | None:
        """The set that is left after some more duties. Those that were open are tried in a further round."""
        for parts, within in duties:
            self.one_of(parts, within)
        known = self._result()
        if known is None or rounds == 1 or not (self._cuts and self._undecided):
            return known
        return Draft(known).settle(self._undecided, rounds - 1)

    def _result(self) -> Knowledge | None:
        start, shapes, cuts = self.start, self.shapes, self._cuts
        if not shapes:
            return None
        if not cuts:
            return start if shapes == start.shapes else _SETS[start.space, shapes, start.masks]
        masks = [mask for mask in start.masks if mask.variable not in cuts]
        masks += [MASKS[cut] for cut in cuts.items()]
        for topic, variable in {variable.topic: variable for variable in cuts}.items():
            shapes &= tied(variable, [mask for mask in masks if mask.variable.topic is topic]).shapes
        return _SETS[start.space, shapes, frozenset(masks)] if shapes else None


def _require(key: tuple[Knowledge, Formula]) -> Knowledge | None:
    known, formula = key
    draft = Draft(known)
    formula.impose(draft, known.space.every_shape)
    return draft.settle()


def _shared(key: tuple[Space, tuple[Formula, ...]]) -> list[Formula]:
    """The limits that hold whichever of some formulas does."""
    space, parts = key
    sets = [known for part in parts if (known := anything(space).narrowed(part))]
    limits = (on_variable(mask.variable, mask.cells) for mask in (union(sets).masks if sets else ()))
    return [limit for limit in limits if isinstance(limit, Formula)]


_SETS: Memo[tuple[Space, Shapes, frozenset[Mask]], Knowledge] = Memo(
    lambda key: Knowledge(*key), 800, AUCTIONS
)
_REQUIRED: Memo[tuple[Knowledge, Formula], Knowledge | None] = Memo(_require, 150, AUCTIONS)
_UNIONS: Memo[tuple[Knowledge, ...], Knowledge] = Memo(_union, 150, AUCTIONS)
_SHARED: Memo[tuple[Space, tuple[Formula, ...]], list[Formula]] = Memo(_shared, 300)
