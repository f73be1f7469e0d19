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
from bidsys.text import quoted


def command(
    sheet: Annotated[str | None, typer.Argument(metavar="[SHEET]", hidden=True)] = None,
    outputs: Annotated[
        list[str] | None,
        typer.Option("--output", "-o", metavar="FILE", help="Write .html, .md or .bml. Repeatable."),
    ] = None,
    force: flags.Force = False,
    system: flags.SystemName = None,
    options: flags.Options = None,
    add: flags.With = None,
    drop: flags.Without = None,
    lang: flags.Lang = None,
    as_json: flags.Json = False,
) -> None:
    """Write a system's notes: a summary card and the tree of its auctions.

    SHEET is a shipped system or a path. Without --output or --json, the notes are printed as Markdown.

    \b
    bidsys notes nice_ideas -o notes.html
    bidsys notes club.yaml --option weak_nt -o notes.md -o notes.bml
    """
    from bidsys.authoring.notes import system_notes
    from bidsys.authoring.notes.files import FORMATS
    from bidsys.authoring.notes.markdown import markdown

    if sheet is not None and system is not None:
        raise BidsysError(f"there are two systems: {quoted(sheet)} and {quoted(system)}")
    loaded = flags.load_system(system if sheet is None else sheet, options, add, drop, lang)
    files = Outputs(
        command="notes", endings=(*FORMATS, STANDARD_OUTPUT), inputs=sheets_of(loaded), force=force
    )
    files.check(outputs or ())
    names = [name for name in outputs or () if name != STANDARD_OUTPUT]
    with spinner("Finding the auctions and their example hands"):
        notes = system_notes(loaded)
    written: list[str] = []

    def write(name: str) -> None:
        written.append(files.write(name, [FORMATS.get(Path(name).suffix.lower(), markdown)(notes)]))

    def show() -> None:
        with Screen() as screen:
            if as_json:
                screen.json(notes.to_dict())
            elif not names or names != outputs:
                screen.line(markdown(notes).rstrip("\n"))
            elif written:
                calls = sum(line.example is not None for line in notes.walk())
                screen.line(f"Wrote {count(calls, 'call')} of {notes.name} to {', '.join(written)}.")

    try_each([*(partial(write, name) for name in names), show])
