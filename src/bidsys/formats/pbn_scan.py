"""PBN's syntax: from lines to tags, rows, comments and the gaps between games."""

import re
from collections import deque
from collections.abc import Iterator
from itertools import islice, pairwise
from typing import Literal, NamedTuple

from bidsys.formats.lines import LARGEST_BOARD, LONGEST_LINE, Line
from bidsys.messages import Message, grouped
from bidsys.text import quoted

UNCLOSED = Message("this comment is never closed: add a }")
DEAL_TAG = re.compile(r'(?i)\[\s*+Deal\s*+"')
MANDATORY = (
    *("Event", "Site", "Date", "Board", "West", "North", "East", "South"),
    *("Dealer", "Vulnerable", "Deal", "Scoring", "Declarer", "Contract", "Result"),
)

_KNOWN = {name.lower(): name for name in (*MANDATORY, "Auction", "Play", "Note", "Score")}
# The other tags that are ever looked up by name.
_SUPPLEMENTAL = (
    *("Room", "Termination", "BidSystemEW", "BidSystemNS", "ScoreIMP", "ScoreMP", "ScorePercentage"),
    *("ScoreRubber", "ScoreRubberHistory", "ScoreTable", "ActionTable", "AuctionTimeTable", "PlayTimeTable"),
    *("OptimumPlayTable", "OptimumResultTable"),
)
_SPELLINGS = _KNOWN | {name.lower(): name for name in _SUPPLEMENTAL}
_TAG = re.compile(r'\[\s*+(\w{1,100}+)\s*+"((?:[^"\\\n]|\\.)*+)"\s*+\]', re.ASCII)
# As people type tags: with curly quotes, or bare quotes and backslashes in the value.
_TYPED_TAG = re.compile(
    r"""\[\s*+([A-Za-z0-9_]{1,100}+)\s*+["“”„«'‘]((?:(?!\[\w+ ").){0,1000}?)["“”»'’]\s*+\]"""
)
_UNFINISHED_TAG = re.compile(r'\[\s*+(?:\w++\s*+(?:"(?:[^"\\\n]|\\.)*+"\s*+)?)?')
_TAG_NAME = re.compile(r'\[\s*+([A-Za-z]\w{0,99})(\s*+")?')
_UNOPENED_TAG = re.compile(r'\s*+([A-Za-z]{1,20})\s*+".*"\s*+\]\s*+')
_TAG_LINE = re.compile(r'\s*+\[\s*+(\w++)\s*+"')
# The escapes that describe the file as a whole, and would be untrue of a copy.
_HEADER = re.compile(r"(?i)\s*+%\s*+(?:PBN\s++\d|EXPORT\b|IMPORT\b|Content-type:|Made by bidsys |$)")
_TEXT = re.compile(r'(?:[^"\[{;]++|"(?:[^"\\]|\\.)*+"?)++')


class Token(NamedTuple):
    """A tag, row, comment, escape, gap or fault. `name` is the tag's name, also for a fault in a tag.

    An escape is a line that starts with `%`.
    """

    kind: Literal["tag", "row", "comment", "escape", "gap", "fault"]
    line: int
    text: str = ""
    name: str = ""


def is_section(name: str) -> bool:
    """Whether rows follow the tag with this name."""
    return name in ("Auction", "Play") or (name.lower().endswith("table") and name.lower() != "table")


