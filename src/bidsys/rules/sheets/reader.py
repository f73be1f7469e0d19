"""Reads one file into a `Sheet`, and words its faults for the author."""

import re
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path as FilePath
from typing import Any

from pydantic import ValidationError

from bidsys.errors import FileError, Problem, SheetError
from bidsys.rules.language.source import Fault, Source
from bidsys.rules.sheets.document import MOST_PROBLEMS, Document, Path
from bidsys.rules.sheets.models import (
    FORMAT,
    CardLead,
    Example,
    Gap,
    Include,
    LeadExample,
    Leads,
    Option,
    Part,
    Range,
    Rule,
    Section,
    Sheet,
    Signal,
    SuitLead,
)
from bidsys.text import decode, did_you_mean, quoted

LARGEST_FILE = 4_000_000
_PARTS: dict[str | int, type[Part]] = {
    "sections": Section,
    "rules": Rule,
    "then": Rule,
    "include": Include,
    "gaps": Gap,
    "examples": Example,
    "options": Option,
}
_LEADS: dict[str | int, type[Part]] = {"suits": SuitLead, "cards": CardLead, "examples": LeadExample}
_NAMING = {"options", "define", "include", "extends", "after", "for"}
_EXPECTED = {
    "string": "a text",
    "bool": "true or false",
    "int": "a whole number",
    **dict.fromkeys(("float", "greater", "less"), "a number of up to nine digits"),
    "tuple": "a list, with '- ' before each item",
    "value": "true, false, a number or a text",
    "dict": "names, each with ':' and a value",
    "model": "keys, each with ':' and a value",
}


@dataclass(frozen=True, eq=False)
class SheetFile:
    """A sheet and the document that it was read from.

    Attributes:
        complete: False if a faulty part was set aside that may have given names to things.
    """

    path: FilePath
    sheet: Sheet
    document: Document
    complete: bool = True

    def source(self, path: Path, text: str, *, key: bool = False) -> Source:
        """One of the sheet's texts, with its place."""
        return self.document.source(path, text, key=key)


def read_sheet(path: FilePath, problems: list[Problem]) -> SheetFile | None:
    """The sheet in a file. Its faults go to `problems`, and what can be read in spite of them is returned.

    Raises:
        FileError: If the file cannot be read.
    """
    try:
        with path.open("rb") as file:
            data = file.read(LARGEST_FILE + 1)
    except OSError as error:
        raise FileError(f"cannot read {quoted(path, 200)}: {error.strerror}") from None
    if len(data) > LARGEST_FILE:
        raise SheetError([Problem(f"a sheet may have {LARGEST_FILE:,} bytes at most", str(path))], path.name)
    read, found = _parse(path, data)
    problems += found
    return read


@lru_cache(maxsize=256)
def _parse(path: FilePath, data: bytes) -> tuple[SheetFile | None, list[Problem]]:
    try:
        document = Document(decode(data).replace("\u00a0", " "), str(path))
    except Fault as fault:
        return None, [fault.problem]
    if not isinstance(document.data, dict):
        hint = "A sheet starts with 'format: 1', and has 'sections' with 'rules'."
        return None, [document.problem(document.place(()), "this file is not a sheet", hint)]
    if (version := document.data.get("format")) not in (None, str(FORMAT)):
        message = f"this bidsys reads format {FORMAT}, and the sheet has format {quoted(version)}"
        return None, [document.problem(document.place(("format",)), message, "Upgrade bidsys to read it.")]
    problems = list(document.problems)
    content = _without_blanks(document.data)
    complete = not any("'define'" in problem.message for problem in problems)
    for attempt in range(
        3
    ):  # set the faulty values aside, so that the conditions are checked in the same load
        try:
            return SheetFile(path, Sheet.model_validate(content), document, complete), problems
        except ValidationError as error:
            errors = [_plain(each) for each in error.errors(include_url=False)[:MOST_PROBLEMS]]
        if not attempt:
            worded = [_word(document, each) for each in errors if not _follows(each, errors)]
            problems += {(problem.line, problem.column): problem for problem in worded[::-1]}.values()
        for each in errors:
            complete = complete and not _NAMING & {*each["loc"], _meant(each)}
            _set_aside(content, each["loc"][:3] if _in_range(each["loc"]) else each["loc"])
    return None, problems


def _plain(error: Any) -> Any:
    """An error of pydantic's, without the kind that it adds to the path of an option's value."""
    *path, last = error["loc"]
    if "options" in path and last in ("bool", "int", "float", "str") and error["type"] != "extra_forbidden":
        return {**error, "loc": tuple(path), "type": "value"}
    return error


