"""How each side of a Bridgeote match bid, and how its contracts fared."""

from collections import Counter
from collections.abc import Iterable

from bidsys.games import DOUBLE
from bidsys.games.bridgeote import is_capot
from bidsys.match.results import BoardResult, side_at

_COUNTS = ("boards", "contracts", "made", "capots", "capots_made", "doubles", "doubles_defeated")


def side_counts(results: Iterable[BoardResult]) -> list[dict[str, int]]:
    """Count contracts, capots and doubles for sides A and B. A contract belongs to the last bidder's side.

    `boards` counts the boards on which the side has a contract at either table. Only a double of the final
    contract is counted.
    """
    sides: list[Counter[str]] = [Counter(), Counter()]
    for result in results:
        contracting = set()
        for room, (table, auction) in enumerate(zip(result.tables, result.auctions, strict=True)):
            if auction.contract is None:
                continue
            contracting.add(taker := side_at(auction, auction.bid_turn) ^ room)
            made, capot = int(bool(table.made)), int(is_capot(auction.last_bid))
            sides[taker].update(contracts=1, made=made, capots=capot, capots_made=capot * made)
            if auction.doubled:
                doubler = side_at(auction, auction.calls.index(DOUBLE, auction.bid_turn)) ^ room
                sides[doubler].update(doubles=1, doubles_defeated=1 - made)
        for side in contracting:
            sides[side]["boards"] += 1
    return [{name: side[name] for name in _COUNTS} for side in sides]