class Scanner:
    """An iterable of the tokens in some lines."""

    def __init__(self, lines: Iterator[Line]) -> None:
        self._lines = lines
        self._ahead = deque(islice(lines, 100))
        self._no_brace_before = 0
        filled = [line.text.lstrip()[:1] not in ("", "%") for line in self._ahead]
        names = {found[1].lower() for line in self._ahead if (found := _TAG_LINE.match(line.text))}
        self._double_spaced = len(names & _KNOWN.keys()) != 1 and not any(map(all, pairwise(filled)))

    def __iter__(self) -> Iterator[Token]:
        while line := self._next():
            start = line.text.lstrip()[:1]
            if line.too_long:
                yield Token(
                    "fault",
                    line.number,
                    Message("the line is longer than {} characters", grouped(LONGEST_LINE)),
                )
            elif not start:
                if not self._double_spaced:
                    yield Token("gap", line.number)
            elif (found := _UNOPENED_TAG.fullmatch(line.text)) and found[1].lower() in _KNOWN:
                yield _broken(line.number, line.text, found[1])
            elif start != "%":
                yield from self._scan(line.number, line.text)
            elif not _HEADER.match(line.text):
                yield Token("escape", line.number, line.text.strip()[1:])

    def _next(self) -> Line | None:
        return self._ahead.popleft() if self._ahead else next(self._lines, None)

    def _scan(self, number: int, text: str) -> Iterator[Token]:
        at = 0
        while at < len(text):
            if text[at] == ";":
                yield Token("comment", number, text[at + 1 :])
                return
            if text[at] == "{":
                end = text.find("}", at)
                if end < 0:
                    comment, (number, text, _) = self._long_comment(number, text[at + 1 :])
                    yield comment
                else:
                    yield Token("comment", number, text[at + 1 : end])
                at = end + 1
            elif found := _TEXT.match(text, at):
                if row := found[0].rstrip():
                    yield Token("row", number, row)
                at = found.end()
            elif found := _TAG.match(text, at) or _TYPED_TAG.match(text, at):
                yield _tag(number, found)
                at = found.end()
            elif spread := self._spread_tag(text[at:]):
                yield _tag(number, spread[0])
                (number, text, _), at = spread[1], 0
            else:
                name = _TAG_NAME.match(text, at)
                if name and (name[2] or name[1].lower() in _KNOWN):
                    yield _broken(number, text[at:], name[1])
                else:
                    yield Token("row", number, text[at:])
                return

    def _spread_tag(self, text: str) -> tuple[re.Match[str], Line] | None:
        """A tag whose parts stand on several lines, and what follows it on the last."""
        taken: list[Line] = []
        while len(taken) < 8 and _UNFINISHED_TAG.fullmatch(text) and (line := self._next()):
            taken.append(line)
            text += "\n" + line.text
            if found := _TAG.match(text):
                return found, Line(line.number, text[found.end() :])
        self._ahead.extendleft(reversed(taken))
        return None

    def _long_comment(self, number: int, first: str) -> tuple[Token, Line]:
        """A comment that runs over lines, and what follows it on the last.

        A comment may quote whole games. But if it holds the deal of a new game and then another comment
        opens, the closing brace was forgotten, and those lines are scanned again as games.
        """
        taken: list[Line] = []
        size, after_gap, has_deal = 0, False, False
        while number >= self._no_brace_before and size <= LARGEST_BOARD and (line := self._next()):
            taken.append(line)
            size += len(line.text) + 20  # so that empty lines count too
            inside, brace, rest = line.text.partition("}")
            has_deal = has_deal or (after_gap and DEAL_TAG.search(inside) is not None)
            if has_deal and "{" in inside:
                break
            if brace:
                text = "\n".join([first, *(each.text for each in taken[:-1]), inside])
                return Token("comment", number, text), Line(line.number, rest)
            after_gap = after_gap or not inside.strip()
        if taken:
            self._no_brace_before = taken[-1].number
        self._ahead.extendleft(reversed(taken))
        return Token("fault", number, UNCLOSED), Line(number, "")


def _tag(number: int, found: re.Match[str]) -> Token:
    value = re.sub(r'\\(["\\])', r"\1", found[2]) if "\\" in found[2] else found[2]
    return Token("tag", number, value.rstrip(), _standard(found[1]))


def _broken(number: int, text: str, name: str) -> Token:
    name = _standard(name)
    return Token(
        "fault", number, Message('{} is not a tag: write [{} "..."]', quoted(text.strip()), name), name
    )


def _standard(name: str) -> str:
    return _SPELLINGS.get(name.lower()) or name[0].upper() + name[1:]
