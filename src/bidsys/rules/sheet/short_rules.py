"""Writes out the rules that stand on one line: `- 2C: 23+ hcp; Strong [artificial, forcing]`."""

import re
from typing import Any

from bidsys.messages import Message
from bidsys.rules.sheet.document import Document
from bidsys.rules.sheet.lines import Place
from bidsys.rules.source import MOST_PROBLEMS
from bidsys.text import did_you_mean, quoted

CALL = (
    r"^(?:[+0-9]|(?:[PX]|XX|[Pp]ass|CALL|ALONE)$|CAPOT|(?:cheapest|jump|double|triple|any|game|capot|step) )"
)
"""The start of a key that is a call."""

_LINE = re.compile(r"""(?P<when>(?:[^;"']|"[^"]*"|'[^']*')*+)(?:;\s*(?P<rest>.*))?""", re.DOTALL)
_MARKS = re.compile(r"\[([^][]*)\]\s*$")
_MARKS_ALONE = re.compile(r"(?P<when>.*\S)(?<!\bin)\s++(?P<marks>\[[^][]*\])", re.DOTALL | re.IGNORECASE)
_PLAIN_MARKS = {
    "artificial": ("artificial", "true"),
    "forcing": ("forcing", "round"),
    "game forcing": ("forcing", "game"),
    "pass or correct": ("pass_or_correct", "true"),
    "alert": ("alert", "true"),
    "announce": ("announce", "true"),
    "no tags": ("tags", ""),
}
_WORDED_MARKS = {"forcing to ": "forcing", "agrees ": "agrees", "tag ": "tags"}
MARKS = (*_PLAIN_MARKS, *map(str.strip, _WORDED_MARKS))
"""The words that may stand in the square brackets."""


def write_out(document: Document) -> None:
    """Give each such rule of a document its `call`, `when`, `says` and so on, each with its place."""
    waiting = [
        (section, place, "rules") for section, place in _items(document.data, document.place(()), "sections")
    ]
    for holder, holder_place, key in waiting:  # the list grows by each rule, for its `then`
        for index, (rule, place) in enumerate(_items(holder, holder_place, key)):
            if isinstance(rule, str) and re.match(CALL, rule):
                rule = holder[key][index] = {"call": rule}
                place.items = place.keys = {"call": Place(place.line, place.column)}
            elif isinstance(rule, dict) and "call" not in rule and re.match(CALL, next(iter(rule), "")):
                _write_out(document, rule, place)
            waiting.append((rule, place, "then"))


def _items(holder: Any, place: Place, key: str) -> list[tuple[Any, Place]]:
    if isinstance(holder, dict) and isinstance(holder.get(key), list):
        return list(zip(holder[key], place.items[key].items.values(), strict=True))
    return []


def _write_out(document: Document, rule: dict[str, Any], place: Place) -> None:
    call = next(iter(rule))
    text, start = rule[call], place.items[call]
    if not isinstance(text, str | None):
        return  # it is reported as an unknown key
    parts: list[tuple[str, str, int]] = []  # each key with its value, and where that starts in the text
    line = _LINE.fullmatch(text or "")
    when, rest = (line["when"], line["rest"] or "") if line else (text or "", "")
    if not rest and (bare := _MARKS_ALONE.fullmatch(when)):
        when, rest = bare["when"], bare["marks"]
    if when.strip().lower() not in ("", "otherwise"):
        parts.append(("when", when.strip(), 0))
    offset, marks = len(text or "") - len(rest), _MARKS.search(rest)
    if says := rest[: marks.start() if marks else None].strip():
        parts.append(("says", says, offset))
    for found in re.finditer(r"[^,\s][^,]*", marks[1] if marks else ""):
        assert marks is not None
        if mark := _mark(
            document, found[0].strip(), _shifted(document, start, offset + marks.start(1) + found.start())
        ):
            parts.append((*mark, offset + marks.start(1) + found.start()))
    items, keys = dict(place.items), dict(place.keys)
    del rule[call], items[call]
    rule["call"], items["call"] = call, (keys := keys | {"call": keys[call]})["call"]
    for key, value, offset in parts:
        here = _shifted(document, start, offset)
        if key == "tags" and isinstance(rule.setdefault(key, []), list):
            rule[key] = [*rule[key], *filter(None, [value])]
        elif key in rule:
            _note(
                document,
                here,
                Message("this rule gives its '{}' twice", key),
                Message("Keep one of the two."),
            )
        else:
            rule[key] = value
        items[key] = keys[key] = here
    place.items, place.keys = items, keys


def _mark(document: Document, text: str, place: Place) -> tuple[str, str] | None:
    for start, key in _WORDED_MARKS.items():
        if text.lower().startswith(start):
            return key, text[len(start) :].strip()
    if (plain := text.lower().replace("_", " ").replace("-", " ")) not in _PLAIN_MARKS:
        known = [*_PLAIN_MARKS, "forcing to 2NT", "agrees M", "tag NAME"]
        _note(
            document, place, Message("unknown mark {}", quoted(text)), did_you_mean(plain, known, listed=20)
        )
    return _PLAIN_MARKS.get(plain)


def _shifted(document: Document, place: Place, offset: int) -> Place:
    """A place within a text, or its start if the text has left its first line by then."""
    return Place(place.line, place.column + offset * (place.column + offset < len(document.line(place.line))))


def _note(document: Document, place: Place, message: str, hint: str) -> None:
    if len(document.problems) < MOST_PROBLEMS:
        document.problems.append(document.problem(place, message, hint))
