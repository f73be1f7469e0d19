"""What is known of a hand: a set of hands that holds it, and the ways to narrow and join such sets."""

from collections.abc import Iterable, Sequence
from functools import reduce
from operator import and_, or_
from typing import Any

from bidsys.rules.logic.formula import Condition, Formula, on_variable
from bidsys.rules.logic.masks import CUT, TIED, Cut, Mask, mask_of
from bidsys.rules.logic.memo import AUCTIONS, Memo
from bidsys.rules.logic.space import Shapes, Space, flags
from bidsys.rules.logic.variables import Holder, Variable

_ROUNDS = 2


class Knowledge(dict[Variable, Mask]):
    """The shapes that a hand may have and, within each, the values left to the variables.

    Indexing it gives the mask of any variable, with what the rest of its family implies. Equal sets
    are one object, so that whatever is worked out for one auction serves all that show the same.

    Attributes:
        masks: Those of the variables that were narrowed themselves.
        extents, spreads: What gauges have read off the set.
    """

    __slots__ = ("extents", "masks", "shapes", "space", "spreads")
    __hash__ = object.__hash__  # type: ignore[assignment]
    __eq__ = object.__eq__

    def __init__(self, space: Space, shapes: Shapes, masks: frozenset[Mask]) -> None:
        self.space = space
        self.shapes = shapes
        self.masks = masks
        self.extents: dict[object, tuple[float, float, tuple[float, ...]]] = {}
        self.spreads: dict[object, tuple[float, float, float]] = {}

    def __bool__(self) -> bool:
        return True

    def __missing__(self, variable: Variable) -> Mask:
        mask = self[variable] = TIED[variable, self.family(variable)]
        return mask

    def family(self, variable: Variable) -> frozenset[Mask]:
        """The masks that bear on a variable."""
        topic = variable.topic
        return frozenset([mask for mask in self.masks if mask.variable.topic is topic])

    def allows(self, holder: Holder) -> bool:
        """Whether a hand lies in the set."""
        fits = self.shapes & holder.shape_bit != 0
        return fits and all(holder.within(mask.variable, mask.bits) for mask in self.masks)

    def may(self, condition: Condition) -> bool:
        """A quick test: False if no hand of the set meets a condition."""
        return condition if isinstance(condition, bool) else condition.possible(self, self.shapes) != 0

    def narrowed(self, wanted: Condition, denied: Iterable[Condition] = ()) -> "Knowledge | None":
        """The hands that meet one condition and none of some others (and a few more), if any."""
        known = _REQUIRED[self, wanted] if isinstance(wanted, Formula) else self if wanted else None
        if known is None:
            return None
        live = []
        for condition in denied:
            if condition is True:
                return None
            if condition is not False and condition.possible(known, known.shapes):
                live.append(condition)
        return _DENIED[known, *live] if live else known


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
        parts = (known[variable].bits * flags(known.shapes, len(space.shapes)) for known in sets)
        masks.append(mask_of(variable, reduce(or_, parts)))
    return _SETS[space, reduce(or_, (known.shapes for known in sets)), frozenset(masks)]


class Draft:
    """One round of narrowing. Formulas all look at the set as it was, and their cuts are made together."""

    __slots__ = ("cuts", "shapes", "start", "undecided")

    def __init__(self, start: Knowledge) -> None:
        self.start = start
        self.shapes = start.shapes
        self.cuts: dict[Variable, dict[Mask, Shapes]] = {}
        self.undecided: list[tuple[Formula, Shapes]] = []

    def cut(self, mask: Mask, within: Shapes) -> None:
        """Keep a variable within a mask, in some shapes."""
        cuts = self.cuts.setdefault(mask.variable, {})
        cuts[mask] = cuts.get(mask, 0) | within

    def either(self, formula: Formula, parts: tuple[Formula, ...], within: Shapes) -> None:
        """Several parts of a formula are still open: keep what they share, and try it again next round."""
        self.undecided.append((formula, within))
        if parts[0].topics.intersection(*[part.topics for part in parts[1:]]):
            for condition in _SHARED[self.start.space, parts]:
                condition.impose(self, within)

    def result(self) -> Knowledge | None:
        start, shapes = self.start, self.shapes
        if not shapes or not self.cuts:
            return _SETS[start.space, shapes, start.masks] if shapes else None
        own = {mask.variable: mask for mask in start.masks}
        for variable, cuts in self.cuts.items():
            ordered: tuple[Cut, ...] = tuple(cuts.items())
            own[variable] = CUT[own[variable] if variable in own else TIED[variable, frozenset()], ordered]
        after = Knowledge(start.space, shapes, frozenset(own.values()))
        for variable in {variable.topic: variable for variable in self.cuts}.values():
            after.shapes &= after[variable].shapes
        return _SETS[start.space, after.shapes, after.masks] if after.shapes else None


def _impose(start: Knowledge, duties: list[tuple[Formula, Shapes]]) -> Knowledge | None:
    known: Knowledge | None = start
    for _ in range(_ROUNDS):
        if known is None or not duties:
            break
        draft = Draft(known)
        for formula, within in duties:
            formula.impose(draft, within)
        known, duties = draft.result(), draft.undecided if draft.cuts else []
    return known


def _deny(key: tuple[Any, ...]) -> Knowledge | None:
    known, *formulas = key
    return _impose(known, [(formula.negation, formula.possible(known, known.shapes)) for formula in formulas])


def _shared(key: tuple[Space, tuple[Formula, ...]]) -> list[Formula]:
    """The limits that hold whichever of some formulas does."""
    space, parts = key
    sets = [known for part in parts if (known := anything(space).narrowed(part))]
    limits = (on_variable(mask.variable, mask.bits) for mask in (union(sets).masks if sets else ()))
    return [limit for limit in limits if isinstance(limit, Formula)]


_SETS: Memo[tuple[Space, Shapes, frozenset[Mask]], Knowledge] = Memo(
    lambda key: Knowledge(*key), 1200, AUCTIONS
)
_REQUIRED: Memo[tuple[Knowledge, Formula], Knowledge | None] = Memo(
    lambda key: _impose(key[0], [(key[1], key[0].space.every_shape)]), 150, AUCTIONS
)
_DENIED: Memo[tuple[Any, ...], Knowledge | None] = Memo(_deny, 250, AUCTIONS)
_UNIONS: Memo[tuple[Knowledge, ...], Knowledge] = Memo(_union, 150, AUCTIONS)
_SHARED: Memo[tuple[Space, tuple[Formula, ...]], list[Formula]] = Memo(_shared, 300)
