"""Looks for a deal that breaks an invariant, and makes it simple."""

from contextlib import suppress
from dataclasses import dataclass, field
from random import Random

import hypothesis
from hypothesis import strategies as st
from hypothesis.errors import NoSuchExample

from bidsys.errors import BidsysError
from bidsys.games import Auction, Deal
from bidsys.system import System, opposing, require_system
from bidsys.testing.aiming import aimed_deals
from bidsys.testing.invariants import Breach, Trial
from bidsys.testing.strategies import auctions, deals, empty_auctions
from bidsys.text import quoted

_MOST_SHRINKS = 600
_AFRESH = 2

_Case = tuple[Deal, Auction]


def assert_invariants(
    system: System,
    *,
    opponents: System | None = None,
    examples: int = 100,
    seed: int = 0,
    aim: bool = True,
    think: bool = False,
) -> None:
    """Bid random deals, and assert that the calls are legal, sound and honest, and keep their forces.

    Args:
        opponents: The system of East and West, which is held to the invariants too.
        examples: How many deals are bid from the start. A third as many follow calls made at random.
        seed: The same seed tries the same deals.
        aim: Whether to look for rare faults too, with deals made for each rule and each forcing call.
        think: Whether the players of the random deals settle close decisions by looking ahead.

    Raises:
        AssertionError: With the invariant, and a simple deal, auction and rule that break it.
        BidsysError: If an argument is of the wrong kind.
    """
    __tracebackhide__ = True  # pytest then shows the caller's line
    require_system(system)
    opposing(system, opponents)
    if not isinstance(examples, int) or examples < 1:
        raise BidsysError(f"examples is a whole number from 1, not {quoted(examples)}")
    if not isinstance(seed, int):
        raise BidsysError(f"seed is a whole number, not {quoted(seed)}")
    search, rng = _Search(system, opponents, think), Random(seed)
    try:
        search.run(empty_auctions(system.game), examples, rng)
        latest = search.passed[-_AFRESH:]
        search.run(auctions(system).filter(lambda auction: auction.calls), -(-examples // 3), rng)
        for each in (system, opponents or system):
            each.empty_caches(keep_rules=True)  # a call must not depend on what earlier deals left behind
        for trial in reversed(latest):
            trial.bid_again()
        for each in dict.fromkeys((system, opponents or system)) if aim else ():
            for deal, start in aimed_deals(each, examples, seed):
                Trial(each, None, deal, start).run()
    except Breach as breach:
        raise AssertionError(str(breach)) from breach.__cause__


@dataclass
class _Search:
    """Tries each case once only, so that hypothesis gets steady answers even from a fickle sheet."""

    system: System
    opponents: System | None
    think: bool
    passed: list[Trial] = field(default_factory=list)
    _breaches: dict[_Case, Breach] = field(default_factory=dict)
    _tried: set[_Case] = field(default_factory=set)
    _dealt: dict[Deal, Auction] = field(default_factory=dict)
    _repeats: set[_Case] = field(default_factory=set)
    _shrinks: int = 0

    def run(self, starts: st.SearchStrategy[Auction], examples: int, rng: Random) -> None:
        """Raise the breach of the simplest case that has one."""
        settings = hypothesis.settings(
            max_examples=examples + 1,  # the first is always the flattest deal
            database=None,
            deadline=None,
            derandomize=False,
            phases=(hypothesis.Phase.generate, hypothesis.Phase.shrink),
            verbosity=hypothesis.Verbosity.quiet,
        )
        self._dealt.clear()
        cases = st.tuples(deals(self.system), starts)
        with suppress(NoSuchExample):
            raise self._breaches[hypothesis.find(cases, self._fails, settings=settings, random=rng)]

    def _fails(self, case: _Case) -> bool:
        deal, start = case
        if not self._breaches and self._dealt.setdefault(deal, start) != start:
            self._repeats.add(case)  # hypothesis often varies the auction alone, which would waste a deal
        hypothesis.assume(case not in self._repeats)
        if case not in self._tried and self._shrinks < _MOST_SHRINKS:
            self._tried.add(case)
            self._shrinks += bool(self._breaches)
            trial = Trial(self.system, self.opponents, deal, start, self.think)
            try:
                trial.run()
            except Breach as breach:
                self._breaches[case] = breach
            else:
                self.passed = [*self.passed[-_AFRESH:], trial]
        return case in self._breaches
