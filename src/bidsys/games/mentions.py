"""Calls and seats as parts of a message. To a French player C is hearts, and West is O."""

from collections.abc import Iterable

from bidsys.games.calls import ALONE, Call
from bidsys.messages import Message, joined
from bidsys.text import quoted
from bidsys.translations import N_

_BIDS = {"C": N_("{}C"), "D": N_("{}D"), "H": N_("{}H"), "S": N_("{}S"), "NT": N_("{}NT")}
_WEST = Message("W")


def mention_call(call: Call) -> str:
    """A call as it is typed, which other languages write with the symbol of its suit."""
    if call == ALONE:
        return Message("ALONE")
    if call.strain not in _BIDS:
        return Message("CALL-{}", call.to) if call.to and not call.is_bid else call.text
    bid, at, seat = call.text.partition("@")
    return joined("", [Message(_BIDS[call.strain], bid.removesuffix(call.strain)), at, seat])


def mention_auction(calls: Iterable[Call]) -> str:
    """The calls of an auction, in quotation marks."""
    return quoted(joined(" ", map(mention_call, calls)), 200)


def mention_seats(seats: Iterable[str], between: str = " ") -> str:
    """The letters of one or more seats."""
    return joined(between, (_WEST if seat == "W" else seat for seat in seats))
