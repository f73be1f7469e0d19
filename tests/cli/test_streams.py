"""The command as a process: encodings, terminals, pipes and interruptions."""

import io
import os
import signal
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

import pytest

import bidsys
from bidsys.cli import main, progress
from bidsys.cli.screen import Screen
from bidsys.formats import read_boards

posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX pipes and signals")


def test_version_and_help(run):
    assert run("--version") == (0, f"bidsys {version('bidsys')}\n", "")
    assert run().out.startswith("Usage: bidsys")


@pytest.mark.parametrize("command", ["bid", "explain", "eval", "systems", "auction"])
def test_every_subcommand_has_the_common_flags(run, command):
    assert {"--system", "--option", "--with", "--without", "--json"} <= set(run(command, "-h").out.split())


@pytest.mark.parametrize(
    ("encoding", "shown"),
    [("utf-8", "♥ cœur é 4½ ½ \ufffd"), ("latin-1", "H coeur é 4½ ½ ?"), ("ascii", "H coeur e 4.5 0.5 ?")],
)
def test_text_is_respelled_for_the_stream(encoding, shown):
    assert Screen(io.TextIOWrapper(io.BytesIO(), encoding)).fit("♥ cœur é 4½ ½ \x1b") == shown


@posix
@pytest.mark.parametrize("name", ["-", "/dev/stdin"])
def test_boards_can_be_piped_in(club, spawn, name):
    piped = Path("club.pbn").read_text().encode("utf-16")
    out, err = spawn("auction", name, "--brief", stdin=subprocess.PIPE).communicate(piped)
    assert (out.decode(), err) == (club("auction", "club.pbn", "--brief").out, b"")


def test_the_text_of_a_file_of_boards_stays_text(club, terminal):
    text = "[red]x[/red]\x1b]0;title\x07\x9b2J\u202e"
    board = Path("club.pbn").read_text().split("\n\n")[1].replace("2NT", "2NT =1=")
    tags = f'[South "{text}"]\n[Note "1:{text}"]\n'
    Path("odd.pbn").write_text(
        board.replace('"2"', f'"{text}"') + tags + "\n" + board.replace("All", text), "utf-8"
    )
    streams = terminal("stdout"), terminal("stderr")
    club("auction", "odd.pbn", "--compare")
    shown = "".join(stream.getvalue() for stream in streams)
    assert shown.count("[red]x[/red]") == 4
    assert not any(control in shown for control in ("\x1b]", "\x07", "\x9b", "\u202e"))


def test_an_ascii_stream_gets_suit_letters(spawn):
    out, err = spawn("auction", "club.pbn", "--lang", "fr", PYTHONIOENCODING="ascii").communicate()
    assert err == b""
    assert b"S AD32" in out
    assert b"de bon coeur" in out


def test_a_dump_to_an_ascii_stream_loses_nothing(spawn, folder):
    out, _ = spawn("systems", "--dump", PYTHONIOENCODING="ascii").communicate()
    (folder / "copy.yaml").write_text(out.decode("ascii"))
    assert bidsys.load("copy.yaml").sheet == bidsys.load("club.yaml").sheet


def test_a_terminal_has_red_suits_and_takes_no_markup_or_controls(terminal, folder):
    sheet = folder / "club.yaml"
    sheet.write_text(sheet.read_text("utf-8").replace("To play\n", '"[/blink] :smile: \\e[2J"\n', 1), "utf-8")
    out = terminal("stdout")
    assert main(["auction", "club.pbn", "--system", "club.yaml"]) == 0
    assert "\x1b[31m♥\x1b[0m K54" in out.getvalue()
    assert "[/blink] :smile: \ufffd[2J" in out.getvalue()


@pytest.mark.parametrize(("patience", "shown"), [(0, True), (float("inf"), False)])
def test_a_terminal_shows_a_bar_for_long_work_only(club, terminal, monkeypatch, patience, shown):
    monkeypatch.setattr(progress, "DELAY", patience)
    assert club("auction", "club.pbn").err == ""
    errors = terminal("stderr")
    assert len(club("auction", "club.pbn", "--json").objects) == 2
    assert ("1 board" in errors.getvalue()) == shown


def test_one_hand_loads_neither_rich_nor_the_file_formats():
    script = (
        "import sys, typer; before = set(sys.modules);"  # an old typer loads rich itself
        "from bidsys.cli import main; main(['bid', 'AK432.Q32.QJ2.32', '--system', 'club.yaml']);"
        "print({'rich', 'bidsys.formats'} & sys.modules.keys() - before)"
    )
    out = subprocess.run([sys.executable, "-c", script], capture_output=True, check=True).stdout
    assert out.split()[0] == b"1S"
    assert out.split()[-1] == b"set()"


@posix
@pytest.mark.parametrize(
    "args", [("eval",), ("auction", "club.pbn"), ("auction", "club.pbn", "-o", "out.pbn")]
)
def test_a_closed_pipe_ends_quietly_and_the_file_is_still_written(spawn, args):
    reader, writer = os.pipe()
    os.close(reader)
    process = spawn(*args, stdout=writer)
    os.close(writer)
    assert (process.communicate()[1], process.returncode) == (b"", 0)
    if "-o" in args:
        assert [each.tags["Contract"] for each in read_boards("out.pbn")] == ["Pass", "3NT"]


@posix
def test_boards_stream_and_ctrl_c_ends_quietly_without_a_half_file(spawn, folder):
    process = spawn("auction", "/dev/stdin", "--brief", "-o", "out.pbn", stdin=subprocess.PIPE)
    process.stdin.write((Path("club.pbn").read_bytes() + b"\n") * 20)
    process.stdin.flush()
    assert process.stdout.readline() == b"  1  passed out      S: P P P P\n"
    process.send_signal(signal.SIGINT)
    # If Ctrl-C fell inside an `exec`, Python ends by the signal itself, which a shell also reports as 130.
    assert process.wait() in (130, -signal.SIGINT)
    assert process.stderr.read() == b""
    assert sorted(path.name for path in folder.iterdir()) == ["club.pbn", "club.yaml"]
