"""`bidsys tune`, on made-up tables in which notrump takes a trick for every three points."""

import io
import os
import random
import shlex
import shutil
import signal
import subprocess
import sys
from functools import cache
from itertools import islice
from pathlib import Path

import pytest
from matchkit import HANG, all_ended, mock, until

import bidsys
from bidsys.authoring.tune import comparison, edit, tune_system
from bidsys.authoring.tune.marks import tunables
from bidsys.cli import main
from bidsys.deals import random_deals
from bidsys.match import play_match, seeded_boards, solved_boards

SHEET = """\
name: Tiny
options:
  enough: {default: 15, says: The least for 3NT, tune: {from: 8, to: 16, step: 2}}   # timid
sections:
  - title: Openings
    after: ""
    rules:
      - {call: 1NT, when: 15 <= hcp <= 17}
  - title: Raises
    after: 1NT
    rules:
      - {call: 3NT, when: hcp >= enough}
"""
TUNE = "tune", "tiny.yaml", "--deals", "solved.tsv", "--workers", "1"


@cache
def deals():
    return [deal.pbn() for deal in islice(random_deals(5), 400)]


def solve(tricks):
    """Writes the solved deals. `tricks` gives a side's from its points."""
    lines = []
    for deal in deals():
        ours = sum("JQKA".find(card) + 1 for card in "".join(deal[2:].split()[::2]))
        row = "".join(f"{tricks(points):x}" * 5 for points in (ours, 40 - ours))
        lines.append(f"{deal}\t{row * 2}\n")
    Path("solved.tsv").write_text("".join(lines))


def write(old="", new="", more=""):
    Path("tiny.yaml").write_text(SHEET.replace(old, new) + more)


def trials(report):
    return {trial["value"]: trial for trial in reversed(report["numbers"][0]["trials"])}


