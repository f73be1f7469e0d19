"""A condition in the form that narrows a set of hands quickly: limits that all hold, and either-ors.

The form may say less than the condition, never more.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import reduce
from operator import or_

import numpy as np

from bidsys.rules.logic.memo import BUDGET
from bidsys.rules.logic.space import Mask, Shapes, some
from bidsys.rules.logic.variables import Variable

_MOST_CHOICES = 24


@dataclass(frozen=True, slots=True)
class Choice:
    """Within `shapes`, at least one of the variables lies in its mask."""

    shapes: Shapes
    masks: dict[Variable, Mask]


@dataclass(slots=True)
class Clauses:
    """The hand has one of `shapes`, each variable lies within its limit, and every choice is met."""

    shapes: Shapes
    limits: dict[Variable, Mask] = field(default_factory=dict)
    choices: list[Choice] = field(default_factory=list)

    def _limit(self, variable: Variable, mask: Mask) -> None:
        known = self.limits.get(variable)
        self.limits[variable] = mask if known is None else known & mask

    def _require(self, choice: Choice) -> None:
        """Add a choice, as plain limits in the shapes where it leaves only one way."""
        shapes = choice.shapes
        ways = {variable: some(mask) for variable, mask in choice.masks.items()}
        once = twice = np.zeros_like(shapes)
        for variable, mask in choice.masks.items():
            shapes = shapes & some(variable.domain & ~mask)
            once, twice = once | ways[variable], twice | (once & ways[variable])
        self.shapes = self.shapes & (once | ~shapes)
        for variable, mask in choice.masks.items():
            alone = shapes & ways[variable] & ~twice
            if np.count_nonzero(alone):
                self._limit(variable, np.where(alone, mask, variable.domain))
        shapes = shapes & twice
        if not np.count_nonzero(shapes):
            return
        masks = {v: mask for v, mask in choice.masks.items() if np.count_nonzero(ways[v] & shapes)}
        self.choices.append(Choice(shapes, masks))
        families = {variable.family for variable in masks}
        if len(families) == 1 and "" not in families:  # "14 points or 13 high-card points" limits both
            for variable, mask in masks.items():
                others = (variable.implied(other, masks[other]) for other in masks if other is not variable)
                self._limit(variable, np.where(shapes, reduce(or_, others, mask), variable.domain))

    def _as_choices(self) -> list[Choice]:
        everywhere = np.ones_like(self.shapes)
        limits = [
            Choice(everywhere, {variable: mask * self.shapes}) for variable, mask in self.limits.items()
        ]
        choices = [Choice(choice.shapes & self.shapes, choice.masks) for choice in self.choices]
        return (limits or [Choice(~self.shapes, {})]) + choices

    def charge(self) -> "Clauses":
        """Count these arrays against the caches' budget."""
        BUDGET.spent += 1000 + 4000 * len(self.limits) + 3000 * len(self.choices)
        return self


def all_of(parts: Sequence[Clauses]) -> Clauses:
    """The clauses of a conjunction."""
    result = Clauses(parts[0].shapes)
    for part in parts:
        result.shapes = result.shapes & part.shapes
        result.choices += part.choices
        for variable, mask in part.limits.items():
            result._limit(variable, mask)
    return result


def any_of(parts: Iterable[Clauses]) -> Clauses:
    """The clauses of a disjunction. Past a fixed number, the longest either-ors are left out."""
    return reduce(_either, parts)


def _either(first: Clauses, second: Clauses) -> Clauses:
    result = Clauses(first.shapes | second.shapes)
    seconds = second._as_choices()
    for one in first._as_choices():
        for other in seconds:
            shapes = one.shapes & other.shapes
            if np.count_nonzero(shapes):
                masks = dict(one.masks)
                for variable, mask in other.masks.items():
                    masks[variable] = masks[variable] | mask if variable in masks else mask
                result._require(Choice(shapes, masks))
    result.choices = sorted(result.choices, key=lambda choice: len(choice.masks))[:_MOST_CHOICES]
    return result
