"""Scores, reports and the files that hold them."""

import csv
import json
import pickle
from dataclasses import replace
from pathlib import Path

import pytest
from matchkit import SHEET

import bidsys
from bidsys.formats import Board, read_boards
from bidsys.match import MatchError, play_match, solved_boards, write_match


@pytest.fixture
def match(bold, shy, boards):
    return play_match(bold, shy, boards)


def test_each_board_is_scored_at_both_tables(match):
    assert [[(t.contract, t.declarer, t.tricks, t.score) for t in r.tables] for r in match.results] == [
        [("3NT", "N", 11, 460), ("3NT", "N", 11, 460)],
        [("1NT", "E", 10, -180), ("3NT", "E", 10, -430)],
        [("3NT", "S", 9, 400), ("1NT", "S", 9, 150)],
        [("3NT", "N", 8, -100), ("1NT", "N", 8, 120)],
    ]
    assert [(r.imps, r.imps_doubled) for r in match.results] == [(0, 0), (6, 6), (6, 6), (-6, -8)]


def test_the_interval_is_students(match):
    total = match.total()
    assert (total.boards, total.won, total.lost, total.imps, total.mean) == (4, 12, 6, 6, 1.5)
    assert total.margin == pytest.approx(3.182 * 33**0.5 / 2)
    assert match.total(doubled=True).mean == 1
    assert replace(match, results=match.results[:1]).total().margin is None


def test_repeating_a_line_does_not_narrow_the_interval(match):
    repeated = replace(match, results=match.results * 9).total()
    assert (repeated.boards, repeated.deals) == (36, 4)
    assert repeated.margin == pytest.approx(match.total().margin)


def test_variants_count_as_their_line(bold, shy, many):
    total = play_match(bold, shy, many, workers=1).total()
    assert (total.boards, total.deals) == (32, 4)


def test_exchanging_the_sides_negates_the_result(bold, shy, boards):
    assert [r.imps for r in play_match(shy, bold, boards).results] == [0, -6, -6, 6]


def test_a_swing_is_charged_to_our_rule_where_the_auctions_part(match, bold, shy, boards, folder):
    rule = f"{folder / 'tiny.yaml'}:11"
    assert [(r.turn, r.kind, r.parting, r.section) for r in match.results] == [
        (None, "same auction", None, ""),
        (2, "response", ("3NT", "P"), "Raises"),
        (2, "response", ("3NT", "P"), "Raises"),
        (3, "response", ("3NT", "P"), "Raises"),
    ]
    assert match.to_dict()["rules"] == []
    (loser,) = play_match(bold, shy, boards[3:]).to_dict()["rules"]
    assert (loser["rule"], loser["imps"]) == (rule, -6)
    assert [r.board.number for r in match.worst(5)] == [4]
    assert {key: each.imps for key, each in match.by(lambda r: r.board.dealer).items()} == {
        "W": -6,
        "N": 0,
        "E": 6,
        "S": 6,
    }


def test_a_passed_out_board_scores_nothing(boards):
    silent = bidsys.load("tiny.yaml", drop=["Openings"])
    (result,) = play_match(silent, silent, boards[:1]).results
    assert (result.level, result.imps, result.tables[0].contract) == ("passed out", 0, None)


def test_what_cannot_be_played_is_refused(bold, boards):
    for arguments, message in [
        ((bold, "tiny.yaml", boards), "a side is a System"),
        ((bold, bold, []), "no boards"),
        ((bold, bold, [Board("7")]), "board 7 has no full deal"),
    ]:
        with pytest.raises(bidsys.BidsysError, match=message):
            play_match(*arguments)


def test_the_error_of_a_match_pickles(match):
    error = pickle.loads(pickle.dumps(MatchError("it broke", match)))
    assert (str(error), error.match) == ("it broke", match)


def test_pbn_holds_both_rooms(match):
    write_match("out.pbn", replace(match, b="Shy"))
    first, second = list(read_boards("out.pbn"))[-2:]
    names = "Room", "North", "Contract", "Result", "Score", "ScoreIMP"
    assert [first.tags[name] for name in names] == ["Open", "Tiny", "3NT", "8", "NS -100", "NS -6"]
    assert [second.tags[name] for name in names] == ["Closed", "Shy", "1NT", "8", "NS 120", "NS 6"]
    assert (second.number, str(second.auction)) == ("4", "P 1NT P P P")


