"""The calls that a partnership alerts or explains at the table, in every seat and vulnerability."""

from collections.abc import Mapping
from dataclasses import dataclass

from bidsys.authoring.notes.likely import Calls, Case, in_each_case, likely_calls
from bidsys.authoring.notes.model import Line
from bidsys.games import PASS
from bidsys.games.calls import from_opening
from bidsys.progress import Progress, counted, no_progress, part
from bidsys.rules import Meaning
from bidsys.system import System

MOST_CALLS = 1400
"""How many calls are explained at most."""

_NATURAL = 0.05  # what the explanation of a natural call weighs, against that of an alerted one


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


def find_alerts(
    system: System, opponents: System | None = None, progress: Progress = no_progress
) -> list[Alert]:
    """The calls that are alerted or announced, and the commonest of the sheet's other calls but passes."""
    chosen: set[Calls] = set()
    offered = likely_calls(system, opponents, part(progress, 0, 3))
    for each in sorted(offered, key=lambda each: -each.weight * (1 if each.alerted else _NATURAL)):
        if len(chosen) == MOST_CALLS:
            break
        if _is_told(system, system.position(each.before, opponents=opponents).meaning(each.call)):
            chosen.add((*from_opening(each.before.calls), each.call))
            part(progress, 1, 3)(len(chosen), MOST_CALLS)
    order = {call: place for place, call in enumerate(system.game.calls.values())}
    in_order = sorted(chosen, key=lambda calls: [order[call] for call in calls])
    return [
        Alert(calls, _lines(system, opponents, calls)) for calls in counted(in_order, part(progress, 2, 3))
    ]


def _is_told(system: System, meaning: Meaning) -> bool:
    """Whether a call is alerted, announced or agreed. Passes and calls by judgement are not explained."""
    if meaning.outside:
        return False
    agreed = meaning.call is not PASS and any(system.program.is_own(each.rule) for each in meaning.candidates)
    return agreed or meaning.alert or bool(meaning.announcement)


def _lines(system: System, opponents: System | None, calls: Calls) -> dict[Case, Line]:
    lines = {}
    facts: dict[object, tuple[str, ...]] = {}
    for case, position in in_each_case(system, opponents, calls[:-1]):
        if _is_told(system, meaning := position.meaning(calls[-1])):
            reading = meaning.hands, meaning.rules
            if reading not in facts:  # they take long, and are the same in most cases
                facts[reading] = meaning.shows
            lines[case] = Line.of(meaning, position.auction, facts[reading])
    return lines
