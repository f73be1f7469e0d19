"""Writing a quiz: as a page to print, or as a file that `bidsys quiz FILE` asks."""

from collections.abc import Sequence

from bidsys.cli.outputs import Outputs
from bidsys.deals.questions import Question
from bidsys.formats.files import board_texts
from bidsys.quiz.files import question_boards
from bidsys.render.quiz_page import quiz_page
from bidsys.render.words import Words
from bidsys.system import System

QUIZ_FILES = (".html", ".htm", ".pbn")


def write_quiz(
    outputs: Outputs,
    name: str,
    questions: Sequence[Question],
    system: System,
    title: str,
    opponents: System | None = None,
) -> str:
    """Write the format that the name's ending asks for, and give the name under which it was written."""
    if name.lower().endswith(".pbn"):
        return outputs.write(name, board_texts(name, question_boards(questions, system, title), system.game))
    words = Words(system.lang, system.game)
    return outputs.write(name, quiz_page(title, questions, system, words, opponents))
