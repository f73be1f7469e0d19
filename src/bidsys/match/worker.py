"""The work that is handed to an executor, and the life of the processes in our own pool."""

import atexit
import multiprocessing
import os
import signal
import threading
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, suppress
from dataclasses import dataclass, field
from multiprocessing.connection import Connection

from bidsys.errors import BidsysError
from bidsys.match.boards import MatchBoard
from bidsys.match.program import Program, Session
from bidsys.match.results import BoardResult
from bidsys.match.sides import Packed, Side, unpack
from bidsys.match.table import Bidder, play_board
from bidsys.system import System

_MOST_SYSTEMS = 4


@dataclass(frozen=True, slots=True)
class Chunk:
    """Some boards, each with its place in the match, and the name of their card player if they need one."""

    boards: Sequence[tuple[int, MatchBoard]]
    player: str


@dataclass(slots=True)
class Batch:
    """What came of a chunk.

    Attributes:
        solved: The deal, cell and tricks of each contract that was solved for it.
        failure: Why the rest of the chunk was not played.
    """

    results: dict[int, BoardResult] = field(default_factory=dict)
    solved: list[tuple[str, int, int]] = field(default_factory=list)
    failure: str = ""


class Room:
    """Plays chunks of one match, and keeps its programs running until it is closed."""

    def __init__(self) -> None:
        self._sessions: dict[int, Session] = {}
        self._systems: dict[Packed, System] = {}
        self._stopped = False

    def play(self, sides: Sequence[Side | Packed], chunk: Chunk) -> Batch:
        batch, where = Batch(), ""
        try:
            a, b = self.bidders(sides)
            for place, board in chunk.boards:
                if self._stopped:
                    break
                where = f"board {board.number}: "
                solved: dict[int, int] = {}
                batch.results[place] = play_board(a, b, board, solved, chunk.player)
                batch.solved += [(board.deal, *entry) for entry in solved.items()]
        except BidsysError as error:
            batch.failure = "" if self._stopped else f"{where}{error}"
            self._stopped = True  # the chunks that are already on their way come back empty
        return batch

    def bidders(self, sides: Sequence[Side | Packed]) -> Iterator[Bidder]:
        """The sides, loaded or started."""
        for index, side in enumerate(sides):
            if isinstance(side, Program):
                if index not in self._sessions:
                    self._sessions[index] = Session(side)
                yield self._sessions[index]
            else:
                yield self.system(side) if isinstance(side, Packed) else side

    def system(self, packed: Packed) -> System:
        """A system, loaded once. The room keeps the latest few, with all that they have worked out."""
        self._systems[packed] = system = self._systems.pop(packed, None) or unpack(packed)
        if len(self._systems) > _MOST_SYSTEMS:
            del self._systems[next(iter(self._systems))]
        return system

    def stop(self) -> None:
        """Make `play` give back what it has, without waiting for any program. Any thread may do so."""
        self._stopped = True
        for session in list(self._sessions.values()):
            session.kill()

    def close(self) -> None:
        with ExitStack() as stack:
            while self._sessions:
                stack.callback(self._sessions.popitem()[1].close)


POOLED = Room()
"""The room of a process in our own pool."""


def play_as_guest(sides: Sequence[Program | Packed], chunk: Chunk) -> Batch:
    """Play in a worker that outlives the match, and so leave no program running there."""
    with closing(Room()) as room:
        return room.play(sides, chunk)


def play_pooled(sides: Sequence[Program | Packed], chunk: Chunk) -> Batch:
    """Play in a process that `join_pool` has set up."""
    return POOLED.play(sides, chunk)


def join_pool(lifeline: Connection) -> None:
    """Set up a process of our own pool. The match closes the far end of `lifeline` to stop it."""
    signal.signal(signal.SIGINT, lambda *_: None)
    if hasattr(signal, "pthread_sigmask"):
        signal.pthread_sigmask(signal.SIG_UNBLOCK, [signal.SIGINT])
    signal.signal(signal.SIGTERM, _abandon)
    atexit.register(POOLED.close)
    threading.Thread(target=_hold, args=[lifeline], daemon=True).start()


def _hold(lifeline: Connection) -> None:
    with suppress(EOFError, OSError):
        lifeline.recv_bytes()
    POOLED.stop()
    if parent := multiprocessing.parent_process():
        parent.join()  # which returns only if the match was killed: nobody else would end this process
        _abandon()


def _abandon(*_: object) -> None:
    POOLED.stop()
    os._exit(1)
