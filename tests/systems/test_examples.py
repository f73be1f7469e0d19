"""The example hands that the shipped sheets carry."""

from functools import cache
from pathlib import Path

import pytest

import bidsys
from bidsys.system import LIBRARY


@cache
def system(name, options=(), add=()):
    return bidsys.load(name, dict(options), add)


def own_files(name):
    """A system's own sheets, and the conventions of the catalogue over Nice Ideas."""
    if name in LIBRARY.convention_names():
        sheets = system("nice_ideas", add=(name,)).sheets
        return {file: sheet for file, sheet in sheets.items() if Path(file).stem == name}
    return {file: sheet for file, sheet in system(name).sheets.items() if Path(file).parent.name == name}


def cases():
    for name in (*LIBRARY.system_names(), *LIBRARY.convention_names()):
        base, add = ("nice_ideas", (name,)) if name in LIBRARY.convention_names() else (name, ())
        for file, sheet in own_files(name).items():
            for example in sheet.examples:
                yield pytest.param(
                    base, add, example, id=f"{Path(file).stem} {example.auction} {example.hand}"
                )


@pytest.mark.parametrize(("base", "add", "example"), list(cases()))
def test_an_example_hand_makes_its_call(base, add, example):
    bidder = system(base, tuple(example.options.items()), add)
    decision = bidder.bid(example.hand, example.auction, example.dealer, example.vulnerable)
    assert decision.call == bidder.game.call(example.call), decision.tried()[-1]


@pytest.mark.parametrize("name", [*LIBRARY.system_names(), *LIBRARY.convention_names()])
def test_every_chapter_with_rules_has_examples(name):
    files = own_files(name)
    assert files
    bidding = [file for file, sheet in files.items() if any(not each.reads_only for each in sheet.sections)]
    assert [file for file in bidding if not files[file].examples] == []


@pytest.mark.parametrize("name", LIBRARY.system_names())
def test_a_shipped_sheet_passes_the_full_check_that_loading_by_name_puts_off(name):
    path = LIBRARY.systems / f"{name}.yaml"
    plain = bidsys.load(path)
    switches = {
        option: True for option, value in plain.options.items() if value is False and "." not in option
    }
    conventions = LIBRARY.convention_names() if plain.game.name == "bridge" else ()
    assert set(bidsys.load(path, switches, conventions).sheets) >= set(plain.sheets)
