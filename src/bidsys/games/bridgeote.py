"""Bridgeote: belote with 36 cards, and an auction by steps."""

import re
from collections.abc import Mapping

from bidsys.errors import CallError
from bidsys.games import spelling
from bidsys.games.auction import Auction
from bidsys.games.calls import Call, Contract
from bidsys.games.cards import Card, Deck
from bidsys.games.game import Game
from bidsys.games.hands import COMPASS
from bidsys.games.suits import SUITS
from bidsys.text import quoted
from bidsys.threads import cached_property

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

_STRAINS = ("C", "D", "H", "S", "TA", "SA")
_LONGEST_STEP = 3
# What belote players write, and what `spelling` knows it as. The text is in lower case, without accents.
_IDIOMS = (
    (r" ?(\( ?\+ ?[123] ?\)|\+[123]\b)", " "),  # the step that is noted after a bid: 90♦(+2)
    (r"\bcapote\b", "capot"),
    (r"(?:(?<=0)|(?<=capot)) (a|en) ", " "),
    (r"(?<![a-z])(t\.a\b\.?|all[ -]trumps?\b)", "ta"),
    (r"coinche\b", "contre"),
    (r"\bje (?=passe|contre|surcontre)", ""),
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
    """What one hand's trumps announce: 20 for the king and queen, and 30 with the bridgeote too."""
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


def _ladder() -> tuple[Call, ...]:
    """Each strain goes as high as its cards and belotes can score. The capots come last."""
    most = {strain: deck_points(strain) + 30 * sum(is_trump(s, strain) for s in SUITS) for strain in _STRAINS}
    named = [(f"{level}{strain}", level, strain) for level in range(80, 400, 10) for strain in _STRAINS]
    numbered = [bid for bid in named if bid_value(Call(*bid)) <= most[bid[2]]]
    capots = [(f"CAPOT-{strain}", deck_points(strain) + 90, strain) for strain in _STRAINS]
    return tuple(Call(*bid, rank) for rank, bid in enumerate(numbered + capots))


def _without_idioms(text: str) -> str:
    text = spelling.fold(text)
    for idiom, usual in _IDIOMS:
        text = re.sub(idiom, usual, text)
    return text


class Bridgeote(Game):
    """The laws of the Bridgeote auction, for four players.

    >>> auction = BRIDGEOTE.auction("80S 90H 100S X all pass", dealer="W")
    >>> auction.contract, auction.declarer
    ('100SX', 'S')
    """

    name = "bridgeote"
    deck = BRIDGEOTE_DECK
    seats: tuple[str, ...] = COMPASS
    strains = _STRAINS
    bids = _ladder()
    goals = ("capot",)
    first_turn = 1
    basics = "bridgeote36/basics.yaml"
    has_vulnerability = False
    has_variants = True

    def __init__(self) -> None:
        self.suit_groups = {"suits": _STRAINS[:4]}
        self.suit_letters = {}

    def variant(self, options: Mapping[str, object]) -> Game:
        from bidsys.games.bridgeote_variants import for_players

        return for_players(options.get("players", len(self.seats)))

    def goal(self, name: str, strain: str) -> Call | None:
        return self.calls.get(f"CAPOT-{strain}")

    def declarer(self, auction: Auction) -> str:
        return auction.seat_at(auction.bid_turn)

    @cached_property
    def _steps(self) -> tuple[Call, ...]:
        return tuple(bid for bid in self.bids if not is_capot(bid))

    def step(self, last_bid: Call, call: Call) -> int | None:
        """1 for the cheapest bid of a strain, 2 for ten more and 3 for twenty more. A capot has no step."""
        ranks = [bid.rank for bid in self.above(last_bid, call.strain)]
        return ranks.index(call.rank) + 1 if call.rank in ranks else None

    def refusal(self, auction: Auction, call: Call) -> str | None:
        reason = super().refusal(auction, call)
        if reason is None and call.is_bid and not is_capot(call):
            steps = self.above(auction.last_bid, call.strain)[:_LONGEST_STEP]
            if call.rank > steps[-1].rank:
                return f"no step is longer than +{_LONGEST_STEP}, which is {steps[-1]}"
        return reason

    def _spell(self, text: str) -> list[tuple[str, str]]:
        words = text.split()
        return super()._spell(text if all(word in self.calls for word in words) else _without_idioms(text))

    def contract(self, text: str) -> Contract:
        return super().contract(re.sub(r"(?i)coinch[eé]\b", "contre", str(text)))

    def _not_a_call(self, typed: str) -> CallError:
        return CallError(
            f"{quoted(typed)} is not a call in Bridgeote: write P, X, XX, a bid such as 80S or 90TA "
            "(by tens, up to 190 in a suit, 330TA or 210SA), or a capot with its strain, such as CAPOT-D"
        )

    def _standard(self, text: str) -> list[tuple[str, str]]:
        spelled = super()._standard(_without_idioms(text))
        return [(typed, standard.replace("NT", "SA")) for typed, standard in spelled]

    def __reduce__(self) -> str | tuple[object, ...]:
        return "BRIDGEOTE"


BRIDGEOTE = Bridgeote()
