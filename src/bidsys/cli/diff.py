"""`bidsys diff`: what an edit to a system does."""

from typing import TYPE_CHECKING, Annotated

import typer

from bidsys.cli import flags
from bidsys.cli.screen import Screen
from bidsys.errors import BidsysError
from bidsys.games import BRIDGE
from bidsys.render.words import count, place

if TYPE_CHECKING:
    from bidsys.authoring.diff import Change, Diff, Share
    from bidsys.match import Tally


def command(
    sides: Annotated[list[str], typer.Argument(metavar="A B", hidden=True)],
    boards: Annotated[
        int | None,
        typer.Option(
            "--boards", "-n", metavar="N", help="How many boards.  [default: 1000, or all of a file]"
        ),
    ] = None,
    seed: flags.BoardSeed = None,
    deals: Annotated[
        str | None,
        typer.Option(
            "--deals", metavar="FILE", help="Take the boards from PBN, LIN or, for IMPs, solved deals."
        ),
    ] = None,
    encoding: flags.Encoding = None,
    lines: flags.SolvedLines = None,
    system: Annotated[
        str | None, typer.Option("--system", metavar="NAME_OR_PATH", help="System A, if only B is given.")
    ] = None,
    options: flags.Options = None,
    add: flags.With = None,
    drop: flags.Without = None,
    b_options: flags.OpponentsOptions = None,
    b_add: flags.OpponentsWith = None,
    b_drop: flags.OpponentsWithout = None,
    top: Annotated[int, typer.Option("--top", metavar="N", help="How many of the changes to show.")] = 10,
    lang: flags.Lang = None,
    as_json: flags.Json = False,
) -> None:
    """Show the calls that change from system A to system B, and what B gains.

    --option, --with and --without are for A.

    \b
    bidsys diff before.yaml after.yaml
    bidsys diff nice_ideas nice_ideas --opponents-option weak_nt --deals solved.tsv -n 2000
    """
    from bidsys.authoring.diff import DEFAULT_BOARDS, diff_systems
    from bidsys.cli.match_inputs import choose_boards, reporting_faults

    names = sides if system is None else [system, *sides]
    if len(names) != 2:
        raise BidsysError(f"a diff compares two systems, not {len(names)}")
    if top < 0:
        raise BidsysError(f"--top is 0 or more, not {top}")
    if boards is not None and boards < 1:
        raise BidsysError(f"a diff needs 1 board or more, not {boards}")
    if lines is not None and deals is None:
        raise BidsysError("--lines needs a file of solved deals, given with --deals")
    a = flags.load_system(names[0], options, add, drop, lang)
    b = flags.load_system(names[1], flags.with_our_players(b_options, options), b_add, b_drop, lang)
    if deals is not None and a.game is not BRIDGE:
        raise BidsysError(f"--deals is for bridge, and {a.name} is a system for {a.game.name}")
    with reporting_faults() as faults:
        chosen = None
        if deals is not None:
            chosen = choose_boards(deals, boards, seed, lines, None, faults.append, encoding=encoding)
    if chosen is None:
        diff = diff_systems(a, b, boards or DEFAULT_BOARDS, seed=1 if seed is None else seed)
    else:
        diff = diff_systems(a, b, chosen)
    with Screen() as screen:
        if as_json:
            screen.json(diff.to_dict())
        else:
            _show(screen, diff, top)
    if faults:
        raise typer.Exit(flags.BAD_INPUT)


def _show(screen: Screen, diff: "Diff", top: int) -> None:
    if diff.identical:
        screen.line("A and B are identical: they have the same sheets and settings.")
        return
    screen.wrap(f"From A: {diff.a}  to  B: {diff.b}, {count(diff.boards, 'board')}", style="bold")
    if not diff.changes:
        screen.wrap(
            "The sheets or settings differ, but no call changes on these boards. "
            f"With 95% confidence, fewer than {_percent(diff.changed.high)} of all boards change."
        )
        return
    screen.line(f"The auction changes on {_often(diff.changed)}.")
    if diff.imps:
        screen.line(f"B scores {_gain(diff.imps)}, double dummy.", "bold")
    for change in diff.changes[:top]:
        screen.line()
        _change(screen, change)
    if rest := diff.changes[top:]:
        boards = count(sum(change.frequency.boards for change in rest), "board")
        screen.line()
        screen.line(f"... and {count(len(rest), 'more change')} on {boards}: see --top or --json.")


def _change(screen: Screen, change: "Change") -> None:
    where = f"After {change.auction}" if change.auction else "Opening"
    screen.wrap(
        f"{where}: {change.a.call} becomes {change.b.call} on {_often(change.frequency)}", style="bold"
    )
    width = max(len(change.a.call), len(change.b.call))
    for side, choice in ("A", change.a), ("B", change.b):
        lead = f"  {side}: {choice.call:<{width}}  "
        screen.wrap(choice.says if choice.rule else "No rule covers the hand", lead)
        if choice.rule:
            screen.line(" " * len(lead) + place(choice.rule), "dim")
    screen.facts([example.hand for example in change.examples], "  Hands: ")
    if change.imps:
        screen.line(f"  B scores {_gain(change.imps)}")


def _percent(share: float) -> str:
    return f"{share:.2%}" if share < 0.01 else f"{share:.1%}"


def _often(some: "Share") -> str:
    share, low, high = map(_percent, (some.share, some.low, some.high))
    return f"{count(some.boards, 'board')}, {share} (95%: {low} to {high})"


def _gain(imps: "Tally") -> str:
    gain = f"{imps.imps:+} IMPs, {imps.mean:+.2f} a board"
    if imps.margin is None:
        return f"{gain} (too few for an interval)"
    return f"{gain} (95%: {imps.mean - imps.margin:+.2f} to {imps.mean + imps.margin:+.2f})"
