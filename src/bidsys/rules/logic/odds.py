"""The hands over which the odds of a variable are taken, of all those that a player may hold."""

from functools import lru_cache

import numpy as np

from bidsys.rules.logic.grid import Array, Cells, Shapes, flags
from bidsys.rules.logic.masks import Mask
from bidsys.rules.logic.space import Space
from bidsys.rules.logic.variables import Variable

_COMMON, _ENOUGH = (1 << 200) - 1, 12  # odds are taken over the commonest shapes, if enough of those are left
_RECENT = 16  # the measures of one set are mostly read together


@lru_cache(_RECENT)
def of_shapes(space: Space, shapes: Shapes) -> Array:
    """The odds of each shape, or 0 if it is not among some."""
    odds: Array = space.odds * flags(shapes, len(space.shapes))
    return odds


@lru_cache(_RECENT)
def of_cells(variable: Variable, family: frozenset[Mask], shapes: Shapes) -> tuple[Array, Array]:
    """The numbers of the likely cells that some masks and shapes leave to a variable, and their odds."""
    cells = _likely_cells(variable, family, shapes)
    (numbers,) = flags(cells, cells.bit_length()).nonzero()
    return numbers, variable.weights.take(numbers)


@lru_cache(_RECENT)
def of_values(variable: Variable, family: frozenset[Mask], shapes: Shapes) -> Array:
    """The odds of those cells, added up for each value of the variable."""
    left = variable.grid.unpack(_likely_cells(variable, family, shapes), variable.size).T
    odds: Array = np.vecdot(left, variable.weights.reshape(left.shape))
    return odds


def _likely_cells(variable: Variable, family: frozenset[Mask], shapes: Shapes) -> Cells:
    common = shapes & _COMMON
    likely = common if common.bit_count() >= _ENOUGH else shapes
    for usual in (True, False):  # a rare singleton king must not drag down the points of all hands
        cells = variable.domain
        for mask in family:
            cells &= variable.implied(mask.variable, mask.cells, usual)
        if cells := variable.grid.within(cells, likely if usual else shapes):
            break
    return cells
