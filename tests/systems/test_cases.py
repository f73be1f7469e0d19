"""The bidding problems of ../shared/cases."""

import csv
from functools import cache

import pytest

import bidsys


@cache
def system(name, switches):
    return bidsys.load(name, dict.fromkeys(switches.split(), True))


@pytest.mark.parametrize(
    ("name", "origin", "share"),
    [
        ("nice_ideas", "manual", 1.0),
        ("nice_ideas", "model-labelled", 0.95),
        ("bridgeote36", "booklet", 0.95),
        ("bridgeote36", "model-labelled", 0.95),
    ],
)
def test_the_cases_of_each_origin_pass(shared, name, origin, share):
    with (shared / "cases" / f"{name.removesuffix('36')}.tsv").open(encoding="utf-8") as file:
        cases = [case for case in csv.DictReader(file, delimiter="\t") if case["origin"] == origin]
    missed = [
        case["id"]
        for case in cases
        if str(system(name, case.get("options", "")).bid(case["hand"], case["auction"]).call)
        not in case["accept"].split("|")
    ]
    assert cases
    assert len(missed) <= (1 - share) * len(cases), missed
