"""One call in its position, read backwards: what it does, and which hands would have made it."""

from typing import TYPE_CHECKING, NamedTuple

from bidsys.games import PASS, Call
from bidsys.rules.engine.candidates import Candidate
from bidsys.rules.engine.views import Entry
from bidsys.rules.logic.formula import Condition
from bidsys.rules.logic.knowledge import Knowledge, anything, union
from bidsys.rules.logic.situated import Situated
from bidsys.rules.logic.variables import Holder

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


class Effects(NamedTuple):
    """What a call does in public.

    Attributes:
        forcing: `round`, `game`, `bid` (up to `forced_to`), or empty.
    """

    entry: Entry
    artificial: bool = False
    agrees: str | None = None
    forcing: str = ""
    forced_to: Call = PASS


_PLAIN_PASS = Effects(Entry(PASS))


def effects_of(position: "Position", candidate: Candidate) -> Effects:
    """What a call does if a given rule stands for it."""
    rule, call, values = candidate.rule, candidate.call, candidate.values
    args = position, call, *values
    forcing, forced_to = "", PASS
    if (force := rule.forcing) and (not force.condition or rule.function("value", force.condition)(*args)):
        forced_to = rule.forced_to(position, call, values) or PASS
        forcing = force.kind if force.kind != "bid" or forced_to.rank > call.rank else ""
    agrees = rule.function("value", rule.agrees)(*args) if rule.agrees else None
    return Effects(Entry(call, rule.tags, rule.then, values), rule.artificial, agrees, forcing, forced_to)


class Turn:
    """A call, with its `Effects`."""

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
        if call is PASS and not position.books[0].passes_act:  # its rules are then not needed yet
            effects = _PLAIN_PASS
        else:
            standing = self._standing()
            effects = effects_of(position, standing) if standing else Effects(Entry(call))
        self.entry, self.artificial, self.agrees, self.forcing, self.forced_to = effects
        self.tags = self.entry.tags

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

    def allows(self, holder: Holder) -> bool:
        """Whether a hand lies within the meaning. A set holds an estimate loosely, so it is tried again."""
        if not self.reading.known.allows(holder):
            return False
        turn: Turn | None = self
        while turn and not turn.reading.outside:
            position, candidates = turn.position, turn.position.candidates
            if any(isinstance(candidate.condition, Situated) for candidate in candidates.each(position)):
                chosen = candidates.choose(position, holder)
                if (chosen.call if chosen else PASS) is not turn.call:
                    return False
            turn = position.players[0].turn
        return True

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
        for candidate in position.candidates.as_far_as(position, call):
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
