"""A small system, a small file of boards, and ways to run the command on them."""

import io
import json
import os
import subprocess
import sys
from typing import NamedTuple

import pytest

from bidsys.cli import main

SHEET = """\
format: 1
name: Club
says: A [bold]small[/bold] system
options:
  nt_min: {default: 15, says: The least for 1NT}
  suited: {default: true, says: Open 1♥ and 1♠}
  light: false
sections:
  - title: Openings
    after: ""
    rules:
      - call: 1NT
        when: balanced and nt_min <= hcp <= nt_min + 2
        says: Balanced, {hcp}
        tags: [notrump]
      - call: 1x
        for: {x: [S, H]}
        when: suited and length(x) >= 5 and hcp >= (10 if light else 12)
        says: Five {x}
  - title: Answers
    after: notrump
    rules:
      - call: 2C
        when: hcp >= 8 and spades >= 4
        says: Asks for a major
        artificial: true
        forcing: round
        then:
          - {call: 2D, says: Nothing to tell}
      - call: 3NT
        when: hcp >= 10
        says: To play
translate:
  fr:
    To play: Pour les jouer, de bon cœur
"""

BOARDS = """\
[Board "1"]
[Dealer "S"]
[Vulnerable "NS"]
[Deal "E:KJ5.QJT2.A94.Q32 T98.A98.KQT7.AJ4 764.763.6532.865 AQ32.K54.J8.KT97"]

[Board "2"]
[Dealer "N"]
[Vulnerable "All"]
[Deal "N:AQ32.K54.Q8.KQ97 KJ5.QJT2.A94.T32 T98.A98.KJT7.AJ4 764.763.6532.865"]
[Auction "N"]
1NT Pass 2NT Pass
Pass Pass
"""


class Result(NamedTuple):
    code: int
    out: str
    err: str

    @property
    def objects(self):
        return [json.loads(line) for line in self.out.splitlines()]

    @property
    def json(self):
        (only,) = self.objects
        return only


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    """The current folder, with club.yaml and club.pbn. The user's own state is out of reach."""
    for variable in "XDG_STATE_HOME", "LOCALAPPDATA":
        monkeypatch.setenv(variable, str(tmp_path / "state"))
    (tmp_path / "club.yaml").write_text(SHEET, encoding="utf-8")
    (tmp_path / "club.pbn").write_text(BOARDS, encoding="utf-8")
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.fixture
def run(capsys):
    """Runs the command in this process."""
    return lambda *args: Result(main([str(arg) for arg in args]), *capsys.readouterr())


@pytest.fixture
def club(run):
    """Runs the command with the small system."""
    return lambda *args: run(*args, "--system", "club.yaml")


@pytest.fixture
def spawn():
    """Starts `python -m bidsys` with the small system, and ends it after the test."""
    started = []

    def start(*args, stdout=subprocess.PIPE, stderr=subprocess.PIPE, stdin=None, **variables):
        command = [sys.executable, "-m", "bidsys", *args, "--system", "club.yaml"]
        plain = {name: value for name, value in os.environ.items() if "COLOR" not in name}
        env = plain | {"PYTHONIOENCODING": "utf-8", "TERM": "xterm"} | variables
        started.append(subprocess.Popen(command, stdin=stdin, stdout=stdout, stderr=stderr, env=env))
        return started[-1]

    yield start
    for process in started:
        with process:
            process.kill()


class Terminal(io.StringIO):
    def isatty(self):
        return True


@pytest.fixture
def terminal(monkeypatch):
    """Puts a colour terminal in the place of stdout or stderr."""
    for name in ("NO_COLOR", "FORCE_COLOR", "TTY_COMPATIBLE", "TTY_INTERACTIVE"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setenv("COLUMNS", "80")

    def attach(name):
        monkeypatch.setattr(sys, name, stream := Terminal())
        return stream

    return attach
