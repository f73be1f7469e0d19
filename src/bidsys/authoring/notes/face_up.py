"""The face-up cards with which the notes are written, in a game that has any."""

from bidsys.games import SUITS, Card, Game
from bidsys.games.bridgeote import card_values
from bidsys.sampling.given import face_up_count


def face_up_cases(game: Game) -> tuple[tuple[Card, ...], dict[str, tuple[Card, ...]]]:
    """The lowest cards, which promote none. Then, by chapter, the same with a master in place of one."""
    count, suit = face_up_count(game), SUITS[0]
    lowest = [Card(each, rank) for rank in game.deck.ranks[::-1] for each in SUITS[::-1]][:count]
    masters = {"best trump face up": suit, "best side card face up": SUITS[1]} if count else {}
    cases = {
        name: _in_order([Card(suit, next(iter(card_values(suit, trumps)))), *lowest[:-1]], game)
        for name, trumps in masters.items()
    }
    return _in_order(lowest, game), cases


def _in_order(cards: list[Card], game: Game) -> tuple[Card, ...]:
    return tuple(card for card in game.deck.cards if card in cards)
