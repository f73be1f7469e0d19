"""The cards of a play: in the order in which they fell, and in PBN's columns, one for each seat."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from bidsys.errors import HandError
from bidsys.games import BRIDGE, SUITS, Card, Deal, Game
from bidsys.games.bridge_tricks import winner
from bidsys.games.mentions import mention_seats
from bidsys.messages import Message

_SEATS = BRIDGE.seats
_WORD = re.compile(r"=\d{1,9}=|\$\d{1,9}|\^[RL]|[!?]{1,2}|[SHDC](?:10|\w)|-+|\S")

SUFFIXES = ("!", "?", "!!", "??", "!?", "?!")
"""PBN's suffixes. They stand for the glyphs from `$1` after a call, and from `$7` after a card."""


class Cell(NamedTuple):
    """One place in the columns of a Play section.

    Attributes:
        card: A card, `-` for one that is not given, or `+` for the next to be played.
        irregularity: `^R` for a revoke, `^L` for a lead out of turn, or empty.
        note: The number of its note, if it has one.
        glyphs: The numbers of its annotation glyphs.
    """

    card: str
    irregularity: str = ""
    note: int | None = None
    glyphs: frozenset[int] = frozenset()


class Columns:
    """The cards played to a bridge contract. A revoke is recorded as it happened, and is not refused.

    >>> play = Columns("S", "H", None)
    >>> for card in ("SA", "S2", "H3", "S4", "D5"):
    ...     play.add(card)
    >>> play.rows(finished=True), play.won
    (('SA S2 H3 S4', '- - D5 -', '*'), 0)

    Attributes:
        leader: The seat of the opening lead, and of the first column.
        turn: The seat to play next.
        won: Declarer's tricks so far.
    """

    def __init__(self, declarer: str, strain: str, deal: Deal | None) -> None:
        self.leader = self.turn = _after(declarer)
        self.cards: list[str] = []
        self.won = 0
        self._strain = strain
        self._seats: list[str] = []
        self._holders = {
            suit + rank: seat
            for seat, hand in zip(_SEATS, deal or (), strict=False)
            for suit, holding in zip(SUITS, hand.holdings, strict=True)
            for rank in holding
        }

    def add(self, card: str) -> None:
        """Play a card such as `SA`.

        Raises:
            HandError: If the player whose turn it is does not hold it.
        """
        if card in self.cards:
            raise HandError(Message("{} is played twice", card))
        if (holder := self._holders.get(card, self.turn)) != self.turn:
            trick = len(self.cards) // 4 + 1
            turn, holder = mention_seats([self.turn]), mention_seats([holder])
            raise HandError(
                Message("{} is to play to trick {}, but {} is in {}'s hand", turn, trick, card, holder)
            )
        self.cards.append(card)
        self._seats.append(self.turn)
        if len(self.cards) % 4:
            self.turn = _after(self.turn)
            return
        self.turn = self._seats[winner([Card(*each) for each in self.cards[-4:]], self._strain) - 4]
        self.won += (_SEATS.index(self.turn) - _SEATS.index(self.leader)) % 2

    def add_cells(self, first: str, cells: Sequence[Cell]) -> None:
        """Play the cards of a Play section, up to the first that is unknown, impossible or out of turn.

        `first` is the seat of its first column.
        """
        seats = [_after(first, column) for column in range(4)]
        for start in range(0, len(cells), 4):
            row = cells[start : start + 4]
            if any(cell.irregularity == "^L" for cell in row):
                return
            columns = zip(seats, row, strict=False)
            trick = {self._holders.get(cell.card, seat): cell.card for seat, cell in columns if cell.card[1:]}
            for _ in _SEATS:
                if self.turn not in trick or trick[self.turn] in self.cards:
                    return
                self.add(trick[self.turn])

    def rows(self, *, finished: bool = False) -> tuple[str, ...]:
        """The rows of a Play section. `finished` says that no more cards will be played."""
        return play_rows(list(zip(self._seats, self.cards, strict=True)), BRIDGE, finished=finished)


def play_rows(played: Sequence[tuple[str, Card | str]], game: Game, *, finished: bool) -> tuple[str, ...]:
    """The rows of a Play section for some cards in order, each after the seat that played it.

    A play that finished before the last card, as with a claim, ends in `*`.
    """
    size = len(game.seats)
    first = game.seats.index(played[0][0])
    columns = game.seats[first:] + game.seats[:first]
    tricks = (dict(played[start : start + size]) for start in range(0, len(played), size))
    rows = tuple(" ".join(str(trick.get(seat, "-")) for seat in columns) for trick in tricks)
    return (*rows, "*") if finished and len(played) < cards_in_play(game) else rows


def cards_in_play(game: Game) -> int:
    """How many cards a whole play has."""
    return len(game.seats) * game.deck.hand_size


def words_of(rows: Sequence[str]) -> list[str]:
    """The cards, dashes and marks in the rows of a Play section."""
    return _WORD.findall(" ".join(rows).upper())


def cells_of(rows: Sequence[str], game: Game) -> list[Cell] | None:
    """The cells in the rows of a Play section, or None if the rows hold something else.

    >>> cells_of(["sa! =2= ^R h10"], BRIDGE)[1]
    Cell(card='HT', irregularity='^R', note=None, glyphs=frozenset())
    """
    cells: list[Cell] = []
    irregularity = ""
    for word in words_of(rows):
        card = "-" if word[0] == "-" else word.replace("10", "T")
        if card in ("-", "+") or (card[0] in SUITS and card[1:] and card[1] in game.deck.ranks):
            cells.append(Cell(card, irregularity))
            irregularity = ""
        elif word in ("^R", "^L"):
            irregularity = word
        elif word[0] == "=" and word[1:]:
            if cells and cells[-1].note is None:
                cells[-1] = cells[-1]._replace(note=int(word[1:-1]))
        elif cells and (word in SUFFIXES or (word[0] == "$" and word[1:])):
            glyph = int(word[1:]) if word[0] == "$" else SUFFIXES.index(word) + 7
            cells[-1] = cells[-1]._replace(glyphs=cells[-1].glyphs | {glyph})
        elif word[0] not in "$^!?*":
            return None
    return cells if len(cells) <= cards_in_play(game) else None


def _after(seat: str, steps: int = 1) -> str:
    return _SEATS[(_SEATS.index(seat) + steps) % 4]
