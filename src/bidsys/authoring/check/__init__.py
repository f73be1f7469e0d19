"""Finds the holes in a sheet, each with an auction and a hand that show it."""

from collections.abc import Callable

from bidsys.authoring.check.clashes import Clashes
from bidsys.authoring.check.coverage import Coverage
from bidsys.authoring.check.examples import failing_examples
from bidsys.authoring.check.findings import KINDS as KINDS
from bidsys.authoring.check.findings import Finding as Finding
from bidsys.authoring.check.findings import Report as Report
from bidsys.authoring.check.holes import Holes
from bidsys.authoring.check.walk import Walk
from bidsys.deals.shuffle import whole
from bidsys.system import System

__all__ = ["check"]

DEALS = 1000


def check(
    system: System, deals: int = DEALS, seed: int = 1, *, progress: Callable[[str], None] | None = None
) -> Report:
    """Check a system, with both sides playing it. The same arguments give the same report.

    Args:
        deals: How many random deals to bid before the rare rules get deals made to order.
        progress: Is told, again and again, what is being done.
    """
    walk = Walk(system.reloaded(), whole(seed, "a seed"))
    coverage, holes, clashes = Coverage(walk), Holes(walk), Clashes(walk)
    stages = {
        "Bidding random deals": walk.at_random(whole(deals, "the number of deals", 1)),
        "Looking for uncovered hands": holes.probe(),
        "Finding hands for rare rules": coverage.extend(),
        "Trying the answers to artificial calls": holes.probe_answers(),
        "Comparing rules": clashes.search(),
    }
    for name, steps in stages.items():
        for _ in steps:
            if progress:
                progress(name)
    shown: set[str] = set()
    found = list(failing_examples(walk.system, shown))
    found += [*holes.findings(), *clashes.findings, *coverage.findings(shown)]
    order = list(KINDS)
    found.sort(key=lambda each: (not each.fault, order.index(each.kind), -(each.frequency or 0)))
    return Report(tuple(found), walk.deals, len(walk.spots))
