"""Text as people save and type it: decoding files, quoting input, suggesting repairs."""

import codecs
import re
from collections.abc import Iterable

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def wide_encoding(start: bytes) -> str | None:
    """The UTF-16 or UTF-32 codec that a file's first bytes call for, if any."""
    for mark, name in _MARKS:
        if start.startswith(mark):
            return None if name == "utf-8-sig" else name
    head = start[:64]
    if head[1::2].count(0) > len(head) // 4:
        return "utf-16-le"
    if head[0::2].count(0) > len(head) // 4:
        return "utf-16-be"
    return None


def decode_narrow(data: bytes) -> str:
    """UTF-8 if the bytes are that, and otherwise Windows' or ISO's Latin-1."""
    for name in ("utf-8-sig", "cp1252"):
        try:
            return data.decode(name)
        except UnicodeDecodeError:
            continue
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
