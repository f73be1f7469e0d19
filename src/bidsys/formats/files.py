"""Opening files of boards, and replacing them safely."""

import os
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from bidsys.errors import FileError
from bidsys.formats import lin_write, pbn_write
from bidsys.formats.board import BadBoard, Board
from bidsys.formats.detect import detect
from bidsys.formats.lin_read import read_lin
from bidsys.formats.lines import read_pieces, whole_lines
from bidsys.formats.links import is_link, read_link, read_links
from bidsys.formats.pbn_read import read_pbn
from bidsys.games import BRIDGE, Game
from bidsys.text import printable


def read_boards(path: str | os.PathLike[str], *, game: Game = BRIDGE) -> Iterator[Board | BadBoard]:
    """The boards of a file, one at a time. A board with a fault comes as a `BadBoard`.

    The content tells whether the file is PBN, LIN or a list of hand-viewer links. Such a link can
    also stand in place of the path. `game` is the game whose cards and calls the file holds.

    Raises:
        FileError: While iterating, if the file cannot be read or holds no board.
    """
    file = source_name(path)
    if is_link(path):
        _require_bridge(game, file)
        yield from read_link(str(path), file)
        return
    try:
        with Path(path).open("rb") as stream:
            form, pieces = detect(read_pieces(stream))
            if form == "pbn":
                yield from read_pbn(whole_lines(pieces, file), file, game)
                return
            _require_bridge(game, file)
            yield from (
                read_lin(pieces, file) if form == "lin" else read_links(whole_lines(pieces, file), file)
            )
    except OSError as error:
        raise FileError(f"cannot read {file}: {_cause(error, path)}") from error


def write_boards(path: str | os.PathLike[str], boards: Iterable[Board], *, game: Game = BRIDGE) -> None:
    """Write a game's boards: as LIN if the file's name ends in `.lin`, and otherwise as PBN.

    The file is replaced only once the last board is written, so the boards may come from it.

    Raises:
        FileError: If the file cannot be written, or a `BadBoard` is among the boards.
    """
    file = _name(path)
    if file.lower().endswith(".lin"):
        _require_bridge(game, file)
        _write(path, lin_write.export(_sound(boards, file)), "utf-8")
    else:
        write_pbn(path, boards, game=game)


def write_pbn(path: str | os.PathLike[str], boards: Iterable[Board], *, game: Game = BRIDGE) -> None:
    """Like `write_boards`, but in the export format of PBN 2.1 whatever the file's name."""
    _write(path, pbn_write.export(_sound(boards, _name(path)), game), "latin-1")


def source_name(path: str | os.PathLike[str]) -> str:
    """What messages call a file, or a link that stands in its place."""
    return "link" if is_link(path) else _name(path)


def _require_bridge(game: Game, file: str) -> None:
    if game is not BRIDGE:
        raise FileError(f"{file}: {lin_write.BRIDGE_ONLY} for {game.name}")


def _write(path: str | os.PathLike[str], texts: Iterable[str], encoding: str) -> None:
    try:
        with _replacing(Path(path)) as stream:
            for text in texts:
                stream.write(text.encode(encoding))
    except OSError as error:
        raise FileError(f"cannot write {_name(path)}: {_cause(error, path)}") from error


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
