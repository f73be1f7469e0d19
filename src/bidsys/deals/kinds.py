"""Random bridge deals of the kinds on which a bidder goes wrong most: strong ones, freaks and preempts."""

from collections.abc import Callable, Iterator

from bidsys.errors import BidsysError
from bidsys.eval.points import high_cards
from bidsys.games import Deal, Hand
from bidsys.messages import Message
from bidsys.sampling.shuffle import random_deals
from bidsys.text import did_you_mean, quoted


def is_freak(hand: Hand) -> bool:
    """Whether a hand has eight cards in a suit, or eleven in two."""
    first, second, *_ = sorted(hand.shape, reverse=True)
    return first >= 8 or first + second >= 11


def _points(*hands: Hand) -> int:
    return sum(high_cards(holding) for hand in hands for holding in hand.holdings)


def may_preempt(hand: Hand) -> bool:
    """Whether a hand has seven cards in a suit, and from five to ten high-card points."""
    return max(hand.shape) >= 7 and 5 <= _points(hand) <= 10


KINDS: dict[str, Callable[[Deal], bool]] = {
    "random": lambda deal: True,
    "strong": lambda deal: not 10 < _points(deal["N"], deal["S"]) < 30,
    "freak": lambda deal: any(map(is_freak, deal)),
    "preempt": lambda deal: any(map(may_preempt, deal)),
}
"""Strong deals give a side 30 high-card points or more."""


def deals_of_a_kind(kind: str, seed: int) -> Iterator[Deal]:
    """Those of a seed's endless random deals that are of one of `KINDS`.

    Raises:
        BidsysError: If there is no such kind.
    """
    if kind not in KINDS:
        raise BidsysError(
            Message("there is no kind of deal {}. {}", quoted(kind), did_you_mean(str(kind), KINDS))
        )
    return filter(KINDS[kind], random_deals(seed))
