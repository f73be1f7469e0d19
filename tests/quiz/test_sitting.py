from dataclasses import replace

import pytest

import bidsys
from bidsys.errors import BidsysError, CallError
from bidsys.marking import Cost, Kind, Reason
from bidsys.quiz import Quiz, Syllabus
from bidsys.render.quiz import show_answer, show_score
from bidsys.render.text import TextPage
from bidsys.render.words import Words

GAME = "K32.Q32.KQ32.J32"


def test_a_sitting_moves_on_only_after_a_legal_call(club, ask):
    quiz = Quiz([first := ask(GAME), ask("32.5432.5432.432")], club)
    for slip in "1C", "what":
        with pytest.raises(CallError):
            quiz.answer(slip)
    assert quiz.question is first and quiz.answers == []
    assert [quiz.answer(call).credit for call in ("3NT", None)] == [1, 0]
    assert (quiz.question, quiz.score) == (None, 1)
    with pytest.raises(BidsysError, match="is over"):
        quiz.answer("P")


@pytest.mark.parametrize(
    ("reason", "imps", "credit", "text"),
    [
        (Reason.CLOSE, -3, 1, "Reasonable: full credit. The system calls 3NT."),
        (Reason.STRETCH, 0.54, 1, "Expected cost: 0.5"),
        (Reason.CHOICE, 0.56, 0.5, "Score: ½ of 1."),
        (Reason.CHOICE, 2, 0.5, "half credit"),
        (Reason.CHOICE, 2.1, 0, "A matter of judgement. Expected cost: 2.1"),
        (Reason.CHOICE, None, 0, "Score: 0 of 1."),
        (Reason.CONVENTION, -3, 0, "That breaks an agreement"),
    ],
)
def test_the_scale(club, ask, reason, imps, credit, text):
    quiz, page = Quiz([ask(GAME)], club), TextPage()
    given = quiz.answer("2C")
    answer = replace(given, mark=replace(given.mark, reason=reason, cost=imps and Cost(imps, 0.1)))
    assert (answer.credit, answer.is_missed) == (credit, credit < 1)
    quiz.answers = [answer]
    show_answer(page, Words(), club, answer)
    show_score(page, Words(), quiz)
    assert text in str(page)


@pytest.mark.parametrize(
    ("hand", "calls", "call", "kind", "credit"),
    [
        ("Q93.KJ96.KJ4.QT6", "", "P", Kind.JUDGEMENT, 1),  # a poor twelve points
        ("Q93.KJ96.KJ4.QT6", "", "1NT", Kind.AGREEMENT, 0),  # though it costs next to nothing
    ],
)
def test_marks_in_a_real_system(hand, calls, call, kind, credit):
    sayc = bidsys.load("sayc")
    answer = Quiz([Syllabus(sayc).question(sayc.game.hand(hand), sayc.game.auction(calls))], sayc).answer(
        call
    )
    assert (answer.mark.kind, answer.credit) == (kind, credit)
