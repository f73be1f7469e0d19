"""Reads one call backwards: what it does, and which hands would have made it."""

from collections.abc import Iterable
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


def read_call(state: Situation, call: Call, candidates: Iterable[Candidate]) -> Reading | None:
    """The hands that meet a rule for a call and none of the rules ahead of it, if there are any."""
    denied: list[Condition] = []
    sources, branches = [], []
    before, covered = state.known, False
    for candidate in candidates:
        covered = candidate.condition is True
        if candidate.call is not call:
            denied.append(candidate.condition)
        elif branch := before.narrowed(candidate.condition, denied):
            sources.append(candidate)
            branches.append(branch)
    if call is state.default and not covered and (rest := before.failing(denied)):
        branches.append(rest)  # a hand that no rule covers passes
    return Reading(union(branches), tuple(sources)) if branches else None


def read_outside(defining: Candidate | None, before: HandSet) -> Reading:
    """A call that no hand makes is read by its own rule alone, even against the player's earlier calls."""
    if defining is None:
        return Reading(before, (), outside=True)
    known = before.meeting(defining.condition) or anything(before.space).meeting(defining.condition)
    return Reading(known or before, (defining,), outside=True)