@pytest.fixture(autouse=True)
def files(folder, monkeypatch):
    write()
    solve(lambda points: (points + 1) // 3)
    monkeypatch.setenv("BIDSYS_CACHE", str(folder / "cache"))


def test_a_mis_set_number_is_found_and_confirmed(run):
    code, out, err = run(*TUNE)
    assert (code, err) == (0, "")
    assert "enough goes from 15 to 10  (tiny.yaml:3)" in out
    assert "The gain is confirmed." in out
    line = SHEET.splitlines()[2]
    assert f"\n-{line}\n+{line.replace('15', '10')}\n" in out
    assert Path("tiny.yaml").read_text() == SHEET


def test_noise_is_not_confirmed(run):
    """Where a contract takes no trick or all by the toss of a coin, the search still finds something."""
    write("3NT, when: hcp >= enough}", "2C, when: hcp >= enough}\n      - {call: 2D}")
    found = []
    for seed in range(3):
        coin = random.Random(seed)
        lines = (f"{deal}\t{''.join(coin.choices('0d', k=20))}\n" for deal in deals()[:200])
        Path("solved.tsv").write_text("".join(lines))
        report = run(*TUNE, "--json").json
        assert (report["confirmed"], report["edit"]) == (False, None)
        if report["changes"]:
            found.append(run(*TUNE).out)
    assert found
    assert all("The gain is not confirmed" in out and "+++" not in out for out in found)


def test_the_fresh_gain_is_that_of_a_match_on_the_last_deals():
    system, other = bidsys.load("tiny.yaml"), bidsys.load("tiny.yaml", {"enough": 12})
    boards = list(solved_boards("solved.tsv", 1, 100, variants=2))
    tuning = tune_system(system, boards, against=other, fresh=0.3, workers=1)
    assert (tuning.search_boards, tuning.fresh_boards, tuning.fresh.imps.deals) == (140, 60, 30)
    before, after = (
        play_match(side, other, boards[140:], workers=1)
        for side in (system, bidsys.load("tiny.yaml", tuning.changes))
    )
    assert tuning.fresh.imps.imps == after.total().imps - before.total().imps != 0
    assert tuning.fresh.doubled.imps == after.total(doubled=True).imps - before.total(doubled=True).imps


def test_a_gain_from_unpunished_overbidding_is_refused(run):
    """Every other game makes, and the rest go five down."""
    solve(lambda points: 9 if points % 2 else 4)
    report = run(*TUNE, "--json").json
    assert trials(report)[8]["gain"]["imps"] > 0
    assert trials(report)[8]["refused"] == "loses with failing contracts doubled"
    assert report["changes"].get("enough") != 8


def test_examples_hold_the_search_back_unless_they_fail_anyway(run):
    write(
        more="""examples:
  - {hand: AQ32.K54.J98.T97, auction: 1NT P, call: P}
  - {hand: AQ32.K54.K98.T97, auction: 1NT P, call: 7NT}
  - {hand: AQ32.K54.K98.T97, auction: 1NT P, call: P, options: {enough: 15}}
"""
    )
    report = run(*TUNE, "--json").json
    assert trials(report)[10]["refused"] == "breaks the example at tiny.yaml:14"
    assert report["changes"] == {"enough": 12}


@pytest.mark.parametrize(("condition", "skips"), [("hcp >= enough", True), ("hcp == enough", False)])
def test_boards_are_skipped_only_for_a_threshold(run, monkeypatch, condition, skips):
    write("hcp >= enough", condition)
    sizes, bid = {}, comparison.Comparison.bid

    def counted(self, system, where, stage):
        sizes[stage] = sizes.get(stage, 0) + len(where)
        return bid(self, system, where, stage)

    monkeypatch.setattr(comparison.Comparison, "bid", counted)
    run(*TUNE, "--fresh", "0.1")
    assert sizes["enough = 8"] == 360
    assert (sizes["enough = 14"] < 200) == skips


def test_a_program_is_asked_each_question_once_by_any_number_of_workers(run):
    against = "--against", f"exec:{shlex.join(mock())}", "-n", "60", "--json"
    reports = []
    for workers in "1", "2":
        reports.append(run(*TUNE[:-1], workers, *against).json)
        asked = Path("asked").read_text().splitlines()
        assert len(asked) == len(set(asked))
        assert all_ended()
        Path("asked").unlink()
    assert reports[0] == reports[1]


def test_only_the_contracts_that_change_are_solved_and_only_once(monkeypatch):
    solved = []
    monkeypatch.setattr("bidsys.authoring.tune.workers.solve", lambda *contract: solved.append(contract) or 9)
    for _ in range(2):
        tune_system(bidsys.load("tiny.yaml"), seeded_boards(60), workers=1)
    assert 0 < len(solved) == len(set(solved)) < 20


def test_a_sheet_that_is_edited_meanwhile_stops_the_search():
    system = bidsys.load("tiny.yaml")
    write("3NT, when", "4NT, when")
    with pytest.raises(bidsys.BidsysError, match="has changed since the search began"):
        tune_system(system, solved_boards("solved.tsv", 1, 4), workers=1)


@pytest.mark.skipif(os.name != "posix", reason="needs signals")
def test_ctrl_c_ends_quietly():
    command = [sys.executable, "-m", "bidsys", *TUNE, "--against", f"exec:{shlex.join(mock(HANG))}"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        assert until(Path("hanging").exists)
        process.send_signal(signal.SIGINT)
        assert (*process.communicate(timeout=30), process.returncode) == (b"", b"", 130)
    assert all_ended()


LAYERS = {
    "lib/base.yaml": """\
options: {low: {default: 1, tune: {from: 1, to: 3}}, high: {default: 2, tune: {from: 1, to: 3}}, plain: 1}
include: [part.yaml, {sheet: ask.yaml, if: plain > 0, options: {set: 2, word: "a, b"}}]
drop: [Spare]
""",
    "lib/part.yaml": "options:\r\n  odds: {default: '0.45', tune: {from: 0.3, to: 0.6, step: 0.1}}  # é",
    "lib/ask.yaml": """\
kind: convention
options:
  set: {default: 1, tune: {from: 1, to: 3}}
  free: {default: &one 1, tune: {from: *one, to: 3}}
  word: c
sections: [{title: Spare, rules: [{call: 7NT}]}]
""",
    "ours.yaml": "extends: lib/base.yaml\noptions:\n  plain: {default: 2, tune: {from: 0, to: 2}}\n",
}


@pytest.fixture
def numbers():
    Path("lib").mkdir()
    for name, text in LAYERS.items():
        Path(name).write_bytes(text.encode())
    return {each.name: each for each in tunables(bidsys.load("ours.yaml"))}


def test_marks_are_found_in_every_layer(numbers):
    assert {name: (each.file.path.stem, each.line) for name, each in numbers.items()} == {
        **{"plain": ("ours", 3), "low": ("base", 1), "high": ("base", 1), "odds": ("part", 2)},
        **{"ask.set": ("base", 2), "ask.free": ("ask", 4)},
    }
    assert numbers["odds"].values == (0.3, 0.4, 0.5, 0.6)
    only = tunables(bidsys.load("ours.yaml"), ["ask", "low"])
    assert [each.name for each in only] == ["low", "ask.set", "ask.free"]


def test_the_diff_changes_the_numbers_alone(numbers):
    made = edit.edit_for(dict.fromkeys(numbers.values(), 0.5), False)
    added = "".join(line[1:] for line in made.diff.splitlines(True) if line[0] == "+")
    assert "{low: {default: 0.5, tune: {from: 1, to: 3}}, high: {default: 0.5, tune" in added
    assert '{set: 0.5, word: "a, b"}' in added
    assert " options:\r\n" in made.diff
    assert "{default: '0.5', tune: {from: 0.3, to: 0.6, step: 0.1}}  # é\n\\ No newline" in made.diff
    assert made.notes == ("Set ask.free to 0.5 by hand: its value comes from lib/ask.yaml:4.",)


def test_shipped_numbers_become_settings_for_ones_own_sheet(numbers, monkeypatch):
    monkeypatch.setattr(edit, "is_shipped", lambda path: path.parent.name == "lib")
    changes = {"odds": 0.5, "ask.free": 3}
    made = edit.edit_for({numbers[name]: value for name, value in changes.items()}, False)
    assert (made.diff, made.settings) == ("", "options:\n  odds: 0.5\n  ask.free: 3\n")
    Path("lib/mine.yaml").write_text(f"extends: base.yaml\n{made.settings}")
    mine = bidsys.load("lib/mine.yaml")
    assert mine.options == bidsys.load("lib/base.yaml", changes).options
    assert str(mine.bid("AQ32.K54.J98.T97").call) == "P"


def test_a_sheet_marks_and_holds_a_conventions_number_by_its_full_name(numbers):
    Path("top.yaml").write_text(
        "extends: ours.yaml\noptions: {ask.set: {default: 3, tune: {from: 3, to: 5}}}"
    )
    (number,) = tunables(bidsys.load("top.yaml"), ["ask.set"])
    assert (number.value, number.values) == (3, (3, 4, 5))
    assert "+options: {ask.set: {default: 5, tune" in edit.edit_for({number: 5}, False).diff


def test_the_settings_for_every_shipped_number_load():
    changes = {each: each.values[0] for each in tunables(bidsys.load("sayc"))}
    Path("mine.yaml").write_text(f"extends: sayc\n{edit.edit_for(changes, False).settings}")
    options = {each.name: value for each, value in changes.items()}
    assert "natural.game_margin" in options
    assert bidsys.load("mine.yaml").options == bidsys.load("sayc", options).options


LAST = "options: {enough: {default: 15, tune: {from: 8, to: 16, step: 2}}}"
RULES = "".join(SHEET.splitlines(True)[3:])


@pytest.mark.skipif(not shutil.which("patch"), reason="patch is not installed")
@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("tiny.yaml", SHEET.replace("\n", "\r\n").encode()),
        ("tiny.yaml", SHEET.replace("\n", "\r\n", 3).encode()),
        ("tiny.yaml", SHEET.replace("\n", "\r").encode()),
        ("tiny.yaml", SHEET.replace("\n", "  \n\n").encode()),
        ("tiny.yaml", f"{RULES}{LAST}".encode()),
        ("tiny.yaml", f"{LAST}\r\n{RULES}".encode("utf-8-sig")),
        ("tiny.yaml", SHEET.replace("timid", "déjà ♠ \t \u00a0").encode()),
        ("tiny.yaml", SHEET.replace("timid", "très réservé").encode("cp1252")),
        ("our club.yaml", SHEET.encode()),
        ('système/our "best".yaml', SHEET.encode()),
        (" odd\tname.yaml", SHEET.encode()),
        ("../outside.yaml", SHEET.encode()),
        ("link.yaml", SHEET.encode()),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_patch_applies_the_printed_diff(name, data, monkeypatch):
    Path("here").mkdir()
    monkeypatch.chdir("here")
    Path(name).parent.mkdir(exist_ok=True)
    if name == "link.yaml":
        Path(name).symlink_to("real.yaml")
    Path(name).write_bytes(data)
    with monkeypatch.context() as patched:
        patched.setattr(sys, "stdout", out := io.TextIOWrapper(io.BytesIO(), "ascii"))
        assert main(["tune", name, "--deals", "../solved.tsv", "--workers", "1"]) == 0
    report = out.buffer.getvalue()
    command = report.split(b"output to: ")[1].decode().split()
    subprocess.run([*command, "--fuzz=0", "--batch"], input=report, check=True, capture_output=True)
    assert Path(name).read_bytes() == data.replace(b"default: 15", b"default: 10")


def test_a_sheet_in_utf_16_gets_a_note():
    Path("tiny.yaml").write_text(SHEET, "utf-16")
    made = edit.edit_for(dict.fromkeys(tunables(bidsys.load("tiny.yaml")), 10), False)
    assert (made.diff, made.notes) == ("", ("Set enough to 10 by hand: its value comes from tiny.yaml:3.",))


@pytest.mark.parametrize(
    ("mark", "message"),
    [
        ("15, tune: {from: 9, to: 8}", "'from' must be below 'to'"),
        ("15, tune: {from: 8, to: 9, step: 0}", "'step' must be 0.000001 or more"),
        ("15, tune: {from: 0.1, to: 0.5}", "there must be 1 to 100 steps"),
        ("15, tune: {from: 8, to: nan}", "'to' must be a number"),
        ("15, tune: {from: 8}", "this needs a 'to'"),
        ("15, tune: {form: 8, to: 9}", "Did you mean 'from'?"),
        ("15, tune: true", "'tune' must be a range"),
        ("true, tune: {from: 8, to: 9}", "only an option whose default is a number"),
    ],
)
def test_a_bad_mark(run, mark, message):
    write("15, says: The least for 3NT, tune: {from: 8, to: 16, step: 2}", mark)
    code, _, err = run(*TUNE)
    assert code == 2
    assert err.startswith("tiny.yaml:3:")
    assert message in err


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("club.yaml", "Club marks no number as tunable. Give a numeric option a range"),
        ("tiny.yaml --only enuogh", "Did you mean 'enough'?"),
        ("tiny.yaml --fresh 50", "between 0 and 1"),
        ("tiny.yaml --rounds 0", "1 round or more"),
        ("tiny.yaml --workers 0", "1 worker or more"),
        ("tiny.yaml --deals solved.tsv --lines 1-2 --variants 9", "4 deals at the very least"),
        ("tiny.yaml --against exec:./absent", "cannot start"),
        ("exec:bot", "only a sheet can be tuned"),
        ("", "name one sheet"),
    ],
)
def test_bad_input(run, words, message):
    code, out, err = run("tune", *words.split(), "-n", "40")
    assert (code, out) == (2, "")
    assert message in err
