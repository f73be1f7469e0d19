"""Finds the holes in a sheet, each with an auction and a hand that show it."""

from collections.abc import Callable
from itertools import chain

from bidsys.authoring.check.clashes import Clashes
from bidsys.authoring.check.coverage import Coverage
from bidsys.authoring.check.examples import failing_examples
from bidsys.authoring.check.findings import KINDS as KINDS
from bidsys.authoring.check.findings import Finding as Finding
from bidsys.authoring.check.findings import Report as Report
from bidsys.authoring.check.holes import Holes
from bidsys.authoring.check.interference import interfere
from bidsys.authoring.check.phrases import Phrases
from bidsys.authoring.check.swallowing import Swallowing
from bidsys.authoring.check.walk import Walk
from bidsys.authoring.check.wording import Wording
from bidsys.sampling.shuffle import whole
from bidsys.system import System
from bidsys.translations import N_

__all__ = ["check"]

DEALS = 1000
STAGES = (
    N_("Bidding random deals"),
    N_("Looking for uncovered hands"),
    N_("Finding hands for rare rules"),
    N_("Doubling and overcalling"),
    N_("Trying the answers to artificial and forcing calls"),
    N_("Comparing rules"),
    N_("Reading the words"),
)
_LARGER_CACHE = 5  # times the usual one. It then holds all the auctions that a check of SAYC meets


def check(
    system: System,
    deals: int = DEALS,
    seed: int = 1,
    *,
    progress: Callable[[str], None] | None = None,
    lang: str | None = None,
    plain: bool = False,
) -> Report:
    """Check a system, with both sides playing it. The same arguments give the same report.

    Of a sheet that extends another, only what it changes is checked.

    Args:
        deals: How many random deals to bid before the rare rules get deals made to order.
        progress: Is told, again and again, which of the `STAGES` is under way.
        lang: The language of the findings.
        plain: Word them for a player who does not see the shipped files.
    """
    words = Phrases(system.program, lang, plain=plain)
    walk = Walk(system.reloaded(), whole(seed, "a seed"), words)
    walk.system.keep_more_auctions(_LARGER_CACHE)
    coverage, holes = Coverage(walk), Holes(walk)
    clashes, swallowing, wording = Clashes(walk), Swallowing(walk), Wording(walk)
    shown: set[str] = set()
    found = [*failing_examples(walk.system, shown, words=words), *walk.changes.idle_definitions(words)]
    stages = (
        walk.at_random(whole(deals, "the number of deals", 1)),
        holes.probe(),
        coverage.extend(shown),
        interfere(walk),
        holes.probe_answers(),
        chain(clashes.search(), swallowing.search()),
        wording.search(),
    )
    for name, steps in zip(STAGES, stages, strict=True):
        for _ in steps:
            if progress:
                progress(name)
    found += [*holes.findings(), *clashes.findings, *swallowing.findings(), *wording.findings]
    found += coverage.findings(shown)
    costs = {kind: sum(each.cost for each in found if each.kind == kind and each.fault) for kind in KINDS}
    order = sorted(KINDS, key=lambda kind: -costs[kind])
    found.sort(key=lambda each: (not each.fault, order.index(each.kind), -(each.frequency or 0)))
    return Report(tuple(found), walk.deals, len(walk.spots))
