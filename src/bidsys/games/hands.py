"""Hands and deals."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Self

from bidsys.errors import HandError
from bidsys.games import spelling
from bidsys.games.cards import BRIDGE_DECK, Card, Deck
from bidsys.games.mentions import mention_seats
from bidsys.games.suits import SUIT_WORDS, SUITS, SYMBOLS, plain
from bidsys.messages import Message, joined
from bidsys.text import quoted

COMPASS = ("N", "E", "S", "W")


@dataclass(frozen=True, slots=True, init=False, repr=False)
class Hand:
    """A player's cards, printed as PBN: spades.hearts.diamonds.clubs.

    Each `x` becomes the lowest card of its suit that is still free.

    >>> hand = Hand("S AQxx H K54 D J8 C K 10 9 7")
    >>> hand, hand["S"], hand.shape
    (Hand('AQ32.K54.J8.KT97'), 'AQ32', (4, 3, 2, 4))

    Raises:
        HandError: If a card is unknown or held twice, or the count is wrong.
    """

    holdings: tuple[str, ...]
    deck: Deck

    def __init__(self, text: str, deck: Deck = BRIDGE_DECK) -> None:
        if not isinstance(text, str):
            raise HandError(Message("a hand is a text such as 'AQ32.K54.J8.KT97', not {}", quoted(text)))
        holdings = deck.holdings(text)
        if sum(map(len, holdings)) != deck.hand_size:
            raise _wrong_size(holdings, _the_hand(text), deck)
        (filled,) = _fill([holdings], [text], _the_hand, deck)
        object.__setattr__(self, "holdings", filled)
        object.__setattr__(self, "deck", deck)

    @classmethod
    def _of(cls, holdings: tuple[str, ...], deck: Deck) -> Self:
        """A hand from holdings that are already checked and sorted."""
        hand = object.__new__(cls)
        object.__setattr__(hand, "holdings", holdings)
        object.__setattr__(hand, "deck", deck)
        return hand

    @property
    def shape(self) -> tuple[int, ...]:
        """The suit lengths, spades first."""
        return tuple(map(len, self.holdings))

    @property
    def cards(self) -> tuple[Card, ...]:
        """The cards, in writing order."""
        return tuple(Card(suit, rank) for suit in SUITS for rank in self[suit])

    def __getitem__(self, suit: str) -> str:
        return self.holdings[SUITS.index(suit)]

    def __iter__(self) -> Iterator[Card]:
        return iter(self.cards)

    def __str__(self) -> str:
        return ".".join(self.holdings)

    def __repr__(self) -> str:
        return f"Hand('{self}')" if self.deck == BRIDGE_DECK else f"Hand('{self}', {self.deck!r})"


@dataclass(frozen=True, slots=True, init=False, repr=False)
class Deal:
    """One hand for each seat, printed as PBN from the first seat.

    It is made from PBN, from hands in seat order, or from a mapping of seats to hands.
    One hand may be left out, or given as `-`: it gets the remaining cards.

    >>> deal = Deal("E:KJ5.QJT2.A94.Q32 T98.A98.KQT7.AJ4 764.763.6532.865 -")
    >>> deal["N"]
    Hand('AQ32.K54.J8.KT97')

    Raises:
        HandError: If a card is dealt twice, or a hand is unreadable, missing or of the wrong size.
    """

    hands: tuple[Hand, ...]
    seats: tuple[str, ...]

    def __init__(
        self,
        hands: str | Iterable[Hand | str] | Mapping[str, Hand | str],
        deck: Deck = BRIDGE_DECK,
        seats: tuple[str, ...] = COMPASS,
    ) -> None:
        texts = _in_seat_order(hands, seats)
        known = {seat: text for seat, text in zip(seats, texts, strict=True) if not is_unknown_hand(text)}
        if len(known) < len(seats) - (len(seats) * deck.hand_size == len(deck.cards)):
            missing = mention_seats((seat for seat in seats if seat not in known), ", ")
            raise HandError(Message("the deal has no hand for {}", missing))
        holdings = [deck.holdings(text) for text in known.values()]
        for (seat, text), held in zip(known.items(), holdings, strict=True):
            if sum(map(len, held)) != deck.hand_size:
                raise _wrong_size(held, joined(" ", [_hand_of(seat), quoted(text)]), deck)
        filled = dict(zip(known, _fill(holdings, list(known), _hand_of, deck), strict=True))
        dealt = ["".join(suit) for suit in zip(*filled.values(), strict=True)]
        rest = tuple("".join(rank for rank in deck.ranks if rank not in suit) for suit in dealt)
        object.__setattr__(self, "hands", tuple(Hand._of(filled.get(seat, rest), deck) for seat in seats))
        object.__setattr__(self, "seats", seats)

    @property
    def exposed(self) -> tuple[Card, ...]:
        """The cards that are left over and lie face up. Most games have none."""
        deck = self.hands[0].deck
        if deck.hand_size * len(self.hands) == len(deck.cards):
            return ()
        dealt = {card for hand in self.hands for card in hand}
        return tuple(card for card in deck.cards if card not in dealt)

    def pbn(self, first: str | None = None) -> str:
        """The deal as PBN, starting from a given seat."""
        start = self.seats.index(first) if first else 0
        return f"{self.seats[start]}:" + " ".join(map(str, self.hands[start:] + self.hands[:start]))

    def __getitem__(self, seat: str) -> Hand:
        return self.hands[self.seats.index(seat)]

    def __iter__(self) -> Iterator[Hand]:
        return iter(self.hands)

    def __str__(self) -> str:
        return self.pbn()

    def __repr__(self) -> str:
        deck = self.hands[0].deck
        return f"Deal('{self}')" if deck == BRIDGE_DECK else f"Deal('{self}', {deck!r}, {self.seats!r})"


def is_unknown_hand(text: str) -> bool:
    """Whether a text is a placeholder for a hand, such as `-`, `?` or `...`."""
    return not plain(text).strip("-.?* \t\n")


def _in_seat_order(hands: object, seats: tuple[str, ...]) -> list[str]:
    start = 0
    if isinstance(hands, Mapping):
        if strangers := [seat for seat in hands if seat not in seats]:
            raise HandError(
                Message("{} is not a seat: the seats are {}", quoted(strangers[0]), mention_seats(seats))
            )
        texts = [str(hands.get(seat, "-")) for seat in seats]
    elif isinstance(hands, str):
        text = tag[1] if (tag := re.fullmatch(r'(?i)\s*\[Deal\s*"([^"]*)"\]\s*', hands)) else hands
        if found := re.match(r"\s*(\w{1,6})\s*:", text):
            name = found[1].upper()
            first = name if name in seats else spelling.SEATS.get(spelling.fold(name))
            if first is None or first not in seats:
                raise HandError(
                    Message(
                        "the deal starts with {}: the seats are {}", quoted(found[1]), mention_seats(seats)
                    )
                )
            start, text = seats.index(first), text[found.end() :]
        texts = text.split()
    elif isinstance(hands, Iterable):
        texts = [str(hand) for hand in hands]
    else:
        raise HandError(Message("a deal is a PBN text or a list of hands, not {}", quoted(hands)))
    if not len(seats) - 1 <= len(texts) <= len(seats):
        raise HandError(
            Message("a deal has {} hands, and {} has {}", len(seats), quoted(" ".join(texts)), len(texts))
        )
    texts += ["-"] * (len(seats) - len(texts))
    return texts[-start:] + texts[:-start] if start else texts


def _the_hand(text: str) -> str:
    return Message("the hand {}", quoted(text))


def _hand_of(seat: str) -> str:
    return Message("{}'s hand", mention_seats([seat]))


def _wrong_size(holdings: Sequence[str], owner: str, deck: Deck) -> HandError:
    count, shape = sum(map(len, holdings)), "=".join(str(len(holding)) for holding in holdings)
    return HandError(Message("{} has {} cards ({}), not {}", owner, count, shape, deck.hand_size))


def _fill(
    hands: Sequence[Sequence[str]], owners: Sequence[str], name: Callable[[str], str], deck: Deck
) -> list[tuple[str, ...]]:
    """Sort the holdings of some hands, replace each `x` with an unused small card, and refuse duplicates.

    `name` gives the words for an owner's hand, which only an error needs.
    """
    columns = []
    for suit, holdings in zip(SUITS, zip(*hands, strict=True), strict=True):
        named = "".join(holdings).replace("x", "")
        if len(set(named)) < len(named):
            rank = next(rank for rank in named if named.count(rank) > 1)
            holders = [name(owner) for owner, held in zip(owners, holdings, strict=True) if rank in held]
            card = f"{SYMBOLS[suit]}{rank} ({suit}{rank})"
            if len(holders) == 1:
                raise HandError(Message("the card {} is twice in {}", card, holders[0]))
            raise HandError(Message("the card {} is in both {} and {}", card, holders[0], holders[1]))
        free = [rank for rank in deck.small if rank not in named]
        column = []
        for owner, holding in zip(owners, holdings, strict=True):
            if holding.count("x") > len(free):
                raise HandError(
                    Message(
                        "too few small {} are free for each x in {}", Message(SUIT_WORDS[suit]), name(owner)
                    )
                )
            column.append(deck.sort("".join(free.pop() if rank == "x" else rank for rank in holding)))
        columns.append(column)
    return list(zip(*columns, strict=True))
