"""New values as an edit: a diff of the author's files, and settings for the numbers in shipped ones."""

import difflib
import json
import os
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

from bidsys.authoring.tune.marks import Tunable, spelled
from bidsys.rules.sheets.layers import Layer
from bidsys.rules.sheets.models import Include
from bidsys.rules.sheets.reader import SheetFile
from bidsys.system import LIBRARY
from bidsys.text import decode

Changes = Mapping[Tunable, float]


@dataclass(frozen=True, slots=True)
class Edit:
    """What to change. Any part may be empty.

    Attributes:
        diff: A unified diff, for `patch -p0`.
        settings: YAML for one's own sheet, for the numbers that stand in shipped files.
        notes: The changes that neither can express.
    """

    diff: str
    settings: str
    notes: tuple[str, ...]


def is_shipped(path: Path) -> bool:
    """Whether a file comes with bidsys."""
    return any(
        path.resolve().is_relative_to(each.resolve()) for each in (LIBRARY.systems, LIBRARY.conventions)
    )


def edit_for(changes: Changes, shipped_too: bool) -> Edit:
    """The edit that gives some numbers new values."""
    by_file: dict[SheetFile, dict[Tunable, float]] = defaultdict(dict)
    shipped: dict[Tunable, float] = {}
    for number, value in changes.items():
        (by_file[number.file] if shipped_too or not is_shipped(number.file.path) else shipped)[number] = value
    notes: list[str] = []
    diff = "".join(line for file, some in by_file.items() for line in _diff(file, some, notes))
    return Edit(diff, "".join(f"{line}\n" for line in _settings(shipped)), tuple(notes))


def _diff(file: SheetFile, changes: Changes, notes: list[str]) -> Iterator[str]:
    name, document, old = _name(file.path), file.document, _lines(file)
    new = list(old)
    # From the right, so that two numbers can share a line.
    for number in sorted(changes, key=lambda each: -document.place(each.path).column):
        place, written = document.place(number.path), document.text(number.path)
        line, value = new[place.line] if place.line < len(new) else "", spelled(changes[number])
        if found := re.compile(rf"[\"']?({re.escape(written)})(?![\d.])").match(line, place.column):
            new[place.line] = line[: found.start(1)] + value + line[found.end(1) :]
        else:  # an anchor, whose other uses would change too, or a file that has been edited since
            notes.append(f"Set {number.name} to {value} by hand: its value comes from {name}:{number.line}.")
    for line in difflib.unified_diff(old, new, name, name):
        yield line if line.endswith("\n") else f"{line}\n\\ No newline at end of file\n"


def _lines(file: SheetFile) -> list[str]:
    """The lines with the ends and the spaces that the file has."""
    try:
        data = file.path.read_bytes()
    except OSError:
        return []
    text = decode(data).replace("\n", "\r\n" if b"\r\n" in data else "\n")
    return re.findall(r"[^\n]*\n|[^\n]+", text)


def _name(path: Path) -> str:
    whole = Path(os.path.abspath(path))  # noqa: PTH100 - links are kept
    return (whole.relative_to(Path.cwd()) if whole.is_relative_to(Path.cwd()) else whole).as_posix()


def _settings(changes: Changes) -> Iterator[str]:
    own: dict[str, str] = {}
    by_layer: dict[Layer, dict[str, str]] = defaultdict(dict)
    for number, value in changes.items():
        (by_layer[number.convention] if number.convention else own)[number.key] = spelled(value)
    if own:
        yield "options:"
        yield from (f"  {key}: {value}" for key, value in own.items())
    if by_layer:
        yield "include:"
    for layer, values in by_layer.items():
        yield from _include(layer, values)
    if dropped := sorted({name for layer in by_layer for name in _dropped(layer)}):
        yield f"drop: [{', '.join(map(_yaml, dropped))}]"


def _dropped(layer: Layer) -> frozenset[str]:
    """The parts of a convention that are left out, and that a higher include would bring back."""
    sheets = [file.sheet for file in layer.files]
    titles = [section.title for sheet in sheets for section in sheet.sections]
    return layer.dropped & {*titles, *(Path(each.sheet).stem for sheet in sheets for each in sheet.include)}


def _include(layer: Layer, values: Mapping[str, str]) -> Iterator[str]:
    """The highest include of a convention decides all its settings, so the present ones are repeated."""
    include, condition, remark, options = Include.model_validate(layer.name), None, "", {}
    if layer.included_by:
        file, index = layer.included_by
        include = file.sheet.include[index]
        condition = include.if_ if file.sheet.kind == "system" else None  # others have their own options
        options = {
            key: _yaml(file.document.text(("include", index, "options", key))) for key in include.options
        }
        if not is_shipped(file.path):
            line = file.document.place(("include", index)).line + 1
            remark = f"  # in place of the include at {_name(file.path)}:{line}"
    yield f"  - sheet: {include.sheet}{remark}"
    if condition:
        yield f"    if: {_yaml(condition)}"
    if include.over:
        yield f"    over: [{', '.join(include.over)}]"
    yield "    options:"
    yield from (f"      {key}: {value}" for key, value in {**options, **values}.items())


def _yaml(text: str) -> str:
    return text if re.fullmatch(r"-?\w[\w .]*", text) else json.dumps(text, ensure_ascii=False)
