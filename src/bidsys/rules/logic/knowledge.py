"""What is known of a hand: a set of hands that holds it, and the ways to narrow and join such sets."""

from collections.abc import Iterable, Sequence
from functools import reduce
from operator import or_
from typing import Any, TypeAlias

import numpy as np

from bidsys.rules.logic.clauses import Choice
from bidsys.rules.logic.formula import Condition, Formula
from bidsys.rules.logic.memo import BUDGET, Memo
from bidsys.rules.logic.space import Mask, Shapes, Space, some
from bidsys.rules.logic.variables import Holder, Variable


class Knowledge:
    """The shapes that a hand may have and, within each, the values left to the variables.

    Only variables that were narrowed have a mask. Equal sets are one object, so that whatever is
    worked out for one auction serves all the others that show the same.
    """

    __slots__ = ("_implied", "facts", "masks", "shapes", "space")

    def __init__(self, space: Space, shapes: Shapes, masks: dict[Variable, Mask]) -> None:
        self.space = space
        self.shapes = shapes
        self.masks = masks
        self.facts: dict[Any, Any] = {}
        self._implied: dict[Variable, Mask] = {}

    def mask(self, variable: Variable) -> Mask:
        """The values left to any variable."""
        mask = self.masks.get(variable)
        if mask is not None:
            return mask
        if not variable.family:
            return variable.domain
        if variable not in self._implied:
            self._implied[variable] = _tied(variable, variable.domain, self.masks)
            BUDGET.spent += 4800
        return self._implied[variable]

    def allows(self, holder: Holder) -> bool:
        """Whether a hand lies in the set."""
        return bool(self.shapes[holder.shape]) and all(holder.within(*item) for item in self.masks.items())

    def narrowed(self, conditions: Iterable[Condition]) -> "Knowledge | None":
        """The hands that also meet all these conditions (and perhaps some more), or None for no hand."""
        conditions = tuple(condition for condition in conditions if condition is not True)
        if False in conditions:
            return None
        return _NARROWED[self, conditions] if conditions else self


def anything(space: Space) -> Knowledge:
    """What is known of a player who has not called."""
    return _shared(space, space.every_shape, {})


def union(sets: Sequence[Knowledge]) -> Knowledge:
    """The smallest set that holds all of these."""
    return sets[0] if len(set(sets)) == 1 else _UNIONS[tuple(sets)]


def _union(sets: tuple[Knowledge, ...]) -> Knowledge:
    masks = {
        variable: reduce(or_, (known.mask(variable) * known.shapes for known in sets))
        for variable in {variable for known in sets for variable in known.masks}
    }
    return _shared(sets[0].space, reduce(or_, (known.shapes for known in sets)), masks)


def _tied(variable: Variable, mask: Mask, others: dict[Variable, Mask]) -> Mask:
    """A variable's mask, within what the others of its family allow."""
    for other, limit in others.items():
        if other.family == variable.family and other is not variable:
            mask = mask & variable.implied(other, limit)
    return mask


class _Draft:
    """A set of hands while it is being narrowed."""

    def __init__(self, start: Knowledge, shapes: Shapes) -> None:
        self.start = start
        self.shapes = shapes
        self.masks = dict(start.masks)
        self.changed: dict[Variable, Mask] = {}
        self.settled: dict[Variable, Mask] = {}
        self.implied: dict[Variable, Mask] = {}

    def mask(self, variable: Variable) -> Mask:
        if variable in self.masks:
            return self.masks[variable]
        if variable not in self.implied:
            mask = self.start.mask(variable)
            self.implied[variable] = _tied(variable, mask, self.settled) if variable.family else mask
        return self.implied[variable]

    def limit(self, variable: Variable, limit: Mask) -> None:
        before = self.mask(variable)
        after = before & limit
        if np.count_nonzero((before != after) & self.shapes):
            self.masks[variable] = self.changed[variable] = after

    def choose(self, choice: Choice) -> None:
        """In the shapes where a choice has one way left, take it."""
        shapes = choice.shapes & self.shapes
        if not np.count_nonzero(shapes):
            return
        ways = [some(self.mask(variable) & mask) for variable, mask in choice.masks.items()]
        for index, (variable, mask) in enumerate(choice.masks.items()):
            alone = shapes & ~reduce(or_, ways[:index] + ways[index + 1 :])
            if np.count_nonzero(alone):
                self.limit(variable, np.where(alone, mask, variable.domain))

    def settle(self) -> bool:
        """Pass changes on to each family, and drop the shapes left empty. Says whether any remain."""
        changed, self.changed, self.implied = self.changed, {}, {}
        self.settled |= changed
        families = {variable.family for variable in changed} - {""}
        for variable, mask in self.masks.items():
            if variable.family in families:
                self.masks[variable] = mask = _tied(variable, mask, changed)
            elif variable not in changed:
                continue
            self.shapes = self.shapes & some(mask)
        return bool(np.count_nonzero(self.shapes))


def _narrow(key: tuple[Knowledge, tuple[Any, ...]]) -> Knowledge | None:
    start, formulas = key
    shapes = start.shapes
    limits: dict[Variable, Mask] = {}
    choices: list[Choice] = []
    formula: Formula
    for formula in formulas:
        clauses = formula.clauses
        shapes = shapes & clauses.shapes
        choices += clauses.choices
        for variable, mask in clauses.limits.items():
            limits[variable] = limits[variable] & mask if variable in limits else mask
    if not np.count_nonzero(shapes):
        return None
    draft = _Draft(start, shapes)
    for variable, mask in limits.items():
        draft.limit(variable, mask)
    if not draft.settle():
        return None
    for choice in choices:
        draft.choose(choice)
    return _shared(start.space, draft.shapes, draft.masks) if draft.settle() else None


_Content: TypeAlias = tuple[Space, bytes, frozenset[tuple[Variable, bytes]]]


def _shared(space: Space, shapes: Shapes, masks: dict[Variable, Mask]) -> Knowledge:
    content = frozenset((variable, _BYTES[(mask * shapes).tobytes()]) for variable, mask in masks.items())
    return _SETS[space, shapes.tobytes(), content]


def _from_content(content: _Content) -> Knowledge:
    space, shapes, masks = content
    arrays = {variable: np.frombuffer(data, np.uint64).reshape(-1, len(shapes)) for variable, data in masks}
    return Knowledge(space, np.frombuffer(shapes, np.bool_), arrays)


_BYTES: Memo[bytes, bytes] = Memo(lambda data: data, cost=6000)
_SETS: Memo[_Content, Knowledge] = Memo(_from_content, cost=3000)
_NARROWED: Memo[tuple[Knowledge, tuple[Any, ...]], Knowledge | None] = Memo(_narrow, cost=400)
_UNIONS: Memo[tuple[Knowledge, ...], Knowledge] = Memo(_union)
