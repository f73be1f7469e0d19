"""`bidsys conventions`: the catalogue."""

from pathlib import Path
from typing import Annotated, NamedTuple

import typer

from bidsys.cli import flags
from bidsys.cli.labels import LANGUAGES, say
from bidsys.cli.screen import Screen
from bidsys.errors import BidsysError, Problem, SheetError
from bidsys.rules.sheets.reader import read_sheet
from bidsys.system import LIBRARY
from bidsys.text import did_you_mean, quoted


class _Entry(NamedTuple):
    name: str
    title: str
    says: str
    needs: list[str]
    replaces: list[str]
    options: list[str]
    systems: list[str]
    file: str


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
    if lang not in (None, *LANGUAGES):
        raise BidsysError(
            f"the catalogue has no language {quoted(lang)}. Choose from: {', '.join(LANGUAGES)}."
        )
    paths = [LIBRARY.conventions / f"{name}.yaml" for name in names or catalogue]
    if system or options or add or drop:
        played = flags.load_system(system, options, add, drop).sheets
        paths = [path for path in paths if str(path) in played]
    shipped = {name: set(flags.load_system(name).sheets) for name in LIBRARY.system_names()}
    entries = [_entry(path, shipped, lang) for path in paths]
    with Screen() as screen:
        if as_json:
            screen.json({"conventions": [entry._asdict() for entry in entries]})
            return
        for index, entry in enumerate(entries):
            if index:
                screen.line()
            _show(screen, entry, lang)


def _entry(path: Path, shipped: dict[str, set[str]], lang: str | None) -> _Entry:
    problems: list[Problem] = []
    file = read_sheet(path, problems)
    if file is None or problems:
        raise SheetError(problems, path.name)
    sheet = file.sheet
    return _Entry(
        name=path.stem,
        title=sheet.name,
        says=sheet.translate.get(lang or "", {}).get(sheet.says, sheet.says),
        needs=list(dict.fromkeys([*sheet.over, *sheet.needs])),
        replaces=list(sheet.replaces),
        options=list(sheet.options),
        systems=[name for name, files in shipped.items() if str(path) in files],
        file=str(path),
    )


def _show(screen: Screen, entry: _Entry, lang: str | None) -> None:
    screen.line(entry.name, "bold")
    screen.wrap(entry.says, "  ")
    for label, facts in (
        ("Needs: ", entry.needs),
        ("Replaces: ", entry.replaces),
        ("Options: ", entry.options),
        ("Played in: ", entry.systems),
    ):
        if facts:
            screen.facts(facts, "  " + say(lang, label))
