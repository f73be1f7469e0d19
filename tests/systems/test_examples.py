"""The example hands that the shipped systems carry."""

from functools import cache
from pathlib import Path

import pytest
from cataloguekit import opponents

import bidsys
from bidsys.rules.sheet.reader import read_sheet
from bidsys.system import LIBRARY

STANDARD = sorted(LIBRARY.systems.glob("standard/*.yaml"))


@cache
def system(name, options=()):
    return bidsys.load(name, dict(options))


def host(chapter):
    """The system that bids the examples of a standard chapter."""
    return "sayc" if str(chapter) in system("sayc").sheets else "two_over_one"


def own_files(name):
    paths = [*LIBRARY.systems.glob(f"{name}.yaml"), *sorted(LIBRARY.systems.glob(f"{name}/*.yaml"))]
    paths += [path for path in STANDARD if host(path) == name]
    return {path: read_sheet(path, []).sheet for path in paths}


def cases():
    for name in LIBRARY.system_names():
        for file, sheet in own_files(name).items():
            for example in sheet.examples:
                yield pytest.param(name, example, id=f"{name} {file.stem} {example.auction} {example.hand}")


@pytest.mark.parametrize(("name", "example"), list(cases()))
def test_an_example_hand_makes_its_call(name, example):
    bidder = system(name, tuple(example.options.items()))
    decision = bidder.bid(
        example.hand,
        example.auction,
        example.dealer,
        example.vulnerable,
        opponents=opponents(example),
        exposed=example.exposed,
    )
    assert decision.call == bidder.game.call(example.call), decision.tried()[-1]


def makes_calls(section):
    return bool(section.rules or section.as_) and not section.reads_only


@pytest.mark.parametrize("name", LIBRARY.system_names())
def test_every_chapter_with_rules_has_examples(name):
    files = own_files(name)
    assert files
    bidding = [file for file, sheet in files.items() if any(map(makes_calls, sheet.sections))]
    assert [file for file in bidding if not files[file].examples] == []


@pytest.mark.parametrize("name", LIBRARY.system_names())
def test_a_shipped_sheet_loads_with_every_switch_on(name):
    path = LIBRARY.systems / f"{name}.yaml"
    plain = bidsys.load(path)
    switches = {
        option: True for option, value in plain.options.items() if value is False and "." not in option
    }
    assert set(bidsys.load(path, switches).sheets) >= set(plain.sheets)


@pytest.mark.parametrize(
    "chapter",
    [
        *("part_score", "first_round", "entries", "captaincy", "games", "exploring", "other_games"),
        *("escapes", "stretching", "passes", "readings", "partscores"),
    ],
)
def test_natural_loads_without_a_chapter(chapter):
    assert chapter not in {Path(file).stem for file in bidsys.load("sayc", drop=[chapter]).sheets}


@pytest.mark.parametrize(
    ("name", "dropped"),
    [
        ("sayc", ["natural"]),
        (
            "sayc",
            ["responses", "openers_rebid", "responders_rebid", "overcalls", "competing", "slams", "games"],
        ),
        ("nice_ideas", ["natural"]),
        ("nice_ideas", ["responses", "rebids", "overcalls", "advances", "doubles", "last_resort"]),
    ],
)
def test_a_system_still_bids_without_natural_or_some_chapters(name, dropped):
    rest = bidsys.load(name, drop=dropped)
    assert not {Path(file).stem for file in rest.sheets} & set(dropped)
    assert str(rest.bid("AQ32.KJ4.K8.KT97").call) == "1NT"
