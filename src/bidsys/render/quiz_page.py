"""A quiz as one HTML page, whose answers start on a new sheet of paper."""

from collections.abc import Iterator, Sequence
from functools import partial

from bidsys.deals.questions import Question
from bidsys.render import diagrams
from bidsys.render.decisions import heading
from bidsys.render.quiz import alerts, hand_in_a_line
from bidsys.render.words import Words
from bidsys.system import System
from bidsys.templates import render_page


def quiz_page(
    title: str, questions: Sequence[Question], system: System, words: Words, opponents: System | None = None
) -> Iterator[str]:
    """The HTML in pieces. An empty title gives a plain one."""
    return render_page(
        "quiz.html",
        title=title or words("Bidding quiz"),
        questions=questions,
        system=system,
        words=words,
        diagrams=diagrams,
        heading=heading,
        hand_in_a_line=hand_in_a_line,
        alerts=partial(alerts, system=system, opponents=opponents, words=words),
    )
