"""Small sheets, each for one part of the language, bid and are read as their authors would expect."""

from pathlib import Path

import pytest

import bidsys
from bidsys.eval import registry
from bidsys.eval.measure import Registry

SAMPLES = Path(__file__).with_name("samples")
WITH_EXAMPLES = [path for path in sorted(SAMPLES.glob("*.yaml")) if "examples:" in path.read_text("utf-8")]


@pytest.mark.parametrize("path", WITH_EXAMPLES, ids=lambda path: path.stem)
def test_the_examples_make_their_calls(path):
    system = bidsys.load(path)
    for example in system.sheet.examples:
        assert str(system.bid(example.hand, example.auction).call) == example.call, example


def test_a_call_denies_the_earlier_rules():
    system = bidsys.load(SAMPLES / "openings.yaml")
    assert system.read("P")[-1].range("hcp") == (0, 11)
    assert system.read("1C P 1H P 1NT")[-1].range("hcp") == (12, 14)


def test_a_new_suit_outside_the_system_shows_four_cards():
    preempt = bidsys.load(SAMPLES / "openings.yaml").read("3S")[-1]
    assert (preempt.outside, preempt.range("spades")) == (True, (4, 13))


def test_a_failed_estimate_is_given_as_the_reason():
    decision = bidsys.load(SAMPLES / "bold.yaml").bid("K83.Q96.8732.874", "1NT P")
    assert decision.why_not("3NT")[0].reason == "needs chance(NT, 9) >= 0.25 (chance(NT, 9): 0.02)"


@pytest.mark.parametrize(
    ("options", "call"), [({}, "4S"), ({"natural.scoring": "rubber", "natural.part_score": 60}, "P")]
)
def test_a_part_score_makes_the_game_bid_needless(options, call):
    assert str(bidsys.load("sayc", options).bid("AKJ962.AK4.QJ3.4", "1S P 2S P").call) == call


def test_registered_measures_bid_and_are_read(monkeypatch):
    shipped = registry.measures()
    monkeypatch.setitem(registry._REGISTRIES, "bridge", Registry(list(shipped), shipped.headline))

    @bidsys.measure(high=4)
    def tens(hand):
        return sum("T" in holding for holding in hand.holdings)

    @bidsys.measure(per_suit=True)
    def solid(holding) -> bool:
        return holding.startswith("AKQ") and len(holding) >= 7

    system = bidsys.load(SAMPLES / "gambling.yaml")
    assert str(system.bid("T4.T3.AKQJ654.72").call) == "3NT"
    assert system.read("3NT")[0].range("tens") == (2, 4)
