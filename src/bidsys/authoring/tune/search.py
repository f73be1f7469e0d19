"""Moves one number at a time to the value that gains most on the search boards."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from bidsys.authoring.check.examples import failing_examples
from bidsys.authoring.tune.comparison import Comparison, differing
from bidsys.authoring.tune.marks import Tunable, spelled
from bidsys.authoring.tune.outcome import Gain, Searched, Trial
from bidsys.authoring.tune.scorers import BoardAuctions
from bidsys.errors import BidsysError, SheetError
from bidsys.system import System
from bidsys.threads import cached_property

_MIN_CONTROL_BOARDS, _CONTROL_STRIDE = 100, 10
"""The control boards, which are bid with every value, are one board in ten, and at least 100."""


@dataclass(slots=True)
class _Attempt:
    value: float
    played: BoardAuctions
    gain: Gain | None
    refused: str = ""


class Search:
    """The state of a search for better values.

    Attributes:
        changes: The values that differ from the system's.
        start: The auctions of the system as it is. `played` are those with the changes.
    """

    def __init__(self, system: System, numbers: Sequence[Tunable], comparison: Comparison) -> None:
        self._system = system
        self._sheets = {Path(path).resolve(): sheet for path, sheet in system.sheets.items()}
        self._comparison = comparison
        self._trials: dict[Tunable, list[Trial]] = {number: [] for number in numbers}
        self._control_boards = set(
            comparison.all_boards[
                :: max(1, min(_CONTROL_STRIDE, len(comparison.all_boards) // _MIN_CONTROL_BOARDS))
            ]
        )
        self.changes: dict[str, float] = {}
        self.start = self.played = comparison.bid(system, comparison.all_boards, "The sheet as it stands")

    def run(self, rounds: int) -> tuple[Searched, ...]:
        """Search each number, and then again those that were searched before another one moved."""
        settled: set[Tunable] = set()
        for _ in range(rounds):
            for number in self._trials:
                if number not in settled:
                    settled = {number} if self._improve(number) else settled | {number}
            if len(settled) == len(self._trials):
                break
        return tuple(Searched(each, self._value(each), tuple(tried)) for each, tried in self._trials.items())

    def loaded(self, changes: Mapping[str, float]) -> System:
        """The system, loaded with some changed values."""
        system = self._system.with_options(changes)
        for path, sheet in system.sheets.items():
            if self._sheets.get(Path(path).resolve(), sheet) != sheet:
                raise BidsysError(f"{path} has changed since the search began")
        return system

    def _value(self, number: Tunable) -> float:
        return self.changes.get(number.name, number.value)

    def _with(self, number: Tunable, value: float) -> dict[str, float]:
        others = {name: each for name, each in self.changes.items() if name != number.name}
        return others if value == number.value else others | {number.name: value}

    def _improve(self, number: Tunable) -> bool:
        """Take the best value that passes every test, and say whether there is one."""
        base = self._value(number)
        lower = [value for value in number.values if value < base]
        higher = [value for value in reversed(number.values) if value > base]
        attempts = [*self._sweep(number, lower), *self._sweep(number, higher)]
        promising = [each for each in attempts if _score(each)]
        promising.sort(key=lambda each: (-_score(each), abs(each.value - base)))
        best = next((each for each in promising if self._passes(number, each)), None)
        attempts.sort(key=lambda each: each.value)
        self._trials[number] += [Trial(each.value, base, each.gain, each.refused) for each in attempts]
        if best:
            self.changes, self.played = self._with(number, best.value), best.played
        return best is not None

    def _sweep(self, number: Tunable, values: Sequence[float]) -> Iterator[_Attempt]:
        """Try the values on one side of the current one, from the farthest.

        A board that the farthest value does not change is not bid with the nearer ones. That is right for a
        threshold, but not for every number, such as the middle of a range. If a control board shows that the
        shortcut is wrong, every board is bid.
        """
        movable: set[int] | None = None
        all_boards = set(self._comparison.all_boards)
        for value in values:
            try:
                system = self.loaded(self._with(number, value))
            except SheetError as error:
                yield _Attempt(value, {}, None, f"makes the sheet faulty: {error.problems[0].message}")
                continue
            stage = f"{number.name} = {spelled(value)}"
            played = self._comparison.bid(
                system, sorted(all_boards if movable is None else movable | self._control_boards), stage
            )
            if movable is not None and not differing(self.played, played) <= movable:
                played |= self._comparison.bid(system, sorted(all_boards - played.keys()), stage)
                movable = all_boards
            movable = differing(self.played, played) if movable is None else movable
            yield _Attempt(value, played, self._comparison.gain(self.played, played))

    def _passes(self, number: Tunable, attempt: _Attempt) -> bool:
        """Test a value that seems to gain. One that passes has been bid on every board."""
        changes = self._with(number, attempt.value)
        attempt.refused = _unsound(attempt) or self._broken_example(changes)
        rest = [index for index in self._comparison.all_boards if index not in attempt.played]
        if rest and not attempt.refused:
            stage = f"{number.name} = {spelled(attempt.value)}"
            attempt.played |= self._comparison.bid(self.loaded(changes), rest, stage)
            attempt.gain = self._comparison.gain(self.played, attempt.played)
            attempt.refused = _unsound(attempt)
        return bool(_score(attempt)) and not attempt.refused

    def _broken_example(self, changes: Mapping[str, float]) -> str:
        broken = [each for each in self._failing(changes) if each not in self._failing_anyway]
        return f"breaks the example at {broken[0][0]}" if broken else ""

    @cached_property
    def _failing_anyway(self) -> list[tuple[str, ...]]:
        return self._failing({})

    def _failing(self, changes: Mapping[str, float]) -> list[tuple[str, ...]]:
        found = failing_examples(self._system, set(), changes)
        return [(f"{each.file}:{each.line}", str(each.hand), str(each.auction)) for each in found]


def _score(attempt: _Attempt) -> float:
    """The IMPs or points gained, or 0 unless the mean gain is over two thirds of its 95% margin."""
    imps = attempt.gain.imps if attempt.gain else None
    return imps.imps if imps and imps.mean > (imps.margin or 0) * 2 / 3 else 0


def _unsound(attempt: _Attempt) -> str:
    return "loses with failing contracts doubled" if attempt.gain and attempt.gain.doubled.imps < 0 else ""
