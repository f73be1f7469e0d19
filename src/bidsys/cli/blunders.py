"""`bidsys blunders`: the calls of a sheet that look-ahead shows to be costly."""

from itertools import islice
from typing import TYPE_CHECKING, Annotated

import typer

from bidsys.cli import flags
from bidsys.cli.match_progress import MatchProgress, without_logs
from bidsys.cli.screen import Screen, warn
from bidsys.cli.signals import signals_as_interrupt
from bidsys.errors import BidsysError
from bidsys.games import Game

if TYPE_CHECKING:
    from bidsys.formats import BadBoard, Board
    from bidsys.match import MatchBoard


def command(
    sheet: Annotated[str | None, typer.Argument(metavar="SHEET", hidden=True)] = None,
    deals: Annotated[
        int | None,
        typer.Option("--deals", "-n", metavar="N", help="How many deals.  [default: 200, or all of a file]"),
    ] = None,
    kind: Annotated[
        str | None,
        typer.Option(
            "--kind", metavar="KIND", help="random, or in bridge strong, freak or preempt.  [default: random]"
        ),
    ] = None,
    seed: flags.BoardSeed = None,
    file: Annotated[
        str | None,
        typer.Option(
            "--file", metavar="FILE", help="Take deals, and any auctions, from PBN, LIN or solved deals."
        ),
    ] = None,
    lines: flags.SolvedLines = None,
    encoding: flags.Encoding = None,
    top: Annotated[int, typer.Option("--top", metavar="N", help="How many groups to show.")] = 10,
    system: flags.SystemName = None,
    options: flags.Options = None,
    add: flags.With = None,
    drop: flags.Without = None,
    opponents: flags.Opponents = None,
    opponents_options: flags.OpponentsOptions = None,
    workers: flags.Workers = None,
    scheduler: flags.Scheduler = None,
    cache: flags.Cache = None,
    as_json: flags.Json = False,
) -> None:
    """Find the calls of a sheet that lose two IMPs or more on average, or 50 points in Bridgeote.

    It bids deals, and weighs each call against others by looking ahead. An interrupted search resumes
    when it is run again.

    \b
    bidsys blunders club.yaml
    bidsys blunders sayc --kind freak --deals 500
    bidsys blunders club.yaml --file club_night.pbn
    bidsys blunders bridgeote36 --option players=3
    """
    from bidsys.authoring.blunders import DEALS, find_blunders
    from bidsys.cli.match_inputs import reporting_faults
    from bidsys.render.weighing import show_blunders

    if sheet is not None and system is not None:
        raise BidsysError("name the sheet once: as the argument, or with --system")
    if file is not None and (kind is not None or seed is not None):
        raise BidsysError("the deals come from --kind and --seed or from --file, not from both")
    if (deals is not None and deals < 1) or top < 0:
        raise BidsysError("--deals is 1 or more, and --top is 0 or more")
    name = system if sheet is None else sheet
    ours = flags.load_system(name, options, add, drop)
    theirs = flags.load_opponents(opponents, opponents_options, name, options)
    with reporting_faults() as faults:
        boards = _boards(file, deals, lines, encoding, faults, ours.game)
    progress = MatchProgress()
    try:
        with signals_as_interrupt(), without_logs(), progress.bar:
            found = find_blunders(
                ours,
                (deals or DEALS) if boards is None else boards,
                kind=kind or "random",
                seed=1 if seed is None else seed,
                opponents=theirs,
                workers=workers,
                executor=scheduler,
                cache=cache,
                progress=progress,
            )
    except BidsysError as error:
        raise BidsysError(f"{error}\n{progress.kept()}".strip()) from error
    except KeyboardInterrupt:
        warn(f"Interrupted. {progress.kept()}")
        raise
    with Screen() as screen:
        if as_json:
            screen.json(found.to_dict())
        else:
            show_blunders(screen, found, top)
    if faults:
        raise typer.Exit(flags.BAD_INPUT)


def _boards(
    file: str | None,
    count: int | None,
    lines: str | None,
    encoding: str | None,
    faults: "list[BadBoard]",
    game: Game,
) -> "list[MatchBoard] | list[Board] | None":
    from bidsys.cli.match_inputs import choose_boards, whole_boards
    from bidsys.match.solved import holds_solved_deals

    if file is not None and holds_solved_deals(file, encoding):
        return choose_boards(file, count, None, lines, None, faults.append, game, encoding)
    if lines is not None:
        raise BidsysError("--lines needs a file of solved deals, given with --file")
    if file is None:
        return None
    return [board for _, board in islice(whole_boards(file, game, encoding, faults.append), count)]
