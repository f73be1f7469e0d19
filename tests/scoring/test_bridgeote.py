"""Bridgeote's deals and its game to 1,500."""

import pytest

from bidsys import BidsysError
from bidsys.scoring.bridgeote import Tally, score


@pytest.mark.parametrize(
    ("contract", "result", "takers", "defenders"),
    [
        ("90H", {"points": 112}, 90, 48),
        ("100S", {"points": 80, "belotes": 20}, 100, 80),
        ("100S", {"points": 79, "belotes": 20}, 0, 180),
        ("80TA", {"points": 130}, 130, 130),
        ("90SA", {"points": 139}, 0, 260),
        ("110DX", {"points": 95, "belotes": 30}, 380, 0),
        ("110DXX", {"points": 100}, 0, 640),
        ("CAPOT-D", {"capot": True}, 250, 0),
        ("CAPOT-TA", {"points": 240}, 0, 350),
        # A lost trick defeats a capot even if it holds no points.
        ("CAPOT-D", {"points": 160, "belotes": 20}, 0, 270),
        ("CAPOT-D", {"capot": True, "belotes": 30}, 250, 0),
        ("CAPOT-D", {"capot": True, "defenders_belotes": 20}, 250, 20),
        ("CAPOT-SAX", {"capot": True}, 700, 0),
        ("CAPOT-HXX", {"points": 150, "belotes": 20}, 0, 1080),
        ("90H", {"capot": True}, 90, 0),
        ("190H", {"capot": True, "belotes": 20}, 0, 180),
        ("90H", {"points": 90, "defenders_belotes": 20}, 90, 90),
        ("90H", {"points": 89, "defenders_belotes": 20}, 0, 180),
        ("90HX", {"points": 90, "defenders_belotes": 20}, 360, 0),
        ("100TA", {"points": 99, "belotes": 50, "defenders_belotes": 40}, 0, 350),
    ],
)
def test_a_deal(contract, result, takers, defenders):
    deal = score(contract, **result)
    assert (deal.takers, deal.defenders, deal.made) == (takers, defenders, takers > 0)


def test_the_breakdown():
    assert score("110DXX", 95, belotes=30).breakdown == {
        "takers": {"deck": 160, "belotes": 30, "redoubled": 570},
        "defenders": {},
    }


@pytest.mark.parametrize(
    ("contract", "result", "why"),
    [
        ("4S", {"points": 90}, "not a contract"),
        ("90H", {}, "card points, or a capot"),
        ("90H", {"points": 161}, "from 0 to 160"),
        ("90TA", {"points": -1}, "from 0 to 260"),
        ("90H", {"points": "90"}, "whole number"),
        ("90H", {"points": 150, "capot": True}, "all 160"),
        ("90H", {"capot": "no"}, "True or False"),
        ("90H", {"points": 90, "belotes": 1}, "20 or 30"),
        ("90H", {"points": 90, "belotes": 20, "defenders_belotes": 20}, "one side"),
        ("90SA", {"points": 90, "belotes": 20}, "Sans-Atout has none"),
        ("90TA", {"points": 90, "belotes": 100, "defenders_belotes": 20}, "four suits"),
    ],
)
def test_what_cannot_happen(contract, result, why):
    with pytest.raises(BidsysError, match=why):
        score(contract, **result)


@pytest.mark.parametrize(
    ("before", "takers", "contract", "points", "after"),
    [
        ((0, 0), "E", "90H", 112, (48, 90, None)),
        ((1410, 0), "NS", "90H", 112, (1500, 48, None)),
        ((1411, 0), "NS", "90H", 112, (1501, 48, "NS")),
        ((1490, 0), "EW", "90H", 112, (1538, 90, None)),
        ((1490, 0), "EW", "90H", 80, (1650, 0, None)),
        ((1490, 0), "EW", "90HX", 80, (1810, 0, "NS")),
        ((0, 1490), "NS", "90HXX", 80, (0, 2130, "EW")),
        ((1450, 1492), "NS", "90H", 112, (1540, 1540, None)),
        ((1450, 1600), "NS", "90H", 112, (1540, 1648, None)),
        ((1600, 0), "NS", "90H", 80, (1600, 160, None)),
        ((1600, 0), "EW", "90HX", 112, (1600, 320, None)),
    ],
)
def test_who_may_finish(before, takers, contract, points, after):
    assert Tally(*before).then(takers, score(contract, points)) == Tally(*after)


def test_a_tally_refuses_bad_input():
    deal = score("90H", 112)
    with pytest.raises(BidsysError, match="over: NS won"):
        Tally(1490).then("NS", deal).then("EW", deal)
    with pytest.raises(BidsysError, match="not a side"):
        Tally().then("us", deal)
    with pytest.raises(BidsysError, match="score"):
        Tally().then("NS", 90)
