"""A sitting as versioned JSON."""

import json
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from bidsys.errors import BidsysError
from bidsys.games import BRIDGE, BRIDGEOTE, Game
from bidsys.table.rubbers import rubbers
from bidsys.table.sides import Side
from bidsys.table.sitting import MOST_DEALS, Sitting
from bidsys.table.table_deal import Origin, TableDeal
from bidsys.text import printable, quoted

FORMAT = 2
_MOST_ENTRIES = 1000
_PartScore = Annotated[int, Field(ge=0, lt=100)]
_Short = Annotated[str, Field(max_length=400)]


class _Part(BaseModel):
    model_config = ConfigDict(extra="forbid")


class _Side(_Part):
    system: str
    options: dict[str, bool | int | float | str]
    add: list[str] = Field(max_length=_MOST_ENTRIES)
    drop: list[str] = Field(max_length=_MOST_ENTRIES)


class _Deal(_Part):
    origin: Literal["random", "numbered", "composed", "board"]
    number: str
    deal: _Short
    dealer: _Short
    vulnerable: _Short
    sides: tuple[_Side, _Side]
    part_scores: tuple[_PartScore, _PartScore] | None
    replayed: bool
    calls: str = Field(max_length=20_000)  # well above the longest auction
    cards: _Short
    claimed: int | None


class _Game(_Part):
    format: int
    game: Literal["bridge", "bridgeote"]
    players: int
    started_with: str
    seat: _Short
    sides: tuple[_Side, _Side]
    dealer: _Short | None
    seed: int
    dealt: int = Field(ge=0, lt=2**63)
    file: str | None
    boards_read: int = Field(ge=0, lt=2**31)
    player: str
    step: bool
    deals: list[_Deal] = Field(min_length=1, fail_fast=True)


def from_text(text: str) -> tuple[Sitting, str]:
    """The sitting in a text of any format so far, and what it was started with.

    Raises:
        json.JSONDecodeError: If the text is not JSON.
        BidsysError: If it is no saved game, or a damaged one.
    """
    saved = _parse(text)
    return _sitting(saved), saved.started_with


def _limit_keys(entries: dict[str, object]) -> dict[str, object]:
    """Refuse a huge JSON object, since pydantic would be slow to list a fault for each of its keys."""
    if len(entries) > _MOST_ENTRIES:
        raise BidsysError(f"the saved game is damaged: an object has more than {_MOST_ENTRIES:,} keys")
    return entries


def _parse(text: str) -> _Game:
    try:
        data = json.loads(text, object_hook=_limit_keys)
    except (json.JSONDecodeError, BidsysError):
        raise
    except (ValueError, RecursionError):
        data = None
    if not isinstance(data, dict) or type(data.get("format")) is not int:
        raise BidsysError("this is not a saved game: it has no format number")
    if data["format"] == 1:  # it knew only bridge
        data = {"players": len(BRIDGE.seats), **data}
    elif data["format"] != FORMAT:
        raise BidsysError(
            f"the saved game has format {quoted(data['format'])}, and this bidsys reads 1 to {FORMAT}"
        )
    if isinstance(data.get("deals"), list) and len(data["deals"]) > MOST_DEALS:
        raise BidsysError(f"the saved game has more than {MOST_DEALS:,} deals")
    try:
        return _Game.model_validate(data)
    except ValidationError as error:
        first = error.errors(include_url=False)[0]
        where = printable(".".join(map(str, first["loc"])))
        raise BidsysError(f"the saved game is damaged at {where}: {first['msg'].lower()}") from None


def _sitting(saved: _Game) -> Sitting:
    rounds, where = [], ""
    try:
        game = _game(saved)
        seat, dealer = game.seat(saved.seat), saved.dealer and game.seat(saved.dealer)
        for place, deal in enumerate(saved.deals):
            where = f" at deals.{place}"
            rounds.append(_round(deal, game))
            if not rounds[-1].is_over and place < len(saved.deals) - 1:
                raise BidsysError("only the last deal can be unfinished")
        where = ""
        rubbers(rounds)
    except BidsysError as error:
        raise BidsysError(f"the saved game is damaged{where}: {error}") from None
    kept = saved.model_dump(include={"seed", "dealt", "file", "boards_read", "player", "step"})
    return Sitting(game=game, seat=seat, dealer=dealer, sides=_sides(saved.sides), rounds=rounds, **kept)


def _game(saved: _Game) -> Game:
    if saved.game == BRIDGE.name:
        if saved.players != len(BRIDGE.seats):
            raise BidsysError(f"bridge is not for {quoted(saved.players)} players")
        return BRIDGE
    if any(each.part_scores for each in saved.deals):
        raise BidsysError("Bridgeote has no part scores")
    return BRIDGEOTE.variant({"players": saved.players})


def _round(saved: _Deal, game: Game) -> TableDeal:
    if saved.origin == "numbered" and not (saved.number.isdecimal() and len(saved.number) <= 40):
        raise BidsysError(f"{quoted(saved.number)} is not the number of a deal")
    deal = game.deal(saved.deal)
    found = TableDeal(
        origin=Origin(kind=saved.origin, number=saved.number),
        deal=deal,
        auction=game.auction((), saved.dealer, saved.vulnerable, exposed=deal.exposed),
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
    own = {
        "format": FORMAT,
        "game": sitting.game.name,
        "players": len(sitting.game.seats),
        "started_with": started_with,
        "sides": _saved_sides(sitting.sides),
        "deals": deals,
    }
    return _Game.model_validate(kept | own).model_dump()
