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
from bidsys.match.sides import PickledSystem, Side, pack
from bidsys.match.table import Caller, bid_table
from bidsys.solver import solve
from bidsys.system import System

_CHUNK = 16
_Task = TypeVar("_Task")
_Result = TypeVar("_Result")

AuctionPair = tuple[str, str]
"""A board's two auctions: with the tuned sheet in the first seat, and with its opponent there."""

Answers = dict[str, str]
"""A program's call after each auction of one board."""


class PlayTask(NamedTuple):
    """A Bridgeote auction to play out, with the systems that the card players use to interpret it."""

    board: MatchBoard
    calls: str
    readers: tuple[PickledSystem, ...]


class WorkerPool:
    """Runs bidding, solving and card-play jobs, and returns their results in order."""

    def __init__(self, runner: worker.BoardRunner, executor: Executor | None) -> None:
        self._runner = runner
        self._executor = executor

    @classmethod
    @contextmanager
    def start(cls, workers: int) -> Iterator["WorkerPool"]:
        """Start `workers` processes, or work in this one if that is 1. All processes end with the block."""
        with closing(worker.BoardRunner()) as runner:
            if workers <= 1:
                yield cls(runner, None)
                return
            with executors.own_pool(workers) as (executor, stop):
                try:
                    yield cls(runner, executor)
                except BaseException:
                    stop()
                    executor.shutdown(cancel_futures=True)
                    raise

    def bid(
        self, ours: System, theirs: Side, boards: Sequence[tuple[MatchBoard, Answers]]
    ) -> Iterator[tuple[AuctionPair, Answers]]:
        """Bid each board at both tables. Yields its auctions, and the program's answers known so far."""
        if self._executor:
            return self._map(partial(_bid, None, [pack(ours), pack(theirs)]), boards)
        return self._map(partial(_bid, self._runner, [ours, theirs]), boards)

    def solve(self, contracts: Sequence[tuple[str, str, str]]) -> Iterator[int]:
        """Solve each deal, declarer and strain double dummy, and yield the tricks."""
        return self._map(_solve, contracts)

    def play(self, plays: Sequence[PlayTask], player: str) -> Iterator[Outcome]:
        """Play each auction out, and yield its outcome."""
        return self._map(partial(_play, None if self._executor else self._runner, player), plays, largest=1)

    def _map(
        self, job: Callable[[_Task], _Result], tasks: Sequence[_Task], largest: int = _CHUNK
    ) -> Iterator[_Result]:
        if self._executor is None:
            yield from map(job, tasks)
            return
        try:
            with executors.uninterrupted():
                results = self._executor.map(job, tasks, chunksize=max(1, min(largest, len(tasks) // _CHUNK)))
            yield from results
        except BrokenExecutor as error:
            raise BidsysError("a worker was lost") from error


@dataclass(frozen=True, slots=True)
class _CachedProgram:
    """Wraps an outside program, so that it is asked each question of a board only once."""

    program: Caller
    answers: Answers

    def call(self, hand: Hand, auction: Auction) -> Auction:
        question = str(auction)
        if question not in self.answers:
            self.answers[question] = self.program.call(hand, auction).calls[-1].text
        return auction.then(self.answers[question])


def _bid(
    runner: worker.BoardRunner | None, sides: Sequence[Side | PickledSystem], task: tuple[MatchBoard, Answers]
) -> tuple[AuctionPair, Answers]:
    board, answers = task
    ours, theirs = (runner or worker.POOL_RUNNER).bidders(sides)
    if not isinstance(theirs, System):
        theirs = _CachedProgram(theirs, answers)
    deal = board._cards()
    try:
        first, _ = bid_table((ours, theirs), deal, board)
        second = first if ours is theirs else bid_table((theirs, ours), deal, board)[0]
    except BidsysError as error:
        raise BidsysError(f"board {board.number}: {error}") from None
    return (str(first), str(second)), answers


def _play(runner: worker.BoardRunner | None, player: str, task: PlayTask) -> Outcome:
    board, calls, readers = task
    systems = [*map((runner or worker.POOL_RUNNER).system, readers)]
    return played_outcome(board._cards(), board._auction(calls), systems, player)


def _solve(contract: tuple[str, str, str]) -> int:
    return solve(*contract)
