"""Searches the numbers that a sheet marks as tunable, and confirms the result on fresh boards."""

from bidsys.authoring.tune.outcome import Tuning
from bidsys.authoring.tune.run import tune_system

__all__ = ["Tuning", "tune_system"]
