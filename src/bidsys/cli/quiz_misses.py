"""The misses that `bidsys quiz` keeps: whose they are, which come back, and forgetting them."""

import json
import os
from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import partial
from pathlib import Path

from bidsys.cli.screen import warn
from bidsys.deals.questions import Question
from bidsys.errors import FileError
from bidsys.folders import state_folder
from bidsys.quiz import Answer, Syllabus, recalled, remembered
from bidsys.quiz.misses import as_miss
from bidsys.quiz.store import MissStore
from bidsys.system import LIBRARY, System
from bidsys.text import parse_options
from bidsys.threads import cached_property

_Flag = Sequence[str] | None


class Mode(StrEnum):
    """The values of `--misses`."""

    MIX = "mix"
    ONLY = "only"
    OFF = "off"


def queue_key(syllabus: Syllabus, options: _Flag, add: _Flag, drop: _Flag, their_options: _Flag) -> str:
    """The sheets and the flags that change them, in one spelling. An edit of a sheet does not change it."""

    def described(system: System, texts: _Flag) -> list[object]:
        sheet = Path(system.path).stem if LIBRARY.ships(system.path) else os.path.realpath(system.path)
        return [sheet, {name: system.options.get(name) for name in parse_options(texts or ())}]

    theirs = None if syllabus.opponents is syllabus.system else described(syllabus.opponents, their_options)
    conventions = [sorted({name.casefold() for name in names or ()}) for names in (add, drop)]
    return json.dumps([described(syllabus.system, options), conventions, theirs], sort_keys=True)


@dataclass
class KeptMisses:
    """A pupil's misses on a syllabus.

    Attributes:
        key: What tells this system's queue from another's.
        is_on: Whether answers are noted. A sitting goes on without the file, if that cannot be used.
    """

    syllabus: Syllabus
    key: str
    pupil: str
    is_on: bool

    @cached_property
    def _store(self) -> MissStore:
        return MissStore(state_folder() / "misses.sqlite", self.key, self.pupil)

    def waiting(self) -> list[Question]:
        """Those that are to come back, the longest waiting first."""
        return list(recalled(self._store.read(), self.syllabus))

    def share_of(self, count: int, caption: str) -> list[Question]:
        """Those that open a sitting of so many questions: half of it at most."""
        try:
            return [replace(each, caption=caption) for each in self.waiting()[: (count + 1) // 2]]
        except FileError as error:
            self._give_up(error)
            return []

    def note(self, answer: Answer) -> None:
        """Save an answer's effect at once, so that an interruption loses nothing."""
        try:
            if self.is_on:
                self._store.change(partial(remembered, answer=answer))
        except FileError as error:
            self._give_up(error)

    def forget(self) -> int:
        """Forget those that are waiting, and give their number."""
        gone = list(map(as_miss, self.waiting()))
        self._store.change(lambda misses: [each for each in misses if each not in gone])
        return len(gone)

    def _give_up(self, error: FileError) -> None:
        self.is_on = False
        warn(f"{error}. The misses of this sitting are not kept.")
