"""Replacing a file safely, and saying why one cannot be opened."""

import os
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from bidsys.errors import FileError
from bidsys.text import printable


def write_texts(path: str | os.PathLike[str], texts: Iterable[str], encoding: str) -> None:
    """Write a file, which is replaced only once the last text is written."""
    try:
        with _replacing(Path(path)) as stream:
            for text in texts:
                stream.write(text.encode(encoding, "replace"))
    except OSError as error:
        raise FileError(f"cannot write {file_name(path)}: {cause(error, path)}") from error


@contextmanager
def _replacing(path: Path) -> Iterator[BinaryIO]:
    """A stream whose bytes take the place of a file's if the block succeeds."""
    exists = path.exists()
    if exists and not path.is_file():  # a pipe or a device is written to, never replaced
        with path.open("wb") as stream:
            yield stream
        return
    if exists and not os.access(path, os.W_OK):
        raise PermissionError("it is read-only")
    target = Path(os.path.realpath(path))
    draft = target.with_name(f".bidsys-{os.urandom(8).hex()}.tmp")
    try:
        with draft.open("xb") as stream:
            if exists:
                shutil.copymode(target, draft)
            yield stream
            stream.flush()
            os.fsync(stream.fileno())
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def file_name(path: str | os.PathLike[str]) -> str:
    """What messages call a file."""
    name = os.fspath(path)
    if not name or "\0" in name:
        raise FileError(f"'{printable(name)}' is not a file name")
    return printable(name)


def cause(error: Exception, path: str | os.PathLike[str] | None = None) -> str:
    """Why the operating system refused, to follow a colon. With a path, a missing folder is told apart."""
    if path is not None and isinstance(error, FileNotFoundError):
        return "no such file" if Path(path).parent.is_dir() else "its folder does not exist"
    return str(getattr(error, "strerror", None) or error).lower()
