"""The explanation that goes with an alert.

It is made from the call's `Meaning`, which never sees the hand. So it tells the agreement and no more, even
through a manager that passes it on to partner.
"""

import textwrap
from collections.abc import Iterator
from contextlib import suppress

from bidsys.errors import BidsysError
from bidsys.games.suits import SUIT_WORDS, plain
from bidsys.rules import Meaning
from bidsys.text import printable, respelled

STYLES = ("words", "facts", "none")
"""How much is told: the protocol's phrases and then the sheet's words, the phrases alone, or nothing."""

LONGEST_WORDS = 200
_MOST_POINTS, _MOST_CARDS = 27, 7  # a higher limit is not worth telling
_LONG, _SHORT = 3, 4  # a suit is told if it has at least so many cards, or at most so many


def alert_for(meaning: Meaning, style: str) -> str | None:
    """A call's explanation as one line of ASCII, or None if the call is not alerted.

    The protocol has no announcements, so a call that is announced is alerted.
    """
    if style == "none" or not (meaning.alert or meaning.announcement):
        return None
    sentences = [", ".join(_facts(meaning))]
    if style == "words":
        sentences.append(_one_line(meaning.says or meaning.announcement))
    return " ".join(f"{text}." for text in sentences if text)


def _facts(meaning: Meaning) -> Iterator[str]:
    """All that the player has shown, as far as the protocol has phrases for it."""
    with suppress(BidsysError):  # a sheet may redefine a measure so that it depends on the auction
        if points := _amount(*meaning.range("hcp"), _MOST_POINTS):
            yield f"{points} total points"
    for suit, word in SUIT_WORDS.items():
        least, most = meaning.range(f"length({suit})")
        if least >= _LONG or most <= _SHORT:
            yield f"{_amount(least, most, _MOST_CARDS)} cards in {word}"
    for honours in "aces", "kings":
        with suppress(BidsysError):
            if len(counts := meaning.values(honours)) == 1:
                yield f"{counts[0]:g} total {honours}"
    if meaning.forcing:
        yield "Forcing until game" if meaning.forcing == "game" else "Forcing for one round"


def _amount(least: float, most: float, ceiling: int) -> str:
    """A range in the protocol's words, or nothing if it has no limit worth telling."""
    if least == most:
        return f"{least:g}"
    if most > ceiling:
        return f"at least {least:g}" if least else ""
    return f"{least:g} to {most:g}" if least else f"up to {most:g}"


def _one_line(text: str) -> str:
    """A sheet's words in printable ASCII, or nothing if they are in another alphabet."""
    spelled = respelled(printable(" ".join(plain(text).split())), "ascii")
    if 2 * spelled.count("?") > len(spelled):
        return ""
    return textwrap.shorten(spelled, LONGEST_WORDS, placeholder="").rstrip(". ")
