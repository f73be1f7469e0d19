"""`bidsys match`: plays two sides against each other."""

from functools import partial
from typing import Annotated

import typer

from bidsys.cli import flags
from bidsys.cli.match_progress import MatchProgress, without_logs
from bidsys.cli.outputs import Outputs, sheets_of, try_each
from bidsys.cli.screen import Screen, warn
from bidsys.cli.signals import signals_as_interrupt
from bidsys.errors import BidsysError, FileError


def command(
    sides: Annotated[list[str], typer.Argument(metavar="A B", hidden=True)],
    boards: Annotated[
        int | None,
        typer.Option(
            "--boards", "-n", metavar="N", help="How many boards.  [default: 200, or all of a file]"
        ),
    ] = None,
    seed: flags.BoardSeed = None,
    deals: flags.Deals = None,
    encoding: flags.Encoding = None,
    lines: flags.SolvedLines = None,
    variants: flags.Variants = None,
    system: Annotated[
        str | None, typer.Option("--system", metavar="NAME_OR_PATH", help="Side A, if only B is given.")
    ] = None,
    options: flags.Options = None,
    add: flags.With = None,
    drop: flags.Without = None,
    their_options: flags.OpponentsOptions = None,
    their_add: flags.OpponentsWith = None,
    their_drop: flags.OpponentsWithout = None,
    think: flags.Think = False,
    player: flags.MatchPlayer = None,
    timeout: flags.Timeout = 30,
    workers: flags.Workers = None,
    scheduler: flags.Scheduler = None,
    cache: flags.Cache = None,
    journal: Annotated[
        str | None,
        typer.Option("--journal", metavar="FILE", help="Keep finished boards here, and resume from it."),
    ] = None,
    worst: Annotated[
        int, typer.Option("--worst", metavar="N", help="How many of the worst boards to show.")
    ] = 5,
    outputs: Annotated[
        list[str] | None,
        typer.Option("--output", "-o", metavar="FILE", help="Write .pbn, .csv or .json. Repeatable."),
    ] = None,
    force: flags.Force = False,
    as_json: flags.Json = False,
) -> None:
    """Bid boards at two tables, and score A against B.

    Bridge is scored double dummy, or by estimated tricks if the solver is not installed. In Bridgeote the
    cards are played out.

    A side is a shipped system, a sheet, or exec: and the command line of a program that answers as
    `bidsys serve` does. --option, --with, --without and --think are for A. An interrupted match resumes
    when it is run again.

    \b
    bidsys match club.yaml nice_ideas -n 500 -o match.pbn
    bidsys match nice_ideas "exec:python3 bot.py" --deals solved.tsv --lines 1-2000
    bidsys match mine.yaml bridgeote36 --option players=3
    """
    from bidsys.cli.match_inputs import SideFlags, choose_boards, load_sides, reporting_faults
    from bidsys.cli.match_report import show_report
    from bidsys.match import Match, MatchError, Program, play_match
    from bidsys.match.export import ENDINGS, match_texts, unfit_endings
    from bidsys.match.sides import game_of

    names = sides if system is None else [system, *sides]
    if len(names) != 2:
        raise BidsysError(f"a match has two sides, not {len(names)}. Put a program's command line in quotes")
    if worst < 0:
        raise BidsysError(f"--worst is 0 or more, not {worst}")
    named = SideFlags(names[0], options, add, drop), SideFlags(names[1], their_options, their_add, their_drop)
    a, b = load_sides(named, timeout)
    game = game_of([a, b])
    read = [
        file for side in (a, b) for file in (side.command if isinstance(side, Program) else sheets_of(side))
    ]
    files = Outputs(
        command="match",
        endings=ENDINGS,
        unfit=unfit_endings(game),
        inputs=[deals, journal, *read],
        force=force,
    )
    files.check(outputs or ())
    with reporting_faults() as faults:
        chosen = choose_boards(deals, boards, seed, lines, variants, faults.append, game, encoding)
    progress = MatchProgress()

    def show(match: Match) -> None:
        with Screen() as screen:
            if as_json:
                screen.json(match.to_dict(worst))
            else:
                show_report(screen, match, worst)

    def write(name: str, match: Match) -> None:
        files.write(name, match_texts(name, match), lambda: len(match.results) == len(chosen) and not faults)

    def deliver(match: Match) -> None:
        progress.bar.stop()
        try:
            try_each([partial(show, match), *(partial(write, name, match) for name in outputs or ())])
        except FileError as error:
            raise FileError(f"{error}\n{progress.kept()}") from error

    try:
        with signals_as_interrupt(), without_logs(), progress.bar:
            play_match(
                a,
                b,
                chosen,
                workers=workers,
                executor=scheduler,
                cache=cache,
                journal=journal,
                progress=progress,
                player=player,
                think=think,
                save=deliver,
            )
    except MatchError as error:
        try:
            if error.match.results:
                deliver(error.match)
        finally:
            warn(f"{error}\n{progress.kept()}".strip())
        raise typer.Exit(flags.BAD_INPUT) from None
    except KeyboardInterrupt:
        warn(f"Interrupted. {progress.kept()}")
        raise
    if faults:
        raise typer.Exit(flags.BAD_INPUT)
