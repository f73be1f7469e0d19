"""For each shape, the values left to one variable. Equal masks are one object, so results can be kept."""

from collections.abc import Sequence
from functools import lru_cache

from bidsys.rules.logic.grid import Cells, Shapes, Table
from bidsys.rules.logic.memo import AUCTIONS, Memo
from bidsys.rules.logic.variables import Holder, Variable


class Mask(dict["Mask", Shapes]):
    """The values left to a variable. Indexed by another mask, it gives the shapes in which the two meet.

    Attributes:
        shapes: The shapes in which any value is left.
    """

    __slots__ = ("_narrow", "cells", "shapes", "variable")
    __hash__ = object.__hash__  # type: ignore[assignment]
    __eq__ = object.__eq__

    def __init__(self, variable: Variable, cells: Cells) -> None:
        self.variable = variable
        self.cells = cells
        self._narrow: Shapes | None = None
        self.shapes = variable.grid.shapes(cells)

    def __missing__(self, other: "Mask") -> Shapes:
        both = self.cells & other.cells
        shapes = self[other] = self.shapes if both == self.cells else self.variable.grid.shapes(both)
        AUCTIONS.spent += 130
        return shapes

    @property
    def narrow(self) -> Shapes:
        """The shapes in which any value is ruled out."""
        if self._narrow is None:
            self._narrow = self.variable.grid.shapes(self.variable.domain ^ self.cells)
        return self._narrow

    @property
    def table(self) -> Table:
        """For each shape, whether each value is left."""
        return self.variable.grid.unpack(self.cells, self.variable.size)

    def allows(self, holder: Holder) -> bool:
        """Whether a hand's value is left."""
        return self.cells >> holder[self.variable] * self.variable.grid.width + holder.shape & 1 == 1


@lru_cache(16)
def left_in(mask: Mask, shapes: Shapes) -> Cells:
    """A mask's cells in some shapes."""
    return (
        mask.cells if shapes & mask.shapes == mask.shapes else mask.variable.grid.within(mask.cells, shapes)
    )


def tied(variable: Variable, family: Sequence[Mask]) -> Mask:
    """The values left to a variable by the masks of its family, its own included."""
    if len(family) == 1 and family[0].variable is variable:
        return family[0]
    return _TIED[variable, frozenset(family)]


def _make(key: tuple[Variable, Cells]) -> Mask:
    AUCTIONS.spent += key[1].bit_length() // 7
    return Mask(*key)


def _tie(key: tuple[Variable, frozenset[Mask]]) -> Mask:
    variable, family = key
    cells = variable.domain
    for mask in family:
        cells &= variable.implied(mask.variable, mask.cells)
    return MASKS[variable, cells]


MASKS: Memo[tuple[Variable, Cells], Mask] = Memo(_make, 400, AUCTIONS)
"""The one mask of a variable with some cells."""

_TIED: Memo[tuple[Variable, frozenset[Mask]], Mask] = Memo(_tie, 400, AUCTIONS)
