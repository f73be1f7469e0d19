"""Marks one call of one hand: the same as the sheet's, a broken agreement, or a difference of judgement."""

from bidsys.marking.marks import Cost, Kind, Mark, mark
from bidsys.marking.reasons import Agreed as Agreed
from bidsys.marking.reasons import Reason

__all__ = ["Cost", "Kind", "Mark", "Reason", "mark"]
