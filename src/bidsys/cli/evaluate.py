"""`bidsys eval`: every measure of a hand, or the list of measures."""

from typing import Annotated

import typer

from bidsys.cli import flags
from bidsys.cli.screen import Screen
from bidsys.errors import BidsysError
from bidsys.render.measures import measures_json, show_measures, show_values, values_json
from bidsys.render.words import Words


def command(
    cards: Annotated[str | None, typer.Argument(metavar="HAND", hidden=True)] = None,
    hand: flags.HandText = None,
    listing: Annotated[bool, typer.Option("--list", help="List the measures and what they count.")] = False,
    system: flags.SystemName = None,
    options: flags.Options = None,
    add: flags.With = None,
    drop: flags.Without = None,
    lang: flags.Lang = None,
    as_json: flags.Json = False,
) -> None:
    """Measure a hand, or list the measures that sheets can use.

    The hand is spades.hearts.diamonds.clubs. The measures are those of the system's game.

    \b
    bidsys eval AK432.Q32.QJ2.32
    bidsys eval --list
    """
    given = [text for text in (cards, hand) if text is not None]
    if len(given) + listing > 1:
        raise BidsysError("give one hand, or --list")
    game = flags.load_system(system, options, add, drop, lang).game
    words = Words(lang, game)
    with Screen() as screen:
        if as_json:
            screen.json(values_json(game.hand(given[0]), game) if given else measures_json(words))
        elif given:
            show_values(screen, words, game.hand(given[0]))
        else:
            show_measures(screen, words)
