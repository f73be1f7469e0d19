"""Teams scoring: international match points and victory points."""

from bisect import bisect_right
from functools import cache
from math import ceil, sqrt

from bidsys.scoring.checks import whole

_GOLDEN = (sqrt(5) - 1) / 2
_MOST_BOARDS = 1000

# The least difference that earns each IMP, from the first to the twenty-fourth.
IMP_STEPS = (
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
    difference = whole(difference, "a difference in points")
    won = bisect_right(IMP_STEPS, abs(difference))
    return won if difference >= 0 else -won


def victory_points(margin: int, boards: int) -> float:
    """A team's share of 20 victory points on the WBF's continuous scale. The margin is in IMPs.

    >>> victory_points(10, boards=16), victory_points(-10, boards=16)
    (12.8, 7.2)

    Raises:
        BidsysError: Unless both are whole numbers, with from 1 to 1,000 boards.
    """
    margin = whole(margin, "a margin in IMPs")
    scale = _scale(whole(boards, "the boards of a match", 1, _MOST_BOARDS))
    won = scale[min(abs(margin), len(scale) - 1)]
    return (won if margin >= 0 else 2000 - won) / 100


@cache
def _scale(boards: int) -> tuple[int, ...]:
    """The winner's hundredths of a point for each margin, up to the first that takes all twenty."""
    blitz = 15 * sqrt(boards)
    scale = [
        min(2000, round(1000 + 1000 * (1 - _GOLDEN ** (3 * margin / blitz)) / (1 - _GOLDEN**3)))
        for margin in range(ceil(blitz) + 1)
    ]
    # Rounding must not make an IMP worth more than the one before it.
    while dents := [m for m in range(1, len(scale) - 1) if scale[m + 1] - scale[m] > scale[m] - scale[m - 1]]:
        scale[dents[0]] += 1
    return tuple(scale)
