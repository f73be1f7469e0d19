"""The formats of the notes, by their names and by the endings of files."""

import json
import os
from collections.abc import Callable
from pathlib import Path

from bidsys.authoring.notes.bboalert import bboalert_data
from bidsys.authoring.notes.bml import bml
from bidsys.authoring.notes.markdown import markdown
from bidsys.authoring.notes.model import Notes
from bidsys.authoring.notes.page import page
from bidsys.errors import BidsysError, FileError
from bidsys.formats.disk import file_name, write_texts
from bidsys.text import did_you_mean, quoted

FORMATS: dict[str, Callable[[Notes], str]] = {
    "html": page,
    "markdown": markdown,
    "bml": bml,
    "json": lambda notes: json.dumps(notes.to_dict()) + "\n",
    "bboalert": lambda notes: bboalert_data(notes.system, notes.opponents),
}
ENDINGS = {".html": "html", ".htm": "html", ".md": "markdown", ".bml": "bml"}
"""The endings that name a format."""


def format_named(name: str) -> str:
    """The format that a user means by a name, or by an ending such as `md`.

    Raises:
        BidsysError: If there is none.
    """
    word = str(name).lower()
    if (found := ENDINGS.get(f".{word}", word)) not in FORMATS:
        raise BidsysError(f"the notes have no format {quoted(name)}. {did_you_mean(word, FORMATS)}")
    return found


def notes_text(notes: Notes, format: str = "markdown") -> str:
    """Notes as `html`, `markdown`, `bml`, `json` or `bboalert`."""
    if not isinstance(notes, Notes):
        raise BidsysError(f"notes come from system_notes(), and {quoted(notes)} does not")
    return FORMATS[format_named(format)](notes)


def write_notes(path: str | os.PathLike[str], notes: Notes, format: str | None = None) -> None:
    """Write notes in a format, which `.html`, `.md` or `.bml` may name. The file is replaced only when whole.

    Raises:
        FileError: If no format is named, or the file cannot be written.
    """
    named = ENDINGS.get(Path(file_name(path)).suffix.lower()) if format is None else format
    if named is None:
        raise FileError(f"{quoted(file_name(path), 200)} names no format: end it with .html, .md or .bml")
    write_texts(path, [notes_text(notes, named)])
