"""`bidsys check`: the holes in a sheet."""

from pathlib import Path
from typing import Annotated

import typer

from bidsys.authoring.check import DEALS, Report, check
from bidsys.cli import flags
from bidsys.cli.progress import spinner
from bidsys.cli.screen import Screen
from bidsys.cli.watching import Watcher
from bidsys.errors import BidsysError
from bidsys.render.checks import show_report
from bidsys.render.data import check_json

FAULTS_FOUND = 1
_WATCHING_DEALS = 60


def command(
    sheet: Annotated[str | None, typer.Argument(metavar="SHEET", hidden=True)] = None,
    deals: Annotated[
        int | None,
        typer.Option(
            "--deals",
            metavar="N",
            help=f"How many random deals to bid: {DEALS}, or {_WATCHING_DEALS} with --watch.",
        ),
    ] = None,
    seed: Annotated[int, typer.Option("--seed", metavar="N", help="Which random deals.")] = 1,
    everything: Annotated[bool, typer.Option("--all", help="List every finding, and the remarks.")] = False,
    watch: Annotated[bool, typer.Option("--watch", help="Check again whenever the sheet is saved.")] = False,
    system: flags.SystemName = None,
    options: flags.Options = None,
    add: flags.With = None,
    drop: flags.Without = None,
    as_json: flags.Json = False,
) -> None:
    """Find the holes in a sheet, each with a hand that shows it.

    SHEET is a path or a shipped name. The exit code is 1 if there are faults.

    \b
    bidsys check club.yaml
    bidsys check club.yaml --watch
    bidsys check nice_ideas --option jacoby
    """
    if sheet is not None and system is not None:
        raise BidsysError("name the sheet once: as the argument, or with --system")
    name, watcher = system if sheet is None else sheet, Watcher()
    deals = (_WATCHING_DEALS if watch else DEALS) if deals is None else deals

    def run() -> Report:
        loaded = flags.load_system(name, options, add, drop)
        watcher.add(loaded.program.files if watch else ())
        with spinner("Checking") as show:

            def progress(stage: str) -> None:
                watcher.stop_if_edited()
                if show:
                    show(stage)

            report = check(loaded, deals, seed, progress=progress)
        with Screen() as screen:
            if as_json:
                screen.json(check_json(loaded.name, report))
            else:
                show_report(screen, loaded.name, report, everything=everything)
        return report

    if watch:
        watcher.add(
            each for each in (name, *(add or ())) if each and Path(each).suffix and Path(each).is_file()
        )
        watcher.repeat(run)
    if run().faults:
        raise typer.Exit(FAULTS_FOUND)
