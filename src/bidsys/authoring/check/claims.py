"""Reads the point ranges and the suit lengths that a `says` states, in English or French.

It reads only what is stated flatly. A hedge, a denial, a question or an alternative is no claim.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from bidsys.games import Call

_NUMBERS = {
    word: value
    for words in ("two three four five six seven eight nine", "deux trois quatre cinq six sept huit neuf")
    for value, word in enumerate(words.split(), 2)
}
_SUITS = {
    "S": "spades|piques?|♠",
    "H": "hearts|cœurs?|coeurs?|♥",
    "D": "diamonds|carreaux?|♦",
    "C": "clubs|trèfles?|♣",
    "trumps": "trumps|atouts|card support",
}
_NUMBER = rf"(?:\d\d?|{'|'.join(_NUMBERS)})"
_MORE, _LESS = (
    r"or more|or longer|or better|ou plus|at least|au moins",
    r"or fewer|or less|ou moins|at most|au plus",
)
_CLAIM = re.compile(
    rf"(?:(?P<before>{_MORE}|{_LESS}|from|up to|fewer than|less than|under|moins de|exactly|exactement) )?"
    rf"(?<![\w=.+-])(?P<low>{_NUMBER})(?:(?:-| to | or | ou )(?P<high>{_NUMBER}))?(?![\w=½♠♥♦♣]|-\d)"
    rf"(?P<after>\+| (?:{_MORE}|{_LESS}))?"
    r"(?:[ -]?(?:(?:good|strong|solid|fair|cards? in|cartes à) )*"
    rf"(?:{'|'.join(f'(?P<{suit}>{words})' for suit, words in _SUITS.items())}"
    r"|(?P<hcp>hcps?|high[- ]card points|points h|h)|(?P<points>points?|pts))(?!\w)|(?=$| balanced))"
    rf"(?P<last> (?:{_MORE}|{_LESS}))?"
)
_HEDGE = re.compile(
    r"\b(?:no|not|without|den\w+|normally|usually|about|perhaps|sometimes|mostly|often|nearly|almost|may|can"
    r"|if|unless|when|between|together|combined|opposite|partner\w*|the(?:y|ir)|ask\w*|fit|slam|outside"
    r"|pas|sans|ni|dénie|environ|parfois|normalement|souvent|peut|si|sauf|ligne|partenaire|demande|général)\b|\("
)
_BEFORE_A_BID = re.compile(r"\b(?:to|for|over|of|in|bid|bids|after|à|de|sur) $")
_ALTERNATIVE = re.compile(
    rf"\b(?:or|ou|either|soit)\b(?! (?:more|longer|better|fewer|less|plus|moins|{_NUMBER}\b(?<=[a-z])))"
)
_STRENGTH = re.compile(r"\d|strong|weak|fort|faible")
_MOST = 99


class Claim(NamedTuple):
    """That something lies within a range.

    Attributes:
        subject: A suit's letter, `trumps`, `hcp`, or `points` for whichever count the author means.
        text: The words that state it.
    """

    subject: str
    low: int
    high: int
    text: str


def claims_in(says: str, call: Call) -> Iterator[Claim]:
    """The claims in the words for a call.

    >>> from bidsys.games import BRIDGE
    >>> [claim[:3] for claim in claims_in("Four or more spades, 12-19, and no stopper", BRIDGE.call("1S"))]
    [('S', 4, 99), ('points', 12, 19)]
    """
    parts = [
        part.strip() for part in re.split(r"[,;:]|\.(?!\d)", " ".join(says.lower().replace("–", "-").split()))
    ]
    choices = [
        part for part in parts if _ALTERNATIVE.search(part) or re.search(r"[a-z]s or \w+ [a-z]+s\b", part)
    ]
    if any(re.match(r"(?:or|ou|either|soit)\b", part) for part in parts):
        return
    for part in (part for part in parts if part not in choices):
        for clause in re.split(r"\b(?:and|with|but|et|avec|mais)\b", part):
            if _HEDGE.search(clause):
                break
            for found in _CLAIM.finditer(clause := clause.strip()):
                claim = _claim(found, call)
                is_of_one_way = (
                    claim and claim.subject in ("hcp", "points") and any(map(_is_strength, choices))
                )
                if claim and not is_of_one_way and not _BEFORE_A_BID.search(clause[: found.start()]):
                    yield claim


def _is_strength(choice: str) -> bool:
    return bool(_STRENGTH.search(re.sub(rf"\d\+? ?(?:{'|'.join(_SUITS.values())})", "", choice)))


def _claim(found: re.Match[str], call: Call) -> Claim | None:
    low, high = (_NUMBERS.get(text) or int(text) for text in (found["low"], found["high"] or found["low"]))
    subject = next((name for name in (*_SUITS, "hcp", "points") if found[name]), "")
    words = " ".join(filter(None, found.group("before", "after", "last")))
    if not subject and (high < 7 or not found["low"].isdigit()):
        return None  # such as 5-4, or a level
    if low > high or (not words and low == high and (low, subject) == (call.level, call.strain)):
        return None  # the name of the bid
    if re.search("than|under|moins de", words):
        low, high = 0, high - 1
    elif re.search(f"{_LESS}|up to", words):
        low = 0
    elif "exact" not in words and (words or not found["high"]):
        high = _MOST  # "four spades" is said of five too
    return Claim(subject or "points", low, high, found[0].strip())
