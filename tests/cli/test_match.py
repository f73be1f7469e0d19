"""`bidsys match`."""

import os
import shlex
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pytest
from matchkit import HANG, SHEET, SOLVED, all_ended, mock, until

posix = pytest.mark.skipif(os.name != "posix", reason="needs signals and terminals")
SIDES = "match", "tiny.yaml", "tiny.yaml", "--opponents-option", "enough=12"
MATCH = *SIDES, "--deals", "solved.tsv"


@pytest.fixture(autouse=True)
def files(folder, monkeypatch):
    (folder / "tiny.yaml").write_text(SHEET)
    (folder / "solved.tsv").write_text(SOLVED)
    monkeypatch.setenv("BIDSYS_CACHE", str(folder / "cache"))


def against(fault=None):
    return "match", "tiny.yaml", f"exec:{shlex.join(mock(fault))}", "--deals", "solved.tsv"


def test_the_page(run):
    code, out, err = run(*MATCH)
    assert (code, err) == (0, "")
    assert "A scores +1.50 IMPs a board (95%: -7.64 to +10.64)" in out
    assert "response 3 +6 +2.00" in " ".join(out.split())
    assert "Board 4. Dealer W. All vulnerable. A loses 6 IMPs." in out
    assert "3NT by North, 8 tricks" in out
    assert "1NT by North, 8 tricks" in out


def test_the_rules_that_lost(run):
    out = run(*MATCH, "--lines", "4", "--worst", 0).out
    assert out.endswith("    -6       1  tiny.yaml:11 (Raises)\n")
    assert "too few deals for an interval" in out


def test_json_and_files(run):
    data = run(*MATCH, "--lines", "2-", "--variants", 2, "--json", "-o", "m.csv", "-o", "m.pbn").json
    assert (data["boards"], data["deals"], data["worst"][0]["line"]) == (6, 3, 4)
    assert len(Path("m.csv").read_text(encoding="utf-8").splitlines()) == 7
    assert Path("m.pbn").read_text().count("[Room ") == 12


def test_each_side_has_its_own_settings(run):
    sides = "match", "tiny.yaml", "--system", "tiny.yaml", "--deals", "solved.tsv", "--json"
    assert run(*sides, "--option", "enough=12").json["imps"] == -6
    assert run(*sides, "--opponents-without", "Openings").json["imps"] == 14
    assert run(*sides, "--without", "Openings").json["imps"] == -14


def test_a_file_is_played_once_a_board_and_its_faults_are_reported(run):
    pytest.importorskip("endplay")
    run(*MATCH, "-n", 3, "-o", "m.pbn")
    with Path("m.pbn").open("a") as stream:
        stream.write('\n[Board "9"]\n[Deal "N:AA.. - - -"]\n')
    result = run(*SIDES, "--deals", "m.pbn", "--json")
    assert (result.code, result.json["boards"], result.json["imps"]) == (2, 3, 12)
    assert result.err.startswith("m.pbn:")


def test_a_seed_deals_the_boards(run):
    silent = "--without", "Openings", "--opponents-without", "Openings"
    assert run(*SIDES, *silent, "--seed", 5, "-n", 3, "--json").json["levels"]["passed out"]["boards"] == 3


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (("match", "tiny.yaml"), "two sides, not 1"),
        (("match", "tiny.yaml", "bridgeote36"), "the two sides play different games"),
        (("match", "tiny.yaml", "bot.py --fast"), "write 'exec:bot.py --fast'"),
        (("match", "exec:bot", "tiny.yaml", "--with", "stayman"), "are for sheets"),
        ((*SIDES, "--lines", "1-2"), "need a file of solved deals"),
        ((*SIDES, "--deals", "none.tsv"), "cannot read none.tsv"),
        ((*MATCH, "--seed", 1), "not from both"),
        ((*MATCH, "--lines", "x"), "is not a range"),
        ((*MATCH, "--lines", "3-2"), "no range"),
        ((*MATCH, "--lines", "1-9"), "has no line 9"),
        ((*MATCH, "--variants", 0), "from 1 to 384"),
        ((*MATCH, "-n", 0), "1 board or more"),
        ((*MATCH, "--workers", 0), "1 worker or more"),
        ((*MATCH, "--workers", 2, "--scheduler", "inproc://nowhere"), "has its own workers"),
        ((*MATCH, "--cache", "tiny.yaml"), "another cache folder"),
        ((*MATCH, "-o", "m.txt"), "names no format"),
        ((*MATCH, "-o", "nowhere/m.csv"), "its folder does not exist"),
        ((*SIDES, "--deals", "club.pbn", "-o", "club.pbn"), "this command reads that file"),
    ],
)
def test_bad_input(run, words, message):
    code, out, err = run(*words)
    assert (code, out) == (2, "")
    assert message in err


def test_a_crash_keeps_the_finished_boards(run):
    result = run(*against("1 / 0"), "--json", "-o", "m.pbn")
    assert (result.code, result.json["boards"], result.json["planned"]) == (2, 3, 4)
    assert "Kept 3 of 4 boards" in result.err
    assert Path("m.pbn").read_text().count("[Room ") == 6
    Path("broken").unlink()
    result = run(*against(), "--json")
    assert (result.code, result.json["imps"], result.err) == (0, 14, "Resuming after 3 of 4 boards.\n")


@posix
@pytest.mark.parametrize(("name", "workers"), [("SIGINT", "2"), ("SIGTERM", "1"), ("SIGKILL", "2")])
def test_a_stopped_match_leaves_no_process_and_resumes(run, name, workers):
    Path("solved.tsv").write_text(SOLVED * 4)
    on_the_last_board = f"""\
if json.loads(line)["vulnerable"] == "EW":
    exec({HANG!r})
print('{{"call": "pass"}}', flush=True)
"""
    words = [*against(on_the_last_board), "--journal", "log", "--json"]
    command = [sys.executable, "-m", "bidsys", *words, "--workers", workers]
    with subprocess.Popen(
        command,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
    ) as process:
        try:
            assert until(lambda: Path("hanging").exists() and Path("log").read_text().count("\n") >= 12)
            (os.killpg if name == "SIGINT" else os.kill)(process.pid, getattr(signal, name))
            errors = process.communicate(timeout=60)[1]  # which waits for the workers too
        finally:
            process.kill()
    assert "Traceback" not in errors
    if name != "SIGKILL":
        assert process.returncode == 130
        assert errors.startswith("Interrupted. Kept ")
    assert all_ended()
    Path("broken").unlink()
    resumed = run(*words, "--workers", 1)
    assert resumed.err.startswith("Resuming after ")
    assert resumed.json == run(*against(), "--json", "--workers", 1).json


@posix
def test_a_terminal_gets_a_bar():
    ours, theirs = os.openpty()
    command, shown = [sys.executable, "-m", "bidsys", *MATCH], b""
    with subprocess.Popen(
        command, stdout=subprocess.DEVNULL, stderr=theirs, env=os.environ | {"TERM": "xterm"}
    ):
        os.close(theirs)
        with suppress(OSError):
            while more := os.read(ours, 4096):
                shown += more
    os.close(ours)
    assert b"4 of 4 boards" in shown
