"""Deals: numbered, random, composed, fitted to conditions or to an auction, and whole lessons."""

from bidsys.deals.lesson_sets import LessonSet, make_lesson
from bidsys.deals.plans import LessonPlan
from bidsys.deals.requests import composed_deals, fitting_deals
from bidsys.sampling.shuffle import numbered, random_deals

__all__ = [
    "LessonPlan",
    "LessonSet",
    "composed_deals",
    "fitting_deals",
    "make_lesson",
    "numbered",
    "random_deals",
]
