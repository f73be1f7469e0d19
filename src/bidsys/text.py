"""Text as people save and type it: decoding files, quoting input, suggesting repairs."""

import re
import unicodedata
from collections.abc import Iterable

from bidsys.errors import BidsysError
from bidsys.messages import Message

_UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be")
# How likely each encoding is before the text is seen. A few names are little evidence: at even odds,
# many Spanish and Italian ones pass for Polish or Czech, and Turkish ones for Icelandic.
_ODDS = {
    **dict.fromkeys(("ascii", *_UNICODE, *(f"cp{page}" for page in range(1250, 1259))), 1.0),
    **dict.fromkeys(("cp874", "cp932", "cp949", "cp950", "gb18030"), 0.4),
    **{"cp1252": 2.0, "cp1254": 2.1},
}
# In Chinese and Japanese code pages, a bar can be the second byte of a character.
_BETWEEN_VALUES = re.compile(rb'[\r\n",]|(?<![\x80-\xff])\|')
_BEYOND_ASCII = re.compile("[\x80-\ufffc\U00010000-\U0010ffff]")
_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
# The signs in our own messages that an encoding may lack.
_PLAIN = {
    **{"♠": "S", "♥": "H", "♦": "D", "♣": "C"},
    **{"½": ".5", "œ": "oe", "Œ": "OE", "’": "'", "–": "-", "—": "-", "−": "-"},
    **{"≥": ">=", "≤": "<=", "≠": "<>", "→": "->"},
}


def encoding_of(data: bytes) -> str:
    """The likeliest encoding of some text: one of Unicode's, or one of Windows' code pages.

    >>> encoding_of("Пётр Фёдоров".encode("cp1251"))
    'cp1251'
    """
    unpadded = data.rstrip(b"\0")
    if b"\0" in unpadded:  # UTF-16 or UTF-32, whose last character may end in zero bytes
        data = data[: len(unpadded) + -len(unpadded) % 4]
    elif (text := data.decode(errors="replace")).count("\ufffd") <= sum(
        1 for _ in _BEYOND_ASCII.finditer(text)
    ):
        return "utf-8"  # a stray byte does not change that, and loading chardet would slow down every command
    else:
        # Values in plain ASCII are left out, or the cards would outweigh the names.
        data = b"\n".join(value for value in _BETWEEN_VALUES.split(unpadded) if not value.isascii())
    import chardet

    guesses = chardet.detect_all(data, ignore_threshold=True, compat_names=False, include_encodings=_ODDS)
    best = max(guesses, key=lambda guess: guess["confidence"] * _ODDS.get(guess["encoding"] or "", 1))
    return best["encoding"] or "utf-8"


def decode(data: bytes) -> str:
    """A whole file's text, with line feeds for line ends.

    >>> decode("cœur\\r\\n".encode("utf-16"))
    'cœur\\n'
    """
    text = data.decode(encoding_of(data), "replace").removeprefix("\ufeff")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def printable(text: str) -> str:
    """The text without the control characters that would drive a terminal."""
    return _CONTROLS.sub("\ufffd", text) if _CONTROLS.search(text) else text  # a message stays one


def respelled(text: str, encoding: str) -> str:
    """The text in letters that an encoding has, with `?` for those that have no other spelling.

    >>> respelled("2♥ à cœur", "ascii")
    '2H a coeur'
    """
    if _encodes(text, encoding):
        return text
    text = text if _encodes("½", encoding) else re.sub(r"(?<!\d)½", "0½", text)
    return "".join(letter if _encodes(letter, encoding) else _spell(letter) for letter in text)


def _encodes(text: str, encoding: str) -> bool:
    try:
        text.encode(encoding)
    except UnicodeEncodeError:
        return False
    return True


def _spell(letter: str) -> str:
    return (
        _PLAIN.get(letter) or unicodedata.normalize("NFKD", letter).encode("ascii", "ignore").decode() or "?"
    )


def quoted(value: object, limit: int = 70) -> str:
    """A user's input as an error message shows it."""
    given = str(value)
    text = printable(given).replace("\n", " ")
    if len(text) > limit:
        text = f"{text[:limit]}..."
    return Message("'{}'", given if text == given else text)  # what is given may be a message


def parse_options(texts: Iterable[str]) -> dict[str, str]:
    """Options as they are typed. A name alone means true.

    >>> parse_options(["players=3", "weak_nt"])
    {'players': '3', 'weak_nt': 'true'}
    """
    options = {}
    for text in texts:
        name, equals, value = (part.strip() for part in text.partition("="))
        if not name:
            raise BidsysError(f"{quoted(text)} names no option: write NAME=VALUE, or NAME for true")
        options[name] = value if equals else "true"
    return options


def did_you_mean(word: str, choices: Iterable[str], *, listed: int = 12) -> str:
    """A sentence that offers the closest choice, or lists them all if they are few.

    >>> did_you_mean("balansed", ["balanced", "hcp"])
    "Did you mean 'balanced'?"
    """
    import difflib

    by_case = {choice.lower(): choice for choice in choices}
    close = difflib.get_close_matches(word.lower()[:80], by_case, n=1, cutoff=0.65)
    if close:
        return Message("Did you mean '{}'?", by_case[close[0]])
    if 0 < len(by_case) <= listed:
        return Message("Choose from: {}.", ", ".join(by_case.values()))
    return ""
