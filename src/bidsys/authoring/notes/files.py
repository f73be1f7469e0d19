"""Writes notes to a file, in the format that its name asks for."""

import os
from collections.abc import Callable
from pathlib import Path

from bidsys.authoring.notes.bml import bml
from bidsys.authoring.notes.markdown import markdown
from bidsys.authoring.notes.model import Notes
from bidsys.authoring.notes.page import page
from bidsys.errors import BidsysError, FileError
from bidsys.formats.disk import file_name, write_texts
from bidsys.text import quoted

FORMATS: dict[str, Callable[[Notes], str]] = {".html": page, ".htm": page, ".md": markdown, ".bml": bml}


def write_notes(path: str | os.PathLike[str], notes: Notes) -> None:
    """Write notes as `.html`, `.md` or `.bml`. The file is replaced only once all is written.

    Raises:
        FileError: If the ending is another, or the file cannot be written.
    """
    if not isinstance(notes, Notes):
        raise BidsysError(f"notes come from system_notes(), and {quoted(notes)} does not")
    layout = FORMATS.get(Path(file_name(path)).suffix.lower())
    if layout is None:
        raise FileError(f"{quoted(file_name(path), 200)} names no format: end it with .html, .md or .bml")
    write_texts(path, [layout(notes)])
