"""The duplicate score of a bridge contract."""

from typing import NamedTuple

from bidsys.errors import BidsysError
from bidsys.games import BRIDGE, Contract
from bidsys.text import quoted

BOOK = 6
GAME = 100


class Breakdown(NamedTuple):
    """The parts of declarer's duplicate score, which is their sum.

    Attributes:
        contract: For the tricks that were bid and made.
        insult: The bonus for making a doubled or redoubled contract.
        undertricks: The penalty, which is negative.
    """

    contract: int = 0
    overtricks: int = 0
    partscore: int = 0
    game: int = 0
    slam: int = 0
    insult: int = 0
    undertricks: int = 0


def score(contract: str, tricks: int, vulnerable: bool = False) -> int:
    """Declarer's duplicate score for taking `tricks` tricks.

    >>> score("4SX", tricks=9, vulnerable=True)
    -200

    Raises:
        BidsysError: If the contract cannot be read, or the tricks are not from 0 to 13.
    """
    return sum(breakdown(contract, tricks, vulnerable))


def breakdown(contract: str, tricks: int, vulnerable: bool = False) -> Breakdown:
    """The parts of `score`.

    >>> breakdown("2HX", 9)
    Breakdown(contract=120, overtricks=100, partscore=0, game=300, slam=0, insult=50, undertricks=0)
    """
    if isinstance(contract, Contract) and contract.bid.text in BRIDGE.calls:
        played = contract
    else:
        played = BRIDGE.contract(contract)
    if tricks not in range(14):
        raise BidsysError(f"declarer takes from 0 to 13 tricks, not {quoted(tricks)}")
    if vulnerable not in (True, False):
        raise BidsysError(f"vulnerable is True or False, not {quoted(vulnerable)}")
    over, vulnerable = int(tricks) - BOOK - played.level, bool(vulnerable)
    if over < 0:
        return Breakdown(undertricks=-_penalty(-over, played.doubled, vulnerable))
    return _made(played, over, vulnerable)


def _made(contract: Contract, overtricks: int, vulnerable: bool) -> Breakdown:
    each = 20 if contract.strain in ("C", "D") else 30
    bid = (each * contract.level + 10 * (contract.strain == "NT")) << contract.doubled
    return Breakdown(
        contract=bid,
        overtricks=overtricks * ((100, 200)[vulnerable] * contract.doubled or each),
        partscore=50 if bid < GAME else 0,
        game=(300, 500)[vulnerable] if bid >= GAME else 0,
        slam={6: (500, 750), 7: (1000, 1500)}.get(contract.level, (0, 0))[vulnerable],
        insult=50 * contract.doubled,
    )


def _penalty(down: int, doubled: int, vulnerable: bool) -> int:
    if not doubled:
        return down * (50, 100)[vulnerable]
    return doubled * (300 * down - 100 if vulnerable else 200 * down - 100 + 100 * max(0, down - 3))
