"""Look-ahead in Bridgeote, and the conditions that a sheet leaves to it."""

import json
import pickle

import pytest
import sheetkit as kit

import bidsys
from bidsys.authoring.blunders import find_blunders
from bidsys.cli import main
from bidsys.marking import mark
from bidsys.match import MatchBoard
from bidsys.render.marks import cost_text
from bidsys.render.words import Words
from bidsys.testing import assert_invariants

SHEET = """
format: 1
name: Timid
game: bridgeote
options:
  players: {default: 4}
sections:
  - if: not we.bids and not they.bids and not addressing
    rules:
      - call: capot S
        when: masters(S) >= 5 and judged(not has(jack, S))
        says: All of them
      - call: +1 S
        when: has(jack, S)
  - if: closing and addressing
    rules:
      - call: CALL
        when: judged(false)
"""
SOLID = {3: "V9ATRDB8.A.A.", 4: "V9ATRDB.A.A.", 5: "V9ATR.A.A.", 6: "V9AT.A.A."}
GAPPY = "V9AT8.87.8.7"


@pytest.fixture(scope="module")
def timid():
    return {players: kit.load(SHEET.replace("default: 4", f"default: {players}")) for players in SOLID}


@pytest.mark.parametrize("players", SOLID)
def test_a_sure_capot_gains_its_points_and_is_bid_only_by_thinking(timid, players):
    system, hand = timid[players], SOLID[players]
    best, *_, own = system.weigh(hand, dealer=system.game.seats[-1], layouts=16)
    assert (str(best.call)[:5], best.unit, str(own.call)) == ("CAPOT", "points", "80S")
    assert 50 < best.imps < 300
    assert str(system.bid(hand, dealer=system.game.seats[-1]).call) == "80S"
    decision = system.bid(hand, dealer=system.game.seats[-1], think=True)
    assert str(decision.call) == "CAPOT-S"
    assert decision.says.startswith("All of them. Looking ahead, it gains")
    assert decision.meaning.allows(system.game.hand(hand))


@pytest.mark.parametrize(
    ("hand", "auction", "is_bid"),
    [
        ("A8.AT8.A8.A9", "100TA 110SA 120H 120SA 130C 130H 130TA P 140D P 140TA P 150D P 150TA P P", False),
        (".D.ATRDBV7.V", "P 80S 100SA 110H 110S P", False),
        ("..ATRDBV98.7", "80S P 110D P 110H P", True),
    ],
)
def test_thinking_bids_a_good_capot_but_none_as_a_sacrifice_or_a_gamble(hand, auction, is_bid):
    call = bidsys.load("bridgeote36").bid(hand, auction, think=True).call
    assert str(call).startswith("CAPOT") == is_bid


def test_a_hopeless_capot_is_not_bid_and_a_hand_outside_the_gate_does_not_think(timid):
    decision = timid[4].bid(GAPPY, think=True)
    assert (str(decision.call), str(decision.thought.rival)) == ("80S", "CAPOT-S")
    assert pickle.loads(pickle.dumps(decision)).thought == decision.thought
    assert timid[4].bid("V87.87.87.87", think=True).thought is None


def test_a_judged_condition_neither_shows_nor_denies(timid):
    (capot,), (opening,) = timid[4].read("CAPOT-S"), timid[4].read("80S")
    assert capot.range("masters(S)")[0] == 5
    assert capot.range("has(jack, S)")[1] == 1
    assert opening.range("masters(S)")[1] == 9


@pytest.mark.parametrize("comparison", ["masters(S) >= 7", "masters(S) > 6", "6 < masters(S)"])
def test_a_doubt_leaves_only_the_hands_near_the_bound_to_look_ahead(comparison):
    system = kit.load(
        SHEET.replace("masters(S) >= 5 and judged(not has(jack, S))", f"judged({comparison}, 1)")
    )
    hands = GAPPY, "V9AT8.A7.8.7", "V9ATRDB.7.8.", SOLID[4]  # with 5, 6, 7 and 9 masters
    assert [str(system.bid(hand).call) for hand in hands] == ["80S", "80S", "CAPOT-S", "CAPOT-S"]
    assert [bool(system.bid(hand, think=True).thought) for hand in hands] == [False, True, True, False]
    assert system.read("CAPOT-S")[0].range("masters(S)")[0] == 6
    assert system.read("80S")[0].range("masters(S)")[1] == 7


def test_by_rules_a_judged_condition_is_explained_by_its_argument(timid):
    (attempt,) = timid[4].bid(SOLID[4]).why_not("CAPOT-S")
    assert attempt.reason.startswith("needs judged(not has(jack, S))")


@pytest.mark.parametrize(
    ("condition", "message"),
    [
        ("judged(aces > 1) + jacks > 2", "with and, or and not"),
        ("judged(aces > 1, jacks)", "must not depend on the hand"),
        ("judged(has(ace, S), 1)", "one comparison"),
        ("judged(aces > 1, 1, 2)", "takes"),
        ("partner.shows(judged(aces > 1))", "estimate"),
    ],
)
def test_a_judged_condition_is_only_joined_to_others(condition, message):
    with pytest.raises(bidsys.SheetError, match=message):
        kit.load(SHEET.replace("when: has(jack, S)", f"when: {condition}"))


def test_face_up_cards_are_in_no_hand_and_count_for_the_takers(timid):
    def gain(exposed):
        return (
            timid[3].weigh("9ATRDB8.A.A.A", "", "C", calls=["CAPOT-S"], exposed=exposed, layouts=16)[0].imps
        )

    assert gain("V.87.87.8") > 100 > 0 > gain("7.87.87.8")


def test_a_weak_bidder_calls_a_partner_and_a_strong_one_plays_alone(timid):
    assert str(timid[3].bid("V87.87.87.987", "80S P P", "C", think=True).call).startswith("CALL")
    assert str(timid[3].bid(SOLID[3], "80S P P", "C", think=True).call) == "ALONE"


@pytest.mark.parametrize("players", [4, pytest.param(5, marks=pytest.mark.slow)])
def test_the_invariants_hold(timid, players):
    assert_invariants(timid[players], examples=6, aim=False, think=True)


def test_a_missed_capot_is_a_blunder_in_points(timid):
    deal = f"{SOLID[4]} 8.TRDB.TRDB. 7.V987.V987. ...ATRDBV987"
    found = find_blunders(timid[4], [MatchBoard(1, deal, "W", "None", game=timid[4].game)], workers=1)
    assert found.to_dict()["unit"] == "points"
    assert ("80S", "CAPOT") in [(str(each.call), str(each.better)[:5]) for each in found.blunders]


def test_a_mark_has_its_cost_in_points(timid):
    found = mark(timid[4].position(), GAPPY, "CAPOT-S", layouts=16)
    cost = found.cost
    assert cost.imps > 100
    assert cost_text(cost, Words(), found.unit).endswith(f"cost: {cost.imps:.0f} ± {cost.margin:.0f} points")


def test_the_commands_take_a_variant(tmp_path, capsys):
    (sheet := tmp_path / "timid.yaml").write_text(SHEET.replace("default: 4", "default: 6"))
    main(["explain", "", "--hand", SOLID[6], "--system", str(sheet), "--weigh", "--json"])
    assert json.loads(capsys.readouterr().out)["weighed"][0]["unit"] == "points"
    main(["blunders", str(sheet), "--deals", "1", "--workers", "1"])
    assert "points to blunders in 100 deals" in capsys.readouterr().out
