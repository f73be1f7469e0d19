"""The conventions of the catalogue, switched on over the shipped bridge systems."""

from functools import cache, lru_cache
from itertools import islice

import bidsys
from bidsys.deals import composed_deals
from bidsys.rules.sheet.reader import read_sheet
from bidsys.system import LIBRARY
from bidsys.testing.invariants import Trial

NAMES = LIBRARY.convention_names()
SYSTEMS = [name for name in LIBRARY.system_names() if name != "bridgeote36"]
BASES = ["sayc", "nice_ideas"]  # the systems for whose ranges the conventions' examples are written

# What Nice Ideas must switch on for a convention.
SWITCHES = {
    "bergen_raises": ["five_card_majors"],
    "forcing_1nt": ["five_card_majors"],
    "four_way_transfers": ["jacoby"],
    "gambling_3nt": ["strong_2c"],
}

# The conventions that a system has no place for.
UNFIT = {
    "acol": {"bergen_raises", "forcing_1nt"},
    "nice_ideas": {"benjamin_twos", "lucas_twos", "multi_2d", "ogust"},
    "precision": {"benjamin_twos", "multi_2d"},
    "sef": {"multi_2d"},
}

# A system can play all the other conventions together with any one of these choices.
RIVALS = [
    ("rkcb_1430", "puppet_stayman", "cappelletti", "new_minor_forcing", "multi_2d"),
    ("rkcb_3014", "baron", "landy", "checkback", "benjamin_twos"),
    ("blackwood", "multi_landy"),
    ("roman_blackwood", "dont"),
]


def fits(base, name):
    return name not in UNFIT.get(base, ())


@cache
def own_sheet(name):
    return read_sheet(LIBRARY.conventions / f"{name}.yaml", []).sheet


@lru_cache(2)  # sixty systems kept alive would slow every garbage collection
def playing(base, name, options=()):
    switches = dict.fromkeys(SWITCHES.get(name, ()) if base == "nice_ideas" else (), True)
    return bidsys.load(base, switches | dict(options), [name])


def playing_all(base, choice):
    others = [name for name in NAMES if not any(name in rivals for rivals in RIVALS)]
    switches = [switch for each in SWITCHES.values() for switch in each if base == "nice_ideas"]
    return bidsys.load(
        base, dict.fromkeys(switches, True), [name for name in (*choice, *others) if fits(base, name)]
    )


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
