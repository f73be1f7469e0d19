"""Collects what a card says of a system."""

from collections.abc import Iterable, Iterator

from bidsys.authoring.card.calls import is_shipped
from bidsys.authoring.card.carding import carding_summary
from bidsys.authoring.card.gadgets import Gadgets
from bidsys.authoring.card.model import Box, Card, Entry, Line
from bidsys.authoring.card.openings import openings
from bidsys.authoring.card.plan import plan
from bidsys.authoring.card.survey import Survey
from bidsys.authoring.card.wording import one_line
from bidsys.errors import BidsysError
from bidsys.games import BRIDGE
from bidsys.messages import Message
from bidsys.progress import Progress, counted, no_progress, part
from bidsys.rules import Kind
from bidsys.system import System, require_system
from bidsys.text import quoted

MOST_PLAYERS, LONGEST_NAME = 3, 80


def convention_card(system: System, players: Iterable[str] = (), *, progress: Progress = no_progress) -> Card:
    """A system's convention card, in the language in which it was loaded.

    Raises:
        BidsysError: If the system is not for bridge, or the players' names would not fit on a card.
    """
    require_system(system)
    names = player_names(players)
    if system.game is not BRIDGE or (carding := carding_summary(system)) is None:
        raise BidsysError(
            Message(
                "a convention card is for bridge, and {} is a system for {}. 'bidsys notes' writes its "
                "notes, which begin with a summary",
                quoted(system.name),
                system.game.name,
            )
        )
    survey = Survey(system)
    words = survey.words
    headings = counted(plan().boxes.items(), part(progress, 0, 3))
    found = {name: survey.ask(heading.lines) for name, heading in headings}
    rows = openings(survey)
    progress(2, 3)
    gadgets = Gadgets(survey)
    found["other"] = _merged(gadgets.lines())
    found["approach"] = (*_introduction(survey), *found["approach"], *_conventions(survey))
    boxes = {
        name: Box(words.of_plan(heading.title), found[name] or (_remark("", words.of_plan(heading.empty)),))
        for name, heading in plan().boxes.items()
        if found[name] or heading.empty
    }
    return Card(words.of_sheet(system.name), words.language, names, boxes, rows, carding, gadgets.unreached)


def player_names(players: Iterable[str]) -> tuple[str, ...]:
    """The names as a card has them.

    Raises:
        BidsysError: If they would not fit on it.
    """
    given = list(players) if isinstance(players, Iterable) and not isinstance(players, str) else [players]
    for name in given:
        if not isinstance(name, str) or len(name) > LONGEST_NAME:
            raise BidsysError(
                Message(
                    "a player's name is a text of up to {} characters, not {}", LONGEST_NAME, quoted(name)
                )
            )
    if len(given) > MOST_PLAYERS:
        raise BidsysError(Message("a card has room for {} players' names, not {}", MOST_PLAYERS, len(given)))
    return tuple(filter(None, map(one_line, given)))


def _merged(lines: Iterable[Line]) -> tuple[Line, ...]:
    """One line for each auction."""
    merged: dict[str, tuple[Entry, ...]] = {}
    for line in lines:
        merged[line.label] = merged.get(line.label, ()) + line.entries
    return tuple(Line(*each) for each in merged.items())


def _remark(label: str, text: str, detail: int = 0) -> Line:
    return Line(label, (Entry("", text, detail=detail),))


def _introduction(survey: Survey) -> Iterator[Line]:
    """The sheet's line about itself, unless options or conventions from outside may have made it untrue."""
    system = survey.system
    if system.sheet.says and _settings(system) == _settings(system.reloaded({})):
        yield _remark("", survey.words.of_sheet(system.sheet.says))


def _settings(system: System) -> tuple[object, ...]:
    return [layer.name for layer in system.layers], system.program.options, len(system.program.blocks)


def _own_conventions(survey: Survey) -> Iterator[str]:
    """The titles of a user's sections in which most of the calls are alerted."""
    system, titles = survey.system, set()
    for block in sorted(system.program.blocks, key=lambda block: block.rules[0].ref.line):
        first = block.rules[0]
        if is_shipped(first) or system.layers[first.layer].kind == Kind.CONVENTION:
            continue
        if (title := first.ref.section) and title not in titles and not survey.told.isdisjoint(block.rules):
            titles.add(title)
            if 2 * sum(rule.alert for rule in block.rules) > len(block.rules):
                yield survey.words.of_sheet(title)


def _conventions(survey: Survey) -> Iterator[Line]:
    """The names of the conventions that were seen to make a call."""
    used = {rule.layer for rule in survey.told}
    names = [
        survey.words.convention(layer.files[0].sheet.name or layer.name)
        for place, layer in enumerate(survey.system.layers)
        if layer.kind == Kind.CONVENTION and place in used
    ]
    if names := list(dict.fromkeys([*names, *_own_conventions(survey)])):
        yield _remark(survey.words("Conventions"), "; ".join(sorted(names, key=str.casefold)), detail=1)
