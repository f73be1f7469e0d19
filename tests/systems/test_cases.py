"""The bidding problems of ../shared/cases."""

import csv
from functools import cache

import pytest

import bidsys


@cache
def nice_ideas(switches):
    return bidsys.load("nice_ideas", dict.fromkeys(switches.split(), True))


@pytest.mark.parametrize(("origin", "share"), [("manual", 1.0), ("model-labelled", 0.95)])
def test_nice_ideas_cases(shared, origin, share):
    with (shared / "cases" / "nice_ideas.tsv").open(encoding="utf-8") as file:
        cases = [case for case in csv.DictReader(file, delimiter="\t") if case["origin"] == origin]
    missed = [
        case["id"]
        for case in cases
        if str(nice_ideas(case["options"]).bid(case["hand"], case["auction"]).call)
        not in case["accept"].split("|")
    ]
    assert cases
    assert len(missed) <= (1 - share) * len(cases), missed
