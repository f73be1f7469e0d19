"""Decks, cards and the reading of holdings as people type them."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from bidsys.errors import HandError, IllegalCardError
from bidsys.text import quoted

SUITS = ("S", "H", "D", "C")
"""The suits in the order in which hands are written."""

SYMBOLS = {"S": "♠", "H": "♥", "D": "♦", "C": "♣"}
SUIT_WORDS = {"S": "spades", "H": "hearts", "D": "diamonds", "C": "clubs"}

_PLAIN = str.maketrans("♤♡♢♧–—−‐‑×\u00a0", "♠♥♦♣-----x ", "\ufe0e\ufe0f\u200b\ufeff")
_SUIT_OF = {symbol: suit for suit, symbol in SYMBOLS.items()}
_LABELS = {
    "♠": re.compile(r"!S|\b(SPADES?|PIQUES?|PICCHE|ПИК[АИ])\b"),
    "♥": re.compile(r"!H|\b(HEARTS?|C(OE|Œ)URS?|CUORI|ЧЕРВ[АЫИ])\b"),
    "♦": re.compile(r"!D|\b(DIAMONDS?|CARREAUX?|QUADRI|БУБН[АЫ])\b"),
    "♣": re.compile(r"!C|\b(CLUBS?|TR[EÈ]FLES?|FIORI|ТРЕФ[АЫ])\b"),
}
_CARD_LIST = re.compile(r"(?:[SHDC]\w[\s,]+){4,}[SHDC]\w|(?:\w[SHDC][\s,]+){4,}\w[SHDC]")
_LATIN_INITIALS = re.compile(r"P.*C.*[KQ].*[TF]", re.DOTALL)
_LONGEST_TEXT = 400


def plain(text: str) -> str:
    """The text with one spelling of each suit symbol, dash and space."""
    return text.translate(_PLAIN)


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
    """Some cards as a message shows them, each with the symbol of its suit."""
    return between.join(SYMBOLS[card.suit] + card.rank for card in cards)


@dataclass(frozen=True)
class Deck:
    """The cards of a game, and how many of them make a hand.

    Attributes:
        ranks: The ranks of a suit, in the order in which a holding is written.
        rank_words: What sheets call the ranks that they can tell apart. These lead `ranks`.
        small: The ranks that `x` may stand for.
        alphabets: Other ways to write the honours, each as a table into `ranks`.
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
                    if known := self._by_text.get(_SUIT_OF.get(suit, suit) + table.get(rank, rank)):
                        return known
        raise IllegalCardError(
            f"{quoted(text)} is not a card: write a suit, S H D or C, and a rank, {' '.join(self.ranks)}"
        )

    def some_cards(self, cards: str | Iterable[Card | str]) -> tuple[Card, ...]:
        """Any number of different cards in writing order, from a list or from a text like a hand.

        >>> shown(BRIDGE_DECK.some_cards("A.T9..")), shown(BRIDGE_DECK.some_cards("H9, SA"))
        ('♠A ♥T ♥9', '♠A ♥9')

        Raises:
            BidsysError: If a card is unknown or stands twice.
        """
        if not isinstance(cards, Iterable):
            raise HandError(f"cards are a text such as 'SA HT' or a list, not {quoted(cards)}")
        if isinstance(cards, Card):
            cards = [cards]
        elif isinstance(cards, str):
            words = cards.replace("10", "T").replace(",", " ").split()
            if not all(re.fullmatch(r"(?i)[shdc♠♥♦♣]\w|\w[shdc♠♥♦♣]", plain(word)) for word in words):
                holdings = zip(SUITS, self.holdings(cards), strict=True)
                words = [suit + rank for suit, holding in holdings for rank in holding]
            cards = words
        found: set[Card] = set()
        for card in map(self.card, cards):
            if card in found:
                raise HandError(f"the card {shown([card])} is there twice")
            found.add(card)
        return tuple(sorted(found, key=self.cards.index))

    def sort(self, holding: str) -> str:
        """A holding's ranks in writing order."""
        return "".join(sorted(holding, key=self.ranks.index))

    def holdings(self, text: str) -> list[str]:
        """The four holdings that a text names, spades first. Small cards stay `x`.

        >>> BRIDGE_DECK.holdings("♥ R D 10 x  ♠ A 4")
        ['A4', 'KQTx', '', '']

        Raises:
            HandError: If the text is not four suits of known ranks.
        """
        if len(text) > _LONGEST_TEXT:
            raise HandError(f"{quoted(text)} is too long for a hand")
        cleaned = plain(text).upper().strip().strip("\"'")
        for symbol, label in _LABELS.items():
            cleaned = label.sub(symbol, cleaned)
        if "Т" in cleaned and re.search("[ATKQJ]", cleaned):
            raise HandError(
                f"in {quoted(text)}, the Cyrillic Т is ambiguous beside Latin ranks: "
                "it may be an ace or a ten. Write A or 10"
            )
        if re.search("[♠♥♦♣]", cleaned):  # S names no suit then, and AS is the French ace
            cleaned = cleaned.replace("AS", "A")
        cleaned = cleaned.replace("10", "T").replace("VOID", "-").strip()
        suits = [re.sub(r"[\s,;:/|-]", "", part) for part in self._split(cleaned, text)]
        return self._translate(suits, text)

    def _split(self, cleaned: str, text: str) -> list[str]:
        if _CARD_LIST.fullmatch(cleaned) and re.search("[SHC]", cleaned):
            suit = r"\b[SHDC]" if re.search(r"\b[SHC]", cleaned) else r"[SHDC]\b"
            cleaned = re.sub(suit, lambda found: SYMBOLS[found[0]], cleaned)
        if not any(symbol in cleaned for symbol in _SUIT_OF) and re.search("[SHC]", cleaned):
            if _LATIN_INITIALS.match(cleaned):
                raise HandError(
                    f"in {quoted(text)}, the suits' initials are ambiguous: C, K, Q and T also have "
                    "English meanings. Use suit symbols, whole words or dots between the suits"
                )
            # Where D is also the queen, only a D with a colon can name diamonds.
            french = re.search("[RVF]", cleaned) and re.search(r"[AR]\s*D", cleaned)
            queens = "D" in self.ranks or cleaned.count("D") > 1 or bool(french)
            if queens and "D" in cleaned and not re.search(r"D\s*:", cleaned):
                raise HandError(
                    f"in {quoted(text)}, D is ambiguous: it may be diamonds or a queen. "
                    "Use suit symbols, colons (S: H: D: C:) or dots between the suits"
                )
            cleaned = re.sub(r"[SHC]|D(?=\s*:)" if queens else "[SHDC]", lambda m: SYMBOLS[m[0]], cleaned)
        if any(symbol in cleaned for symbol in _SUIT_OF):
            return _by_label(cleaned.replace(".", " "), text)
        for separator in (r"\.", r"[,;/|\n]", r"\s+", "-"):
            parts = re.split(separator, cleaned)
            if len(parts) == len(SUITS):
                return parts
        raise HandError(
            f"{quoted(text)} is not a hand: write four suits with dots between them, "
            "spades.hearts.diamonds.clubs"
        )

    def _translate(self, suits: list[str], text: str) -> list[str]:
        letters = set("".join(suits)) - {"X", "Х"}
        foreign = letters - set(self.ranks)
        table: Mapping[str, str] = {}
        if foreign:
            table = max(self.alphabets, key=lambda alphabet: len(foreign & alphabet.keys()), default={})
            if unknown := sorted(foreign - table.keys()):
                raise HandError(
                    f"{quoted(unknown[0])} in {quoted(text)} is not a card: "
                    f"the ranks are {' '.join(self.ranks)}, and x for a small card"
                )
        mapping = str.maketrans({**table, "X": "x", "Х": "x"})
        return [suit.translate(mapping) for suit in suits]


def _by_label(cleaned: str, text: str) -> list[str]:
    before, *pieces = re.split("([♠♥♦♣])", cleaned)
    labelled = zip(pieces[::2], pieces[1::2], strict=True)
    if before.strip():  # single cards with the suit last: A♠ K♠
        if pieces[-1].strip():
            raise HandError(f"{quoted(before.strip())} in {quoted(text)} has no suit")
        labelled = zip(pieces[::2], [before, *pieces[1:-1:2]], strict=True)
    found = dict.fromkeys(SUITS, "")
    by_card = all(len(re.findall(r"\w", ranks)) <= 1 for ranks in pieces[1::2])
    for symbol, ranks in labelled:
        if found[_SUIT_OF[symbol]] and not by_card:
            raise HandError(f"{quoted(text)} gives {SUIT_WORDS[_SUIT_OF[symbol]]} twice")
        found[_SUIT_OF[symbol]] += ranks
    return list(found.values())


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
