"""The table of openings: each with its responses and what follows them."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from bidsys.authoring.card.calls import OurCall
from bidsys.authoring.card.differences import (
    competition,
    negative_doubles,
    other_cases,
    passed_hand,
    responding,
)
from bidsys.authoring.card.entries import described, grouped
from bidsys.authoring.card.lengths import fewest_cards
from bidsys.authoring.card.model import Entry, Line, Opening
from bidsys.authoring.card.plan import Question, plan
from bidsys.authoring.card.strength import Strength
from bidsys.authoring.card.survey import Survey
from bidsys.games import SUITS, Call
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
    usual = [each for call in row for each in survey.wanted(Question(), responding(survey, call, "P"))]
    responses = usual
    if first.call.strain in SUITS:  # the box for slams has told 4NT
        responses = [each for each in usual if each.call.text != "4NT" or each.rule not in survey.told]
    return Opening(
        call="/".join(survey.words.symbol(call.call) for call in row),
        artificial=first.meaning.artificial,
        length=fewest_cards(in_any_case),
        negative_doubles=negative_doubles(survey, row),
        description=(_description(survey, row),),
        responses=tuple(survey.line("", responses, detail=int(first.call.level > 2))),
        later=tuple(
            _later(survey, first, [call for call in responses if call.position is responses[0].position])
        ),
        differences=(
            *other_cases(survey, row, cases),
            *passed_hand(survey, row, usual),
            *competition(survey, row, usual),
        ),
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
        is_main = call.meaning.forcing and call.meaning.artificial and place < _MAIN_QUESTIONS
        yield from survey.answers(call, plan().answers, 1 if is_main else 2)
