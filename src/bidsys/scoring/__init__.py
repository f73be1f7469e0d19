"""What contracts score."""

from bidsys.scoring.duplicate import score
from bidsys.scoring.teams import imps

__all__ = ["imps", "score"]
