import json
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from bidsys.errors import FileError
from bidsys.quiz import Answer, Quiz, Syllabus, recalled, remembered, store
from bidsys.quiz.misses import MOST_MISSES, misses_first
from bidsys.quiz.store import MissStore

GAME, WEAK, OPENING = "K32.Q32.KQ32.J32", "32.5432.5432.432", "AQ32.K54.Q8.KQ97"


def missed(*questions, queue=()):
    for question in questions:
        queue = remembered(queue, Answer(question, None))
    return json.loads(json.dumps(queue))


def hands(queue, syllabus):
    return [str(question.hand) for question in recalled(queue, syllabus)]


def test_a_miss_goes_to_the_back_and_a_right_answer_leaves(club, ask):
    queue = missed(ask(GAME), ask(WEAK), ask(GAME))
    assert hands(queue, Syllabus(club)) == [WEAK, GAME]
    assert hands(remembered(queue, Quiz([ask(WEAK)], club).answer("P")), Syllabus(club)) == [GAME]


def test_a_full_queue_drops_its_oldest(ask):
    queue = missed(ask(GAME), queue=[{"hand": str(number)} for number in range(MOST_MISSES)])
    assert (len(queue), queue[0]["hand"], queue[-1]["hand"]) == (MOST_MISSES, "1", GAME)


def test_a_syllabus_chooses_among_the_misses(club, ask):
    queue = missed(ask(GAME), ask(WEAK), ask(OPENING, ""))
    queue += [{"hand": GAME}, queue[0] | {"hand": "AK"}, queue[0] | {"auction": "P P P P"}]
    assert hands(queue, Syllabus(club)) == [GAME, WEAK, OPENING]
    assert hands(queue, Syllabus(club, "answers")) == [GAME]
    assert hands(queue, Syllabus(club, ["openings"], ["1SA passe"])) == [GAME, WEAK, OPENING]
    assert hands(queue, Syllabus(club, auctions=["notrump P"])) == [GAME, WEAK]
    assert hands(queue, Syllabus(club, auctions=[""])) == [OPENING]
    assert hands(queue, Syllabus(club, vulnerable="All")) == hands(queue, Syllabus(club, dealer="E")) == []


def test_a_new_question_does_not_repeat_a_miss(ask):
    asked = misses_first([ask(GAME)], [ask(GAME), ask(WEAK), ask(OPENING)], 2)
    assert [str(question.hand) for question in asked] == [GAME, WEAK]


@pytest.fixture
def path(tmp_path):
    return tmp_path / "state" / "misses.sqlite"


def add(path, name, system="club", pupil=""):
    MissStore(path, system, pupil).change(lambda misses: [*misses, {"hand": name}])


def test_nothing_is_written_until_there_is_a_miss(path):
    MissStore(path, "club").change(lambda misses: misses)
    assert MissStore(path, "club").read() == [] and not path.parent.exists()


def test_sittings_at_once_lose_nothing(path):
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda number: add(path, str(number)), range(12)))
    assert sorted(int(each["hand"]) for each in MissStore(path, "club").read()) == [*range(12)]


def test_the_queue_that_has_lain_longest_goes(path, monkeypatch):
    monkeypatch.setattr(store, "MOST_QUEUES", 2)
    for pupil in "ABAC":
        add(path, GAME, pupil=pupil)
    assert [len(MissStore(path, "club", pupil).read()) for pupil in "abc"] == [2, 0, 1]


@pytest.mark.parametrize(
    ("statement", "message"),
    [
        ("PRAGMA user_version = 2", "a later release"),
        ("UPDATE queues SET misses = '[1'", "damaged"),
        ("UPDATE queues SET misses = '[1]'", "damaged"),
    ],
)
def test_a_file_that_is_not_understood_is_left_as_it_is(path, statement, message):
    add(path, GAME)
    with closing(sqlite3.connect(path)) as database, database:
        database.execute(statement)
    before = path.read_bytes()
    with pytest.raises(FileError, match=message):
        add(path, WEAK)
    assert path.read_bytes() == before
