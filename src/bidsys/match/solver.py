"""Double-dummy tricks, from endplay."""

import threading

from bidsys.errors import BidsysError
from bidsys.games import BRIDGE

_SOLVING = threading.Lock()  # endplay gives every caller the same workspace
_DENOMINATIONS = {"S": 0, "H": 1, "D": 2, "C": 3, "NT": 4}


def solve(deal: str, declarer: str, strain: str) -> int:
    """The tricks that declarer takes when everybody sees all the cards.

    Raises:
        BidsysError: If endplay is not installed.
    """
    with _SOLVING:
        try:
            from endplay.dds.analyse import analyse_start
            from endplay.types import Deal, Denom, Player
        except ImportError as error:
            raise BidsysError(
                "scoring these boards needs the double-dummy solver: pip install 'bidsys[solver]'. "
                "A file of solved deals needs none"
            ) from error
        leader = Player((BRIDGE.seats.index(declarer) + 1) % 4)
        cards = Deal(BRIDGE.deal(deal).pbn(), first=leader, trump=Denom(_DENOMINATIONS[strain]))
        return int(analyse_start(cards))
