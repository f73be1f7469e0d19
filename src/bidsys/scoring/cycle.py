"""The dealer and vulnerability that are printed on duplicate boards."""

from bidsys.games import BRIDGE
from bidsys.scoring.checks import whole

_VULNERABLE = ("None", "NS", "EW", "All")


def board_conditions(number: int) -> tuple[str, str]:
    """The dealer and the vulnerability of a board. They repeat every 16 boards.

    >>> board_conditions(7), board_conditions(17)
    (('S', 'All'), ('N', 'None'))

    Raises:
        BidsysError: Unless the number is 1 or more.
    """
    place = (whole(number, "a board's number", 1) - 1) % 16
    return BRIDGE.seats[place % 4], _VULNERABLE[(place + place // 4) % 4]
