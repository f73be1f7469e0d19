"""A count that takes many figures from the auction is tested on the hand, and read only where it matters."""

import random

import pytest
import sheetkit as kit

SHEET = """
define:
  likely(r, s): 1 if has(r, s) else 0 if partner.denies(has(r, s)) else UNSEEN
  tops(t): sum(likely(r, s) * (2 if s == t else 1) for s in suits for r in [ace, king, queen])
  count(t): tops(t) if t in suits else 0
sections:
  - rules:
      - {call: 1C, when: "has(ace, C) and count(call.strain) >= 3"}
      - {call: 1D, when: "count(C) >= 4"}
      - {call: 1NT, when: count(call.strain) > 0}
      - {call: 2S, when: not count(S) >= 2}
"""


@pytest.fixture(scope="module", params=[0, 0.125])
def unseen(request):
    """Whole numbers get tables, and odds do not."""
    return request.param


@pytest.fixture(scope="module")
def system(unseen):
    return kit.load(SHEET.replace("UNSEEN", str(unseen)))


def test_it_gives_what_plain_arithmetic_does(system, unseen):
    def count(hand, trumps):
        suits = zip("SHDC", hand.split("."), strict=True)
        return sum(
            (rank in cards or unseen) * (1 + (suit == trumps)) for suit, cards in suits for rank in "AKQ"
        )

    rng, made = random.Random(3), set()
    for hand in (hand for _ in range(40) for hand in kit.random_hands(rng)):
        clubs = count(hand, "C")
        fits = {"1C": ".A" in hand[hand.rindex(".") :] and clubs >= 3, "1D": clubs >= 4}
        fits |= {"2S": count(hand, "S") < 2, "P": True}
        decision = system.bid(hand)
        assert decision.call.text == next(call for call in fits if fits[call])
        assert decision.meaning.allows(hand)
        made.add(decision.call.text)
    assert made == {"1C", "1D", "2S", "P"}


def test_a_call_that_needs_it_denies_the_earlier_rules_that_it_would_satisfy(system):
    assert system.read("1D")[0].range("has(ace, C)") == (0, 0)
    assert system.read("P")[0].range("has(ace, C)") == (0, 1)
    assert not system.read("P")[0].allows("AKQ2.AKQ.432.432")
