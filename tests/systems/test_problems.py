"""Each system against model-labelled textbook problems, which were written without sight of its sheet."""

import csv
from functools import cache
from pathlib import Path

import pytest

import bidsys

PROBLEMS = sorted(Path(__file__).with_name("problems").glob("*/*.tsv"))
load = cache(bidsys.load)


@pytest.mark.parametrize("path", PROBLEMS, ids=lambda path: f"{path.parent.name} {path.stem}")
def test_the_problems_of_a_topic_pass(path):
    system = load(path.parent.name)
    with path.open(encoding="utf-8") as file:
        problems = list(csv.DictReader((line for line in file if not line.startswith("#")), delimiter="\t"))
    missed = [
        f"{each['hand']} after '{each['auction']}': {call}, not {each['accept']}"
        for each in problems
        if (call := str(system.bid(each["hand"], each["auction"], "N", each["vulnerable"]).call))
        not in each["accept"].split()
    ]
    assert problems
    assert len(missed) <= 0.05 * len(problems), missed
