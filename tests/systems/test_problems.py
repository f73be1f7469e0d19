"""Each system against model-labelled textbook problems, which were written without sight of its sheet."""

import csv
from functools import cache
from pathlib import Path

import pytest

import bidsys

PROBLEMS = sorted(Path(__file__).with_name("problems").glob("*/*.tsv"))


@cache
def system(name, options):
    return bidsys.load(name, dict(each.split("=") for each in options.split()))


def call(name, problem):
    """The opponents bid plain natural bridge."""
    bidder = system(name, problem.get("options", ""))
    hand, auction, vulnerable = problem["hand"], problem["auction"], problem["vulnerable"]
    return str(bidder.bid(hand, auction, "N", vulnerable, opponents=system("sayc", "")).call)


@pytest.mark.parametrize("path", PROBLEMS, ids=lambda path: f"{path.parent.name} {path.stem}")
def test_the_problems_of_a_topic_pass(path):
    with path.open(encoding="utf-8") as file:
        problems = list(csv.DictReader((line for line in file if not line.startswith("#")), delimiter="\t"))
    missed = [
        f"{each['hand']} after '{each['auction']}': {made}, not {each['accept']}"
        for each in problems
        if (made := call(path.parent.name, each)) not in each["accept"].split()
    ]
    assert problems
    assert len(missed) <= 0.05 * len(problems), missed
