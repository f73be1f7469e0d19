"""The value of PBN's Deal tag, which may also be an ending or give only some hands."""

import re
from collections import Counter

from bidsys.errors import HandError
from bidsys.games import BRIDGE, SUITS, SYMBOLS, Deal, Deck, Game
from bidsys.text import quoted

_START = re.compile(r"(?i)([NESW])\s*:(.*)")
_UNKNOWN = ("-", "?", "...")


def read_deal(text: str, game: Game) -> Deal | None:
    """The deal, or None for an ending or for hands that do not settle the others.

    Raises:
        HandError: If the cards cannot be read, or cannot exist.
    """
    if text in ("", *_UNKNOWN):
        return None
    if game.seats != BRIDGE.seats:
        return game.deal(text)
    hands = _hands(text)
    if len(hands) >= 3 and any(len(hand) >= game.deck.hand_size + 3 for hand in hands.values()):
        try:
            return game.deal(hands)
        except HandError:
            if not _is_ending(_holdings(hands, game.deck), game.deck):
                raise
    holdings = _holdings(hands, game.deck)
    if not _is_ending(holdings, game.deck):
        for hand in hands.values():
            game.hand(hand)
    for index, suit in enumerate(SUITS):
        ranks = Counter("".join(held[index] for held in holdings.values()).replace("x", ""))
        if twice := [rank for rank, count in ranks.items() if count > 1]:
            raise HandError(f"the card {SYMBOLS[suit]}{twice[0]} ({suit}{twice[0]}) is dealt twice")
    return None


def export_partial(text: str, dealer: str, game: Game) -> str | None:
    """An incomplete deal from the dealer and with ranks descending, or None if it cannot be put so."""
    try:
        read_deal(text, game)
        holdings = _holdings(_hands(text), game.deck)
    except HandError:
        return None
    if any("x" in suit for held in holdings.values() for suit in held):
        return None
    hands = [".".join(map(game.deck.sort, holdings.get(seat, ()))) or "-" for seat in _clockwise(dealer)]
    return f"{dealer}:{' '.join(hands)}"


def _hands(text: str) -> dict[str, str]:
    """The text of each hand that is given, by seat."""
    found = _START.fullmatch(text)
    if not found:
        raise HandError(f"the deal {quoted(text)} does not start with a seat: N:, E:, S: or W:")
    texts = found[2].split()
    if len(texts) > len(BRIDGE.seats):
        raise HandError(f"a deal has 4 hands, and {quoted(text, 80)} has {len(texts)}")
    seats = _clockwise(found[1].upper())
    return {seat: hand for seat, hand in zip(seats, texts, strict=False) if hand not in _UNKNOWN}


def _holdings(hands: dict[str, str], deck: Deck) -> dict[str, list[str]]:
    return {seat: deck.holdings(hand) for seat, hand in hands.items()}


def _is_ending(holdings: dict[str, list[str]], deck: Deck) -> bool:
    """Whether every hand is short, and by as many cards, give or take the trick in progress."""
    sizes = [sum(map(len, held)) for held in holdings.values()]
    return not sizes or (max(sizes) < deck.hand_size and max(sizes) - min(sizes) <= 1)


def _clockwise(first: str) -> tuple[str, ...]:
    start = BRIDGE.seats.index(first)
    return BRIDGE.seats[start:] + BRIDGE.seats[:start]
