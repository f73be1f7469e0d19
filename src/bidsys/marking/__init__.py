"""Marks one call of one hand: the same as the sheet's, a broken agreement, or a difference of judgement."""

from bidsys.marking.marks import Cost as Cost
from bidsys.marking.marks import Kind as Kind
from bidsys.marking.marks import Mark as Mark
from bidsys.marking.marks import mark as mark
from bidsys.marking.reasons import Agreed as Agreed
from bidsys.marking.reasons import Reason as Reason
