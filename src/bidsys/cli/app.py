"""Registers the subcommands, runs one, and turns its errors into an exit code."""

import re
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import Annotated

import typer

from bidsys.cli.flags import BAD_INPUT
from bidsys.cli.screen import ClosedPipe, Screen, warn
from bidsys.errors import BidsysError

_VOID_IN_SPADES = re.compile(r"-+(\s.*|(\.[^.]*){3})")

_COMMANDS = {
    "bid": "bid",
    "explain": "explain",
    "lead": "lead",
    "eval": "evaluate",
    "score": "score",
    "systems": "systems",
    "conventions": "conventions",
    "auction": "auction",
    "review": "review",
    "check": "check",
    "deal": "deal",
    "play": "play",
    "quiz": "quiz",
    "simulate": "simulate",
    "match": "match",
    "blunders": "blunders",
    "serve": "serve",
    "join": "join",
    "diff": "diff",
    "tune": "tune",
    "notes": "notes",
    "card": "card",
    "new": "new",
    "schema": "schema",
}
"""Each subcommand, and its module."""


def _app(first_word: str) -> typer.Typer:
    """The application, with only the subcommand that is called: setting up the others takes time."""
    app = typer.Typer(
        add_completion=False,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    app.callback()(_top)
    for name in [first_word] if first_word in _COMMANDS else _COMMANDS:
        app.command(name)(import_module(f"bidsys.cli.{_COMMANDS[name]}").command)
    return app


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        with Screen() as screen:
            screen.line(f"bidsys {version('bidsys')}")
        raise typer.Exit


def _top(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    """Bid hands by a system that is written as a YAML sheet, and say why.

    \b
    bidsys bid K432.AQ965.T3.98 "1NT P"
    bidsys explain "1NT P 2C P 2H"
    bidsys auction boards.pbn
    """


def run(args: Sequence[str] | None = None) -> int:
    """Run the command, by default with the arguments of the process, and give its exit code."""
    given = sys.argv[1:] if args is None else args
    # The space keeps a hand such as -.AKQ32.K5432.J82 from being taken for a flag.
    words = [f" {word}" if _VOID_IN_SPADES.fullmatch(word) else word for word in given]
    try:
        _app(words[0] if words else "")(words or ["--help"], prog_name="bidsys")
    except SystemExit as end:
        return int(end.code or 0)
    except BidsysError as error:
        warn(str(error))
        return BAD_INPUT
    except ClosedPipe:
        return 0
    return 0
