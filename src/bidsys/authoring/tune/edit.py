"""New values as an edit: a diff of the author's files, and settings for the numbers in shipped ones."""

import difflib
import json
import os
import re
from collections import defaultdict
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from bidsys.authoring.tune.marks import Tunable, spelled
from bidsys.rules.sheet.reader import SheetFile
from bidsys.system import LIBRARY
from bidsys.text import encoding_of

Changes = Mapping[Tunable, float]


@dataclass(frozen=True, slots=True)
class Edit:
    """What to change. Any part may be empty.

    Attributes:
        diff: A unified diff, with the files' own line ends.
        settings: YAML for one's own sheet, for the numbers that stand in shipped files.
        notes: The changes that neither can express.
        patch: The diff as `patch` must read it, with each file's lines in that file's encoding.
        command: The one that applies it, from the present folder.
    """

    diff: str
    settings: str
    notes: tuple[str, ...]
    patch: bytes
    command: str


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
    # `patch` follows no link, and touches no file outside its folder.
    paths = {file: file.path.resolve() for file in by_file}
    is_here = all(path.is_relative_to(Path.cwd()) for path in paths.values())
    diff, patch, notes = "", b"", list[str]()
    for file, path in paths.items():
        name = (path.relative_to(Path.cwd()) if is_here else path).as_posix()
        old, encoding = _text(path)
        if hunks := _hunks(old, _changed(old, file, name, by_file[file], notes)):
            header = "".join(f"{sign} {_header_name(name)}\n" for sign in ("---", "+++"))
            diff += header + hunks
            patch += os.fsencode(header) + hunks.encode(encoding, "surrogateescape")
    lines = [f"  {_yaml(number.name)}: {spelled(value)}\n" for number, value in shipped.items()]
    settings = "".join(["options:\n", *lines]) if lines else ""
    return Edit(diff, settings, tuple(notes), patch, "patch -p0" if is_here else "patch -d / -p0")


def _text(path: Path) -> tuple[str, str]:
    """A file's text with its line ends and any byte order mark, and its encoding.

    The text is empty if the file cannot be read, or is in UTF-16 or UTF-32, whose lines a diff cannot hold.
    """
    with suppress(OSError):
        if b"\0" not in (data := path.read_bytes()):
            encoding = encoding_of(data).removesuffix("-sig")
            return data.decode(encoding, "surrogateescape"), encoding
    return "", "utf-8"


def _changed(text: str, file: SheetFile, name: str, changes: Changes, notes: list[str]) -> str:
    """A file's text with new values. A value that cannot be put there gets a note."""
    document, mark = file.document, "\ufeff" * text.startswith("\ufeff")
    lines = re.findall(r"[^\r\n]*(?:\r\n|\r|\n|$)", text.removeprefix(mark))
    # From the right, so that two numbers can share a line.
    for number in sorted(changes, key=lambda each: -document.place(each.path).column):
        place, written = document.place(number.path), document.text(number.path)
        line, value = lines[place.line] if place.line < len(lines) else "", spelled(changes[number])
        if found := re.compile(rf"[\"']?({re.escape(written)})(?![\d.])").match(line, place.column):
            lines[place.line] = line[: found.start(1)] + value + line[found.end(1) :]
        else:  # such as an anchor, whose other uses would change too, or a file that has been edited since
            notes.append(f"Set {number.name} to {value} by hand: its value comes from {name}:{number.line}.")
    return mark + "".join(lines)


def _hunks(old: str, new: str) -> str:
    """A unified diff without its header. For `patch`, only a line feed ends a line."""
    before, after = (re.findall(r"[^\n]*\n|[^\n]+", text) for text in (old, new))
    lines = list(difflib.unified_diff(before, after))[2:]
    return "".join(line if line[-1] == "\n" else f"{line}\n\\ No newline at end of file\n" for line in lines)


def _header_name(name: str) -> str:
    r"""A file's name as `patch` reads it: a tab ends one that has spaces, and any other oddity needs quotes.

    >>> _header_name("our club.yaml"), _header_name(' "a".yaml')
    ('our club.yaml\t', '" \\042a\\042.yaml"')
    """
    if name.startswith((" ", '"')) or re.search(r"[\x00-\x1f]", name):
        return '"' + re.sub(r'[\x00-\x1f"\\]', lambda found: f"\\{ord(found[0]):03o}", name) + '"'
    return f"{name}\t" if " " in name else name


def _yaml(text: str) -> str:
    return text if re.fullmatch(r"-?\w[\w .]*", text) else json.dumps(text, ensure_ascii=False)
