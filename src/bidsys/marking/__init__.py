"""Marks one call of one hand: the same as the sheet's, a broken agreement, or a difference of judgement."""

from bidsys.marking.marks import Cost, Kind, Mark, mark
from bidsys.marking.reasons import Agreed, Reason

__all__ = ["Agreed", "Cost", "Kind", "Mark", "Reason", "mark"]
