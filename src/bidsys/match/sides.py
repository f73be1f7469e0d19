"""A side as it travels to the workers, and as a journal recognises it."""

import hashlib
import json
import pickle
from contextlib import suppress
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path

from bidsys.errors import BidsysError
from bidsys.games import BRIDGE
from bidsys.match.program import Program
from bidsys.system import System
from bidsys.text import quoted

Side = System | Program


@dataclass(frozen=True, slots=True)
class Packed:
    """A system that a worker has yet to load. Equal digests mean equal sheets and settings."""

    name: str
    digest: str
    recipe: bytes = field(compare=False, repr=False)


def check_side(side: Side) -> None:
    """Refuse what cannot play a match."""
    if not isinstance(side, System | Program):
        raise BidsysError(f"a side is a System from load() or a Program, not {quoted(side)}")
    if isinstance(side, System) and side.game is not BRIDGE:
        raise BidsysError(f"matches are for bridge, and {side.name} is a system for {side.game.name}")


def digest(side: Side) -> str:
    """A text that changes with a program's command line, or with a system's files or settings."""
    if isinstance(side, Program):
        return hashlib.sha256(json.dumps(side.command).encode()).hexdigest()
    _, settings = side.__reduce__()
    total = hashlib.sha256(json.dumps(settings, default=str, sort_keys=True).encode())
    for path, sheet in side.sheets.items():
        total.update(repr(sheet).encode(errors="replace"))
        with suppress(OSError):
            total.update(Path(path).read_bytes())  # a new comment moves the rules to other lines
    return total.hexdigest()


def pack(side: Side) -> Packed | Program:
    """The side in a form that costs nothing to receive."""
    return side if isinstance(side, Program) else Packed(side.name, digest(side), pickle.dumps(side))


@lru_cache(maxsize=4)
def unpack(packed: Packed) -> System:
    """The system, which this process then keeps with all that it has worked out."""
    try:
        system: System = pickle.loads(packed.recipe)
    except BidsysError as error:
        raise BidsysError(f"a worker cannot load {packed.name}: {error}") from error
    if digest(system) != packed.digest:
        raise BidsysError(
            f"a worker found other sheets for {packed.name}: they have changed since the match began, "
            "or its machine has another copy"
        )
    return system
