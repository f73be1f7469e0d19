import io
import shutil
import signal
import subprocess
from pathlib import Path

import pytest

import bidsys


@pytest.fixture
def quiz(club, monkeypatch):
    """Runs the quiz on the small system, with lines to type."""

    def run(typed, *args):
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(typed.encode()), "utf-8"))
        return club("quiz", "--seed", 1, *args)

    return run


def answers(quiz, *args):
    return [question["answer"]["call"] for question in quiz("", "--json", *args).objects]


def test_hands_fit_the_auction_and_the_answers_are_the_systems_and_varied(quiz):
    questions = quiz("", "--auction", "1NT P", "--json").objects
    system = bidsys.load("club.yaml")
    assert len(questions) == 10
    for question in questions:
        assert (question["auction"], question["answer"]["seat"]) == (["1NT", "P"], "S")
        assert question["answer"]["call"] == str(system.bid(question["hand"], "1NT P").call)
    assert {question["answer"]["call"] for question in questions} == {"P", "2C", "3NT"}


def test_a_chapter_gives_only_its_own_rules_and_a_seed_the_same_questions(quiz, club):
    args = "--chapter", "ANSWERS", "-n", 3, "--json"
    questions = quiz("", *args).objects
    assert {question["answer"]["rule"]["section"] for question in questions} == {"Answers"}
    assert questions == quiz("", *args).objects != club("quiz", "--seed", 2, *args).objects


def test_several_sources_come_equally_often(quiz):
    questions = quiz("", "--auction", "1NT P", "--auction", "", "-n", 6, "--json").objects
    assert sorted(len(question["auction"]) for question in questions) == [0, 0, 0, 2, 2, 2]


def test_right_answers_in_any_spelling_score_and_show_the_rule(quiz):
    spellings = {"P": "pass", "2C": " 2 ♣ ", "3NT": "3sa"}
    args = "--auction", "1NT P", "-n", 4
    result = quiz("".join(f"{spellings[call]}\r\n" for call in answers(quiz, *args)), *args)
    assert (result.code, result.out.count("Right.")) == (0, 4)
    assert "Score: 4 of 4." in result.out and "Rule:  " in result.out and ".yaml" not in result.out


def test_a_wrong_answer_is_told_why_it_was_not_chosen(quiz):
    args = "--auction", "1NT P", "-n", 3
    result = quiz("".join("3NT\n" if call == "P" else "7S\n" for call in answers(quiz, *args)), *args)
    assert "Why not 3NT?\n  3NT would mean: To play\n  This hand does not fit: 10+ HCP." in result.out
    assert "Why not 7S?\n  No rule of this system makes that call here." in result.out
    assert "Score: 0 of 3.\nTo look at again:" in result.out
    assert result.out.partition("To look at again:")[2].count("After ") == 3


def test_slips_are_asked_again_and_cost_nothing(quiz):
    (call,) = answers(quiz, "--auction", "1NT P", "-n", 1)
    result = quiz(f"\n\x1b[31m\n1C\n{call}\n", "--auction", "1NT P", "-n", 1)
    assert "is not a call" in result.out and "1♣ is not allowed here" in result.out
    assert "Score: 1 of 1." in result.out and "\x1b" not in result.out


@pytest.mark.parametrize("typed", ["?\n", "?\nq\nP\n"])
def test_stopping_early_scores_what_was_answered(quiz, typed):
    result = quiz(typed, "--auction", "1NT P")
    assert (result.code, result.err) == (0, "") and "Score: 0 of 1." in result.out


def test_ctrl_c_ends_quietly(spawn):
    process = spawn("quiz", "--auction", "1NT P", stdin=subprocess.PIPE)
    process.stdin.write(b"?\n")
    process.stdin.flush()
    next(line for line in process.stdout if b"Question 2" in line)
    process.send_signal(signal.SIGINT)
    assert process.wait() == 130
    assert b"Score: 0 of 1." in process.stdout.read() and not process.stderr.read()


def test_french_asks_which_suit_c_is(quiz):
    result = quiz("2c\n2t\n", "--auction", "1NT P", "-n", 1, "--lang", "fr")
    assert "Vous êtes en Sud" in result.out and "Co pour cœur" in result.out and "sur 1." in result.out


def test_the_list_names_chapters_and_sections(club):
    assert club("quiz", "--list", "--json").json["chapters"]["club"] == ["Openings", "Answers"]


@pytest.mark.parametrize(
    ("args", "message"),
    [
        (["--chapter", "opnings"], "Did you mean 'Openings'?"),
        (["--auction", "P P P P"], "is over"),
        (["--auction", "7NT P"], "7NT"),
        (["-n", 0], "from 1 to"),
    ],
)
def test_bad_requests(quiz, args, message):
    result = quiz("", *args)
    assert (result.code, result.out) == (2, "") and message in result.err


@pytest.fixture
def pairs(quiz):
    """Makes the small system one for Bridgeote."""
    shutil.copy(Path(__file__).parents[1] / "rules" / "sheets" / "pairs.yaml", "club.yaml")


@pytest.mark.parametrize("players", [3, 4, 5, 6])
def test_bridgeote_is_asked_with_its_face_up_cards_for_any_number_of_players(quiz, pairs, players):
    args = "--option", f"players={players}", "--opponents", "club.yaml", "-n", 4
    system = bidsys.load("club.yaml", {"players": players})
    questions = quiz("", "--json", *args).objects
    for each in questions:
        assert len(each.get("exposed", ())) == {3: 6, 5: 1}.get(players, 0)
        decision = system.bid(each["hand"], each["auction"], each["dealer"], exposed=each.get("exposed"))
        assert (each["answer"]["call"], each["answer"]["step"]) == (str(decision.call), 1)
    out = quiz("".join(f"{each['answer']['call']}\n" for each in questions), *args).out
    assert "Score: 4 of 4." in out and "(+1)" in out
    assert ("Face up" in out, "East" in out) == (players in (3, 5), players == 4)


def test_a_bid_needs_its_address_and_the_last_bidder_is_asked_too(quiz, pairs):
    args = "--chapter", "supporting", "-n", 1
    bid, _, seat = answers(quiz, *args)[0].partition("@")
    out = quiz(f"90c@{seat}\n{bid.replace('C', '♣')}\n", *args, "--lang", "fr").out
    assert "C est ambigu" in out and f"mais elle s'adresse à {seat}." in out
    out = quiz("P\nalone\n", "--auction", "80S P P", "-n", 1).out
    assert "You are A" in out and "Pass is not allowed here" in out and "Score: 1 of 1." in out
