"""The work that is sent to an executor, and the start and end of the processes in our own pool."""

import atexit
import multiprocessing
import os
import signal
import threading
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, suppress
from dataclasses import dataclass, field
from multiprocessing.connection import Connection
from typing import Any, Protocol

from bidsys.errors import BidsysError
from bidsys.match.boards import MatchBoard
from bidsys.match.program import Program, RunningProgram
from bidsys.match.sides import PickledSystem, Side, unpack
from bidsys.match.table import Bidder
from bidsys.system import System

_MOST_SYSTEMS = 4


class Job(Protocol):
    """What is done with each board. Its results are data classes with a `board` and a `to_dict`."""

    @property
    def cost(self) -> int:
        """About how many times as long a board takes as in a match of bridge."""

    @property
    def heading(self) -> dict[str, str]:
        """The settings, for the journal."""

    def run(self, sides: Sequence[Bidder], board: MatchBoard, solved: dict[int, int]) -> Any:
        """A board's result. The cells of its table that had to be solved are put into `solved`."""

    def restore(self, board: MatchBoard, data: dict[str, Any]) -> Any:
        """A result again, from what its `to_dict` gave."""


@dataclass(frozen=True, slots=True)
class Chunk:
    """Some boards, each with its place among all, and what to do with them."""

    boards: Sequence[tuple[int, MatchBoard]]
    job: Job


@dataclass(slots=True)
class ChunkResult:
    """The results of a chunk of boards.

    Attributes:
        solved: The deal, cell and tricks of each contract that was solved for it.
        failure: Why the rest of the chunk was not played.
    """

    results: dict[int, Any] = field(default_factory=dict)
    solved: list[tuple[str, int, int]] = field(default_factory=list)
    failure: str = ""


class BoardRunner:
    """Plays chunks of one match's boards, and keeps its outside programs running until it is closed."""

    def __init__(self) -> None:
        self._programs: dict[int, RunningProgram] = {}
        self._systems: dict[PickledSystem, System] = {}
        self._stopped = False

    def play(self, sides: Sequence[Side | PickledSystem], chunk: Chunk) -> ChunkResult:
        result, where = ChunkResult(), ""
        try:
            bidders = list(self.bidders(sides))
            for place, board in chunk.boards:
                if self._stopped:
                    break
                where = f"board {board.number}: "
                solved: dict[int, int] = {}
                result.results[place] = chunk.job.run(bidders, board, solved)
                result.solved += [(board.deal, *entry) for entry in solved.items()]
        except BidsysError as error:
            result.failure = "" if self._stopped else f"{where}{error}"
            self._stopped = True  # the chunks that are already on their way come back empty
        return result

    def bidders(self, sides: Sequence[Side | PickledSystem]) -> Iterator[Bidder]:
        """Yield each side ready to bid: load its system or start its program."""
        for index, side in enumerate(sides):
            if isinstance(side, Program):
                if index not in self._programs:
                    self._programs[index] = RunningProgram(side)
                yield self._programs[index]
            else:
                yield self.system(side) if isinstance(side, PickledSystem) else side

    def system(self, packed: PickledSystem) -> System:
        """Load a system, or reuse it. The last few systems used are kept, with their caches."""
        self._systems[packed] = system = self._systems.pop(packed, None) or unpack(packed)
        if len(self._systems) > _MOST_SYSTEMS:
            del self._systems[next(iter(self._systems))]
        return system

    def stop(self) -> None:
        """Make `play` return its results so far, without waiting for any program.

        Any thread may call this.
        """
        self._stopped = True
        for program in list(self._programs.values()):
            program.kill()

    def close(self) -> None:
        with ExitStack() as stack:
            while self._programs:
                stack.callback(self._programs.popitem()[1].close)


POOL_RUNNER = BoardRunner()
"""The runner that a process in our own pool uses for all its chunks."""


def play_on_executor(sides: Sequence[Program | PickledSystem], chunk: Chunk) -> ChunkResult:
    """Play a chunk on the caller's executor, whose workers outlive the match, and end any programs."""
    with closing(BoardRunner()) as runner:
        return runner.play(sides, chunk)


def play_pooled(sides: Sequence[Program | PickledSystem], chunk: Chunk) -> ChunkResult:
    """Play in a process that `init_pool_process` has set up."""
    return POOL_RUNNER.play(sides, chunk)


def init_pool_process(stop_pipe: Connection) -> None:
    """Set up a process of our own pool. The match closes the other end of `stop_pipe` to stop it."""
    signal.signal(signal.SIGINT, lambda *_: None)
    if hasattr(signal, "pthread_sigmask"):
        signal.pthread_sigmask(signal.SIG_UNBLOCK, [signal.SIGINT])
    signal.signal(signal.SIGTERM, _exit_now)
    atexit.register(POOL_RUNNER.close)
    threading.Thread(target=_wait_for_stop, args=[stop_pipe], daemon=True).start()


def _wait_for_stop(stop_pipe: Connection) -> None:
    with suppress(EOFError, OSError):
        stop_pipe.recv_bytes()
    POOL_RUNNER.stop()
    if parent := multiprocessing.parent_process():
        parent.join()  # which returns only if the match was killed: nobody else would end this process
        _exit_now()


def _exit_now(*_: object) -> None:
    POOL_RUNNER.stop()
    os._exit(1)
