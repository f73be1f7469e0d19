"""Chooses the auctions of the notes.

A system's auctions are too many to print. So the turns of our side wait in a queue: first the openings and
the calls that follow one, then everyday rebids and turns that bring new rules, then the likeliest.
"""

import heapq
from collections import Counter
from dataclasses import dataclass, field, replace
from functools import reduce
from itertools import count

from bidsys.authoring.notes.face_up import face_up_cases
from bidsys.authoring.notes.model import Chapter, Line
from bidsys.authoring.notes.samples import SampledPosition
from bidsys.games import PASS, Call, Card
from bidsys.progress import Progress
from bidsys.rules import Block, Candidate, CompiledRule, Condition
from bidsys.system import System

MOST_CALLS = 1400
"""After so many calls of our side, only the openings and the calls that follow one are still added."""

_MOST_TURNS = 1000  # including those at which the sheet has nothing to say
_CHANCES = 3  # the turns that a section is given to show all its rules
_LONGEST = 40  # calls in an auction: a sheet can relay for ever
_INTERFERENCE = 0.25  # what an opponent's call weighs, against one of ours that is as likely
_CONVENTIONAL = 10.0  # and what the answers to an artificial call weigh
_EVERYDAY = 0.007  # the share of deals from which the third call of an auction is listed early
_CASES = ("second seat", "third seat", "fourth seat")


@dataclass(eq=False)
class _Node:
    """A line that is still growing. It is printed if it has an example, or leads to a line that has."""

    line: Line
    below: list["_Node"] = field(default_factory=list)


@dataclass(frozen=True, eq=False)
class _Turn:
    """A turn of our side, and the list that its calls join.

    Attributes:
        partner: The seat of the player's partner.
        usual: The same turn in first seat and not vulnerable, if only the differences are wanted.
    """

    spot: SampledPosition
    into: list[_Node]
    weight: float
    partner: str
    usual: SampledPosition | None = None


def _line(spot: SampledPosition, *, theirs: bool = False) -> Line:
    """The line of the last call. An opponent's gets its facts here, and ours with its example."""
    assert spot.before is not None
    line = Line.of(spot.meaning, spot.before.auction)
    return replace(line, theirs=True, shows=spot.meaning.shows) if theirs else line


def _active_calls(spot: SampledPosition) -> int:
    return sum(call is not PASS for call in spot.auction.calls)


def _opening(
    spot: SampledPosition, into: list[_Node], weight: float, usual: SampledPosition | None = None
) -> _Turn:
    """Our side's first turn. Where sides are not fixed, partner sits two seats on, unless he opened."""
    auction = spot.auction
    partners = (auction.seat_at(len(auction.calls) + seats) for seats in (2, 1))
    return _Turn(spot, into, weight, next(seat for seat in partners if seat != auction.declarer), usual)


def _passed_to(spot: SampledPosition, *seats: str) -> SampledPosition:
    """The spot after the opponents have passed."""
    while (
        not spot.auction.game.fixed_sides and spot.auction.turn not in seats and spot.auction.passes_left > 0
    ):
        spot = spot.after(PASS)
    return spot


def _after_them(spot: SampledPosition) -> SampledPosition:
    """The spot after an opponent's pass, where it is sure that one is next."""
    return spot.after(PASS) if spot.auction.game.fixed_sides else spot


def _asked(candidate: Candidate, spot: SampledPosition) -> Condition:
    """What a rule asks of a hand. Where the game has no estimates, this is one object for equal demands."""
    condition = candidate.condition
    return condition if isinstance(condition, bool) or spot.position.context else condition.assuming(True)


