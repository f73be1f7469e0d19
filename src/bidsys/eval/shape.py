"""Measures of the suit lengths, and of single cards. They serve every game."""

from collections.abc import Callable

from bidsys.eval.measure import Lengths, Measure, ShapeMeasure, SuitMeasure
from bidsys.games.cards import SUIT_WORDS


def pattern(lengths: Lengths) -> list[int]:
    """The suit lengths, longest first."""
    return sorted(lengths.values(), reverse=True)


def _length_of(suit: str) -> Callable[[Lengths], int]:
    return lambda lengths: lengths[suit]


MEASURES: list[Measure] = [
    *(
        ShapeMeasure(name=word, doc=f"The number of {word}.", topic="Shape", of=_length_of(suit))
        for suit, word in SUIT_WORDS.items()
    ),
    ShapeMeasure(
        name="length",
        doc="The number of cards in a suit.",
        topic="Shape",
        params=("suit",),
        of=lambda lengths, suit: lengths.get(suit, 0),
    ),
    ShapeMeasure(
        name="longest",
        doc="No suit is longer than this one.",
        topic="Shape",
        params=("suit",),
        boolean=True,
        of=lambda lengths, suit: lengths.get(suit) == max(lengths.values()),
    ),
    ShapeMeasure(
        name="longest_length",
        doc="The length of the longest suit.",
        topic="Shape",
        of=lambda lengths: max(lengths.values()),
    ),
    ShapeMeasure(
        name="second_length",
        doc="The length of the second longest suit.",
        topic="Shape",
        of=lambda lengths: pattern(lengths)[1],
    ),
    ShapeMeasure(
        name="shortest_length",
        doc="The length of the shortest suit.",
        topic="Shape",
        of=lambda lengths: min(lengths.values()),
    ),
    ShapeMeasure(
        name="pattern",
        doc="The four lengths as one number, longest first: 4432, 5431.",
        topic="Shape",
        of=lambda lengths: int("".join(map(str, pattern(lengths)))),
    ),
    SuitMeasure(
        name="has",
        doc="The hand holds this card: has(ace, x).",
        topic="Honours",
        params=("rank", "suit"),
        boolean=True,
        of=lambda holding, rank: rank in holding,
    ),
]
