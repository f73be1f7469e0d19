"""IMPs and victory points."""

from itertools import pairwise

import numpy as np
import pytest

from bidsys import BidsysError
from bidsys.scoring import board_conditions, imps, victory_points


def test_the_top_of_each_imp_band():
    tops = [10, 40, 80, 120, 160, 210, 260, 310, 360, 420, 490, 590, 740, 890, 1090, 1290, 1490, 1740]
    for won, top in enumerate([*tops, 1990, 2240, 2490, 2990, 3490, 3990]):
        assert (imps(top), imps(top + 10), imps(-top - 10)) == (won, won + 1, -won - 1)
    assert (imps(0), imps(15200), imps(np.int64(-450))) == (0, 24, -10)


@pytest.mark.parametrize(
    ("boards", "scale"),
    [
        (
            16,
            {
                0: 10,
                1: 10.31,
                10: 12.8,
                20: 15,
                30: 16.73,
                55: 19.61,
                59: 19.93,
                60: 20,
                200: 20,
                -1: 9.69,
                -60: 0,
            },
        ),
        (8, {1: 10.44, 2: 10.86, 3: 11.27, 10: 13.78, 43: 20}),
    ],
)
def test_victory_points(boards, scale):
    assert {margin: victory_points(margin, boards) for margin in scale} == scale


@pytest.mark.parametrize("boards", [1, 7, 12, 20, 32, 128])
def test_no_imp_is_worth_more_than_the_one_before(boards):
    gains = [
        round(100 * (b - a)) for a, b in pairwise(victory_points(margin, boards) for margin in range(200))
    ]
    assert gains == sorted(gains, reverse=True)
    assert (sum(gains), gains[-1]) == (1000, 0)


@pytest.mark.parametrize(
    ("function", "args"),
    [
        (imps, ["50"]),
        (imps, [1.5]),
        (victory_points, [3, 0]),
        (victory_points, [None, 8]),
        (board_conditions, [0]),
    ],
)
def test_bad_input(function, args):
    with pytest.raises(BidsysError, match="whole number"):
        function(*args)
