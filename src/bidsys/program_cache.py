"""Keeps compiled programs on disk, as Python keeps byte code. Whatever goes wrong there is only a miss."""

import hashlib
import json
import os
import sys
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import NamedTuple

from bidsys.errors import FileError
from bidsys.folders import cache_folder
from bidsys.rules.sheet.library import Kept, read_bytes

_MOST_ENTRIES = 100
_DIGEST = hashlib.sha256().digest_size


class Entry(NamedTuple):
    """A program's bytes, its game with the number of players, and the files from which it was made."""

    program: bytes
    game: str
    players: int
    files: Kept


def fetch(request: object, kept: Kept) -> Entry:
    """The entry for the arguments of a load. The `kept` files are not read again.

    Raises:
        OSError: If there is none.
        LookupError: If it is damaged, or a file from which it was made has changed.
    """
    data = (path := _path(request)).read_bytes()
    if hashlib.sha256(data[_DIGEST:]).digest() != data[:_DIGEST]:
        raise LookupError("the entry is damaged")
    heading, _, program = data[_DIGEST:].partition(b"\n")
    game, players, listed = json.loads(heading)
    given = {file[0]: file for file in kept}
    files = tuple(given.get(path) or _on_disk(path) for path, *_ in listed)
    if _listed(files) != listed:
        raise LookupError("a file has changed")
    with suppress(OSError):
        os.utime(path)  # an entry that is in use is the last to be dropped
    return Entry(program, game, players, files)


def store(request: object, entry: Entry) -> None:
    """Keep an entry, and drop those that were unused for longest if there are too many."""
    body = json.dumps([entry.game, entry.players, _listed(entry.files)]).encode() + b"\n" + entry.program
    with suppress(OSError, ValueError, FileError):
        path = _path(request)
        path.parent.mkdir(0o700, parents=True, exist_ok=True)
        path.write_bytes(
            hashlib.sha256(body).digest() + body
        )  # a reader that comes too soon finds it damaged
        for old in sorted(path.parent.glob("*.program"), key=os.path.getmtime)[:-_MOST_ENTRIES]:
            old.unlink()


def _path(request: object) -> Path:
    name = hashlib.sha256(ascii((request, _build())).encode()).hexdigest()[:32]
    return cache_folder() / "programs" / f"{name}.program"


@cache
def _build() -> list[object]:
    """Stands for this version of bidsys and of Python. It also changes when a checkout is edited."""
    package, suffix = Path(__file__).parent, Path(__file__).suffix  # the studio ships only byte code
    sources = [package / f"loading{suffix}"]
    for name in ("rules", "games", "eval", "judgement"):
        sources += sorted((package / name).rglob(f"*{suffix}"))
    return [sys.version, *((status.st_size, status.st_mtime_ns) for status in map(os.stat, sources))]


def _on_disk(path: str) -> tuple[str, str, bytes | None]:
    is_file = os.path.isfile(path)  # noqa: PTH113 - never raises. A pipe can be read only once.
    return (path, os.path.realpath(path), read_bytes(Path(path))) if is_file else (path, "", None)


def _listed(files: Kept) -> list[list[str]]:
    return [
        [path, real, "" if data is None else hashlib.sha256(data).hexdigest()] for path, real, data in files
    ]
