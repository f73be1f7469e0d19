"""The dealer and vulnerability that are printed on duplicate boards."""

from numbers import Integral

from bidsys.errors import BidsysError
from bidsys.games import BRIDGE
from bidsys.text import quoted

_VULNERABLE = ("None", "NS", "EW", "All")


def board_conditions(number: int) -> tuple[str, str]:
    """The dealer and the vulnerability of a board. They repeat every 16 boards.

    >>> board_conditions(7), board_conditions(17)
    (('S', 'All'), ('N', 'None'))

    Raises:
        BidsysError: Unless the number is 1 or more.
    """
    if not isinstance(number, int | Integral) or number < 1:
        raise BidsysError(f"boards are numbered from 1, not {quoted(number)}")
    place = (number - 1) % 16
    return BRIDGE.seats[place % 4], _VULNERABLE[(place + place // 4) % 4]
