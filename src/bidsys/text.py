"""Text as people save and type it: decoding files, quoting input, suggesting repairs."""

import codecs
import re
from collections.abc import Iterable
from contextlib import suppress

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
# A word with a capital and no Latin letter, or the word for a pass. In Latin-1 neither is a word.
_RUSSIAN = re.compile(rb"(?<![A-Za-z])(?:[\xc0-\xdf][\xc0-\xff]{2}|\xef\xe0\xf1)(?![A-Za-z])")
_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def wide_encoding(start: bytes) -> str | None:
    """The UTF-16 or UTF-32 codec that a file's first bytes call for, if any."""
    for mark, name in _MARKS:
        if start.startswith(mark):
            return None if name == "utf-8-sig" else name
    head = start[:4096]
    lean = head[1::2].count(0) - head[0::2].count(0)  # an ASCII character has its zero byte on one side
    if abs(lean) <= max(1, len(head) // 16):
        return None
    return "utf-16-le" if lean > 0 else "utf-16-be"


def is_cyrillic(data: bytes) -> bool:
    """Whether some bytes hold Russian in Windows-1251."""
    return _RUSSIAN.search(data) is not None


def decode_narrow(data: bytes, *, cyrillic: bool = False) -> str:
    """UTF-8 if the bytes are that, and otherwise Windows' Cyrillic, or Windows' or ISO's Latin-1.

    `cyrillic` says that the text around them is Russian.

    >>> decode_narrow("Кубок".encode("cp1251")), decode_narrow("Écrémée".encode("cp1252"))
    ('Кубок', 'Écrémée')
    """
    with suppress(UnicodeDecodeError):
        return data.decode("utf-8-sig")
    with suppress(UnicodeDecodeError):
        return data.decode("cp1251" if cyrillic or is_cyrillic(data) else "cp1252")
    return data.decode("latin-1")


def decode(data: bytes) -> str:
    """A whole file's text, with line feeds for line ends.

    >>> decode("cœur\\r\\n".encode("utf-16"))
    'cœur\\n'
    """
    wide = wide_encoding(data)
    text = data.decode(wide, errors="replace") if wide else decode_narrow(data)
    return text.replace("\r\n", "\n").replace("\r", "\n")


def printable(text: str) -> str:
    """The text without the control characters that would drive a terminal."""
    return _CONTROLS.sub("\ufffd", text)


def quoted(value: object, limit: int = 70) -> str:
    """A user's input as an error message shows it."""
    text = printable(str(value)).replace("\n", " ")
    return f"'{text}'" if len(text) <= limit else f"'{text[:limit]}...'"


def did_you_mean(word: str, choices: Iterable[str], *, listed: int = 12) -> str:
    """A sentence that offers the closest choice, or lists them all if they are few.

    >>> did_you_mean("balansed", ["balanced", "hcp"])
    "Did you mean 'balanced'?"
    """
    import difflib

    by_case = {choice.lower(): choice for choice in choices}
    close = difflib.get_close_matches(word.lower()[:80], by_case, n=1, cutoff=0.65)
    if close:
        return f"Did you mean '{by_case[close[0]]}'?"
    if 0 < len(by_case) <= listed:
        return f"Choose from: {', '.join(by_case.values())}."
    return ""


def how_to_install(extra: str, package: str) -> str:
    """The sentence that follows the news of a missing extra. bidsys is installed by path, not by name."""
    return f"Run pip install '.[{extra}]' in the folder of bidsys, or pip install {package}"
