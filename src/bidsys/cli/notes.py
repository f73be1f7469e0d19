"""`bidsys notes`: the system notes that a partnership would print."""

from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from bidsys.cli import flags
from bidsys.cli.outputs import STANDARD_OUTPUT, Outputs, sheets_of, try_each
from bidsys.cli.progress import spinner
from bidsys.cli.screen import Screen
from bidsys.errors import BidsysError
from bidsys.render.words import count


def command(
    sheet: Annotated[str | None, typer.Argument(metavar="[SHEET]", hidden=True)] = None,
    outputs: Annotated[
        list[str] | None,
        typer.Option(
            "--output",
            "-o",
            metavar="FILE",
            help="Write .html, .md or .bml, or .txt with --format. Repeatable.",
        ),
    ] = None,
    format_name: Annotated[
        str | None,
        typer.Option(
            "--format",
            metavar="NAME",
            help="html, markdown, bml, json or bboalert.  [default: by the ending]",
        ),
    ] = None,
    force: flags.Force = False,
    system: flags.SystemName = None,
    options: flags.Options = None,
    add: flags.With = None,
    drop: flags.Without = None,
    opponents: Annotated[
        str | None,
        typer.Option(
            "--opponents", metavar="NAME_OR_PATH", help="The other side's system.  [default: the same]"
        ),
    ] = None,
    opponents_options: flags.OpponentsOptions = None,
    exposed: flags.Exposed = None,
    lang: flags.Lang = None,
    as_json: flags.Json = False,
) -> None:
    """Write a system's notes: a summary, its leads and signals, and the tree of its auctions.

    SHEET is a shipped system or a path. Without --output, --format or --json, the notes are printed as
    Markdown. --format bboalert gives the system's alerts, for the browser extension BBOalert.

    \b
    bidsys notes nice_ideas -o notes.html
    bidsys notes club.yaml --opponents precision -o notes.md -o notes.bml
    bidsys notes club.yaml --format bboalert -o alerts.txt
    """
    from bidsys.authoring.notes import bboalert_data, notes_text, system_notes
    from bidsys.authoring.notes.files import ENDINGS, format_named
    from bidsys.authoring.notes.words import plain

    ours = flags.system_name(sheet, system)
    chosen = None if format_name is None else format_named(format_name)
    names = [name for name in outputs or () if name != STANDARD_OUTPUT]
    printed = not names or names != outputs
    if as_json and printed and chosen not in (None, "json"):
        raise BidsysError(f"--json and --format {chosen} cannot both be printed: name a file with -o")
    loaded = flags.load_system(ours, options, add, drop, lang)
    theirs = flags.load_opponents(opponents, opponents_options, ours, options)
    loaded.game.exposed(exposed)
    files = _files(chosen, sheets_of(loaded, theirs), force)
    files.check(outputs or ())

    with spinner("Finding the auctions"):
        alerts = bboalert_data(loaded, theirs) if chosen == "bboalert" else ""
        notes = system_notes(loaded, theirs, exposed=exposed) if as_json or not alerts else None
    written: list[str] = []

    def text(name: str) -> str:
        layout = chosen or ENDINGS.get(Path(name).suffix.lower(), "markdown")
        return notes_text(notes, layout) if notes and not alerts else alerts

    def write(name: str) -> None:
        written.append(files.write(name, [text(name)]))

    def show() -> None:
        with Screen() as screen:
            if as_json and notes:
                screen.json(notes.to_dict())
            elif printed and chosen:
                files.write(STANDARD_OUTPUT, [text(STANDARD_OUTPUT)])
            elif printed:
                screen.line(text(STANDARD_OUTPUT).rstrip("\n"))
            elif written and notes:
                calls = sum(line.example is not None for line in notes.walk())
                screen.line(f"Wrote {count(calls, 'call')} of {plain(notes.name)} to {', '.join(written)}.")
            elif written:
                screen.line(f"Wrote the alerts of {plain(loaded.name)} to {', '.join(written)}.")
                if theirs is None:
                    screen.line("They assume that the opponents play the same system: see --opponents.")

    try_each([*(partial(write, name) for name in names), show])


def _files(chosen: str | None, inputs: list[str], force: bool) -> Outputs:
    """The files that may be written: a chosen format takes its own endings, and .txt."""
    from bidsys.authoring.notes.files import ENDINGS

    if chosen is None:
        endings = [*ENDINGS, ".txt"]
        unfit = {".txt": "a .txt file needs --format, such as --format bboalert"}
    else:
        endings = [*ENDINGS, *[".json"] * (chosen == "json"), ".txt"]
        unfit = {ending: f"the format is {chosen}" for ending, name in ENDINGS.items() if name != chosen}
    return Outputs(
        command="notes", endings=(*endings, STANDARD_OUTPUT), unfit=unfit, inputs=inputs, force=force
    )
