"""`bidsys join`, at a manager on loopback."""

import re
import shlex
import signal
import threading
from pathlib import Path

import pytest
from managerkit import FLAT, GAME, SHEET, Manager, Stop, listening, replacing

from bidsys.formats import read_boards

PAGE = (Path(__file__).resolve().parents[2] / "docs" / "join.md").read_text("utf-8")


@pytest.fixture(autouse=True)
def sheet(folder):
    (folder / "club.yaml").write_text(SHEET)


def test_a_line_for_each_board_and_a_file(club):
    with listening(manager := Manager()) as address:
        code, out, err = club("join", address, "--seat", "NS", "--seat", "e,w", "-o", "played.pbn")
    assert (code, err) == (0, "")
    game, flat = out.splitlines()
    assert re.fullmatch(r"  1  3NT by North +♥Q +(=|[+-]\d) +(NS|EW) +\d+0 +N: 1NT P 2C X 3NT P P P", game)
    assert flat.split() == ["2", "passed", "out", "E:", "P", "P", "P", "P"]
    played, passed = read_boards("played.pbn")
    assert (played.tags["Result"], played.alerts) == (str(manager.plays[0].result), {2, 3})
    assert (str(passed.deal), passed.vulnerable) == (FLAT[0], "NS")
    assert "--force" in club("join", address, "--seat", "N", "-o", "played.pbn").err


def test_json_and_the_lines_of_the_protocol(club):
    with listening(manager := Manager([GAME])) as address:
        result = club("join", address, "--seat", "NESW", "--json", "--verbose", "--alerts", "facts")
    board, play = result.json, manager.plays[0]
    assert (board["deal"], board["play"], board["tricks"]) == (GAME[0], str(play).split(), play.result)
    assert board["notes"][1] == {"index": 3, "alert": True, "says": "at least 4 cards in diamonds"}
    assert all(f"`{key}`" in PAGE for key in board)
    assert "N > North bids 1NT\n" in result.err and "W < End of session\n" in result.err


def test_a_lost_manager_leaves_the_finished_boards_beside_an_older_file(club, folder):
    (folder / "played.pbn").write_text("% older\n")
    with listening(Manager([FLAT, GAME], replacing("Dummy's", Stop))) as address:
        code, out, err = club("join", address, "--seat", "NESW", "-o", "played.pbn", "--lang", "fr")
    assert (code, len(out.splitlines())) == (2, 1) and "passed out" not in out
    assert "board 2, but the" in err
    assert [board.number for board in read_boards("played.partial.pbn")] == ["1"]
    assert (folder / "played.pbn").read_text() == "% older\n"


def test_ctrl_c_ends_a_wait_and_keeps_the_finished_boards(spawn):
    waiting, interrupted = threading.Event(), threading.Event()

    def twist(seat, line):
        if line.startswith("Board number 2"):
            waiting.set()
            interrupted.wait(60)
            raise Stop
        return line

    with listening(Manager([FLAT, FLAT], twist)) as address:
        process = spawn("join", address, "--seat", "NESW", "-o", "played.pbn")
        assert waiting.wait(60)
        process.send_signal(signal.SIGINT)
        _, err = process.communicate(timeout=30)
        interrupted.set()
    assert (process.returncode, err) == (130, b"Wrote 1 board to played.pbn.\n")


def test_a_seat_is_needed_and_the_game_is_bridge(run, club):
    assert "say where to sit" in club("join", "127.0.0.1:0").err
    code, _, err = run("join", "127.0.0.1:0", "--seat", "N", "--system", "bridgeote36")
    assert code == 2 and "plays only bridge" in err


@pytest.mark.slow
@pytest.mark.parametrize(
    "command", ["join localhost:2000 --seat N", *re.findall(r"(?m)^(?:\$ )?bidsys (join .*)", PAGE)]
)
def test_the_manuals_commands(run, command):
    with listening(Manager([GAME])) as address:
        assert run(*shlex.split(command.replace("localhost:2000", address)), "--seat", "NESW").code == 0


def test_the_manuals_program(capsys):
    program = re.search(r"(?s)```python\n(.*?)```", PAGE)[1].replace('"sayc"', '"club.yaml"')
    with listening(Manager([FLAT])) as address:
        exec(program.replace("localhost:2000", address), {})
    assert capsys.readouterr().out == "1 None 0\n"
