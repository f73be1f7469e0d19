"""Compares settings of a sheet on the same boards, against one opponent."""

from collections.abc import Iterable, Sequence

from bidsys.authoring.tune.outcome import Gain
from bidsys.authoring.tune.scorers import BoardAuctions, Progress, Scorer
from bidsys.authoring.tune.workers import Answers, WorkerPool
from bidsys.match.boards import MatchBoard
from bidsys.match.outcomes import swing
from bidsys.match.report import Tally, tally_swings
from bidsys.match.sides import Side
from bidsys.system import System


class Comparison:
    """Bids a set of boards with different settings, and scores the changes. It caches a program's calls."""

    def __init__(
        self,
        boards: Sequence[MatchBoard],
        against: Side,
        pool: WorkerPool,
        scorer: Scorer,
        progress: Progress,
    ) -> None:
        self._boards = boards
        self._answers: list[Answers] = [{} for _ in boards]
        self._against = against
        self._pool = pool
        self._scorer = scorer
        self._progress = progress
        self.all_boards = range(len(boards))

    def bid(self, system: System, where: Iterable[int], stage: str) -> BoardAuctions:
        """Bid some of the boards at both tables."""
        tasks = {index: (self._boards[index], self._answers[index]) for index in where}
        played: BoardAuctions = {}
        self._progress(stage, 0, len(tasks))
        for index, result in zip(
            tasks, self._pool.bid(system, self._against, [*tasks.values()]), strict=True
        ):
            played[index], self._answers[index] = result
            self._progress(stage, len(played), len(tasks))
        self._scorer.record_auctions(system, played)
        return played

    def gain(self, before: BoardAuctions, after: BoardAuctions) -> Gain:
        """What `after` scores over `before`. A board that is missing from `after` counts as unchanged."""
        changed = differing(before, after)
        outcomes = self._scorer.outcomes({index: (before[index], after[index]) for index in changed})
        plain = self._tally({index: [each.score for each in four] for index, four in outcomes.items()})
        doubled = self._tally({index: [each.doubled for each in four] for index, four in outcomes.items()})
        return Gain(len(changed), plain, doubled)

    def _tally(self, scores: dict[int, list[int]]) -> Tally:
        """Tally the gains.

        Each board has four scores: its two tables before the change, and the two after.
        """
        game = self._boards[0].game
        gains = {index: swing(game, *four[2:]) - swing(game, *four[:2]) for index, four in scores.items()}
        return tally_swings((board, gains.get(index, 0)) for index, board in enumerate(self._boards))


def differing(before: BoardAuctions, after: BoardAuctions) -> set[int]:
    """The boards of `after` on which an auction has changed."""
    return {index for index, tables in after.items() if tables != before[index]}
