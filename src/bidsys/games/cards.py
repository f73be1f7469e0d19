"""Decks and cards."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from bidsys.errors import HandError, IllegalCardError
from bidsys.games.holdings import read_holdings
from bidsys.games.suits import SUIT_OF, SUITS, SYMBOLS, plain
from bidsys.games.suits import SUIT_WORDS as SUIT_WORDS
from bidsys.messages import Message
from bidsys.text import quoted
from bidsys.threads import cached_property

_CARD = re.compile(r"(?i)[shdc♠♥♦♣]\w|\w[shdc♠♥♦♣]")


class Card(NamedTuple):
    """A card, printed as PBN does.

    >>> print(Card("S", "A"))
    SA
    """

    suit: str
    rank: str

    def __str__(self) -> str:
        return self.suit + self.rank


def shown(cards: Iterable[Card], between: str = " ") -> str:
    """Format cards for a message, each with the symbol of its suit."""
    return between.join(SYMBOLS[card.suit] + card.rank for card in cards)


@dataclass(frozen=True)
class Deck:
    """The cards of a game, and how many of them make a hand.

    Attributes:
        ranks: The ranks of a suit, in the order in which a holding is written.
        rank_words: The ranks that a sheet can name, such as `ace`. They are the first ones in `ranks`.
        small: The ranks that `x` may stand for.
        alphabets: Other ways to write the honours, each a mapping to the letters in `ranks`.
    """

    ranks: str
    hand_size: int
    rank_words: Mapping[str, str] = field(compare=False, repr=False)
    small: str = field(compare=False, repr=False)
    alphabets: Sequence[Mapping[str, str]] = field(default=(), compare=False, repr=False)

    @cached_property
    def cards(self) -> tuple[Card, ...]:
        """Every card, in the order in which hands are written."""
        return tuple(Card(suit, rank) for suit in SUITS for rank in self.ranks)

    @cached_property
    def _by_text(self) -> dict[str, Card]:
        return {str(card): card for card in self.cards}

    def card(self, text: Card | str) -> Card:
        """The card that a text names, with its suit first or last.

        >>> BRIDGE_DECK.card("10♥"), BRIDGE_DECK.card("sa")
        (Card(suit='H', rank='T'), Card(suit='S', rank='A'))

        Raises:
            IllegalCardError: If the deck has no such card.
        """
        if known := self._by_text.get(str(text)):
            return known
        typed = plain(str(text)).upper().replace("10", "T").replace(" ", "")
        if len(typed) == 2:
            for suit, rank in ((typed[0], typed[1]), (typed[1], typed[0])):
                for table in ({}, *self.alphabets):
                    if known := self._by_text.get(SUIT_OF.get(suit, suit) + table.get(rank, rank)):
                        return known
        raise IllegalCardError(
            Message(
                "{} is not a card: write a suit, S H D or C, and a rank, {}",
                quoted(text),
                " ".join(self.ranks),
            )
        )

    def some_cards(self, cards: str | Iterable[Card | str]) -> tuple[Card, ...]:
        """Parse any number of different cards, from a list or a text written like a hand, and sort them.

        >>> shown(BRIDGE_DECK.some_cards("A.T9..")), shown(BRIDGE_DECK.some_cards("H9, SA"))
        ('♠A ♥T ♥9', '♠A ♥9')

        Raises:
            BidsysError: If a card is unknown or appears twice.
        """
        if not isinstance(cards, Iterable):
            raise HandError(Message("cards are a text such as 'SA HT' or a list, not {}", quoted(cards)))
        if isinstance(cards, Card):
            cards = [cards]
        elif isinstance(cards, str):
            words = cards.replace("10", "T").replace(",", " ").split()
            if len(words) > len(self.cards) or not all(_CARD.fullmatch(plain(word)) for word in words):
                holdings = zip(SUITS, self.holdings(cards), strict=True)
                words = [suit + rank for suit, holding in holdings for rank in holding]
            cards = words
        found: set[Card] = set()
        for card in map(self.card, cards):
            if card in found:
                raise HandError(Message("the card {} is there twice", shown([card])))
            found.add(card)
        return tuple(sorted(found, key=self.cards.index))

    def sort(self, holding: str) -> str:
        """Sort the ranks of a holding into the order in which they are written."""
        return "".join(sorted(holding, key=self.ranks.index))

    def holdings(self, text: str) -> list[str]:
        """The four holdings that a text names, spades first. Small cards stay `x`.

        >>> BRIDGE_DECK.holdings("♥ R D 10 x  ♠ A 4")
        ['A4', 'KQTx', '', '']

        Raises:
            HandError: If the text is not four suits of known ranks.
        """
        return read_holdings(text, self.ranks, self.alphabets)


BRIDGE_DECK = Deck(
    ranks="AKQJT98765432",
    hand_size=13,
    rank_words={"ace": "A", "king": "K", "queen": "Q", "jack": "J", "ten": "T", "nine": "9", "eight": "8"},
    small="98765432",
    alphabets=(
        {"R": "K", "D": "Q", "V": "J"},  # French
        {"R": "K", "D": "Q", "F": "J"},  # Italian
        {"Т": "A", "К": "K", "Д": "Q", "В": "J"},  # Russian
    ),
)
