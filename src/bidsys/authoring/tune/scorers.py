"""What a change of auctions is worth: by the solver in bridge, and by playing the cards in Bridgeote."""

from collections.abc import Callable, Mapping, Sequence
from typing import Protocol

from bidsys.authoring.tune.crew import Crew, Tables, ToPlay
from bidsys.games import Auction
from bidsys.match.boards import MatchBoard, cell
from bidsys.match.cache import TableCache
from bidsys.match.outcomes import Outcome, solved_outcome
from bidsys.match.sides import Packed, Side, pack
from bidsys.system import System

Progress = Callable[[str, int, int], None]
Played = dict[int, Tables]
"""The auctions of some boards, by their index."""

Changes = Mapping[int, tuple[Tables, Tables]]
"""The auctions of some boards before a change and after it."""


class Scorer(Protocol):
    """Scores the auctions of some boards."""

    def note(self, system: System, played: Played) -> None:
        """Hear of the auctions that a setting has bid."""

    def outcomes(self, changes: Changes) -> dict[int, list[Outcome]]:
        """The two tables before and the two after. What cancels out may be left out, or be given as nil."""


class DoubleDummy:
    """Finds the tricks of contracts in the boards, in the cache, or with the solver."""

    def __init__(
        self, boards: Sequence[MatchBoard], crew: Crew, cache: TableCache, progress: Progress
    ) -> None:
        self._boards, self._crew, self._cache, self._progress = boards, crew, cache, progress
        self._tricks: dict[int, dict[int, int]] = {}

    def note(self, system: System, played: Played) -> None:
        pass

    def outcomes(self, changes: Changes) -> dict[int, list[Outcome]]:
        auctions = {
            index: [self._boards[index]._auction(calls) for calls in (*before, *after)]
            for index, (before, after) in changes.items()
        }
        auctions = {index: four for index, four in auctions.items() if _ends(four[:2]) != _ends(four[2:])}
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
                table = self._cache.recall(board).tricks
                self._tricks[index] = {at: int(digit, 16) for at, digit in enumerate(table) if digit != "-"}
            for auction in four:
                declarer, strain = auction.declarer, auction.last_bid.strain
                if declarer and (at := cell(declarer, strain)) not in self._tricks[index]:
                    wanted[index, at] = board.deal, declarer, strain
        solved: list[tuple[str, int, int]] = []
        try:
            for (index, at), tricks in zip(wanted, self._crew.solve([*wanted.values()]), strict=True):
                self._progress("Solving", len(solved), len(wanted))
                self._tricks[index][at] = tricks
                solved.append((self._boards[index].deal, at, tricks))
        finally:
            self._cache.keep(solved)


def _ends(auctions: Sequence[Auction]) -> list[object]:
    return [(auction.contract, auction.declarer) for auction in auctions]


class PlayedOut:
    """Plays each auction of a table once. The players read it by the first setting that bid it."""

    def __init__(
        self, boards: Sequence[MatchBoard], crew: Crew, against: Side, player: str, progress: Progress
    ) -> None:
        self._boards, self._crew, self._player, self._progress = boards, crew, player, progress
        self._theirs = [packed] if isinstance(packed := pack(against), Packed) else []
        self._plays: dict[tuple[int, int, str], ToPlay] = {}
        self._outcomes: dict[ToPlay, Outcome] = {}

    def note(self, system: System, played: Played) -> None:
        ours = pack(system)
        assert isinstance(ours, Packed)
        seatings = (ours, *self._theirs), (*self._theirs, ours)
        for index, tables in played.items():
            for room, calls in enumerate(tables):
                self._plays.setdefault(
                    (index, room, calls), ToPlay(self._boards[index], calls, seatings[room])
                )

    def outcomes(self, changes: Changes) -> dict[int, list[Outcome]]:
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
        wanted.sort(
            key=lambda play: sorted(each.digest for each in play.readers)
        )  # a worker keeps few loaded
        for done, outcome in enumerate(self._crew.play(wanted, self._player)):
            self._progress("Playing the cards", done, len(wanted))
            self._outcomes[wanted[done]] = outcome
        return {
            index: [self._outcomes[play] if play else Outcome() for play in four]
            for index, four in plays.items()
        }
