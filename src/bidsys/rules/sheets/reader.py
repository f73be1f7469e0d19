"""Reads one file into a `Sheet`, and words its faults for the author."""

from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path as FilePath
from typing import Any

from pydantic import ValidationError

from bidsys.errors import FileError, Problem, SheetError
from bidsys.rules.language.source import Fault, Source
from bidsys.rules.sheets.document import Document, Path
from bidsys.rules.sheets.models import FORMAT, Example, Include, Option, Part, Rule, Section, Sheet
from bidsys.text import decode, did_you_mean, quoted

LARGEST_FILE = 4_000_000
_PARTS: dict[str | int, type[Part]] = {
    "sections": Section,
    "rules": Rule,
    "then": Rule,
    "include": Include,
    "examples": Example,
    "options": Option,
}
_EXPECTED = {
    "string": "a text",
    "bool": "true or false",
    "int": "a whole number",
    "tuple": "a list, with '- ' before each item",
    "dict": "names, each with ':' and a value",
    "model": "keys, each with ':' and a value",
}


@dataclass(frozen=True, eq=False)
class SheetFile:
    """A sheet and the document that it was read from."""

    path: FilePath
    sheet: Sheet
    document: Document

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
    for _ in range(3):  # set the faulty values aside, so that the conditions are checked in the same load
        try:
            return SheetFile(path, Sheet.model_validate(content), document), problems
        except ValidationError as error:
            errors = error.errors()[:200]
            known = {(problem.line, problem.column) for problem in problems}
            worded = {(p.line, p.column): p for p in reversed([_word(document, each) for each in errors])}
            problems += [problem for where, problem in worded.items() if where not in known]
            for each in errors:
                _set_aside(content, each["loc"])
    return None, problems


def _without_blanks(value: Any) -> Any:
    """A copy in which a key that was left blank is an empty text or, for a list, not there."""
    if isinstance(value, list):
        return [_without_blanks(item) for item in value]
    if not isinstance(value, dict):
        return "" if value is None else value
    optional = {*_PARTS, "define", "tags", "drop", "says", "translate", "for"}
    return {
        key: _without_blanks(item) for key, item in value.items() if item is not None or key not in optional
    }


def _set_aside(content: Any, path: Path) -> None:
    """Replace a faulty value by a harmless one."""
    step: Any
    for step, following in zip(path, (*path[1:], None), strict=True):
        inner = content.get(step) if isinstance(content, dict) else content[step]
        if following is not None and isinstance(inner, dict if isinstance(following, str) else list):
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
        part = next((_PARTS[step] for step in reversed(path[:-1]) if step in _PARTS), Sheet)
        hint = did_you_mean(
            key, [field.alias or name for name, field in part.model_fields.items()], listed=20
        )
        if document.place(path[:-1]).in_braces and error["input"] == "":
            hint = "Inside {...} a comma ends the value: put quotes round the value that holds it."
        message = f"unknown key {quoted(key)} in this {part.__name__.lower()}"
        return document.problem(document.place(path, key=True), message, hint, len(key))
    if kind == "missing":
        return document.problem(place, f"this needs a '{key}'", f"Add a line '{key}: ...'.")
    if kind == "literal_error":
        return document.problem(place, f"'{key}' is one of {error['ctx']['expected']}")
    if kind == "string_type" and place.in_braces:
        text = document.lines[place.line][place.column :].strip()
        hint = f'Put the text in quotes: {key}: "{text}"'
        return document.problem(place, "YAML takes the '{' at the start of this text for its own", hint)
    expected = _EXPECTED.get(kind.split("_")[0], "another kind of value")
    subject = f"each item of '{key}'" if isinstance(path[-1], int) else f"'{key}'"
    return document.problem(place, f"{subject} must be {expected}")
