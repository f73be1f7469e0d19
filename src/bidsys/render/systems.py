"""What can be chosen in a system: its options, and the conventions of the catalogue."""

from collections.abc import Iterable, Mapping
from itertools import takewhile
from pathlib import Path
from typing import NamedTuple

from bidsys.errors import Problem, SheetError
from bidsys.rules import OptionValue
from bidsys.rules.sheet.models import Sheet
from bidsys.rules.sheet.reader import read_sheet
from bidsys.system import LIBRARY, System


class Setting(NamedTuple):
    """An option of a loaded system."""

    value: OptionValue
    default: OptionValue
    says: str


class Switch(NamedTuple):
    """An option of the sheet that is on or off, or a convention of the catalogue."""

    name: str
    is_convention: bool
    is_on: bool
    says: str


class Convention(NamedTuple):
    """An entry of the catalogue. `systems` names the systems that play it."""

    name: str
    title: str
    says: str
    needs: list[str]
    replaces: list[str]
    options: list[str]
    systems: list[str]
    file: str


def translated(text: str, sheets: Iterable[Sheet], lang: str | None) -> str:
    """A sheet's text in a language, from the first of some sheets that translates it, or else as it is."""
    tables = (sheet.translate.get(lang or "", {}) for sheet in sheets)
    return next((table[text] for table in tables if text in table), text)


def settings(system: System, defaults: Mapping[str, OptionValue]) -> dict[str, Setting]:
    """Every option of a system. `defaults` are the options of the same system with none set."""
    found = {}
    for name, value in system.options.items():
        owner, _, own_name = name.rpartition(".")
        sheets = _sheets_of(system, owner)
        declared = [sheet.options[own_name] for sheet in sheets if own_name in sheet.options]
        if not declared and sheets and sheets[0].kind == "fallback":
            continue  # another fallback brought in the chapter that declares it, and it is listed there
        # A convention that only an option brings in is not among the defaults.
        default = defaults.get(name, declared[0].default if declared else value)
        found[name] = Setting(value, default, next((each.says for each in declared if each.says), ""))
    return found


def _sheets_of(system: System, owner: str) -> list[Sheet]:
    """The sheet and chapters of a convention or fallback, such as `stayman`, or else of the system."""
    sheets = list(system.sheets.values())
    for place, file in enumerate(system.sheets):
        if Path(file).stem == owner and sheets[place].kind != "system":
            return [sheets[place], *takewhile(lambda each: each.kind == "system", sheets[place + 1 :])]
    return [
        sheet
        for file, sheet in system.sheets.items()
        if (Path(file).stem == owner if owner else sheet.kind == "system")
    ]


def replaceable(system: System) -> dict[str, str]:
    """The terms that a sheet above may replace, such as `game_total(x)`, each with its present definition."""
    definitions = system.program.scope.definitions
    names = (name for sheet in system.sheets.values() for name in sheet.replaceable if name in definitions)
    return {definitions[name].head.text: " ".join(definitions[name].body.text.split()) for name in names}


def system_json(name: str, system: System, defaults: Mapping[str, OptionValue]) -> dict[str, object]:
    """A system with its options and files."""
    return {
        "name": name,
        "title": system.name,
        "game": system.game.name,
        "says": system.sheet.says,
        "options": {option: setting._asdict() for option, setting in settings(system, defaults).items()},
        "replaceable": replaceable(system),
        "files": list(system.sheets),
    }


def plays(system: System, convention: str) -> bool:
    """Whether a system plays a convention of the catalogue."""
    return str(LIBRARY.conventions / f"{convention}.yaml") in system.sheets


def convention(name: str, lang: str | None, systems: Mapping[str, System]) -> Convention:
    """The catalogue's entry for a convention, with those of some named systems that play it."""
    path = LIBRARY.conventions / f"{name}.yaml"
    problems: list[Problem] = []
    file = read_sheet(path, problems)
    if file is None or problems:
        raise SheetError(problems, path.name)
    sheet = file.sheet
    return Convention(
        name=name,
        title=sheet.name,
        says=translated(sheet.says, [sheet], lang),
        needs=list(dict.fromkeys([*sheet.over, *sheet.needs])),
        replaces=list(sheet.replaces),
        options=list(sheet.options),
        systems=[title for title, system in systems.items() if plays(system, name)],
        file=str(path),
    )


def switches(system: System, lang: str | None = None) -> list[Switch]:
    """The sheet's own switches, the conventions that it plays, and then the other conventions."""
    options = [
        Switch(name, False, value, translated(says, system.sheets.values(), lang))
        for name, (value, _, says) in settings(system, system.options).items()
        if isinstance(value, bool) and "." not in name
    ]
    conventions = (
        Switch(name, True, plays(system, name), convention(name, lang, {}).says)
        for name in LIBRARY.convention_names()
    )
    return options + sorted(conventions, key=lambda switch: not switch.is_on)
