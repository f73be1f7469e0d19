"""The high-card points of a call, as a card gives them."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import groupby

from bidsys.authoring.card.wording import CardWords
from bidsys.games import BRIDGE
from bidsys.rules import HandSet, any_hand
from bidsys.system import System

_NEAR = 3  # a limit this close to the usual range is worth telling
_TELLING = 24  # and so is an opening's maximum, up to this
_STATISTICS = ("min", "low", "high", "max")


@dataclass(frozen=True)
class Strength:
    """The high-card points of some hands.

    Attributes:
        or_more: Whether the highest value is no limit worth telling.
        usual: Whether freak hands lie outside the values.
    """

    values: frozenset[int]
    or_more: bool
    usual: bool

    @classmethod
    def of(
        cls, system: System, hands: HandSet, values: Iterable[float] = (), *, opening: bool = False
    ) -> "Strength":
        """The strength of a set of hands, without the limits that only freak hands reach."""
        least, low, high, most = (round(system.statistic(hands, "hcp", name)) for name in _STATISTICS)
        found = frozenset(map(int, values or range(least, most + 1)))
        floor, ceiling = least > 0 and low - least <= _NEAR, most - high <= _NEAR
        if floor or (ceiling and least == 0):
            return cls(found, not (ceiling or (opening and most <= _TELLING)), False)
        anyones = (system.statistic(any_hand(BRIDGE), "hcp", name) for name in ("low", "high"))
        if all(abs(ours - usual) < _NEAR for ours, usual in zip((low, high), anyones, strict=True)):
            return cls(frozenset({0}), True, False)
        return cls(frozenset(each for each in found if low <= each <= high), False, True)

    def __or__(self, other: "Strength") -> "Strength":
        both = self.values | other.values
        if self.values != other.values:
            both = frozenset(range(min(both), max(both) + 1))
        return Strength(both, self.or_more or other.or_more, self.usual or other.usual)

    @property
    def least(self) -> int:
        """The lowest value."""
        return min(self.values)

    @property
    def figures(self) -> list[str]:
        """Each unbroken range, such as `6-10` or `20+`. There is none if any strength is possible."""
        if self.or_more and 0 in self.values:
            return []
        values = sorted(self.values)
        runs = [list(run) for _, run in groupby(values, lambda value: value - values.index(value))]
        figures = [f"{run[0]}-{run[-1]}" if run[1:] else str(run[0]) for run in runs]
        if self.or_more:
            figures[-1] = f"{runs[-1][0]}+"
        return figures

    def text(self, words: CardWords) -> str:
        """The strength in words, or nothing if it could be any."""
        if not self.figures:
            return ""
        text = words.shortened(words.counted(("{} HCP", "{} HCP"), words.either(self.figures)))
        return words("mostly {}", text) if self.usual else text
