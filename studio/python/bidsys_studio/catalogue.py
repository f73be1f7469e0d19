"""What the page must know of a system before it can show any screen."""

from bidsys.deals import numbered
from bidsys.system import LIBRARY
from bidsys.translations import LANGUAGES
from bidsys_studio.context import Context, Json, Source
from bidsys_studio.explore import position
from bidsys_studio.views import named, seat_view


def describe(context: Context) -> Json:
    """Load a system, and give its name and its game."""
    system, words = context.system, context.words
    game = system.game
    choices = ("None", "NS", "EW", "All") if game.has_vulnerability else ()
    return {
        "title": system.name,
        "game": game.name,
        "seats": [seat_view(seat, words) for seat in game.seats],
        "vulnerabilities": [named(choice, words.vulnerability(choice)) for choice in choices],
        "sampleHand": words.hand(numbered(2, game).hands[0]),
    }


def shipped_systems() -> dict[str, list[Json]]:
    """The shipped systems in each language, with their opening bids. The build puts this into the page."""
    names = LIBRARY.system_names()
    return {lang: [_shipped(Context(Source(name), lang)) for name in names] for lang in LANGUAGES}


def _shipped(context: Context) -> Json:
    from bidsys.rules.sheet.reader import read_sheet  # pydantic is slow to import, and `describe` needs none

    file = read_sheet(context.system.path, [])
    says = file.sheet.says if file else ""
    return {
        "name": context.source.main,
        "says": context.system.program.translated(says, context.lang),
        "info": describe(context),
        "opening": position(context, {}),
    }
