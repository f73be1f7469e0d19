"""Replacing a file safely, and saying why one cannot be opened."""

import os
import shutil
import tempfile
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import IO

from bidsys.errors import FileError
from bidsys.text import printable


def write_texts(
    path: str | os.PathLike[str], texts: Iterable[str], instead: Callable[[], str | None] = lambda: None
) -> None:
    """Write a file in UTF-8, which is replaced only once the last text is written.

    `instead` is called just before the file is replaced. If it returns a name, that file is written instead.
    """
    file = file_name(path)
    data = (text.encode(errors="replace") for text in texts)
    try:
        if Path(path).exists() and not Path(path).is_file():  # a pipe or a device is never replaced
            with Path(path).open("wb") as stream:
                stream.writelines(data)
            return
        if Path(path).exists() and not os.access(path, os.W_OK):
            raise PermissionError("it is read-only")
        # This file has no name, so a process that is killed during a long run leaves nothing behind.
        with tempfile.TemporaryFile(dir=Path(os.path.realpath(path)).parent) as gathered:
            gathered.writelines(data)
            gathered.seek(0)
            _replace(Path(os.path.realpath(instead() or path)), gathered)
    except OSError as error:
        raise FileError(f"cannot write {file}: {cause(error, path)}") from error


def _replace(target: Path, content: IO[bytes]) -> None:
    draft = target.with_name(f".bidsys-{os.urandom(8).hex()}.tmp")
    try:
        with draft.open("xb") as stream:
            if target.exists():
                shutil.copymode(target, draft)
            shutil.copyfileobj(content, stream)
            stream.flush()
            os.fsync(stream.fileno())
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def file_name(path: object) -> str:
    """A file's name, checked and made printable for messages.

    Raises:
        FileError: If `path` is not a valid file name.
    """
    name = os.fspath(path) if isinstance(path, os.PathLike) else path
    if not isinstance(name, str):
        raise FileError(f"give the name or the path of a file, not a {type(path).__name__}")
    if not name or "\0" in name:
        raise FileError(f"'{printable(name)}' is not a file name")
    return printable(name)


def cause(error: Exception, path: str | os.PathLike[str] | None = None) -> str:
    """The reason for an OS error, to follow a colon. Given a path, it tells a missing folder from a file."""
    if path is not None and isinstance(error, FileNotFoundError):
        return "no such file" if Path(path).parent.is_dir() else "its folder does not exist"
    return str(getattr(error, "strerror", None) or error).lower()
