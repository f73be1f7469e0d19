"""Moves one number at a time to the value that gains most on the search boards."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from bidsys.authoring.check.examples import failing_examples
from bidsys.authoring.tune.bench import Bench, differing
from bidsys.authoring.tune.marks import Tunable, spelled
from bidsys.authoring.tune.outcome import Gain, Searched, Trial
from bidsys.authoring.tune.scorers import Played
from bidsys.errors import BidsysError, SheetError
from bidsys.system import System
from bidsys.threads import cached_property

_LEAST_AUDIT, _AUDIT_SHARE = 100, 10
"""So many boards, or one in so many, are bid with every value."""


@dataclass(slots=True)
class _Attempt:
    value: float
    played: Played
    gain: Gain | None
    refused: str = ""


class Search:
    """A search under way.

    Attributes:
        changes: The values that differ from the system's.
        start: The auctions of the system as it is. `played` are those with the changes.
    """

    def __init__(self, system: System, numbers: Sequence[Tunable], bench: Bench) -> None:
        self._system = system
        self._sheets = {Path(path).resolve(): sheet for path, sheet in system.sheets.items()}
        self._bench = bench
        self._trials: dict[Tunable, list[Trial]] = {number: [] for number in numbers}
        self._audit = set(
            bench.everywhere[:: max(1, min(_AUDIT_SHARE, len(bench.everywhere) // _LEAST_AUDIT))]
        )
        self.changes: dict[str, float] = {}
        self.start = self.played = bench.bid(system, bench.everywhere, "The sheet as it stands")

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
        """The system with some values."""
        system = self._system._changed(changes)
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
        hopeful = [each for each in attempts if _score(each)]
        hopeful.sort(key=lambda each: (-_score(each), abs(each.value - base)))
        best = next((each for each in hopeful if self._passes(number, each)), None)
        attempts.sort(key=lambda each: each.value)
        self._trials[number] += [Trial(each.value, base, each.gain, each.refused) for each in attempts]
        if best:
            self.changes, self.played = self._with(number, best.value), best.played
        return best is not None

    def _sweep(self, number: Tunable, values: Sequence[float]) -> Iterator[_Attempt]:
        """Try the values on one side of the present one, from the farthest.

        A board that a far value leaves alone is not bid with the nearer ones. That is right for a threshold,
        but not for the middle of a range, say. The audited boards tell the two apart.
        """
        movable: set[int] | None = None
        everywhere = set(self._bench.everywhere)
        for value in values:
            try:
                system = self.loaded(self._with(number, value))
            except SheetError as error:
                yield _Attempt(value, {}, None, f"makes the sheet faulty: {error.problems[0].message}")
                continue
            stage = f"{number.name} = {spelled(value)}"
            played = self._bench.bid(
                system, sorted(everywhere if movable is None else movable | self._audit), stage
            )
            if movable is not None and not differing(self.played, played) <= movable:
                played |= self._bench.bid(system, sorted(everywhere - played.keys()), stage)
                movable = everywhere
            movable = differing(self.played, played) if movable is None else movable
            yield _Attempt(value, played, self._bench.gain(self.played, played))

    def _passes(self, number: Tunable, attempt: _Attempt) -> bool:
        """Test a value that seems to gain. One that passes has been bid on every board."""
        changes = self._with(number, attempt.value)
        attempt.refused = _unsound(attempt) or self._broken_example(changes)
        rest = [index for index in self._bench.everywhere if index not in attempt.played]
        if rest and not attempt.refused:
            stage = f"{number.name} = {spelled(attempt.value)}"
            attempt.played |= self._bench.bid(self.loaded(changes), rest, stage)
            attempt.gain = self._bench.gain(self.played, attempt.played)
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
    """The IMPs or points gained, if they are over two thirds of the margin, which one board never is."""
    imps = attempt.gain.imps if attempt.gain else None
    return imps.imps if imps and imps.mean > (imps.margin or 0) * 2 / 3 else 0


def _unsound(attempt: _Attempt) -> str:
    return "loses with failing contracts doubled" if attempt.gain and attempt.gain.doubled.imps < 0 else ""
