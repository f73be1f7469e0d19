"""The lines of a text file, whatever its encoding and line ends, in bounded memory."""

import codecs
import io
import re
from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from bidsys.errors import FileError
from bidsys.messages import Message, grouped
from bidsys.text import encoding_of, quoted

BLOCK = 16_384
LONGEST_LINE = 100_000
ABORT_LENGTH = 200 * LONGEST_LINE
LARGEST_BOARD = 1_000_000

_SAMPLE = 200_000  # the bytes from which an encoding is guessed
_UNDECODED = re.compile("[\udc80-\udcff]")
_HARD_SPACE = re.compile("[\xa0\u2007\u2009\u202f]")
_INVISIBLE = re.compile(r"[\x00\x1a\u200b\u200e\u200f\u2060\ufeff]+|\x1b\[[0-9;]*m")  # the last: colour codes


class LinePiece(NamedTuple):
    """A line without its end, or a part of a long one, which then `goes_on` in the next piece."""

    number: int
    text: str
    goes_on: bool = False


class Line(NamedTuple):
    """A line without its end. One that is too long has no text."""

    number: int
    text: str
    too_long: bool = False


def decoded(blocks: Iterator[bytes], file: str, encoding: str | None) -> Iterator[str]:
    """The text of a file that comes in blocks. A byte that the encoding lacks becomes a lone surrogate.

    An encoding that is not given is guessed where it first matters: at the first block beyond ASCII.

    Raises:
        FileError: If the encoding is unknown, or is plainly not the file's.
    """
    start = b""
    for block in blocks if encoding is None else ():
        if start or not block.isascii() or b"\0" in block:
            start += block
        else:
            yield block.decode("ascii")
        if len(start) >= _SAMPLE:
            break
    encoding = encoding_of(start) if encoding is None else known_encoding(encoding)
    if b"\0" in start and encoding == "utf-8" and "\ufffd" in start.decode(errors="replace")[:-1]:
        raise FileError(Message("{}: no board found; this is not plain text", file))
    try:
        yield from codecs.iterdecode(chain([start], blocks), encoding, "surrogateescape")
    except UnicodeError as error:
        raise _wrong_encoding(file) from error


def known_encoding(name: str) -> str:
    """The name of a text encoding, checked.

    Raises:
        FileError: If Python has no such encoding.
    """
    try:
        "a".encode(name)
    except (LookupError, ValueError, TypeError) as error:
        raise FileError(f"unknown encoding {quoted(name)}: name one such as utf-8 or cp1250") from error
    return name


def read_pieces(texts: Iterator[str], file: str) -> Iterator[LinePiece]:
    """The lines of a text that comes in blocks. A long line is cut into pieces.

    Raises:
        FileError: If a line has a byte that could not be decoded.
    """
    number = 1
    for text, goes_on in _split(texts):
        if not text.isprintable():
            if _UNDECODED.search(text):
                raise _wrong_encoding(f"{file}:{number}")
            text = _HARD_SPACE.sub(" ", _INVISIBLE.sub("", text))
        yield LinePiece(number, text, goes_on)
        number += not goes_on


def _split(texts: Iterator[str]) -> Iterator[tuple[str, bool]]:
    """Each line or piece of one, with whether the line goes on."""
    line_ends = io.IncrementalNewlineDecoder(None, translate=True)
    rest = ""
    for text in texts:
        *lines, rest = (rest + line_ends.decode(text)).split("\n")
        for line in lines:
            for start in range(0, len(line) or 1, LONGEST_LINE):
                yield line[start : start + LONGEST_LINE], len(line) > start + LONGEST_LINE
        while len(rest) > LONGEST_LINE:
            yield rest[:LONGEST_LINE], True
            rest = rest[LONGEST_LINE:]
    if rest:
        yield rest, False


def _wrong_encoding(where: str) -> FileError:
    return FileError(Message("{}: this text is in another encoding: name it, as in --encoding cp1250", where))


def whole_lines(pieces: Iterator[LinePiece], file: str) -> Iterator[Line]:
    """The lines that some pieces make.

    Raises:
        FileError: If a line is so long that its end is not worth looking for.
    """
    for number, text, goes_on in pieces:
        if goes_on:
            _skip_line(pieces, f"{file}:{number}")
        yield Line(number, "" if goes_on else text, goes_on)


def _skip_line(pieces: Iterator[LinePiece], where: str) -> None:
    for _ in range(ABORT_LENGTH // LONGEST_LINE - 1):
        rest = next(pieces, None)
        if rest is None or not rest.goes_on:
            return
    raise FileError(
        Message("{}: this line runs past {} characters, so reading stops here", where, grouped(ABORT_LENGTH))
    )
