"""The estimator of tricks, as `weights.yaml` gives it. `benchmarks/fit_tricks.py` fits that file.

Tricks are a sum of curves: one of the side's high cards, and several of the lengths in each suit. A suit
counts by its role in the contract. The honours in the bidder's own hand then add a bounded correction.
"""

from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from bidsys.rules.logic.grid import Array

WEIGHTS = Path(__file__).with_name("weights.yaml")
SIDES = ("us", "them")

ROLES = ("trumps", "side", "notrump", "ruffs")
"""`ruffs` is a side suit again: its figure is multiplied by `spare_trumps`."""

LENGTHS = ("own", "fit", "longer", "shorter", "against")
"""Of one suit: the bidder's cards, the declaring side's together and apart, and the defenders' longer."""

HONOURS = ("any", "ace", "king", "queen", "jack", "ten", "bare", "unstopped", "long", "guarded")
HONOUR_FACTORS = ("alone", "partner", "lho", "rho")
"""An honour counts alone, and for each card past the third that another player has in its suit."""

QUARTERS = 4  # lengths are looked up to a quarter of a card
UNITS = 20  # and tricks are reckoned in twentieths, so that a hand and a meaning round alike
MOST_CARDS, MOST_POINTS = 13, 40
FIT = 7  # a side's trumps beyond these are spare, and can ruff
MOST_SPARE = 3  # no more spare trumps count than these

_SMALL = "8765432"  # `honours_of` only counts these
_POINTS = {"K": 3, "Q": 2, "J": 1}


def honours_of(holding: str) -> tuple[int, ...]:
    """The figure of each of `HONOURS` in a holding."""
    length = len(holding)
    safe = [rank for cards, rank in enumerate("AKQJ", 1) if rank in holding and length >= cards]
    bare = sum(points for rank, points in _POINTS.items() if rank in holding and rank not in safe)
    long = sum(rank in holding for rank in "AKQ") * min(max(length - 4, 0), 3)
    guarded = sum(rank in holding for rank in "KQJT9") * min(max(length - 2, 0), 3)
    return 1, *(rank in holding for rank in "AKQJT"), bare, not safe, long, guarded


def spare_trumps(fit: Array) -> Array:
    """The trumps past the seventh, with which a side can ruff."""
    spare: Array = np.minimum(np.maximum(fit - FIT, -1), MOST_SPARE)
    return spare


def curve(knots: dict[float, float], last: int) -> Array:
    """The line through some points, for each quarter from 0 to `last`. It is level beyond its ends."""
    return np.interp(np.arange(last * QUARTERS + 1) / QUARTERS, list(knots), list(knots.values()))


class Model:
    """The weights of one declaring side, laid out for looking up.

    Attributes:
        lengths: For each of `LENGTHS` and each quarter of a card, the units that each role adds.
        points: For a suit contract and for notrump, the units that each quarter of a point gives.
        limits: For the same two, the most units that honours may add or take away.
        spreads: For the same two: the least spread, and what the doubt about points and trumps adds.
        trust: For each level, the share of the gap that is closed when an estimate falls short of a bid
            by another player of the side.
    """

    def __init__(self, weights: dict[str, Any]) -> None:
        kinds = [weights["suit"], weights["notrump"]]
        curves = [
            [curve(weights["lengths"][role].get(name, {0: 0}), MOST_CARDS) for role in ROLES]
            for name in LENGTHS
        ]
        self.lengths: Array = np.array(curves).transpose(0, 2, 1).reshape(-1, len(ROLES)) * UNITS
        self.points = [np.rint(curve(kind["points"], MOST_POINTS) * UNITS).astype(np.intp) for kind in kinds]
        self.limits = [round(kind["limit"] * UNITS) for kind in kinds]
        self.spreads = [tuple(kind["spread"].values()) for kind in kinds]
        self.trust: dict[int, float] = weights["trust"]
        rows = [[weights["honours"][role][name] for name in HONOURS] for role in ROLES[:3]]
        self._honours = np.array(rows) * UNITS
        alike = cache(self._holding)
        self.holding = cache(lambda holding: alike(holding.rstrip(_SMALL).ljust(len(holding), "x")))

    def _holding(self, holding: str) -> list[list[float]]:
        """For each role but `ruffs`, the units that a holding adds in each of `HONOUR_FACTORS`."""
        rows: list[list[float]] = np.dot(honours_of(holding), self._honours).tolist()
        return rows


@cache
def models() -> tuple[Model, ...]:
    """The model of each of `SIDES`."""
    import yaml  # not at the top: most commands start without it

    weights = yaml.load(WEIGHTS.read_text(encoding="utf-8"), getattr(yaml, "CSafeLoader", yaml.SafeLoader))
    return tuple(Model(weights[side]) for side in SIDES)
