"""Compares settings of a sheet on the same boards, against one opponent."""

from collections.abc import Iterable, Sequence

from bidsys.authoring.tune.crew import Answers, Crew
from bidsys.authoring.tune.outcome import Gain
from bidsys.authoring.tune.scorers import Played, Progress, Scorer
from bidsys.match.boards import MatchBoard
from bidsys.match.outcomes import swing
from bidsys.match.report import Tally, tally_swings
from bidsys.match.sides import Side
from bidsys.system import System


class Bench:
    """Some boards, with the program's answers that have been needed so far."""

    def __init__(
        self, boards: Sequence[MatchBoard], against: Side, crew: Crew, scorer: Scorer, progress: Progress
    ) -> None:
        self._boards = boards
        self._answers: list[Answers] = [{} for _ in boards]
        self._against = against
        self._crew = crew
        self._scorer = scorer
        self._progress = progress
        self.everywhere = range(len(boards))

    def bid(self, system: System, where: Iterable[int], stage: str) -> Played:
        """Bid some of the boards at both tables."""
        tasks = {index: (self._boards[index], self._answers[index]) for index in where}
        played: Played = {}
        self._progress(stage, 0, len(tasks))
        for index, result in zip(
            tasks, self._crew.bid(system, self._against, [*tasks.values()]), strict=True
        ):
            played[index], self._answers[index] = result
            self._progress(stage, len(played), len(tasks))
        self._scorer.note(system, played)
        return played

    def gain(self, before: Played, after: Played) -> Gain:
        """What `after` scores over `before`. A board that it lacks counts as unchanged."""
        changed = differing(before, after)
        outcomes = self._scorer.outcomes({index: (before[index], after[index]) for index in changed})
        plain = self._tally({index: [each.score for each in four] for index, four in outcomes.items()})
        doubled = self._tally({index: [each.doubled for each in four] for index, four in outcomes.items()})
        return Gain(len(changed), plain, doubled)

    def _tally(self, scores: dict[int, list[int]]) -> Tally:
        """The swing of the last two tables of each board, less that of the first two."""
        game = self._boards[0].game
        gains = {index: swing(game, *four[2:]) - swing(game, *four[:2]) for index, four in scores.items()}
        return tally_swings((board, gains.get(index, 0)) for index, board in enumerate(self._boards))


def differing(before: Played, after: Played) -> set[int]:
    """The boards of `after` on which an auction has changed."""
    return {index for index, tables in after.items() if tables != before[index]}
