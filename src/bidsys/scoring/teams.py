"""Teams scoring: international match points and victory points."""

from bisect import bisect_right
from numbers import Integral

from bidsys.errors import BidsysError
from bidsys.text import quoted

# The least difference that earns each IMP, from the first to the twenty-fourth.
_IMP_STEPS = (
    *(20, 50, 90, 130, 170, 220, 270, 320, 370, 430, 500, 600),
    *(750, 900, 1100, 1300, 1500, 1750, 2000, 2250, 2500, 3000, 3500, 4000),
)


def imps(difference: int) -> int:
    """The IMPs for the difference between two scores of a board, negative for a loss.

    >>> imps(620 - 170), imps(-50)
    (10, -2)

    Raises:
        BidsysError: If the difference is not a whole number.
    """
    if not isinstance(difference, int | Integral):
        raise BidsysError(f"a difference in points is a whole number, not {quoted(difference)}")
    won = bisect_right(_IMP_STEPS, abs(difference))
    return won if difference >= 0 else -won
