"""Figures from a sample, with their 95% intervals."""

import math
from collections.abc import Sequence
from statistics import NormalDist, fmean, stdev
from typing import NamedTuple

_NORMAL = NormalDist().inv_cdf(0.975)
_FEW_DEALS = {1: 12.706, 2: 4.303, 3: 3.182, 4: 2.776}


class Estimate(NamedTuple):
    """A figure from a sample, and the ends of its 95% interval."""

    value: float
    low: float
    high: float


def mean(values: Sequence[float]) -> Estimate:
    """The mean of two values or more, with Student's interval."""
    value, margin = fmean(values), student(len(values) - 1) * stdev(values) / math.sqrt(len(values))
    return Estimate(value, value - margin, value + margin)


def share(outcomes: Sequence[bool]) -> Estimate:
    """The share of yeses, with Wilson's interval, which has a width even when all agree.

    >>> [round(each, 3) for each in share([True] * 20)]
    [1.0, 0.839, 1.0]
    """
    value, pull = fmean(outcomes), _NORMAL**2 / len(outcomes)
    centre = (value + pull / 2) / (1 + pull)
    margin = math.sqrt(pull * value * (1 - value) + pull**2 / 4) / (1 + pull)
    return Estimate(value, centre - margin if value else 0.0, centre + margin if value < 1 else 1.0)


def student(freedom: int) -> float:
    """The 97.5% point of Student's distribution, by its expansion around the normal one.

    >>> round(student(5), 2), round(student(30), 3)
    (2.57, 2.042)
    """
    z = _NORMAL
    terms = [z, (z**3 + z) / 4, (5 * z**5 + 16 * z**3 + 3 * z) / 96]
    terms.append((3 * z**7 + 19 * z**5 + 17 * z**3 - 15 * z) / 384)
    return _FEW_DEALS.get(freedom) or sum(term / freedom**power for power, term in enumerate(terms))
