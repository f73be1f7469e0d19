"""Rubber bridge."""

import pytest

from bidsys import BidsysError
from bidsys.scoring import Rubber


def played(deals):
    rubber = Rubber()
    for contract, declarer, tricks in map(str.split, deals.split(",")):
        rubber = rubber.then(contract, declarer, int(tricks))
    return rubber


@pytest.mark.parametrize(
    ("deals", "ns", "ew", "vulnerable", "over"),
    [
        pytest.param("2H N 10", 120, 0, "None", False, id="overtricks make no game"),
        pytest.param("2H N 8, 2C S 8", 100, 0, "NS", False, id="two partscores do"),
        pytest.param("3H N 9, 3NT E 9, 1NT S 7", 130, 100, "EW", False, id="a game cuts off a partscore"),
        pytest.param("4S N 10, 3NT S 9", 920, 0, "NS", True, id="two games to none"),
        pytest.param("4S N 10, 5C W 11, 3NT E 9", 120, 700, "All", True, id="two games to one"),
        pytest.param("4SX N 8, 4S N 10, 4SX N 8", 120, 800, "NS", False, id="penalties follow the games"),
        pytest.param("2HXX E 9", 0, 540, "EW", False, id="redoubled into game"),
        pytest.param("6S N 12, 7NT N 13", 3100, 0, "NS", True, id="slams"),
    ],
)
def test_a_rubber(deals, ns, ew, vulnerable, over):
    rubber = played(deals)
    assert (rubber.totals, rubber.vulnerable, rubber.is_over) == ({"NS": ns, "EW": ew}, vulnerable, over)


def test_honours_go_to_their_holder_whatever_the_result():
    assert Rubber().then("4S", "N", 9, honours=100).totals == {"NS": 100, "EW": 50}
    rubber = Rubber().then("1NT", "N", 7, honours=150, held_by="W")
    assert (rubber.totals, rubber.vulnerable) == ({"NS": 40, "EW": 150}, "None")


@pytest.mark.parametrize(
    ("deals", "ns", "ew"),
    [
        ("4S N 10", 420, 0),
        ("4S N 10, 1C E 7", 420, 120),
        ("1C E 7, 4S N 10", 420, 20),
        ("1C N 7, 1H E 7", 20, 30),
        ("4S N 10, 4S E 10", 120, 120),
        ("4S N 10, 4S N 10", 940, 0),
    ],
)
def test_a_rubber_that_is_stopped(deals, ns, ew):
    rubber = played(deals).stop()
    assert (rubber.totals, rubber.is_over, rubber.stop()) == ({"NS": ns, "EW": ew}, True, rubber)


def test_an_empty_sheet():
    assert [line.split()[0][:2] for line in str(Rubber()).splitlines()] == ["NS", "--", "==", "To"]


@pytest.mark.parametrize(
    ("args", "more", "why"),
    [
        (("3NT", "N", 9), {"honours": 100}, "150 at notrump"),
        (("4S", "N", 9), {"honours": 50}, "100 or 150"),
        (("4S", "N", 9), {"honours": 100, "held_by": "us"}, "not a side"),
        (("4S", "X", 9), {}, "not a side"),
        (("4S", "N", 14), {}, "0 to 13"),
        (("90S", "N", 9), {}, "not a contract"),
    ],
)
def test_bad_input(args, more, why):
    with pytest.raises(BidsysError, match=why):
        Rubber().then(*args, **more)


def test_nothing_follows_the_second_game():
    with pytest.raises(BidsysError, match="over"):
        played("4S N 10, 4S N 10, 1C E 7")
