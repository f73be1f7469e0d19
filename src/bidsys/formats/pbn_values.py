"""PBN's values, in the forms that its export format asks for.

Each converter gives None for a value that has no such form.
"""

import re

from bidsys.errors import CallError
from bidsys.games import BRIDGE, PASS, Call, Game

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_YEAR_FIRST = re.compile(r"([\d?]{4})[./-]([\d?]{1,2})[./-]([\d?]{1,2})|(\d{4})([01]\d)([0-3]\d)")
_YEAR_LAST = re.compile(r"(\d{1,2})[ ./-]+(\d{1,2}|[A-Za-z]{3,9})[ ./-]+(\d{4})")
_UNKNOWN = re.compile(r"(?i)[?*_–—-][?*_–—./-]*+|n/a|unknown|inconnue?|null")


def is_unknown(text: str) -> bool:
    """Whether a value is one of the marks that programs and people put for none.

    >>> is_unknown("?"), is_unknown("-"), is_unknown("????.??.??"), is_unknown("2024.??.??")
    (True, True, True, False)
    """
    return _UNKNOWN.fullmatch(text) is not None


def date(text: str) -> str | None:
    """YYYY.MM.DD. A day and a month that could be either way round are not guessed.

    >>> date("1-Dec-2023"), date("25/12/2023"), date("1/12/2023")
    ('2023.12.01', '2023.12.25', None)
    """
    if found := _YEAR_FIRST.fullmatch(text):
        year, month, day = (part for part in found.groups() if part)
    elif found := _YEAR_LAST.fullmatch(text):
        day, month, year = found.groups()
        if month[:3].lower() in _MONTHS:
            month = str(_MONTHS.index(month[:3].lower()) + 1)
        elif not month.isdigit() or (int(day) != int(month) and max(int(day), int(month)) <= 12):
            return None
        elif int(month) > 12:
            day, month = month, day
    else:
        return None
    return ".".join([year, *("??" if part == "?" else part.zfill(2) for part in (month, day))])


def seat(text: str, game: Game = BRIDGE) -> str | None:
    """The letter of a seat."""
    try:
        return game.seat(text.removeprefix("^"))
    except CallError:
        return None


def call(made: Call) -> str:
    """A call as an Auction section spells it."""
    return "Pass" if made == PASS else made.text


def contract(text: str, game: Game) -> str | None:
    """`Pass`, a bid with its doubles, or the bare strain of an ending."""
    if text.upper() in ("S", "H", "D", "C", "NT"):
        return text.upper()
    if text.lower() in ("p", "pass", "ap", "all pass", "passed", "passed out"):
        return "Pass"
    try:
        return str(game.contract(text))
    except CallError:
        return None


def result(text: str, declarer: str) -> str | None:
    """Declarer's tricks.

    >>> result("EW 4", "S")
    '9'
    """
    text = text.removeprefix("^").upper()
    sides = {side: int(tricks) for side, tricks in re.findall(r"(NS|EW) *(\d\d?)\b", text)}
    if re.fullmatch(r"\d\d?", text):
        tricks = int(text)
    elif sides and declarer in BRIDGE.seats:
        ours, theirs = ("NS", "EW") if declarer in "NS" else ("EW", "NS")
        tricks = sides[ours] if ours in sides else 13 - sides[theirs]
    else:
        return None
    return str(tricks) if 0 <= tricks <= 13 else None
