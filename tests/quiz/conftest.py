"""A small system, and questions in it."""

import pytest

import bidsys
from bidsys.quiz import Syllabus

SHEET = """\
format: 1
name: Club
sections:
  - title: Openings
    after: ""
    rules:
      - {call: 1NT, when: balanced and 15 <= hcp <= 17, says: Balanced, tags: [notrump]}
  - title: Answers
    after: notrump
    rules:
      - call: 2C
        when: hcp >= 8 and spades >= 4
        says: Asks for a major
        artificial: true
        forcing: round
        then: [{call: 2D, says: Nothing to tell}]
      - {call: 3NT, when: hcp >= 10, says: To play}
"""


@pytest.fixture(scope="package")
def club(tmp_path_factory):
    path = tmp_path_factory.mktemp("quiz") / "club.yaml"
    path.write_text(SHEET)
    return bidsys.load(path)


@pytest.fixture(scope="package")
def ask(club):
    """Makes the question of a hand after some calls."""
    return lambda hand, calls="1NT P": Syllabus(club).question(club.game.hand(hand), club.game.auction(calls))
