"""The cards that the user places in a composed deal."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from bidsys.errors import HandError
from bidsys.games import SUITS, SYMBOLS, Card, Deck, Game
from bidsys.games.cards import BRIDGE_DECK, SUIT_WORDS
from bidsys.messages import Message
from bidsys.sampling.bits import SHIFTS, Flags, by_suit, holding_bits
from bidsys.text import quoted

_SEAT_NAMES = {"N": Message("North"), "E": Message("East"), "S": Message("South"), "W": Message("West")}


def seat_name(seat: str, deck: Deck = BRIDGE_DECK) -> str:
    """A seat as a message names it. `E` is East only where the deck is shared among four."""
    return _SEAT_NAMES.get(seat, seat) if len(deck.cards) == len(_SEAT_NAMES) * deck.hand_size else seat


def face_up_count(game: Game) -> int:
    """How many cards a deal leaves over."""
    return len(game.deck.cards) - len(game.seats) * game.deck.hand_size


@dataclass(frozen=True, slots=True)
class Given:
    """What one seat must hold.

    Attributes:
        named: The cards that are named.
        small: For each suit, how many small cards it holds besides, at least.
    """

    text: str = ""
    named: int = 0
    small: tuple[int, ...] = (0,) * len(SUITS)

    @property
    def size(self) -> int:
        """How many cards are spoken for."""
        return self.named.bit_count() + sum(self.small)

    def holdings(self, placed: int, deck: Deck) -> list[Flags]:
        """For each suit, whether the seat may have each holding. `placed` is all the seats' named cards."""
        every, small = np.arange(1 << len(deck.ranks)), holding_bits(deck.small, deck)
        return [
            (every & taken == own) & (np.bitwise_count(every & small & ~own) >= count)
            for own, taken, count in zip(by_suit(self.named), by_suit(placed), self.small, strict=True)
        ]


def read_cards(cards: Mapping[str, object], game: Game, exposed: Sequence[Card] = ()) -> dict[str, Given]:
    """What each seat is given, from whole or partial hands by seat.

    Raises:
        HandError: If a hand is unreadable or too long, a card is given twice, or small cards run out.
    """
    deck = game.deck
    hands = {seat: deck.holdings(str(text)) for seat, text in cards.items()}
    for place, suit in enumerate(SUITS):
        face_up = {Message("the face-up cards"): "".join(card.rank for card in exposed if card.suit == suit)}
        _check_suit(suit, {seat: holdings[place] for seat, holdings in hands.items()} | face_up, deck)
    given = dict.fromkeys(game.seats, Given())
    for seat, holdings in hands.items():
        named = (holding_bits(holding.replace("x", ""), deck) for holding in holdings)
        given[seat] = Given(
            str(cards[seat]).strip(),
            sum(bits << shift for bits, shift in zip(named, SHIFTS, strict=True)),
            tuple(holding.count("x") for holding in holdings),
        )
        if given[seat].size > deck.hand_size:
            raise HandError(
                Message(
                    "{} is given {} cards in {}, and a hand has {}",
                    seat_name(seat, deck),
                    given[seat].size,
                    quoted(cards[seat]),
                    deck.hand_size,
                )
            )
    return given


def _check_suit(suit: str, holdings: Mapping[str, str], deck: Deck) -> None:
    together = "".join(holdings.values())
    for rank in deck.ranks:
        if together.count(rank) > 1:
            holders = [seat_name(seat, deck) for seat, holding in holdings.items() if rank in holding]
            card = f"{SYMBOLS[suit]}{rank} ({suit}{rank})"
            if len(holders) == 1:
                raise HandError(Message("the card {} is given twice to {}", card, holders[0]))
            raise HandError(Message("the card {} is given to both {} and {}", card, holders[0], holders[1]))
    free = sum(rank not in together for rank in deck.small)
    if together.count("x") > free:
        raise HandError(
            Message(
                "too few small {}: {} are written as x, and only {} of {} are free",
                Message(SUIT_WORDS[suit]),
                together.count("x"),
                free,
                " ".join(deck.small),
            )
        )
