"""Finds the auctions that a partnership is likely to meet at the table, with both sides' calls.

There are too many to list. So each has a weight: its odds, but more for conventions and less for judgement.
"""

import heapq
from collections.abc import Callable, Container, Iterator
from functools import partial, reduce
from itertools import count, product
from typing import NamedTuple

from bidsys.authoring.notes.samples import SampledPosition
from bidsys.games import PASS, Auction, Call
from bidsys.games.calls import from_opening
from bidsys.progress import Progress
from bidsys.rules import CompiledRule, Position
from bidsys.system import System

MOST_TURNS = 4500
"""How many turns of either side are looked at."""

_LEAST_WEIGHT = 1e-6
_LEAST_OPENING = 0.02  # what an opening weighs, however rare
_EARLY = 8  # among so many calls, a rare convention is favoured most
_JUDGED = 0.3  # the weight that is left when a side that has bid passes, or calls by judgement
_OTHER_CASE = 0.2  # what a turn weighs in another seat or at another vulnerability
_STRANGE = 0.002  # the odds of a call that the opponents' sheet would not make
_STRANGE_CALLS = 21  # how many of those are tried at a turn, from the lowest

Calls = tuple[Call, ...]


class Case(NamedTuple):
    """What an auction from the opening on leaves unsaid: the passes before it, and who is vulnerable."""

    passes: int
    we_vulnerable: bool
    they_vulnerable: bool


_CASES = tuple(Case(*case) for case in product(range(4), (False, True), (False, True)))


class OurCall(NamedTuple):
    """A call that a rule of the sheet offers at a turn of ours, or that any rule alerts or announces."""

    before: Auction
    call: Call
    weight: float
    alerted: bool


def in_each_case(system: System, opponents: System | None, calls: Calls) -> Iterator[tuple[Case, Position]]:
    """Our turn after some calls from the opening on, in every seat and at every vulnerability."""
    for case in _CASES:
        auction = (PASS,) * case.passes + calls
        sides = case.we_vulnerable, case.they_vulnerable
        north_south, east_west = sides[::-1] if len(auction) % 2 else sides
        vulnerable = ("None", "NS", "EW", "All")[north_south + 2 * east_west]
        yield case, system.position(auction, "N", vulnerable, opponents)


def likely_calls(system: System, opponents: System | None, progress: Progress) -> list[OurCall]:
    """Our calls in the likeliest auctions. No hand may be left for some of them."""
    return _Search(system, opponents, progress).met


class _Search:
    """Follows auctions in first seat with nobody vulnerable, and in other cases where these have other rules.

    Below, `ours` tells whether we may be the side to call, and whether we may be the other side. Both
    hold for as long as the opponents bid as we would.
    """

    def __init__(self, system: System, opponents: System | None, progress: Progress) -> None:
        self._system, self._opponents = system, opponents
        self.met: list[OurCall] = []
        self._queue: list[tuple[float, int, Callable[[], None]]] = []
        self._order = count()
        self._starts: dict[tuple[str, str], SampledPosition] = {}
        self._compared: set[Calls] = set()
        self._turns = 0
        self._turn(self._start("None", "N"), 1.0, (True, opponents is None))
        if opponents is not None:
            self._turn(self._start("None", "E"), 1.0, (False, True))
        while self._queue and self._turns < MOST_TURNS:
            heapq.heappop(self._queue)[-1]()
            progress(min(self._turns, MOST_TURNS), MOST_TURNS)
        self._queue.clear()

    def _start(self, vulnerable: str, seat: str) -> SampledPosition:
        """The spot before North's first call, with our side in a given seat."""
        key = vulnerable, seat if self._opponents else "N"
        if key not in self._starts:
            position = self._system.position(vulnerable=vulnerable, opponents=self._opponents, seat=seat)
            self._starts[key] = SampledPosition(position)
        return self._starts[key]

    def _later(self, weight: float, task: Callable[[], None]) -> None:
        if weight >= _LEAST_WEIGHT:
            heapq.heappush(self._queue, (-weight, next(self._order), task))

    def _turn(
        self, spot: SampledPosition, weight: float, ours: tuple[bool, bool], only: Container[Call] = ()
    ) -> None:
        """Note our calls at a turn, or only some of them, and queue what may follow."""
        self._turns += 1
        before, asked = from_opening(spot.auction.calls), spot.position.asked
        offered = {each.call for each in spot.candidates} - {PASS} | ({PASS} if before else set())
        rules = spot.candidates if ours[0] else []
        alerted = {each.call for each in rules if each.rule.alert or each.rule.announce}
        agreed = alerted | {each.call for each in rules if self._system.program.is_own(each.rule)} - {PASS}
        has_bid = any(call is not PASS for call in before[-2::-2])
        for call in filter(offered.__contains__, spot.auction.legal_calls()):
            if only and call not in only:
                continue
            odds = spot.odds(call, 1 / len(offered))
            if not before:
                odds = max(odds, _LEAST_OPENING)
            elif call in alerted or (call in agreed and asked and asked.alert):
                odds **= 0.5 if len(before) < _EARLY else 0.8
            elif has_bid and call not in agreed:
                odds *= _JUDGED ** (2 if call is PASS and spot.auction.passes else 1)
            if call in agreed:
                self.met.append(OurCall(spot.auction, call, weight * odds, call in alerted))
            self._later(weight * odds, partial(self._after, spot, call, weight * odds, ours))
        if ours[0] and before not in self._compared:
            self._compared.add(before)
            self._later(weight * _OTHER_CASE, partial(self._other_cases, before, weight * _OTHER_CASE, ours))
        interferes = len(before) < 2 or (before[-1] is not PASS and (len(before) < 4 or spot.meaning.alert))
        if ours[1] and interferes and not only:
            for call in spot.auction.legal_calls()[:_STRANGE_CALLS]:
                if call is not PASS:
                    self._later(weight * _STRANGE, partial(self._strange, spot, call, weight * _STRANGE))

    def _after(self, spot: SampledPosition, call: Call, weight: float, ours: tuple[bool, bool]) -> None:
        """Go on to the next turn, if any hand makes the call."""
        after = spot.after(call)
        if not after.auction.is_over and (call is PASS or not after.meaning.outside):
            self._turn(after, weight, (ours[1], ours[0]))

    def _strange(self, spot: SampledPosition, call: Call, weight: float) -> None:
        """Go on after an opponent's call that is outside their sheet, since ours may still answer it."""
        if (after := spot.after(call)).meaning.outside:
            self._turn(after, weight, (True, False))

    def _other_cases(self, before: Calls, weight: float, ours: tuple[bool, bool]) -> None:
        """Follow the calls that have other rules in another seat or at another vulnerability."""
        met: set[tuple[Call, CompiledRule]] = set()
        for case, position in in_each_case(self._system, self._opponents, before):
            ways = {(each.call, each.rule) for each in position.candidates}
            calls = {call for call, rule in ways - met if self._system.program.is_own(rule)}
            if calls and case != _CASES[0]:
                auction = position.auction
                start = self._start(auction.vulnerable, "NE"[len(auction.calls) % 2])
                self._turn(reduce(SampledPosition.after, auction.calls, start), weight, ours, calls)
            met |= ways
