"""The convention card that a partnership hands to its opponents."""

from bidsys.authoring.card.gather import convention_card
from bidsys.authoring.card.model import Card as Card

__all__ = ["convention_card"]
