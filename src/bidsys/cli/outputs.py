"""The one place that decides which files a command may write, and writes them."""

import os
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING

from bidsys.cli.screen import ClosedPipe, Screen, warn
from bidsys.cli.signals import signals_as_interrupt
from bidsys.errors import BidsysError, FileError

if TYPE_CHECKING:
    from bidsys.games import Game
    from bidsys.system import System

STANDARD_OUTPUT = "-"
BOARD_FILES = (".pbn", ".lin")
MACHINE_FILES = (".dup", ".bri", ".dge")


@dataclass(kw_only=True)
class Outputs:
    """What one run of a command may write.

    No output replaces an input. A record of people's calls, play or results is replaced only with
    `--force`. An incomplete run replaces nothing: its output goes beside the existing file.

    Attributes:
        command: The name with which files of boards are signed, so that the command can recognise its
            own. It is empty if the boards are a person's play.
        endings: The file endings that are accepted, with `-` if standard output is.
        unfit: Those of the endings that cannot hold this game, each with the reason.
        inputs: The files that the run reads or keeps up to date.
        force: Whether records may be replaced.
        goes_on_from: Tells whether a file is only an earlier state of the output, and so can be replaced.
    """

    command: str
    endings: Sequence[str]
    unfit: Mapping[str, str] = field(default_factory=dict)
    inputs: Sequence[str | None]
    force: bool = False
    goes_on_from: Callable[[str], bool] = lambda _: False

    def check(self, names: Iterable[str]) -> None:
        """Check the names of the outputs before the work starts.

        Raises:
            FileError: If one of the files may not be written.
        """
        from bidsys.formats.disk import file_name

        for name in names:
            if name == STANDARD_OUTPUT and name in self.endings:
                continue
            if reason := self._refusal(name):
                raise FileError(f"cannot write {file_name(name)}: {reason}")

    def write(self, name: str, texts: Iterable[str], is_whole: Callable[[], bool] = lambda: True) -> str:
        """Write one output, and give the name under which it was written.

        `is_whole` tells whether the run was complete. It is called after the last text is made.
        """
        from bidsys.cli.records import signed
        from bidsys.formats.disk import write_texts

        if name == STANDARD_OUTPUT:
            screen = Screen()
            for text in texts:
                screen.raw(text.encode(errors="replace"))
            return "standard output"
        written = name

        def instead() -> str:
            nonlocal written
            if os.path.lexists(name) and not (is_whole() and not self._refusal(name)):
                written = _beside(name, "new" if is_whole() else "partial")
            return written

        if self.command and name.lower().endswith(BOARD_FILES):
            texts = signed(texts, self.command)
        with signals_as_interrupt():
            write_texts(name, texts, instead)
        if written != name:
            warn(f"{name} is left as it was. The output of this run is in {written}")
        return written

    def is_input(self, name: str) -> bool:
        """Whether writing a file would replace an input, under whatever name."""
        return any(other and _same_file(name, other) for other in self.inputs)

    def _refusal(self, name: str) -> str:
        from bidsys.cli.records import holds_records
        from bidsys.formats.disk import cause, file_name

        file_name(name)
        path = Path(name)
        try:
            if path.is_dir():
                return "it is a folder"
            if path.exists() and not path.is_file() and STANDARD_OUTPUT in self.endings:
                return ""  # a pipe or a device is like standard output
            if self.is_input(name):
                return "this command reads that file. Give another name"
            if (ending := path.suffix.lower()) not in self.endings or ending in self.unfit:
                printing = ending == ".pdf" and ".html" in self.endings
                advice = self._choices() + ". For a PDF, print the .html from a browser" * printing
                return f"{self.unfit.get(ending, 'it names no format of this command')}. {advice}"
            if not path.parent.is_dir():
                return "its folder does not exist"
            if not os.access(path if path.exists() else path.parent, os.W_OK):
                return "it is read-only"
            if path.is_file() and not self.force and holds_records(name, self.command):
                advice = "Give another name, or add --force to replace it"
                return (
                    ""
                    if self.goes_on_from(name)
                    else f"it may hold people's calls, play or results. {advice}"
                )
        except OSError as error:
            return cause(error, name)
        return ""

    def _choices(self) -> str:
        *others, last = (ending for ending in self.endings if ending not in (STANDARD_OUTPUT, *self.unfit))
        listed = " or ".join(filter(None, [", ".join(others), last]))
        return f"End it with {listed}" + ", or give - for standard output" * (STANDARD_OUTPUT in self.endings)


def sheets_of(*systems: "System | None") -> list[str]:
    """The files of some systems, with all that they extend and include."""
    return [file for system in systems if system for file in system.program.files]


def unfit_for(game: "Game") -> dict[str, str]:
    """The endings whose formats cannot hold a game's boards, each with the reason."""
    from bidsys.games import BRIDGE

    endings = () if game is BRIDGE else (".lin", *MACHINE_FILES)
    return {ending: f"{ending[1:].upper()} files hold only bridge" for ending in endings}


def try_each(writes: Iterable[Callable[[], object]]) -> None:
    """Do some writes, so that the failure of one does not cancel the others.

    Raises:
        FileError: With the message of each that failed.
    """
    failures = []
    for write in writes:
        try:
            write()
        except ClosedPipe:
            pass
        except BidsysError as error:
            failures.append(str(error))
    if failures:
        raise FileError("\n".join(dict.fromkeys(failures)))


def _same_file(one: str, other: str) -> bool:
    try:
        return os.path.realpath(one) == os.path.realpath(other) or Path(one).samefile(other)
    except (OSError, ValueError):
        return False


def _beside(name: str, word: str) -> str:
    """A free name near a file's, such as match.partial.csv."""
    path = Path(name)
    words = (word if number == 1 else f"{word}-{number}" for number in count(1))
    names = (str(path.with_name(f"{path.stem}.{each}{path.suffix}")) for each in words)
    return next(each for each in names if not os.path.lexists(each))
