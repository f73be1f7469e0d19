"""What an estimate of tricks is worth: curves that give a chance or a score for each estimate."""

from functools import lru_cache
from math import erf, sqrt
from typing import NamedTuple

import numpy as np

from bidsys.games import Call, Contract
from bidsys.judgement.model import UNITS
from bidsys.rules.logic.grid import Array
from bidsys.scoring.duplicate import BOOK, GAME, breakdown

FORMS = ("imps", "matchpoints", "rubber")
TOP = 15 * UNITS
"""A curve has a value for each unit from 0 to this."""

TRICKS: Array = np.arange(TOP + 1) / UNITS
"""The curve that gives the estimate itself."""

# At matchpoints a score counts by the pairs that it beats, so a bonus is worth little more than a partscore.
_RANKS = (0, 100, 140, 170, 200, 300, 420, 620, 1000, 7600), (0, 105, 130, 145, 230, 280, 330, 385, 560, 1500)

# At rubber, what a game (the first, or the second) and a partscore add to the chances of the rubber.
_RUBBER_GAMES, _RUBBER_PARTSCORE = (350, 500), 75


class Stakes(NamedTuple):
    """What the declaring side plays for.

    Attributes:
        part_score: Its points below the line, at rubber.
        risk: How often a contract that fails by three or more is doubled. One that fails by less is
            doubled less often, in proportion.
    """

    form: str
    vulnerable: bool
    part_score: float
    risk: float


@lru_cache(maxsize=64)
def _odds(spread: float) -> Array:
    """For each estimate, the chance of each number of tricks from 0 to 13."""
    steps = np.arange(-TOP, TOP + 1)
    normal = np.array([(1 + erf(step / UNITS / spread / sqrt(2))) / 2 for step in steps.tolist()])
    below = normal[np.arange(13) * UNITS + UNITS // 2 - np.arange(TOP + 1)[:, None] + TOP]
    return np.diff(below, prepend=0, append=1, axis=1)


@lru_cache(maxsize=32)
def trusted(level: int, trust: float) -> Array:
    """Each estimate, once it has been drawn up towards the tricks that were bid for."""
    units = np.arange(TOP + 1)
    drawn: Array = units + np.rint(trust * np.maximum((BOOK + level) * UNITS - units, 0)).astype(np.intp)
    return drawn


def tricks(spread: float) -> Array:
    """The curve of the estimate itself."""
    return TRICKS


def chances(wanted: int, spread: float) -> Array:
    """The curve of the chance to take at least so many tricks."""
    curve: Array = _odds(spread)[:, max(wanted, 0) :].sum(axis=1)
    return np.maximum.accumulate(curve)


def scores(bid: Call, doubled: int, stakes: Stakes, spread: float) -> Array:
    """The curve of declarer's expected score."""
    curve: Array = _odds(spread).dot(_by_tricks(bid, doubled, stakes))
    return np.maximum.accumulate(curve)


@lru_cache(maxsize=2048)
def _by_tricks(bid: Call, doubled: int, stakes: Stakes) -> list[float]:
    worths = []
    for tricks in range(14):
        risk = min(max(stakes.risk, 0), 1) * min(max(BOOK + bid.level - tricks, 0), 3) / 3
        as_it_is, punished = (worth(Contract(bid, max(doubled, x)), tricks, stakes) for x in (0, 1))
        worths.append(as_it_is + risk * (punished - as_it_is))
    return worths


def worth(contract: Contract, tricks: int, stakes: Stakes) -> float:
    """What a result is worth to declarer, in points."""
    parts = breakdown(contract, tricks, stakes.vulnerable)
    points = sum(parts)
    if stakes.form == "matchpoints":
        return float(np.sign(points) * np.interp(abs(points), *_RANKS))
    if stakes.form == "rubber" and parts.contract:
        game = parts.contract + stakes.part_score >= GAME
        bonus = _RUBBER_GAMES[stakes.vulnerable] if game else _RUBBER_PARTSCORE
        return points - parts.game - parts.partscore + bonus
    return points  # over the range of one decision, IMPs are nearly in proportion to points
