"""An outside bidder: a program that answers one JSON line with another."""

import json
import math
import os
import shlex
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import IO, cast

from bidsys.errors import BidsysError, CallError
from bidsys.formats.disk import cause
from bidsys.games import Auction, Hand
from bidsys.text import printable, quoted

_LONGEST_ANSWER = 1 << 20
_STDERR_TAIL = 600
"""How many bytes of a program's standard error go into a message."""
_GRACE = 1.0
"""The seconds that a program has to end by itself."""
_POLL_INTERVAL = 0.05


@dataclass(frozen=True, slots=True, init=False)
class Program:
    """A side that is played by an outside program. Each worker starts its own copy, without a shell.

    >>> Program("python3 'my bot.py' --fast").command
    ('python3', 'my bot.py', '--fast')

    Attributes:
        command: The program and its arguments. One text is split as a shell would split it.
        timeout: The seconds that it has for each call. The first includes its start.
    """

    command: tuple[str, ...]
    timeout: float

    def __init__(self, command: str | Sequence[str | os.PathLike[str]], timeout: float = 30) -> None:
        words = _split(command) if isinstance(command, str) else [os.fspath(word) for word in command]
        if not words or not words[0]:
            raise BidsysError("the command line of the outside program is empty")
        if not isinstance(timeout, int | float) or not 0 < timeout < math.inf:
            raise BidsysError(f"the timeout is a number of seconds above 0, not {quoted(timeout)}")
        object.__setattr__(self, "command", tuple(words))
        object.__setattr__(self, "timeout", timeout)

    @property
    def name(self) -> str:
        """The command line without its folders."""
        return " ".join(os.path.basename(word) or word for word in self.command)  # noqa: PTH119


def _split(line: str) -> list[str]:
    try:
        return shlex.split(line.replace("\\", "\\\\") if os.name == "nt" else line)
    except ValueError as error:
        raise BidsysError(f"cannot read the command line {quoted(line, 200)}: {cause(error)}") from error


class RunningProgram:
    """A running program, which is asked for one call at a time. The caller must `close` it."""

    def __init__(self, program: Program) -> None:
        self._program = program
        try:
            # In a group of its own, so that its children end with it and Ctrl-C is left to the match.
            self._process = subprocess.Popen(
                program.command,
                bufsize=0,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.PIPE,
                start_new_session=True,
            )
        except (OSError, ValueError) as error:
            raise BidsysError(f"cannot start {quoted(program.command[0], 200)}: {cause(error)}") from error
        self._questions = cast(IO[bytes], self._process.stdin)
        self._answers = cast(IO[bytes], self._process.stdout)
        self._stderr_tail = b""
        self._deadline = math.inf
        self._late = False
        self._closed = threading.Event()
        self._listener = threading.Thread(target=self._listen, daemon=True)
        self._listener.start()
        threading.Thread(target=self._watch, daemon=True).start()

    def call(self, hand: Hand, auction: Auction) -> Auction:
        """The auction after the program's call.

        Raises:
            BidsysError: If no legal call comes in time. The program is then ended.
        """
        question = json.dumps(
            {
                "hand": str(hand),
                "auction": str(auction),
                "dealer": auction.dealer,
                "vulnerable": auction.vulnerable,
            }
            | ({"exposed": " ".join(map(str, auction.exposed))} if auction.exposed else {})
        )
        try:
            return _after(auction, self._ask(question))
        except _ProgramError as fault:
            self.kill()
            self._listener.join(_GRACE)
            lines = [f"the program {quoted(self._program.name, 200)} {fault}", f"  It was asked {question}"]
            if words := printable(self._stderr_tail.decode(errors="replace").replace("\r", "")).strip():
                lines += ["  Its standard error ends:", *(f"    {line}" for line in words.split("\n"))]
            raise BidsysError("\n".join(lines)) from None

    def _ask(self, question: str) -> bytes:
        answer = b""
        self._deadline = time.monotonic() + self._program.timeout
        with suppress(OSError):  # a program that has ended may still have left an answer
            self._questions.write(f"{question}\n".encode())
        while (
            b"\n" not in answer and len(answer) <= _LONGEST_ANSWER and (more := self._answers.read(1 << 16))
        ):
            answer += more
        self._deadline = math.inf
        if self._late:
            raise _ProgramError(
                f"gave no answer within {self._program.timeout:g} s. Does it flush each line?"
            )
        if not answer:
            raise _ProgramError(f"{self._ending()} without an answer")
        return answer

    def _ending(self) -> str:
        try:
            code = self._process.wait(_GRACE)
        except subprocess.TimeoutExpired:
            return "closed its output"
        return f"ended with exit code {code}" if code >= 0 else f"was ended by signal {-code}"

    def _listen(self) -> None:
        with cast(IO[bytes], self._process.stderr) as errors:
            while more := errors.read(1 << 16):
                self._stderr_tail = (self._stderr_tail + more)[-_STDERR_TAIL:]

    def _watch(self) -> None:
        """Kill the program when it misses its deadline, which also ends the wait for its answer."""
        while not self._closed.wait(_POLL_INTERVAL):
            if time.monotonic() > self._deadline:
                self._late = self._process.poll() is None
                self.kill()
                return

    def kill(self) -> None:
        """End the program and its children at once. Any thread may do so."""
        if not self._closed.is_set():
            with suppress(OSError):
                if sys.platform == "win32":
                    self._process.kill()
                else:
                    os.killpg(self._process.pid, signal.SIGKILL)

    def close(self) -> None:
        """End the program's input, and then whatever is left of the program."""
        try:
            with suppress(OSError, subprocess.TimeoutExpired):
                self._questions.close()
                self._process.wait(_GRACE)
        finally:
            self.kill()
            self._closed.set()
            self._process.wait()
            self._answers.close()


class _ProgramError(Exception):
    """A program misbehaved. The message is worded to follow the program's name."""


def _after(auction: Auction, answer: bytes) -> Auction:
    text = answer.decode("utf-8-sig", errors="replace").strip()
    try:
        data = json.loads(text)
    except (ValueError, RecursionError):
        data = None
    if isinstance(data, dict) and data.get("error"):
        raise _ProgramError(f"answered with the error {quoted(data['error'], 300)}")
    if not isinstance(data, dict) or not isinstance(data.get("call"), str):
        raise _ProgramError(f'answered {quoted(text, 200)}, and not with one line such as {{"call": "1NT"}}')
    try:
        return auction.then(auction.game.call(data["call"]))
    except CallError as error:
        raise _ProgramError(f"made a call that cannot stand: {error}") from error
