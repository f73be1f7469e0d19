"""Damage to valid texts, of the kinds that typing, pasting and saving do."""

import re

from hypothesis import settings
from hypothesis import strategies as st

from bidsys.games import BRIDGE, BRIDGEOTE, DOUBLE, PASS, REDOUBLE

QUICK = settings(max_examples=settings.default.max_examples // 5)
"""A share of the profile's examples, each of which tries many texts. A larger profile makes a long run."""

GAMES = [BRIDGE, *(BRIDGEOTE.variant({"players": players}) for players in (3, 4, 5, 6))]
UNSAFE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
"""What would drive a terminal."""

_ODD = [
    *'[]{}|"\\;%#=$^*+-?!@:.,()& \t\n\r\0²٣ßİǅ…–\xa0\x85\u2028\u202e\u0301［“♠Тx',
    *("10", "\n\n", "\x1b[2J", "\x1b]0;title\x07", "[bold]", "9" * 5000, "%7C", "%0A", "%1B"),
]


def deals(game):
    """Any deal of a game."""

    def deal(cards):
        size = game.deck.hand_size
        hands = (cards[start : start + size] for start in range(0, size * len(game.seats), size))
        return game.deal([".".join(_holding(hand, suit) for suit in "SHDC") for hand in hands])

    return st.randoms(use_true_random=True).map(
        lambda rng: deal(rng.sample(game.deck.cards, len(game.deck.cards)))
    )


def _holding(cards, suit):
    return "".join(card.rank for card in cards if card.suit == suit)


def auction_of(game, rng, deal=None):
    """A legal auction, which is usually over."""
    auction = game.auction("", rng.choice(game.seats), exposed=deal.exposed if deal else None)
    while not auction.is_over and rng.random() > 0.03:
        bids = game.above(auction.last_bid, rng.choice(game.strains))[:1]
        addressed = [game.calls.get(f"{bid}@{rng.choice(game.seats)}", bid) for bid in bids]
        call = rng.choice([PASS] * 6 + [DOUBLE, REDOUBLE, *bids, *addressed, *game.closings])
        auction = auction if game.refusal(auction, call) else auction.then(call)
    return auction


def damage(text, rng, extra=""):
    """The text with a few of its words dropped, repeated, moved, recased or replaced."""
    words = re.findall(r"(?s)\w+|.", text) or [""]
    for _ in range(rng.randint(0, 4)):
        start = rng.randrange(len(words))
        end = start + rng.choice([1, 1, 2, 5, 20])
        part, other = "".join(words[start:end]), rng.choice([*_ODD, extra, rng.choice(words)])
        cut = rng.randint(0, len(part))
        changes = ["", part * 2, part.swapcase(), part[:cut], other, part[:cut] + other + part[cut:]]
        words[start:end] = [rng.choice(changes)]
    return "".join(words)
