"""Matchpoints, rankings and the Mitchell movement."""

import random

import pytest

from bidsys import BidsysError
from bidsys.scoring import matchpoints, mitchell, standings


def test_matchpoints():
    assert matchpoints([620, 620, 170, -100, 650, 620]) == [6, 6, 2, 0, 10, 6]
    assert (matchpoints([]), matchpoints([0]), matchpoints([90, 90])) == ([], [0], [1, 1])


@pytest.mark.parametrize("tables", range(3, 15))
def test_in_a_mitchell_nobody_meets_a_pair_or_a_board_twice(tables):
    seatings = mitchell(tables, 3)
    assert len(seatings) == tables * (tables if tables % 2 else tables - 1)
    for one, other in [
        ("ns", "ew"),
        ("ns", "boards"),
        ("ew", "boards"),
        ("round", "ew"),
        ("round", "boards"),
    ]:
        assert len({(getattr(each, one), getattr(each, other)) for each in seatings}) == len(seatings)
    assert {board for each in seatings for board in each.boards} == set(range(1, 3 * tables + 1))


def test_east_west_skip_a_table_at_half_time():
    visits = [(each.table, each.boards[0]) for each in mitchell(6) if each.ew == 1]
    assert visits == [(1, 1), (2, 5), (3, 9), (5, 3), (6, 7)]
    assert mitchell(6, rounds=2) == mitchell(6)[:12]


def test_a_field_is_ranked_in_each_direction():
    scores = [420, 100, -90, 110, -90, 450, -120, 420, 100]
    results = [
        (each.boards[0], each.ns, each.ew, score) for each, score in zip(mitchell(3, 1), scores, strict=True)
    ]
    ranked = {
        side: [(*each[:3], round(each.percent, 1)) for each in pairs]
        for side, pairs in standings(results).items()
    }
    assert ranked == {
        "NS": [(1, 3, 8, 66.7), (2, 1, 5, 41.7), (2, 2, 5, 41.7)],
        "EW": [(1, 1, 7, 58.3), (1, 2, 7, 58.3), (3, 3, 4, 33.3)],
    }


def test_each_direction_averages_a_half():
    chance = random.Random(1)
    results = [(board, s.ns, s.ew, chance.choice([-50, 140, 420])) for s in mitchell(8) for board in s.boards]
    for pairs in standings(results).values():
        assert sum(each.percent for each in pairs) == pytest.approx(8 * 50)


def test_a_board_that_was_played_less_often_is_scaled_up():
    level = [(1, pair, pair, 420) for pair in (1, 2, 3)]
    found = standings([*level, (2, 1, 2, 100), (2, 2, 3, 50)])
    assert found["NS"] == [(1, 1, 5.5, 68.75), (2, 3, 2, 50), (3, 2, 2.5, 31.25)]
    assert standings([]) == {"NS": [], "EW": []}


@pytest.mark.parametrize(
    ("function", "args", "why"),
    [
        (mitchell, [2], "from 3"),
        (mitchell, [5, 0], "from 1"),
        (mitchell, [6, 2, 6], "for 6 tables.*from 1 to 5"),
        (matchpoints, [[420, "450"]], "whole number"),
        (standings, [[(1, 1, 420)]], "a result is"),
        (standings, [[(1, 1, 1, 420)]], "nothing to compare"),
        (standings, [[(1, 1, 1, 420), (1, 2, 1, 420)]], "EW pair 1 has two results on board 1"),
    ],
)
def test_bad_input(function, args, why):
    with pytest.raises(BidsysError, match=why):
        function(*args)
