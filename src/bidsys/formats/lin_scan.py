"""LIN's syntax: from text to its `key|value|` pairs."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from bidsys.errors import FileError
from bidsys.formats.lines import ABORT_LENGTH, LONGEST_LINE, LinePiece
from bidsys.messages import Message, grouped
from bidsys.text import quoted

FAULT = "!"
"""The key of a pair whose value describes a fault."""

DEALER = "d"
"""The key of a dealer that is named by its seat, which only a link does."""

_DATA = frozenset({"md", "sv", "mb", "pc"})
_TEXT = frozenset({"an", "nt", "at", "ah", "pn", "vg", "mn"})
_KEYS = _DATA | _TEXT | {"qx", "rs", "mc", "pg", "st", "rh", "dt"}
_KEY = re.compile(r"(?i)[a-z][a-z0-9]", re.ASCII)
_LAST_WORD = re.compile(r"""[\s"'=>]([A-Za-z]{2})\Z""")
_NEW_LINE = ("\npn", "\nqx", "\nmd", "\nvg")


class Pair(NamedTuple):
    """A key in lower case, and its value without line breaks."""

    line: int
    key: str
    value: str


def pairs(pieces: Iterable[LinePiece], file: str) -> Iterator[Pair]:
    """Yield the pairs of a text, recovering after a stray or a missing bar.

    >>> [pair[1:] for pair in pairs([LinePiece(1, "sv|o||pg|mb|1N|")], "club.lin")]
    [('sv', 'o'), ('pg', ''), ('mb', '1N')]
    """
    return (pair for pair in _pairs(pieces, file) if pair.key)


def _pairs(pieces: Iterable[LinePiece], file: str) -> Iterator[Pair]:
    key, start = "", 0
    last = Pair(0, "", "")  # held back, because a bar in its value cuts that short
    for line, text, closed in _fields(pieces, file):
        if text is None:
            yield from (
                last,
                Pair(line, FAULT, Message("a value is longer than {} characters", grouped(LONGEST_LINE))),
            )
            key, last = "", Pair(line, "", "")
            continue
        word = text.replace("\n", "").strip()
        if key:
            yield last
            if text.endswith(_NEW_LINE):  # the line before was cut short
                last, key = Pair(start, key, word[:-2].strip()), word[-2:]
            elif word in _KEYS and key not in _TEXT and closed:
                last, key = Pair(start, key, ""), word
            else:
                last, key = Pair(start, key, word), ""
            start = line
        elif not word:
            continue
        elif (
            closed
            and (word in _KEYS or _KEY.fullmatch(word))
            and not (_lacks_value(last) and word not in _KEYS)
        ):
            key, start = word.lower(), line
        elif closed and (found := _LAST_WORD.search(text[-3:])) and _is_key(found[0], last):
            key, start = found[1].lower(), line  # after a title, a remark or other text
        elif closed and _lacks_value(last):
            last = last._replace(value=word)
        elif last.key in ("an", "nt", "at") and closed and "\n" not in text:
            if len(last.value) < LONGEST_LINE:
                last = last._replace(value=f"{last.value}|{word}")
        elif last.key and closed and ("\n" not in text or word[:2] in _DATA):
            yield last
            last = Pair(
                line, FAULT, Message("{} is not a key: LIN is made of pairs such as mb|1N|", quoted(word))
            )
        elif text.startswith("\n"):  # a line of other text, whose own bars mean nothing
            yield last
            last = Pair(line, "", "")
    yield last


def _is_key(word: str, last: Pair) -> bool:
    """Whether the two letters that end a text, after the character before them, are a key.

    BBO's viewer always takes them for a key. But a bar in an explanation or a comment is usually just text.
    """
    return word[1:].lower() in _KEYS or word[0] == "\n" or last.key not in ("", "an", "nt", "at")


def _lacks_value(pair: Pair) -> bool:
    return not pair.value and pair.key in _DATA


def _fields(pieces: Iterable[LinePiece], file: str) -> Iterator[tuple[int, str | None, bool]]:
    """Each text between bars, or None if it is too long, with its last line and whether a bar ends it."""
    rest, size, number = "", 0, 0
    for number, text, goes_on in pieces:
        *fields, tail = text.split("|")
        if fields:
            yield number, rest + fields[0] if size + len(fields[0]) <= LONGEST_LINE else None, True
            for field in fields[1:]:
                yield number, field, True
            rest, size = "", 0
        size += len(tail) + (LONGEST_LINE if goes_on and not text else 1)
        if size > ABORT_LENGTH:
            raise FileError(
                Message(
                    "{}: no | in {} characters, so reading stops here",
                    f"{file}:{number}",
                    grouped(ABORT_LENGTH),
                )
            )
        if size <= LONGEST_LINE:
            rest += tail if goes_on else tail + "\n"
    yield number, rest if size <= LONGEST_LINE else None, False
