"""One call in its position, read backwards: what it does, and which hands would have made it."""

from typing import TYPE_CHECKING, NamedTuple

from bidsys.games import PASS, Call
from bidsys.rules.engine.candidates import Candidate
from bidsys.rules.engine.views import Entry
from bidsys.rules.logic.formula import Condition
from bidsys.rules.logic.knowledge import Knowledge, anything, union

if TYPE_CHECKING:
    from bidsys.rules.engine.position import Position


class Reading(NamedTuple):
    """What a call shows.

    Attributes:
        known: All that the player has shown, with this call.
        sources: The rules that may have made the call.
        outside: Whether no hand that fits the player's earlier calls would make it.
    """

    known: Knowledge
    sources: tuple[Candidate, ...]
    outside: bool = False


class Turn:
    """A call, and what it does in public."""

    __slots__ = (
        "_reading",
        "agrees",
        "artificial",
        "call",
        "entry",
        "forced_to",
        "forcing",
        "position",
        "tags",
    )

    def __init__(self, position: "Position", call: Call) -> None:
        self.position = position
        self.call = call
        self._reading: Reading | None = None
        idle = call is PASS and not position.books[0].passes_act  # its rules are then not needed yet
        standing = None if idle else self._standing()
        self.agrees: str | None = None
        self.forcing = ""
        self.forced_to = PASS
        if standing is None:
            self.entry = Entry(call)
            self.tags, self.artificial = self.entry.tags, False
            return
        rule, args = standing.rule, (position, call, *standing.values)
        self.entry = Entry(call, rule.tags, rule.then, standing.values)
        self.tags, self.artificial = rule.tags, rule.ref.written.artificial
        if rule.agrees:
            self.agrees = rule.function("value", rule.agrees)(*args)
        if (forcing := rule.forcing) and (
            not forcing.condition or rule.function("value", forcing.condition)(*args)
        ):
            self.forced_to = rule.forced_to(position, call, standing.values) or PASS
            self.forcing = forcing.kind if forcing.kind != "bid" or self.forced_to.rank > call.rank else ""

    def _standing(self) -> Candidate | None:
        position = self.position
        return position.candidates.standing(position, self.call) or position.plain_reading(self.call)

    @property
    def reading(self) -> Reading:
        """What the call shows."""
        if self._reading is None:
            self._read_earlier_calls()
            self._reading = self._read()
        return self._reading

    def _read_earlier_calls(self) -> None:
        """Oldest first, so that a long auction does not become a deep recursion."""
        unread = []
        turn = self.position.players[0].turn
        while turn and turn._reading is None:
            unread.append(turn)
            turn = turn.position.players[0].turn
        for turn in reversed(unread):
            turn._reading = turn._read()

    def _read(self) -> Reading:
        position, call = self.position, self.call
        before = position.players[0].known
        denied: list[Condition] = []
        sources, branches = [], []
        covered = False
        for candidate in position.candidates.each(position):
            covered = candidate.condition is True
            if candidate.call is not call:
                denied.append(candidate.condition)
            elif branch := before.narrowed(candidate.condition, denied):
                sources.append(candidate)
                branches.append(branch)
        if call is PASS and not covered and (rest := before.narrowed(True, denied)):
            branches.append(rest)  # a hand that no rule covers passes
        if branches:
            return Reading(union(branches), tuple(sources))
        if (standing := self._standing()) is None:
            return Reading(before, (), outside=True)
        bare = standing.condition
        known = before.narrowed(bare) or anything(before.space).narrowed(bare) or before
        return Reading(known, (standing,), outside=True)
