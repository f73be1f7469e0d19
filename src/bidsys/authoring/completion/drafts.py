"""Reads a sheet that is being typed, and the head of a shipped one, key by key."""

from __future__ import annotations

import os
import re
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from bidsys.errors import Problem, SheetError
from bidsys.loading import Recipe, read_layers
from bidsys.rules.sheet.library import Kept, read_bytes
from bidsys.rules.sheet.models import FORMAT, Sheet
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
        stack = _layers(path, tuple(_kept(file, _readable_keys(file)) for file in broken), [])
    return stack or read_layers(Recipe(path, {}, (), (), None, (_kept(path, _BLANK),)), [])


@cache
def head(path: Path) -> Sheet:
    """A shipped sheet's game, its line about itself and its options. The rest would be slow to read."""
    blocks = (block for block in _blocks(path) if block.startswith(("game:", "says:", "options:")))
    file, _ = parse(path, "".join([_BLANK, *blocks]).encode())
    assert file is not None
    return file.sheet


def _layers(path: Path, files: Kept, problems: list[Problem]) -> LayerStack | None:
    with suppress(SheetError):
        return read_layers(Recipe(path, {}, (), (), None, files), problems)
    return None


def _kept(path: Path, text: str) -> tuple[str, str, bytes]:
    return str(path.absolute()), os.path.realpath(path), text.encode()


def _blocks(path: Path) -> list[str]:
    """Each key at the margin, with the lines below it."""
    return _TOP_KEY.split(decode(read_bytes(path)))


def _readable_keys(path: Path) -> str:
    return "".join(block for block in _blocks(path) if parse(path, block.encode())[0]) or _BLANK
