"""Finds the calls that a partnership alerts or explains at the table, in every seat and vulnerability.

The auctions are too many to list, so the likeliest come first, and conventional calls are favoured.
"""

import heapq
from collections.abc import Callable, Container, Iterator, Mapping
from dataclasses import dataclass
from functools import partial, reduce
from itertools import count, product
from typing import NamedTuple

from bidsys.authoring.notes.model import Line
from bidsys.authoring.notes.samples import SampledPosition
from bidsys.games import PASS, Call
from bidsys.rules import CompiledRule, Meaning, Position
from bidsys.system import System

MOST_CALLS = 2000
"""How many calls are explained at most."""

_MOST_TURNS = 9000
_EARLY = 8  # among so many calls, a rare convention is favoured most
_LEAST_WEIGHT = 1e-6
_LEAST_OPENING = 0.02  # what an opening weighs, however rare
_NATURAL = 0.2  # what the explanation of a natural call weighs, against that of an alerted one
_JUDGED = 0.3  # what an auction goes on to weigh after a side that has bid passes, or calls by judgement
_STRANGE = 0.002  # the odds of a call that the opponents' sheet would not make
_STRANGE_CALLS = 21  # how many of those are tried at a turn, from the lowest

Calls = tuple[Call, ...]


class Case(NamedTuple):
    """What an auction from the opening on leaves unsaid: the passes before it, and who is vulnerable."""

    passes: int
    we_vulnerable: bool
    they_vulnerable: bool


CASES = tuple(Case(*case) for case in product(range(4), (False, True), (False, True)))


@dataclass(frozen=True, slots=True)
class Alert:
    """A call of ours after an auction.

    Attributes:
        calls: From the opening on, this call and all passes included.
        lines: What is told of the call, in each case in which there is something to tell.
    """

    calls: Calls
    lines: Mapping[Case, Line]

    @property
    def required(self) -> bool:
        """Whether the sheet has the call alerted or announced, in any case."""
        return any(line.alert or line.announcement for line in self.lines.values())


def find_alerts(system: System, opponents: System | None = None) -> list[Alert]:
    """The calls that are alerted or announced, and the commonest of the sheet's other calls but passes."""
    alerts = _Search(system, opponents).found.values()
    order = {call: place for place, call in enumerate(system.game.calls.values())}
    return sorted(alerts, key=lambda alert: [order[call] for call in alert.calls])


def _from_opening(spot: SampledPosition) -> Calls:
    calls = spot.auction.calls
    return calls[next((place for place, call in enumerate(calls) if call is not PASS), len(calls)) :]


