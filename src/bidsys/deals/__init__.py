"""Deals: numbered, random, and made to order."""

from bidsys.deals.shuffle import numbered, random_deals

__all__ = ["numbered", "random_deals"]
