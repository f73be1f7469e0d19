"""Bids many layouts from one position to the end."""

from collections.abc import Sequence

from bidsys.games import PASS, Auction, Call, Deal
from bidsys.lookahead.scores import Scoring
from bidsys.rules import Position


def bid_out(
    position: Position, deals: Sequence[Deal], scoring: Scoring, planned: Call | None = None
) -> list[Auction]:
    """The finished auction of each deal. Deals that make the same calls share the work.

    Args:
        planned: The call that the player of `scoring` makes at the next turn, if it is legal then.
    """
    ended = [position.auction] * len(deals)
    waiting = [(position, list(range(len(deals))), planned)]
    while waiting:
        position, places, planned = waiting.pop()
        auction = position.auction
        if planned and auction.turn == scoring.auction.turn:
            is_legal = planned.text in auction.game.legal(auction)
            waiting.append((position.after(planned) if is_legal else position, places, None))
        elif auction.is_over or (scoring.stays_out(auction) and auction.passes_left == 1):
            last = auction if auction.is_over else auction.then(PASS)
            for place in places:
                ended[place] = last
        elif scoring.stays_out(auction):
            waiting.append((position.after(PASS), places, planned))
        else:
            by_call: dict[Call, list[int]] = {}
            for place in places:
                by_call.setdefault(position.bid(deals[place][auction.turn]).call, []).append(place)
            waiting += [(position.after(call), same, planned) for call, same in by_call.items()]
    return ended
