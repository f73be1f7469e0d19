"""The explorer's answers, and the way from a request to its outcome."""

import json

import pytest

import bidsys
from bidsys_studio.requests import answer

SAYC = {"main": "sayc", "files": {}}
FIVE = {"main": "five.yaml", "files": {"five.yaml": "extends: bridgeote36\noptions: {players: 5}\n"}}
TINY = """
sections:
  - title: Openings
    after: ""
    rules:
      - 1NT: balanced, 15-17 hcp; Strong
"""


def outcome(name, source=SAYC, language="en", **params):
    request = {"name": name, "source": source, "language": language, "params": params}
    return json.loads(answer(json.dumps(request), print))


def ask(name, *args, **params):
    return outcome(f"explore.{name}", *args, **params)["answer"]


def own(text, name="ours.yaml"):
    return {"main": name, "files": {name: text}}


def test_a_position_has_the_whole_box_and_the_meanings_of_the_systems_calls():
    found = ask("position", where={"auction": "1NT P 2C P", "dealer": "W", "vulnerable": "NS"})
    assert [each["call"]["id"] for each in found["choices"]] == ["2D", "2H", "2S"]
    assert found["choices"][0]["marks"] == ["artificial"]
    assert (len(found["box"]), sum(each["legal"] for each in found["box"])) == (38, 30)
    seats = [(seat["id"], seat["vulnerable"]) for seat in found["auction"]["seats"]]
    assert seats == [("W", False), ("N", True), ("E", False), ("S", True)]


def test_a_finished_auction_has_an_outcome_in_the_pages_language():
    found = ask("position", SAYC, "fr", where={"auction": "1NT P P P"})
    assert (found["auction"]["turn"], found["auction"]["outcome"]) == (None, "1SA par Nord")
    assert found["choices"] == []


def test_the_box_of_five_players_has_addressed_bids_and_then_the_calls_of_a_partner():
    box = ask("position", FIVE, where={})["box"]
    assert {each["to"] for each in box} == {"", "A", "C", "D", "E"}
    assert len({each["place"][0] for each in box if each["place"]}) == 4  # three steps, and the capots
    closing = ask("position", FIVE, where={"auction": "80S P P P P"})["box"]
    others = [each["call"]["id"] for each in closing if each["legal"] and not each["place"]]
    assert others == ["CALL-A", "CALL-C", "CALL-D", "CALL-E", "ALONE"]


def test_a_dealt_hand_fits_the_auction_and_is_bid_to_the_librarys_end():
    where = {"auction": "1NT P 2C"}
    dealt = ask("deal", where=where, seed=1)
    whole = ask("bid_out", where=where, hands=dealt["hands"])
    assert dealt["fits"]
    assert whole == str(bidsys.load("sayc").auction(dealt["hands"]))


def test_an_auction_outside_the_system_gets_a_random_deal():
    assert not ask("deal", own(TINY), where={"auction": "7C"}, seed=1)["fits"]


def test_a_hand_that_belies_its_earlier_call_is_told_so():
    found = ask("bid", where={"auction": "1NT P 2C P"}, hand="8532.T2.64.T9843")
    assert "15-17 HCP" in found["misfits"]


def test_a_rule_of_the_users_own_has_its_file_and_line():
    rule = ask("bid", own(TINY), where={}, hand="AQ32.KJ4.K8.KT97")["rule"]
    assert rule == {"title": "Openings", "file": "ours.yaml", "line": 6, "own": True}


def test_why_not_names_what_the_hand_lacks():
    found = ask("why_not", where={}, hand="AQ32.K54.J8.KT97", call="1NT")
    assert found["objection"] == "This hand does not fit: 15-17 HCP."


def test_a_sentence_prints_a_call_with_its_suits_symbol():
    sheet = own(TINY + "      - {call: 1C, when: stopper(diamonds)}\n      - 1S: 5+ spades; Spades\n")
    found = ask("why_not", sheet, where={}, hand="AQ432.K54.J8.KT9", call="1C")
    assert found["objection"] == "It is close, but 1♠ describes this hand better."


def test_hands_that_share_a_card_are_not_shown_as_a_deal():
    hands = ask("deal", own(TINY), where={}, seed=1)["hands"]
    assert len(ask("show_hands", own(TINY), hands=hands)) == 4
    assert ask("show_hands", own(TINY), hands=hands | {"N": hands["S"]}) == []


def test_weighing_takes_in_the_call_that_was_asked_about():
    best, *_, worst = ask("weigh", where={"auction": "1NT P"}, hand="AQ3.K54.J84.KT97", call="P")
    assert (best["call"]["id"], best["own"], worst["call"]["id"]) == ("3NT", True, "P")
    assert worst["gain"] < -worst["margin"]


def test_a_sheet_without_french_still_loads_in_french():
    assert outcome("catalogue.describe", own(TINY), "fr")["answer"]["seats"][3]["text"] == "Ouest"


def test_a_faulty_sheet_gives_its_problems_by_the_files_own_name():
    (problem,) = outcome("catalogue.describe", own(TINY.replace("balanced", "balansed")))["fault"]["problems"]
    assert (problem["file"], problem["line"], problem["hint"]) == ("ours.yaml", 6, "Did you mean 'balanced'?")


def test_one_system_never_finds_the_files_of_another():
    assert "answer" in outcome("catalogue.describe", own(TINY, "base.yaml"))
    assert "no sheet" in outcome("catalogue.describe", own("extends: base.yaml"))["fault"]["message"]


@pytest.mark.parametrize(
    "name", ["../ours.yaml", "/ours.yaml", "ours.py", "", "a\0.yaml", "a" * 300 + ".yaml"]
)
def test_a_file_is_written_only_as_a_sheet_in_the_studios_folder(name):
    assert outcome("catalogue.describe", own(TINY, name))["fault"]["kind"] == "input"
