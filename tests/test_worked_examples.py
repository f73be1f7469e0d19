"""Worked cases of scoring, the shipped systems and the documents, beyond those in the manual."""

import shlex
from pathlib import Path

import pytest
from matchkit import SHEET

import bidsys
from bidsys import scoring
from bidsys.authoring.card import convention_card
from bidsys.authoring.notes import notes_text, system_notes, write_notes
from bidsys.cli import main
from bidsys.simulation import simulate_leads

RUBBER = """\
NS                        | EW
--------------------------+--------------------------
                          | rubber                700
3NTX-1                200 | 6D= slam              750
2H+1 overtricks        30 | 4S= honours           100
==========================+==========================
2H+1                   60 | 4S=                   120
--------------------------+--------------------------
                          | 6D=                   120
--------------------------+--------------------------
Total                 290 | Total                1790"""


@pytest.fixture
def club(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("club.yaml").write_text(SHEET.replace("{enough: 9}", "{enough: 9, jacoby: false}"))
    return bidsys.load("club.yaml")


def test_the_score_of_a_doubled_undertrick(capsys):
    assert main(["score", "4SX-1", "--vulnerable"]) == 0
    assert capsys.readouterr().out.splitlines() == [
        "4♠X, vulnerable, 9 tricks: down 1",
        "Declarer                  -200",
        "  Undertricks             -200",
    ]


def test_a_board_of_a_match():
    assert scoring.board_conditions(7) == ("S", "All")
    assert [scoring.victory_points(margin, boards=16) for margin in (10, -10)] == [12.8, 7.2]


def test_a_pairs_session():
    assert scoring.matchpoints([420, 450, 420, -50]) == [3, 6, 3, 0]
    scores = [420, 100, -90, 110, -90, 450, -120, 450, 100]
    seatings = scoring.mitchell(3, boards_per_round=1)
    results = [(s.boards[0], s.ns, s.ew, score) for s, score in zip(seatings, scores, strict=True)]
    ranking = [(each.rank, each.pair, round(each.percent, 1)) for each in scoring.standings(results)["EW"]]
    assert ranking == [(1, 1, 66.7), (1, 2, 66.7), (3, 3, 16.7)]


def test_the_score_sheet_of_a_rubber():
    rubber = scoring.Rubber().then("2H", "N", 9).then("4S", "E", 10, honours=100)
    rubber = rubber.then("3NTX", "W", 8).then("6D", "W", 12)
    assert (rubber.is_over, rubber.totals, str(rubber)) == (True, {"NS": 290, "EW": 1790}, RUBBER)


def test_sayc_with_an_option_or_a_convention():
    assert str(bidsys.load("sayc", {"nt_min": 12, "nt_max": 14}).bid("AQ32.K54.J8.QJ97").call) == "1NT"
    assert str(bidsys.load("sayc", add=["splinters"]).bid("KJ32.5.AQ87.K974", "1S P").call) == "4H"


def test_a_master_in_bridgeote():
    game = bidsys.load("bridgeote36")
    assert str(game.bid("AD8.TD7.RD8.", "90D P").call) == "90S"
    assert game.read("90D P 90S")[-1].shows == ("has the ace of spades", "denies the ace of hearts")


def test_an_addressed_bid_with_three_players():
    decision = bidsys.load("bridgeote36", {"players": 3}).bid("9.AT.T.ATRDB9", "90D 90S")
    assert repr(decision) == "<Decision 100S@B by C: Shows the nine of spades>"


def test_the_best_lead_is_a_card_of_the_hand():
    pytest.importorskip("endplay")
    found = simulate_leads(bidsys.load("nice_ideas"), "QJT4.K52.T83.962", "1NT P 3NT all pass", layouts=2)
    assert found.results[0].card in found.hand.cards


def test_the_card_from_python(club):
    (opening,) = convention_card(club, players=["A. North", "B. South"]).openings
    assert str(opening.call) == "1NT" and opening.description


def test_the_notes_from_python(club):
    notes = system_notes(club, opponents=None)
    write_notes("notes.html", notes)
    assert Path("notes.html").stat().st_size
    assert notes_text(notes, "markdown") and notes.to_dict()["chapters"][0]["lines"]


@pytest.mark.parametrize(
    "command",
    [
        'card club.yaml --player "A. North" --player "B. South" --lang fr -o card.html',
        "notes club.yaml --option jacoby --lang fr -o notes.md -o notes.bml",
        'explain "1NT P 2C P 2H" --system nice_ideas',
        "conventions",
    ],
)
def test_a_command(club, command, capsys):
    words = shlex.split(command)
    assert main(words) == 0
    written = [words[index + 1] for index, word in enumerate(words) if word == "-o"]
    assert all(Path(name).stat().st_size for name in written)
    assert written or capsys.readouterr().out
