"""The conventions of the catalogue, switched on over the shipped bridge systems."""

from functools import cache, lru_cache
from itertools import islice
from pathlib import Path

import bidsys
from bidsys.deals import composed_deals
from bidsys.rules.sheet.reader import read_sheet
from bidsys.system import LIBRARY
from bidsys.testing.invariants import Trial

NAMES = LIBRARY.convention_names()
BASES = ["sayc", "nice_ideas"]

# What Nice Ideas must switch on for a convention, and the conventions for which it has no call at all.
SWITCHES = {"forcing_1nt": ["five_card_majors"]}
UNFIT = {"ogust"}

# A system can play all the other conventions together with any one of these choices.
RIVALS = [("rkcb_1430", "puppet_stayman"), ("rkcb_3014", "baron"), ("blackwood",), ("roman_blackwood",)]


@cache
def own_sheets(name):
    """A convention's sheet, and then its chapters."""
    sheet = read_sheet(LIBRARY.conventions / f"{name}.yaml", []).sheet
    chapters = [Path(each.sheet) for each in sheet.include if each.sheet.endswith(".yaml")]
    return [sheet, *(read_sheet(LIBRARY.conventions / path, []).sheet for path in chapters)]


@lru_cache(2)  # sixty systems kept alive would slow every garbage collection
def playing(base, name, options=()):
    switches = dict.fromkeys(SWITCHES.get(name, ()) if base == "nice_ideas" else (), True)
    return bidsys.load(base, switches | dict(options), [name])


def playing_all(base, choice):
    others = [name for each, name in PAIRS if each == base and not any(name in rivals for rivals in RIVALS)]
    switches = [switch for each in SWITCHES.values() for switch in each if base == "nice_ideas"]
    return bidsys.load(base, dict.fromkeys(switches, True), [*choice, *others])


@lru_cache(2)
def _system(name, *added):
    return bidsys.load(name, add=added)


def opponents(example):
    return _system(*example.opponents) if example.opponents else None


def assert_sound_endings(system, examples, deals=2):
    """Deal the other three hands round each example, bid on from its auction, and try the invariants."""
    for seed, example in enumerate(examples):
        start = system.game.auction(example.auction, example.dealer, example.vulnerable)
        for deal in islice(composed_deals({start.turn: example.hand}, seed=seed), deals):
            Trial(system, opponents(example), deal, start).run()


PAIRS = [(base, name) for base in BASES for name in NAMES if base != "nice_ideas" or name not in UNFIT]
