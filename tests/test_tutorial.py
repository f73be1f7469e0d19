"""The tutorial and the page on checking do what they say, and the strong club has no fault."""

import re
import shlex
from importlib.util import find_spec
from pathlib import Path

import pytest

import bidsys
from bidsys.authoring.check import check
from bidsys.authoring.notes import tree
from bidsys.cli import main

ROOT = Path(__file__).resolve().parents[1]
STRONG_CLUB = ROOT / "examples" / "strong_club.yaml"


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("BIDSYS_CACHE", str(tmp_path / "cache"))


def blocks(page):
    return re.findall(r"(?s)```(\w+)\n(.*?)```", (ROOT / "docs" / page).read_text("utf-8"))


def run(transcript, capsys):
    """Run each command, compare what it prints with the lines below it, and yield its name and exit code."""
    for step in transcript.split("$ bidsys ")[1:]:
        command, quoted = step.split("\n", 1)
        words = shlex.split(command)
        if words[0] == "match":
            if not find_spec("endplay"):
                continue
            words += ["--workers", "1"]
        code = main(words)
        lines = (
            r"(?:.*\n)*" if line == "..." else ".+".join(map(re.escape, line.split("..."))) + r"\n"
            for line in quoted.splitlines()
        )
        printed = capsys.readouterr().out
        assert re.fullmatch("".join(lines), printed), f"bidsys {command} printed:\n{printed}"
        yield words[0], code


def test_the_tutorial(capsys, monkeypatch):
    monkeypatch.setattr(tree, "MOST_CALLS", 1)
    sheet, text, codes = Path("ours.yaml"), "", []
    for language, block in blocks("tutorial.md"):
        if language == "console":
            codes += run(block, capsys)
            continue
        if language == "diff":
            old, new = (line[1:] for line in block.splitlines())
            assert text.count(old) == 1
            text = text.replace(old, new)
        else:
            text += f"\n{block}" if text else block
        sheet.write_text(text, "utf-8")
    assert [code for name, code in codes if name == "check"] == [1, 0]
    assert {code for name, code in codes if name != "check"} == {0}
    assert "Both majors" in Path("notes.html").read_text("utf-8")


def test_the_page_on_checking(capsys):
    (_, sheet), (_, transcript), (_, marks), (_, program) = blocks("check.md")
    Path("club.yaml").write_text(sheet, "utf-8")
    assert list(run(transcript, capsys)) == [("check", 1)]
    exec(program, {})
    assert "club.yaml 8 forcing 2C is forcing" in capsys.readouterr().out

    def opening_gaps():
        faults = check(bidsys.load("club.yaml"), deals=50).faults
        return [fault.kind for fault in faults if not fault.auction.calls]

    assert opening_gaps() == ["gap"]
    preempt = "      - {call: 3S, when: spades >= 7, tags: [preempt]}\n  - after: 1NT"
    Path("club.yaml").write_text(sheet.replace("  - after: 1NT", preempt) + marks, "utf-8")
    assert opening_gaps() == []


def test_the_strong_club_has_no_fault():
    assert check(bidsys.load(STRONG_CLUB), deals=100).faults == ()


@pytest.mark.parametrize(
    ("auction", "controls"),
    [("1C P 1H P 1S P 1NT", (0, 2)), ("1C P 1H P 1S P 2C", (3, 3)), ("1C P 2D P 2H P 3C", (4, 4))],
)
def test_the_steps_of_the_relay_show_controls(auction, controls):
    assert bidsys.load(STRONG_CLUB).read(auction)[-1].range("controls") == controls
