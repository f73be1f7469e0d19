"""The file and the program on the manual's page of the quiz."""

import io
import re
from pathlib import Path

from bidsys.quiz import Syllabus, read_questions

PAGE = (Path(__file__).parents[2] / "docs" / "quiz.md").read_text("utf-8")


def test_the_file(club):
    found = read_questions(io.StringIO(re.search(r"(?s)```text\n(\[.*?)```", PAGE)[1]), Syllabus(club))
    assert (found.title, [str(each.auction) for each in found.questions]) == ("Tuesday's homework", ["1NT P"])


def test_the_program(capsys):
    exec(re.search(r"(?s)```python\n(.*?)```", PAGE)[1], {})
    assert len(capsys.readouterr().out.splitlines()) == 3
