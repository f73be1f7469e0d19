"""Sets of cards as 64-bit numbers: sixteen bits for each suit, spades lowest, and the ace first in each."""

from collections.abc import Iterable
from functools import cache
from hashlib import sha256
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from bidsys.games import SUITS, Card, Deck
from bidsys.rules.logic.grid import Array
from bidsys.rules.logic.space import Space

Cards: TypeAlias = NDArray[np.int64]
Flags: TypeAlias = NDArray[np.bool_]
SHIFTS = tuple(16 * place for place in range(len(SUITS)))


def holding_bits(ranks: str, deck: Deck) -> int:
    """Some ranks of one suit."""
    return sum(1 << deck.ranks.index(rank) for rank in ranks)


def card_bits(cards: Iterable[Card], deck: Deck) -> int:
    """Some cards of any suits."""
    return sum(1 << deck.ranks.index(rank) + SHIFTS[SUITS.index(suit)] for suit, rank in cards)


def in_every_suit(holding: int) -> int:
    """The same ranks in all four suits."""
    return sum(holding << shift for shift in SHIFTS)


def by_suit(cards: Any) -> list[Any]:
    """The four holdings of a set of cards, or of each in an array."""
    return [cards >> shift & 0xFFFF for shift in SHIFTS]


@cache
def texts(deck: Deck) -> Array:
    """Every holding, as it is written."""
    found = [""]
    for rank in deck.ranks:
        found += [text + rank for text in found]
    return np.array(found, object)


def written(cards: Cards, deck: Deck) -> list[tuple[str, ...]]:
    """The four holdings of each hand, as they are written."""
    return list(zip(*(texts(deck)[suit].tolist() for suit in by_suit(cards)), strict=True))


def for_each_holding(table: Array, space: Space) -> Array:
    """A table by length and kind, laid out by the holding's bits."""
    holdings = np.arange(1 << len(space.deck.ranks))
    spread: Array = table[np.bitwise_count(holdings), holdings & space.kinds - 1]
    return spread


class RandomSource:
    """Random choices, an array at a time. They use raw bits alone, whose stream numpy keeps stable."""

    def __init__(self, seed: int) -> None:
        self._source = np.random.PCG64(int.from_bytes(sha256(str(seed).encode()).digest(), "big"))

    def _bits(self, count: int) -> Cards:
        return self._source.random_raw(count).view(np.int64)

    def below(self, limit: int, count: int) -> Cards:
        """Numbers from 0 to just below a limit, all equally likely."""
        top = np.iinfo(np.int64).max
        numbers = self._bits(count) & top
        if len(unfair := np.flatnonzero(numbers >= top - top % limit)):
            numbers[unfair] = self.below(limit, len(unfair))
        return numbers % limit

    def choose(self, pools: Cards, size: int | Array) -> Cards:
        """So many cards from each pool, all choices being equally likely.

        A coin is tossed for each card. If the heads are not too many they are all taken, and the tails
        make up the rest. Otherwise the choice goes on among the heads.
        """
        chosen = np.zeros_like(pools)
        wanted = np.broadcast_to(size, pools.shape).astype(np.uint8)
        for _ in range(6):
            heads = pools & self._bits(len(pools))
            count = np.bitwise_count(heads)
            fits = count <= wanted
            taken = -fits.astype(np.int64)
            chosen |= heads & taken
            wanted -= count * fits
            pools = heads ^ (pools & taken)
        if len(rows := np.flatnonzero(wanted)):
            chosen[rows] |= self.choose(pools[rows], wanted[rows])
        return chosen
