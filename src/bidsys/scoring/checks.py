"""Checks on the numbers that scoring is given."""

from numbers import Integral

from bidsys.errors import BidsysError
from bidsys.text import quoted


def whole(value: object, what: str, least: int | None = None, most: int | None = None) -> int:
    """Check that a value is a whole number within limits, and return it as an `int`.

    Raises:
        BidsysError: Unless it is a whole number within the limits. The message calls it `what`.
    """
    if isinstance(value, int | Integral) and not isinstance(value, bool):
        number = int(value)
        if (least is None or number >= least) and (most is None or number <= most):
            return number
    limits = ("" if least is None else f" from {least}") + ("" if most is None else f" to {most}")
    raise BidsysError(f"{what} must be a whole number{limits}, not {quoted(value)}")


def side_index(side: str) -> int:
    """0 for `NS` and 1 for `EW`. A seat stands for its side.

    Raises:
        BidsysError: If it is neither.
    """
    name = str(side).strip().upper()
    if name not in ("NS", "N", "S", "EW", "E", "W"):
        raise BidsysError(f"{quoted(side)} is not a side: write NS or EW, or a seat")
    return int(name[0] in "EW")
