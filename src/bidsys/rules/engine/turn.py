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
    rule, values = candidate.rule, candidate.values
    position, call = position.asking(candidate.call)
    args = position, call, *values
    forcing, forced_to = "", PASS
    if (force := rule.forcing) and (not force.condition or rule.function("value", force.condition)(*args)):
        forced_to = rule.forced_to(position, call, values) or PASS
        forcing = force.kind if force.kind != "bid" or forced_to.rank > call.rank else ""
    agrees = rule.function("value", rule.agrees)(*args) if rule.agrees else None
    return Effects(Entry(call, rule.tags, rule.then, values), rule.artificial, agrees, forcing, forced_to)


def _in_the_gist(position: "Position", candidate: Candidate, call: Call) -> bool:
    """Whether the gist of a call reads a rule's estimates, which are slow to read backwards.

    It does so only when we bid on over our own contract, for that bid and the higher ones in its strain.
    """
    other = candidate.call
    return position.ours and other.strain == call.strain and other.rank >= call.rank >= 0


class Turn:
    """A call, with its `Effects`."""

    __slots__ = (
        "_readings",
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
        self._readings: list[Reading | None] = [None, None]  # the gist, and the whole
        if call is PASS and not position.books[0].passes_act:  # its rules are then not needed yet
            effects = _PLAIN_PASS
        else:
            standing = self._standing()
            effects = effects_of(position, standing) if standing else Effects(Entry(position.asking(call)[1]))
        self.entry, self.artificial, self.agrees, self.forcing, self.forced_to = effects
        self.tags = self.entry.tags

    def _standing(self) -> Candidate | None:
        position = self.position
        return position.candidates.standing(position, self.call) or position.plain_reading(self.call)

    @property
    def reading(self) -> Reading:
        """What the call shows."""
        return self._readings[True] or self._read_up_to_here(in_full=True)

    @property
    def gist(self) -> Knowledge:
        """What later rules go by: the hands of the `reading`, and some that only an estimate rules out."""
        return (self._readings[False] or self._read_up_to_here(in_full=False)).known

    @property
    def outside(self) -> bool:
        """Whether no hand would make the call, going by the `gist`."""
        return (self._readings[False] or self._read_up_to_here(in_full=False)).outside

    def allows(self, holder: Holder) -> bool:
        """Whether a hand lies within the meaning. A set holds an estimate loosely, so it is tried again."""
        if not self.reading.known.allows(holder):
            return False
        turn: Turn | None = self
        while turn and not turn.reading.outside:
            position, candidates = turn.position, turn.position.candidates
            if any(isinstance(candidate.condition, Situated) for candidate in candidates.each(position)):
                chosen = candidates.choose(position, holder)
                if (chosen.call if chosen else position.default) is not turn.call:
                    return False
            turn = position.players[0].turn
        return True

    def _read_up_to_here(self, *, in_full: bool) -> Reading:
        """The player's calls, oldest first, so that a long auction does not become a deep recursion."""
        unread, player = [], self.position.players[0]
        while player.turn and player.turn._readings[in_full] is None:
            unread.append(player.turn)
            player = player.turn.position.players[0]
        known = player.turn.reading.known if in_full and player.turn else player.known
        for turn in (*reversed(unread), self):
            reading = turn._readings[in_full] = turn._read(known, in_full)
            known = reading.known
        return reading

    def _read(self, before: Knowledge, in_full: bool) -> Reading:
        position, call = self.position, self.call
        denied: list[Condition] = []
        sources, branches = [], []
        covered = False
        for candidate in position.candidates.as_far_as(position, call):
            condition = candidate.condition
            covered = condition is True
            if type(condition) is Situated and not (in_full or _in_the_gist(position, candidate, call)):
                condition = condition.body if candidate.call is call else False
            if candidate.call is not call:
                denied.append(condition)
            elif branch := before.narrowed(condition, denied):
                sources.append(candidate)
                branches.append(branch)
        if call is position.default and not covered and (rest := before.narrowed(True, denied)):
            branches.append(rest)  # a hand that no rule covers passes
        if branches:
            return Reading(union(branches), tuple(sources))
        if (standing := self._standing()) is None:
            return Reading(before, (), outside=True)
        bare = standing.condition
        known = before.narrowed(bare) or anything(before.space).narrowed(bare) or before
        return Reading(known, (standing,), outside=True)
