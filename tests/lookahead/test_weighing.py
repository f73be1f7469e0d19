"""Calls weighed by looking ahead."""

import pytest
import sheetkit as kit
from matchkit import SHEET

import bidsys

GAME_VALUES, NOTHING = "AQ3.K54.J84.KT97", "863.954.J84.T972"


@pytest.fixture(scope="module")
def tiny():
    return kit.load(SHEET)


@pytest.fixture(scope="module")
def shy():
    return kit.load(SHEET.replace("enough: 9", "enough: 30"))


def test_a_missed_game_is_found_and_is_dearer_when_vulnerable(shy):
    best, *_, own = shy.weigh(GAME_VALUES, "1NT P")
    assert (str(best.call), str(own.call), own.is_own, own.imps, own.margin) == ("3NT", "P", True, 0, 0)
    assert 4 < best.imps < 7
    assert 0 < best.margin < 1
    assert shy.weigh(GAME_VALUES, "1NT P", vulnerable="NS")[0].imps > best.imps + 2
    ((contract, declarer, share),) = best.endings
    assert (str(contract), declarer, share) == ("3NT", "N", 1)


def test_a_plain_decision_has_no_rival_and_takes_few_layouts(tiny):
    (own,) = tiny.weigh(GAME_VALUES, "1NT P")
    assert (str(own.call), own.layouts) == ("3NT", 16)


def test_just_the_calls_that_are_asked_for_come_back_the_best_first(tiny):
    found = tiny.weigh(GAME_VALUES, "1NT P", calls=["7NT", "pass", "P"], layouts=20)
    assert [(str(each.call), each.layouts) for each in found] == [("P", 20), ("7NT", 20)]
    assert found[1].imps < found[0].imps < -4


def test_a_hopeless_contract_is_doubled_though_no_sheet_would(tiny):
    (slam,) = tiny.weigh(NOTHING, "1NT P", calls=["7NT"])
    assert slam.imps < -13  # eight down undoubled would lose eight


def test_partner_bids_on_by_the_sheet():
    system = kit.load(SHEET + "  - {after: 1NT 2NT, rules: [{3NT: 16+ hcp}]}\n")
    (invitation,) = system.weigh(NOTHING, "1NT P", calls=["2NT"])
    assert {str(ending.contract) for ending in invitation.endings} == {"2NT", "3NT"}


def test_the_opponents_bid_on_by_theirs(tiny):
    pushy = kit.load("sections: [{rules: [{4S: not we.acted and last_bid == 3NT}]}]")
    (own,) = tiny.weigh(GAME_VALUES, "1NT P", calls=["3NT"], opponents=pushy)
    assert [(str(each.contract), each.declarer) for each in own.endings] == [("4S", "W")]


def test_the_same_seed_gives_the_same_answer(shy):
    first, again, other = (shy.weigh(GAME_VALUES, "1NT P", seed=seed) for seed in (5, 5, 6))
    assert first == again != other


@pytest.mark.parametrize(
    ("form", "unit", "least"), [("matchpoints", "matchpoints", 30), ("rubber", "points", 150)]
)
def test_the_gain_is_in_the_unit_of_the_scoring(form, unit, least):
    system = bidsys.load("sayc", {"natural.scoring": form})
    (passing,) = system.weigh(GAME_VALUES, "1NT P", calls=["P"], layouts=24)
    assert passing.unit == unit
    assert passing.imps < -least


def test_no_call_is_offered_over_a_bid_that_is_not_understood(tiny):
    assert [each.is_own for each in tiny.weigh("AKQ3.AK4.AJ4.KT9", "7H")] == [True]
    assert tiny.weigh("AKQ3.AK4.AJ4.KT9", "7H", calls=["X"])[0].imps > 0


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"auction": "1NT P P P"}, "over"),
        ({"auction": "1NT", "calls": ["1C"]}, "1C"),
        ({"calls": 3}, "calls is a list"),
        ({"layouts": 1}, "number of layouts"),
        ({"seed": "x"}, "seed"),
    ],
)
def test_bad_arguments(tiny, arguments, message):
    with pytest.raises(bidsys.BidsysError, match=message):
        tiny.weigh(GAME_VALUES, **arguments)


def test_a_hand_of_another_game_is_refused():
    with pytest.raises(bidsys.BidsysError, match="K"):
        bidsys.load("bridgeote36").weigh("AT9.KQ.J8.7")
