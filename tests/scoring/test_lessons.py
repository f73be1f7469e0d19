"""The figures that two teaching texts work out: an Italian lesson, and Potashev and Brushtunov's course."""

import pytest

from bidsys.games import BRIDGE
from bidsys.scoring import Breakdown, board_conditions, breakdown, score

ITALIAN = [
    ("3S", 9, False, Breakdown(90, partscore=50), 140),
    ("3D", 11, False, Breakdown(60, 40, partscore=50), 150),
    ("4C", 10, False, Breakdown(80, partscore=50), 130),
    ("2H", 8, True, Breakdown(60, partscore=50), 110),
    ("2C", 9, False, Breakdown(40, 20, partscore=50), 110),
    ("1NT", 8, False, Breakdown(40, 30, partscore=50), 120),
    ("4H", 10, False, Breakdown(120, game=300), 420),
    ("5C", 12, True, Breakdown(100, 20, game=500), 620),
    ("3NT", 10, True, Breakdown(100, 30, game=500), 630),
    ("2S", 9, False, Breakdown(60, 30, partscore=50), 140),
    ("1S", 9, False, Breakdown(30, 60, partscore=50), 140),
    ("4S", 11, False, Breakdown(120, 30, game=300), 450),
    ("4S", 11, True, Breakdown(120, 30, game=500), 650),
    ("5S", 11, False, Breakdown(150, game=300), 450),
    ("5S", 11, True, Breakdown(150, game=500), 650),
]
RUSSIAN = [
    ("2H", 10, False, Breakdown(60, 60, partscore=50), 170),
    ("4NT", 11, True, Breakdown(130, 30, game=500), 660),
    ("6C", 12, False, Breakdown(120, game=300, slam=500), 920),
    ("7D", 13, True, Breakdown(140, game=500, slam=1500), 2140),
    ("3SX", 11, True, Breakdown(180, 400, game=500, insult=50), 1130),
    ("2CXX", 9, False, Breakdown(160, 200, game=300, insult=100), 760),
    ("2HX", 8, False, Breakdown(120, game=300, insult=50), 470),
    ("1SXX", 7, False, Breakdown(120, game=300, insult=100), 520),
    ("5C", 9, True, Breakdown(undertricks=-200), -200),
    ("5DX", 6, False, Breakdown(undertricks=-1100), -1100),
    ("3NTX", 7, True, Breakdown(undertricks=-500), -500),
    ("3NTXX", 7, True, Breakdown(undertricks=-1000), -1000),
]


@pytest.mark.parametrize(("contract", "tricks", "vulnerable", "parts", "total"), ITALIAN + RUSSIAN)
def test_a_worked_example(contract, tricks, vulnerable, parts, total):
    assert breakdown(contract, tricks, vulnerable) == parts
    assert score(contract, tricks, vulnerable) == total


@pytest.mark.parametrize(
    ("vulnerable", "penalties", "slams"),
    [(False, [100, 300, 500, 800, 1100], [500, 1000]), (True, [200, 500, 800, 1100, 1400], [750, 1500])],
)
def test_the_tables_of_doubled_undertricks_and_slams(vulnerable, penalties, slams):
    assert [-score("4HX", 10 - down, vulnerable) for down in range(1, 6)] == penalties
    assert [-score("4HXX", 10 - down, vulnerable) / 2 for down in range(1, 6)] == penalties
    assert [breakdown(contract, 13, vulnerable).slam for contract in ("6H", "7H")] == slams


def test_the_cycle_of_boards():
    dealers, vulnerable = zip(*map(board_conditions, range(1, 33)), strict=True)
    assert "".join(dealers) == "NESW" * 8
    assert " ".join(vulnerable[:16]) == "None NS EW All NS EW All None EW All None NS All None NS EW"
    assert vulnerable[16:] == vulnerable[:16]


@pytest.mark.parametrize(
    ("calls", "dealer", "contract"),
    [
        ("P 1H 1S 2H 2S P P 3H P P P", "W", "3H"),
        ("P 1S X P 1NT 2S 3C 3S P P X P 4H P 5H P P X P P XX P P P", "N", "5HXX"),
    ],
)
def test_north_declares_both_sample_auctions(calls, dealer, contract):
    auction = BRIDGE.auction(calls, dealer)
    assert (auction.is_over, auction.contract, auction.declarer) == (True, contract, "N")