class Tree:
    """The chapters of a system's notes.

    Attributes:
        complete: Whether every turn that was met is written out.
    """

    def __init__(
        self, system: System, opponents: System | None, exposed: tuple[Card, ...], progress: Progress
    ) -> None:
        self._system, self._opponents = system, opponents
        self._exposed, self._promotions = (exposed, {}) if exposed else face_up_cases(system.game)
        self._queue: list[tuple[int, float, int, _Turn]] = []
        self._order = count()
        self._applying: dict[SampledPosition, list[Block]] = {}
        self._written: Counter[Block] = Counter()
        self._shown: set[CompiledRule] = set()
        roots = self._first_turns()
        calls = turns = 0
        while self._queue and (self._queue[0][0] == 0 or (calls < MOST_CALLS and turns < _MOST_TURNS)):
            calls += self._write(self._take())
            turns += 1
            progress(min(calls, MOST_CALLS), MOST_CALLS)
        self.complete = not self._queue
        self.chapters = tuple(
            Chapter(name, lines, tuple(map(str, self._promotions.get(name, self._exposed))))
            for name, nodes in roots.items()
            if (lines := self._prune(nodes))
        )

    def _first_turns(self) -> dict[str, list[_Node]]:
        roots: dict[str, list[_Node]] = {name: [] for name in ("opening", "defence", *_CASES, "vulnerable")}
        first = self._start("None")
        theirs = self._theirs(first)
        self._enqueue(_opening(first, roots["opening"], 1.0))
        self._their_openings(theirs, roots["defence"], None)
        for passes, name in enumerate(_CASES if self._system.game.fixed_sides else (), 1):
            later = reduce(SampledPosition.after, [PASS] * passes, theirs if passes % 2 else first)
            self._enqueue(_opening(later, roots[name], _INTERFERENCE, first))
        if self._system.game.has_vulnerability:
            vulnerable = self._start("All")
            self._enqueue(_opening(vulnerable, roots["vulnerable"], _INTERFERENCE, first))
            self._their_openings(self._theirs(vulnerable), roots["vulnerable"], theirs)
        for name, exposed in self._promotions.items():
            promoted = self._start("None", exposed)
            self._enqueue(_opening(promoted, roots.setdefault(name, []), _INTERFERENCE, first))
        return roots

    def _start(self, vulnerable: str, exposed: tuple[Card, ...] = ()) -> SampledPosition:
        table = self._system.game.auction((), vulnerable=vulnerable, exposed=exposed or self._exposed)
        return SampledPosition(self._system.position(table, opponents=self._opponents))

    def _theirs(self, start: SampledPosition) -> SampledPosition:
        """A start like one of ours, at which an opponent speaks first."""
        if self._opponents is None:
            return start
        return SampledPosition(self._opponents.position(start.auction, opponents=self._system))

    def _their_openings(
        self, start: SampledPosition, into: list[_Node], usual: SampledPosition | None
    ) -> None:
        for call in start.seen():
            if call is not PASS:
                line = _line(start.after(call), theirs=True)
                node = _Node(replace(line, frequency=round(start.share(call), 5)))
                into.append(node)
                weight = start.odds(call) * _INTERFERENCE
                self._enqueue(_opening(start.after(call), node.below, weight, usual and usual.after(call)))

    def _own(self, candidate: Candidate) -> bool:
        return self._system.program.is_own(candidate.rule)

    def _blocks(self, spot: SampledPosition) -> list[Block]:
        """The sheet's own sections that apply."""
        if spot not in self._applying:
            blocks = spot.position.blocks(gated=True)
            self._applying[spot] = list(filter(self._system.program.is_own, blocks))
        return self._applying[spot]

    def _is_new(self, block: Block) -> bool:
        """Whether a section has rules that the notes lack, and has not had all its chances."""
        return self._written[block] < _CHANCES and not self._shown.issuperset(block.rules)

    def _rank(self, turn: _Turn) -> tuple[int, float]:
        spot = turn.spot
        if _active_calls(spot) == 0 or (_active_calls(spot) == 1 and spot.auction.passes < 2):
            return 0, -turn.weight
        blocks = self._blocks(spot)
        repeats = min((self._written[block] for block in blocks), default=0)
        answering = (asked := spot.position.asked) and asked.artificial and spot.auction.passes
        weight = turn.weight * (_CONVENTIONAL if answering else 1)
        if _active_calls(spot) == 2 and turn.usual is None and turn.weight >= _EVERYDAY:
            return 1, -weight
        return 1 if any(map(self._is_new, blocks)) else 2, -weight / (1 + repeats)

    def _enqueue(self, turn: _Turn) -> None:
        auction = turn.spot.auction
        if not auction.is_over and len(auction.calls) < _LONGEST:
            heapq.heappush(self._queue, (*self._rank(turn), next(self._order), turn))

    def _take(self) -> _Turn:
        """The first turn of the queue. One whose sections have been written since it came loses its place."""
        while True:
            tier, weight, order, turn = heapq.heappop(self._queue)
            if (rank := self._rank(turn)) <= (tier, weight):
                break
            heapq.heappush(self._queue, (*rank, order, turn))
        if turn.usual is None or tier == 1:
            self._written.update(self._blocks(turn.spot))
        return turn

    def _write(self, turn: _Turn) -> int:
        spot, usual = turn.spot, turn.usual
        opening = spot.auction.bid_turn < 0
        # Later on, conditions differ with the seat merely because partner's range does.
        exact = _active_calls(spot) <= 1
        same = self._rules(usual, exact) if usual else {}
        listed = []
        for call, ways in self._rules(spot, exact).items():
            if (opening and call is PASS) or call.to not in ("", turn.partner):
                continue
            if same.get(call) != ways:
                listed.append(call)
            elif opening and self._is_made(spot, call):
                self._follow(turn, call, _line(spot.after(call)))
        listed = [call for call in listed if self._is_made(spot, call)]
        if listed:
            spot.top_up()
        written = [call for call in listed if self._add(turn, call)]
        contested = spot.auction.calls and not spot.auction.passes
        if contested and not usual and PASS not in written and spot.share(PASS):
            self._follow(turn, PASS, Line(PASS.text, str(spot.after(PASS).auction)), _INTERFERENCE)
        return len(written)

    def _rules(self, spot: SampledPosition, exact: bool) -> dict[Call, list[object]]:
        """The sheet's own calls, each with its rules and, if `exact`, what they ask."""
        found: dict[Call, list[object]] = {}
        for candidate in filter(self._own, spot.candidates):
            found.setdefault(candidate.call, []).append((candidate.rule, exact and _asked(candidate, spot)))
        return found

    def _is_made(self, spot: SampledPosition, call: Call) -> bool:
        """Whether the rules ahead leave any hand to one of the sheet's own for a call."""
        meaning = spot.after(call).meaning
        return not meaning.outside and any(map(self._own, meaning.candidates))

    def _add(self, turn: _Turn, call: Call) -> bool:
        spot = turn.spot
        hand = spot.example(call, self._own)
        if hand is not None:
            after = spot.after(call)
            self._shown.update(source.rule for source in after.meaning.candidates)
            shows, share = after.meaning.shows, round(spot.share(call), 5)
            self._follow(turn, call, replace(_line(after), shows=shows, frequency=share, example=str(hand)))
        return hand is not None

    def _follow(self, turn: _Turn, call: Call, line: Line, factor: float = 1.0) -> None:
        """Put a call of ours into the tree, and queue what may follow it."""
        node, after = _Node(line), turn.spot.after(call)
        turn.into.append(node)
        weight = turn.weight * turn.spot.odds(call) * factor
        if turn.usual is None:
            self._go_on(turn, after, node, weight)
        elif call is not PASS:
            self._answer(turn, _after_them(after), node, weight, _after_them(turn.usual.after(call)))

    def _answer(
        self,
        turn: _Turn,
        spot: SampledPosition,
        node: _Node,
        weight: float,
        usual: SampledPosition | None = None,
    ) -> None:
        """Queue our next turn after one that has been written."""
        pair = turn.spot.auction.turn, turn.partner
        spot, usual = _passed_to(spot, *pair), usual and _passed_to(usual, *pair)
        if spot.auction.turn in pair or spot.auction.game.fixed_sides:
            self._enqueue(_Turn(spot, node.below, weight, pair[spot.auction.turn == pair[0]], usual))

    def _go_on(self, turn: _Turn, spot: SampledPosition, node: _Node, weight: float) -> None:
        """Queue partner's turns after an opponent's calls here, and after his pass unless he is forced."""
        if spot.auction.is_over:
            return
        if spot.auction.is_closing or spot.auction.turn == turn.partner:  # no opponent speaks in between
            self._answer(turn, spot, node, weight)
            return
        if not spot.position.forced:
            self._answer(turn, spot.after(PASS), node, weight)
        if _active_calls(spot) > 2 and not node.line.artificial:
            return
        for call in spot.seen():
            if call is not PASS:
                says = spot.after(call).meaning.says if self._opponents else ""
                theirs = _Node(Line(call.text, str(spot.after(call).auction), theirs=True, says=says))
                node.below.append(theirs)
                self._answer(turn, spot.after(call), theirs, weight * spot.odds(call) * _INTERFERENCE)

    def _prune(self, nodes: list[_Node]) -> tuple[Line, ...]:
        """The lines worth printing: ours before theirs, and each in the order of the bidding box."""
        calls = list(self._system.game.calls)
        lines = [replace(node.line, lines=self._prune(node.below)) for node in nodes]
        kept = [line for line in lines if line.example or line.lines]
        return tuple(sorted(kept, key=lambda line: (line.theirs, calls.index(line.call))))
