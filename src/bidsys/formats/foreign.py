"""The files that people have and that hold no readable boards: what each is, and what to do."""

import re

from bidsys.errors import FileError
from bidsys.messages import Message

_EXPORT = Message("Have the program that made it export PBN")
_FOR_A_MACHINE = Message("Have the program that made it export PBN, DUP or BRI")
_ASK = Message("Ask for the boards as a PBN or LIN file")
_UNPACK = Message("Unpack it, and give the file inside")
_OFFICE = Message("a Word, Excel or other office document")
_DAMAGED = Message("a DUP, BRI or DGE file whose start is damaged or cut short")
_HOLDING = "[AKQJT2-9]{0,13}"

# Each row is a pattern for the start of a file, the format's name, and advice. The first that fits counts.
_BINARY = (
    (r"PK\x03\x04(?s:.{26})(?:\[Content_Types\]|_rels/|docProps/|mimetype)", _OFFICE, _ASK),
    (r"\xd0\xcf\x11\xe0", _OFFICE, _ASK),
    (r"PK\x03\x04", Message("a ZIP archive"), _UNPACK),
    (r"\x1f\x8b|Rar!\x1a|7z\xbc\xaf", Message("a gzip, RAR or 7z archive"), _UNPACK),
    (r"%PDF-", Message("a PDF document"), _ASK),
    (r"\x89PNG|\xff\xd8\xff", Message("a picture"), _ASK),
    (r"\0\x01\0\0Standard (?:Jet|ACE) DB", Message("an Access database, such as Bridgemate's BWS"), _ASK),
)
_TEXT = (
    (r"^%\s*\{?RBX|\bH\{[NESW]:", Message("RBX, the one-line form of Richard's Bridge Notation"), _EXPORT),
    (rf"^%\s*RBN|^H\s+[NESW][:;]{_HOLDING}[.:;]", Message("RBN, Richard's Bridge Notation"), _EXPORT),
    (r"\A\s*\[Document\]|^Board \d\d=[a-p]{26}", Message("DLM, a file of the Duplimate"), _FOR_A_MACHINE),
    (r"\A[1-4]{52}", Message("BER, a dealing machine's file"), _FOR_A_MACHINE),
    (r"\A\s*[A-Za-z]{52}\r?$", Message("BHG, a dealing machine's file"), _FOR_A_MACHINE),
    (r"\A(?:[0-5][0-9]){6}|\A[\x03-\x06AKQJT2-9]{12}", _DAMAGED, Message("Copy or export it again")),
    (r"<(?:!DOCTYPE )?USEBIO", Message("USEBIO, a scoring program's XML"), _EXPORT),
    (
        r"^(?:[AKQJT2-9.]{16} ){3}[AKQJT2-9.]{16}:[0-9A-Da-d]{20}",
        Message("GIB's library of solved deals"),
        _ASK,
    ),
    (rf'^(?:"{_HOLDING}"[,;]){{16}}', Message("a CSV file of hands"), _EXPORT),
    (r"\A\*00\{", Message("BSS, a bidding system for BBO's Full Disclosure"), _ASK),
    (r"\A(?i:BBOalert)\b", Message("BBOalert's data"), _ASK),
    (r"\A\{\\rtf", Message("an RTF document"), Message("Save it as plain text")),
    (r"(?i:<!DOCTYPE html|<html\b)", Message("a web page without links to BBO's hand viewer"), _ASK),
)


def refuse_binary(start: str, file: str) -> None:
    """Refuse a file whose first bytes, read as Latin-1, are those of a known format that is not text."""
    for pattern, name, advice in _BINARY:
        if re.match(pattern, start):
            raise _refusal(file, name, advice)


def refuse_text(start: str, file: str) -> None:
    """Refuse a text in which no board was found, if its start is that of a known format."""
    text = start.replace("\0", "").lstrip("\xff\xfe")  # it may be UTF-16
    for pattern, name, advice in _TEXT:
        if re.search(pattern, text, re.MULTILINE):
            raise _refusal(file, name, advice)


def _refusal(file: str, name: str, advice: str) -> FileError:
    return FileError(Message("{}: no board found; this is {}. {}", file, name, advice))
