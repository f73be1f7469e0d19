"""Writes to a terminal, a pipe or a file of any encoding. Text stays text: it has no markup."""

import json
import os
import re
import shutil
import sys
import textwrap
import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING, Self, TextIO

from bidsys.errors import BidsysError, FileError
from bidsys.games import SYMBOLS
from bidsys.text import printable

if TYPE_CHECKING:
    from rich.console import Console

_WIDTH, _NARROWEST, _WIDEST = 80, 40, 110
_LEAST_ROOM = 20
_RED = re.compile("[♥♦]")
# The signs in our own messages that a stream may lack.
_PLAIN = {symbol: suit for suit, symbol in SYMBOLS.items()} | {
    **{"½": ".5", "œ": "oe", "Œ": "OE", "’": "'", "–": "-", "—": "-", "−": "-"},
    **{"≥": ">=", "≤": "<=", "≠": "<>", "→": "->"},
}


def _spell(letter: str) -> str:
    return (
        _PLAIN.get(letter) or unicodedata.normalize("NFKD", letter).encode("ascii", "ignore").decode() or "?"
    )


class ClosedPipe(Exception):
    """Nobody reads the output any more. It is no `OSError`, or writers of files would take it for theirs."""


class Screen:
    """Lines on their way to a stream. They go out together, at the end of a `with` block that succeeds.

    Attributes:
        console: What draws on the stream if that is a terminal. A progress bar lends its own.
    """

    def __init__(self, stream: TextIO | None = None) -> None:
        self._stream = stream or sys.stdout
        self._encoding = getattr(self._stream, "encoding", None) or "utf-8"
        self._lines: list[tuple[str, str]] = []
        self.width = _WIDTH
        self.console: Console | None = None
        if self._stream and self._stream.isatty():
            import rich.console

            self.console = rich.console.Console(file=self._stream)
            self.width = max(_NARROWEST, min(shutil.get_terminal_size().columns, _WIDEST))

    def fit(self, text: str) -> str:
        """The text without control characters, and in letters that the stream can take."""
        text = printable(text)
        if self._encodes(text):
            return text
        text = text if self._encodes("½") else re.sub(r"(?<!\d)½", "0½", text)
        return "".join(letter if self._encodes(letter) else _spell(letter) for letter in text)

    def _encodes(self, text: str) -> bool:
        try:
            text.encode(self._encoding)
        except UnicodeEncodeError:
            return False
        return True

    def line(self, text: str = "", style: str = "") -> None:
        """Add text as it is. `style` is a rich style, for a terminal."""
        self._lines.append((self.fit(text).rstrip(" "), style))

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

    def json(self, data: object, indent: int | None = None) -> None:
        """Add JSON, which is ASCII, on one line unless it is indented."""
        self._lines.append((json.dumps(data, indent=indent), ""))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, failure: object, *_: object) -> None:
        lines, self._lines = self._lines, []
        if failure or not lines or not self._stream:
            return
        with self._writing():
            if self.console:
                _draw(self.console, lines)
            else:
                self._stream.write("".join(f"{text}\n" for text, _ in lines))
                self._stream.flush()

    def raw(self, data: bytes) -> None:
        """Write a file's bytes at once, whatever the stream's encoding and line ends."""
        with self._writing():
            self._stream.buffer.write(data)
            self._stream.flush()

    @contextmanager
    def _writing(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            self._abandon()
            if isinstance(error, BrokenPipeError):
                raise ClosedPipe from None
            raise FileError(f"cannot write the output: {(error.strerror or str(error)).lower()}") from error

    def _abandon(self) -> None:
        """Send the rest nowhere. Python would try the stream again as it exits, and complain."""
        with suppress(OSError), open(os.devnull, "wb") as nowhere:  # noqa: PTH123
            os.dup2(nowhere.fileno(), self._stream.fileno())


def _draw(console: "Console", lines: Sequence[tuple[str, str]]) -> None:
    from rich.text import Text

    text = Text("\n").join(Text(line, style) for line, style in lines)
    text.highlight_regex(_RED.pattern, "red")
    console.print(text, soft_wrap=True)


def warn(message: str, screen: Screen | None = None) -> None:
    """Say something on standard error. The work goes on even if nobody listens."""
    if sys.stderr:
        with suppress(ClosedPipe, BidsysError), screen or Screen(sys.stderr) as errors:
            errors.line(message)
