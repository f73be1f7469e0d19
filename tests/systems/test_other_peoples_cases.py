"""Cases that were not written from this project's notes. `known_misses.tsv` lists those that still fail.

Running this file writes that list again.
"""

import csv
from functools import cache
from pathlib import Path

import pytest

import bidsys
from bidsys.play import opening_lead
from bidsys.system import LIBRARY

MISSES = Path(__file__).with_name("known_misses.tsv")
FILES = {"blunders": 0.95, "lessons": 0.86}


@cache
def system(name, added, options):
    return bidsys.load(name, dict(each.split("=") for each in options.split()), added.split())


def cases_of(path):
    with path.open(encoding="utf-8") as file:
        return list(csv.DictReader(file, delimiter="\t"))


def misses(shared, name):
    """The line of each case that fails, and the number of cases for the systems and conventions that ship."""
    shipped, lines, count = {*LIBRARY.system_names(), *LIBRARY.convention_names()}, set(), 0
    for line, case in enumerate(cases_of(shared / "cases" / f"{name}.tsv"), 2):
        if {case["system"], *case["with"].split()} <= shipped:
            bidder, count = system(case["system"], case["with"], case.get("options", "")), count + 1
            call = bidder.bid(case["hand"], case["auction"], case["dealer"], case["vulnerable"]).call
            if str(call) not in case["accept"].split("|"):
                lines.add(line)
    return lines, count


@pytest.mark.parametrize("name", FILES)
def test_only_the_known_misses_fail(shared, name):
    known = {int(line) for each in cases_of(MISSES) if each["file"] == name for line in each["lines"].split()}
    lines, count = misses(shared, name)
    assert lines - known == set()
    assert len(lines) <= (1 - FILES[name]) * count


def test_the_lead_cashes_the_setting_tricks(shared):
    cases = cases_of(shared / "cases" / "leads.tsv")
    assert cases
    for case in cases:
        lead = opening_lead(system(case["system"], "", ""), case["hand"], case["auction"], case["dealer"])
        assert str(lead.card) in case["accept"].split("|")


if __name__ == "__main__":
    rows = ["file\tlines"]
    for each in FILES:
        found = sorted(misses(Path(__file__).parents[3] / "shared", each)[0])
        rows += [
            f"{each}\t{' '.join(map(str, found[start : start + 20]))}" for start in range(0, len(found), 20)
        ]
    MISSES.write_text("\n".join(rows) + "\n")
