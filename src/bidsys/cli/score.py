"""`bidsys score`: what a contract scores, part by part."""

import re
from contextlib import suppress
from typing import Annotated

import typer

from bidsys.cli import flags
from bidsys.cli.screen import Screen
from bidsys.errors import BidsysError, CallError
from bidsys.games import BRIDGE, BRIDGEOTE, Contract
from bidsys.games.suits import plain
from bidsys.render import scores
from bidsys.render.words import Words, count
from bidsys.scoring import bridgeote
from bidsys.scoring.duplicate import BOOK
from bidsys.text import quoted

_RESULT = re.compile(r"(?:=|[+-] ?[0-9]{1,3})$")


def command(
    words: Annotated[list[str] | None, typer.Argument(metavar="CONTRACT", hidden=True)] = None,
    tricks: Annotated[
        int | None,
        typer.Option("--tricks", metavar="N", help="Bridge: declarer's tricks, in place of = or -1."),
    ] = None,
    vulnerable: Annotated[bool, typer.Option("--vulnerable", help="Bridge: declarer is vulnerable.")] = False,
    points: Annotated[
        int | None, typer.Option("--points", metavar="N", help="Bridgeote: the takers' card points.")
    ] = None,
    capot: Annotated[bool, typer.Option("--capot", help="Bridgeote: the takers won every trick.")] = False,
    belotes: Annotated[
        int, typer.Option("--belotes", metavar="POINTS", help="Bridgeote: what the takers announced.")
    ] = 0,
    defenders_belotes: Annotated[
        int,
        typer.Option(
            "--defenders-belotes", metavar="POINTS", help="Bridgeote: what the defenders announced."
        ),
    ] = 0,
    system: flags.SystemName = None,
    options: flags.Options = None,
    add: flags.With = None,
    drop: flags.Without = None,
    lang: flags.Lang = None,
    as_json: flags.Json = False,
) -> None:
    """Score a contract, and show the parts of the score.

    The game is duplicate bridge, or that of --system.

    \b
    bidsys score 4SX-1 --vulnerable
    bidsys score 3NT --tricks 10
    bidsys score 100S --points 80 --belotes 20 --system bridgeote36
    """
    flags.check_language(lang)
    if not words:
        raise BidsysError("give a contract and its result, as in: bidsys score 4SX-1")
    text = " ".join(plain(" ".join(words)).split())
    named = system is not None or options or add or drop
    game = flags.load_system(system, options, add, drop).game if named else BRIDGE
    with Screen() as screen:
        if game is BRIDGE:
            if points is not None or capot or belotes or defenders_belotes:
                raise BidsysError("card points, capots and belotes are Bridgeote's: add --system bridgeote36")
            result = *_read_result(text, tricks), vulnerable
            if as_json:
                screen.json(scores.bridge_json(*result))
            else:
                scores.show_bridge(screen, Words(lang), *result)
            return
        if tricks is not None or vulnerable:
            raise BidsysError("--tricks and --vulnerable are for bridge: Bridgeote takes --points or --capot")
        contract = game.contract(text)
        if points is None and not capot:
            raise BidsysError(f"to score {contract}, add the takers' card points with --points, or --capot")
        deal = bridgeote.score(
            contract, points, capot=capot, belotes=belotes, defenders_belotes=defenders_belotes
        )
        if as_json:
            screen.json(scores.bridgeote_json(deal))
        else:
            scores.show_bridgeote(screen, Words(lang, game), deal)


def _read_result(text: str, tricks: int | None) -> tuple[Contract, int]:
    """The contract and declarer's tricks, from a text such as `4SX-1` or from `--tricks`."""
    result = _RESULT.search(text)
    contract = _read_contract(text[: result.start()] if result else text, text)
    if result is None:
        if tricks is None:
            raise BidsysError(
                f"{contract} needs a result: write {contract}= or {contract}-1, or add --tricks"
            )
        return contract, tricks
    taken = BOOK + contract.level + (0 if result[0] == "=" else int(result[0].replace(" ", "")))
    if taken not in range(14):
        raise BidsysError(f"{quoted(text)} would be {taken} tricks: declarer takes from 0 to 13")
    if tricks not in (None, taken):
        raise BidsysError(f"{quoted(text)} is {count(taken, 'trick')}, but --tricks says {tricks}")
    return contract, taken


def _read_contract(text: str, typed: str) -> Contract:
    with suppress(CallError):
        if not re.search(r"[=+]|-\s*$", text):
            return BRIDGE.contract(text)
    hint = "write a bid from 1C to 7NT, X or XX if doubled, and the result, as in 3NT=, 4SX-1 or 2HXX+1"
    with suppress(CallError):
        hint = f"for Bridgeote's {BRIDGEOTE.contract(text)}, add --system bridgeote36"
    raise CallError(f"{quoted(typed)} is not a bridge contract: {hint}")
