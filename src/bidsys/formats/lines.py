"""The lines of a text file, whatever its encoding and line ends, in bounded memory."""

import io
import re
from collections.abc import Iterator
from typing import NamedTuple

from bidsys.errors import FileError
from bidsys.text import decode_narrow, is_cyrillic, wide_encoding

LONGEST_LINE = 100_000
HOPELESS_LINE = 200 * LONGEST_LINE
LARGEST_BOARD = 1_000_000

_HARD_SPACE = re.compile("[\xa0\u2007\u2009\u202f]")
_INVISIBLE = re.compile(r"[\x00\x1a\u200b\u200e\u200f\u2060\ufeff]+|\x1b\[[0-9;]*m")  # the last: colour codes


class Piece(NamedTuple):
    """A line without its end, or a part of a long one, which then `goes_on` in the next piece."""

    number: int
    text: str
    goes_on: bool = False


class Line(NamedTuple):
    """A line without its end. One that is too long has no text."""

    number: int
    text: str
    too_long: bool = False


def read_pieces(stream: io.BufferedReader) -> Iterator[Piece]:
    """Each piece, decoded alone, since files that were joined may mix encodings."""
    head = stream.peek()
    wide, cyrillic = wide_encoding(head), is_cyrillic(head)
    with io.TextIOWrapper(stream, encoding=wide or "latin-1", errors="replace") as reader:
        number, room = 1, LONGEST_LINE + 1
        while text := reader.readline(room):
            goes_on = len(text) == room and not text.endswith("\n")
            for _ in range(1000 * goes_on):  # not in the middle of a character
                if text[-1].isascii():
                    break
                text += reader.read(1)
            goes_on = goes_on and not text.endswith("\n")
            text = text.removesuffix("\n")
            if not wide and not text.isascii():
                text = decode_narrow(text.encode("latin-1"), cyrillic=cyrillic)
            if not text.isprintable():
                text = _HARD_SPACE.sub(" ", _INVISIBLE.sub("", text))
            yield Piece(number, text, goes_on)
            number, room = (number, LONGEST_LINE) if goes_on else (number + 1, LONGEST_LINE + 1)


def whole_lines(pieces: Iterator[Piece], file: str) -> Iterator[Line]:
    """The lines that some pieces make.

    Raises:
        FileError: If a line is so long that its end is not worth looking for.
    """
    for number, text, goes_on in pieces:
        if goes_on:
            _skip_line(pieces, f"{file}:{number}")
        yield Line(number, "" if goes_on else text, goes_on)


def _skip_line(pieces: Iterator[Piece], where: str) -> None:
    for _ in range(HOPELESS_LINE // LONGEST_LINE - 1):
        rest = next(pieces, None)
        if rest is None or not rest.goes_on:
            return
    raise FileError(f"{where}: this line runs past {HOPELESS_LINE:,} characters, so reading stops here")
