"""`bidsys tune`: searches the numbers that a sheet marks as tunable."""

import os
from pathlib import Path
from typing import Annotated

import typer

from bidsys.cli import flags
from bidsys.cli.progress import ProgressBar
from bidsys.cli.screen import Screen
from bidsys.cli.signals import signals_as_interrupt
from bidsys.errors import BidsysError

_DEFAULT_BOARDS = 2000


def command(
    sheet: Annotated[str | None, typer.Argument(metavar="SHEET", hidden=True)] = None,
    only: Annotated[
        list[str] | None,
        typer.Option("--only", metavar="NAME", help="Search this number, or this convention's. Repeatable."),
    ] = None,
    against: Annotated[
        str | None,
        typer.Option(
            "--against", metavar="SIDE", help="A side of a match.  [default: the sheet as it stands]"
        ),
    ] = None,
    boards: Annotated[
        int | None,
        typer.Option(
            "--boards",
            "-n",
            metavar="N",
            help=f"How many boards.  [default: {_DEFAULT_BOARDS}, or all of a file]",
        ),
    ] = None,
    seed: flags.BoardSeed = None,
    deals: flags.Deals = None,
    encoding: flags.Encoding = None,
    lines: flags.SolvedLines = None,
    variants: flags.Variants = None,
    fresh: Annotated[
        float,
        typer.Option("--fresh", metavar="SHARE", help="The share of the deals that is kept to confirm."),
    ] = 0.5,
    rounds: Annotated[
        int, typer.Option("--rounds", metavar="N", help="How often a number may be searched.")
    ] = 2,
    system: Annotated[
        str | None, typer.Option("--system", metavar="NAME_OR_PATH", help="In place of SHEET.")
    ] = None,
    options: flags.Options = None,
    add: flags.With = None,
    drop: flags.Without = None,
    their_options: flags.OpponentsOptions = None,
    their_add: flags.OpponentsWith = None,
    their_drop: flags.OpponentsWithout = None,
    player: flags.MatchPlayer = None,
    timeout: flags.Timeout = 30,
    workers: flags.Workers = None,
    cache: flags.Cache = None,
    as_json: flags.Json = False,
) -> None:
    """Search a sheet's tunable numbers, confirm on fresh boards, and print the edit.

    An option is tunable if it has a range, as in `tune: {from: 23, to: 27, step: 1}`. No sheet is written.

    \b
    bidsys tune club.yaml
    bidsys tune club.yaml --against "exec:python3 bot.py" --deals solved.tsv --only game_points
    """
    from bidsys.authoring.tune import tune_system
    from bidsys.authoring.tune.edit import is_shipped
    from bidsys.cli.match_inputs import SideFlags, choose_boards, load_sides, reporting_faults
    from bidsys.cli.tune_report import show_tuning
    from bidsys.match import Program

    name = system if sheet is None else sheet
    if name is None or (sheet is not None and system is not None):
        raise BidsysError("name one sheet to tune, as in: bidsys tune club.yaml")
    if boards is not None and boards < 4:
        raise BidsysError(f"tuning needs 4 boards at the very least, not {boards}. Give it thousands")
    named = [SideFlags(name, options, add, drop)]
    if against is not None or their_options or their_add or their_drop:
        named.append(SideFlags(name if against is None else against, their_options, their_add, their_drop))
    ours, *theirs = load_sides(named, timeout)
    if isinstance(ours, Program):
        raise BidsysError("only a sheet can be tuned. A program can be its opponent, with --against")
    with reporting_faults() as faults:
        count = _DEFAULT_BOARDS if boards is None and deals is None else boards
        chosen = choose_boards(deals, count, seed, lines, variants, faults.append, ours.game, encoding)
    with signals_as_interrupt(), ProgressBar() as progress:
        tuning = tune_system(
            ours,
            chosen,
            against=theirs[0] if theirs else None,
            only=only or (),
            fresh=fresh,
            rounds=rounds,
            workers=workers,
            cache=cache,
            progress=progress,
            player=player,
        )
    shipped_too = os.path.isfile(name) and is_shipped(Path(name))  # noqa: PTH113 - never raises
    with Screen() as screen:
        if as_json:
            screen.json(tuning.to_dict(shipped_too=shipped_too))
        else:
            show_tuning(screen, tuning, shipped_too)
    if faults:
        raise typer.Exit(flags.BAD_INPUT)
