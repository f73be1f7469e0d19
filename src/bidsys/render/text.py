"""A page of plain text, which wraps to a width. It has no markup, so a user's text stays text."""

import textwrap
from collections.abc import Iterable, Sequence

from bidsys.text import printable, respelled

_LEAST_ROOM = 20


class TextPage:
    """Lines of text, each with a style that a terminal may use.

    >>> page = TextPage(width=30)
    >>> page.wrap("Stayman, which asks for a four-card major", lead="2C  ")
    >>> print(page)
    2C  Stayman, which asks for a
        four-card major
    """

    def __init__(self, width: int = 80, encoding: str = "utf-8") -> None:
        self.width = width
        self._encoding = encoding
        self._lines: list[tuple[str, str]] = []

    def __str__(self) -> str:
        return "\n".join(text for text, _ in self._lines)

    def fit(self, text: str) -> str:
        """The text without control characters, and in letters that the encoding has."""
        return respelled(printable(text), self._encoding)

    def line(self, text: str = "", style: str = "") -> None:
        """Add text as it is. `style` is a rich style, for a terminal."""
        self._lines.append((self.fit(text).rstrip(" "), style))

    def lines(self, texts: Iterable[str]) -> None:
        """Add several lines as they are."""
        for text in texts:
            self.line(text)

    def wrap(self, text: str, lead: str = "", style: str = "") -> None:
        """Add a paragraph. Its first line follows `lead`, and the others hang below."""
        lead = self.fit(lead)
        room = max(_LEAST_ROOM, self.width - len(lead))
        words = " ".join(self.fit(text).split())
        for part in textwrap.wrap(words, room, break_long_words=False, break_on_hyphens=False) or [""]:
            self.line(lead + part, style)
            lead = " " * len(lead)

    def facts(self, facts: Sequence[str], lead: str) -> None:
        """Add a list with commas, which wraps like a paragraph but only between its items."""
        line, hanging = lead, " " * len(lead)
        for index, fact in enumerate(facts):
            item = self.fit(fact) + "," * (index < len(facts) - 1)
            if index and len(line) + len(item) > self.width:
                self.line(line)
                line = hanging
            line += f"{item} "
        self.line(line)

    def table(self, rows: Sequence[Sequence[str]], indent: int = 2) -> None:
        """Add rows in columns, of which the last wraps."""
        heads = [[" ".join(self.fit(cell).split()) for cell in row[:-1]] for row in rows]
        widths = [max(map(len, column)) + 2 for column in zip(*heads, strict=True)]
        for cells, row in zip(heads, rows, strict=True):
            self.wrap(row[-1], " " * indent + "".join(map(str.ljust, cells, widths)))
