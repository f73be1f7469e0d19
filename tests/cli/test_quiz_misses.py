import io
import shutil
from pathlib import Path

import pytest

RESPONSES = "--auction", "1NT P"
AGAIN = "You missed this one before."


@pytest.fixture
def quiz(run, monkeypatch):
    """Runs the quiz without a seed, with lines to type."""

    def sit(typed, *args, system="club.yaml"):
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(typed.encode()), "utf-8"))
        return run("quiz", *args, "--system", system)

    return sit


@pytest.fixture
def waiting(quiz):
    """Misses three responses, and gives a function that lists those that are waiting."""
    quiz("?\n" * 3, *RESPONSES, "--seed", 1)
    return lambda *args, **system: quiz("", "--misses", "only", "--json", *args, **system).objects


def test_misses_open_the_next_sitting_until_they_are_answered_rightly(quiz, waiting):
    first, second, third = waiting()
    out = quiz(f"{first['answer']['call']}\n?\n", "-n", 4).out
    assert out.count(AGAIN) == 2 and "Question 3 of 4" in out and "Score: 1 of 2." in out
    assert waiting() == [third, second]


def test_a_seed_json_and_printing_are_not_changed_by_misses(quiz, waiting, folder):
    before = waiting()
    assert quiz("", "--seed", 2).out == quiz("", "--seed", 2, "--misses", "off").out
    assert before[0] not in quiz("", *RESPONSES, "-n", 1, "--json").objects
    assert quiz("", *RESPONSES, "-o", "quiz.html").code == 0
    assert AGAIN not in (folder / "quiz.html").read_text("utf-8") and waiting() == before
    assert AGAIN in quiz("", "--seed", 2, "--misses", "mix").out


def test_misses_can_be_left_out_or_forgotten(quiz, waiting):
    assert AGAIN not in quiz("?\n", *RESPONSES, "--misses", "off").out + quiz("", "--chapter", "openings").out
    assert len(waiting()) == 3
    quiz("?\n", "--chapter", "openings")
    assert quiz("", "--forget", *RESPONSES).out == "Misses forgotten: 3.\n"
    assert quiz("", "--forget", "--json").json == {"forgotten": 1}
    assert quiz("", "--misses", "only") == (0, "", "No miss is waiting.\n")


def test_each_pupil_and_each_system_has_its_own(quiz, waiting, folder):
    shutil.copy("club.yaml", "other.yaml")
    assert waiting("--pupil", "A") == waiting(system="other.yaml") == waiting("--option", "nt_min=12") == []
    assert waiting("--opponents", "other.yaml") == [] and len(waiting(system=folder / "club.yaml")) == 3
    quiz("?\n", *RESPONSES, "--pupil", "A. Player", "--option", "light")
    assert len(waiting("--pupil", " a.  player", "--option", "light=true")) == 1


def test_a_miss_is_marked_by_the_sheet_as_it_is_now(waiting):
    assert "3NT" in [each["answer"]["call"] for each in waiting()]
    sheet = Path("club.yaml")
    sheet.write_text(sheet.read_text("utf-8").replace("call: 3NT", "call: 6NT"), "utf-8")
    assert "6NT" in [each["answer"]["call"] for each in waiting()]


def test_a_damaged_file_is_kept_and_the_quiz_goes_on(quiz, waiting, folder):
    (path,) = folder.rglob("misses.sqlite")
    path.write_text("not a database, but somebody's notes")
    result = quiz("?\n?\n", *RESPONSES)
    assert result.code == 0 and "Score: 0 of 2." in result.out and "come back" not in result.out
    assert result.err.count("is damaged") == 1 and quiz("", "--forget").code == 2
    assert path.read_text() == "not a database, but somebody's notes"
