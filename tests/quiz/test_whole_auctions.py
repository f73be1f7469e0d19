"""Practice on whole deals, and the topics that a pupil chooses from."""

from itertools import islice

import pytest

import bidsys
from bidsys.deals.chapters import chapter, contents
from bidsys.quiz import Syllabus
from bidsys.quiz.whole_auctions import is_routine_pass, pupils_deals


@pytest.fixture(scope="module")
def sayc():
    return bidsys.load("sayc", lang="fr")


def test_the_pupil_is_south_with_the_hand_and_the_turn_of_the_question(club):
    questions = list(islice(Syllabus(club, "Openings").questions(1), 4))
    assert {each.auction.turn for each in questions} != {"S"}
    for question, (deal, start, seat) in zip(questions, pupils_deals(questions, club), strict=True):
        asked = question.auction
        assert (seat, deal["S"], start.seat_at(len(asked.calls))) == ("S", question.hand, "S")
        assert start.is_vulnerable("S") == asked.is_vulnerable(asked.turn)


@pytest.mark.parametrize(
    ("hand", "auction", "is_routine"),
    [
        ("5432.432.432.432", "", False),
        ("5432.432.432.432", "P P P 1H", False),  # the first chance to come in
        ("5432.432.432.432", "1H P 1S", False),
        ("5432.432.432.432", "1H P 1S P 2S P 3S", True),
        ("5432.432.432.432", "1H P 1S P 2S P P", False),  # balancing
        ("5432.432.432.432", "1H P 1S P 4S P P", True),
        ("AJT7.KJT7.Q84.A5", "1NT P 3NT P", True),
        ("AJT7.KJT7.Q84.A5", "1NT P 2NT P", False),
    ],
)
def test_a_pass_is_routine_only_where_there_is_nothing_to_decide(sayc, hand, auction, is_routine):
    assert is_routine_pass(sayc.position(auction), bidsys.Hand(hand)) is is_routine


@pytest.mark.parametrize("name", ["openings", "Opening bids", "opening BIDS", "Les ouvertures"])
def test_a_chapter_has_the_standard_chapters_that_it_includes(sayc, name):
    found = chapter(sayc, name)
    assert found.title == "Les ouvertures"
    assert found.has(sayc.bid("AKJ32.K32.Q32.32").rule)
    assert not found.has(sayc.bid("AKJ32.K32.Q32.32", "1H P").rule)


def test_each_of_the_contents_is_found_again_by_its_name(sayc):
    listed = contents(sayc)
    assert {"stayman", "Opening bids", "When they open"} <= {each.name for each in listed}
    assert [chapter(sayc, each.name) for each in listed] == listed
    assert not any(each.section for each in listed)
