"""Bids, solves and plays boards, in this process or in a pool that lasts for the whole search."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import BrokenExecutor, Executor
from contextlib import closing, contextmanager
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple, TypeVar

from bidsys.errors import BidsysError
from bidsys.games import Auction, Hand
from bidsys.match import executors, worker
from bidsys.match.boards import MatchBoard
from bidsys.match.outcomes import Outcome, played_outcome
from bidsys.match.sides import Packed, Side, pack
from bidsys.match.table import Caller, bid_table
from bidsys.solver import solve
from bidsys.system import System

_CHUNK = 16
_Task = TypeVar("_Task")
_Result = TypeVar("_Result")

Tables = tuple[str, str]
"""The calls of a board with the tuned sheet in the first seat, and with its opponent there."""

Answers = dict[str, str]
"""A program's call after each auction of one board."""


class ToPlay(NamedTuple):
    """An auction of Bridgeote, with the systems by which its players read it."""

    board: MatchBoard
    calls: str
    readers: tuple[Packed, ...]


class Crew:
    """Does jobs, and gives their results in order."""

    def __init__(self, room: worker.Room, pool: Executor | None) -> None:
        self._room = room
        self._pool = pool

    def bid(
        self, ours: System, theirs: Side, boards: Sequence[tuple[MatchBoard, Answers]]
    ) -> Iterator[tuple[Tables, Answers]]:
        """The auctions of each board, and all the answers that are then known for it."""
        if self._pool:
            return self._each(partial(_bid, None, [pack(ours), pack(theirs)]), boards)
        return self._each(partial(_bid, self._room, [ours, theirs]), boards)

    def solve(self, contracts: Sequence[tuple[str, str, str]]) -> Iterator[int]:
        """The tricks for each deal, declarer and strain."""
        return self._each(_solve, contracts)

    def play(self, plays: Sequence[ToPlay], player: str) -> Iterator[Outcome]:
        """The outcome of each auction."""
        return self._each(partial(_play, None if self._pool else self._room, player), plays, largest=1)

    def _each(
        self, job: Callable[[_Task], _Result], tasks: Sequence[_Task], largest: int = _CHUNK
    ) -> Iterator[_Result]:
        if self._pool is None:
            yield from map(job, tasks)
            return
        try:
            with executors.uninterrupted():
                results = self._pool.map(job, tasks, chunksize=max(1, min(largest, len(tasks) // _CHUNK)))
            yield from results
        except BrokenExecutor as error:
            raise BidsysError("a worker was lost") from error


@contextmanager
def hired(workers: int) -> Iterator[Crew]:
    """A crew of so many processes. None of them, and no program, outlives the block."""
    with closing(worker.Room()) as room:
        if workers <= 1:
            yield Crew(room, None)
            return
        with executors.own_pool(workers) as (pool, stop):
            try:
                yield Crew(room, pool)
            except BaseException:
                stop()
                pool.shutdown(cancel_futures=True)
                raise


@dataclass(frozen=True, slots=True)
class _Remembered:
    """A program that is asked only what it has not yet answered on a board."""

    program: Caller
    answers: Answers

    def call(self, hand: Hand, auction: Auction) -> Auction:
        question = str(auction)
        if question not in self.answers:
            self.answers[question] = self.program.call(hand, auction).calls[-1].text
        return auction.then(self.answers[question])


def _bid(
    room: worker.Room | None, sides: Sequence[Side | Packed], task: tuple[MatchBoard, Answers]
) -> tuple[Tables, Answers]:
    board, answers = task
    ours, theirs = (room or worker.POOLED).bidders(sides)
    if not isinstance(theirs, System):
        theirs = _Remembered(theirs, answers)
    deal = board._cards()
    try:
        first, _ = bid_table((ours, theirs), deal, board)
        second = first if ours is theirs else bid_table((theirs, ours), deal, board)[0]
    except BidsysError as error:
        raise BidsysError(f"board {board.number}: {error}") from None
    return (str(first), str(second)), answers


def _play(room: worker.Room | None, player: str, task: ToPlay) -> Outcome:
    board, calls, readers = task
    systems = [*map((room or worker.POOLED).system, readers)]
    return played_outcome(board._cards(), board._auction(calls), systems, player)


def _solve(contract: tuple[str, str, str]) -> int:
    return solve(*contract)
