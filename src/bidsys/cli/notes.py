"""`bidsys notes`: the system notes that a partnership would print."""

import sys
from typing import Annotated

import typer

from bidsys.cli import flags
from bidsys.cli.phrases import count
from bidsys.cli.progress import spinner
from bidsys.cli.screen import Screen
from bidsys.errors import BidsysError
from bidsys.text import quoted


def command(
    sheet: Annotated[str | None, typer.Argument(metavar="[SHEET]", hidden=True)] = None,
    outputs: Annotated[
        list[str] | None,
        typer.Option("--output", "-o", metavar="FILE", help="Write .html, .md or .bml. Repeatable."),
    ] = None,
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
    from bidsys.authoring.notes import system_notes, write_notes
    from bidsys.authoring.notes.files import format_of
    from bidsys.authoring.notes.markdown import markdown

    if sheet is not None and system is not None:
        raise BidsysError(f"there are two systems: {quoted(sheet)} and {quoted(system)}")
    for output in outputs or ():
        format_of(output)
    loaded = flags.load_system(system if sheet is None else sheet, options, add, drop, lang)
    with spinner(Screen(sys.stderr), "Finding the auctions and their example hands"):
        notes = system_notes(loaded)
    for output in outputs or ():
        write_notes(output, notes)
    with Screen() as screen:
        if as_json:
            screen.json(notes.to_dict())
        elif outputs:
            calls = sum(line.example is not None for line in notes.walk())
            screen.line(f"Wrote {count(calls, 'call')} of {notes.name} to {', '.join(outputs)}.")
        else:
            screen.line(markdown(notes).rstrip("\n"))
