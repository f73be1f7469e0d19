"""A small system, and questions in it."""

import pytest
from sheetkit import ASKING_CLUB

import bidsys
from bidsys.quiz import Syllabus


@pytest.fixture(scope="package")
def club(tmp_path_factory):
    path = tmp_path_factory.mktemp("quiz") / "club.yaml"
    path.write_text(ASKING_CLUB)
    return bidsys.load(path)


@pytest.fixture(scope="package")
def ask(club):
    """Makes the question of a hand after some calls."""
    return lambda hand, calls="1NT P": Syllabus(club).question(club.game.hand(hand), club.game.auction(calls))
