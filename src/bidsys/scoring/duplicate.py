"""The duplicate score of a bridge contract."""

from bidsys.errors import BidsysError
from bidsys.games import BRIDGE, Contract
from bidsys.text import quoted


def score(contract: str, tricks: int, vulnerable: bool = False) -> int:
    """Declarer's duplicate score for taking so many tricks.

    >>> score("4SX", tricks=9, vulnerable=True)
    -200

    Raises:
        BidsysError: If the contract cannot be read, or the tricks are not from 0 to 13.
    """
    played = contract if isinstance(contract, Contract) else BRIDGE.contract(contract)
    if tricks not in range(14):
        raise BidsysError(f"declarer takes from 0 to 13 tricks, not {quoted(tricks)}")
    if vulnerable not in (True, False):
        raise BidsysError(f"vulnerable is True or False, not {quoted(vulnerable)}")
    over, vulnerable = int(tricks) - 6 - played.level, bool(vulnerable)
    return _made(played, over, vulnerable) if over >= 0 else -_penalty(-over, played.doubled, vulnerable)


def _made(contract: Contract, overtricks: int, vulnerable: bool) -> int:
    each = 20 if contract.strain in ("C", "D") else 30
    bid = (each * contract.level + 10 * (contract.strain == "NT")) << contract.doubled
    bonus = (300, 500)[vulnerable] if bid >= 100 else 50
    slam = {6: (500, 750), 7: (1000, 1500)}.get(contract.level, (0, 0))[vulnerable]
    overtrick = (100, 200)[vulnerable] * contract.doubled or each
    return bid + bonus + slam + 50 * contract.doubled + overtricks * overtrick


def _penalty(down: int, doubled: int, vulnerable: bool) -> int:
    if not doubled:
        return down * (50, 100)[vulnerable]
    return doubled * (300 * down - 100 if vulnerable else 200 * down - 100 + 100 * max(0, down - 3))
