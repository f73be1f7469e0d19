"""Deals: numbered, random, composed, and fitted to conditions or to an auction."""

from bidsys.deals.requests import composed_deals, fitting_deals
from bidsys.sampling.shuffle import numbered, random_deals

__all__ = ["composed_deals", "fitting_deals", "numbered", "random_deals"]
