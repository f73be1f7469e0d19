"""The network that estimates tricks from four hands."""

from itertools import islice
from pathlib import Path

import numpy as np
import pytest

import bidsys
from bidsys.deals import random_deals
from bidsys.match import solved_boards
from bidsys.tricks import estimate_tables
from bidsys.tricks.estimates import WEIGHTS

UNSEEN = Path(__file__).resolve().parents[3] / "shared" / "deals" / "measuring.tsv"
DEALS = list(islice(random_deals(7), 20))


def test_a_deal_with_all_the_top_cards():
    tricks = bidsys.estimate_tricks("N:AKQ2.AKQ.AKQ.AK2 T98.T98.T98.T987 J543.J32.J32.QJ3 76.7654.7654.654")
    assert [tricks[seat]["NT"] for seat in "NESW"] == pytest.approx([13, 0, 13, 0], abs=0.75)
    assert isinstance(tricks["N"]["S"], float)
    assert 0 < tricks["N"]["S"].spread < 1


def test_the_weights_are_small():
    assert WEIGHTS.stat().st_size < 500_000


@pytest.mark.skipif(not UNSEEN.exists(), reason="it needs the solved deals of the shared folder")
def test_the_errors_on_unseen_deals_are_small_and_as_large_as_the_spreads_say():
    boards = list(solved_boards(UNSEEN, 90_001, 92_000))
    true = np.array([[int(digit, 16) for digit in board.tricks] for board in boards]).reshape(-1, 4, 5)
    means, spreads = estimate_tables(board.deal for board in boards)
    squares = (means - true) ** 2
    assert squares[..., :4].mean() ** 0.5 <= 0.56
    assert squares[..., 4].mean() ** 0.5 <= 0.75
    assert (squares.mean() / (spreads**2).mean()) ** 0.5 == pytest.approx(1, abs=0.1)


def pbn(hands):
    return "N:" + " ".join(".".join(hand) for hand in hands)


def test_turning_the_table_and_exchanging_suits_moves_the_estimates_with_them():
    hands = [[str(deal[seat]).replace("-", "").split(".") for seat in "NESW"] for deal in DEALS]
    means = estimate_tables(DEALS).means
    turned = estimate_tables([pbn([*each[1:], each[0]]) for each in hands]).means
    exchanged = estimate_tables([pbn([hand[::-1] for hand in each]) for each in hands]).means
    np.testing.assert_allclose(turned, np.roll(means, -1, axis=1), atol=1e-3)
    np.testing.assert_allclose(exchanged, means[..., [3, 2, 1, 0, 4]], atol=1e-3)


def test_a_batch_agrees_with_single_deals_and_may_be_empty():
    assert estimate_tables(DEALS).means[3, 1, 4] == pytest.approx(
        bidsys.estimate_tricks(DEALS[3])["E"]["NT"], abs=0.01
    )
    assert estimate_tables([]).means.shape == (0, 4, 5)


@pytest.mark.parametrize("deal", ["", "N:AKQ", None, 5, "AQ32.K54.J8.QT97"])
def test_what_is_no_deal_is_refused(deal):
    with pytest.raises(bidsys.BidsysError):
        bidsys.estimate_tricks(deal)
    with pytest.raises(bidsys.BidsysError):
        estimate_tables([deal])
