"""Sets of boards on a chapter or an auction."""

from collections import Counter

import pytest
from sheetkit import load

import bidsys
from bidsys.deals import LessonPlan, make_lesson
from bidsys.deals.introduction import read_introduction
from bidsys.scoring.cycle import board_conditions

SHEET = """
name: Club
include: [relay.yaml]
sections:
  - title: Openings
    after: ""
    rules:
      - {call: 4D, when: 10+ diamonds, says: Ten diamonds, tags: [freak]}
      - {call: 1NT, when: balanced and 0 <= hcp - (15 if vulnerable else 12) <= 2, tags: [notrump]}
      - {call: 1S, when: 5+ spades and hcp >= 12}
      - {call: P, says: No opening}
  - title: Asking the freak
    after: freak
    rules:
      - {call: 4NT, when: hcp >= 15, says: Asks, tags: [ask]}
  - title: The freak answers
    after: ask
    rules:
      - {call: 5D, says: Still diamonds}
  - title: A passed hand raises
    after: 1S
    if: passed_hand
    rules:
      - {call: 2C, when: 3+ spades and hcp >= 9}
  - title: Never
    after: 7NT
    rules: [X]
"""
RELAY = """
name: The relay
kind: convention
says: Two clubs asks for a major.
sections:
  - after: notrump
    rules:
      - {call: 3C, when: 5+ clubs, says: Natural}
      - {call: 2C, when: hcp >= 8, says: Asks for a major, artificial: true, tags: [relay]}
  - after: relay
    rules:
      - {call: 2H, when: 4+ hearts, says: Four hearts}
      - {call: 2S, when: 4+ spades, says: Four spades}
      - {call: 2D, says: No major}
  - after: relay any
    rules:
      - {call: 6NT, when: hcp + partner.hcp.min >= 31}
      - {call: 3NT, when: hcp + partner.hcp.min >= 22}
      - {call: 2NT, when: hcp + partner.hcp.min >= 21}
      - P
"""


@pytest.fixture(scope="module")
def system():
    return load(SHEET, relay=RELAY)


def boards(system, count, **more):
    return list(LessonPlan(system, count, seed=1, **more).boards())


def own_calls(board):
    return [str(call) for call in board.bid.calls if str(call) != "P"]


def keep_the_cycle(dealt):
    """Whether each board has its number's dealer and vulnerability, and is bid so with them."""
    return all(
        (each.dealer, each.vulnerable) == board_conditions(each.number)
        and each.bid.calls
        == each.systems[0].auction(each.deal, *board_conditions(each.number), opponents=each.systems[1]).calls
        for each in dealt
    )


@pytest.mark.parametrize(
    ("name", "call"),
    [("relay", "2C"), ("the freak answers", "5D"), ("A passed hand raises", "2C"), ("Openings", None)],
)
def test_north_and_south_use_the_chapter_on_every_board(system, name, call):
    dealt = boards(system, 4, chapters=name)
    assert keep_the_cycle(dealt)
    for board in dealt:
        decision = board.bid.decisions[board.taught[0]]
        assert decision.seat in "NS" and str(decision.call) != "P"
        assert str(decision.call) == call or decision.rule.section == "Openings"


def test_a_chapter_goes_round_the_table_and_takes_conditions(system):
    turning = boards(system, 4, chapters="relay", rotate=True)
    assert [each.bid.decisions[each.taught[0]].seat for each in turning] == list("SWNE")
    fixed = boards(system, 4, chapters="relay", seats={"S": "not balanced"}, together="ns.spades == 8")
    for board in fixed:
        assert board.bid.decisions[board.taught[0]].seat == "S"
        assert board.deal["N"].shape[0] + board.deal["S"].shape[0] == 8


def test_a_spread_set_covers_each_answer_and_each_height(system):
    lines = [own_calls(board) for board in boards(system, 12, auctions="1NT P 2C", spread=True)]
    assert {line[2] for line in lines} == {"2D", "2H", "2S"}
    endings = Counter(line[3] if line[3:] else "P" for line in lines)
    assert endings.keys() == {"P", "2NT", "3NT", "6NT"} and max(endings.values()) <= 6


def test_in_the_cycle_the_dealer_opens_with_the_range_of_that_vulnerability(system):
    dealt = boards(system, 16, auctions="1NT P 2C", cycle=True)
    assert keep_the_cycle(dealt) and all(str(each.bid).startswith("1NT P 2C") for each in dealt)


