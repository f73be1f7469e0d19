"""What a contract is worth to declarer, for each number of tricks."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from bidsys.games import Call, Contract
from bidsys.scoring.duplicate import BOOK, GAME, breakdown

FORMS = ("imps", "matchpoints", "rubber")
TRICKS = tuple(range(14))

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


@lru_cache(maxsize=2048)
def by_tricks(bid: Call, doubled: int, stakes: Stakes) -> tuple[float, ...]:
    """Declarer's average score for each number of tricks, with the risk of a double."""
    worths = []
    for tricks in TRICKS:
        risk = min(max(stakes.risk, 0), 1) * min(max(BOOK + bid.level - tricks, 0), 3) / 3
        as_it_is, punished = (worth(Contract(bid, max(doubled, x)), tricks, stakes) for x in (0, 1))
        worths.append(as_it_is + risk * (punished - as_it_is))
    return tuple(worths)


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
