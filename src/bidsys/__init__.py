"""Bidding systems as data: a YAML sheet bids a hand, says why, and reads what every call promised.

>>> import bidsys
>>> decision = bidsys.load("nice_ideas").bid("K432.AQ965.T3.98", "1NT P")
>>> print(decision.call)
2C
"""

from bidsys.errors import BidsysError, CallError, FileError, HandError, IllegalCallError, SheetError
from bidsys.eval.registry import measure
from bidsys.games import Auction, Call, Contract, Deal, Hand
from bidsys.rules.engine.decision import Decision
from bidsys.rules.engine.meaning import Meaning
from bidsys.rules.sheets.models import Sheet
from bidsys.scoring.duplicate import score
from bidsys.system import BidAuction, System, load

__all__ = [
    "Auction",
    "BidAuction",
    "BidsysError",
    "Call",
    "CallError",
    "Contract",
    "Deal",
    "Decision",
    "FileError",
    "Hand",
    "HandError",
    "IllegalCallError",
    "Meaning",
    "Sheet",
    "SheetError",
    "System",
    "load",
    "measure",
    "score",
]