@pytest.mark.parametrize(
    ("more", "openers"),
    [
        ({"rotate": False}, "NSSN"),
        ({"together": "ns.hcp >= 27"}, "NSSN"),
        ({"seats": {"S": "hcp <= 10"}}, "NNNN"),
    ],
)
def test_in_the_cycle_the_hands_can_stay_with_north_and_south(system, more, openers):
    dealt = boards(system, 4, auctions="1NT P 2C", cycle=True, **more)
    assert keep_the_cycle(dealt) and all(own_calls(each)[:2] == ["1NT", "2C"] for each in dealt)
    assert "".join(each.bid.decisions[each.taught[0]].seat for each in dealt) == openers


@pytest.mark.parametrize(
    ("more", "message"),
    [
        ({"chapters": "Never"}, "no deal was found on which a rule of 'Never'"),
        ({"chapters": "freak"}, "Did you mean 'Asking the freak'"),
        ({"chapters": "landy"}, "--with landy"),
        ({"auctions": "1NT", "cycle": True, "dealer": "N"}, "board 2 has dealer E.*Leave out --dealer"),
        ({"cycle": True, "vulnerable": "None"}, "board 2 has vulnerable NS.*Leave out --vulnerable"),
        ({"auctions": "P P P 1S", "cycle": True, "rotate": False}, "when East deals.*--rotate"),
        ({"seats": {"N": "north.hcp + south.hcp > 9"}}, "--together"),
    ],
)
def test_bad_plans(system, more, message):
    with pytest.raises(bidsys.BidsysError, match=message):
        LessonPlan(system, 4, **more).boards()


def test_a_lesson_states_the_agreement_of_its_chapter(system):
    lesson = make_lesson(LessonPlan(system, 4, chapters="relay", seed=1), makeable="estimate")
    assert (lesson.title, lesson.introduction) == ("The relay", ("Two clubs asks for a major.",))
    stated = {
        " ".join(map(str, each.after)): [says for _, says in each.meanings] for each in lesson.agreements
    }
    assert stated["1NT P 2C P"] == ["No major", "Four hearts", "Four spades"]
    assert "Asks for a major (8+ HCP)" in stated["1NT P"]
    assert lesson.estimated and len(lesson.tricks) == 4
    assert abs(lesson.tricks[3]["S"]["H"] - bidsys.estimate_tricks(lesson.boards[3].deal)["S"]["H"]) <= 0.51


def test_makeable_tricks_are_the_solvers_or_else_estimates(system, monkeypatch):
    pytest.importorskip("endplay")
    suits = dict(zip("NESW", ("AKQJT98765432...", ".AKQJT98765432..", "..AKQJT98765432."), strict=False))
    plan = LessonPlan(system, 1, seats=suits)
    lesson = make_lesson(plan)
    assert not lesson.estimated and lesson.tricks[0]["E"] == {"C": 13, "D": 0, "H": 13, "S": 0, "NT": 0}
    monkeypatch.setattr("bidsys.solver.is_installed", lambda: False)
    assert make_lesson(plan).estimated


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_an_introduction_is_read_in_any_encoding(tmp_path, encoding):
    (tmp_path / "a.txt").write_bytes("Leçon de février\r\n\r\nÀ vous d'enchérir".encode(encoding))
    assert read_introduction(tmp_path / "a.txt") == "Leçon de février\n\nÀ vous d'enchérir"


@pytest.mark.parametrize(
    ("data", "message"),
    [(b"PK\x03\x04", "no plain text"), (b"a" * 60_000, "bytes at most")],
    ids=["zip", "long"],
)
def test_a_file_that_is_no_introduction(tmp_path, data, message):
    (tmp_path / "a.txt").write_bytes(data)
    with pytest.raises(bidsys.BidsysError, match=message):
        read_introduction(tmp_path / "a.txt")


@pytest.mark.parametrize(
    "asked",
    [
        {"chapters": "relay"},
        {"chapters": "relay", "rotate": True},
        {"auctions": "1NT P 2C", "cycle": True},
        {"auctions": ["1NT P 2C P 2M", "1S"], "cycle": True, "rotate": False},
    ],
)
def test_the_deals_of_some_boards_give_those_boards_again(system, asked):
    def told(board):
        return board.number, board.deal, board.bid.auction, board.topic, board.taught

    dealt = boards(system, 5, **asked)
    again = LessonPlan(system, 5, **asked).boards_again(str(board.deal) for board in dealt)
    assert list(map(told, again)) == list(map(told, dealt))
