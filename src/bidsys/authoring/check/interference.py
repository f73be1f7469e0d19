"""Lets the opponents double and overcall where real ones would, whether or not the sheet ever does."""

from collections.abc import Iterator

from bidsys.authoring.check.walk import Made, Walk
from bidsys.games import DOUBLE, SUITS, Auction, Call, Hand
from bidsys.rules import Meaning

_LOW_ENOUGH = 0.4  # of the ladder of bids: in bridge, up to three spades


def interfere(walk: Walk) -> Iterator[None]:
    """Try it once over each opening and each artificial or forcing bid. It pauses after each."""
    seen: set[Made] = set()
    for spot in walk.by_frequency() if walk.system.game.fixed_sides else ():
        for made, outcome in list(spot.outcomes.items()):
            is_authors = made.call.is_bid and walk.is_own(made.rule) and walk.changes.wrote(made.rule)
            if made in seen or not (is_authors and outcome.deals):
                continue
            seen.add(made)
            if spot.auction.bid_turn < 0 or _needs_an_answer(walk.position(spot).meaning(made.call)):
                auction = spot.auction.then(made.call)
                for deal in outcome.deals:
                    walk.intrude(deal, auction, DOUBLE)
                if overcall := _overcall(auction, outcome.deals[0][auction.turn]):
                    walk.intrude(outcome.deals[0], auction, overcall)
                yield


def _needs_an_answer(meaning: Meaning) -> bool:
    return meaning.artificial or meaning.forcing is not None


def _overcall(auction: Auction, hand: Hand) -> Call | None:
    """The cheapest bid in the longest suit that nobody has bid, of those that are not too high."""
    unbid, highest = (
        set(SUITS) - {call.strain for call in auction.calls},
        len(auction.game.bids) * _LOW_ENOUGH,
    )
    bids = (call for call in auction.legal_calls() if call.strain in unbid and call.rank < highest)
    return max(bids, key=lambda bid: len(hand[bid.strain]), default=None)
