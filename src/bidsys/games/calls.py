"""Calls and contracts."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import dropwhile
from typing import Self


@dataclass(frozen=True, slots=True, repr=False)
class Call:
    """A bid, a pass, a double or a redouble. `Game.call` makes one from text.

    Attributes:
        text: The call as it prints: `P`, `X`, `XX`, `1NT`.
        level: The number of a bid, and 0 for the other calls.
        strain: `C`, `D`, `H`, `S`, `NT` and so on, and empty for the other calls.
        rank: A bid's index among its game's bids, from the lowest, and -1 for the other calls.
        to: The seat to which a bid is addressed, or that is called as partner. It is usually empty.
    """

    text: str
    level: int = field(default=0, compare=False)
    strain: str = field(default="", compare=False)
    rank: int = field(default=-1, compare=False)
    to: str = field(default="", compare=False)

    @property
    def is_bid(self) -> bool:
        """Whether the call names a contract."""
        return self.rank >= 0

    def __hash__(self) -> int:
        return hash(self.text)

    def __str__(self) -> str:
        return self.text

    def __repr__(self) -> str:
        return f"<Call {self.text}>"


PASS = Call("P")
DOUBLE = Call("X")
REDOUBLE = Call("XX")
ALONE = Call("ALONE")


class Contract(str):
    """A final bid with its double or redouble. It is also its own text, such as `4SX`.

    Attributes:
        bid: The last bid of the auction.
        doubled: 0, 1 when doubled, or 2 when redoubled.
    """

    bid: Call
    doubled: int

    def __new__(cls, bid: Call, doubled: int = 0) -> Self:
        contract = super().__new__(cls, bid.text + "X" * doubled)
        contract.bid, contract.doubled = bid, doubled
        return contract

    def __reduce__(self) -> tuple[type[Self], tuple[Call, int]]:
        return type(self), (self.bid, self.doubled)

    @property
    def level(self) -> int:
        """The number that was bid."""
        return self.bid.level

    @property
    def strain(self) -> str:
        """The trump suit, or notrump."""
        return self.bid.strain


def from_opening(calls: Iterable[Call]) -> tuple[Call, ...]:
    """The calls of an auction, without the passes before the opening."""
    return tuple(dropwhile(lambda call: call is PASS, calls))
