"""A whole review: its departures, results, par and summary."""

import re
import shlex
import shutil
from dataclasses import replace
from itertools import islice
from pathlib import Path

import pytest

import bidsys
from bidsys import solver
from bidsys.cli import main
from bidsys.errors import BidsysError
from bidsys.formats import BadBoard, Board, read_boards
from bidsys.games import BRIDGE
from bidsys.render.review import review_page
from bidsys.render.words import Words
from bidsys.review import review_session
from bidsys.sampling.shuffle import random_deals

ROOT = Path(__file__).resolve().parents[2]
DEAL = BRIDGE.deal("N:AJ62.K2.A976.K84 T93.963.Q3.QJ975 84.AQT85.J52.A62 KQ75.J74.KT84.T3")
WEAK_NOTRUMP = BRIDGE.deal("N:AJ92.874.JT6.AQ3 7643.QT3.32.KJ96 KT8.A96.A95.7542 Q5.KJ52.KQ874.T8")
NINE_AND_FOUR = "9" * 10 + "4" * 10


def board(calls, deal=DEAL, **tags):
    return Board(deal=deal, auction=BRIDGE.auction(calls), tags=tags)


def review(system, *boards, pair="NS", **settings):
    return review_session(system, boards, pair, **{"layouts": 0, "solve": False} | settings)


def departures(found):
    return [(each.index, each.mark.call.text, each.mark.kind) for _, each in found.cases()]


def test_boards_that_the_sheets_bid_have_no_departure(sayc):
    deals = islice(random_deals(1, BRIDGE), 12)
    boards = [Board(deal=deal, auction=sayc.auction(deal, "E", "NS").auction) for deal in deals]
    assert not any(review(sayc, *boards, pair=side).cases() for side in ("NS", "EW"))


def test_one_slip_is_one_broken_agreement_and_partner_is_not_blamed(sayc):
    found = review(sayc, board("1NT P 2H P 2S P 3NT P 4S P P P"))
    assert departures(found) == [(2, "2H", "agreement"), (6, "3NT", "judgement")]
    assert [(str(each.auction), each.caption) for each in found.questions] == [("1NT P", "Board 1")]


def test_the_opponents_oddities_hide_nothing(sayc):
    (odd,) = review(sayc, board("1NT 5NT 7H P P P"), layouts=8).boards[0].departures
    assert (odd.index, odd.unread) == (2, (1,))
    assert odd.imps > 1
    alerted = replace(board("1NT 2H P P P"), alerts=frozenset({1}))
    assert [each.unread for _, each in review(sayc, alerted).cases()] == [(1,)]


def test_a_members_number_finds_the_pair_and_is_not_printed(sayc):
    found = review(sayc, board("1S P P P", North="A. Player#4711", East="C. Other#4712"), pair="4711")
    page = "".join(review_page(found, Words()))
    assert "North (A. Player)" in page
    assert "#471" not in page


def test_the_cost_does_not_depend_on_the_unseen_cards(sayc):
    swapped = BRIDGE.deal(f"N:{DEAL['E']} {DEAL['W']} {DEAL['S']} {DEAL['N']}")
    reviews = [review(sayc, board("1NT P P", deal), layouts=8) for deal in (DEAL, swapped)]
    one, other = (each.cases()[-1][1].mark.cost for each in reviews)
    assert one == other and one.imps > 0


def test_the_opponents_system_follows_the_pair_to_its_side(sayc, tmp_path):
    (sheet := tmp_path / "any.yaml").write_text("sections: [{after: '', rules: [{call: 1NT}]}]\n")
    always, boards = bidsys.load(sheet), board("1NT P", WEAK_NOTRUMP)
    assert not review(sayc, boards, pair="EW", opponents=always).cases()
    assert not review(always, boards, opponents=sayc).cases()
    assert departures(review(sayc, boards, opponents=always)) == [(0, "1NT", "agreement")]


def test_the_summary_ranks_agreements_by_how_often_they_are_broken(sayc):
    weak = board("1NT", WEAK_NOTRUMP)
    forgotten = review(sayc, board("1NT P 2H"), weak, weak).forgotten
    assert [(each.agreements[0].call.text, len(each.cases)) for each in forgotten] == [("1NT", 2), ("2D", 1)]


def test_the_pairs_two_hands_are_enough(sayc):
    practice = board("1NT P 2H", None, Deal=f"S:{DEAL['S']} - {DEAL['N']} -")
    assert departures(review(sayc, practice)) == [(2, "2H", "agreement")]
    assert review(sayc, practice, pair="EW").boards[0].skipped == "no deal"


