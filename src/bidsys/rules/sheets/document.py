"""Reads YAML as people write it: every scalar stays text, and every value keeps its place."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

import yaml

from bidsys.errors import Problem
from bidsys.rules.language.source import Fault, Source
from bidsys.text import printable

DEEPEST, MOST_VALUES, MOST_REPEATED, MOST_PROBLEMS = 60, 200_000, 10_000, 200
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)

Path = tuple[str | int, ...]
_SLIPS = (
    (r"^```", "this line is Markdown, not part of the sheet", "Remove the lines that start with ```."),
    (r"^\s*\t", "a tab cannot indent a line", "Indent with spaces."),
    (r"^[\s-]*(\w+:)[^\s]", "a key needs a space after its colon", "Write a space after the ':'."),
    (
        r"^[\s-]*(?:says|title): +([{\[*&!%@`'\"].*)",
        "YAML takes the first character of this text for its own",
        "",
    ),
    (r"^[\s-]*[\w() ,]+: +([^{\[\"'].*:(?: .*)?$)", "a text with ': ' in it needs quotes", ""),
    (r"^[\s-]*\w+: +([*!&%@].*)", "YAML takes the first character of this text for its own", ""),
)


@dataclass(slots=True)
class Place:
    """Where a value starts, counted from 0, and the places of its keys and items."""

    line: int
    column: int
    size: int = 1
    height: int = 0
    keys: dict[str | int, "Place"] = field(default_factory=dict)
    items: dict[str | int, "Place"] = field(default_factory=dict)
    in_braces: bool = False


class Document:
    """A YAML text and its data, made of dictionaries, lists and texts.

    Raises:
        Fault: If the text is not YAML, or is past the limits. Lesser faults go to `problems`.
    """

    def __init__(self, text: str, file: str) -> None:
        self.file = file
        self.lines = re.split("[\n\x85\u2028\u2029]", text)  # the line ends that YAML counts
        self.problems: list[Problem] = []
        self._anchors: dict[str, tuple[Any, Place]] = {}
        self._count = self._repeated = 0
        self.data: Any = None
        self._root = Place(0, 0)
        try:
            self._read(iter(yaml.parse(text, _LOADER)))
        except yaml.MarkedYAMLError as error:
            raise Fault(self._explain(error)) from None
        except yaml.YAMLError:
            line = next((n for n, line in enumerate(self.lines) if printable(line) != line), 0)
            raise Fault(self.problem(Place(line, 0), "this line has a character that is not text")) from None

    def _read(self, events: Iterator[Any]) -> None:
        for event in events:
            if isinstance(event, yaml.NodeEvent):
                data, place = self._value(event, events, 0)
                if self.data and data:
                    raise Fault(
                        self.problem(place, "a file holds one sheet", "Remove the '---' above this line.")
                    )
                if data:
                    self.data, self._root = data, place

    def _value(self, event: Any, events: Iterator[Any], depth: int) -> tuple[Any, Place]:
        place, before = Place(event.start_mark.line, event.start_mark.column), self._count
        self._count += 1
        value: Any
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                raise Fault(self.slip(place) or self.problem(place, f"unknown alias '*{event.anchor}'"))
            self._repeated += self._anchors[event.anchor][1].size
            if self._repeated > MOST_REPEATED:
                raise Fault(self.problem(place, f"aliases may repeat {MOST_REPEATED:,} values at most"))
            value, place = self._anchors[event.anchor]
            self._count += place.size
        elif event.tag and not re.fullmatch(r"tag:yaml.org,2002:[a-z]+", event.tag):
            raise Fault(
                self.problem(place, "a sheet cannot use YAML's '!' tags", "Write 'not', or add quotes.")
            )
        elif isinstance(event, yaml.ScalarEvent):
            value = None if not event.style and event.value in ("", "~", "null") else event.value
        elif depth > DEEPEST:
            value = None
        elif isinstance(event, yaml.SequenceStartEvent):
            value = []
            while not isinstance(item := next(events), yaml.SequenceEndEvent):
                entry, place.items[len(value)] = self._value(item, events, depth + 1)
                value.append(entry)
        else:
            place.in_braces = bool(event.flow_style)
            value = self._mapping(place, events, depth + 1)
        if place.items and not place.height:
            place.height = 1 + max(item.height for item in place.items.values())
        if depth + place.height > DEEPEST:
            raise Fault(self.problem(place, f"the sheet is nested more than {DEEPEST} deep"))
        if self._count > MOST_VALUES:
            raise Fault(self.problem(place, f"the sheet has over {MOST_VALUES:,} values"))
        if event.anchor and not isinstance(event, yaml.AliasEvent):
            place.size = self._count - before
            self._anchors[event.anchor] = value, place
        return value, place

    def _mapping(self, place: Place, events: Iterator[Any], depth: int) -> dict[str, Any]:
        mapping: dict[str, Any] = {}
        merged: list[tuple[dict[str, Any], Place]] = []
        while not isinstance(event := next(events), yaml.MappingEndEvent):
            key, key_place = self._value(event, events, depth)
            value, value_place = self._value(next(events), events, depth)
            if not isinstance(key, str):
                raise Fault(self.slip(key_place) or self.problem(key_place, "a key must be a plain word"))
            if key == "<<" and isinstance(value, dict):
                merged.append((value, value_place))
            elif key in mapping:
                hint = (
                    "Join the two conditions with 'and'." if key in ("when", "if") else "Keep one of the two."
                )
                hint = "Start each rule with '- '." if key == "call" else hint
                message = f"the key '{key}' is repeated: it already stands on line {place.keys[key].line + 1}"
                if len(self.problems) < MOST_PROBLEMS:
                    self.problems.append(self.problem(key_place, message, hint, len(key)))
            else:
                mapping[key], place.keys[key], place.items[key] = value, key_place, value_place
        for other, other_place in merged:
            for key in (key for key in other if key not in mapping):
                mapping[key] = other[key]
                place.keys[key], place.items[key] = other_place.keys[key], other_place.items[key]
        return mapping

    def slip(self, place: Place) -> Problem | None:
        """One of the usual slips, if this line has it."""
        line = self.line(place.line)[:1000]
        for pattern, message, hint in _SLIPS:
            if found := re.search(pattern, line):
                start, end = found.span(found.lastindex or 0)
                text = line[start:end].rstrip().replace('"', '\\"')
                hint = hint or f'Put the text in quotes: {line[:start].strip()} "{printable(text)}"'
                return self.problem(Place(place.line, start), message, hint, end - start)
        return None

    def _explain(self, error: yaml.MarkedYAMLError) -> Problem:
        places = [Place(mark.line, mark.column) for mark in (error.problem_mark, error.context_mark) if mark]
        for place in (*places, Place(max(0, places[0].line - 1), 0)):
            if slip := self.slip(place):
                return slip
        if "flow" in (error.context or "") or "quoted" in (error.context or ""):
            hint = "Close the bracket or the quote, and put quotes round any text inside that has , : { or }."
            return self.problem(places[-1], "this bracket or quote does not end properly", hint)
        hint = "Each key needs a ':', keys of one rule line up, and each rule starts with '- '."
        where = places[-1] if "simple key" in (error.context or "") else places[0]
        return self.problem(where, f"this is not YAML: {error.problem}", hint)

    def line(self, number: int) -> str:
        """A line of the text, counted from 0."""
        return self.lines[number] if number < len(self.lines) else ""

    def place(self, path: Path, *, key: bool = False) -> Place:
        """The place of a value or of its key, or else of the nearest thing around it."""
        place = last_key = self._root
        for step in path:
            if step not in place.items:
                return place
            place, last_key = place.items[step], place.keys.get(step, place.items[step])
        return last_key if key else place

    def text(self, path: Path) -> str:
        """A single value as it is spelled, or else the one that the path passes through."""
        value = self.data
        for step in path:
            if isinstance(value, list) and isinstance(step, int):
                value = value[step]
            elif isinstance(value, dict):
                value = value.get(step)
        return value if isinstance(value, str) else ""

    def problem(self, place: Place, message: str, hint: str = "", width: int = 1) -> Problem:
        """A problem at a place."""
        source = printable(self.line(place.line))
        return Problem(printable(message), self.file, place.line + 1, place.column + 1, width, source, hint)

    def source(self, path: Path, text: str, *, key: bool = False) -> Source:
        """A text of this document that can point at its own parts."""

        def locate(start: int, end: int, message: str, hint: str) -> Problem:
            # Quotes, folds and indents only add characters, so the text can be traced through the file.
            place = self.place(path, key=key)
            line, column = place.line, place.column - 1
            line, column = (
                (line + 1, -1) if self.line(line)[place.column :][:1] in (">", "|") else (line, column)
            )
            for letter in "".join(text[: start + 1].split()):
                while line < len(self.lines) and (found := self.lines[line].find(letter, column + 1)) < 0:
                    line, column = line + 1, -1
                if line >= len(self.lines):
                    return self.problem(place, message, hint)
                column = found
            return self.problem(Place(line, max(column, 0)) if text else place, message, hint, end - start)

        return Source(text, locate)
