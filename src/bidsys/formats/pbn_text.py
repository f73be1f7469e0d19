"""Formats text as a PBN tag, table row, comment or escape, so that the text cannot close it early."""

import re
from collections.abc import Iterable, Iterator

from bidsys.formats.pbn_scan import DEAL_TAG
from bidsys.games import SYMBOLS
from bidsys.text import printable

WIDTH = 253
"""The bytes in a line: 255 with its end."""

_NO_WORD = r"(?!x*+[a-wyz][a-z]|x[a-wyz])"  # `\Sxx` is a holding, and `\Sam` is not
_SYMBOL = re.compile(f"([{''.join(SYMBOLS.values())}]){_NO_WORD}")
_ESCAPED_SYMBOL = re.compile(rf"\\([SHDC]){_NO_WORD}")
_LETTERS = {symbol: suit for suit, symbol in SYMBOLS.items()}
_SPACE = re.compile(r"\s")
_CELL = re.compile(r'\s*+(?:"(?:[^"\\]|\\.)*+"?|\S+)')
_SAFE_CELL = re.compile(r'\s*+(?:"(?:[^"\\]|\\.)*+"|[^][{};"%]++)')


def with_symbols(text: str) -> str:
    r"""A comment or a note with the suit symbols that PBN writes as a backslash and a letter.

    >>> with_symbols(r"1\S with \Hxx")
    '1♠ with ♥xx'
    """
    return _ESCAPED_SYMBOL.sub(lambda found: SYMBOLS[found[1]], text)


def without_symbols(text: str) -> str:
    """The reverse of `with_symbols`."""
    return _SYMBOL.sub(lambda found: "\\" + _LETTERS[found[1]], text)


def one_line(text: str) -> str:
    """The text with plain spaces, and without control characters."""
    return text if text.isprintable() else printable(_SPACE.sub(" ", text))


def fits(line: str) -> bool:
    """Whether a line is short enough."""
    return len(line.encode()) <= WIDTH


def tag(name: str, value: str) -> str:
    """A tag on one line. A value that does not fit ends in three dots."""
    line = _whole_tag(name, value)
    if fits(line):
        return line
    return next(wrapped(line, WIDTH - len('..."]'))).rstrip("\\ ") + '..."]'


def is_cut(name: str, value: str) -> bool:
    """Whether a value is too long for its tag."""
    return not fits(_whole_tag(name, value))


def _whole_tag(name: str, value: str) -> str:
    text = one_line(value).strip()
    if text == "#" or text.startswith("##"):
        text = " " + text  # or it would inherit
    if "\\" in text or '"' in text:  # other programs show a suit only after a single backslash
        text = re.sub(r'\\(?![SHDC])|"', r"\\\g<0>", text)
    return f'[{name} "{text}"]'


def table_row(row: str) -> Iterator[str]:
    """A table's row, broken between cells if it is too long for a line."""
    line = ""
    for cell in _CELL.findall(one_line(row).rstrip()):
        if not fits(cell) or not _SAFE_CELL.fullmatch(cell):  # it could pass for a tag or a comment
            text = cell.strip().strip('"').replace('"', "'").replace("\\", "/")
            cell = f' "{text}"' if fits(f' "{text}"') else f' "{next(wrapped(text, WIDTH - 6))}..."'
        if line and not fits(line + cell):
            yield line
            line = ""
        line += cell
    if line:
        yield line


def comments(texts: Iterable[str]) -> Iterator[str]:
    """Each text in braces, or after semicolons if braces cannot hold it."""
    for text in texts:
        lines = [one_line(line) for line in without_symbols(text).split("\n")]
        if "}" in text or ("{" in text and DEAL_TAG.search(text)):
            yield from (";" + part for line in lines for part in wrapped(line, WIDTH - 1))
        else:
            for line in ("{" + "\n".join(lines) + "}").split("\n"):
                yield from wrapped(line, WIDTH)


def escape(text: str) -> Iterator[str]:
    """A line that starts with `%`."""
    return ("%" + part for part in wrapped(one_line(text), WIDTH - 1))


def wrapped(line: str, width: int) -> Iterator[str]:
    """A line in parts of some bytes at most, broken at a space if their second half has one."""
    data, start = line.encode(), 0
    while len(data) - start > width:
        part = data[start : start + width].decode(errors="ignore")
        space = part.rfind(" ", len(part) // 2)
        part = part[:space] if space > 0 else part
        yield part
        start += len(part.encode()) + (space > 0)
    yield data[start:].decode()
