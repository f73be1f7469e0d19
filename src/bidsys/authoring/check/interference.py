"""Lets the opponents double and overcall where real ones would, whether or not the sheet ever does."""

from collections.abc import Iterator

from bidsys.authoring.check.walk import Made, Walk
from bidsys.games import DOUBLE, SUITS, Auction, Call
from bidsys.rules import Meaning

_DEALS = 2
_LOW_ENOUGH = 0.4  # of the ladder of bids: in bridge, up to three spades


def interfere(walk: Walk) -> Iterator[None]:
    """Try it once over each opening and each artificial or forcing bid. It pauses after each."""
    seen: set[Made] = set()
    for spot in walk.by_frequency() if walk.system.game.fixed_sides else ():
        for made in list(spot.outcomes):
            if made in seen or not (
                made.call.is_bid and walk.is_own(made.rule) and walk.changes.wrote(made.rule)
            ):
                continue
            seen.add(made)
            position = walk.position(spot)
            if spot.auction.bid_turn < 0 or _needs_an_answer(position.meaning(made.call)):
                auction = spot.auction.then(made.call)
                for call in _usual(auction):
                    if ((*auction.calls, call), auction.vulnerable) not in walk.spots:
                        walk.to_order(auction.then(call), True, (), _DEALS)
                yield


def _needs_an_answer(meaning: Meaning) -> bool:
    return meaning.artificial or meaning.forcing is not None


def _usual(auction: Auction) -> list[Call]:
    """A double, and the cheapest bid of a suit that nobody has bid, if that is not too high."""
    bid_so_far = {call.strain for call in auction.calls}
    overcalls = [
        call for call in auction.legal_calls() if call.strain in SUITS and call.strain not in bid_so_far
    ]
    return [DOUBLE, *(call for call in overcalls[:1] if call.rank < len(auction.game.bids) * _LOW_ENOUGH)]
