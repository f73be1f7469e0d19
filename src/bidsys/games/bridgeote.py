"""Bridgeote, a belote with 36 cards: its deck, and what its cards and bids are worth."""

from collections.abc import Mapping

from bidsys.games.calls import Call
from bidsys.games.cards import Card, Deck
from bidsys.games.suits import SUITS

BRIDGEOTE_DECK = Deck(
    ranks="ATRDBV987",
    hand_size=9,
    rank_words={
        "ace": "A",
        "ten": "T",
        "king": "R",
        "queen": "D",
        "bridgeote": "B",
        "jack": "V",
        "nine": "9",
    },
    small="B87",
    alphabets=({"K": "R", "Q": "D", "J": "V"},),
)

# Each table runs from the highest card of a suit to the lowest.
_TRUMPS = dict(zip("V9ATRDB87", (20, 14, 11, 10, 4, 3, 2, 0, 0), strict=True))
_SIDE_SUIT = dict(zip("ATRDBV987", (11, 10, 4, 3, 2, 2, 0, 0, 0), strict=True))
_ALL_TRUMPS = _TRUMPS | {"B": 3}
_NO_TRUMPS = dict(zip("ATRDBV987", (22, 20, 8, 6, 5, 4, 0, 0, 0), strict=True))


def is_trump(suit: str, strain: str) -> bool:
    """Whether a suit ranks and counts as trumps. At Tout-Atout all do."""
    return strain in (suit, "TA")


def card_values(suit: str, strain: str) -> Mapping[str, int]:
    """What each rank of a suit is worth, from the highest card to the lowest.

    >>> list(card_values("H", "TA").items())[:3]
    [('V', 20), ('9', 14), ('A', 11)]
    """
    return {"TA": _ALL_TRUMPS, "SA": _NO_TRUMPS, suit: _TRUMPS}.get(strain, _SIDE_SUIT)


def card_points(card: Card, strain: str) -> int:
    """What a card is worth in a contract."""
    return card_values(card.suit, strain)[card.rank]


def belote(holding: str) -> int:
    """The belote points in a trump holding: 20 for the king and queen, or 30 with the bridgeote too."""
    return 20 + 10 * ("B" in holding) if "R" in holding and "D" in holding else 0


def deck_points(strain: str) -> int:
    """What all the cards are worth together: 160, or 260 at Tout-Atout and Sans-Atout."""
    return sum(sum(card_values(suit, strain).values()) for suit in SUITS)


def is_capot(bid: Call) -> bool:
    """Whether a bid undertakes to win every trick."""
    return bid.text.startswith("CAPOT")


def bid_value(bid: Call) -> int:
    """The points that a bid undertakes and scores: 50 more than it names at Tout-Atout and Sans-Atout."""
    return bid.level if bid.strain in SUITS or is_capot(bid) else bid.level + 50