class _Search:
    """Follows auctions in first seat with nobody vulnerable, and in other cases where these have other rules.

    Below, `ours` tells whether we may be the side to call, and whether we may be the other side. Both
    hold for as long as the opponents bid as we would.
    """

    def __init__(self, system: System, opponents: System | None) -> None:
        self.found: dict[Calls, Alert] = {}
        self._system, self._opponents = system, opponents
        self._queue: list[tuple[float, int, Callable[[], None]]] = []
        self._order = count()
        self._starts: dict[tuple[str, str], SampledPosition] = {}
        self._compared: set[Calls] = set()
        self._turns = 0
        self._turn(self._start("None", "N"), 1.0, (True, opponents is None))
        if opponents is not None:
            self._turn(self._start("None", "E"), 1.0, (False, True))
        while self._queue and len(self.found) < MOST_CALLS and self._turns < _MOST_TURNS:
            heapq.heappop(self._queue)[-1]()

    def _later(self, weight: float, task: Callable[[], None]) -> None:
        heapq.heappush(self._queue, (-weight, next(self._order), task))

    def _start(self, vulnerable: str, seat: str) -> SampledPosition:
        """The spot before North's first call, with our side in a given seat."""
        if (vulnerable, seat) not in self._starts:
            position = self._system.position(vulnerable=vulnerable, opponents=self._opponents, seat=seat)
            self._starts[vulnerable, seat] = SampledPosition(position)
        return self._starts[vulnerable, seat]

    def _positions(self, calls: Calls) -> Iterator[tuple[Case, Position]]:
        """Our turn after some calls, in each case."""
        for case in CASES:
            sides = (case.we_vulnerable, case.they_vulnerable)[:: -1 if (case.passes + len(calls)) % 2 else 1]
            vulnerable = ("None", "NS", "EW", "All")[sides[0] + 2 * sides[1]]
            yield case, self._system.position((PASS,) * case.passes + calls, "N", vulnerable, self._opponents)

    def _turn(
        self, spot: SampledPosition, weight: float, ours: tuple[bool, bool], only: Container[Call] = ()
    ) -> None:
        """Queue the calls that may be made at a turn, or only some of them."""
        self._turns += 1
        before, asked = _from_opening(spot), spot.position.asked
        offered = dict.fromkeys([*(each.call for each in spot.candidates), *[PASS] * bool(before)])
        alerted = {each.call for each in spot.candidates if each.rule.alert or each.rule.announce}
        for call in offered:
            if not only or call in only:
                odds = spot.odds(call, 1 / len(offered))
                if ours[0] and call is not PASS and (call in alerted or (asked and asked.alert)):
                    odds **= 0.5 if len(before) < _EARLY else 0.8
                odds = odds if before else max(odds, _LEAST_OPENING)
                if weight * odds >= _LEAST_WEIGHT:
                    self._later(weight * odds, partial(self._call, spot, call, weight * odds, ours))
        if ours[0] and before not in self._compared:
            self._compared.add(before)
            self._later(weight * _NATURAL, partial(self._other_cases, before, weight, ours))
        interferes = len(before) < 2 or (before[-1] is not PASS and (len(before) < 4 or spot.meaning.alert))
        if ours[1] and interferes and not only and weight * _STRANGE >= _LEAST_WEIGHT:
            for call in spot.auction.legal_calls()[:_STRANGE_CALLS]:
                if call is not PASS:
                    self._later(weight * _STRANGE, partial(self._strange, spot, call, weight * _STRANGE))

    def _call(self, spot: SampledPosition, call: Call, weight: float, ours: tuple[bool, bool]) -> None:
        """Queue the explanation of a call, and go on to the next turn."""
        after = spot.after(call)
        if after.meaning.outside and call is not PASS:
            return
        if not self._is_told(after.meaning):
            has_bid = any(each is not PASS for each in spot.auction.calls[-2::-2])
            weight *= _JUDGED ** (has_bid + (has_bid and after.auction.passes == 2))
        elif ours[0]:
            required = after.meaning.alert or after.meaning.announcement
            self._later(weight * (1 if required else _NATURAL), partial(self._explain, _from_opening(after)))
        if not after.auction.is_over:
            self._turn(after, weight, (ours[1], ours[0]))

    def _strange(self, spot: SampledPosition, call: Call, weight: float) -> None:
        """Go on after an opponent's call that is outside their sheet, since ours may still answer it."""
        if (after := spot.after(call)).meaning.outside:
            self._turn(after, weight, (True, False))

    def _other_cases(self, before: Calls, weight: float, ours: tuple[bool, bool]) -> None:
        """Follow the calls that have other rules in another seat or at another vulnerability."""
        met: set[tuple[Call, CompiledRule]] = set()
        for case, position in self._positions(before):
            ways = {(each.call, each.rule) for each in position.candidates if self._is_own(each.rule)}
            if case != CASES[0] and (calls := {call for call, _ in ways - met}):
                auction = position.auction
                start = self._start(
                    auction.vulnerable, "NE"[len(auction.calls) % 2] if self._opponents else "N"
                )
                self._turn(reduce(SampledPosition.after, auction.calls, start), weight / 4, ours, calls)
            met |= ways

    def _is_own(self, rule: CompiledRule) -> bool:
        return self._system.program.is_own(rule)

    def _is_told(self, meaning: Meaning) -> bool:
        """Whether a call is alerted, announced or agreed. Passes and calls by judgement are not explained."""
        if meaning.outside:
            return False
        agreed = meaning.call is not PASS and any(self._is_own(each.rule) for each in meaning.candidates)
        return agreed or meaning.alert or bool(meaning.announcement)

    def _explain(self, calls: Calls) -> None:
        if calls in self.found:
            return
        lines = {}
        facts: dict[object, tuple[str, ...]] = {}
        for case, position in self._positions(calls[:-1]):
            if self._is_told(meaning := position.meaning(calls[-1])):
                reading = meaning.hands, meaning.rules
                if reading not in facts:  # they take long, and are the same in most cases
                    facts[reading] = meaning.shows
                lines[case] = Line.of(meaning, position.auction, facts[reading])
        self.found[calls] = Alert(calls, lines)
