"""The saved game: a sitting as versioned JSON, in a file that is replaced whole or not at all."""

import json
import os
import sys
from itertools import count
from pathlib import Path
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from bidsys.errors import BidsysError, FileError
from bidsys.formats.disk import cause, file_name, write_texts
from bidsys.games import BRIDGE, Game
from bidsys.table import scores
from bidsys.table.paths import whole_path
from bidsys.table.round import Origin, Round
from bidsys.table.sides import Side
from bidsys.table.sitting import Sitting
from bidsys.text import decode, printable, quoted

FORMAT = 1
_PartScore = Annotated[int, Field(ge=0, lt=100)]


class _Part(BaseModel):
    model_config = ConfigDict(extra="forbid")


class _Side(_Part):
    system: str
    options: dict[str, bool | int | float | str]
    add: list[str]
    drop: list[str]


class _Deal(_Part):
    origin: Literal["random", "numbered", "composed", "board"]
    number: str
    deal: str
    dealer: str
    vulnerable: str
    sides: tuple[_Side, _Side]
    part_scores: tuple[_PartScore, _PartScore] | None
    replayed: bool
    calls: str
    cards: str
    claimed: int | None


class _Game(_Part):
    format: int
    game: Literal["bridge"]
    started_with: str
    seat: str
    sides: tuple[_Side, _Side]
    dealer: str | None
    seed: int
    dealt: int = Field(ge=0)
    file: str | None
    boards_read: int = Field(ge=0, lt=2**31)
    player: str
    step: bool
    deals: list[_Deal] = Field(min_length=1)


def usual_path() -> Path:
    """Where the game is kept unless another file is named."""
    variable, usual = {
        "win32": ("LOCALAPPDATA", "~/AppData/Local"),
        "darwin": ("XDG_STATE_HOME", "~/Library/Application Support"),
    }.get(sys.platform, ("XDG_STATE_HOME", "~/.local/state"))
    return Path(os.environ.get(variable) or os.path.expanduser(usual), "bidsys", "game.json")  # noqa: PTH111


class SavedGame:
    """The file of one sitting. It never replaces bytes that it has not itself read or written.

    Attributes:
        started_with: What the command that began the sitting asked for, so that the same one resumes it.
    """

    def __init__(self, path: str | None = None) -> None:
        self.path = usual_path() if path is None else whole_path(path)
        self.started_with = ""
        self._known: bytes | None = None

    def read(self) -> Sitting | None:
        """The sitting, or None if there is no file.

        Raises:
            FileError: If the file is damaged, or of a later format.
        """
        data = self._on_disk()
        if data is None:
            return None
        name, advice = file_name(self.path), "The file is left as it is: move it, or name another with --game"
        try:
            saved = _parse(decode(data))
            sitting = _sitting(saved)
        except json.JSONDecodeError as error:
            raise FileError(
                f"{name}:{error.lineno}: the saved game is damaged: {error.msg}. {advice}"
            ) from None
        except BidsysError as error:
            raise FileError(f"{name}: {error}. {advice}") from None
        self._known, self.started_with = data, saved.started_with
        return sitting

    def write(self, sitting: Sitting) -> bool:
        """Save the sitting. If something else has changed the file, go on in a new one, and give False."""
        ours = self._on_disk() in (self._known, None)
        if not ours:
            self.path = self._free_name()
        text = json.dumps(as_data(sitting, self.started_with), indent=1) + "\n"
        write_texts(self.path, [text], "ascii")
        self._known = text.encode()
        return ours

    def set_aside(self) -> Path:
        """Keep a copy of the game that was read, before a new one takes its place."""
        copy = self._free_name()
        write_texts(copy, [decode(self._known or b"")], "utf-8")
        return copy

    def _free_name(self) -> Path:
        names = (self.path.with_name(f"{self.path.stem}-{number}{self.path.suffix}") for number in count(1))
        return next(name for name in names if not os.path.lexists(name))

    def _on_disk(self) -> bytes | None:
        try:
            return self.path.read_bytes()
        except FileNotFoundError:
            return None
        except OSError as error:
            raise FileError(f"cannot read {file_name(self.path)}: {cause(error, self.path)}") from error


