"""The values of LIN's keys: hands, calls, cards, results and explanations."""

import re

from bidsys.errors import HandError
from bidsys.games import BRIDGE, SUITS, SYMBOLS, Call
from bidsys.games.hands import is_unknown_hand
from bidsys.games.suits import SUIT_OF
from bidsys.messages import Message
from bidsys.text import printable, quoted

SEATS = ("S", "W", "N", "E")
"""The order of hands and names. A dealer's digit counts in it from 1."""

PLAYERS = ("South", "West", "North", "East")

TITLE = {0: "Event", 1: "Stage", 5: "HomeTeam", 7: "VisitTeam"}
"""The tags that the cells of `vg` hold, by their place."""

SCORING = {"I": "IMP", "P": "MP", "B": "BAM"}

LOW_QUOTE = "\u201a"
"""It looks like a comma, and stands for one before a space in a match's heading."""

CARRY_OVER = " Carry-over: "
"""The prefix of the `%` line that stores two teams' carry-over scores in `Board.before`."""

SPELLINGS = {"P": "p", "X": "d", "XX": "r"} | {bid.text: bid.text[:2] for bid in BRIDGE.bids}

_CALLS = {spelling.lower(): BRIDGE.calls[text] for text, spelling in SPELLINGS.items()}
_MARKED_CALL = re.compile(r"[\s-]*+([1-7]\s*+(?:nt?|[cdhs])|pass|p|xx|x|re?dbl|dbl|d|r|ap)\s*+([!*]*+)")
_CARD = re.compile(r"[SHDC][AKQJT2-9]")
_HOLDING = re.compile(r"([SHDC])([^SHDC]*)")
_HAND = re.compile(r"(?:[SHDC][AKQJT2-9X-]*+)++")
_LETTERS = str.maketrans(SUIT_OF)
_ESCAPES = str.maketrans({symbol: f"!{suit}" for suit, symbol in SYMBOLS.items()} | {"|": "/"})
_ESCAPED = re.compile(r"!([SHDCshdc])(?!x*+[a-wyz][a-z]|x[a-wyz])")
_ENDING = re.compile(r"P(?:([NESW])(NT?|[CDHS])?)?")
_RESULT = re.compile(r"([1-7])(NT?|[CDHS])(X{0,2})([NESW])(X{0,2})(=|[+-][0-9]{1,2})?")


def hands(text: str) -> str:
    """The hands of `md`, which follow its digit, as the value of a Deal tag. It is empty if they all are.

    >>> hands("SAKHQ,,d32c4,")
    'S:AK.Q.. - ..32.4 -'

    Raises:
        HandError: If a hand is not suit letters, each with its ranks.
    """
    texts = _compact(text).rstrip(",").split(",")
    if len(texts) > len(SEATS):
        raise HandError(Message("a deal has 4 hands, and {} has {}", quoted(text, 80), len(texts)))
    dotted = [*map(_hand, texts), *["-"] * (len(SEATS) - len(texts))]
    return "" if set(dotted) == {"-"} else "S:" + " ".join(dotted)


def _hand(text: str) -> str:
    if is_unknown_hand(text):
        return "-"
    if not _HAND.fullmatch(text):
        raise HandError(
            Message(
                "{} is not a hand: write each suit before its ranks, as in SAQ32HK54DJ8CKT97", quoted(text)
            )
        )
    held = dict.fromkeys(SUITS, "")
    for suit, ranks in _HOLDING.findall(text):
        held[suit] += ranks.replace("-", "")
    return ".".join(held.values()) if any(held.values()) else "-"


def calls(text: str) -> list[tuple[Call | None, bool]]:
    """The calls of an `mb`, each with whether it is alerted. None stands for "all pass".

    >>> calls("1N!"), calls("dp")
    ([(<Call 1NT>, True)], [(<Call X>, False), (<Call P>, False)])

    Raises:
        CallError: If the text is not made of calls.
    """
    lower = text.lower().rstrip("?- ")
    if lower in _CALLS:
        return [(_CALLS[lower], False)]
    found: list[tuple[Call | None, bool]] = []
    at = 0
    while at < len(lower):
        if not (word := _MARKED_CALL.match(lower, at)):
            return [(BRIDGE.call(text), text.endswith("!"))]
        found.append(
            (None if word[1] == "ap" else _CALLS.get(word[1]) or BRIDGE.call(word[1]), bool(word[2]))
        )
        at = word.end()
    return found


def cards(text: str) -> list[str]:
    """The cards of a `pc`.

    Raises:
        HandError: If the text is not made of cards.
    """
    compact = _compact(text)
    found = _CARD.findall(compact)
    if 2 * len(found) != len(compact):
        raise HandError(
            Message("{} is not a card: write the suit and the rank, as in SA or HT", quoted(text))
        )
    return found


def result(text: str) -> dict[str, str]:
    """The tags that an entry of `rs` gives: none if it is no result.

    >>> result("4SNx-1")
    {'Declarer': 'N', 'Contract': '4SX', 'Result': '9'}
    """
    text = "".join(text.upper().split())
    if text in ("P", "PASS", "AP"):
        return {"Declarer": "", "Contract": "Pass"}
    if not (found := _RESULT.fullmatch(text)):
        return {}
    level, strain, early, declarer, late, margin = found.groups()
    tags = {"Declarer": declarer, "Contract": level + ("NT" if "N" in strain else strain) + (early or late)}
    if margin and 0 <= (tricks := int(level) + 6 + int(margin.replace("=", "0"))) <= 13:
        tags["Result"] = str(tricks)
    return tags


def display(text: str) -> dict[str, str]:
    """The tags that `dt` gives: a contract that has no auction, or an ending's leader and trumps.

    >>> display("P4SN"), display("pwh")
    ({'Declarer': 'N', 'Contract': '4S'}, {'Declarer': 'S', 'Contract': 'H', 'Play': 'W'})
    """
    if found := _ENDING.fullmatch(text.upper()):
        leader, strain = found[1] or SEATS[0], (found[2] or "N").replace("NT", "N").replace("N", "NT")
        return {"Declarer": SEATS[SEATS.index(leader) - 1], "Contract": strain, "Play": leader}
    return result(text[1:]) if text[:1] in ("P", "p") and text[1:2].isdigit() else {}


def unescape(text: str) -> str:
    """An explanation with suit symbols.

    >>> unescape("5+ !H!Denies !s")
    '5+ ♥!Denies ♠'
    """
    return _ESCAPED.sub(lambda found: SYMBOLS[found[1].upper()], text)


def name(cell: str) -> str:
    """A player's name, or a text in a match's heading, with the commas and bars that it stands for.

    >>> name("Doe%COMMA% J")
    'Doe, J'
    """
    return cell.strip().replace("%COMMA%", ",").replace("%PIPE%", "|").replace(f"{LOW_QUOTE} ", ", ")


def escape(text: str) -> str:
    """A text as a value: on one line, without bars, and with `!S` for a suit symbol."""
    text = printable(" ".join(text.split())).translate(_ESCAPES)
    return text + " " * text.endswith("pn")  # endplay starts a board at every "pn|"


def _compact(text: str) -> str:
    compact = "".join(text.upper().split()).replace("10", "T")
    return compact if compact.isascii() else compact.translate(_LETTERS)
