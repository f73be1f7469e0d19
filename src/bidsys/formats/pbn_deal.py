"""The value of PBN's Deal tag, which may also be an ending or give only some hands."""

import re
from collections import Counter
from contextlib import suppress

from bidsys.errors import HandError
from bidsys.formats.columns import cards_in_play
from bidsys.formats.pbn_values import is_unknown
from bidsys.games import BRIDGE, SUITS, SYMBOLS, Deal, Deck, Game
from bidsys.games.bridgeote_auction import for_players
from bidsys.games.hands import is_unknown_hand
from bidsys.messages import Message
from bidsys.text import quoted

_START = re.compile(r"(?i)([A-Z])\s*:(.*)")
_GAMES = {BRIDGE: "bridge"} | {
    for_players(count): Message("Bridgeote for {} players", count) for count in range(3, 7)
}


def read_deal(text: str, game: Game) -> Deal | None:
    """Parse a Deal tag. Returns None for an ending, or if too few hands are given to complete the deal.

    Raises:
        HandError: If the cards cannot be read, or cannot exist.
    """
    if not text or is_unknown(text):
        return None
    try:
        return _read(text, game)
    except HandError as error:
        if other := _other_game(text, game):
            cause = Message(
                "this is a deal of {}, but the file is read as {}", other, _GAMES.get(game, game.name)
            )
            raise HandError(cause) from error
        raise


def _other_game(text: str, game: Game) -> str | None:
    """The name of another game in which the text is a valid deal, if there is one."""
    for other, name in _GAMES.items():
        with suppress(HandError):
            if other is not game and other.deal(text):
                return name
    return None


def _read(text: str, game: Game) -> Deal | None:
    if game.seats != BRIDGE.seats and ":" not in text:  # a list of hands from A
        return game.deal(text)
    hands = _hands(text, game.seats)
    enough = len(game.seats) - (cards_in_play(game) == len(game.deck.cards))
    if len(hands) >= enough and any(len(hand) >= game.deck.hand_size + 3 for hand in hands.values()):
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
            raise HandError(
                Message("the card {}{} ({}{}) is dealt twice", SYMBOLS[suit], twice[0], suit, twice[0])
            )
    return None


def export_partial(text: str, dealer: str, game: Game) -> str | None:
    """An incomplete deal in export format (from the dealer, ranks descending), or None if it has none."""
    try:
        read_deal(text, game)
        holdings = _holdings(_hands(text, game.seats), game.deck)
    except HandError:
        return None
    if any("x" in suit for held in holdings.values() for suit in held):
        return None
    seats = _clockwise(dealer, game.seats)
    hands = [".".join(map(game.deck.sort, holdings.get(seat, ()))) or "-" for seat in seats]
    return f"{dealer}:{' '.join(hands)}"


def _hands(text: str, seats: tuple[str, ...]) -> dict[str, str]:
    """The text of each hand that is given, by seat."""
    found = _START.fullmatch(text)
    if not found or found[1].upper() not in seats:
        starts = Message("{} or {}", ":, ".join(seats[:-1]) + ":", f"{seats[-1]}:")
        raise HandError(Message("the deal {} does not start with a seat: {}", quoted(text), starts))
    texts = found[2].split()
    if len(texts) > len(seats):
        raise HandError(
            Message("a deal has {} hands, and {} has {}", len(seats), quoted(text, 80), len(texts))
        )
    given = zip(_clockwise(found[1].upper(), seats), texts, strict=False)
    return {seat: hand for seat, hand in given if not is_unknown_hand(hand)}


def _holdings(hands: dict[str, str], deck: Deck) -> dict[str, list[str]]:
    return {seat: deck.holdings(hand) for seat, hand in hands.items()}


def _is_ending(holdings: dict[str, list[str]], deck: Deck) -> bool:
    """Whether every hand is short, and by as many cards, give or take the trick in progress."""
    sizes = [sum(map(len, held)) for held in holdings.values()]
    return not sizes or (max(sizes) < deck.hand_size and max(sizes) - min(sizes) <= 1)


def _clockwise(first: str, seats: tuple[str, ...]) -> tuple[str, ...]:
    start = seats.index(first)
    return seats[start:] + seats[:start]
