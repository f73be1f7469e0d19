"""Choosing a call or a card with the keyboard."""

from collections.abc import Sequence
from itertools import groupby

from bidsys.games import Card
from bidsys.table.round import Move

_STRAINS = {
    "en": {"c": "C", "d": "D", "h": "H", "s": "S", "n": "NT"},
    "fr": {"t": "C", "k": "D", "c": "H", "p": "S", "s": "NT", "n": "NT"},
}
_RANKS = {
    "en": {"a": "A", "k": "K", "q": "Q", "j": "J", "t": "T", "1": "T", "0": "T"},
    "fr": {"a": "A", "r": "K", "d": "Q", "v": "J", "1": "T", "0": "T"},
}


class Cursor:
    """One of the legal moves. They stand in rows: a suit of cards, or a level of bids.

    Attributes:
        at: The move that Enter would make.
        astray: Whether the last thing typed named no legal move, so that `at` is not what was meant.
    """

    def __init__(self, moves: Sequence[Move], lang: str | None) -> None:
        self._moves = list(moves)
        self._rows = [list(row) for _, row in groupby(moves, _row)]
        self._lang = "fr" if lang == "fr" else "en"
        self._typed: str | None = None
        self.astray = False
        self.at: Move = self._rows[0][-1] if isinstance(moves[0], Card) else moves[0]

    def point(self, move: object) -> bool:
        """Go to a move, and say whether it is a legal one."""
        found = next((each for each in self._moves if each == move), None)
        self.at, self._typed, self.astray = found or self.at, None, False
        return found is not None

    def arrow(self, key: str) -> None:
        """Go `left`, `right`, `up` or `down`, and round from the last to the first."""
        step = -1 if key in ("left", "up") else 1
        if key in ("left", "right"):
            self.point(self._moves[(self._moves.index(self.at) + step) % len(self._moves)])
            return
        place = next(place for place, row in enumerate(self._rows) if self.at in row)
        old, new = self._rows[place], self._rows[(place + step) % len(self._rows)]
        if isinstance(self.at, Card):
            self.point(new[min(old.index(self.at), len(new) - 1)])
        else:
            column = _column(self.at)
            self.point(min(new, key=lambda move: abs(_column(move) - column)))

    def type(self, letter: str) -> None:
        """Follow a typed letter. One that is no part of a move is ignored."""
        typed, self._typed = self._typed, None
        found = self._cards(letter, typed) if isinstance(self.at, Card) else self._calls(letter, typed)
        if found is not None:
            self.at, self.astray = found[0] if found else self.at, not found

    def _calls(self, letter: str, level: str | None) -> list[Move] | None:
        strain = _STRAINS[self._lang].get(letter)
        if letter in "1234567":
            self._typed = letter
            return [move for move in self._moves if _row(move) == int(letter)]
        if letter == "x" or (letter == "p" and not (level and strain)):
            return [move for move in self._moves if str(move)[0] == letter.upper()]
        if strain is None:
            return None
        return [move for move in self._moves if str(move) == f"{level or str(move)[0]}{strain}"]

    def _cards(self, letter: str, suit: str | None) -> list[Move] | None:
        cards = [move for move in self._moves if isinstance(move, Card)]
        if named := _STRAINS[self._lang].get(letter):
            self._typed = named
            return [card for card in reversed(cards) if card.suit == named]
        if rank := _RANKS[self._lang].get(letter, letter if letter in "23456789" else None):
            return [card for card in cards if card == (suit or _row(self.at), rank)]
        return None


def _row(move: Move) -> str | int:
    return move.suit if isinstance(move, Card) else move.level


def _column(move: Move) -> int:
    return 0 if isinstance(move, Card) else move.rank % 5 if move.is_bid else 2 * move.text.count("X")
