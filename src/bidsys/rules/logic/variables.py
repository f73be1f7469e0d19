"""What may still vary among hands of one shape, and each measure as a function of that."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, partial
from typing import Any

import numpy as np

from bidsys.errors import BidsysError
from bidsys.eval.measure import (
    Bonus,
    HandMeasure,
    Measure,
    Part,
    ShapeMeasure,
    SuitMeasure,
    SumMeasure,
)
from bidsys.games import SUITS, Hand
from bidsys.rules.logic.grid import Array, Cells
from bidsys.rules.logic.space import Space
from bidsys.threads import cached_property

_MOST_TIED = 48  # the values of a sum that bounds the others of its family


class MeasuredHand(dict["Variable", int]):
    """A hand that works out the value of each variable at most once. Indexing gives the value's number.

    Attributes:
        estimated: The latest context in which its tricks were estimated, and what that context found.
    """

    __slots__ = ("cards", "estimated", "shape", "shape_bit")

    def __init__(self, space: Space, cards: Hand) -> None:
        self.cards = cards
        self.shape = space.index[cards.shape]
        self.shape_bit = 1 << self.shape
        self.estimated: tuple[object, Any] = None, None

    def __missing__(self, variable: "Variable") -> int:
        number = self[variable] = variable.number(self)
        return number


class Variable(ABC):
    """Something about a hand that has `size` values, numbered from 0.

    Attributes:
        family: The same object for variables that bound each other, such as two counts of points.
        alone: Whether no other variable of its family has been made so far.
    """

    def __init__(self, space: Space, size: int) -> None:
        self.space = space
        self.grid = space.grid
        self.size = size
        self.family: object = self
        self.alone = True

    @abstractmethod
    def number(self, hand: MeasuredHand) -> int:
        """The number of the value that a hand has."""

    @cached_property
    def odds(self) -> Array:
        """For each shape, the odds of each value."""
        return np.full((len(self.space.shapes), self.size), 1 / self.size)

    @cached_property
    def domain(self) -> Cells:
        """The values that each shape allows."""
        return self.grid.pack(self.odds > 0, self.size)

    @cached_property
    def weights(self) -> Array:
        """The odds of each cell."""
        weights: Array = (self.odds.T * self.space.odds).ravel()
        return weights

    def implied(self, other: "Variable", cells: Cells, usual: bool = False) -> Cells:
        """The values that this variable can have (or usually has) beside those of one of its family."""
        return cells


class Holding(Variable):
    """The kind of holding in one suit. Every measure of that suit is a function of it."""

    def __init__(self, space: Space, suit: str) -> None:
        super().__init__(space, space.kinds)
        self.suit = suit
        self._position = SUITS.index(suit)
        self._kind: Callable[[str], int] = space.keep("kind", lambda: cache(space.kind))

    def number(self, hand: MeasuredHand) -> int:
        return self._kind(hand.cards.holdings[self._position])

    @cached_property
    def odds(self) -> Array:
        odds: Array = self.space.kind_odds[self.space.lengths[self.suit]]
        return odds


class Sum(Variable):
    """A sum over the four holdings, counted in steps.

    Attributes:
        steps: For each suit, what a holding adds, by its length and kind.
    """

    def __init__(self, space: Space, parts: tuple[Part, ...], bonus: Bonus | None, step: float, family: str):
        self.steps = [np.rint(space.by_holding(part) / step).astype(int) for part in parts]
        super().__init__(space, 1 + sum(int(steps.max()) for steps in self.steps) + bool(bonus))
        self._parts: list[Part] = [space.keep(("cached", part), partial(cache, part)) for part in parts]
        self.bonus = bonus
        self._step = step
        if family and self.size <= _MOST_TIED:
            self.family = space.keep(("family", family), object)
            kin: list[Sum] = space.keep(("kin", family), list)
            kin.append(self)
            for each in kin:
                each.alone = len(kin) == 1
        self._ties = cache(self._tie)

    def number(self, hand: MeasuredHand) -> int:
        (spades, hearts, diamonds, clubs), holdings = self._parts, hand.cards.holdings
        total = spades(holdings[0]) + hearts(holdings[1]) + diamonds(holdings[2]) + clubs(holdings[3])
        bonus = self.bonus is not None and hand.shape in self._earners and self.bonus.earned(hand.cards)
        return round(total / self._step) + bonus

    @cached_property
    def _earners(self) -> set[int]:
        """The numbers of the shapes that can earn the bonus."""
        return set(np.flatnonzero(self.may_earn()).tolist())

    def may_earn(self) -> Array:
        """Whether each shape can earn the bonus, as one column."""
        space = self.space
        return space.by_shape(self.bonus.possible) if self.bonus else np.zeros((len(space.shapes), 1))

    @cached_property
    def odds(self) -> Array:
        sums = np.ones((1, len(self.space.shapes)))
        for suit, steps in zip(SUITS, self.steps, strict=True):
            values = np.arange(steps.max() + 1)[:, None, None]
            chances = (self.space.kind_odds * (steps == values)).sum(axis=2)[:, self.space.lengths[suit]]
            before, sums = sums, np.zeros((len(sums) + len(values) - 1, sums.shape[1]))
            for value, chance in enumerate(chances):
                sums[value : value + len(before)] += before * chance
        odds = np.zeros((sums.shape[1], self.size))
        odds[:, : len(sums)] = sums.T
        earning = odds * self.may_earn() / 2
        shifted: Array = odds - earning + np.roll(earning, 1, axis=1)
        return shifted

    def implied(self, other: Variable, cells: Cells, usual: bool = False) -> Cells:
        if other is self:
            return cells
        found = 0
        for shift, where in self._ties(other, usual):
            found |= (cells & where) << shift if shift >= 0 else (cells & where) >> -shift
        return found

    def _tie(self, other: "Sum", usual: bool) -> list[tuple[int, Cells]]:
        """Each gap between this sum and another, in bits, with the other's cells where it can arise."""
        odds = self.space.kind_odds
        low, high = np.zeros((2, len(self.space.shapes)), int)
        for suit, mine, theirs in zip(SUITS, self.steps, other.steps, strict=True):
            gaps = np.arange((mine - theirs).min(), (mine - theirs).max() + 1)[:, None]
            chances = np.array([(odds * (mine - theirs == gap)).sum(axis=1) for gap in gaps])
            met = chances >= chances.max(axis=0) / 3 if usual else chances > 0
            lengths = self.space.lengths[suit]
            low += np.where(met, gaps, 99).min(axis=0)[lengths]
            high += np.where(met, gaps, -99).max(axis=0)[lengths]
        if self.bonus is not other.bonus:
            high += self.may_earn()[:, 0].astype(int)
            low -= other.may_earn()[:, 0].astype(int)
        return [
            (gap * self.grid.width, self.grid.pack(((low <= gap) & (gap <= high))[:, None], other.size))
            for gap in range(low.min(), high.max() + 1)
        ]


