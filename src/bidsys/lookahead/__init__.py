"""Weighs calls by looking ahead: it deals the unseen cards, bids each call out and scores where that ends."""

from bidsys.lookahead.weighing import LAYOUTS, Ending, Weighed, weigh

__all__ = ["LAYOUTS", "Ending", "Weighed", "weigh"]
