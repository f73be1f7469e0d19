"""Practice in the studio: topics, deals, the table, marks and misses."""

import json

import pytest
from sheetkit import ASKING_CLUB

from bidsys_studio.requests import answer

CLUB = ASKING_CLUB + "      - {call: P, says: No game}\ntranslate: {fr: {Answers: Réponses}}\n"
HANDS = {"N": "AK2.KQ3.KJ32.432", "E": "876.A87.876.J876", "S": "QJ43.J42.AQ4.AK5", "W": "T95.T965.T95.QT9"}
BOARD = {"where": {"dealer": "N"}, "seat": "S", "hands": HANDS}
ASKED = {"hand": HANDS["S"], "auction": "1NT P", "dealer": "N", "vulnerable": "None", "exposed": ""}


def outcome(name, sheet=CLUB, language="en", **params):
    source = {"main": "ours.yaml", "files": {"ours.yaml": sheet}}
    request = {"name": name, "source": source, "language": language, "params": params}
    return json.loads(answer(json.dumps(request), lambda progress: None))


def ask(name, *args, **params):
    return outcome(f"practise.{name}", *args, **params)["answer"]


def table(*made, sheet=CLUB, board=BOARD):
    return ask("table", sheet, board=board, made=[{"position": ASKED} | each for each in made])


def test_topics_have_titles_in_the_language_of_the_page():
    found = outcome("topics.listed", CLUB + "include: [jacoby_transfers]\n", "fr")["answer"]
    assert [(each["id"], each["title"], each["kind"]) for each in found] == [
        ("jacoby_transfers", "Texas", "convention"),
        ("Openings", "Openings", "section"),
        ("Answers", "Réponses", "section"),
    ]


def test_a_deal_on_a_topic_asks_south_for_one_of_its_calls():
    board = ask("deal", topic="Openings")
    assert board["seat"] == "S"
    assert ask("marked", position=table(board=board)["asked"], call="")["rule"]["title"] == "Openings"
    assert ask("deal", topic="Openings") != board


def test_a_system_that_never_bids_has_no_deal_however_often_it_is_asked(monkeypatch):
    monkeypatch.setattr("bidsys.deals.questions._MOST_MISSES", 3)
    silent = 'sections: [{after: "", rules: [{call: P}]}]'
    assert [ask("deal", silent, topic="") for _ in range(2)] == [None, None]


def test_an_unknown_topic_is_a_fault_of_the_input():
    assert outcome("practise.deal", topic="__proto__")["fault"]["kind"] == "input"


def test_the_table_stops_at_the_pupils_turn_and_hides_the_other_hands():
    view = table()
    assert (view["asked"], list(view["hands"])) == (ASKED, ["S"])
    assert view["meanings"][0]["says"] == "Balanced"


def test_after_the_right_call_a_pass_without_a_choice_is_not_asked():
    view = table({"call": "2C"})
    assert view["auction"]["where"]["auction"] == "1NT P 2C P 2D P P P"
    assert (view["asked"], len(view["hands"])) == (None, 4)
    assert [each["isRight"] for each in view["turns"]] == [True]


@pytest.mark.parametrize(
    ("choice", "auction"),
    [({}, "1NT P"), ({"goOn": "system"}, "1NT P 2C P 2D P P P"), ({"goOn": "mine"}, "1NT P 3NT P P P")],
)
def test_after_a_wrong_call_the_pupil_chooses_how_to_go_on(choice, auction):
    view = table({"call": "3NT"} | choice)
    assert (view["auction"]["where"]["auction"], view["asked"]) == (auction, None)


def test_an_edit_of_the_system_drops_the_calls_that_it_leaves_behind():
    view = table({"call": "2C"}, sheet=CLUB.replace("15 <= hcp <= 17", "17 <= hcp <= 19"))
    assert (view["turns"], view["asked"]["auction"]) == ([], "P P")


def test_a_broken_agreement_is_marked_before_its_cost_is_known():
    mark, weighed = (ask("marked", position=ASKED, call="P", weigh=each) for each in (False, True))
    assert (mark["verdict"], mark["credit"], mark["rule"]["title"]) == ("The system calls 2♣.", 0, "Answers")
    assert mark["difference"]["meaning"]["says"] == "No game"
    assert mark["difference"]["consequence"] == "That breaks an agreement, so it earns nothing."
    assert weighed["difference"]["consequence"].endswith(" IMPs.")


def test_the_credit_of_a_judgement_waits_for_its_cost():
    close = ASKED | {"hand": "Q43.J42.AQ43.T95"}
    mark, weighed = (ask("marked", position=close, call="3NT", weigh=each) for each in (False, True))
    assert mark["credit"] is None
    assert weighed["credit"] in (0, 0.5, 1)
    assert weighed["difference"]["consequence"].startswith("A matter of judgement. Expected")


@pytest.mark.parametrize(
    ("call", "credit", "verdict"), [("2C", 1, "Right."), ("", 0, "The system calls 2♣.")]
)
def test_the_right_call_and_giving_up_have_no_difference_to_show(call, credit, verdict):
    mark = ask("marked", position=ASKED, call=call)
    assert (mark["credit"], mark["verdict"], mark["difference"]) == (credit, verdict, None)


def test_a_miss_comes_back_as_one_turn_and_one_that_makes_no_sense_does_not():
    spoilt = [ASKED | {"hand": "AKQ"}, ASKED | {"auction": "1NT P P P"}, ASKED | {"dealer": "A"}, {}]
    (miss,) = ask("missed", misses=[*spoilt, ASKED])
    assert (miss["hand"], miss["calls"]) == ("♠QJ43 ♥J42 ♦AQ4 ♣AK5", "1NT – Pass")
    assert table(board=miss["board"])["asked"] == ASKED
    assert table({"call": "2C"}, board=miss["board"])["asked"] is None
    assert ask("on_topic", misses=[*spoilt, ASKED], topic="Answers") == [ASKED]
    assert ask("on_topic", misses=[ASKED], topic="Openings") == []


def test_bridgeote_for_five_is_bid_to_the_end_with_its_face_up_card():
    five = "game: bridgeote\noptions: {players: 5}\n"
    five += 'sections: [{after: "", rules: [{call: 80S, when: spades > 2}]}]'
    board, made = ask("deal", five, topic=""), []
    while position := (view := ask("table", five, board=board, made=made))["asked"]:
        made.append({"position": position, "call": "", "goOn": "system"})
    assert (len(view["hands"]), len(view["auction"]["exposed"])) == (5, 1)
    assert made
