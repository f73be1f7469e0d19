"""What an edit does: the changes, their frequency and their IMPs."""

import json
from itertools import islice

import pytest
import sheetkit

import bidsys
from bidsys.authoring.diff import diff_systems
from bidsys.cli import main
from bidsys.deals import random_deals

SHEET = """
options: {bar: 10, least: 15}
sections:
  - after: ""
    rules:
      - {call: 1NT, when: balanced and least <= hcp <= 17, says: Balanced}
  - after: 1NT
    rules:
      - {call: 3NT, when: hcp >= bar, says: To play}
"""
# North has 16 points and South 9. Then South has 11, and both systems bid game.
CLOSE = "N:AQ32.KJ4.K8.KT97 KJ5.QT92.A94.J32 T98.A83.QJT7.Q64 764.765.6532.A85"
CLEAR = "N:AQ32.KJ4.K8.KT97 KJ5.QT92.A94.Q32 T98.A83.QJT7.A64 764.765.6532.J85"


@pytest.fixture(scope="module")
def path():
    return sheetkit.write(SHEET)


@pytest.fixture
def run(path, capsys):
    def diff(*args):
        code = main(["diff", str(path), str(path), *map(str, args)])
        return code, "".join(capsys.readouterr())

    return diff


@pytest.fixture
def solved(tmp_path):
    """3NT makes at love all, goes down two vulnerable, and is bid by both systems."""
    rows = [(CLOSE, "9"), (CLOSE, "7"), (CLEAR, "9")]
    (tmp_path / "solved.tsv").write_text("".join(f"{deal}\t{tricks * 20}\n" for deal, tricks in rows))
    return tmp_path / "solved.tsv"


def test_changes_are_counted_by_auction_and_can_be_bid_again(path):
    a, b = bidsys.load(path), bidsys.load(path, {"bar": 8, "least": 14})
    diff = diff_systems(a, b, 300, seed=2)
    assert [(c.auction, c.a.call, c.b.call) for c in diff.changes] == [("", "P", "1NT"), ("1NT", "P", "3NT")]
    deals = enumerate(islice(random_deals(2), 300))
    differ = sum(
        a.auction(deal, "NESW"[n % 4]).calls != b.auction(deal, "NESW"[n % 4]).calls for n, deal in deals
    )
    assert diff.changed.boards == differ == sum(change.frequency.boards for change in diff.changes)
    assert diff.changed.low < differ / 300 < diff.changed.high
    assert diff.imps is None
    for change in diff.changes:
        assert (change.a.rule, len(change.examples)) == (None, 3)
        for each in change.examples:
            calls = [str(s.bid(each.hand, each.auction, each.dealer, each.vulnerable).call) for s in (a, b)]
            assert calls == [change.a.call, change.b.call]


def test_imps_are_those_that_b_wins(run, solved):
    code, out = run("--opponents-option", "bar=9", "--deals", solved, "--json")
    data = json.loads(out)
    (change,) = data["changes"]
    assert (code, data["boards"], change["b"]["rule"]["line"]) == (0, 3, 8)
    # 400 against 150 wins 6, and -200 against 90 loses 7.
    assert [data["imps"][key] for key in ("boards", "won", "lost")] == [3, 6, 7]
    assert (change["imps"]["mean"], change["imps"]["margin"]) == (-0.5, pytest.approx(12.706 * 6.5))


def test_the_report(run, solved, path):
    assert run("--opponents-option", "bar=9", "--deals", solved, "--lines", "1")[1].splitlines() == [
        "From A: club to B: club, 1 board",
        "The auction changes on 1 board, 100.0% (95%: 20.7% to 100.0%).",
        "B scores +6 IMPs, +6.00 a board (too few for an interval), double dummy.",
        "",
        "After 1NT: P becomes 3NT on 1 board, 100.0% (95%: 20.7% to 100.0%)",
        "  A: P    No rule covers the hand",
        "  B: 3NT  To play",
        f"          {path}:8",
        "  Hands: T98.A83.QJT7.Q64",
        "  B scores +6 IMPs, +6.00 a board (too few for an interval)",
    ]
    assert "... and 1 more change on 2 boards" in run("--option", "bar=9", "--deals", solved, "--top", 0)[1]


def test_identical_sheets_say_so_wherever_they_lie(path, run):
    assert diff_systems(bidsys.load(path), sheetkit.load(SHEET + "# a comment\n"), 5).identical
    assert run("-n", 5) == (0, "A and B are identical: they have the same sheets and settings.\n")


def test_an_edit_that_no_board_meets_is_not_called_identical(run):
    out = " ".join(run("--option", "bar=30", "--opponents-option", "bar=31", "-n", 100)[1].split())
    assert "no call changes on these boards. With 95% confidence, fewer than 3.7% of all" in out


def test_the_opponents_calls_stand_in_parentheses():
    sheet = "sections: [{after: '', rules: [{call: 1C}]}, {after: (1C), rules: [{call: %s}]}]"
    (change,) = diff_systems(sheetkit.load(sheet % "X"), sheetkit.load(sheet % "1S"), 4).changes
    assert (change.auction, change.frequency.share) == ("(1C)", 1)


def test_bridgeote(path):
    sheet = "game: bridgeote\nsections: [{after: '', rules: [{call: %s, when: 'has(jack, S)'}]}]"
    a, b = sheetkit.load(sheet % "80S"), sheetkit.load(sheet % "90S")
    (change,) = diff_systems(a, b, 8).changes
    assert (change.a.call, change.b.call, change.frequency.boards) == ("80S", "90S", 8)
    with pytest.raises(bidsys.BidsysError, match="not systems for the same game"):
        diff_systems(a, bidsys.load(path))


@pytest.mark.parametrize(
    ("args", "message"),
    [
        (["third"], "a diff compares two systems, not 3"),
        (["-n", "0"], "a diff needs 1 board or more, not 0"),
        (["--top", "-1"], "--top is 0 or more"),
        (["--lines", "1-5"], "--lines needs a file of solved deals"),
        (["--deals", "missing.tsv"], "cannot read missing.tsv"),
    ],
)
def test_bad_input(run, args, message):
    code, out = run(*args)
    assert (code, message in out) == (2, True)
