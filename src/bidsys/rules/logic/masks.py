"""For each shape, the values left to one variable."""

from collections.abc import Sequence
from functools import lru_cache

from bidsys.rules.logic.cache import interned
from bidsys.rules.logic.grid import Array, Cells, Shapes
from bidsys.rules.logic.variables import MeasuredHand, Variable


class Mask:
    """The values left to a variable. `mask_of` makes one, so that equal masks are one object.

    Attributes:
        shapes: The shapes in which any value is left.
    """

    __slots__ = ("__weakref__", "_narrowed_shapes", "cells", "shapes", "variable")

    def __init__(self, variable: Variable, cells: Cells) -> None:
        self.variable = variable
        self.cells = cells
        self._narrowed_shapes: Shapes | None = None
        self.shapes = variable.grid.shapes(cells)

    @property
    def narrowed_shapes(self) -> Shapes:
        """The shapes in which any value is ruled out."""
        if self._narrowed_shapes is None:
            self._narrowed_shapes = self.variable.grid.shapes(self.variable.domain ^ self.cells)
        return self._narrowed_shapes

    @property
    def table(self) -> Array:
        """For each shape, whether each value is left."""
        return self.variable.grid.unpack(self.cells, self.variable.size)

    def allows(self, hand: MeasuredHand) -> bool:
        """Whether a hand's value is left."""
        return self.cells >> hand[self.variable] * self.variable.grid.width + hand.shape & 1 == 1


mask_of = interned(Mask)


@lru_cache(8192)
def shapes_in_both(one: Mask, other: Mask) -> Shapes:
    """The shapes in which two masks of a variable have a value in common."""
    both = one.cells & other.cells
    return one.shapes if both == one.cells else one.variable.grid.shapes(both)


@lru_cache(16)
def left_in(mask: Mask, shapes: Shapes) -> Cells:
    """A mask's cells in some shapes."""
    return (
        mask.cells if shapes & mask.shapes == mask.shapes else mask.variable.grid.within(mask.cells, shapes)
    )


def implied_mask(variable: Variable, family: Sequence[Mask]) -> Mask:
    """The values left to a variable by the masks of its family, its own included."""
    if len(family) == 1 and family[0].variable is variable:
        return family[0]
    return _implied_by(variable, frozenset(family))


@lru_cache(2048)
def _implied_by(variable: Variable, family: frozenset[Mask]) -> Mask:
    cells = variable.domain
    for mask in family:
        cells &= variable.implied(mask.variable, mask.cells)
    return mask_of(variable, cells)
