"""`bidsys systems`: the shipped systems, or one system in detail."""

import json
from collections.abc import Mapping
from typing import Annotated

import typer
import yaml

from bidsys.cli import flags
from bidsys.cli.screen import Screen, warn
from bidsys.render.systems import Setting, replaceable, settings, system_json
from bidsys.render.words import short_path
from bidsys.rules import OptionValue
from bidsys.rules.sheet.models import Sheet
from bidsys.system import LIBRARY, System


def command(
    dump: Annotated[
        bool, typer.Option("--dump", help="Print the system's top sheet as YAML, or as JSON.")
    ] = False,
    system: flags.SystemName = None,
    options: flags.Options = None,
    add: flags.With = None,
    drop: flags.Without = None,
    as_json: flags.Json = False,
) -> None:
    """List the shipped systems, or show one in detail.

    \b
    bidsys systems
    bidsys systems --system club.yaml --option weak_nt
    """
    changed = options or add or drop
    with Screen() as screen:
        if system is None and not (dump or changed):
            _show_shipped(screen, as_json)
            return
        chosen = flags.load_system(system, options, add, drop)
        if dump:
            if changed:
                warn("the sheet is printed as written: --option, --with and --without do not change it")
            _dump(screen, chosen.sheet, as_json)
            return
        name = system or flags.DEFAULT_SYSTEM
        defaults = flags.load_system(system, None, add, drop).options if options else chosen.options
        if as_json:
            screen.json(system_json(name, chosen, defaults))
            return
        _show_system(screen, name, chosen, settings(chosen, defaults))
        screen.line()
        if terms := replaceable(chosen):
            screen.line("Terms that your sheet replaces by defining them", "bold")
            screen.table(list(terms.items()))
            screen.line()
        screen.line("Files, in the order in which their rules are tried", "bold")
        for file in chosen.sheets:
            screen.line(f"  {short_path(file)}")


def _show_shipped(screen: Screen, as_json: bool) -> None:
    shipped = {name: flags.load_system(name) for name in LIBRARY.system_names()}
    conventions = LIBRARY.convention_names()
    if as_json:
        systems = [system_json(name, system, system.options) for name, system in shipped.items()]
        screen.json({"systems": systems, "conventions": conventions})
        return
    for name, system in shipped.items():
        own = {option: each for option, each in settings(system, system.options).items() if "." not in option}
        _show_system(screen, name, system, own)
        screen.line()
    screen.wrap("With --system NAME, the options of its conventions and of its judgement are listed too.")
    screen.line()
    screen.line("Conventions, for --with and --without", "bold")
    screen.facts(conventions, "  ")


def _show_system(screen: Screen, name: str, system: System, options: Mapping[str, Setting]) -> None:
    screen.wrap(f"{name}: {system.name} ({system.game.name})", style="bold")
    if system.sheet.says:
        screen.wrap(system.sheet.says, "  ")
    rows = []
    for option, (value, default, says) in options.items():
        usual = "" if value == default else f" (default: {_spelled(default)})"
        rows.append((f"{option}={_spelled(value)}", says + usual))
    if rows:
        screen.line()
        screen.table(rows)


def _spelled(value: OptionValue) -> str:
    return str(value).lower() if isinstance(value, bool) else str(value)


def _dump(screen: Screen, sheet: Sheet, as_json: bool) -> None:
    """Print a sheet. Characters that the screen cannot show are escaped, so that the data stays the same."""
    data = json.loads(sheet.to_json())
    if as_json:
        screen.json(data, indent=2)
        return
    text = sheet.to_yaml()
    screen.line((text if screen.fit(text) == text else yaml.safe_dump(data, sort_keys=False)).rstrip("\n"))
