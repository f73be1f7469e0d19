"""What changes about an opening with the seat, for a passed hand, and in competition."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from bidsys.authoring.card.calls import OurCall
from bidsys.authoring.card.entries import entries
from bidsys.authoring.card.lengths import fewest_cards
from bidsys.authoring.card.model import Entry, Line
from bidsys.authoring.card.plan import Question, plan
from bidsys.authoring.card.survey import Survey
from bidsys.games import BRIDGE, SUITS, Call
from bidsys.rules import Position


def responding(survey: Survey, opening: OurCall, calls: str) -> Position | None:
    """Partner's turn after an opening and the next player's call."""
    auction = opening.position.auction
    return survey.position(
        f"{' '.join(map(str, auction.calls))} {opening.call} {calls}", "usual", auction.vulnerable
    )


def _overcalls(opening: Call) -> list[Call]:
    """The bids in a new suit over an opening, rising."""
    return sorted(
        (bid for suit in SUITS if suit != opening.strain for bid in BRIDGE.above(opening, suit)),
        key=lambda bid: bid.rank,
    )


def other_cases(
    survey: Survey, row: Sequence[OurCall], cases: dict[str, dict[Call, OurCall]]
) -> Iterator[Line]:
    """How the seat and the vulnerability change an opening."""
    words = survey.words
    changes: dict[str, list[str]] = {}
    for name, case in cases.items():
        calls = [case[call.call] for call in row if call.call in case]
        if not calls:
            text = words("not used")
        elif [call.says for call in calls] != [call.says for call in row]:
            found = entries(calls, calls, words, 0)
            whole = len(found) == 1 and len(calls) == len(row) and found[0].alert == row[0].meaning.alert
            text = found[0].text if whole else str(Line("", found))
        elif calls[0].strength.least != row[0].strength.least:
            text = calls[0].strength.text(words)
        elif (length := fewest_cards(calls)) != fewest_cards(row):
            text = words("{} cards", f"{length}+")
        else:
            continue
        changes.setdefault(text, []).append(words(name))
    for text, names in changes.items():
        yield Line(", ".join(names), (Entry("", text, detail=1),))


def negative_doubles(survey: Survey, row: Sequence[OurCall]) -> str:
    """The highest overcall of an opening over which a double is negative."""

    def is_negative(overcall: Call) -> bool:
        position = responding(survey, row[0], overcall.text)
        if position is None or (double := position.meaning("X")).outside or not double.candidates:
            return False
        rule = double.candidates[0].rule
        about = " ".join([*double.tags, rule.says])
        return survey.system.program.is_own(rule) and bool(re.search(plan().negative_double, about))

    highest = None
    for _, level in groupby(_overcalls(row[0].call), lambda bid: bid.level):
        if not (negative := list(filter(is_negative, level))):
            break
        highest = negative[-1]
    return survey.words.symbol(highest) if highest and len(row) == 1 else ""


def _alerts_first(line: Line) -> Line:
    """A line whose natural calls give way before its alerted ones."""
    found = (replace(each, detail=each.detail + (not each.alert)) for each in line.entries)
    return Line(line.label, tuple(found))


def passed_hand(survey: Survey, row: Sequence[OurCall], usual: Sequence[OurCall]) -> Iterator[Line]:
    """The responses that change once responder has passed."""
    words = survey.words
    calls = [
        each for call in row for each in survey.wanted(Question(), survey.position(f"P P {call.call} P"))
    ]
    rules = {(call.call, call.rule) for call in usual}
    changed = [
        call
        for call in calls
        if call.is_agreed and call.call.level < 4 and (call.call, call.rule) not in rules
    ]
    found = [
        entry
        for line in survey.line("", changed, 1, (call.position for call in calls))
        for entry in line.entries
    ]
    forcing = {call.call for call in usual if call.forcing}
    free = [call.call for call in calls if call not in changed and call.call in forcing and not call.forcing]
    if free and len(row) == 1:
        found.append(Entry("/".join(map(words.symbol, free)), words("not forcing"), detail=1))
    if found:
        yield _alerts_first(Line(words("Passed hand"), tuple(found)))


def competition(survey: Survey, row: Sequence[OurCall], usual: Sequence[OurCall]) -> Iterator[Line]:
    """The responses that change over a double or an overcall."""
    first = row[0]
    kind = "other" if first.call.level > 1 or first.meaning.artificial else "one_suit"
    for question in plan().competition["notrump" if first.call.text == "1NT" else kind]:
        cheapest = [bid.text for bid in _overcalls(first.call)[:1]]
        theirs = [each for text in question.after for each in (cheapest if text == "cheapest" else [text])]
        calls = [each for text in theirs for each in survey.wanted(question, responding(survey, first, text))]
        told = {(call.call, call.says) for call in usual}
        if changed := [call for call in calls if call.is_agreed and (call.call, call.says) not in told]:
            label = survey.words.of_plan(question.label) or survey.label(calls[0].position)
            yield from map(
                _alerts_first, survey.line(label, changed, question.detail, (call.position for call in calls))
            )
