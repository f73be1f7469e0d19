"""The four invariants, over every setting of the shipped sheets' switches."""

import json
import os
import random
import subprocess
import sys
from itertools import combinations, product

import pytest
from cataloguekit import SYSTEMS
from hypothesis import given, settings

import bidsys
from bidsys.testing import assert_invariants, deals

SWITCHES = ("five_card_majors", "strong_2c", "weak_nt", "jacoby", "limit_2nt")
SETTINGS = [
    ("nice_ideas", tuple(zip(SWITCHES, values, strict=True)), ())
    for values in product((False, True), repeat=5)
] + [
    ("nice_ideas", (), ("baron",)),
    ("sayc", (), ()),
    ("sayc", (("natural.scoring", "matchpoints"),), ()),
    ("two_over_one", (), ()),
    *(("acol", (("twos", twos),), ()) for twos in ("weak", "benjamin", "strong")),
    ("sef", (), ()),
    ("precision", (), ()),
    ("bridgeote36", (("players", 4),), ()),
]


def load(recipe):
    name, options, add = recipe
    return bidsys.load(name, dict(options), add)


def case(recipe):
    """Of the switches, the usual run has none, each alone, and all. Their other mixtures are slow."""
    on = [value if isinstance(value, str) else name for name, value in recipe[1] if value]
    marks = [pytest.mark.slow] if 1 < len(on) < len(SWITCHES) else []
    return pytest.param(recipe, id=" ".join([recipe[0], *on, *recipe[2]]), marks=marks)


@pytest.mark.parametrize("recipe", [case(recipe) for recipe in SETTINGS])
def test_the_invariants_hold_against_the_same_setting_and_against_another(recipe):
    seed = 2 * SETTINGS.index(recipe)
    other = random.Random(seed).choice([each for each in SETTINGS if each[0] == recipe[0]])
    system = load(recipe)
    assert_invariants(system, examples=9, seed=seed, aim=False)
    assert_invariants(system, opponents=load(other), examples=15, seed=seed + 1, aim=False)


@pytest.mark.parametrize(("ours", "theirs"), list(combinations(SYSTEMS, 2)))
def test_the_invariants_hold_with_each_other_system_as_the_opponents(ours, theirs):
    seed = SYSTEMS.index(ours) * len(SYSTEMS) + SYSTEMS.index(theirs)
    assert_invariants(bidsys.load(ours), opponents=bidsys.load(theirs), examples=9, seed=seed, aim=False)


SCRIPT = """
import json, sys, bidsys
name, boards = json.load(sys.stdin)
system = bidsys.load(name)
print(json.dumps([str(system.auction(*board)) for board in boards]))
"""


@pytest.mark.parametrize("name", ["bridgeote36", "nice_ideas", "sayc"])
def test_another_process_bids_the_same_in_the_opposite_order(name):
    system, rng, dealt = bidsys.load(name), random.Random(7), {}

    @settings(max_examples=100)
    @given(deals(system))
    def collect(deal):
        dealt[str(deal)] = rng.choice(system.game.seats), rng.choice(["None", "NS", "EW", "All"])

    collect()
    boards = [(deal, *rest) for deal, rest in dealt.items()][:50]
    assert len(boards) == 50
    other = subprocess.run(
        [sys.executable, "-c", SCRIPT],
        input=json.dumps([name, boards[::-1]]),
        env={**os.environ, "PYTHONHASHSEED": "12345"},
        capture_output=True,
        text=True,
        check=True,
    )
    assert json.loads(other.stdout)[::-1] == [str(system.auction(*each)) for each in boards]
