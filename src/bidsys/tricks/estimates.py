"""Runs the network on deals."""

from collections.abc import Iterable
from functools import cache
from itertools import islice
from pathlib import Path
from typing import NamedTuple, Self

import numpy as np

from bidsys.errors import BidsysError
from bidsys.games import BRIDGE
from bidsys.games.game import DealLike
from bidsys.text import quoted
from bidsys.tricks.features import Array, features, holdings_of
from bidsys.tricks.network import Weights, outputs

WEIGHTS = Path(__file__).with_name("weights.npz")
SIDE_SUITS = np.array([[suit for suit in range(4) if suit != trumps] for trumps in range(4)])
_ROUNDING = 1 / 12  # the variance that rounding to whole tricks adds
_AT_ONCE = 256  # deals, to bound the memory


class Tricks(float):
    """An estimated number of tricks.

    Attributes:
        spread: The standard deviation of the true number around it.
    """

    spread: float

    def __new__(cls, mean: float, spread: float = 0) -> Self:
        tricks = super().__new__(cls, mean)
        tricks.spread = spread
        return tricks


class Tables(NamedTuple):
    """Two arrays, each by deal, declarer (North, East, South, West) and strain (♣ ♦ ♥ ♠ NT)."""

    means: Array
    spreads: Array


def whole_tricks(means: Array, spreads: Array, errors: Array) -> Array:
    """The numbers of tricks that lie so many standard deviations from some estimates."""
    widths = np.sqrt(np.maximum(spreads**2 - _ROUNDING, 0.01))
    tricks: Array = np.rint(means + widths * errors).clip(0, 13).astype(np.intp)
    return tricks


def estimate_tricks(deal: DealLike) -> dict[str, dict[str, Tricks]]:
    """The tricks that each declarer takes in each strain, double dummy, within about half a trick.

    >>> tricks = estimate_tricks("N:AQ32.K54.Q8.KQ97 KJ5.QJT2.A94.T32 T98.A98.KJT7.AJ4 764.763.6532.865")
    >>> 10 < tricks["N"]["NT"] < 12, tricks["N"]["NT"].spread < 1
    (True, True)

    Raises:
        HandError: If it is no deal of bridge.
    """
    (means,), (spreads,) = (each.astype(float).round(2).tolist() for each in estimate_tables([deal]))
    return {
        seat: dict(zip(BRIDGE.strains, map(Tricks, mean, spread), strict=True))
        for seat, mean, spread in zip(BRIDGE.seats, means, spreads, strict=True)
    }


def estimate_tables(deals: Iterable[DealLike]) -> Tables:
    """The same for many deals, which is much quicker than one at a time.

    Raises:
        BidsysError: If one is no deal of bridge.
    """
    if isinstance(deals, str) or not isinstance(deals, Iterable):
        raise BidsysError(f"deals is a list of deals, not {quoted(deals)}")
    waiting, found = map(BRIDGE.deal, deals), [np.zeros((0, 4, 5, 2), np.float32)]
    while some := list(islice(waiting, _AT_ONCE)):
        found.append(np.concatenate(outputs(_weights(), features(holdings_of(some)), SIDE_SUITS), axis=2))
    means, logarithms = np.moveaxis(np.concatenate(found), -1, 0)
    return Tables(means.clip(0, 13), np.exp(logarithms.clip(-3, 1)))


@cache
def _weights() -> Weights:
    with np.load(WEIGHTS) as stored:
        return {name: matrix.astype(np.float32) for name, matrix in stored.items()}
