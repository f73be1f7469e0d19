"""Sets of shapes, and of shapes with values, as the bits of plain integers.

A set of `Shapes` has one bit for each shape. A set of `Cells` is a row of such bits for each value of a
variable, the first value lowest. Python joins and compares such integers faster than numpy starts a call.
"""

from functools import cache, lru_cache
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

Shapes: TypeAlias = int
Cells: TypeAlias = int
Array: TypeAlias = NDArray[Any]
"""Values with a row for each shape and a column for each value of a variable. Either may be just one."""


def number_of(flags: Array) -> int:
    """The integer whose bits are some yeses and noes, the first lowest."""
    return int.from_bytes(np.packbits(flags, None, "little").tobytes(), "little")


def flags(bits: int, count: int) -> NDArray[np.bool_]:
    """The lowest bits of an integer that has no others, as a yes or no for each."""
    data = np.frombuffer(bits.to_bytes((count + 7) // 8, "little"), np.uint8)
    return np.unpackbits(data, None, count, "little").view(np.bool_)


class Grid:
    """The cells of a deck that has `width` shapes."""

    def __init__(self, width: int) -> None:
        self.width = width
        self.rows = lru_cache(1024)(self._rows)
        self._halves = cache(self._halve)

    def _rows(self, first: int, last: int) -> Cells:
        """All the cells from one value up to another."""
        return (1 << last * self.width) - (1 << first * self.width)

    def _halve(self, top: int) -> tuple[tuple[int, Cells], ...]:
        """The folds that bring the rows up to `top` down to the first: how many bits stay, and which."""
        if top <= 0:
            return ()
        kept = (top // 2 + 1) * self.width
        return (kept, (1 << kept) - 1), *self._halves(top // 2)

    def shapes(self, cells: Cells) -> Shapes:
        """The shapes that have any cell."""
        for shift, low in self._halves((cells.bit_length() - 1) // self.width):
            cells = cells >> shift | cells & low
        return cells

    def within(self, cells: Cells, shapes: Shapes) -> Cells:
        """Those of some cells that have one of some shapes."""
        for shift, _ in self._halves((cells.bit_length() - 1) // self.width)[::-1]:
            shapes |= shapes << shift
        return cells & shapes

    def span(self, cells: Cells) -> tuple[int, int]:
        """The first value that has any of some cells, and the one after the last."""
        return ((cells ^ cells - 1).bit_length() - 1) // self.width, -(-cells.bit_length() // self.width)

    def pack(self, table: Array, size: int) -> Cells:
        """The cells of a yes-or-no table for a variable with `size` values."""
        return number_of(np.broadcast_to(table, (self.width, size)).T)

    def unpack(self, cells: Cells, size: int) -> NDArray[np.bool_]:
        """The table of some cells."""
        return flags(cells, size * self.width).reshape(size, self.width).T
