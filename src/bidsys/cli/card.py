"""`bidsys card`: the convention card that a partnership hands to its opponents."""

from functools import partial
from typing import Annotated

import typer

from bidsys.cli import flags
from bidsys.cli.outputs import STANDARD_OUTPUT, Outputs, sheets_of, try_each
from bidsys.cli.progress import spinner
from bidsys.cli.screen import Screen


def command(
    sheet: Annotated[str | None, typer.Argument(metavar="[SHEET]", hidden=True)] = None,
    outputs: Annotated[
        list[str] | None,
        typer.Option("--output", "-o", metavar="FILE", help="Write the two pages as .html. Repeatable."),
    ] = None,
    players: Annotated[
        list[str] | None,
        typer.Option("--player", "--players", metavar="NAME", help="A player's name. Repeatable."),
    ] = None,
    force: flags.Force = False,
    system: flags.SystemName = None,
    options: flags.Options = None,
    add: flags.With = None,
    drop: flags.Without = None,
    lang: flags.Lang = None,
    as_json: flags.Json = False,
) -> None:
    """Write a system's convention card, on two printed pages.

    SHEET is a shipped system or a path. Without --output or --json, the card is printed as text.

    \b
    bidsys card acol --with landy -o card.html
    bidsys card club.yaml --player "A. North" --player "B. South" --lang fr -o card.html
    """
    from bidsys.authoring.card import convention_card
    from bidsys.render.card import card_page, card_text

    load = partial(flags.load_system, flags.system_name(sheet, system), options, add, drop)
    loaded = load(lang)
    if lang is None and loaded.sheet.language != "en":  # so that what it includes speaks its language too
        loaded = load(loaded.sheet.language)
    files = Outputs(command="card", endings=(".html", STANDARD_OUTPUT), inputs=sheets_of(loaded), force=force)
    files.check(outputs or ())
    names = [name for name in outputs or () if name != STANDARD_OUTPUT]
    with spinner("Reading the system"):
        card = convention_card(loaded, players or ())
        page = card_page(card) if names else None
    written: list[str] = []

    def write(name: str, html: str) -> None:
        written.append(files.write(name, [html]))

    def show() -> None:
        with Screen() as screen:
            if as_json:
                screen.json(card.to_dict())
            elif not names or names != outputs:
                screen.line("\n".join(card_text(card)).strip())
            elif page and written:
                screen.line(f"Wrote the card of {card.name} to {', '.join(written)}.")
                if card.unreached:
                    screen.line(
                        f"Left out, since no auction was found for them: {'; '.join(card.unreached)}."
                    )
                if page.left_out:
                    screen.line(f"Entries that did not fit, and are marked with …: {page.left_out}.")

    try_each([*(partial(write, name, page.html) for name in names if page), show])
