"""`bidsys play`: a table at which a person plays whole deals."""

import os
from contextlib import suppress
from functools import partial
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from bidsys.cli import flags
from bidsys.cli.outputs import try_each
from bidsys.cli.screen import Screen, warn
from bidsys.cli.signals import signals_as_interrupt
from bidsys.errors import BidsysError
from bidsys.extras import how_to_install
from bidsys.text import parse_options, quoted

if TYPE_CHECKING:
    from bidsys.tui.screen import TableScreen


def _cards(seat: str, help_text: str) -> typer.models.OptionInfo:
    option: typer.models.OptionInfo = typer.Option(f"--{seat}", metavar="CARDS", help=help_text)
    return option


def command(
    file: Annotated[str | None, typer.Argument(metavar="[FILE]", hidden=True)] = None,
    board: Annotated[
        str | None, typer.Option("--board", metavar="N", help="Start at this board of the file.")
    ] = None,
    number: Annotated[
        int | None, typer.Option("--number", metavar="N", help="The numbered deal N, and those after it.")
    ] = None,
    seed: Annotated[
        int | None, typer.Option("--seed", metavar="N", help="The same seed gives the same random deals.")
    ] = None,
    north: Annotated[str | None, _cards("north", "Cards that North holds in the first deal.")] = None,
    east: Annotated[str | None, _cards("east", "The same for East.")] = None,
    south: Annotated[str | None, _cards("south", "The same for South.")] = None,
    west: Annotated[str | None, _cards("west", "The same for West.")] = None,
    dealer: Annotated[
        str | None, typer.Option("--dealer", metavar="SEAT", help="Who deals first.  [default: you]")
    ] = None,
    seat: Annotated[
        str | None, typer.Option("--seat", metavar="SEAT", help="Where you sit.  [default: S, or A]")
    ] = None,
    system: flags.SystemName = None,
    options: flags.Options = None,
    add: flags.With = None,
    drop: flags.Without = None,
    opponents: Annotated[
        str | None, typer.Option("--opponents", metavar="NAME_OR_PATH", help="The other side's system.")
    ] = None,
    opponents_options: flags.OpponentsOptions = None,
    opponents_add: flags.OpponentsWith = None,
    opponents_drop: flags.OpponentsWithout = None,
    player: Annotated[
        str | None,
        typer.Option(
            "--player",
            metavar="NAME",
            help="The card player: quick or strong.  [default: quick, in Bridgeote strong]",
        ),
    ] = None,
    pace: Annotated[
        float,
        typer.Option("--pace", metavar="SECONDS", help="The pause before each of the computer's moves."),
    ] = 0.5,
    game: Annotated[
        str | None, typer.Option("--game", metavar="FILE", help="Keep the saved game in this file.")
    ] = None,
    new: Annotated[bool, typer.Option("--new", help="Start a new game, though one is saved.")] = False,
    output: Annotated[
        str | None, typer.Option("--output", "-o", metavar="FILE", help="On leaving, write the deals as PBN.")
    ] = None,
    force: flags.Force = False,
    encoding: flags.Encoding = None,
    lang: flags.Lang = None,
    as_json: Annotated[bool, typer.Option("--json", help="Only print the saved game, as JSON.")] = False,
) -> None:
    """Play whole deals against the computer: a rubber, Bridgeote to 1,500, or the boards of a file.

    The game is saved after every move. The same command, or plain `bidsys play`, resumes it.

    \b
    bidsys play
    bidsys play --system sayc --opponents nice_ideas --number 1985
    bidsys play --system bridgeote36 --option players=5 --lang fr
    bidsys play boards.pbn -o results.pbn
    """
    if as_json:
        _print_saved(game)
        return
    if find_spec("textual") is None:
        raise BidsysError(f"the table needs Textual. {how_to_install('table', 'textual')}")
    flags.check_language(lang)
    if not 0 <= pace <= 60:
        raise BidsysError(f"the pace is from 0 to 60 seconds, not {quoted(pace)}")
    from bidsys.cli.play_setup import Request, open_table
    from bidsys.table.paths import absolute_path
    from bidsys.table.sides import Side

    def side(
        name: str | None, values: list[str] | None, more: list[str] | None, less: list[str] | None
    ) -> Side:
        settings = tuple(parse_options(values or ()).items())
        return Side(
            name or flags.DEFAULT_SYSTEM, settings, tuple(more or ()), tuple(less or ())
        ).with_absolute_paths()

    ours = side(system, options, add, drop)
    differs = opponents or opponents_options or opponents_add or opponents_drop
    their_options = flags.with_our_players(opponents_options, options)
    theirs = side(opponents or system, their_options, opponents_add, opponents_drop) if differs else ours
    request = Request(
        file=None if file is None else str(absolute_path(file)),
        board=board,
        number=number,
        seed=seed,
        cards={each: held for each, held in zip("NESW", (north, east, south, west), strict=True) if held},
        dealer=dealer,
        seat=seat,
        sides=(ours, theirs) if system or options or add or drop or differs else None,
    )
    output = output and os.path.expanduser(output)  # noqa: PTH111 - never raises
    table = open_table(
        request,
        game=game,
        new=new,
        player=player,
        lang=lang,
        pace=pace,
        output=output,
        force=force,
        encoding=encoding,
    )
    _run_table(table, output)


def _print_saved(game: str | None) -> None:
    from bidsys.table.saved import SavedGame
    from bidsys.table.saved_format import as_data

    saved = SavedGame(game)
    if (sitting := saved.read()) is None:
        raise BidsysError(f"there is no saved game in {quoted(saved.path, 200)}")
    with Screen() as screen:
        screen.json(as_data(sitting, saved.started_with))


def _run_table(table: "TableScreen", output: str | None) -> None:
    from bidsys.cli.play_setup import outputs_of
    from bidsys.table import records
    from bidsys.tui.app import TableApp

    sitting, words = table.sitting, table.words
    allowed = _size_and_time(output)  # the file as it was when it passed the check
    app = TableApp(table)
    with signals_as_interrupt():
        app.run()
    if app.return_code:
        raise typer.Exit(app.return_code)

    def save() -> None:
        table.saved.write(sitting)
        warn(words("The game is saved in {}", table.saved.path))

    def write(name: str) -> None:
        outputs = outputs_of(sitting, table.saved.path, force=_size_and_time(name) == allowed)
        warn(words("Saved to {}", outputs.write(name, records.texts(name, sitting, words.lang))))

    try_each([save] if output is None else [save, partial(write, output)])


def _size_and_time(name: str | None) -> tuple[int, int] | None:
    """A file's size and the time of its last change, if there is such a file."""
    with suppress(OSError):
        status = Path(name or "").stat()
        return status.st_size, status.st_mtime_ns
    return None
