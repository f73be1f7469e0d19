"""Writes notes to a file, in the format that its name asks for."""

import os
from collections.abc import Callable
from pathlib import Path

from bidsys.authoring.notes.bml import bml
from bidsys.authoring.notes.markdown import markdown
from bidsys.authoring.notes.model import Notes
from bidsys.authoring.notes.page import page
from bidsys.errors import BidsysError, FileError
from bidsys.formats.disk import write_texts
from bidsys.text import quoted

_FORMATS: dict[str, Callable[[Notes], str]] = {".html": page, ".htm": page, ".md": markdown, ".bml": bml}


def write_notes(path: str | os.PathLike[str], notes: Notes) -> None:
    """Write notes as `.html`, `.md` or `.bml`. The file is replaced only once all is written.

    Raises:
        FileError: If the ending is another, or the file cannot be written.
    """
    if not isinstance(notes, Notes):
        raise BidsysError(f"notes come from system_notes(), and {quoted(notes)} does not")
    write_texts(path, [format_of(path)(notes)], "utf-8")


def format_of(path: str | os.PathLike[str]) -> Callable[[Notes], str]:
    """What lays notes out for a file. Asking first spares making notes that could not be written."""
    name = os.fspath(path)
    layout = _FORMATS.get(Path(name).suffix.lower())
    if layout is None or "\0" in name:
        raise FileError(f"{quoted(name, 200)} names no format: end it with .html, .md or .bml")
    if not os.path.isdir(Path(name).parent):  # noqa: PTH112 - never raises
        raise FileError(f"cannot write {quoted(name, 200)}: its folder does not exist")
    return layout