class Opaque(Variable):
    """A function of the hand of which nothing is known but the number of its values."""

    def __init__(self, space: Space, size: int, function: Callable[[Hand], int]) -> None:
        super().__init__(space, size)
        self._function = function

    def number(self, hand: MeasuredHand) -> int:
        return self._function(hand.cards)


@dataclass(frozen=True, eq=False)
class Quantity:
    """A measure with its arguments, as a table over the shapes and at most one variable."""

    measure: Measure
    args: tuple[str, ...]
    variable: Variable | None
    table: Array

    def value(self, hand: MeasuredHand) -> Any:
        """The measure's value for one hand."""
        rows, columns = self.table.shape  # either may be 1
        column = hand[self.variable] if self.variable and columns > 1 else 0
        return self.table.item(hand.shape if rows > 1 else 0, column)


def quantity(space: Space, measure: Measure, args: tuple[str, ...]) -> Quantity:
    """The one quantity for a measure and its arguments."""
    found: Quantity = space.keep(
        (measure, args), lambda: Quantity(measure, args, *_lay_out(space, measure, args))
    )
    return found


def holding(space: Space, suit: str) -> Holding:
    """The one variable for the cards of a suit."""
    found: Holding = space.keep(suit, lambda: Holding(space, suit))
    return found


def _lay_out(space: Space, measure: Measure, args: tuple[str, ...]) -> tuple[Variable | None, Array]:
    if isinstance(measure, ShapeMeasure):
        return None, space.by_shape(measure.of, *args)
    if isinstance(measure, SuitMeasure):
        *others, suit = args
        if suit not in SUITS:
            return None, np.zeros((1, 1))
        if measure.may_read_small_cards and (found := space.values_by_small_cards(measure.of)):
            places = {value: place for place, value in enumerate(found)}
            return Opaque(space, len(found), lambda hand: places[measure(hand, suit)]), np.array(
                [found], float
            )
        return holding(space, suit), space.by_holding(measure.of, *others)[space.lengths[suit]]
    if isinstance(measure, SumMeasure):
        key = tuple(measure.part(suit, *args) for suit in SUITS), measure.bonus, measure.step, measure.family
        total: Sum = space.keep(key, lambda: Sum(space, *key))
        table: Array = np.arange(total.size)[None, :] * float(measure.step)
        if measure.for_shape:
            table = table + space.by_shape(measure.for_shape, *args)
        return total, table if measure.at_least is None else (table >= measure.at_least) * 1.0
    assert isinstance(measure, HandMeasure)
    values = np.arange(measure.low, measure.high + measure.step / 2, measure.step, dtype=float)
    return Opaque(space, len(values), lambda hand: _place(measure, hand, args)), values[None, :]


def _place(measure: HandMeasure, hand: Hand, args: tuple[str, ...]) -> int:
    value = measure(hand, *args)
    steps = (value - measure.low) / measure.step
    if not measure.low <= value <= measure.high or abs(steps - round(steps)) > 1e-6:
        raise BidsysError(
            f"the measure {measure.name} gave {value} for {hand}, but was registered as running "
            f"from {measure.low} to {measure.high} in steps of {measure.step}"
        )
    return round(steps)
