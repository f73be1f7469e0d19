"""Layouts of the unseen cards: they fit, they are fair, and they come even when people misbid."""

from collections import Counter
from itertools import islice

import pytest

import bidsys
from bidsys.deals import numbered
from bidsys.games import BRIDGE, Hand
from bidsys.sampling.layouts import Layouts

SHEET = """\
format: 1
sections:
  - title: Openings
    after: ""
    rules:
      - {call: 2C, when: hcp >= 22, says: Strong}
      - {call: 1NT, when: balanced and 15 <= hcp <= 17, says: Balanced}
      - {call: 3S, when: spades >= 7 and hcp <= 9, says: Long spades}
"""


@pytest.fixture(scope="module")
def system(tmp_path_factory):
    path = tmp_path_factory.mktemp("layouts") / "club.yaml"
    path.write_text(SHEET)
    return bidsys.load(path)


def layouts(system, calls, seed=1, **hands):
    held = {seat: Hand(hand).cards for seat, hand in hands.items()}
    return Layouts(BRIDGE.auction(calls), held, system.position(calls), seed)


def hcp(hand):
    return sum(max(0, 4 - "AKQJT98765432".index(card.rank)) for card in hand)


@pytest.mark.parametrize("calls", ["1NT P", "2C P", "3S P", "P P"])
def test_the_other_hands_would_make_their_calls(system, calls):
    source = layouts(system, calls, S="K432.AQ965.T3.98")
    for deal in islice(source, 20):
        assert str(deal["S"]) == "K432.AQ965.T3.98"
        assert len({card for hand in deal for card in hand}) == 52
        assert str(system.auction(deal)).startswith(calls)
    assert not source.relaxed


def test_a_seed_gives_the_same_layouts(system):
    one, again, other = (list(islice(layouts(system, "1NT", seed), 5)) for seed in (1, 1, 2))
    assert one == again != other


def test_the_few_layouts_that_are_left_are_equally_likely():
    deal = numbered(1)
    held = {seat: deal[seat].cards[2 * (seat in "EW") :] for seat in "NESW"}
    counts = Counter(islice(Layouts(BRIDGE.auction(), held, None, 1), 1200))
    assert len(counts) == 6
    assert all(150 < count < 250 for count in counts.values())  # 200, give or take four deviations


def test_an_opener_who_cannot_have_the_points_keeps_the_shape(system):
    source = layouts(system, "1NT", S="AKQJ.AKQ.AKQ.962")
    assert all(min(deal["N"].shape) >= 2 for deal in islice(source, 50))
    assert source.relaxed == {"N"}


def test_a_suit_that_cannot_be_there_is_given_up(system):
    source = layouts(system, "3S", S="AKQJT98.32.32.32")
    assert len(set(islice(source, 20))) == 20
    assert source.relaxed == {"N"}


def test_when_two_hands_clash_the_bidder_is_believed_before_the_one_who_passed(system):
    # North and East share all 40 points, so one of them is too strong for the call.
    source = layouts(system, "P 1NT", S="5432.5432.432.32", W="9876.9876.765.54")
    assert all(15 <= hcp(deal["E"]) <= 17 for deal in islice(source, 20))
    assert source.relaxed == {"N"}


@pytest.mark.parametrize("calls", ["7NT X XX", "1C 1D 1H 1S 5C 6D 7H all pass"])
def test_an_auction_outside_the_system_still_gets_layouts(system, calls):
    source = layouts(system, calls, W="K432.AQ965.T3.98")
    assert len(set(islice(source, 10))) == 10
    assert "N" in source.relaxed
