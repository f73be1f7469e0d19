"""SAYC against model-labelled textbook problems, which were written without sight of the sheet."""

import csv
from pathlib import Path

import pytest

import bidsys
from bidsys.deals import random_deals

PROBLEMS = sorted(Path(__file__).with_name("sayc_problems").glob("*.tsv"))


@pytest.fixture(scope="module")
def sayc():
    return bidsys.load("sayc")


@pytest.mark.parametrize("path", PROBLEMS, ids=lambda path: path.stem)
def test_the_problems_of_a_topic_pass(sayc, path):
    with path.open(encoding="utf-8") as file:
        problems = list(csv.DictReader((line for line in file if not line.startswith("#")), delimiter="\t"))
    missed = [
        f"{each['hand']} after '{each['auction']}': {call}, not {each['accept']}"
        for each in problems
        if (call := str(sayc.bid(each["hand"], each["auction"], "N", each["vulnerable"]).call))
        not in each["accept"].split()
    ]
    assert problems
    assert len(missed) <= 0.05 * len(problems), missed


@pytest.mark.parametrize("system", ["sayc", "nice_ideas"])
@pytest.mark.parametrize(
    ("hand", "auction"), [("AJ8432.J64.A8.A5", "1D P 1S 2C P P"), ("AKT8.QJ95.86.K64", "1NT 3D")]
)
def test_the_values_for_game_do_not_sell_out(system, hand, auction):
    assert str(bidsys.load(system).bid(hand, auction).call) != "P"


def test_the_sheet_itself_makes_nine_in_ten_calls_of_the_first_two_rounds(sayc):
    files = [
        Path(decision.rule.file).parent.name
        for deal, _ in zip(random_deals(1), range(600), strict=False)
        for decision in sayc.auction(deal).decisions[:8]
        if str(decision.call) != "P"
    ]
    assert files.count("natural") <= 0.1 * len(files)
