"""`bidsys join`: bids and plays at a table manager's table."""

from contextlib import suppress
from typing import Annotated

import typer

from bidsys.cli import flags
from bidsys.cli.outputs import BOARD_FILES, Outputs, sheets_of
from bidsys.cli.screen import ClosedPipe, Screen, warn
from bidsys.cli.signals import signals_as_interrupt
from bidsys.errors import BidsysError
from bidsys.render.played_boards import played_json, played_line
from bidsys.render.words import Words


def command(
    address: Annotated[str, typer.Argument(metavar="HOST:PORT", hidden=True)],
    seats: Annotated[
        list[str] | None,
        typer.Option("--seat", metavar="SEAT", help="N, E, S or W, or several such as NS. Repeatable."),
    ] = None,
    team: Annotated[
        str | None,
        typer.Option("--team", metavar="NAME", help="Our team's name.  [default: bidsys-NS or bidsys-EW]"),
    ] = None,
    opponents_team: Annotated[
        str | None,
        typer.Option("--opponents-team", metavar="NAME", help="East-West's name, with seats on both sides."),
    ] = None,
    player: Annotated[
        str, typer.Option("--player", metavar="NAME", help="Play the cards with quick or strong.")
    ] = "quick",
    alerts: Annotated[
        str, typer.Option("--alerts", metavar="STYLE", help="What an alert tells: words, facts or none.")
    ] = "words",
    timeout: Annotated[
        float | None,
        typer.Option(
            "--timeout",
            metavar="SECONDS",
            help="How long the manager may be silent.  [default: 30 to seat us, 3600 for a board to start, "
            "600 during one]",
        ),
    ] = None,
    verbose: Annotated[
        bool, typer.Option("--verbose", help="Show every line of the protocol on standard error.")
    ] = False,
    output: Annotated[
        str | None,
        typer.Option("--output", "-o", metavar="FILE", help="Write the boards to a .pbn or .lin file."),
    ] = None,
    force: flags.Force = False,
    system: flags.SystemName = None,
    options: flags.Options = None,
    add: flags.With = None,
    drop: flags.Without = None,
    opponents: Annotated[
        str | None,
        typer.Option(
            "--opponents",
            metavar="NAME_OR_PATH",
            help="The other side's system. With seats on both sides, that of East-West.",
        ),
    ] = None,
    opponents_options: flags.OpponentsOptions = None,
    lang: flags.Lang = None,
    think: flags.Think = False,
    as_json: flags.Json = False,
) -> None:
    """Take seats at a table manager (protocol 18), and bid and play until the end of its session.

    \b
    bidsys join localhost:2000 --seat N
    bidsys join localhost:2000 --seat NS --system acol --opponents sayc -o session.pbn
    """
    from bidsys.formats.files import board_texts
    from bidsys.table_manager import join

    flags.check_language(lang)
    ours = flags.load_system(system, options, add, drop)  # alerts are in English, as the protocol is
    theirs = flags.load_opponents(opponents, opponents_options, system, options)
    if not seats:
        raise BidsysError("say where to sit: --seat N, E, S or W, or several such as --seat NS")
    session = join(
        address,
        seats,
        ours,
        opponents=theirs,
        player=player,
        think=think,
        team=team,
        opponents_team=opponents_team,
        alerts=alerts,
        timeout=timeout,
        listener=_show_line if verbose else None,
    )
    # The file is not signed: a session with other players cannot be made again, so only --force replaces it.
    outputs = Outputs(command="", endings=BOARD_FILES, inputs=sheets_of(ours, theirs), force=force)
    outputs.check([] if output is None else [output])
    words, screen = Words(lang), Screen()
    if screen.console:
        warn(words("Joining the table at {}. Ctrl-C leaves it.", address))
    records, whole = [], False
    try:
        with signals_as_interrupt():
            for board in session:
                if output is not None:
                    records.append(board.record())
                with suppress(ClosedPipe), screen:  # the other players need us, even if nobody reads this
                    if as_json:
                        screen.json(played_json(board))
                    else:
                        screen.line(played_line(board, words))
        whole = True
    finally:
        if output is not None and records:
            written = outputs.write(output, board_texts(output, records, ours.game), lambda: whole)
            if screen.console or not whole:
                warn(words("Wrote {} to {}.", words.plural("{} board", "{} boards", len(records)), written))


def _show_line(seat: str, sent: bool, line: str) -> None:
    warn(f"{seat} {'>' if sent else '<'} {line}")
