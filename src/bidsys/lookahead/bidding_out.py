"""Bids many layouts from one position to the end."""

from collections.abc import Sequence

from bidsys.games import BRIDGE, PASS, Auction, Call, Deal
from bidsys.rules import Position


def bid_out(
    position: Position, deals: Sequence[Deal], planned: tuple[int, Call] | None = None
) -> list[Auction]:
    """The finished auction of each deal. Deals that make the same calls share the work.

    Args:
        planned: A turn, counted from 0, and the call that is made there if it is legal.
    """
    ended = [position.auction] * len(deals)
    waiting = [(position, list(range(len(deals))))]
    while waiting:
        position, places = waiting.pop()
        auction = position.auction
        if planned and planned[0] == len(auction.calls) and planned[1].text in BRIDGE.legal(auction):
            waiting.append((position.after(planned[1]), places))
        elif auction.is_over or (_stays_out(auction) and auction.passes_left == 1):
            last = auction if auction.is_over else auction.then(PASS)
            for place in places:
                ended[place] = last
        elif _stays_out(auction):
            waiting.append((position.after(PASS), places))
        else:
            by_call: dict[Call, list[int]] = {}
            for place in places:
                by_call.setdefault(position.bid(deals[place][auction.turn]).call, []).append(place)
            waiting += [(position.after(call), same) for call, same in by_call.items()]
    return ended


def _stays_out(auction: Auction) -> bool:
    """Whether the player is taken to pass unasked, which saves time.

    That is so once both players of a side have passed after the opening and done nothing else, unless this
    pass would sell out to a low partscore. Their penalty doubles are allowed for in the score.
    """
    opening = next((turn for turn, call in enumerate(auction.calls) if call is not PASS), len(auction.calls))
    ours = auction.calls[opening:][::-1][1::2]
    if len(ours) < 2 or any(call is not PASS for call in ours):
        return False
    return auction.passes_left > 1 or auction.last_bid.level > 2
