"""A system's convention card, its notes and its alerts for playing online."""

from dataclasses import replace
from functools import partial

from bidsys.authoring.card import Card, convention_card
from bidsys.authoring.card.gather import player_names
from bidsys.authoring.notes import bboalert_data, notes_text, system_notes
from bidsys.render.card import card_page
from bidsys_studio.context import Context, Json, Source

_last_card: dict[tuple[Source, str], Card] = {}


def card(context: Context, players: list[str]) -> Json:
    """The card's page, with what it has no room for and the sections for which no auction was found."""
    names = player_names(players)
    found = _unnamed_card(context)
    page = card_page(replace(found, players=names))
    return {"html": page.html, "leftOut": page.left_out, "unreached": found.unreached}


def _unnamed_card(context: Context) -> Card:
    """The last one is kept, because it takes seconds and is asked for again while the names are typed."""
    key = context.source, context.lang
    if key not in _last_card:
        _last_card.clear()
        context.progress("reading")
        system = context.system
        if (
            system.lang is None
        ):  # the card is in the sheet's own language, and so must be all that it includes
            system = replace(context, lang=system.sheet.language).system
        _last_card[key] = convention_card(system, progress=partial(context.progress, "reading"))
    return _last_card[key]


def notes(context: Context) -> Json:
    """The notes in each format that takes no further search."""
    context.progress("searching")
    found = system_notes(context.system, progress=partial(context.progress, "searching"))
    context.progress("writing")
    return {name: notes_text(found, name) for name in ("html", "markdown", "bml", "json")}


def alerts(context: Context) -> str:
    """The text for the browser extension BBOalert."""
    context.progress("searching")
    return bboalert_data(context.system, progress=partial(context.progress, "searching"))
