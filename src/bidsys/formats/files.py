"""Reading and writing files of boards, in whichever format."""

import os
from collections.abc import Iterable, Iterator
from pathlib import Path

from bidsys.errors import FileError
from bidsys.formats import lin_write, pbn_write
from bidsys.formats.board import BadBoard, Board
from bidsys.formats.detect import detect
from bidsys.formats.disk import cause, file_name, write_texts
from bidsys.formats.lin_read import read_lin
from bidsys.formats.lines import read_pieces, whole_lines
from bidsys.formats.links import is_link, read_link, read_links
from bidsys.formats.pbn_read import read_pbn
from bidsys.games import BRIDGE, Game

_NOT_TEXT = {
    b"PK\x03\x04": "a ZIP archive or an office document",
    b"\xd0\xcf\x11\xe0": "an office document",
    b"\x1f\x8b": "a gzip archive",
    b"%PDF-": "a PDF document",
}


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
            _require_text(stream.peek(), file)
            form, pieces = detect(read_pieces(stream))
            if form == "pbn":
                yield from read_pbn(whole_lines(pieces, file), file, game)
                return
            _require_bridge(game, file)
            yield from (
                read_lin(pieces, file) if form == "lin" else read_links(whole_lines(pieces, file), file)
            )
    except OSError as error:
        raise FileError(f"cannot read {file}: {cause(error, path)}") from error


def write_boards(path: str | os.PathLike[str], boards: Iterable[Board], *, game: Game = BRIDGE) -> None:
    """Write a game's boards: as LIN if the file's name ends in `.lin`, and otherwise as PBN.

    The file is replaced only once the last board is written, so the boards may come from it.

    Raises:
        FileError: If the file cannot be written, or a `BadBoard` is among the boards.
    """
    file = file_name(path)
    if file.lower().endswith(".lin"):
        _require_bridge(game, file)
        write_texts(path, lin_write.export(_sound(boards, file)), "utf-8")
    else:
        write_pbn(path, boards, game=game)


def write_pbn(path: str | os.PathLike[str], boards: Iterable[Board], *, game: Game = BRIDGE) -> None:
    """Like `write_boards`, but in the export format of PBN 2.1 whatever the file's name."""
    write_texts(path, pbn_write.export(_sound(boards, file_name(path)), game), "latin-1")


def source_name(path: str | os.PathLike[str]) -> str:
    """What messages call a file, or a link that stands in its place."""
    return "link" if is_link(path) else file_name(path)


def _require_text(start: bytes, file: str) -> None:
    if not start:
        raise FileError(f"{file}: no board found; the file is empty")
    for mark, kind in _NOT_TEXT.items():
        if start.startswith(mark):
            raise FileError(f"{file}: no board found; this is {kind}, and PBN and LIN are plain text")


def _require_bridge(game: Game, file: str) -> None:
    if game is not BRIDGE:
        raise FileError(f"{file}: {lin_write.BRIDGE_ONLY} for {game.name}")


def _sound(boards: Iterable[Board | BadBoard], file: str) -> Iterator[Board]:
    for board in boards:
        if isinstance(board, BadBoard):
            raise FileError(f"{file} was not written: {board}")
        yield board