def test_csv_keeps_text_as_text_and_numbers_as_numbers(boards, shy):
    Path("odd.yaml").write_text(SHEET.replace("Tiny", '"=1+1"').replace("Raises", '" @SUM(A1)"'))
    write_match("out.csv", play_match(bidsys.load("odd.yaml"), shy, boards))
    with Path("out.csv").open(encoding="utf-8-sig", newline="") as stream:
        row = list(csv.DictReader(stream))[-1]
    assert (row["a"], row["section"], row["imps"], row["open_score"]) == ("'=1+1", "'@SUM(A1)", "-6", "-100")


@pytest.mark.parametrize(
    ("encoding", "row"),
    [("utf-16", "{}\t{}\r\n"), ("utf-8-sig", '"{}";"{}"\n'), ("latin-1", "{},{},donn\xe9e\n")],
)
def test_solved_deals_are_read_as_spreadsheets_save_them(boards, encoding, row):
    rows = (row.format(board.deal.lower(), board.tricks.upper()) for board in boards)
    Path("saved.tsv").write_bytes("".join(rows).encode(encoding))
    assert list(solved_boards("saved.tsv")) == boards


@pytest.mark.parametrize("gap", ["\n", " \t\n", ",,\n"])
def test_an_empty_line_among_solved_deals_changes_nothing(gap):
    Path("gaps.tsv").write_text(gap + Path("solved.tsv").read_text().replace("\n", "\n" + gap))
    for lines in ((), (2, 3)):
        assert list(solved_boards("gaps.tsv", *lines)) == list(solved_boards("solved.tsv", *lines))


def test_a_title_and_a_header_above_solved_deals_change_nothing():
    Path("titled.tsv").write_text("Club night\n\ndeal\ttricks\n" + Path("solved.tsv").read_text())
    assert list(solved_boards("titled.tsv")) == list(solved_boards("solved.tsv"))


def test_no_formula_starts_where_the_separator_is_a_semicolon(match):
    write_match("out.csv", replace(match, b='x;=1+1; @A1;"-2";y'))
    lines = Path("out.csv").read_text("utf-8-sig").splitlines()
    cells = [cell for row in csv.reader(lines, delimiter=";") for cell in row]
    assert "'=1+1" in cells
    assert not [cell for cell in cells if cell.lstrip().startswith(tuple("=+-@"))]


def test_json_holds_the_report_and_every_board(match):
    write_match("out.json", match)
    data = json.loads(Path("out.json").read_text())
    assert (data["mean"], data["kinds"]["response"]["boards"]) == (1.5, 3)
    assert [result["imps"] for result in data["results"]] == [0, 6, 6, -6]


@pytest.mark.parametrize("name", ["out.csv", "out.json", "out.pbn"])
def test_a_failed_write_leaves_the_old_file(match, name, folder):
    Path(name).write_text("old")
    with pytest.raises(AttributeError):
        write_match(name, replace(match, results=(*match.results, None)))
    assert Path(name).read_text() == "old"
    assert not list(folder.glob(".*"))


def test_solved_lines_are_chosen_and_varied():
    assert [(b.number, b.dealer) for b in solved_boards("solved.tsv", 2, 3)] == [(2, "E"), (3, "S")]
    variants = list(solved_boards("solved.tsv", 3, 3, variants=384))
    assert len({(b.deal, b.dealer, b.vulnerable) for b in variants}) == 384
    assert len({b.deal for b in variants}) == 24
    for board in variants:  # North's KJT7 is the suit of ten tricks, wherever it has gone
        suit = board.deal[2:].split()[0].split(".").index("KJT7")
        assert (board.tricks[3 - suit], board.tricks[4], board.line) == ("a", "9", 3)


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("hello", "solved.tsv:5: expected a PBN deal"),
        ("N:A.K.Q.J - - -\t" + "7" * 20, "solved.tsv:5: the deal has no hand"),
    ],
)
def test_a_faulty_solved_line_is_named(line, message):
    with Path("solved.tsv").open("a") as stream:
        stream.write(line)
    with pytest.raises(bidsys.FileError, match=message):
        list(solved_boards("solved.tsv"))
