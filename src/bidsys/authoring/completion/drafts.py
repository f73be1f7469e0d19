"""Reads a sheet that is being typed, as far as it can be read."""

from __future__ import annotations

import os
import re
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from bidsys.errors import Problem, SheetError
from bidsys.loading import Recipe, read_layers
from bidsys.rules.sheet.library import Kept, kept_texts, read_bytes
from bidsys.rules.sheet.models import FORMAT
from bidsys.rules.sheet.reader import parse
from bidsys.text import decode

if TYPE_CHECKING:
    from bidsys.rules import LayerStack

_BLANK = f"format: {FORMAT}\n"
_TOP_KEY = re.compile(r"^(?=[a-z])", re.MULTILINE)


def read_draft(path: Path) -> LayerStack:
    """The layers of a sheet, without the keys that are not YAML yet. At worst they are a blank sheet's."""
    problems: list[Problem] = []
    stack = _layers(path, (), problems)
    faulty = filter(os.path.isfile, {Path(problem.file) for problem in problems})
    broken = [file for file in faulty if not parse(file, read_bytes(file))[0]]
    if broken:
        stack = _layers(path, kept_texts({file: _readable_keys(file) for file in broken}), [])
    return stack or read_layers(Recipe(path, {}, (), (), None, kept_texts({path: _BLANK})), [])


def _layers(path: Path, files: Kept, problems: list[Problem]) -> LayerStack | None:
    with suppress(SheetError):
        return read_layers(Recipe(path, {}, (), (), None, files), problems)
    return None


def _readable_keys(path: Path) -> str:
    """Each key at the margin that can be read alone, with the lines below it."""
    blocks = _TOP_KEY.split(decode(read_bytes(path)))
    return "".join(block for block in blocks if parse(path, block.encode())[0]) or _BLANK
