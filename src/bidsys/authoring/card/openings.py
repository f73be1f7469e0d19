"""The table of openings: each with its responses, what follows them, and what changes in competition."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from bidsys.authoring.card.calls import OurCall
from bidsys.authoring.card.entries import described, entries, grouped
from bidsys.authoring.card.lengths import fewest_cards
from bidsys.authoring.card.model import Entry, Line, Opening
from bidsys.authoring.card.plan import Question, plan
from bidsys.authoring.card.strength import Strength
from bidsys.authoring.card.survey import Survey
from bidsys.games import BRIDGE, SUITS, Call
from bidsys.rules import Position
from bidsys.translations import N_

_MAIN_QUESTIONS = 3
_CASES = {
    N_("1st seat"): ("", "None"),
    N_("2nd seat"): ("P", "None"),
    N_("3rd seat"): ("P P", "None"),
    N_("4th seat"): ("P P P", "None"),
    N_("Vulnerable"): ("", "NS"),
}


def openings(survey: Survey) -> tuple[Opening, ...]:
    """A row for each opening. Natural ones above the one level share a row if they are alike."""
    cases = {
        name: {
            call.call: call
            for call in survey.offered(survey.position(passes, vulnerable=vulnerable))
            if call.is_made
        }
        for name, (passes, vulnerable) in _CASES.items()
    }
    first = {bid: call for case in reversed(cases.values()) for bid, call in case.items()}
    calls = [call for call in first.values() if call.call.is_bid and (call.is_agreed or call.call.level < 5)]
    calls.sort(key=lambda call: call.call.rank)
    alone = [call for call in calls if call.call.level == 1 or call.meaning.artificial]
    rows = [[call] for call in alone]
    for _, level in groupby((call for call in calls if call not in alone), lambda call: call.call.level):
        rows += grouped(list(level))
    rows.sort(key=lambda row: row[0].call.rank)
    return tuple(_opening(survey, row, cases) for row in rows)


def _opening(survey: Survey, row: Sequence[OurCall], cases: dict[str, dict[Call, OurCall]]) -> Opening:
    first = row[0]
    in_any_case = [case[call.call] for case in cases.values() for call in row if call.call in case]
    survey.note(in_any_case)
    usual = [each for call in row for each in survey.wanted(Question(), _after(survey, call, "P"))]
    responses = usual
    if first.call.strain in SUITS:  # the box for slams has told 4NT
        responses = [each for each in usual if each.call.text != "4NT" or each.rule not in survey.told]
    return Opening(
        call="/".join(survey.words.symbol(call.call) for call in row),
        artificial=first.meaning.artificial,
        length=fewest_cards(in_any_case),
        negative_doubles=_negative_doubles(survey, row),
        description=(_description(survey, row), *_other_cases(survey, row, cases)),
        responses=tuple(survey.line("", responses, detail=int(first.call.level > 2))),
        later=tuple(
            _later(survey, first, [call for call in responses if call.position is responses[0].position])
        ),
        differences=(*_passed_hand(survey, row, usual), *_competition(survey, row, usual)),
    )


def _after(survey: Survey, opening: OurCall, calls: str) -> Position | None:
    auction = opening.position.auction
    return survey.position(
        f"{' '.join(map(str, auction.calls))} {opening.call} {calls}", "usual", auction.vulnerable
    )


def _description(survey: Survey, row: Sequence[OurCall]) -> Line:
    first, words = row[0], survey.words
    texts = [described(row, words)]
    if len(row) == 1 and first.meaning.says:
        facts = map(words.shortened, first.meaning.shows if first.meaning.artificial else ())
        texts += [fact for fact in facts if len(re.findall("[♠♥♦♣]", fact)) > 1]
        balanced = first.meaning.hands.meeting(first.position.condition("balanced", "a card's condition"))
        if balanced and first.call.strain in SUITS:
            strength = Strength.of(survey.system, balanced, opening=True)
            if strength.least > first.strength.least + 2 and strength.text(words) not in texts[0]:
                texts.append(words("If balanced, {}", strength.text(words)))
    return Line("", (Entry("", words.joined(texts), first.meaning.alert),))


def _other_cases(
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


def _overcalls(opening: Call) -> list[Call]:
    """The bids in a new suit over an opening, rising."""
    return sorted(
        (bid for suit in SUITS if suit != opening.strain for bid in BRIDGE.above(opening, suit)),
        key=lambda bid: bid.rank,
    )


def _negative_doubles(survey: Survey, row: Sequence[OurCall]) -> str:
    def is_negative(overcall: Call) -> bool:
        position = _after(survey, row[0], overcall.text)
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


def _later(survey: Survey, opening: OurCall, responses: Sequence[OurCall]) -> Iterator[Line]:
    """Opener's rebids over the cheapest new suit, and the answers to the conventional responses."""
    natural = [call for call in responses if call.kind == "suit" and not call.meaning.artificial]
    if (
        natural
        and opening.call.level == 1
        and opening.call.strain in SUITS
        and not opening.meaning.artificial
    ):
        for question in plan().rebids:
            if rebids := survey.wanted(question, natural[0].answering):
                yield from survey.line(survey.label(rebids[0].position), rebids, question.detail)
    asking = []
    for call in responses:
        asks = call.meaning.artificial or (call.meaning.forcing and call.call.strain not in SUITS)
        if asks and call.call.level < 4 and call.kind != "leap":
            asking.append(call)
    for place, call in enumerate(asking):
        is_main = call.meaning.forcing and place < _MAIN_QUESTIONS
        yield from survey.answers(call, plan().answers, 1 if is_main else 2)


def _passed_hand(survey: Survey, row: Sequence[OurCall], usual: Sequence[OurCall]) -> Iterator[Line]:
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
        yield Line(words("Passed hand"), tuple(found))


def _competition(survey: Survey, row: Sequence[OurCall], usual: Sequence[OurCall]) -> Iterator[Line]:
    first = row[0]
    kind = "other" if first.call.level > 1 or first.meaning.artificial else "one_suit"
    for question in plan().competition["notrump" if first.call.text == "1NT" else kind]:
        cheapest = [bid.text for bid in _overcalls(first.call)[:1]]
        theirs = [each for text in question.after for each in (cheapest if text == "cheapest" else [text])]
        calls = [each for text in theirs for each in survey.wanted(question, _after(survey, first, text))]
        told = {(call.call, call.says) for call in usual}
        if changed := [call for call in calls if call.is_agreed and (call.call, call.says) not in told]:
            label = survey.words.of_plan(question.label) or survey.label(calls[0].position)
            yield from survey.line(label, changed, question.detail, (call.position for call in calls))
