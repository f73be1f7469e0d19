import io
import re
import shutil
from pathlib import Path

import pytest

import bidsys

ASKED = "quiz", "--auction", "1NT P", "--auction", "", "--seed", 1, "-n", 4


def text_of(html):
    return " ".join(re.sub(r"<[^>]*>", "", html.partition("<body>")[2]).split())


def test_a_written_quiz_is_asked_by_the_sheet_beside_it(club, run, monkeypatch):
    questions = club(*ASKED, "-o", "quiz.pbn", "--json").objects
    assert len(questions) == 4 and run("quiz", "quiz.pbn", "--json").objects == questions
    typed = "".join(f"{each['answer']['call']}\n" for each in questions[:2]) + "?\n"
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(typed.encode()), "utf-8"))
    result = run("quiz", "quiz.pbn", "-n", 3)
    assert (result.code, result.err) == (0, "") and "Question 3 of 3" in result.out
    assert "Score: 2 of 3." in result.out and "same questions" not in result.out
    assert club("quiz", "--misses", "only", "--json").objects == [questions[2]]


def test_a_written_quiz_is_not_quietly_answered_by_another_system(club, run):
    club(*ASKED, "-o", "quiz.pbn")
    assert "differently from when" in club("quiz", "quiz.pbn", "--without", "Answers", "--json").err
    Path("club.yaml").unlink()
    result = run("quiz", "quiz.pbn")
    assert result.code == 2 and "written for 'club.yaml'" in result.err


@pytest.mark.parametrize("players", [3, 4, 5, 6])
def test_bridgeote_is_written_and_read_back(club, players):
    shutil.copy(Path(__file__).parents[1] / "rules" / "sheets" / "pairs.yaml", "club.yaml")
    args = "--option", f"players={players}", "--json"
    questions = club("quiz", *args, "--seed", 1, "-n", 3, "-o", "quiz.pbn", "-o", "quiz.html").objects
    assert len(questions) == 3 and club("quiz", "quiz.pbn", *args).objects == questions
    assert ("Face up" in Path("quiz.html").read_text("utf-8")) == (players in (3, 5))


def test_the_printed_answers_stand_apart_from_the_questions(club, folder):
    result = club(*ASKED, "-o", "quiz.html", "--title", "<script>Tuesday")
    assert (result.code, result.out) == (0, "") and "Wrote 4 questions to quiz.html." in result.err
    page = Path("quiz.html").read_text("utf-8")
    questions, answers = text_of(page.partition("<article>")[0]), page.partition("<article>")[2]
    assert questions.startswith("&lt;script&gt;Tuesday") and questions.count("Your call:") == 4
    for each in club(*ASKED, "--json").objects:
        if rule := each["answer"]["rule"]:
            assert rule["section"] in answers and each["answer"]["says"] not in questions
    assert "article { break-before: page" in page
    assert not any(text in page for text in (".yaml", str(folder), bidsys.__path__[0], "<script"))


def test_a_file_is_printed_in_french_with_its_title_and_the_opponents_alerts(club):
    deal = '[Deal "W:764.763.6532.865 - - -"]'
    Path("mine.pbn").write_text(f'[Event "Mardi"]\n[Dealer "N"]\n{deal}\n[Auction "N"]\n1NT Pass 2C\n')
    assert club("quiz", "mine.pbn", "-o", "quiz.html", "--lang", "fr").code == 0
    text = text_of(Path("quiz.html").read_text("utf-8"))
    assert text.startswith("Mardi") and "Vous : Ouest" in text and "Réponses" in text
    assert "2♣ = Asks for a major" in text


def test_the_opponents_announcement_is_given_with_the_question(club):
    assert club("quiz", "--opponents", "acol", "--auction", "1NT", "-n", "1", "-o", "quiz.html").code == 0
    assert "1NT = Balanced, 12-14 HCP" in text_of(Path("quiz.html").read_text("utf-8"))


@pytest.mark.parametrize(
    ("args", "message"),
    [
        (["-o", "quiz.txt"], "End it with .html"),
        (["club.pbn", "-o", "club.pbn", "--force"], "reads that file"),
        (["-o", "club.pbn"], "people's calls"),
        (["club.yaml"], "is a sheet"),
        (["none.pbn"], "no such file"),
        (["club.pbn", "--misses", "only"], "either the file or --misses only"),
        (["--forget", "--auction", "1NT 1C"], "1C"),
        (["--forget", "-o", "quiz.html"], "--forget"),
    ],
)
def test_bad_requests(club, args, message):
    result = club("quiz", *args)
    assert (result.code, result.out) == (2, "") and message in result.err
