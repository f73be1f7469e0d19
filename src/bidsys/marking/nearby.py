"""How near a bridge hand is to a meaning, and the hands that are a point or two from it."""

from collections.abc import Iterator
from itertools import pairwise

from bidsys.eval.registry import measures
from bidsys.games import BRIDGE, SUITS, Hand
from bidsys.rules import Meaning

POINTS = "hcp"
_HONOURS = "JQK"  # no ace is given or taken: a player who counts aces cannot be one out by judgement
_SMALL = "23456789T"


def points(hand: Hand) -> float:
    """A hand's `POINTS`."""
    return measures(BRIDGE.name).named(POINTS)[0](hand)


def distances(meaning: Meaning, hand: Hand) -> dict[str, float]:
    """How far the hand's `POINTS`, and its length in each suit, lie outside what a call shows."""
    figures = {POINTS: (POINTS, points(hand))}
    figures |= {suit: (f"length({suit})", len(hand[suit])) for suit in SUITS}
    return {
        name: min(abs(figure - value) for value in meaning.values(measure))
        for name, (measure, figure) in figures.items()
    }


def nearby_hands(hand: Hand, points: int) -> Iterator[Hand]:
    """The hands of the same shape that are up to some points stronger or weaker, the nearest first.

    >>> [str(each) for each in nearby_hands(Hand("AKQJT98765.A2..K"), 1)]
    ['AKQJT98765.AJ..K', 'AKQT987652.A2..K', 'AKQJT98765.A2..Q']
    """
    reached = {step: [hand] for step in (1, -1)}
    for _ in range(points):
        for step, hands in reached.items():
            reached[step] = list(dict.fromkeys(other for each in hands for other in _changed(each, step)))
            yield from reached[step]


def _changed(hand: Hand, step: int) -> Iterator[Hand]:
    """The hand with one card a point higher or lower."""
    for suit in SUITS:
        holding = hand[suit]
        small = [rank for rank in _SMALL if (rank in holding) == (step > 0)]
        ladder = [*small[:1], *_HONOURS][::step]
        for old, new in pairwise(ladder):
            if old in holding and new not in holding:
                yield Hand(".".join(hand[s].replace(old, new) if s == suit else hand[s] for s in SUITS))
