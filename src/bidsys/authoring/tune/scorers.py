"""What a change of auctions is worth: by the solver in bridge, and by playing the cards in Bridgeote."""

from collections.abc import Callable, Mapping, Sequence
from typing import Protocol

from bidsys.authoring.tune.workers import AuctionPair, PlayTask, WorkerPool
from bidsys.games import Auction
from bidsys.match.boards import MatchBoard, cell
from bidsys.match.cache import SolverCache
from bidsys.match.outcomes import Outcome, solved_outcome
from bidsys.match.sides import PickledSystem, Side, pack
from bidsys.system import System

Progress = Callable[[str, int, int], None]
BoardAuctions = dict[int, AuctionPair]
"""The auctions of some boards, by their index."""

AuctionChanges = Mapping[int, tuple[AuctionPair, AuctionPair]]
"""The auctions of some boards before a change and after it."""


class Scorer(Protocol):
    """Scores the auctions of some boards."""

    def record_auctions(self, system: System, played: BoardAuctions) -> None:
        """Record which system bid some auctions, in case they have to be played out later."""

    def outcomes(self, changes: AuctionChanges) -> dict[int, list[Outcome]]:
        """For each board, four outcomes: its two tables before the change, and the two after.

        Where the outcomes before and after would be equal, a board may be left out or a table given as zero.
        """


class DoubleDummyScorer:
    """Scores bridge contracts, with tricks from the board itself, the cache or the solver."""

    def __init__(
        self, boards: Sequence[MatchBoard], pool: WorkerPool, cache: SolverCache, progress: Progress
    ) -> None:
        self._boards, self._pool, self._cache, self._progress = boards, pool, cache, progress
        self._tricks: dict[int, dict[int, int]] = {}

    def record_auctions(self, system: System, played: BoardAuctions) -> None:
        pass

    def outcomes(self, changes: AuctionChanges) -> dict[int, list[Outcome]]:
        auctions = {
            index: [self._boards[index]._auction(calls) for calls in (*before, *after)]
            for index, (before, after) in changes.items()
        }
        auctions = {
            index: four for index, four in auctions.items() if _contracts(four[:2]) != _contracts(four[2:])
        }
        self._solve(auctions)
        return {index: [self._outcome(index, each) for each in four] for index, four in auctions.items()}

    def _outcome(self, index: int, auction: Auction) -> Outcome:
        declarer, strain = auction.declarer, auction.last_bid.strain
        return solved_outcome(auction, self._tricks[index][cell(declarer, strain)] if declarer else None)

    def _solve(self, auctions: Mapping[int, list[Auction]]) -> None:
        wanted: dict[tuple[int, int], tuple[str, str, str]] = {}
        for index, four in auctions.items():
            board = self._boards[index]
            if index not in self._tricks:
                table = self._cache.fill_in(board).tricks
                self._tricks[index] = {at: int(digit, 16) for at, digit in enumerate(table) if digit != "-"}
            for auction in four:
                declarer, strain = auction.declarer, auction.last_bid.strain
                if declarer and (at := cell(declarer, strain)) not in self._tricks[index]:
                    wanted[index, at] = board.deal, declarer, strain
        solved: list[tuple[str, int, int]] = []
        try:
            for (index, at), tricks in zip(wanted, self._pool.solve([*wanted.values()]), strict=True):
                self._progress("Solving", len(solved), len(wanted))
                self._tricks[index][at] = tricks
                solved.append((self._boards[index].deal, at, tricks))
        finally:
            self._cache.store(solved)


def _contracts(auctions: Sequence[Auction]) -> list[object]:
    return [(auction.contract, auction.declarer) for auction in auctions]


class CardPlayScorer:
    """Scores Bridgeote by playing each auction once, interpreted by the first setting that bid it."""

    def __init__(
        self, boards: Sequence[MatchBoard], pool: WorkerPool, against: Side, player: str, progress: Progress
    ) -> None:
        self._boards, self._pool, self._player, self._progress = boards, pool, player, progress
        self._theirs = [packed] if isinstance(packed := pack(against), PickledSystem) else []
        self._plays: dict[tuple[int, int, str], PlayTask] = {}
        self._outcomes: dict[PlayTask, Outcome] = {}

    def record_auctions(self, system: System, played: BoardAuctions) -> None:
        ours = pack(system)
        assert isinstance(ours, PickledSystem)
        seatings = (ours, *self._theirs), (*self._theirs, ours)
        for index, tables in played.items():
            for room, calls in enumerate(tables):
                self._plays.setdefault(
                    (index, room, calls), PlayTask(self._boards[index], calls, seatings[room])
                )

    def outcomes(self, changes: AuctionChanges) -> dict[int, list[Outcome]]:
        plays = {
            index: [
                self._plays[index, room, tables[room]] if before[room] != after[room] else None
                for tables in (before, after)
                for room in (0, 1)
            ]
            for index, (before, after) in changes.items()
        }
        needed = dict.fromkeys(play for four in plays.values() for play in four)
        wanted = [play for play in needed if play and play not in self._outcomes]
        # Group the plays by system, since a worker keeps only a few systems loaded.
        wanted.sort(key=lambda play: sorted(each.digest for each in play.readers))
        for done, outcome in enumerate(self._pool.play(wanted, self._player)):
            self._progress("Playing the cards", done, len(wanted))
            self._outcomes[wanted[done]] = outcome
        return {
            index: [self._outcomes[play] if play else Outcome() for play in four]
            for index, four in plays.items()
        }
