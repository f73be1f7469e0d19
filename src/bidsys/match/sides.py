"""The sides of a match: checking them, sending them to the workers, and identifying them in a journal."""

import hashlib
import json
import pickle
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from importlib.metadata import PackageNotFoundError, version
from pathlib import Path

from bidsys.errors import BidsysError
from bidsys.games import BRIDGE, Game
from bidsys.match.boards import game_name
from bidsys.match.program import Program
from bidsys.play import player
from bidsys.system import System
from bidsys.text import quoted

Side = System | Program
DEFAULT_PLAYER = "strong"


@dataclass(frozen=True, slots=True)
class PickledSystem:
    """A system that a worker has yet to load. Equal digests mean equal sheets and settings."""

    name: str
    digest: str
    pickled: bytes = field(compare=False, repr=False)


def game_of(sides: Sequence[Side], default: Game = BRIDGE) -> Game:
    """The game of the sides that are systems. Programs alone play the default.

    Raises:
        BidsysError: If the sides cannot meet in a match.
    """
    for side in sides:
        if not isinstance(side, System | Program):
            raise BidsysError(f"a side is a System from load() or a Program, not {quoted(side)}")
    systems = [side for side in sides if isinstance(side, System)]
    if len({system.game for system in systems}) > 1:
        games = ", and ".join(f"{system.name} is for {game_name(system.game)}" for system in systems)
        raise BidsysError(f"the two sides play different games: {games}")
    return systems[0].game if systems else default


def player_of(game: Game, name: str | None) -> str:
    """The name of the card player of a match, checked. Bridge has none."""
    if game is BRIDGE:
        if name is not None:
            raise BidsysError("bridge is scored double dummy, so a card player is for Bridgeote only")
        return ""
    player(chosen := DEFAULT_PLAYER if name is None else name)
    return chosen


def release() -> str:
    """The version of bidsys, on which the calls and the cards also depend."""
    try:
        return version("bidsys")
    except PackageNotFoundError:
        return ""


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


def pack(side: Side) -> PickledSystem | Program:
    """A side in a form that a worker can receive without loading it at once."""
    return side if isinstance(side, Program) else PickledSystem(side.name, digest(side), pickle.dumps(side))


def unpack(packed: PickledSystem) -> System:
    """The system, loaded in this process."""
    try:
        system: System = pickle.loads(packed.pickled)
    except BidsysError as error:
        raise BidsysError(f"a worker cannot load {packed.name}: {error}") from error
    if digest(system) != packed.digest:
        raise BidsysError(
            f"a worker found other sheets for {packed.name}: they have changed since the match began, "
            "or its machine has another copy"
        )
    return system
