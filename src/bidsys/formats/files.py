"""Opening files of boards, and replacing them safely."""

import os
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from bidsys.errors import FileError
from bidsys.formats.board import BadBoard, Board
from bidsys.formats.lines import read_lines
from bidsys.formats.pbn_read import read_pbn
from bidsys.formats.pbn_write import export
from bidsys.games import BRIDGE, Game
from bidsys.text import printable


def read_boards(path: str | os.PathLike[str], *, game: Game = BRIDGE) -> Iterator[Board | BadBoard]:
    """The boards of a PBN file, one at a time. A board with a fault comes as a `BadBoard`.

    `game` is the game whose cards and calls the file holds.

    Raises:
        FileError: While iterating, if the file cannot be read or holds no board.
    """
    file = _name(path)
    try:
        with Path(path).open("rb") as stream:
            yield from read_pbn(read_lines(stream, file), file, game)
    except OSError as error:
        raise FileError(f"cannot read {file}: {_cause(error, path)}") from error


def write_pbn(path: str | os.PathLike[str], boards: Iterable[Board], *, game: Game = BRIDGE) -> None:
    """Write a game's boards in the export format of PBN 2.1.

    The file is replaced only once the last board is written, so the boards may come from it.

    Raises:
        FileError: If the file cannot be written, or a `BadBoard` is among the boards.
    """
    file = _name(path)
    try:
        with _replacing(Path(path)) as stream:
            for text in export(_sound(boards, file), game):
                stream.write(text.encode("latin-1"))
    except OSError as error:
        raise FileError(f"cannot write {file}: {_cause(error, path)}") from error


def _sound(boards: Iterable[Board | BadBoard], file: str) -> Iterator[Board]:
    for board in boards:
        if isinstance(board, BadBoard):
            raise FileError(f"{file} was not written: {board}")
        yield board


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


def _name(path: str | os.PathLike[str]) -> str:
    name = os.fspath(path)
    if not name or "\0" in name:
        raise FileError(f"'{printable(name)}' is not a file name")
    return printable(name)


def _cause(error: OSError, path: str | os.PathLike[str]) -> str:
    if isinstance(error, FileNotFoundError) and not Path(path).parent.is_dir():
        return "its folder does not exist"
    if isinstance(error, FileNotFoundError):
        return "no such file"
    return (error.strerror or str(error)).lower()
