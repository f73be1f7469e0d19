"""What a user asks of each seat, sorted into cards and conditions."""

import re
from collections.abc import Iterable, Mapping

from bidsys.errors import BidsysError, HandError
from bidsys.games import Game
from bidsys.messages import Message
from bidsys.sampling.given import seat_name
from bidsys.text import quoted

_ONLY_IN_CONDITIONS = re.compile(r"[<>=(_]")
_LIKE_CARDS = re.compile(r"[♠♥♦♣♤♡♢♧:]|\..*\.|^[^a-wyz]*$")
_OF_SEVERAL_HANDS = re.compile(r"(?i)\b(?:north|east|south|west|ns|ew)\.[a-z]")


def cards_and_conditions(
    seats: Mapping[str, str | Iterable[str]], game: Game
) -> tuple[dict[str, str], dict[str, str]]:
    """The cards and the condition of each seat that has any.

    Raises:
        BidsysError: If a seat is unknown, or is given cards twice.
    """
    if not isinstance(seats, Mapping):
        raise BidsysError(f"seats is a mapping of seats to texts, not {quoted(seats)}")
    cards: dict[str, str] = {}
    where: dict[str, list[str]] = {}
    for name, texts in seats.items():
        seat = game.seat(name)
        for text in map(str.strip, listed(texts)):
            if _OF_SEVERAL_HANDS.search(text):
                raise BidsysError(f"{quoted(text)} names a seat or a side: give it with --together")
            if not _names_cards(text, game):
                where.setdefault(seat, []).append(text)
            elif cards.setdefault(seat, text) != text:
                whose = seat_name(seat, game.deck)
                raise BidsysError(
                    Message("{} is given cards twice: {} and {}", whose, quoted(cards[seat]), quoted(text))
                )
    return cards, {seat: all_of(texts) for seat, texts in where.items()}


def listed(texts: str | Iterable[str] | None) -> list[str]:
    """One text, several or none, as a list."""
    several = isinstance(texts, Iterable) and not isinstance(texts, str)
    return [*map(str, texts)] if texts is not None and several else [str(texts)] * (texts is not None)


def all_of(conditions: list[str]) -> str:
    """One condition that holds if some all do."""
    return Message(" and ").join(f"({text})" for text in conditions) if conditions[1:] else conditions[0]


def _names_cards(text: str, game: Game) -> bool:
    """Whether a text is a hand, or is closer to one than to a condition."""
    if _ONLY_IN_CONDITIONS.search(text):
        return False
    try:
        game.deck.holdings(text)
    except HandError:
        return bool(_LIKE_CARDS.search(text))
    return True
