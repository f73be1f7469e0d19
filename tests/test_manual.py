"""The commands and programs on the manual's pages of tools run, on small stand-ins for the user's files."""

import re
import shlex
import shutil
from pathlib import Path

import pytest
from matchkit import SHEET, SOLVED, mock

import bidsys
from bidsys.cli import main

ROOT = Path(__file__).resolve().parents[1]
PAGES = [
    "card.md",
    "check.md",
    "conventions.md",
    "dealing.md",
    "diff.md",
    "files.md",
    "lessons.md",
    "look_ahead.md",
    "matches.md",
    "nice_ideas.md",
    "notes.md",
    "tuning.md",
]
OPTIONS = "{enough: {default: 9, tune: {from: 9, to: 10}}, jacoby: false}"
FEWER_BOARDS = {
    "card acol --with multi_2d --with landy": "card club.yaml",
    r"-n 4000": "-n 4",
    "4000, seed": "4, seed",
    r"-n 500": "-n 2",
    r"--spread -n 16": "-n 2",
    r"acol, 16,": "acol, 2,",
    r"--lines 1-\d+": "--lines 1-4",
    "500, seed": "2, seed",
    "200, seed": "20, seed",
}


def examples(languages):
    for page in PAGES:
        text = (ROOT / "docs" / page).read_text("utf-8")
        for block in re.findall(rf"(?s)```(?:{languages})\n(.*?)```", text):
            for many, few in FEWER_BOARDS.items():
                block = re.sub(many, few, block)
            yield page, block.replace("nice_ideas", "club.yaml") if page == "notes.md" else block


@pytest.fixture(autouse=True)
def users_files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("BIDSYS_CACHE", str(tmp_path / "cache"))
    for name in "club.yaml", "before.yaml":
        Path(name).write_text(SHEET.replace("{enough: 9}", OPTIONS))
    Path("after.yaml").write_text(SHEET.replace("15 <=", "14 <="))
    Path("my_belote.yaml").write_text("extends: bridgeote36\n")
    Path("solved.tsv").write_text(SOLVED)
    Path(mock()[-1]).rename("bot.py")
    shutil.copy(ROOT / "examples" / "club_night.pbn", "club.pbn")


@pytest.mark.parametrize(
    "command", [line for _, block in examples("sh|console") for line in re.findall("(?m)^bidsys (.*)", block)]
)
def test_a_command(command, capsys):
    words = shlex.split(command)
    few = ["-n", "2"] if words[0] in ("match", "diff") and not {"-n", "--lines"} & set(words) else []
    code, (out, err) = main([*words, *few]), capsys.readouterr()
    assert code == 0, err
    written = re.findall(r"-o (\S+)", command)
    assert all(Path(name).stat().st_size for name in written)
    assert written or out


@pytest.mark.parametrize("program", [pytest.param(block, id=page) for page, block in examples("python")])
def test_a_program(program, capsys):
    exec(program, {"__name__": "__main__", "bidsys": bidsys})
    assert bool(capsys.readouterr().out) == ("print(" in program)
