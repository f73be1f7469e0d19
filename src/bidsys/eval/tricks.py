"""Tricks and losers in bridge."""

from bidsys.eval.honours import counting
from bidsys.eval.measure import Lengths, Measure, SumMeasure, suit_and_hand_measures
from bidsys.games import SUITS

_QUICK = {"AK": 2, "AQ": 1.5, "A": 1, "KQ": 1}
_HONOUR_TRICKS = {
    **{"AKQ": 3, "AKJ": 2.5, "AQJ": 2.5, "AQT": 2, "AJT": 1.5},
    **{"KQJ": 2, "KQT": 1.5, "KJT": 1.5, "QJT": 1, "QT9": 0.5},
}
_WITH_A_SMALL_CARD = {"AK": 2, "AQ": 1.5, "A": 1, "KQ": 1.5, "KJ": 1, "K": 0.5, "QJ": 0.5}
_SEQUENCE = "AKQJT98"
_COURT_CARDS = counting("AKQJ")


def _quick_tricks(holding: str) -> float:
    guarded_king = holding[:1] == "K" and len(holding) > 1
    return _QUICK.get(holding[:2]) or _QUICK.get(holding[:1]) or 0.5 * guarded_king


def _playing_tricks(holding: str) -> float:
    if len(holding) < 3:
        return _quick_tricks(holding)
    top = holding[:3]
    honours = _HONOUR_TRICKS.get(top) or _WITH_A_SMALL_CARD.get(top[:2]) or _WITH_A_SMALL_CARD.get(top[0], 0)
    if len(holding) == 3:
        return honours
    fourth = 1 if top in _HONOUR_TRICKS and holding[2:4] in _SEQUENCE else 0.5
    return honours + fourth + len(holding) - 4


def _losers(holding: str) -> int:
    return sum(rank not in holding for rank in "AKQ"[: len(holding)])


def _trump_defence(holding: str) -> float:
    return min(2, _quick_tricks(holding) + max(0, len(holding) - 3))


def _ruffs(lengths: Lengths, trumps: str) -> int:
    if trumps not in SUITS:
        return 0
    wanted = sum(max(0, 3 - length) for suit, length in lengths.items() if suit != trumps)
    return min(wanted, max(0, lengths[trumps] - 1))


MEASURES: list[Measure] = [
    *suit_and_hand_measures(
        "quick_tricks", "AK 2, AQ 1½, A 1, KQ 1, Kx ½.", "Tricks", _quick_tricks, step=0.5
    ),
    *suit_and_hand_measures(
        "defensive_tricks", "Another name for quick_tricks.", "Tricks", _quick_tricks, step=0.5
    ),
    *suit_and_hand_measures(
        "playing_tricks",
        "Tricks as declarer: the top three cards of each suit by the odds of the finesses (AQ10 is 2), half "
        "for a fourth card (one if in sequence), and one for each card beyond.",
        "Tricks",
        _playing_tricks,
        step=0.5,
    ),
    SumMeasure(
        name="support_tricks",
        unit="{} tricks in support of {}",
        doc="Tricks as dummy with x as trumps: trump honours from the jack up, quick tricks outside, and "
        "ruffs with all trumps but one.",
        topic="Tricks",
        params=("suit",),
        part=lambda suit, trumps: _COURT_CARDS if suit == trumps else _quick_tricks,
        for_shape=_ruffs,
        step=0.5,
    ),
    SumMeasure(
        name="penalty_tricks",
        unit="{} tricks against {}",
        doc="Tricks in defence against x: quick tricks, and one for each trump past the third, but two in a "
        "suit at most.",
        topic="Tricks",
        params=("suit",),
        part=lambda suit, trumps: _trump_defence if suit == trumps else _quick_tricks,
        step=0.5,
    ),
    *suit_and_hand_measures(
        "losers", "The ace, king and queen missing from each suit, up to its length.", "Tricks", _losers
    ),
]
