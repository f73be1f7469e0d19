"""Reads one call backwards: what it does, and which hands would have made it."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from bidsys.games import PASS, Call
from bidsys.rules.engine.candidates import Candidate, Situation
from bidsys.rules.engine.views import Entry
from bidsys.rules.logic.formula import Condition
from bidsys.rules.logic.hand_set import HandSet, anything, union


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


class Reading(NamedTuple):
    """What a call shows.

    Attributes:
        known: All that the player has shown, with this call.
        sources: The rules that may have made the call.
        outside: Whether no hand that fits the player's earlier calls would make it.
    """

    known: HandSet
    sources: tuple[Candidate, ...]
    outside: bool = False


def read_call(
    state: Situation,
    call: Call,
    candidates: Iterable[Candidate],
    before: HandSet,
    estimated: Callable[[Call], bool],
) -> Reading | None:
    """The hands that meet a rule for a call and none of the rules ahead of it, if there are any.

    Estimates are slow to read backwards. They count only in the rules whose calls are `estimated`.
    """
    denied: list[Condition] = []
    sources, branches = [], []
    context, covered = None, False
    for candidate in candidates:
        condition, own_context = candidate.condition, None
        covered = condition is True
        if condition is not True and condition and condition.uses_estimate:
            if estimated(candidate.call):
                context = own_context = state.context
            elif candidate.call is not call:
                continue
        if candidate.call is not call:
            denied.append(condition)
        elif (met := before.meeting(condition, own_context)) and (branch := met.failing(denied, context)):
            sources.append(candidate)
            branches.append(branch)
    if call is state.default and not covered and (rest := before.failing(denied, context)):
        branches.append(rest)  # a hand that no rule covers passes
    return Reading(union(branches), tuple(sources)) if branches else None


def read_outside(state: Situation, defining: Candidate | None, before: HandSet) -> Reading:
    """A call that no hand makes is read by its own rule alone, even against the player's earlier calls."""
    if defining is None:
        return Reading(before, (), outside=True)
    condition = defining.condition
    context = None if isinstance(condition, bool) or not condition.uses_estimate else state.context
    known = before.meeting(condition, context) or anything(before.space).meeting(condition, context)
    return Reading(known or before, (defining,), outside=True)
