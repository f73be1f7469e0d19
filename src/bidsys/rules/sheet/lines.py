"""The lines of a YAML file: points at a place in them, and says what is wrong where YAML fails."""

import re
from collections.abc import Mapping
from types import MappingProxyType

import yaml

from bidsys.errors import Problem
from bidsys.messages import Message
from bidsys.text import printable

_SLIPS = (
    (
        r"^```",
        Message("this line is Markdown, not part of the sheet"),
        Message("Remove the lines that start with ```."),
    ),
    (r"^\s*\t", Message("a tab cannot indent a line"), Message("Indent with spaces.")),
    (
        r"^[\s-]*(\w+:)[^\s]",
        Message("a key needs a space after its colon"),
        Message("Write a space after the ':'."),
    ),
    (
        r"^[\s-]*(?:says|title): +(?!\"[^\"]*\" *$|'[^']*' *$)([{\[*&!%@`'\"].*)",
        Message("YAML takes the first character of this text for its own"),
        "",
    ),
    (r"^[\s-]*[\w() ,]+: +([^{\[\"'].*:(?: .*)?$)", Message("a text with ': ' in it needs quotes"), ""),
    (
        r"^[\s-]*\w+: +([*!&%@].*|[>|] *[^-+#\s].*|[-?] .*)",
        Message("YAML takes the first character of this text for its own"),
        "",
    ),
)
_OPEN_QUOTE = re.compile(r"""[\s-]*\w+: +(?:'[^']*|"[^"]*)""")
_NEAR = 30  # YAML reads on from a quote that was left open, and fails some lines below


class Place:
    """Where a value starts, counted from 0, and the places of its keys and items."""

    __slots__ = ("column", "height", "in_braces", "items", "keys", "line")

    def __init__(self, line: int, column: int) -> None:
        self.line, self.column = line, column
        self.keys = self.items = _NO_PLACES
        self.height = 0
        self.in_braces = False


_NO_PLACES: Mapping[str | int, Place] = MappingProxyType({})


def _brief(text: str) -> str:
    """Words about a sheet's text, on one line. Where they quote too much, the middle is left out."""
    if len(text) > 1000:
        text = f"{text[:300]}...{text[-300:]}"
    elif isinstance(text, Message):
        return Message(text.phrase, *map(_brief, text.parts))
    return printable(text).replace("\n", " ")


class Lines:
    """The text of a file."""

    def __init__(self, text: str, file: str) -> None:
        self.file = file
        self.lines = re.split("[\n\x85\u2028\u2029]", text)  # the line ends that YAML counts
        self._shown: dict[int, str] = {}  # one line of JSON may hold a whole sheet, and all its faults

    def line(self, number: int) -> str:
        """A line of the text, counted from 0."""
        return self.lines[number] if number < len(self.lines) else ""

    def problem(self, place: Place, message: str, hint: str = "", width: int = 1) -> Problem:
        """A problem at a place. It is safe to print."""
        if place.line not in self._shown:
            self._shown[place.line] = printable(self.line(place.line))
        where = printable(self.file), place.line + 1, place.column + 1
        return Problem(_brief(message), *where, width, self._shown[place.line], _brief(hint))

    def slip(self, place: Place) -> Problem | None:
        """One of the usual slips, if this line has it."""
        line = self.line(place.line)[:1000]
        for pattern, message, hint in _SLIPS:
            if found := re.search(pattern, line):
                start, end = found.span(found.lastindex or 0)
                text = line[start:end].rstrip().replace('"', '\\"')
                hint = hint or Message("Put the text in quotes: {}", f'{line[:start].strip()} "{text}"')
                return self.problem(Place(place.line, start), message, hint, end - start)
        return None

    def title(self) -> Problem | None:
        """The slip of starting with a line that is neither a key nor a comment."""
        for number, line in enumerate(self.lines):
            if line.strip() and not line.lstrip().startswith(("#", "%", "---")):
                if ":" in line or not re.match(r"\s*[\w=*/♠♥♦♣]", line):
                    return None
                hint = Message("Start a title or a remark with '#'.")
                return self.problem(Place(number, 0), Message("this line has no key"), hint, len(line))
        return None

    def explain(self, error: yaml.YAMLError) -> Problem:
        """An error of the parser, in the author's terms."""
        if not isinstance(error, yaml.MarkedYAMLError):
            return self._stray_character()
        places = [Place(mark.line, mark.column) for mark in (error.problem_mark, error.context_mark) if mark]
        if title := self.title():
            return title
        if "escape" in (error.problem or "") or "hexdecimal" in (error.problem or ""):
            return self.bad_escape(places[-1])
        above = [Place(line, 0) for line in range(places[0].line)[: -_NEAR - 1 : -1]]
        unclosed = [place for place in above if _OPEN_QUOTE.fullmatch(self.line(place.line)[:1000])]
        for place in (*places, *above[:1], *unclosed[:1]):
            if slip := self.slip(place):
                return slip
        if self.line(places[0].line)[places[0].column :].startswith("\t"):
            return self.problem(places[0], Message("a tab cannot stand here"), Message("Write a space."))
        if "flow" in (error.context or "") or "quoted" in (error.context or ""):
            hint = Message(
                "Close the bracket or the quote, and put quotes round any text inside that has , : {} or {}.",
                "{",
                "}",
            )
            return self.problem(places[-1], Message("this bracket or quote does not end properly"), hint)
        hint = Message("Each key needs a ':', keys of one rule line up, and each rule starts with '- '.")
        where = places[-1] if "simple key" in (error.context or "") else places[0]
        return self.problem(where, Message("this is not YAML: {}", error.problem), hint)

    def bad_escape(self, place: Place) -> Problem:
        """A text whose backslash names no character."""
        hint = Message("Write the character itself, or put the text in single quotes.")
        return self.problem(
            place, Message("within double quotes YAML cannot read what follows a backslash"), hint
        )

    def _stray_character(self) -> Problem:
        for number, line in enumerate(self.lines):
            if found := yaml.reader.Reader.NON_PRINTABLE.search(line):
                message = Message("this line has a character that is not text (U+{})", f"{ord(found[0]):04X}")
                return self.problem(Place(number, found.start()), message, Message("Remove it."))
        return self.problem(Place(0, 0), Message("this file is not text"))
