"""Par: where the auction ends if both sides know how many tricks everyone can take."""

from collections.abc import Mapping
from typing import NamedTuple

from bidsys.errors import BidsysError
from bidsys.games import BRIDGE, Call, Contract
from bidsys.scoring.checks import whole
from bidsys.scoring.duplicate import BOOK, score

DoubleDummyTable = Mapping[str, Mapping[str, int]]


class Par(NamedTuple):
    """The result of perfect bidding.

    Attributes:
        score: North-South's score.
        contracts: Each contract that gives it, with a declarer and the tricks taken. Only the lowest
            of a strain is listed, and none if the deal is passed out.
    """

    score: int
    contracts: tuple[tuple[Contract, str, int], ...]


def par(table: DoubleDummyTable, dealer: str = "N", vulnerable: str = "None") -> Par:
    """Par from a double-dummy table, in which `table["N"]["NT"]` is North's tricks as declarer in notrump.

    Every contract that fails is doubled, and none that makes.

    Raises:
        BidsysError: If the table lacks one of its twenty numbers, or one is not from 0 to 13.
    """
    auction = BRIDGE.auction((), dealer, vulnerable)
    tricks = _checked(table)
    sides = BRIDGE.seats[0::2], BRIDGE.seats[1::2]
    # Both lists are by side and then by bid, and hold that side's score.
    played = [
        [
            _played(bid, max(tricks[seat][bid.strain] for seat in side), auction.is_vulnerable(side[0]))
            for bid in BRIDGE.bids
        ]
        for side in sides
    ]
    worth = _worth(played)
    first = BRIDGE.seats.index(auction.dealer) % 2
    # The dealer's side bids, or else leaves the other side to bid or to pass the deal out.
    result = max(*worth[first], -max(*worth[1 - first], 0))
    contracts = []
    for side, seats in enumerate(sides):
        for bid in _endings(
            played[side], played[1 - side], result if side == first else -result, side == first
        ):
            most = max(tricks[seat][bid.strain] for seat in seats)
            contract = Contract(bid, int(most < BOOK + bid.level))
            contracts += [(contract, seat, most) for seat in seats if tricks[seat][bid.strain] == most]
    return Par(-result if first else result, tuple(contracts))


def _played(bid: Call, tricks: int, vulnerable: bool) -> int:
    return score(Contract(bid, int(tricks < BOOK + bid.level)), tricks, vulnerable)


def _worth(played: list[list[int]]) -> list[list[int]]:
    """The final score of each bid, given that the other side either defends or makes its best higher bid."""
    worth = [list(scores) for scores in played]
    for rank in reversed(range(len(BRIDGE.bids) - 1)):
        for side in (0, 1):
            worth[side][rank] = min(played[side][rank], -max(worth[1 - side][rank + 1 :]))
    return worth


def _endings(ours: list[int], theirs: list[int], target: int, deals: bool) -> list[Call]:
    """A side's lowest bid of each strain that scores par, and that the others cannot outbid at a profit."""
    # The dealer's side need not outbid their best contract: it can name that bid first.
    start = max((rank + (not deals) for rank, value in enumerate(theirs) if value > -target), default=0)
    lowest: dict[str, Call] = {}
    for bid in BRIDGE.bids[start:]:
        if ours[bid.rank] == target:
            lowest.setdefault(bid.strain, bid)
    return list(lowest.values())


def _checked(table: DoubleDummyTable) -> DoubleDummyTable:
    def entry(seat: str, strain: str) -> int:
        try:
            return whole(table[seat][strain], f"{seat}'s tricks in {strain}", 0, 13)
        except (LookupError, TypeError):
            raise BidsysError(
                f"the table has no tricks for {seat} in {strain}: "
                "it maps each of N, E, S and W to its tricks in C, D, H, S and NT"
            ) from None

    return {seat: {strain: entry(seat, strain) for strain in BRIDGE.strains} for seat in BRIDGE.seats}
