"""The lines of a text file, whatever its encoding and line ends, in bounded memory."""

import io
import re
from collections.abc import Iterator
from typing import NamedTuple

from bidsys.errors import FileError
from bidsys.text import decode_narrow, wide_encoding

LONGEST_LINE = 100_000
_HOPELESS_LINE = 200 * LONGEST_LINE
_INVISIBLE = re.compile(r"[\x00\x1a\u200b\u200e\u200f\u2060\ufeff]|\x1b\[[0-9;]*m")  # the last: colour codes


class Line(NamedTuple):
    """A line without its end. One that is too long has no text."""

    number: int
    text: str
    too_long: bool = False


def read_lines(stream: io.BufferedReader, file: str) -> Iterator[Line]:
    """Each line, decoded alone, since files that were joined may mix encodings.

    Raises:
        FileError: If a line is so long that its end is not worth looking for.
    """
    wide = wide_encoding(stream.peek(64))
    with io.TextIOWrapper(stream, encoding=wide or "latin-1", errors="replace") as reader:
        number = 0
        while text := reader.readline(LONGEST_LINE + 1):
            number += 1
            if len(text) > LONGEST_LINE and not text.endswith("\n"):
                _skip_line(reader, f"{file}:{number}")
                yield Line(number, "", too_long=True)
                continue
            text = text.removesuffix("\n")
            if not wide and not text.isascii():
                text = decode_narrow(text.encode("latin-1"))
            yield Line(number, text if text.isprintable() else _INVISIBLE.sub("", text))


def _skip_line(reader: io.TextIOWrapper, where: str) -> None:
    for _ in range(_HOPELESS_LINE // LONGEST_LINE - 1):
        rest = reader.readline(LONGEST_LINE)
        if not rest or rest.endswith("\n"):
            return
    raise FileError(f"{where}: this line runs past {_HOPELESS_LINE:,} characters, so reading stops here")
