"""Reads one file into a `Sheet`."""

import re
from dataclasses import dataclass
from pathlib import Path as FilePath

from bidsys.errors import Problem
from bidsys.messages import Message, grouped
from bidsys.rules.logic.cache import LOCK
from bidsys.rules.sheet.document import Document, Path
from bidsys.rules.sheet.library import LARGEST_FILE, read_bytes
from bidsys.rules.sheet.models import FORMAT, Sheet
from bidsys.rules.sheet.short_rules import write_out
from bidsys.rules.sheet.validation import validate
from bidsys.rules.source import Fault, Source
from bidsys.text import decode, printable, quoted

_BLANK_LINE = re.compile(r"^ *+\t[ \t]*+$", re.MULTILINE)  # YAML refuses one that has a tab
_OF_A_SHEET = re.compile(
    r"""\b(?:(?:sections|define|translate|leads|signals|gaps|call)"? ?:"""
    r"""|(?:format|kind|game)"? ?: *"?(?:1\b(?!\.)|convention|fallback|bridge))|sheet\.schema\.json""",
    re.IGNORECASE,
)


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
    file, found = parse(path, read_bytes(path))
    problems += found
    return file


def looks_like_a_sheet(data: bytes) -> bool:
    """Whether a file, however faulty, was meant as a sheet."""
    return _OF_A_SHEET.search(decode(data)) is not None


def parse(
    path: FilePath, data: bytes, *, is_shipped: bool = False
) -> tuple[SheetFile | None, tuple[Problem, ...]]:
    """The sheet in the bytes of a file, as far as it can be read, and its faults."""
    if len(data) > LARGEST_FILE:
        return None, (
            Problem(
                Message("a sheet may have {} bytes at most", grouped(LARGEST_FILE)), printable(str(path))
            ),
        )
    try:
        with LOCK:  # pydantic builds the models on first use, which only one thread may do
            document = _document(path, data, is_shipped=is_shipped)
            sheet, complete, problems = validate(document)
    except Fault as fault:
        return None, (fault.problem,)
    return SheetFile(path, sheet, document, complete) if sheet else None, tuple(problems)


def _document(path: FilePath, data: bytes, *, is_shipped: bool) -> Document:
    text = _BLANK_LINE.sub("", decode(data).replace("\u00a0", " "))
    document = Document(text, str(path), is_shipped=is_shipped)
    if not isinstance(document.data, dict):
        hint = Message("A sheet starts with 'format: 1', and has 'sections' with 'rules'.")
        raise Fault(document.problem(document.place(()), Message("this file is not a sheet"), hint))
    if (version := document.data.get("format")) not in (None, str(FORMAT)):
        message = Message("this bidsys reads format {}, and the sheet has format {}", FORMAT, quoted(version))
        newer = isinstance(version, str) and version.isdecimal() and not version.startswith("0")
        hint = Message("Upgrade bidsys to read it.") if newer else Message("Write 'format: {}'.", FORMAT)
        raise Fault(document.problem(document.place(("format",)), message, hint))
    write_out(document)
    return document
