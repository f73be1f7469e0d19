import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from bidsys.cli import main

BRIDGEOTE = "--system", "bridgeote36"
PAIRS = str(Path(__file__).parents[1] / "rules" / "sheets" / "pairs.yaml")


def test_without_the_extra_it_says_what_to_install(monkeypatch, capsys):
    monkeypatch.setitem(sys.modules, "textual", None)
    assert main(["play"]) == 2
    assert "pip install '.[table]'" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("args", "message"),
    [
        ([], "needs a terminal"),
        (["--opponents", "bridgeote36"], "the table plays bridge, and"),
        ([*BRIDGEOTE, "--opponents", "sayc"], "the table plays Bridgeote with 4 players, and"),
        ([*BRIDGEOTE, "-o", "out.lin"], "LIN files hold only bridge"),
        ([*BRIDGEOTE, "club.pbn"], "club.pbn has no board to play"),
        ([*BRIDGEOTE, "--option", "players=7"], "3, 4, 5 or 6 players"),
        ([*BRIDGEOTE, "--option", "players=6", "--opponents", "bridgeote36"], "needs a terminal"),
        ([*BRIDGEOTE, "--option", "players=5", "--opponents", PAIRS], "no fixed sides"),
        ([*BRIDGEOTE, "--option", "players=5", "--east", "V9..."], "are for four players"),
        ([*BRIDGEOTE, "--option", "players=3", "--seat", "S"], "write one of A B C"),
        (["--player", "clever"], "no card player 'clever'"),
        (["--south", "AK.AK.AK.AA"], "twice"),
        (["--json"], "no saved game"),
        (["--number", "0"], "1 or more"),
        (["--lang", "de"], "no language"),
        (["--pace", "nan"], "the pace"),
        (["missing.pbn"], "no such file"),
        (["club.pbn", "--board", "8"], "club.pbn:7:"),
        (["club.pbn", "--dealer", "N"], "a file fixes"),
        (["club.pbn", "-o", "club.pbn"], "this command reads that file"),
        (["-o", "nowhere/out.pbn"], "does not exist"),
        (["--game", "club.pbn", "--new"], "left as it is"),
    ],
)
def test_bad_input_is_refused_and_writes_nothing(args, message, sides, folder, capsys):
    pytest.importorskip("textual")
    before = Path("club.pbn").read_bytes()
    assert main(["play", "--system", sides[0].system, *args]) == 2
    assert message in capsys.readouterr().err
    assert [path.name for path in folder.iterdir()] == ["club.pbn"] and Path(
        "club.pbn"
    ).read_bytes() == before


def test_a_game_in_a_terminal_survives_being_killed(sides, capsys):
    pytest.importorskip("textual")
    pty = pytest.importorskip("pty")

    def play(steps):
        """Answers each text that appears with some keys, and kills the program after None."""
        ours, theirs = pty.openpty()
        args = ["club.pbn", "--system", sides[0].system, "--pace", "0", "-o", "out.pbn"]
        env = os.environ | {"TERM": "xterm", "COLUMNS": "80", "LINES": "24"}
        command = [sys.executable, "-m", "bidsys", "play", *args]
        with subprocess.Popen(command, stdin=theirs, stdout=theirs, stderr=theirs, env=env) as process:
            os.close(theirs)
            try:
                for awaited, keys in steps:
                    shown = b""
                    while awaited not in shown:
                        shown += os.read(ours, 65536)
                    if keys is None:
                        return
                    os.write(ours, keys)
                assert process.wait(60) == 0
            finally:
                process.kill()
                os.close(ours)

    play([(b"If you call", b"3n\r"), (b"Your turn", None)])
    assert main(["play", "--json"]) == 0
    (deal,) = json.loads(capsys.readouterr().out)["deals"]
    assert (deal["calls"], len(deal["cards"].split())) == ("1NT P 3NT P P P", 1)
    play([(b"where you left it", b"\x03"), (b"Saved to out.pbn", b"")])
    assert '[Contract "3NT"]' in Path("out.pbn").read_text("utf-8")
