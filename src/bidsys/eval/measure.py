"""The kinds of measure.

The engine can infer more from a call when it knows how a measure is built: from the shape, from one suit or
as a sum. Of a `HandMeasure` it knows only the range.
"""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import Literal

from bidsys.games import SUITS, Hand

Param = Literal["suit", "strain", "rank"]
Lengths = Mapping[str, int]
"""A hand's shape: the length of each suit."""

Part = Callable[[str], float]
"""What one suit's holding, such as `AQT2`, adds to a sum."""


@dataclass(frozen=True, eq=False, kw_only=True)
class Measure(ABC):
    """A property of a hand: a number, or a yes or no.

    Attributes:
        params: What the measure takes. Suits and ranks are passed as letters.
        topic: The heading under which it is listed.
    """

    name: str
    doc: str
    topic: str = "Your own"
    params: tuple[Param, ...] = ()
    boolean: bool = False

    @abstractmethod
    def __call__(self, hand: Hand, *args: str) -> float:
        """The measure of a hand."""

    @property
    def signature(self) -> str:
        """The measure as a sheet writes it, such as `has(rank, x)`."""
        params = ", ".join(param if param == "rank" else "x" for param in self.params)
        return f"{self.name}({params})" if params else self.name


def lengths_of(hand: Hand) -> Lengths:
    """A hand's shape, by suit."""
    return dict(zip(SUITS, hand.shape, strict=True))


@dataclass(frozen=True, eq=False, kw_only=True)
class ShapeMeasure(Measure):
    """A measure of the suit lengths alone: `of(lengths, *args)`."""

    of: Callable[..., float]

    def __call__(self, hand: Hand, *args: str) -> float:
        return self.of(lengths_of(hand), *args)


@dataclass(frozen=True, eq=False, kw_only=True)
class SuitMeasure(Measure):
    """A measure of one suit, its last parameter: `of(holding, *other_args)`.

    It is 0 for a strain that is not a suit.

    Attributes:
        may_read_small_cards: Whether it may depend on cards too small to be in `Deck.rank_words`.
            If so, it is run on every holding to find out whether it does.
    """

    of: Callable[..., float]
    params: tuple[Param, ...] = ("suit",)
    may_read_small_cards: bool = False

    def __call__(self, hand: Hand, *args: str) -> float:
        return self.of(hand[args[-1]], *args[:-1]) if args[-1] in SUITS else 0


@dataclass(frozen=True, eq=False)
class Bonus:
    """One extra point, which a hand may earn only if its shape allows."""

    possible: Callable[[Lengths], bool]
    earned: Callable[[Hand], bool]


@dataclass(frozen=True, eq=False, kw_only=True)
class SumMeasure(Measure):
    """A sum over the four holdings, plus points for the shape.

    Attributes:
        part: Given a suit and the arguments, the function that values that suit's holding. Measures
            with the same functions are one and the same sum, and a limit on one limits the others.
        for_shape: The points for the shape, from `(lengths, *args)`.
        step: The smallest difference between two sums.
        family: Sums of one family are close to each other, so each bounds the others.
        at_least: If given, the measure is whether the sum reaches this value.
        unit: How a player says it, with a gap for the figure and one for any suit. By default its name does.
    """

    part: Callable[..., Part]
    for_shape: Callable[..., float] | None = None
    bonus: Bonus | None = None
    step: float = 1
    family: str = ""
    at_least: float | None = None
    unit: str = ""

    @property
    def phrases(self) -> tuple[str, str]:
        """The unit for a figure of one, and for any other."""
        many = self.unit or f"{{}} {self.name.replace('_', ' ')}{' for {}' * bool(self.params)}"
        return re.sub(r"s\b", "", many, count=1), many

    def __call__(self, hand: Hand, *args: str) -> float:
        total = sum(self.part(suit, *args)(hand[suit]) for suit in SUITS)
        if self.for_shape:
            total += self.for_shape(lengths_of(hand), *args)
        if self.bonus:
            total += self.bonus.possible(lengths_of(hand)) and self.bonus.earned(hand)
        return total if self.at_least is None else total >= self.at_least


@dataclass(frozen=True, eq=False, kw_only=True)
class HandMeasure(Measure):
    """Any function `of(hand, *args)` whose values run from `low` to `high` by `step`."""

    of: Callable[..., float]
    low: float = 0
    high: float = 1
    step: float = 1

    def __call__(self, hand: Hand, *args: str) -> float:
        return self.of(hand, *args)


class Registry:
    """The measures of a game. One name may stand for several, which take more or fewer arguments.

    Attributes:
        headline: The measures that every summary of a meaning gives, if anything is known of them.
    """

    def __init__(self, measures: list[Measure], headline: tuple[str, ...] = ()) -> None:
        self.headline = headline
        self._by_name: dict[str, dict[int, Measure]] = {}
        for measure in measures:
            self.add(measure)

    def add(self, measure: Measure) -> None:
        """Add a measure, in place of any with the same name and number of arguments."""
        self._by_name.setdefault(measure.name, {})[len(measure.params)] = measure

    def named(self, name: str) -> Mapping[int, Measure]:
        """The measures with a name, by their number of arguments."""
        return self._by_name.get(name, {})

    def __iter__(self) -> Iterator[Measure]:
        return (measure for forms in self._by_name.values() for measure in forms.values())


def suit_and_hand_measures(
    name: str, doc: str, topic: str, of: Part, step: float = 1, family: str = "", unit: str = ""
) -> list[Measure]:
    """A measure of one suit, and its sum over the hand under the same name."""
    return [
        SumMeasure(
            name=name, doc=doc, topic=topic, part=lambda suit: of, step=step, family=family, unit=unit
        ),
        SuitMeasure(name=name, doc="The same, in one suit.", topic=topic, of=of),
    ]