def _parse(text: str) -> _Game:
    try:
        data = json.loads(text)
    except json.JSONDecodeError:
        raise
    except (ValueError, RecursionError):
        data = None
    if not isinstance(data, dict) or not isinstance(data.get("format"), int):
        raise BidsysError("this is not a saved game: it has no format number")
    if data["format"] != FORMAT:
        raise BidsysError(
            f"the saved game has format {quoted(data['format'])}, and this bidsys reads {FORMAT}"
        )
    try:
        return _Game.model_validate(data)
    except ValidationError as error:
        first = error.errors()[0]
        where = printable(".".join(map(str, first["loc"])))
        raise BidsysError(f"the saved game is damaged at {where}: {first['msg'].lower()}") from None


def _sitting(saved: _Game) -> Sitting:
    game, rounds, where = BRIDGE, [], ""
    try:
        for place, deal in enumerate(saved.deals):
            where = f" at deals.{place}"
            rounds.append(_round(deal, game))
        where = ""
        scores.rubbers(rounds)
        seat, dealer = game.seat(saved.seat), saved.dealer and game.seat(saved.dealer)
    except BidsysError as error:
        raise BidsysError(f"the saved game is damaged{where}: {error}") from None
    kept = saved.model_dump(include={"seed", "dealt", "file", "boards_read", "player", "step"})
    return Sitting(game=game, seat=seat, dealer=dealer, sides=_sides(saved.sides), rounds=rounds, **kept)


def _round(saved: _Deal, game: Game) -> Round:
    if saved.origin == "numbered" and not (saved.number.isdecimal() and len(saved.number) <= 40):
        raise BidsysError(f"{quoted(saved.number)} is not the number of a deal")
    found = Round(
        origin=Origin(kind=saved.origin, number=saved.number),
        deal=game.deal(saved.deal),
        auction=game.auction((), saved.dealer, saved.vulnerable),
        sides=_sides(saved.sides),
        part_scores=saved.part_scores,
        replayed=saved.replayed,
    )
    for move in (*saved.calls.split(), *saved.cards.split()):
        found = found.then(move)
    return found if saved.claimed is None else found.claimed(saved.claimed)


def _sides(saved: tuple[_Side, _Side]) -> tuple[Side, Side]:
    ours, theirs = (
        Side(side.system, tuple(side.options.items()), tuple(side.add), tuple(side.drop)) for side in saved
    )
    return ours, theirs


def _saved_sides(sides: tuple[Side, Side]) -> tuple[_Side, _Side]:
    ours, theirs = (
        _Side(system=side.system, options=dict(side.options), add=list(side.add), drop=list(side.drop))
        for side in sides
    )
    return ours, theirs


def as_data(sitting: Sitting, started_with: str) -> dict[str, object]:
    """A sitting as the file holds it."""
    deals = [
        {
            "origin": each.origin.kind,
            "number": each.origin.number,
            "deal": each.deal.pbn(),
            "dealer": each.auction.dealer,
            "vulnerable": each.auction.vulnerable,
            "sides": _saved_sides(each.sides),
            "part_scores": each.part_scores,
            "replayed": each.replayed,
            "calls": str(each.auction),
            "cards": str(each.play or ""),
            "claimed": each.play.claimed if each.play else None,
        }
        for each in sitting.rounds
    ]
    kept = {name: getattr(sitting, name) for name in _Game.model_fields if hasattr(sitting, name)}
    own = {"game": sitting.game.name, "sides": _saved_sides(sitting.sides), "deals": deals}
    return _Game.model_validate(kept | own | {"format": FORMAT, "started_with": started_with}).model_dump()
