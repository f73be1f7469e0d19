"""All the hands of a deck, laid out for reasoning: its shapes, and the variables within a shape."""

from collections.abc import Callable, Hashable
from functools import cache
from itertools import combinations, product
from math import comb, prod
from typing import Any

import numpy as np

from bidsys.games import SUITS, Deck
from bidsys.rules.logic.cache import LOCK
from bidsys.rules.logic.grid import Array, Grid, Shapes
from bidsys.threads import cached_property


def distinct(table: Array) -> Array:
    """The values of a table, in order. `np.unique` would slow the start by importing masked arrays."""
    values = np.sort(table, axis=None)
    kept: Array = values[np.concatenate(([True], values[1:] != values[:-1]))]
    return kept


class Space:
    """The shapes of a deck's hands, commonest first, and the kinds of holding in one suit.

    A holding is its length and its *kind*: one bit for each rank that has a word in the deck.
    """

    def __init__(self, deck: Deck) -> None:
        self.deck = deck
        suit_size = len(deck.ranks)
        counts = {
            (*three, last): prod(comb(suit_size, length) for length in (*three, last))
            for three in product(range(suit_size + 1), repeat=len(SUITS) - 1)
            if 0 <= (last := deck.hand_size - sum(three)) <= suit_size
        }
        self.shapes = sorted(counts, key=counts.__getitem__, reverse=True)
        self.index = {shape: number for number, shape in enumerate(self.shapes)}
        self.odds = np.array([counts[shape] for shape in self.shapes]) / sum(counts.values())
        self.lengths = dict(zip(SUITS, np.array(self.shapes).T, strict=True))
        self.every_shape: Shapes = (1 << len(self.shapes)) - 1
        self.grid = Grid(len(self.shapes))
        self._named = deck.ranks[: len(deck.rank_words)]
        self.kinds: int = 2 ** len(self._named)
        self._kept: dict[Hashable, Any] = {}

    def keep(self, key: Hashable, make: Callable[[], Any]) -> Any:
        """A table or a variable that is made once and kept: there are only so many measures."""
        with LOCK:
            if key not in self._kept:
                self._kept[key] = make()
            return self._kept[key]

    def kind(self, holding: str) -> int:
        """The kind of a holding."""
        return sum(1 << bit for bit, rank in enumerate(self._named) if rank in holding)

    @cached_property
    def _holdings(self) -> list[tuple[int, int, str]]:
        """Each length and kind that go together, with the holding that stands for them."""
        small = self.deck.ranks[len(self._named) :]
        found = []
        for kind in range(self.kinds):
            top = "".join(rank for bit, rank in enumerate(self._named) if kind >> bit & 1)
            found += [(len(top) + n, kind, top + small[len(small) - n :]) for n in range(len(small) + 1)]
        return found

    def by_holding(self, function: Callable[..., float], *args: str) -> Array:
        """A function of a holding, with a row for each length and a column for each kind."""

        def make() -> Array:
            table = np.zeros((len(self.deck.ranks) + 1, self.kinds))
            lengths, kinds, holdings = zip(*self._holdings, strict=True)
            table[lengths, kinds] = [function(holding, *args) for holding in holdings]
            return table

        table: Array = self.keep(("holding", function, args), make)
        return table

    def values_by_small_cards(self, function: Callable[[str], float]) -> list[float]:
        """A function's values over all holdings, rising, or none if a length and a kind always decide it."""

        def make() -> list[float]:
            ranks = self.deck.ranks
            holdings = ("".join(each) for size in range(len(ranks) + 1) for each in combinations(ranks, size))
            found = {(len(holding), self.kind(holding), function(holding)) for holding in holdings}
            return sorted({value for *_, value in found}) if len(found) > len(self._holdings) else []

        values: list[float] = self.keep(("small cards", function), make)
        return values

    def by_shape(self, function: Callable[..., float], *args: str) -> Array:
        """A function of the suit lengths, as one column."""
        table: Array = self.keep(
            ("shape", function, args),
            lambda: np.array([[function(lengths, *args)] for lengths in self._by_suit], float),
        )
        return table

    @cached_property
    def _by_suit(self) -> list[dict[str, int]]:
        return [dict(zip(SUITS, shape, strict=True)) for shape in self.shapes]

    @cached_property
    def kind_odds(self) -> Array:
        """For each length, the odds of each kind of holding."""
        small = self.deck.ranks[len(self._named) :]
        ways = self.by_holding(lambda holding: comb(len(small), sum(rank in small for rank in holding)))
        odds: Array = ways / ways.sum(axis=1, keepdims=True)
        return odds


@cache
def space_of(deck: Deck) -> Space:
    """The one space of a deck, which all its systems share so that they can read each other's calls."""
    return Space(deck)
