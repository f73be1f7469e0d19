"""`bidsys conventions`: the catalogue."""

from typing import Annotated

import typer

from bidsys.cli import flags
from bidsys.cli.screen import Screen
from bidsys.errors import BidsysError
from bidsys.render.systems import Convention, convention, plays
from bidsys.render.words import Words
from bidsys.system import LIBRARY
from bidsys.text import did_you_mean, quoted


def command(
    names: Annotated[list[str] | None, typer.Argument(metavar="[NAME]...", hidden=True)] = None,
    system: flags.SystemName = None,
    options: flags.Options = None,
    add: flags.With = None,
    drop: flags.Without = None,
    lang: flags.Lang = None,
    as_json: flags.Json = False,
) -> None:
    """List the conventions that --with can add.

    With --system, --option, --with or --without, list only those that such a system plays.

    \b
    bidsys conventions
    bidsys conventions rkcb_1430 dopi
    bidsys conventions --system ours.yaml
    """
    catalogue = LIBRARY.convention_names()
    for name in (name for name in names or () if name not in catalogue):
        raise BidsysError(f"there is no convention {quoted(name)}. {did_you_mean(name, catalogue)}".strip())
    flags.check_language(lang)
    names = names or catalogue
    if system or options or add or drop:
        chosen = flags.load_system(system, options, add, drop)
        names = [name for name in names if plays(chosen, name)]
    shipped = {name: flags.load_system(name) for name in LIBRARY.system_names()}
    entries = [convention(name, lang, shipped) for name in names]
    with Screen() as screen:
        if as_json:
            screen.json({"conventions": [entry._asdict() for entry in entries]})
            return
        for index, entry in enumerate(entries):
            if index:
                screen.line()
            _show(screen, Words(lang), entry)


def _show(screen: Screen, words: Words, entry: Convention) -> None:
    screen.line(entry.name, "bold")
    screen.wrap(entry.says, "  ")
    for label, facts in (
        (words("Needs: "), entry.needs),
        (words("Replaces: "), entry.replaces),
        (words("Options: "), entry.options),
        (words("Played in: "), entry.systems),
    ):
        if facts:
            screen.facts(facts, "  " + label)
