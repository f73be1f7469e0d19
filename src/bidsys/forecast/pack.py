"""Bridgeote cards as the bits of a number."""

from collections.abc import Iterable
from functools import cache

from bidsys.games import SUITS, Card
from bidsys.games.bridgeote import card_points, card_values, is_trump

WIDTH = 9
"""The number of cards, and so of bits, in a suit."""
SHIFTS = tuple(range(0, WIDTH * len(SUITS), WIDTH))
LANES = tuple((1 << WIDTH) - 1 << shift for shift in SHIFTS)
"""For each suit, the mask of all its bits."""
LANE_OF = {1 << place: LANES[place // WIDTH] for place in range(WIDTH * len(SUITS))}
"""For each card's bit, the mask of its suit."""


class Pack:
    """The bit of each card, for one strain. A stronger card has a higher bit, and trumps have the highest.

    So of two sets of cards that could win a trick, the greater number holds the card that does.

    Attributes:
        suits: The suit of each of `LANES`.
        cards: The cards, from the lowest bit.
        points: The card points of each bit.
        trumps: The mask of the cards that can ruff.
        rising: The mask of the suits in which a player must go higher if he can.
    """

    def __init__(self, strain: str) -> None:
        self.suits = tuple(sorted(SUITS, key=lambda suit: suit == strain))
        self.cards = tuple(Card(s, rank) for s in self.suits for rank in [*card_values(s, strain)][::-1])
        self._bits = {card: 1 << place for place, card in enumerate(self.cards)}
        self.points = {bit: card_points(card, strain) for card, bit in self._bits.items()}
        self.trumps = self.bits(card for card in self.cards if card.suit == strain)
        self.rising = self.bits(card for card in self.cards if is_trump(card.suit, strain))

    def bit(self, card: Card) -> int:
        """The bit of a card."""
        return self._bits[card]

    def bits(self, cards: Iterable[Card]) -> int:
        """The mask of some cards."""
        return sum(self._bits[card] for card in cards)

    def card(self, bit: int) -> Card:
        """The card of a bit."""
        return self.cards[bit.bit_length() - 1]

    def worth(self, cards: int) -> int:
        """The total card points in a mask."""
        return sum(points for bit, points in self.points.items() if bit & cards)


@cache
def pack_of(strain: str) -> Pack:
    """The shared `Pack` of a strain."""
    return Pack(strain)
