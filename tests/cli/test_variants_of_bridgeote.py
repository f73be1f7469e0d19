"""The commands with three, five and six players."""

import json
from pathlib import Path

import pytest

import bidsys
from bidsys.authoring.check import check
from bidsys.authoring.notes import system_notes
from bidsys.testing import assert_invariants

PAIRS = str(Path(__file__).parents[1] / "rules" / "sheets" / "pairs.yaml")
BOARD = '[Board "1"]\n[Deal "A:RDV8.A87.AT.8 A7.TRD.R87.AT B9.B9.DB.RD97"]\n'


@pytest.fixture
def board(folder):
    (folder / "three.pbn").write_text(BOARD)
    return "three.pbn"


def test_bid_takes_the_face_up_cards(run):
    args = "bid", "T87.A87.AT.87", "80S", "--system", PAIRS
    assert run(*args).out.startswith("P ")
    assert run(*args, "--exposed", "9.RD.RD.A").out.startswith("90S@A (+1)  The nine of spades")
    assert "6 cards lie face up, not 1" in run(*args, "--exposed", "S9").err


def test_the_opponents_sit_at_the_same_table(run):
    result = run("explain", "80S 90S@A", "--system", PAIRS, "--option", "players=5", "--opponents", PAIRS)
    assert "C to call." in result.out


def test_the_fifth_seat_is_not_east(run):
    out = run("explain", "P P P P 80S all pass ALONE", "--system", PAIRS, "--option", "players=5").out
    assert "Contract: 80S by E alone" in out
    assert "East" not in out


def test_a_board_is_bid_played_and_scored_by_seat(run, board):
    data = json.loads(run("auction", board, "--system", PAIRS, "--play", "--json").out)
    assert (data["calls"][-1], data["takers"], data["dealer"]) == ("CALL-C", ["A", "C"], "C")
    assert data["exposed"] == ["ST", "HV", "DV", "D9", "CB", "CV"]
    assert len(data["play"]) == 30
    assert data["scores"]["A"] == data["scores"]["C"] != data["scores"]["B"]
    page = run("auction", board, "--system", PAIRS).out
    assert "Face up  ♠10 ♥V ♦V ♦9 ♣B ♣V" in page
    assert "Contract: 100♦ by A with C" in page


def test_a_written_auction_is_read_back(run, board):
    run("auction", board, "--system", PAIRS, "-o", "bid.pbn")
    data = json.loads(run("auction", "bid.pbn", "--system", PAIRS, "--compare", "--json").out)
    assert data["recorded"] == data["calls"]


def test_check_finds_who_plays_alone_for_want_of_a_rule():
    found = [fault for fault in check(bidsys.load(PAIRS), 20).faults if "plays alone" in fault.message]
    assert found
    assert all(fault.auction.is_closing for fault in found)


def test_the_notes_follow_one_pair(monkeypatch):
    monkeypatch.setattr("bidsys.authoring.notes.tree.MOST_CALLS", 100)
    system = bidsys.load(PAIRS)
    notes = system_notes(system)
    assert "80S P 90S@A" in {line.auction for line in notes.walk() if line.example}
    for chapter in notes.chapters:
        for line in (line for first in chapter.lines for line in first.walk() if line.example):
            calls, exposed = line.auction.split()[:-1], " ".join(chapter.exposed)
            assert str(system.bid(line.example, calls, exposed=exposed).call) == line.call


@pytest.mark.parametrize("players", [3, 5, 6])
def test_the_invariants_can_be_tried(players):
    assert_invariants(bidsys.load(PAIRS, {"players": players}), examples=12, aim=False)
