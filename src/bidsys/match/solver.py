"""Double-dummy tricks, from endplay."""

from bidsys.errors import BidsysError
from bidsys.games import BRIDGE
from bidsys.solver import DENOMINATIONS, SOLVING


def solve(deal: str, declarer: str, strain: str) -> int:
    """The tricks that declarer takes when everybody sees all the cards.

    Raises:
        BidsysError: If endplay is not installed.
    """
    with SOLVING:
        try:
            from endplay.dds.analyse import analyse_start
            from endplay.types import Deal, Denom, Player
        except ImportError as error:
            raise BidsysError(
                "scoring these boards needs the double-dummy solver: pip install 'bidsys[solver]'. "
                "A file of solved deals needs none"
            ) from error
        leader = Player((BRIDGE.seats.index(declarer) + 1) % 4)
        cards = Deal(BRIDGE.deal(deal).pbn(), first=leader, trump=Denom(DENOMINATIONS[strain]))
        return int(analyse_start(cards))
