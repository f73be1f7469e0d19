"""`bidsys systems`: the shipped systems, or one system in detail."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, NamedTuple

import typer
import yaml

from bidsys.cli import flags, phrases
from bidsys.cli.screen import Screen, warn
from bidsys.rules.language.scope import OptionValue
from bidsys.rules.sheets.models import Option, Sheet
from bidsys.system import LIBRARY, System


class _Setting(NamedTuple):
    value: OptionValue
    default: OptionValue
    says: str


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
            screen.json(_system_json(name, chosen, defaults))
            return
        _show_system(screen, name, chosen, defaults)
        screen.line()
        screen.line("Files, in the order in which their rules are tried", "bold")
        for file in chosen.sheets:
            screen.line(f"  {phrases.short_path(file)}")


def _show_shipped(screen: Screen, as_json: bool) -> None:
    shipped = {name: flags.load_system(name) for name in LIBRARY.system_names()}
    conventions = LIBRARY.convention_names()
    if as_json:
        systems = [_system_json(name, system, system.options) for name, system in shipped.items()]
        screen.json({"systems": systems, "conventions": conventions})
        return
    for name, system in shipped.items():
        _show_system(screen, name, system, system.options)
        screen.line()
    screen.line("Conventions, for --with and --without", "bold")
    screen.facts(conventions, "  ")


def _show_system(screen: Screen, name: str, system: System, defaults: Mapping[str, OptionValue]) -> None:
    screen.wrap(f"{name}: {system.name} ({system.game.name})", style="bold")
    if system.sheet.says:
        screen.wrap(system.sheet.says, "  ")
    rows = []
    for option, (value, default, says) in _settings(system, defaults).items():
        usual = "" if value == default else f" (default: {_spelled(default)})"
        rows.append((f"{option}={_spelled(value)}", says + usual))
    if rows:
        screen.line()
        screen.table(rows)


def _system_json(name: str, system: System, defaults: Mapping[str, OptionValue]) -> dict[str, object]:
    return {
        "name": name,
        "title": system.name,
        "game": system.game.name,
        "says": system.sheet.says,
        "options": {option: setting._asdict() for option, setting in _settings(system, defaults).items()},
        "files": list(system.sheets),
    }


def _settings(system: System, defaults: Mapping[str, OptionValue]) -> dict[str, _Setting]:
    settings = {}
    for name, value in system.options.items():
        declared = _declarations(system, name)
        # A convention that only an option brings in is not among the defaults.
        default = defaults.get(name, declared[0].default if declared else value)
        settings[name] = _Setting(value, default, next((each.says for each in declared if each.says), ""))
    return settings


def _declarations(system: System, name: str) -> list[Option]:
    """Where the sheets declare an option. A convention's own has its name in front."""
    owner, _, own_name = name.rpartition(".")
    return [
        sheet.options[own_name]
        for file, sheet in system.sheets.items()
        if own_name in sheet.options and (Path(file).stem == owner if owner else sheet.kind == "system")
    ]


def _spelled(value: OptionValue) -> str:
    return str(value).lower() if isinstance(value, bool) else str(value)


def _dump(screen: Screen, sheet: Sheet, as_json: bool) -> None:
    """A sheet is data, so what the screen cannot show is escaped and never respelled."""
    data = json.loads(sheet.to_json())
    if as_json:
        screen.json(data, indent=2)
        return
    text = sheet.to_yaml()
    screen.line((text if screen.fit(text) == text else yaml.safe_dump(data, sort_keys=False)).rstrip("\n"))
