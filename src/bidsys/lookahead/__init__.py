"""Weighs calls by looking ahead: it deals the unseen cards, bids each call out and scores where that ends."""

from bidsys.lookahead.games import scoring_for as scoring_for
from bidsys.lookahead.thinking import think as think
from bidsys.lookahead.weighing import LAYOUTS as LAYOUTS
from bidsys.lookahead.weighing import Ending as Ending
from bidsys.lookahead.weighing import Weighed
from bidsys.lookahead.weighing import cost_of_waiting as cost_of_waiting
from bidsys.lookahead.weighing import weigh as weigh

__all__ = ["Weighed"]
