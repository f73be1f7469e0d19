"""A quiz as one HTML page, whose answers start on a new sheet of paper."""

from collections.abc import Iterator, Sequence

from bidsys.deals.questions import Question
from bidsys.render import diagrams
from bidsys.render.decisions import heading
from bidsys.render.words import Words
from bidsys.system import System
from bidsys.templates import render_page


def quiz_page(title: str, questions: Sequence[Question], system: System, words: Words) -> Iterator[str]:
    """The HTML in pieces. An empty title gives a plain one."""
    values = {"title": title or words("Bidding quiz"), "questions": questions, "system": system}
    return render_page("quiz.html", **values, words=words, diagrams=diagrams, heading=heading)
