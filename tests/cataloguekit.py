"""The conventions of the catalogue, switched on over the shipped bridge systems."""

from functools import cache
from pathlib import Path

import bidsys
from bidsys.rules.sheets.reader import read_sheet
from bidsys.system import LIBRARY

NAMES = LIBRARY.convention_names()
BASES = [name for name in ("sayc", "nice_ideas") if name in LIBRARY.system_names()]

# What Nice Ideas must switch on for a convention, and the conventions for which it has no call at all.
SWITCHES = {}
UNFIT = set()


@cache
def own_sheets(name):
    """A convention's sheet, and then its chapters."""
    sheet = read_sheet(LIBRARY.conventions / f"{name}.yaml", []).sheet
    chapters = [Path(each.sheet) for each in sheet.include if each.sheet.endswith(".yaml")]
    return [sheet, *(read_sheet(LIBRARY.conventions / path, []).sheet for path in chapters)]


@cache
def playing(base, name, options=()):
    switches = dict.fromkeys(SWITCHES.get(name, ()) if base == "nice_ideas" else (), True)
    return bidsys.load(base, switches | dict(options), [name])


PAIRS = [(base, name) for base in BASES for name in NAMES if base != "nice_ideas" or name not in UNFIT]
