"""What is wrong with a board, and with a file that has none."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from bidsys.errors import FileError
from bidsys.formats.board import BadBoard, Board
from bidsys.messages import Message, joined

_MOST_FAULTS = 3


class BoardFault(NamedTuple):
    """One fault of a board. `tag` is the PBN name of the part that has it, or empty."""

    line: int
    tag: str
    message: str


def bad_board(file: str, faults: Sequence[BoardFault], board: Board | None) -> BadBoard:
    """A board with its first few faults in one message."""
    first, *others = sorted(faults, key=lambda fault: fault.line)[:_MOST_FAULTS]
    later = (Message("line {}: {}", fault.line, fault.message) for fault in others)
    message = joined(Message("; "), [first.message, *later])
    return BadBoard(file, first.line, message, board, frozenset(fault.tag for fault in faults if fault.tag))


def require_board(given: object, consequence: str) -> Board:
    """Check that a caller's argument is a `Board`, and return it.

    Raises:
        FileError: If it is a `BadBoard`, or not a board at all. The message starts with `consequence`.
    """
    if isinstance(given, Board):
        return given
    if isinstance(given, BadBoard):
        raise FileError(f"{consequence}: {given}")
    advice = "make one as Board(deal=deal).with_auction(auction)"
    raise FileError(f"{consequence}: a {type(given).__name__} is not a Board; {advice}")


def at_least_one(found: Iterable[Board | BadBoard], file: str, hint: str) -> Iterator[Board | BadBoard]:
    """Yield a file's boards. Of the faults outside any board that precede the first, only one is yielded.

    Raises:
        FileError: If there is no board. It gives that fault, or else the hint.
    """
    boards = iter(found)
    early: list[BadBoard] = []
    for board in boards:
        if isinstance(board, Board) or board.board is not None:
            yield from (*early, board)
            yield from boards
            return
        early = early or [board]
    cause = Message("line {}: {}", early[0].line, early[0].message) if early else hint
    raise FileError(Message("{}: no board found; {}", file, cause))
