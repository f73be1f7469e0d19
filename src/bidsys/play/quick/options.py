"""A card that the quick player considers, and the weighing of its reasons."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple

WEIGHTS = Path(__file__).with_name("weights.yaml")

Reasons = dict[str, float]
"""What a card does, each with how far it does so: a yes, a chance or a number of tricks."""


class Option(NamedTuple):
    """A card, with the reasons for and against it.

    Attributes:
        occasion: The table of `weights.yaml` that weighs them.
        sure: The tricks that the side can count on without losing the lead, this one included.
    """

    suit: str
    rank: int
    occasion: str
    reasons: Reasons
    sure: int = 0

    def does(self, reason: str) -> float:
        """How far a reason applies."""
        return self.reasons.get(reason, 0)

    def worth(self) -> float:
        """The sum of its reasons, each by its weight. It is rounded, so that every machine agrees."""
        table = weights().get(self.occasion, {})
        return round(sum(table.get(name, 0) * amount for name, amount in self.reasons.items()), 6)


@cache
def weights() -> Mapping[str, Mapping[str, float]]:
    """For each occasion, the weight of each reason."""
    import yaml

    loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
    tables: dict[str, dict[str, float]] = yaml.load(WEIGHTS.read_text(encoding="utf-8"), loader)
    return tables
