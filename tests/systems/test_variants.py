"""The two sheets of `examples/` that change a shipped system."""

from functools import cache
from itertools import islice
from pathlib import Path

import pytest
from cataloguekit import assert_sound_endings

import bidsys
from bidsys.deals import fitting_deals
from bidsys.testing import assert_invariants

EXAMPLES = Path(__file__).parents[2] / "examples"


@cache
def variant(name):
    return bidsys.load(EXAMPLES / f"{name}.yaml")


@pytest.mark.parametrize("name", ["weak_notrump", "two_over_one"])
def test_the_invariants_hold(name):
    assert_invariants(variant(name), examples=40, aim=False)


def test_the_weak_notrump_takes_under_ten_lines():
    assert len((EXAMPLES / "weak_notrump.yaml").read_text(encoding="utf-8").splitlines()) < 10


@pytest.mark.parametrize(
    ("hand", "auction", "strong", "weak"),
    [
        ("AQ3.KJ5.Q832.J97", "", "1D", "1NT"),
        ("AQ3.KJ5.A832.Q97", "", "1NT", "1D"),
        ("K832.Q964.A73.87", "1NT P", "2C", "P"),
        ("K83.Q96.A732.Q74", "1NT P", "3NT", "2NT"),
        ("K832.Q96.A732.Q7", "1NT P 2C P 2H P", "3NT", "2NT"),
        ("KJ874.K83.AT7.84", "1NT P 2H P 2S P", "3NT", "2NT"),
        ("KQ3.AQ6.AJ32.Q74", "1NT P", "6NT", "3NT"),
        ("KJ83.Q96.K732.74", "1C P 1S P 1NT P", "P", "2NT"),
    ],
)
def test_other_calls_follow_the_notrump_range(hand, auction, strong, weak):
    systems = bidsys.load("sayc"), variant("weak_notrump")
    assert [str(system.bid(hand, auction).call) for system in systems] == [strong, weak]


@pytest.mark.parametrize("auction", ["1C P 1S P 1NT", "1D P 1H P 1NT", "1H P 1S P 1NT"])
def test_the_notrump_rebid_takes_over_the_strong_range(auction):
    assert variant("weak_notrump").read(auction)[-1].range("hcp") == (15, 17)


def test_the_example_hands_of_two_over_one_make_their_calls():
    system = variant("two_over_one")
    examples = system.sheet.examples
    assert [str(system.bid(each.hand, each.auction).call) for each in examples] == [
        each.call for each in examples
    ]
    assert_sound_endings(system, examples)


@pytest.mark.parametrize("start", ["1S P 2C", "1S P 2H", "1H P 2D", "1D P 2C"])
def test_two_over_one_has_the_values_for_game_and_reaches_it(start):
    system = variant("two_over_one")
    response = system.read(start)[-1]
    assert response.forcing == "game"
    assert not response.allows("84.J96.Q85.AQJ72") and not response.allows("8.AQJ72.J96.Q852")
    for deal in islice(fitting_deals(system, start, seed=1), 15):
        auction = system.auction(deal).auction
        assert auction.doubled or auction.last_bid.rank >= system.game.call("3NT").rank


def test_a_passed_hand_does_not_force_to_game():
    assert not variant("two_over_one").read("P P 1S P 2D")[-1].forcing


@pytest.mark.parametrize("name", ["sayc", "acol", "sef", "precision"])
def test_the_range_of_a_weak_two_can_be_set(name):
    system = bidsys.load(name, {"weak_two_lowest_hcp": 8, "weak_two_highest_hcp": 9})
    assert system.read("2H")[0].range("hcp") == (8, 9)
    assert [str(system.bid(f"84.KQJ853.{suit}.72").call) for suit in ("J85", "Q85")] == ["P", "2H"]
