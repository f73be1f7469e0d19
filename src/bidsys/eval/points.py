"""Point counts for bridge: the Goren count of Nice Ideas, and the counts of modern textbooks."""

from bidsys.eval.measure import (
    Bonus,
    Lengths,
    Measure,
    Part,
    ShapeMeasure,
    SumMeasure,
    suit_and_hand_measures,
)
from bidsys.eval.shape import pattern
from bidsys.games import SUITS, Hand

_WORTH = {"A": 4, "K": 3, "Q": 2, "J": 1}
_SHORTNESS = (3, 2, 1)  # a void, a singleton, a doubleton
_SHORTNESS_WITH_FOUR_TRUMPS = (5, 3, 1)


def high_cards(holding: str) -> int:
    """Four for the ace, down to one for the jack."""
    return sum(_WORTH.get(rank, 0) for rank in holding[:4])


def _guarded_honours(holding: str) -> int:
    return 0 if holding in ("K", "Q", "J") else high_cards(holding)


def _trump_honours(holding: str) -> int:
    honours = "".join(rank for rank in holding if rank in _WORTH)
    return high_cards(holding) + (honours in ("K", "Q", "J", "QJ"))


def _shortness(lengths: Lengths, trumps: str = "") -> int:
    scale = _SHORTNESS_WITH_FOUR_TRUMPS if lengths.get(trumps, 0) >= 4 else _SHORTNESS
    return sum(scale[length] for suit, length in lengths.items() if length < 3 and suit != trumps)


def _length_points(lengths: Lengths, beyond: int = 4) -> int:
    return sum(max(0, length - beyond) for length in lengths.values())


def _distribution(lengths: Lengths, trumps: str = "") -> int:
    return _shortness(lengths, trumps) + _length_points(lengths, beyond=5)


def _two_suited(lengths: Lengths) -> bool:
    first, second, *_ = pattern(lengths)
    return second >= 4 and first + second >= 10


def _long_suits_are_strong(hand: Hand) -> bool:
    return all(high_cards(holding) >= 3 for holding in hand.holdings if len(holding) >= 4)


_TWO_SUITER = Bonus(_two_suited, _long_suits_are_strong)


def _opposite(suit: str, partners: str) -> Part:
    return high_cards if partners == suit or partners not in SUITS else _guarded_honours


MEASURES: list[Measure] = [
    *suit_and_hand_measures(
        "hcp",
        "High-card points: ace 4, king 3, queen 2, jack 1.",
        "Points",
        high_cards,
        1,
        "points",
        "{} HCP",
    ),
    SumMeasure(
        name="points",
        doc="High cards and distribution_points, less any singleton king, queen or jack, plus one for "
        "5-5, 6-4 or longer with the king, the queen-jack or better in both suits.",
        topic="Points",
        unit="{} points with distribution",
        part=lambda suit: _guarded_honours,
        for_shape=_distribution,
        bonus=_TWO_SUITER,
        family="points",
    ),
    SumMeasure(
        name="points",
        doc="The same once partner has bid x, where a singleton honour now counts (all do after NT).",
        topic="Points",
        params=("suit",),
        unit="{} points with distribution",
        part=_opposite,
        for_shape=lambda lengths, partners: _distribution(lengths),
        bonus=_TWO_SUITER,
        family="points",
    ),
    SumMeasure(
        name="support_points",
        doc="Points as dummy with x as trumps. With four trumps a void is 5 and a singleton 3. Shortness in "
        "trumps is nothing. A lone trump king, queen or jack, or the queen-jack, gains one.",
        topic="Points",
        params=("suit",),
        unit="{} points in support of {}",
        part=lambda suit, trumps: _trump_honours if suit == trumps else _guarded_honours,
        for_shape=_distribution,
        bonus=_TWO_SUITER,
        family="points",
    ),
    ShapeMeasure(
        name="distribution_points",
        doc="Void 3, singleton 2, doubleton 1, and one for each card past the fifth in a suit.",
        topic="Points",
        of=_distribution,
    ),
    ShapeMeasure(
        name="length_points",
        doc="One for each card past the fourth in a suit.",
        topic="Points",
        of=_length_points,
    ),
    SumMeasure(
        name="total_points",
        doc="High cards and length_points.",
        topic="Points",
        unit="{} points with length",
        part=lambda suit: high_cards,
        for_shape=_length_points,
        family="points",
    ),
    SumMeasure(
        name="dummy_points",
        doc="High cards, and 3, 2, 1 for a side void, singleton, doubleton (5, 3, 1 with four trumps in x).",
        topic="Points",
        params=("suit",),
        unit="{} points in support of {}",
        part=lambda suit, trumps: high_cards,
        for_shape=_shortness,
        family="points",
    ),
    SumMeasure(
        name="rule_of_20",
        doc="High cards and the lengths of the two longest suits make 20 or more.",
        topic="Points",
        boolean=True,
        part=lambda suit: high_cards,
        for_shape=lambda lengths: sum(pattern(lengths)[:2]),
        family="points",
        at_least=20,
    ),
    SumMeasure(
        name="rule_of_15",
        doc="High cards and the number of spades make 15 or more.",
        topic="Points",
        boolean=True,
        part=lambda suit: high_cards,
        for_shape=lambda lengths: lengths["S"],
        family="points",
        at_least=15,
    ),
    ShapeMeasure(
        name="balanced",
        doc="4-3-3-3, 4-4-3-2 or 5-3-3-2.",
        topic="Shape",
        boolean=True,
        of=lambda lengths: _shortness(lengths) <= 1,
    ),
    ShapeMeasure(
        name="semi_balanced",
        doc="Balanced, 5-4-2-2 or 6-3-2-2.",
        topic="Shape",
        boolean=True,
        of=lambda lengths: min(lengths.values()) >= 2 and max(lengths.values()) <= 6,
    ),
]
