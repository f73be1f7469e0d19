"""Fits tables of lines into the room that a page has for them.

The height of a text is estimated from the widths of Arial's letters, a little on the high side. Lengths
are in points.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache

from bidsys.authoring.card.model import Line

LEADING = 1.15
"""The height of a line of text, as a multiple of its size. `card.css` has the same lengths."""

_SIDES, _ENDS = 5.0, 2.8  # the padding and the border of a cell
_WIDTHS = {
    **dict.fromkeys("ijl'", 0.23),
    **dict.fromkeys(" .,:;!|[]/Ift·", 0.28),
    **dict.fromkeys("()-r", 0.34),
    **dict.fromkeys("cksvxyzJ", 0.5),
    **dict.fromkeys("abdeghnopquéèêàùôL0123456789–", 0.56),
    **dict.fromkeys("+=♠♥♦♣FTZ", 0.62),
    **dict.fromkeys("ABEKPSVXYCDHNRUw", 0.72),
    **dict.fromkeys("GOQMm", 0.84),
}
_BOLD = 1.1
_FEW_WORDS = 5


@dataclass(eq=False)
class Cell:
    """Some lines in a table.

    Attributes:
        lost: How many entries had to go.
    """

    lines: list[Line]
    lost: int = 0

    def details(self) -> Iterator[int]:
        """The detail of each entry."""
        return (entry.detail for line in self.lines for entry in line.entries)

    def shorten(self) -> None:
        """Drop the last entries of the highest detail. Essential ones go singly, the last by words."""
        detail = max(self.details())
        place = max(
            n for n, line in enumerate(self.lines) if any(each.detail == detail for each in line.entries)
        )
        line = self.lines[place]
        if (
            not detail
            and len(self.lines) == len(line.entries) == 1
            and len(words := line.entries[0].text.split()) > _FEW_WORDS
        ):
            cut = replace(line.entries[0], text=" ".join(words[:-2]))
            self.lines[0], self.lost = replace(line, entries=(cut,)), self.lost or 1
            return
        kept = tuple(each for each in line.entries if each.detail < detail) if detail else line.entries[:-1]
        self.lost += len(line.entries) - len(kept)
        self.lines[place : place + 1] = [replace(line, entries=kept)] * bool(kept)

    def height(self, width: float, size: float) -> float:
        """The height of the text, with the `…` that ends it if something is lost."""
        marks = [False] * (len(self.lines) - 1) + [bool(self.lost)]
        rows = sum(
            _rows(line, (width - _SIDES) / size, mark) for line, mark in zip(self.lines, marks, strict=False)
        )
        return max(1, rows) * size * LEADING + _ENDS


@dataclass(eq=False)
class Table:
    """A box, or a table with several columns.

    Attributes:
        band: The heading of the part of the card that starts here, if one does.
        widths: Those of the columns, in percent.
        heads: The heading of each column, if they have any.
        labelled: Whether the first cell of a row is its heading.
    """

    rows: list[list[Cell]]
    title: str = ""
    band: str = ""
    widths: tuple[int, ...] = (100,)
    heads: list[Cell] = field(default_factory=list)
    labelled: bool = False


@dataclass(eq=False)
class Column:
    """Tables that stand one above the other in some room."""

    tables: list[Table]
    width: float
    height: float

    @property
    def lost(self) -> int:
        """How many entries had to go."""
        return sum(cell.lost for table in self.tables for row in table.rows for cell in row)

    def fit(self, size: float, keep: int) -> bool:
        """Shorten the cells that make their rows tall until all fits, but keep the detail up to `keep`."""
        while True:
            total, tallest = 0.0, []
            for table in self.tables:
                titles = (Cell([Line(text, ())]) for text in (table.band, table.title) if text)
                total += sum(cell.height(self.width, size) for cell in titles)
                for row in filter(None, [table.heads, *table.rows]):
                    heights = [
                        cell.height(self.width * share / 100, size)
                        for cell, share in zip(row, table.widths, strict=False)
                    ]
                    total += max(heights)
                    if row is not table.heads and max(heights) > size * LEADING + _ENDS:
                        tallest += [
                            (cell, each)
                            for cell, each in zip(row, heights, strict=True)
                            if each == max(heights)
                        ]
            if total <= self.height:
                return True
            choices = [
                (max(cell.details(), default=-1), height, n) for n, (cell, height) in enumerate(tallest)
            ]
            if not choices or max(choices)[0] <= keep:
                return False
            tallest[max(choices)[2]][0].shorten()


@lru_cache(maxsize=4096)
def _rows(line: Line, room: float, marked: bool) -> int:
    """The rows of text that a line takes, where `room` is in multiples of the font's size."""
    pieces = [(f"{line.label}:", _BOLD)] * bool(line.label)
    for place, entry in enumerate(line.entries):
        pieces += [("·", 1.0)] * bool(place) + [(entry.head, _BOLD), (entry.text, 1.0)]
    rows, used = 1, 0.0
    for width in _words([*pieces, ("…" * marked, _BOLD)]):
        if used and used + width > room:
            rows, used = rows + 1, 0.0
        rows += int(width // room)
        used += width % room + _WIDTHS[" "]
    return rows


def _words(pieces: Sequence[tuple[str, float]]) -> Iterator[float]:
    for text, weight in pieces:
        for word in text.split():
            yield weight * sum(_WIDTHS.get(letter, 1.0) for letter in word)
