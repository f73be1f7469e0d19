"""The search for a sheet's blunders."""

import pytest
import sheetkit as kit
from matchkit import SHEET, SOLVED

import bidsys
from bidsys.authoring.blunders import find_blunders
from bidsys.formats import Board
from bidsys.games import BRIDGE

PLANTED = """
extends: sayc
sections:
  - after: 1NT
    rules:
      - P: 11+ hcp
  - after: 1M
    rules:
      - 6M: 3+ M, 6-9 hcp
"""
DEALS = [line.split("\t")[0] for line in SOLVED.splitlines()]
RAISE = "N:AQJ65.K4.K83.972 72.QJT2.A94.KT83 K83.963.QJ72.Q54 T94.A875.T65.AJ6"


def boards(*deals, calls=""):
    auction = BRIDGE.auction(calls, "N") if calls else None
    return [Board(1 + 16 * place, bidsys.Deal(deal), auction=auction) for place, deal in enumerate(deals)]


def search(system, deals, **more):
    return find_blunders(system, deals, workers=1, **more)


def test_planted_holes_are_found_at_their_rules_and_the_sound_sheet_is_cleared():
    found = search(kit.load(PLANTED), boards(DEALS[0], RAISE))
    planted = {each.rule.line: each for each in found.blunders if each.rule and "club" in each.rule.file}
    assert {line: str(each.call) for line, each in planted.items()} == {5: "P", 8: "6S"}
    assert (str(planted[5].better), str(planted[5].auction)) == ("3NT", "1NT P")
    assert found.lost == pytest.approx(50 * sum(each.imps for each in found.blunders), abs=0.1)
    assert [group.imps for group in found.groups] == sorted(
        (each.imps for each in found.groups), reverse=True
    )
    assert search(bidsys.load("sayc"), boards(DEALS[0])).blunders == ()


def test_a_recorded_auction_gives_the_positions_and_the_sheet_the_calls():
    found = search(kit.load(SHEET), boards(DEALS[0], calls="P P 1NT P P P"))
    assert found.decisions == 6
    assert all(str(each.auction) in "P P 1NT P P" for each in found.blunders)


def test_the_opponents_calls_are_not_weighed():
    tiny = kit.load(SHEET)
    assert search(tiny, boards(DEALS[0]), opponents=tiny).decisions == 3


def test_an_interrupted_search_goes_on_where_it_stopped(tmp_path):
    shy, some, seen = kit.load(SHEET.replace("enough: 9", "enough: 30")), boards(*DEALS, *DEALS), []

    def interrupt(done, total):
        if done:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        search(shy, some, cache=tmp_path, progress=interrupt)
    resumed = search(shy, some, cache=tmp_path, progress=lambda done, total: seen.append(done))
    assert seen[0] > 0
    assert resumed.blunders
    assert resumed.to_dict() == search(shy, some, cache=tmp_path).to_dict()


@pytest.mark.parametrize("kind", ["strong", "freak", "preempt"])
def test_deals_of_a_kind(kind):
    assert search(kit.load(SHEET), 1, kind=kind).deals == 1


@pytest.mark.parametrize(
    ("name", "deals", "more", "message"),
    [
        ("bridgeote36", 1, {"kind": "freak"}, "only kind of deal in bridgeote is random"),
        ("sayc", 0, {}, "number of deals"),
        ("sayc", 1, {"kind": "freaks"}, "freak"),
        ("sayc", ["x"], {}, "board"),
        ("sayc", [], {}, "no boards"),
    ],
)
def test_bad_arguments(name, deals, more, message):
    with pytest.raises(bidsys.BidsysError, match=message):
        search(bidsys.load(name), deals, **more)


def test_the_blame_falls_on_the_last_call_that_could_have_reached_the_contract():
    answer = "{call: 2D, artificial: true}"
    asking = f"{{after: 1NT, rules: [{{2C: '8+ hcp [artificial, forcing]', then: [{answer}]}}]}}"
    system = kit.load(f"sections: [{{after: '', rules: [{{1NT: balanced and 15-17 hcp}}]}}, {asking}]")
    found = search(system, boards(DEALS[0]), opponents=system)
    assert [(str(each.auction), str(each.better)) for each in found.blunders] == [("1NT P 2C P 2D P", "3NT")]
