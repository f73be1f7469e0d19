"""Choosing a call or a card with the keyboard."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from itertools import groupby

from bidsys.games import Card, Deck
from bidsys.table.table_deal import Move

_SUITS = {"en": {"c": "C", "d": "D", "h": "H", "s": "S"}, "fr": {"t": "C", "k": "D", "c": "H", "p": "S"}}


def suit_keys(lang: str | None) -> Mapping[str, str]:
    """The suit that each letter stands for."""
    return _SUITS["fr" if lang == "fr" else "en"]


class Cursor(ABC):
    """The selection among the legal moves, which are laid out in rows.

    Attributes:
        at: The move that Enter would make.
        mistyped: Whether the last thing typed named no legal move, so that `at` is not what was meant.
    """

    def __init__(self, rows: Sequence[Sequence[Move]]) -> None:
        self._rows = [row for row in rows if row]
        self._typed = ""
        self.mistyped = False
        self.at = self._rows[0][0]

    @property
    def _moves(self) -> list[Move]:
        return [move for row in self._rows for move in row]

    @abstractmethod
    def _column(self, move: Move) -> float:
        """How far along its row a move is drawn."""

    @abstractmethod
    def _named(self, letter: str, typed: str) -> Sequence[Move] | None:
        """The moves that a letter names after what was `typed`, or None if it is no part of a move.

        It sets `_typed` if the letter is the start of a move.
        """

    def point(self, move: object) -> bool:
        """Move the cursor to a move if it is legal, and return whether it is."""
        found = next((each for each in self._moves if each == move), None)
        self.at, self._typed, self.mistyped = found or self.at, "", False
        return found is not None

    def press(self, key: str) -> None:
        """Handle an arrow key, wrapping round at the ends, or a typed letter. Other keys are ignored."""
        step, moves, rows = -1 if key in ("left", "up") else 1, self._moves, self._rows
        if key in ("left", "right"):
            self.point(moves[(moves.index(self.at) + step) % len(moves)])
        elif key in ("up", "down"):
            place = next(place for place, row in enumerate(rows) if self.at in row)
            row, column = rows[(place + step) % len(rows)], self._column(self.at)
            self.point(min(row, key=lambda move: abs(self._column(move) - column)))
        elif len(key) == 1:
            typed, self._typed = self._typed, ""
            if (found := self._named(key, typed)) is not None:
                self.at, self.mistyped = found[0] if found else self.at, not found


class CardCursor(Cursor):
    """A row for each suit. A card is typed as its suit and its rank, or as its rank alone."""

    def __init__(self, cards: Sequence[Card], deck: Deck, lang: str | None) -> None:
        super().__init__([list(row) for _, row in groupby(cards, lambda card: card.suit)])
        self._cards, self._suits, self.at = cards, suit_keys(lang), self._rows[0][-1]
        aliases = deck.alphabets[0] if (lang == "fr") == ("K" in deck.ranks) else {}
        ranks = {rank: rank for rank in deck.ranks} | {"1": "T", "0": "T", **aliases}
        self._ranks = {letter.lower(): rank for letter, rank in ranks.items()}
        self._queen = "d" * ("D" in deck.ranks)  # after a suit, and otherwise diamonds

    def _column(self, move: Move) -> float:
        return next(row.index(move) for row in self._rows if move in row)

    def _named(self, letter: str, typed: str) -> Sequence[Move] | None:
        if (suit := self._suits.get(letter)) and not (typed and letter == self._queen):
            self._typed = suit
            return [card for card in reversed(self._cards) if card.suit == suit]
        if rank := self._ranks.get(letter):
            self._typed = typed * (letter == "1")  # the 0 of a 10 may follow
            return [card for card in self._cards if card == (typed or str(self.at)[0], rank)]
        return None
