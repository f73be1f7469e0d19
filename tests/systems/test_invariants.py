"""The four invariants, over every setting of the shipped sheets' switches."""

import json
import os
import random
import subprocess
import sys
from functools import cache
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from tables import assert_forces_are_kept, board, finish, nonsense

import bidsys
from bidsys.rules.logic.memo import BUDGET

SWITCHES = ("five_card_majors", "strong_2c", "weak_nt", "jacoby", "limit_2nt")
SETTINGS = [
    ("nice_ideas", tuple(zip(SWITCHES, values, strict=True)), ())
    for values in product((False, True), repeat=5)
] + [("nice_ideas", (), ("baron",)), ("bridgeote36", (("players", 4),), ())]

every_system = pytest.mark.parametrize(
    "recipe", SETTINGS, ids=lambda recipe: " ".join([recipe[0], *(k for k, v in recipe[1] if v), *recipe[2]])
)
# Hypothesis draws the seeds: the hands that it builds card by card are mostly freaks.
seeds = st.integers(0, 2**32).map(random.Random)


@cache
def load(recipe):
    name, options, add = recipe
    return bidsys.load(name, dict(options), add)


@every_system
@settings(max_examples=8)
@given(seeds)
def test_any_auction_gets_legal_calls_ends_and_keeps_its_forces(recipe, rng):
    system = load(recipe)
    deal, dealer, vulnerable = board(system.game, rng)
    start = nonsense(system.game, rng, dealer, vulnerable)
    auction = finish(system, deal, start)
    assert auction.is_over
    assert_forces_are_kept(system, auction, len(start.calls))


@every_system
@settings(max_examples=15)
@given(seeds)
def test_a_hand_lies_in_the_meaning_of_its_calls_and_forces_are_kept(recipe, rng):
    system = load(recipe)
    opponents = load(rng.choice([other for other in SETTINGS if other[0] == recipe[0]]))
    deal, dealer, vulnerable = board(system.game, rng)
    result = system.auction(deal, dealer, vulnerable, opponents=opponents)
    for meaning in system.read(result.auction, opponents=opponents):
        assert meaning.allows(deal[meaning.seat]), (deal, result.auction, meaning)
        assert not meaning.outside
    assert_forces_are_kept(system, system.auction(deal, dealer, vulnerable).auction)


@every_system
@settings(max_examples=3)
@given(seeds)
def test_a_call_depends_on_the_own_hand_and_the_auction_alone(recipe, rng):
    system = load(recipe)
    deal, dealer, vulnerable = board(system.game, rng)
    calls = system.auction(deal, dealer, vulnerable).calls
    if rng.random() < 0.3:
        BUDGET.empty()
    for turn in reversed(range(len(calls))):
        before = system.game.auction(calls[:turn], dealer, vulnerable)
        assert system.bid(str(deal[before.turn]), before).call == calls[turn]


SCRIPT = """
import json, sys, bidsys
name, boards = json.load(sys.stdin)
system = bidsys.load(name)
print(json.dumps([str(system.auction(*board)) for board in boards]))
"""


@pytest.mark.parametrize("name", sorted({recipe[0] for recipe in SETTINGS}))
def test_another_process_bids_the_same_in_the_opposite_order(name):
    system, rng = bidsys.load(name), random.Random(7)
    boards = [(str(deal), *rest) for deal, *rest in (board(system.game, rng) for _ in range(120))]
    other = subprocess.run(
        [sys.executable, "-c", SCRIPT],
        input=json.dumps([name, boards[::-1]]),
        env={**os.environ, "PYTHONHASHSEED": "12345"},
        capture_output=True,
        text=True,
        check=True,
    )
    assert json.loads(other.stdout)[::-1] == [str(system.auction(*each)) for each in boards]
