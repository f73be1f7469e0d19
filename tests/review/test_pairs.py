"""Finding a pair from what a user types."""

import pytest

from bidsys.errors import BidsysError
from bidsys.formats import Board
from bidsys.review.pairs import entrants, sides_of

TABLES = [  # North, South, East, West
    ("Zoé Première#12", "B. Sécond", "One Twin", "Other Twin"),
    ("Robot", "D'Third", "SECOND, B", "premiere zoe#12"),
    ("Zoé Première#12", "Førth", "Robot", "Lone Førth"),
    ("", "", "", ""),
]
BOARDS = [Board(tags=dict(zip(("North", "South", "East", "West"), each, strict=True))) for each in TABLES]


@pytest.mark.parametrize(
    ("wanted", "sides"),
    [
        ("ns", ["NS"] * 4),
        ("East-West", ["EW"] * 4),
        ("PREMIERE", ["NS", "EW", "NS", None]),
        ("Première, Zoé", ["NS", "EW", "NS", None]),
        ("second and premiere", ["NS", "EW", None, None]),
        ("Zoe Premiere / B Second", ["NS", "EW", None, None]),
        ("twin", ["EW", None, None, None]),  # two players, but one pair
        ("forth", [None, None, "NS", None]),  # a whole name comes before a part of another
        ("dthird & robot", [None, "NS", None, None]),
    ],
)
def test_the_pair_is_followed_from_seat_to_seat(wanted, sides):
    assert sides_of(wanted, BOARDS) == sides


@pytest.mark.parametrize("wanted", ["Nobody", "Prem", "premiere twin", "and", "?"])
def test_an_unknown_name_gets_the_list(wanted):
    with pytest.raises(BidsysError, match=r"(?s)no player or pair.*\n  One Twin & Other Twin\n"):
        sides_of(wanted, BOARDS)


@pytest.mark.parametrize("east", ["Robot", "Other Robot"])
def test_a_name_that_fits_two_pairs_gets_them_listed(east):
    north = east.replace("Other", "One")
    board = Board(tags={"North": north, "South": "A. Player", "East": east, "West": "B. Player"})
    with pytest.raises(BidsysError, match=rf"(?s)more than one pair.*{north} & A. Player\n  {east} & B"):
        sides_of("robot", [board])


def test_a_file_without_names_asks_for_a_side():
    with pytest.raises(BidsysError, match="NS or EW: the boards name no players"):
        sides_of("A. Player", [Board()])


def test_entrants_are_the_pairs_and_the_players_who_changed_partners():
    found = {each.names: sides_of(each, BOARDS) for each in entrants(BOARDS)}
    assert found == {
        ("Zoé Première#12", "B. Sécond"): ["NS", "EW", None, None],
        ("Zoé Première#12",): ["NS", "EW", "NS", None],
        ("One Twin", "Other Twin"): ["EW", None, None, None],
        ("Robot", "D'Third"): [None, "NS", None, None],
        ("Robot",): [None, "NS", "EW", None],
        ("Zoé Première#12", "Førth"): [None, None, "NS", None],
        ("Robot", "Lone Førth"): [None, None, "EW", None],
    }


def test_a_name_on_both_sides_of_a_table_is_no_entrant():
    board = Board(tags={"North": "Robot", "South": "Ann", "East": "Robot", "West": "Robot"})
    assert [each.names for each in entrants([board])] == [("Robot", "Ann")]
