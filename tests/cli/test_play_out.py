"""`bidsys auction --play` and `bidsys lead`."""

from pathlib import Path

import pytest

import bidsys
from bidsys.formats import read_boards
from bidsys.games import BRIDGE
from bidsys.play import Play

BRIDGEOTE_BOARDS = Path(__file__).resolve().parents[2] / "examples" / "bridgeote.pbn"


def test_the_json_has_a_legal_play_and_its_tricks(club):
    passed_out, played = club("auction", "club.pbn", "--play", "--json").objects
    assert (passed_out["contract"], passed_out["play"], passed_out["tricks"]) == (None, [], None)
    auction = BRIDGE.auction(played["calls"], played["dealer"])
    assert Play.start(played["deal"], auction, played["play"]).result == played["tricks"] >= 9
    assert played["play"][0] == "HQ"
    assert "play" not in club("auction", "club.pbn", "--json").objects[1]


def test_the_page_and_the_line_show_the_play(club):
    tricks = club("auction", "club.pbn", "--play", "--json").objects[1]["tricks"]
    page = club("auction", "club.pbn", "--play").out
    points = bidsys.score("3NT", tricks, vulnerable=True)
    assert (
        page.count("*") == 13 and f"3NT by North: {tricks} tricks, made" in page and f"NS {points}." in page
    )
    line = club("auction", "club.pbn", "--player", "quick", "--brief").out.splitlines()[1]
    assert line.split()[4] == "♥Q" and line.split()[6:8] == ["NS", str(points)]


@pytest.mark.parametrize("name", ["out.pbn", "out.lin"])
def test_the_output_file_has_the_play_and_the_result(club, name):
    played = club("auction", "club.pbn", "--play", "--json", "-o", name).objects[1]
    passed_out, board = read_boards(name)
    assert "Play" not in passed_out.tags
    assert (board.tags["Play"], board.tags["Result"]) == ("E", str(played["tricks"]))
    assert board.sections["Play"][0].split() == played["play"][:4] and len(board.sections["Play"]) == 13


def test_an_unknown_player_is_refused_before_any_work(club):
    result = club("auction", "club.pbn", "--player", "quik", "-o", "out.pbn")
    assert (result.code, result.out) == (2, "") and "Did you mean 'quick'?" in result.err
    assert not Path("out.pbn").exists()


def test_bridgeote_is_played_and_written(run):
    words = "auction", BRIDGEOTE_BOARDS, "--system", "bridgeote36", "--play"
    assert {len(each["play"]) for each in run(*words, "--json").objects if each["contract"]} == {36}
    assert "Trick" in run(*words).out
    assert run(*words, "-o", "out.pbn").code == 0
    assert '[Play "' in Path("out.pbn").read_text("latin-1")
    assert "only bridge" in run(*words, "-o", "out.lin").err


def test_a_hands_lead_is_explained(club):
    lead = club("lead", "K8532.Q4.J96.T73", "1NT P 3NT all pass", "--json").json
    assert (lead["card"], lead["seat"], lead["says"]) == ("S3", "E", "Fourth best")
    assert lead["rule"]["line"] != lead["suit_rule"]["line"]
    french = club("lead", "--hand", "KQJ32.Q4.J96.T73", "--auction", "1NT all pass", "--lang", "fr").out
    assert french.startswith("♠R  Le plus fort de deux honneurs") and "Couleur : " in french


def test_a_card_is_read(club):
    read = club("lead", "10♥", "1NT", "all", "pass", "--json").json
    assert (read["card"], read["outside"]) == ("HT", False) and "Top of touching honours" in read["says"]
    assert "has the jack of hearts" in club("lead", "HQ", "1S all pass").out


@pytest.mark.parametrize(
    ("words", "fault"),
    [((), "give a hand or a card"), (("H1", "1NT all pass"), "not a card"), (("HQ", "1NT"), "not over")],
)
def test_a_bad_lead_request(club, words, fault):
    result = club("lead", *words)
    assert result.code == 2 and fault in result.err
