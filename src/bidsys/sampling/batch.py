"""Tests a sheet's conditions on many hands at once."""

from collections.abc import Iterator
from functools import cache, lru_cache

import numpy as np

from bidsys.games import SUITS, Hand
from bidsys.rules.logic import terms
from bidsys.rules.logic.cache import LOCK
from bidsys.rules.logic.estimated import Judged
from bidsys.rules.logic.formula import Condition, Context, Formula, Named, OnShape, OnVariable
from bidsys.rules.logic.grid import Array, flags
from bidsys.rules.logic.junctions import AllOf, AnyOf
from bidsys.rules.logic.long_sums import LongComparison
from bidsys.rules.logic.masks import Mask
from bidsys.rules.logic.space import Space
from bidsys.rules.logic.variables import Holding, MeasuredHand, Quantity, Sum, Variable
from bidsys.sampling.bits import Cards, Flags, by_suit, for_each_holding, written
from bidsys.threads import cached_property

_NEAR = 1e-5


@cache
def steps_of(variable: Sum) -> list[Array]:
    """For each suit, what each holding adds to a sum."""
    return [for_each_holding(steps, variable.space) for steps in variable.steps]


@cache
def _shape_numbers(space: Space) -> Array:
    """Each shape's number, by its first three lengths as hexadecimal digits."""
    numbers = np.zeros(1 << 12, np.intp)
    numbers[[s << 8 | h << 4 | d for s, h, d, _ in space.shapes]] = range(len(space.shapes))
    return numbers


@lru_cache(maxsize=512)
def _allowed(mask: Mask) -> Flags:
    return mask.table.ravel()


class Batch:
    """Hands, with each variable looked up for all of them at most once.

    Where a method takes `asked`, its answer is right for those hands, and of no meaning for the others.

    Attributes:
        singly: How many times a hand had to be looked at by itself, which is slow.
    """

    def __init__(self, space: Space, cards: Cards) -> None:
        self.space = space
        self.cards = cards
        self.holdings = by_suit(cards)
        self.singly = 0
        self._numbers: dict[Variable, Array] = {}
        self._measured: dict[int, MeasuredHand] = {}

    @cached_property
    def shapes(self) -> Array:
        """The number of each hand's shape."""
        spades, hearts, diamonds = (np.bitwise_count(suit).astype(np.intp) for suit in self.holdings[:3])
        numbers: Array = _shape_numbers(self.space).take(spades << 8 | hearts << 4 | diamonds)
        return numbers

    def meets(self, condition: Condition, asked: Flags, context: Context = None) -> Flags:
        """Those of the asked hands that meet a condition."""
        if isinstance(condition, bool) or not asked.any():
            return asked & bool(condition)
        if isinstance(condition, OnShape):
            return asked & flags(condition.shapes, len(self.space.shapes)).take(self.shapes)
        if isinstance(condition, OnVariable):
            return self.within(condition.mask, asked)
        if isinstance(condition, Named):
            return self.meets(condition.body, asked, context)
        if isinstance(condition, Judged):
            return self.meets(condition.usual, asked, context)
        if isinstance(condition, LongComparison):
            return self.meets(condition.folded, asked)
        if isinstance(condition, AllOf):
            for part in condition.parts:
                asked = self.meets(part, asked, context)
            return asked
        if isinstance(condition, AnyOf):
            left = asked
            for part in condition.parts:
                left = left ^ self.meets(part, left, context)
            return asked ^ left
        if condition.uses_estimate:  # what it asks beside the estimate is much quicker to test
            asked = self.meets(condition.assuming(True), asked)
        return self._one_by_one(condition, asked, context)

    def _one_by_one(self, formula: Formula, asked: Flags, context: Context) -> Flags:
        met, new = asked.copy(), asked.copy()
        new[list(self._measured)] = False
        self._measured.update(
            zip(
                new.nonzero()[0].tolist(),
                (MeasuredHand(self.space, hand) for hand in self._hands(new)),
                strict=True,
            )
        )
        hands = [self._measured[place] for place in asked.nonzero()[0].tolist()]
        with LOCK:
            if formula.uses_estimate:
                context.prepare(hands)
            met[asked] = [formula.holds(hand, context) for hand in hands]
        return met

    def within(self, mask: Mask, asked: Flags) -> Flags:
        """Those of the asked hands whose variable lies within a mask."""
        variable, allowed = mask.variable, _allowed(mask)
        rows = self.shapes * variable.size
        if isinstance(variable, Sum) and variable.bonus:  # the bonus is slow, and seldom decides
            cells = rows + self._tabled(variable)
            matters = asked & (allowed.take(cells) != allowed.take(cells + 1))
            cells += self._bonus(variable, matters)
        else:
            cells = rows + self._number(variable, asked)
        met: Flags = asked & allowed.take(cells)
        return met

    def _number(self, variable: Variable, asked: Flags) -> Array:
        if isinstance(variable, Sum) and variable.bonus:
            return self._tabled(variable) + self._bonus(variable, asked)
        if isinstance(variable, Sum | Holding):
            return self._tabled(variable)
        if variable not in self._numbers:
            self._numbers[variable] = np.full(len(asked), -1, np.intp)
        numbers = self._numbers[variable]
        if (new := asked & (numbers < 0)).any():
            if isinstance(variable, terms.TermVariable):
                value = self.evaluate(variable.term, new)
                numbers[new] = (
                    np.searchsorted(variable.values, value - _NEAR) if variable.values else value != 0
                )
            else:
                with LOCK:
                    numbers[new] = [
                        variable.number(MeasuredHand(self.space, hand)) for hand in self._hands(new)
                    ]
        return np.maximum(numbers, 0)

    def _tabled(self, variable: Sum | Holding) -> Array:
        """The kind of a holding, or a sum without its bonus."""
        if variable not in self._numbers:
            if isinstance(variable, Holding):
                numbers = self.holdings[SUITS.index(variable.suit)] & self.space.kinds - 1
            else:
                numbers = sum(map(np.take, steps_of(variable), self.holdings))
            self._numbers[variable] = numbers
        return self._numbers[variable]

    def _bonus(self, variable: Sum, asked: Flags) -> Flags:
        assert variable.bonus is not None
        possible = asked & (variable.may_earn()[:, 0] != 0).take(self.shapes)
        earned = np.zeros_like(asked)
        earned[possible] = [variable.bonus.earned(hand) for hand in self._hands(possible)]
        return earned

    def evaluate(self, term: terms.Term, asked: Flags) -> Array:
        """A term's value for the asked hands alone."""
        places = np.flatnonzero(asked)
        shapes = self.shapes.take(places)

        @cache
        def value(quantity: Quantity) -> Array:
            variable, table = quantity.variable, quantity.table
            rows, columns = table.shape  # either may be 1; a flat index is faster than broadcasting
            cells = shapes * (columns * (rows > 1))
            if variable and columns > 1:
                cells += self._number(variable, asked).take(places)
            values: Array = table.take(cells)
            return values

        found: Array = terms.evaluate(term, value)
        return found

    def _hands(self, asked: Flags) -> Iterator[Hand]:
        deck, cards = self.space.deck, self.cards[asked]
        self.singly += len(cards)
        return (Hand._of(holdings, deck) for holdings in written(cards, deck))