def _in_range(path: Path) -> bool:
    return path[:1] == ("options",) and path[2:3] == ("tune",)


def _part(path: Path) -> type[Part]:
    if _in_range(path):
        return Range
    if path[0] in ("leads", "signals") and len(path) > 1:
        return Signal if path[0] == "signals" else _LEADS[path[1]] if len(path) > 2 else Leads
    return next((_PARTS[step] for step in reversed(path[:-1]) if step in _PARTS), Sheet)


def _keys(part: type[Part]) -> list[str]:
    return [field.alias or name for name, field in part.model_fields.items()]


def _meant(error: Any) -> str:
    """The key that an unknown one is probably a slip for."""
    if error["type"] != "extra_forbidden":
        return ""
    keys = _keys(_part(error["loc"]))
    hint = did_you_mean(str(error["loc"][-1]), keys, listed=0)
    return next((key for key in keys if f"'{key}'" in hint), "")


def _follows(error: Any, errors: list[Any]) -> bool:
    """Whether a key is only missing because it is misspelled."""
    *path, key = error["loc"]
    return error["type"] == "missing" and any(
        list(other["loc"][:-1]) == path and _meant(other) == key for other in errors
    )


def _without_blanks(value: Any) -> Any:
    """A copy in which a key that was left blank is an empty text or, for a list, not there."""
    if isinstance(value, list):
        return [_without_blanks(item) for item in value]
    if not isinstance(value, dict):
        return "" if value is None else value
    lists = {
        *_PARTS,
        *_LEADS,
        "leads",
        "signals",
        "define",
        "tags",
        "drop",
        "needs",
        "replaces",
        "translate",
        "for",
    }
    optional = {*lists, "says", "format", "game"}
    return {
        key: _without_blanks(item) for key, item in value.items() if item is not None or key not in optional
    }


def _set_aside(content: Any, path: Path) -> None:
    """Replace a faulty value by a harmless one."""
    step: Any
    for step, following in zip(path, (*path[1:], None), strict=True):
        inner = content.get(step) if isinstance(content, dict) else content[step]
        has_parts = isinstance(following, str) or step in ("sections", "rules", "then")
        if (
            following is not None
            and has_parts
            and isinstance(inner, dict if isinstance(following, str) else list)
        ):
            content = inner
        elif isinstance(content, list):
            content[step] = {} if path[0] == "sections" and len(path) == 2 else {"call": "P"}
            return
        elif step == "call":
            content[step] = "P"
            return
        else:
            content.pop(step, None)
            return


def _word(document: Document, error: Any) -> Problem:
    path: Path = error["loc"]
    kind: str = error["type"]
    key = next((step for step in reversed(path) if isinstance(step, str)), "")
    place = document.place(path)
    if kind == "extra_forbidden":
        part = _part(path)
        hint = did_you_mean(key, _keys(part), listed=20)
        if document.place(path[:-1]).in_braces and error["input"] == "":
            hint = "Inside {...} a comma ends the value: put quotes round the value that holds it."
        name = "'leads'" if part is Leads else "this " + re.sub(r"\B(?=[A-Z])", " ", part.__name__).lower()
        message = f"unknown key {quoted(key)} in {name}"
        return document.problem(document.place(path, key=True), message, hint, len(key))
    if kind == "missing":
        return document.problem(place, f"this needs a '{key}'", f"Add a line '{key}: ...'.")
    if _in_range(path) and len(path) == 3:
        message = str(error["ctx"]["error"]) if kind == "value_error" else "'tune' must be a range"
        hint = "A range is written as in 'tune: {from: 0.3, to: 0.6, step: 0.05}'."
        return document.problem(document.place(path, key=True), message, hint, len(key))
    if kind == "literal_error":
        return document.problem(place, f"'{key}' is one of {error['ctx']['expected']}")
    if kind == "string_type" and place.in_braces:
        text = document.line(place.line)[place.column :].strip()
        hint = f'Put the text in quotes: {key}: "{text}"'
        return document.problem(place, "YAML takes the '{' at the start of this text for its own", hint)
    if kind in ("model_type", "tuple_type", "dict_type") and (slip := document.slip(place)):
        return slip
    expected = _EXPECTED.get(kind.split("_")[0], "another kind of value")
    if key == "default" and path[-3:-2] == ("options",):
        key = str(path[-2])
    subject = f"each item of '{key}'" if isinstance(path[-1], int) else f"'{key}'"
    return document.problem(place, f"{subject} must be {expected}")
