"""Reads YAML as people write it: every scalar stays text, and every value keeps its place."""

import re
from collections.abc import Iterator
from typing import Any

import yaml

from bidsys.errors import Problem
from bidsys.messages import Message, grouped
from bidsys.rules.sheet.events import cached_events
from bidsys.rules.sheet.lines import Lines, Place
from bidsys.rules.source import MOST_PROBLEMS, Fault, Source
from bidsys.text import quoted

DEEPEST, MOST_VALUES = 60, 200_000
MOST_REPEATED, MOST_REPEATED_CHARACTERS = 10_000, 1_000_000
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_NUMBERED = re.compile(r" #\d(?:(?!\s#\D).)*")
_HALF_A_CHARACTER = re.compile("[\ud800-\udfff]")
_CURLY = re.compile("“[^“”]*”|‘[^‘’]*’")  # a word processor's quotes are read like straight ones

Path = tuple[str | int, ...]


class Document(Lines):
    """A YAML text and its data, made of dictionaries, lists and texts.

    Args:
        is_shipped: Whether the text is one that seldom changes, so that its parse is worth keeping on disk.

    Attributes:
        size: How many values it has.

    Raises:
        Fault: If the text is not YAML, or is past the limits. Lesser faults go to `problems`.
    """

    def __init__(self, text: str, file: str, *, is_shipped: bool = False) -> None:
        super().__init__(text, file)
        self.problems: list[Problem] = []
        self.data: Any = None
        self._root = Place(0, 0)
        self._anchors: dict[str, tuple[Any, Place, int, int]] = {}
        self.size = self._characters = self._repeated = self._repeated_characters = 0
        self._latest = self._root
        is_cached = is_shipped and _LOADER is yaml.BaseLoader  # libyaml is as quick as the cache
        try:
            self._read(cached_events(text) if is_cached else iter(yaml.parse(text, _LOADER)))
        except yaml.YAMLError as error:
            raise Fault(self.explain(error)) from None
        except (ValueError, OverflowError):  # PyYAML without libyaml, on an escape such as \UFFFFFFFF
            raise Fault(self.bad_escape(self._latest)) from None

    def _fault(self, place: Place, message: str, hint: str = "") -> Fault:
        return Fault(self.problem(place, message, hint))

    def _read(self, events: Iterator[Any]) -> None:
        for event in events:
            if isinstance(event, yaml.NodeEvent):
                data, place = self._value(event, events, 0)
                if self.data and data:
                    hint = Message("Remove the '---' above this line.")
                    raise Fault(self.title() or self.problem(place, Message("a file holds one sheet"), hint))
                if data:
                    self.data, self._root = data, place

    def _value(self, event: Any, events: Iterator[Any], depth: int) -> tuple[Any, Place]:
        mark, kind = event.start_mark, type(event)
        place = self._latest = Place(mark.line, mark.column)
        if depth > DEEPEST:
            raise self._fault(place, Message("the sheet is nested more than {} deep", DEEPEST))
        if kind is yaml.AliasEvent:
            return self._repeat(event.anchor, place, depth)
        if event.tag and not re.fullmatch(r"tag:yaml.org,2002:[a-z]+", event.tag):
            raise self._fault(
                place, Message("a sheet cannot use YAML's '!' tags"), Message("Write 'not', or add quotes.")
            )
        values, characters = self.size, self._characters
        self.size += 1
        if values >= MOST_VALUES:
            raise self._fault(place, Message("the sheet has over {} values", grouped(MOST_VALUES)))
        if kind is yaml.ScalarEvent:
            value = event.value
            self._characters += len(value)
            if not event.style:
                value = (
                    None if value in ("", "~", "null") else value[1:-1] if _CURLY.fullmatch(value) else value
                )
            elif _HALF_A_CHARACTER.search(value):  # which only libyaml refuses
                raise Fault(self.bad_escape(place))
        else:
            value = self._collection(event, place, events, depth + 1)
        if event.anchor:
            self._anchors[event.anchor] = value, place, self.size - values, self._characters - characters
        return value, place

    def _repeat(self, anchor: str, here: Place, depth: int) -> tuple[Any, Place]:
        if anchor not in self._anchors:
            raise Fault(
                self.slip(here) or self.problem(here, Message("unknown alias {}", quoted(f"*{anchor}")))
            )
        value, place, values, characters = self._anchors[anchor]
        self.size += values
        self._characters += characters
        self._repeated += values
        self._repeated_characters += characters
        if self._repeated > MOST_REPEATED or self._repeated_characters > MOST_REPEATED_CHARACTERS:
            raise self._fault(
                here,
                Message(
                    "aliases may repeat {} values and {} characters at most",
                    grouped(MOST_REPEATED),
                    grouped(MOST_REPEATED_CHARACTERS),
                ),
            )
        if depth + place.height > DEEPEST:
            raise self._fault(here, Message("the sheet is nested more than {} deep", DEEPEST))
        return value, place

    def _collection(self, event: Any, place: Place, events: Iterator[Any], depth: int) -> Any:
        items: dict[str | int, Place] = {}
        value: Any = []
        if isinstance(event, yaml.SequenceStartEvent):
            while type(item := next(events)) is not yaml.SequenceEndEvent:
                entry, items[len(value)] = self._value(item, events, depth)
                value.append(entry)
        else:
            place.in_braces = bool(event.flow_style)
            keys: dict[str | int, Place] = {}
            place.keys = keys
            value = self._mapping(keys, items, events, depth)
        if items:
            place.items, place.height = items, 1 + max([item.height for item in items.values()])
        return value

    def _mapping(
        self, keys: dict[str | int, Place], items: dict[str | int, Place], events: Iterator[Any], depth: int
    ) -> dict[str, Any]:
        mapping: dict[str, Any] = {}
        merged: list[tuple[dict[str, Any], Place]] = []
        while type(event := next(events)) is not yaml.MappingEndEvent:
            key, key_place = self._value(event, events, depth)
            value, place = self._value(event := next(events), events, depth)
            if not isinstance(key, str):
                raise Fault(
                    self.slip(key_place) or self.problem(key_place, Message("a key must be a plain word"))
                )
            if key == "<<" and isinstance(value, dict):
                merged.append((value, place))
            elif key == "<<" and isinstance(value, list) and all(isinstance(each, dict) for each in value):
                merged += zip(value, place.items.values(), strict=True)
            elif key in mapping:
                self._note_repeated(key, keys[key], key_place)
            else:
                if key in ("says", "title", "name") and type(event) is yaml.ScalarEvent and not event.style:
                    value = self._with_number(value, event.end_mark)
                mapping[key], keys[key], items[key] = value, key_place, place
        for other, place in merged:
            for key in (key for key in other if key not in mapping):
                mapping[key], keys[key], items[key] = other[key], place.keys[key], place.items[key]
        return mapping

    def _with_number(self, text: str | None, end: Any) -> str | None:
        """YAML takes the end of `Relay #2` for a comment, which nobody means."""
        found = _NUMBERED.match(self.line(end.line), end.column)
        return f"{text or ''}{found[0]}".strip() if found else text

    def _note_repeated(self, key: str, first: Place, again: Place) -> None:
        if len(self.problems) < MOST_PROBLEMS:
            hint = (
                Message("Join the two conditions with 'and'.")
                if key in ("when", "if")
                else Message("Keep one of the two.")
            )
            hint = Message("Start each rule with '- '.") if key == "call" else hint
            message = Message(
                "the key {} is repeated: it already stands on line {}", quoted(key), first.line + 1
            )
            self.problems.append(self.problem(again, message, hint, len(key)))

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


class _Dumper(yaml.SafeDumper):
    def represent_scalar(self, tag: str, value: Any, style: str | None = None) -> yaml.ScalarNode:
        return super().represent_scalar(tag, value, '"' if _CURLY.fullmatch(value) else style)


def dump(data: object) -> str:
    """The YAML that a `Document` reads back as some data."""
    return yaml.dump(data, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=110)
