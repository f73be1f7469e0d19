"""Bidding systems as data: a YAML sheet bids a hand, says why, and reads what every call promised.

>>> import bidsys
>>> decision = bidsys.load("nice_ideas").bid("K432.AQ965.T3.98", "1NT P")
>>> print(decision.call)
2C
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from bidsys.errors import (
    BidsysError,
    CallError,
    DealError,
    FileError,
    HandError,
    IllegalCallError,
    SheetError,
)

if TYPE_CHECKING:
    from bidsys.eval.registry import measure
    from bidsys.games import Auction, Call, Contract, Deal, Hand
    from bidsys.rules import Decision, Meaning, Position
    from bidsys.rules.sheet.models import Sheet
    from bidsys.scoring.duplicate import score
    from bidsys.system import BidAuction, System, load
    from bidsys.tricks import estimate_tricks

__all__ = [
    "Auction",
    "BidAuction",
    "BidsysError",
    "Call",
    "CallError",
    "Contract",
    "Deal",
    "DealError",
    "Decision",
    "FileError",
    "Hand",
    "HandError",
    "IllegalCallError",
    "Meaning",
    "Position",
    "Sheet",
    "SheetError",
    "System",
    "estimate_tricks",
    "load",
    "measure",
    "score",
]

# Each name is imported on first use: scoring a contract needs neither numpy nor pydantic.
_HOMES = {
    "eval.registry": "measure",
    "games": "Auction Call Contract Deal Hand",
    "rules": "Decision Meaning Position",
    "rules.sheet.models": "Sheet",
    "scoring.duplicate": "score",
    "system": "BidAuction System load",
    "tricks": "estimate_tricks",
}


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})


if not TYPE_CHECKING:

    def __getattr__(name: str) -> Any:
        for module, names in _HOMES.items():
            if name in names.split():
                value = globals()[name] = getattr(import_module(f"bidsys.{module}"), name)
                return value
        raise AttributeError(f"module 'bidsys' has no attribute {name!r}")
