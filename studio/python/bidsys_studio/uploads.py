"""The files that a visitor gives, as bytes. A ZIP archive stands for the files in it."""

import zlib
from base64 import b64decode
from collections.abc import Iterator
from io import BytesIO
from pathlib import PurePosixPath
from zipfile import BadZipFile, ZipFile

from bidsys import FileError
from bidsys.messages import Message, grouped
from bidsys.text import quoted

MOST_FILES = 200

EncodedFile = tuple[str, str]
"""A file's name, and its bytes in Base64."""


def unzipped(files: list[EncodedFile], suffixes: tuple[str, ...], most_bytes: int) -> list[tuple[str, bytes]]:
    """The name and bytes of each file. In an archive, only those with one of the suffixes count.

    Raises:
        FileError: If they are too many or too large, or an archive cannot be opened.
    """
    found: list[tuple[str, bytes]] = []
    size = 0
    for name, encoded in files:
        data = b64decode(encoded)
        is_archive = name.lower().endswith(".zip")
        for file in _members(name, data, suffixes, most_bytes) if is_archive else [(name, data)]:
            found.append(file)
            size += len(file[1])
            if len(found) > MOST_FILES or size > most_bytes:
                raise FileError(
                    Message(
                        "{} files and {} bytes can be opened at once, at most",
                        MOST_FILES,
                        grouped(most_bytes),
                    )
                )
    return found


def _members(
    name: str, data: bytes, suffixes: tuple[str, ...], most_bytes: int
) -> Iterator[tuple[str, bytes]]:
    try:
        with ZipFile(BytesIO(data)) as archive:
            for member in archive.namelist():
                if member.lower().endswith(suffixes) and not PurePosixPath(member).name.startswith("."):
                    with archive.open(member) as file:
                        yield member, file.read(most_bytes + 1)
    except (BadZipFile, zlib.error, RuntimeError, ValueError, EOFError, OSError):
        raise FileError(Message("{} is damaged, or is locked with a password", quoted(name))) from None
