"""Reading and writing files of boards, in whichever format."""

import os
from collections.abc import Iterable, Iterator

from bidsys.errors import FileError
from bidsys.formats import lin_write, machines, pbn_write
from bidsys.formats.board import BadBoard, Board
from bidsys.formats.detect import detect
from bidsys.formats.disk import file_name, write_texts
from bidsys.formats.faults import require_board
from bidsys.formats.foreign import refuse_text
from bidsys.formats.lin_read import read_lin
from bidsys.formats.lines import LinePiece, whole_lines
from bidsys.formats.links import is_link, read_link, read_links
from bidsys.formats.machines_read import read_machine
from bidsys.formats.pbn_read import read_pbn
from bidsys.formats.sources import Opened, Source, opened
from bidsys.games import BRIDGE, Game
from bidsys.messages import Message
from bidsys.text import printable


def read_boards(
    path: Source, *, game: Game = BRIDGE, encoding: str | None = None
) -> Iterator[Board | BadBoard]:
    """The boards of a file, one at a time. A board with a fault comes as a `BadBoard`.

    The content tells whether the file is PBN, LIN, DUP, BRI, DGE, or a list or page of hand-viewer links.
    Such a link, or an open file, can stand in place of the path. `game` is the game whose cards and calls
    the file holds. `encoding` is the file's encoding, such as `cp1250`, which is otherwise guessed.

    Raises:
        FileError: While iterating, if the file cannot be read or holds no board.
    """
    file = source_name(path)
    if is_link(path):
        _require_bridge(game, file)
        yield from read_link(str(path), file)
        return
    with opened(path, file, encoding) as source:
        if source.machine:
            _require_bridge(game, file, source.machine)
            yield from read_machine(source.texts, file, source.machine)
        else:
            yield from _boards_in_text(source, game)


def _boards_in_text(source: Opened, game: Game) -> Iterator[Board | BadBoard]:
    file = source.name
    form, pieces = detect(source.lines())
    if form != "pbn":
        _require_bridge(game, file)
    if form == "links":
        yield from read_links(whole_lines(pieces, file), file)
        return
    boards = read_lin(pieces, file) if form == "lin" else read_pbn(whole_lines(pieces, file), file, game)
    try:
        first = next(boards)
    except FileError:
        refuse_text(source.start, file)  # only now, so that a file with boards is never taken for another
        raise
    yield first
    yield from boards


def read_text(source: Source, encoding: str | None = None) -> Iterator[LinePiece]:
    """The lines of a file of boards. A file that the caller opened stays open.

    Raises:
        FileError: While iterating, if the file cannot be read, is empty or is not text.
    """
    with opened(source, source_name(source), encoding) as file:
        yield from file.lines()


def write_boards(path: str | os.PathLike[str], boards: Iterable[Board], *, game: Game = BRIDGE) -> None:
    """Write a game's boards as the file's name says: `.lin`, `.dup`, `.bri` or `.dge`, and otherwise PBN.

    The file is replaced only once the last board is written, so the boards may come from it.

    Raises:
        FileError: If the file cannot be written, or cannot hold the boards, or one is not a `Board`.
    """
    write_texts(path, board_texts(file_name(path), boards, game))


def board_texts(file: str, boards: Iterable[Board], game: Game) -> Iterator[str]:
    """What `write_boards` writes to a file with this name, a board at a time."""
    if machine := machines.machine_for(file):
        _require_bridge(game, file, machine)
        return machines.export(_checked_boards(boards, file), file, machine)
    if not file.lower().endswith(".lin"):
        return pbn_write.export(_checked_boards(boards, file), game)
    _require_bridge(game, file)
    return lin_write.export(_checked_boards(boards, file))


def write_pbn(path: str | os.PathLike[str], boards: Iterable[Board], *, game: Game = BRIDGE) -> None:
    """Like `write_boards`, but in the export format of PBN 2.1 whatever the file's name."""
    write_texts(path, pbn_write.export(_checked_boards(boards, file_name(path)), game))


def source_name(source: Source) -> str:
    """The name to use in messages for a path, a link or an open file."""
    if hasattr(source, "read"):
        name = getattr(source, "name", None)
        return printable(name) if isinstance(name, str) else "the open file"
    return Message("link") if is_link(source) else file_name(source)


def _require_bridge(game: Game, file: str, machine: machines.Machine | None = None) -> None:
    if game is not BRIDGE:
        only = f"{machine.name} holds only bridge: use PBN" if machine else lin_write.BRIDGE_ONLY
        raise FileError(f"{file}: {only} for {game.name}")


def _checked_boards(boards: Iterable[Board], file: str) -> Iterator[Board]:
    if not isinstance(boards, Iterable):
        raise FileError(f"{file} was not written: give a list of boards, not a {type(boards).__name__}")
    return (require_board(board, f"{file} was not written") for board in boards)
