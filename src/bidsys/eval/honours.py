"""Honours in bridge: aces and key cards, controls, stoppers and the quality of a suit."""

from bidsys.eval.measure import Measure, Part, SuitMeasure, SumMeasure, suit_and_hand_measures


def counting(ranks: str) -> Part:
    """The function that counts these ranks in a holding."""
    return lambda holding: sum(rank in holding for rank in ranks)


def _stopper(holding: str) -> bool:
    return any(rank in holding and len(holding) > guards for guards, rank in enumerate("AKQJ"))


def _first_round(holding: str) -> bool:
    return holding[:1] in ("", "A")


def _second_round(holding: str) -> bool:
    return len(holding) <= 1 or holding[0] in "AK"


_ACES, _KINGS, _QUEENS, _TOP_TWO, _TOP_FIVE = map(counting, ("A", "K", "Q", "AK", "AKQJT"))

MEASURES: list[Measure] = [
    SumMeasure(name="aces", doc="The number of aces.", topic="Honours", part=lambda suit: _ACES),
    SumMeasure(name="kings", doc="The number of kings.", topic="Honours", part=lambda suit: _KINGS),
    SumMeasure(name="queens", doc="The number of queens.", topic="Honours", part=lambda suit: _QUEENS),
    SumMeasure(
        name="key_cards",
        doc="The aces and the king of x.",
        topic="Honours",
        params=("suit",),
        part=lambda suit, trumps: _TOP_TWO if suit == trumps else _ACES,
    ),
    *suit_and_hand_measures(
        "controls",
        "Two for each ace and one for each king.",
        "Honours",
        lambda holding: 2 * _ACES(holding) + _KINGS(holding),
    ),
    SuitMeasure(name="honours", doc="How many of A, K, Q, J, 10.", topic="Honours", of=_TOP_FIVE),
    SuitMeasure(name="top_honours", doc="How many of A, K, Q.", topic="Honours", of=counting("AKQ")),
    SuitMeasure(
        name="suit_quality",
        doc="The length of a suit plus its honours.",
        topic="Honours",
        of=lambda holding: len(holding) + _TOP_FIVE(holding),
    ),
    SuitMeasure(name="stopper", doc="A, Kx, Qxx or Jxxx.", topic="Honours", boolean=True, of=_stopper),
    SuitMeasure(
        name="first_round_control", doc="The ace or a void.", topic="Honours", boolean=True, of=_first_round
    ),
    SuitMeasure(
        name="second_round_control",
        doc="The king or a singleton, or better.",
        topic="Honours",
        boolean=True,
        of=_second_round,
    ),
]
