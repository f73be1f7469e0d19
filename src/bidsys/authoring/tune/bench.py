"""Compares settings of a sheet on the same boards, against one opponent."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from bidsys.authoring.tune.crew import Answers, Crew, Tables
from bidsys.authoring.tune.outcome import Gain
from bidsys.games import BRIDGE, Auction
from bidsys.match.boards import MatchBoard, cell
from bidsys.match.cache import TableCache
from bidsys.match.report import tally_swings
from bidsys.match.results import north_south
from bidsys.match.sides import Side
from bidsys.scoring import imps
from bidsys.system import System

Progress = Callable[[str, int, int], None]
Played = dict[int, Tables]
"""The auctions of some boards, by their index."""


@dataclass(slots=True)
class _Entry:
    board: MatchBoard
    answers: Answers = field(default_factory=dict)
    tricks: dict[int, int] = field(default_factory=dict)


class Bench:
    """Some boards, with the program's answers and the solved contracts that have been needed so far."""

    def __init__(
        self, boards: Sequence[MatchBoard], against: Side, crew: Crew, cache: TableCache, progress: Progress
    ) -> None:
        self._entries = [_Entry(board) for board in boards]
        self._against = against
        self._crew = crew
        self._cache = cache
        self._progress = progress
        self.everywhere = range(len(boards))

    def bid(self, system: System, where: Iterable[int], stage: str) -> Played:
        """Bid some of the boards at both tables."""
        entries = {index: self._entries[index] for index in where}
        tasks = [(entry.board, entry.answers) for entry in entries.values()]
        played: Played = {}
        self._progress(stage, 0, len(tasks))
        for index, result in zip(entries, self._crew.bid(system, self._against, tasks), strict=True):
            played[index], entries[index].answers = result
            self._progress(stage, len(played), len(tasks))
        return played

    def gain(self, before: Played, after: Played) -> Gain:
        """What `after` scores over `before`. A board that it lacks counts as unchanged."""
        changed = differing(before, after)
        auctions = {index: self._auctions(index, *before[index], *after[index]) for index in changed}
        auctions = {index: four for index, four in auctions.items() if _ends(four[:2]) != _ends(four[2:])}
        self._solve(auctions)
        plain, doubled = (
            tally_swings(
                (entry.board, _swing(auctions[index], entry, doubling) if index in auctions else 0)
                for index, entry in enumerate(self._entries)
            )
            for doubling in (False, True)
        )
        return Gain(len(changed), plain, doubled)

    def _auctions(self, index: int, *calls: str) -> list[Auction]:
        board = self._entries[index].board
        return [BRIDGE.auction(each, board.dealer, board.vulnerable) for each in calls]

    def _solve(self, auctions: Mapping[int, list[Auction]]) -> None:
        """Find the tricks of these contracts: in the board, in the cache, or with the solver."""
        wanted: dict[tuple[int, int], tuple[str, str, str]] = {}
        for index, four in auctions.items():
            entry = self._entries[index]
            if not entry.tricks:
                table = self._cache.recall(entry.board).tricks
                entry.tricks = {at: int(digit, 16) for at, digit in enumerate(table) if digit != "-"}
            for auction in four:
                declarer, strain = auction.declarer, auction.last_bid.strain
                if declarer and (at := cell(declarer, strain)) not in entry.tricks:
                    wanted[index, at] = entry.board.deal, declarer, strain
        solved: list[tuple[str, int, int]] = []
        try:
            for (index, at), tricks in zip(wanted, self._crew.solve([*wanted.values()]), strict=True):
                self._progress("Solving", len(solved), len(wanted))
                self._entries[index].tricks[at] = tricks
                solved.append((self._entries[index].board.deal, at, tricks))
        finally:
            self._cache.keep(solved)


def differing(before: Played, after: Played) -> set[int]:
    """The boards of `after` on which an auction has changed."""
    return {index for index, tables in after.items() if tables != before[index]}


def _ends(auctions: Sequence[Auction]) -> list[object]:
    return [(auction.contract, auction.declarer) for auction in auctions]


def _swing(auctions: Sequence[Auction], entry: _Entry, doubling: bool) -> int:
    """The IMPs of the last two tables, less those of the first two."""
    scores = []
    for auction in auctions:
        tricks = entry.tricks[cell(auction.declarer, auction.last_bid.strain)] if auction.declarer else None
        scores.append(north_south(auction, tricks, doubling=doubling))
    return imps(scores[2] - scores[3]) - imps(scores[0] - scores[1])