def test_boards_that_cannot_be_reviewed_do_not_stop_the_rest(sayc):
    slip = board("1NT P 2H")
    unsure = BadBoard("club.pbn", 7, "no such dealer", slip, frozenset({"Dealer"}))
    unreadable = BadBoard("club.pbn", 9, "too long")
    found = review(sayc, Board(deal=DEAL), replace(slip, deal=None), unsure, unreadable, slip)
    assert [(each.number, each.skipped) for each in found.boards] == [
        *((1, "no auction"), (2, "no deal"), (3, "fault"), (5, "")),
    ]
    assert departures(found) == [(2, "2H", "agreement")]
    assert found.faults == (unsure, unreadable)


@pytest.mark.parametrize(
    ("tags", "score"),
    [
        ({"Contract": "4HX", "Declarer": "S", "Result": "9"}, 100),
        ({"Contract": "3NT", "Declarer": "N", "Result": "EW 4"}, -400),
        ({"Contract": "3NT", "Declarer": "W", "Score": "NS -430"}, 430),
        ({"Contract": "3NT", "Declarer": "N", "Score": "400"}, -400),
        ({"Contract": "3NT", "Declarer": "N"}, None),
        ({"Contract": "Pass"}, 0),
    ],
)
def test_the_score_is_from_the_pairs_side(sayc, tags, score):
    assert review(sayc, Board(tags=tags), pair="EW").boards[0].result.score == score


def test_par_comes_from_a_whole_table_of_the_file_or_else_is_estimated(sayc):
    rows = tuple(
        f"{seat} {strain} {9 if seat in 'NS' else 4}" for seat in "NESW" for strain in BRIDGE.strains
    )
    tables = [
        Board(deal=DEAL, sections={"OptimumResultTable": rows}),
        Board(deal=DEAL, tags={"DoubleDummyTricks": NINE_AND_FOUR}),
        Board(deal=DEAL, tags={"DoubleDummyTricks": NINE_AND_FOUR.replace("4", "1")}),  # 1 for "fails"
        Board(deal=DEAL, sections={"OptimumResultTable": rows[:5]}),
    ]
    pars = [review(sayc, each, pair="EW").boards[0].par for each in tables]
    assert [each.source for each in pars] == ["file", "file", "estimate", "estimate"]
    assert [each.score for each in pars[:2]] == [-400, -400]


@pytest.mark.skipif(not solver.is_installed(), reason="needs the solver")
def test_par_comes_from_the_solver(sayc):
    par = review(sayc, Board(deal=DEAL), solve=True).boards[0].par
    assert (par.score, par.source) == (430, "solver")


def test_bridgeote_is_refused():
    with pytest.raises(BidsysError, match="only bridge can be reviewed"):
        review(bidsys.load("bridgeote36"), Board())


def test_real_results_and_pars_agree_with_the_files_own(sayc, shared):
    def for_north_south(text):
        side, score = text.split()
        return int(score) if side == "NS" else -int(score)

    boards = [replace(each, auction=None) for each in read_boards(shared / "files" / "realbridge.pbn")]
    for each in review(sayc, *boards).boards:
        if "Score" in each.source.tags:
            assert each.result.score == for_north_south(each.source.tags["Score"])
        assert each.par.score == for_north_south(each.source.tags["OptimumScore"])


def test_the_manuals_examples_run(sayc, tmp_path, monkeypatch, capsys):
    page = (ROOT / "docs" / "review.md").read_text("utf-8")
    commands, printed, program = (
        re.search(rf"(?s)```{kind}\n(.*?)```", page)[1] for kind in ("sh", "text", "python")
    )
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    monkeypatch.chdir(tmp_path)
    for name in ("bidsys.load", "bidsys.system.load"):  # one system, whose caches serve all three
        monkeypatch.setattr(name, lambda *_, **__: sayc)
    monkeypatch.setattr("bidsys.review.results._MOST_SOLVED", 0)
    assert [main(shlex.split(line)[1:]) for line in commands.splitlines()] == [0, 0]
    figures = r"[0-9.]+ ± [0-9.]+"
    assert re.sub(figures, "", printed) in re.sub(figures, "", capsys.readouterr().out)
    assert Path("review.html").exists() and Path("missed.pbn").exists()
    exec(program, {})
    assert "6 S 2H 2D agreement" in capsys.readouterr().out
