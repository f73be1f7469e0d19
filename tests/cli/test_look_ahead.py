"""`bidsys explain --weigh` and `bidsys blunders`."""

from pathlib import Path

import pytest
from matchkit import SHEET, SOLVED

MONSTER = "AQ3.KQ4.AJ8.KT97"


def test_weigh_shows_the_gains_and_where_the_auctions_end(club):
    out = club("explain", "1NT P", "--hand", MONSTER, "--weigh", "--why-not", "P").out
    table = out.partition("Looking ahead: IMPs gained over 3NT")[2].partition("Why not")[0]
    rows = {row.split()[0]: row for row in table.splitlines()[1:] if row}
    assert "6NT by North 100%" in rows["6NT"]
    assert rows["6NT"].split()[1].startswith("+")
    assert rows["P"].split()[1].startswith("-")


def test_weigh_as_json(club):
    best, *others = club("explain", "1NT P", "--hand", MONSTER, "--weigh", "--json").json["weighed"]
    assert list(best) == ["call", "imps", "margin", "unit", "own", "layouts", "endings"]
    assert [each["call"] for each in others if each["own"]] == ["3NT"]


def test_blunders_of_solved_deals(run):
    Path("solved.tsv").write_text(SOLVED)
    Path("shy.yaml").write_text(SHEET.replace("enough: 9", "enough: 30"))
    arguments = "blunders", "shy.yaml", "--file", "solved.tsv", "--lines", "1-1"
    found = run(*arguments, "--workers", "1", "--json").json
    assert (found["deals"], found["margin"]) == (1, None)
    worst = found["blunders"][0]
    assert set(worst) >= {"hand", "auction", "dealer", "vulnerable", "call", "better", "imps", "rule"}
    text = " ".join(run(*arguments, "--workers", "1").out.split())
    assert f"Tiny loses {found['lost']:.0f} IMPs to blunders in 100 deals" in text
    assert f"{worst['better']} gains {worst['imps']:.1f}" in text


def test_blunders_in_a_file_of_boards(run):
    assert run("blunders", "club.yaml", "--file", "club.pbn", "--workers", "1", "--json").json["deals"] == 2


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("explain 1NT --weigh", "needs a hand"),
        ("blunders club.yaml --file club.pbn --kind freak", "not from both"),
        ("blunders club.yaml --lines 1-2", "solved deals"),
        ("blunders club.yaml --deals 0", "1 or more"),
        ("blunders club.yaml --file missing.pbn", "missing.pbn"),
        ("blunders bridgeote36 --kind strong", "random"),
    ],
)
def test_bad_input(run, arguments, message):
    result = run(*arguments.split())
    assert result.code == 2
    assert message in result.err
