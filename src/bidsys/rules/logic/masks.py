"""For each shape, the values left to one variable. Equal masks are one object, so results can be kept."""

from functools import reduce
from operator import and_

import numpy as np

from bidsys.rules.logic.memo import AUCTIONS, Memo
from bidsys.rules.logic.space import Bits, Shapes, flags, shapes_of
from bidsys.rules.logic.variables import Variable


class Mask(dict["Mask", Shapes]):
    """The values left to a variable. Indexed by another mask, it gives the shapes in which the two meet.

    Attributes:
        shapes: The shapes in which any value is left.
    """

    __slots__ = ("bits", "shapes", "variable")
    __hash__ = object.__hash__  # type: ignore[assignment]
    __eq__ = object.__eq__

    def __init__(self, variable: Variable, data: bytes) -> None:
        self.variable = variable
        self.bits: Bits = np.ndarray(variable.domain.shape, np.uint64, data)
        self.shapes = shapes_of(self.bits)

    def __missing__(self, other: "Mask") -> Shapes:
        shapes = self[other] = shapes_of(self.bits & other.bits)
        AUCTIONS.spent += 150
        return shapes


def mask_of(variable: Variable, bits: Bits) -> Mask:
    """The one mask with these bits."""
    return _MASKS[variable, bits.tobytes()]


def _make(key: tuple[Variable, bytes]) -> Mask:
    AUCTIONS.spent += len(key[1])
    return Mask(*key)


Cut = tuple[Mask, Shapes]
"""A mask to keep within, and the shapes in which to do so."""


def _cut(key: tuple[Mask, tuple[Cut, ...]]) -> Mask:
    mask, cuts = key
    bits = mask.bits
    for limit, shapes in cuts:
        bits = bits ^ (bits & ~limit.bits) * flags(shapes, bits.shape[1])
    return mask_of(mask.variable, bits)


def _tie(key: tuple[Variable, frozenset[Mask]]) -> Mask:
    variable, family = key
    parts = (
        mask.bits if mask.variable is variable else variable.implied(mask.variable, mask.bits)
        for mask in family
    )
    return mask_of(variable, reduce(and_, parts, variable.domain))


_MASKS: Memo[tuple[Variable, bytes], Mask] = Memo(_make, 500, AUCTIONS)

CUT: Memo[tuple[Mask, tuple[Cut, ...]], Mask] = Memo(_cut, 800, AUCTIONS)
"""What is left of a mask after some cuts."""

TIED: Memo[tuple[Variable, frozenset[Mask]], Mask] = Memo(_tie, 200, AUCTIONS)
"""The values left to a variable by the masks of its family, its own included."""
