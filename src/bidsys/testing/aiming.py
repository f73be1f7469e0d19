"""Finds the deals most worth trying: one for each rule, and those on which a force may be passed."""

from collections.abc import Iterator
from itertools import chain

from bidsys.authoring.check.coverage import Coverage
from bidsys.authoring.check.holes import Holes
from bidsys.authoring.check.walk import Board, Walk
from bidsys.system import System

_QUICK_DEALS, _ORDERS, _FIRSTS = 20, 10, 3  # for each example


def aimed_deals(system: System, examples: int, seed: int) -> Iterator[Board]:
    """Deals with their empty auctions. They are found by bidding many more, which is quicker than a trial."""
    walk = Walk(system, abs(seed))
    holes = Holes(walk)
    stages = (
        walk.at_random(_QUICK_DEALS * examples),
        holes.probe_answers(),
        Coverage(walk).extend(),
        holes.probe_answers(),
    )
    try:
        for _ in chain(*stages):
            while walk.passed_forces:
                yield walk.passed_forces.pop()
            if walk.orders > _ORDERS * examples:
                break
    except Exception:  # a user's measure may raise anything, and the trial of this deal reports it
        if walk.latest is None:
            raise
        yield walk.latest
        raise
    yield from walk.passed_forces
    yield from walk.firsts[::-1][: _FIRSTS * examples]  # the rarest rules were the last to fire
