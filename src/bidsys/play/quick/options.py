"""A card that the quick player considers, and the weights of the reasons for playing it."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple

WEIGHTS = Path(__file__).with_name("weights.yaml")

Reasons = dict[str, float]
"""The amount of each reason that applies to a card: a yes or no, a chance or a number of tricks."""


class CardOption(NamedTuple):
    """A card, with the reasons for and against it.

    Attributes:
        occasion: The section of `weights.yaml` that has the weights of these reasons.
        sure: The tricks that the side can count on without losing the lead, this one included.
    """

    suit: str
    rank: int
    occasion: str
    reasons: Reasons
    sure: int = 0

    def does(self, reason: str) -> float:
        """The amount of a reason, or 0 if it does not apply."""
        return self.reasons.get(reason, 0)

    def worth(self) -> float:
        """The weighted sum of the card's reasons. It is rounded, so that every machine agrees."""
        table = weights().get(self.occasion, {})
        return round(sum(table.get(name, 0) * amount for name, amount in self.reasons.items()), 6)


@cache
def weights() -> Mapping[str, Mapping[str, float]]:
    """For each occasion, the weight of each reason."""
    import yaml

    loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
    tables: dict[str, dict[str, float]] = yaml.load(WEIGHTS.read_text(encoding="utf-8"), loader)
    return tables
