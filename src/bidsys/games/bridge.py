"""Contract bridge."""

from itertools import product

from bidsys.games.calls import Call
from bidsys.games.cards import BRIDGE_DECK
from bidsys.games.game import Auction, Game
from bidsys.games.hands import COMPASS

_STRAINS = ("C", "D", "H", "S", "NT")
_GAME_LEVEL = {"C": 5, "D": 5, "H": 4, "S": 4, "NT": 3}


class Bridge(Game):
    """The laws of the bridge auction.

    >>> auction = BRIDGE.auction("1H 1S 2H 2S P P 3H X all pass", dealer="N")
    >>> auction.contract, auction.declarer
    ('3HX', 'N')
    """

    name = "bridge"
    deck = BRIDGE_DECK
    seats = COMPASS
    strains = _STRAINS
    bids = tuple(
        Call(f"{level}{strain}", level, strain, rank)
        for rank, (level, strain) in enumerate(product(range(1, 8), _STRAINS))
    )
    goals = ("game",)
    first_turn = 0
    basics = "natural/basics.yaml"
    has_carding = True

    def __init__(self) -> None:
        self.suit_groups = {"suits": _STRAINS[:4], "majors": ("H", "S"), "minors": ("C", "D")}
        self.suit_letters = {"M": "majors", "m": "minors"}

    def goal(self, name: str, strain: str) -> Call | None:
        return self.calls.get(f"{_GAME_LEVEL.get(strain)}{strain}")

    def declarer(self, auction: Auction) -> str:
        ours = range(auction.bid_turn % 2, len(auction.calls), 2)
        return auction.seat_at(next(n for n in ours if auction.calls[n].strain == auction.last_bid.strain))

    def __reduce__(self) -> str:
        return "BRIDGE"


BRIDGE = Bridge()
