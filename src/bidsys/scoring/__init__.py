"""What contracts score: at duplicate, in teams and pairs, at rubber, and in Bridgeote."""

from bidsys.scoring import bridgeote
from bidsys.scoring.cycle import board_conditions
from bidsys.scoring.duplicate import Breakdown, breakdown, score
from bidsys.scoring.movement import Seating, mitchell
from bidsys.scoring.pairs import Standing as Standing
from bidsys.scoring.pairs import matchpoints, standings
from bidsys.scoring.par_contracts import Par, par
from bidsys.scoring.rubber import Rubber
from bidsys.scoring.teams import imps, victory_points

__all__ = [
    "Breakdown",
    "Par",
    "Rubber",
    "Seating",
    "board_conditions",
    "breakdown",
    "bridgeote",
    "imps",
    "matchpoints",
    "mitchell",
    "par",
    "score",
    "standings",
    "victory_points",
]
