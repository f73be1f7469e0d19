import io

import pytest

from bidsys.errors import FileError
from bidsys.quiz import Syllabus, files, read_questions

DEAL = '[Deal "N:AQ32.K54.Q8.KQ97 KJ5.QJT2.A94.T32 T98.A98.KJT7.AJ4 764.763.6532.865"]\n'
SOUTH = '[Deal "E:- T98.A98.KJT7.AJ4 - -"]\n'
NORTH_HAND, SOUTH_HAND = "AQ32.K54.Q8.KQ97", "T98.A98.KJT7.AJ4"


def board(deal, calls=""):
    return f'[Dealer "N"]\n{deal}' + (f'[Auction "N"]\n{calls}\n' if calls else "") + "\n"


def read(club, text, *syllabus):
    return read_questions(io.StringIO(text), Syllabus(club, *syllabus))


@pytest.mark.parametrize(
    ("text", "syllabus", "hand", "calls"),
    [
        (board(DEAL), [], NORTH_HAND, ""),
        (board(DEAL, "1NT Pass"), [], SOUTH_HAND, "1NT P"),
        (board(SOUTH, "1NT Pass *") * 2, [], SOUTH_HAND, "1NT P"),
        (board(DEAL, "1NT Pass 2NT Pass 3NT AP"), [], NORTH_HAND, "1NT P 2NT P"),
        (board(SOUTH, "1NT Pass 2NT Pass 3NT AP"), [], SOUTH_HAND, "1NT P"),
        (board(DEAL, "1NT Pass 2NT Pass 3NT AP"), [["openings"]], NORTH_HAND, ""),
        (board(DEAL, "1NT AP"), [[], ["1NT P"]], SOUTH_HAND, "1NT P"),
        (board(DEAL) + board(DEAL, "1NT Pass"), [["answers"]], SOUTH_HAND, "1NT P"),
        ("md|3ST98HA98DKJT7CAJ4,S764H763D6532C865,SAQ32HK54DQ8CKQ97,|mb|1N|mb|p|", [], SOUTH_HAND, "1NT P"),
    ],
)
def test_the_turn_that_a_board_asks(club, text, syllabus, hand, calls):
    (question,) = read(club, text, *syllabus).questions
    assert (str(question.hand), str(question.auction)) == (hand, calls)
    assert question.decision.call == club.bid(hand, calls).call


def test_the_title_the_caption_and_answers_that_have_changed(club):
    tags = '[Event "Homework"]\n[Description "At teams"]\n[QuizAnswer "2C"]\n'
    found = read(club, board(tags + SOUTH, "1NT Pass") + board(DEAL))
    assert (found.title, found.changed) == ("Homework", 1)
    assert [question.caption for question in found.questions] == ["At teams", ""]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (board(DEAL) + board(SOUTH, "1NT"), ":4: E is to call, but the deal does not give that hand"),
        (board(DEAL, "1NT 1C"), ":4: Auction"),
        (board('[Deal "S:T98.A98.KJT7.AJ - - -"]\n', "1NT Pass"), ":1: .*12"),
        (board(DEAL) * 3, "2 boards at most"),
    ],
)
def test_a_faulty_file_is_refused(club, monkeypatch, text, message):
    monkeypatch.setattr(files, "MOST_QUESTIONS", 2)
    with pytest.raises(FileError, match=message):
        read(club, text)


def test_a_file_with_nothing_on_the_syllabus(club):
    with pytest.raises(FileError, match="no board has a question"):
        read(club, board(DEAL), ["answers"])
