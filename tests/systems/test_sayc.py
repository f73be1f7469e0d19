"""What SAYC bids by its own rules, and that it does not sell out."""

from pathlib import Path

import pytest

import bidsys
from bidsys.deals import random_deals


@pytest.fixture(scope="module")
def sayc():
    return bidsys.load("sayc")


@pytest.mark.parametrize("system", ["sayc", "nice_ideas"])
@pytest.mark.parametrize(
    ("hand", "auction"), [("AJ8432.J64.A8.A5", "1D P 1S 2C P P"), ("AKT8.QJ95.86.K64", "1NT 3D")]
)
def test_the_values_for_game_do_not_sell_out(system, hand, auction):
    assert str(bidsys.load(system).bid(hand, auction).call) != "P"


def test_the_sheet_itself_makes_nine_in_ten_calls_of_the_first_two_rounds(sayc):
    files = [
        Path(decision.rule.file).parent.name
        for deal, _ in zip(random_deals(1), range(600), strict=False)
        for decision in sayc.auction(deal).decisions[:8]
        if str(decision.call) != "P"
    ]
    assert files.count("natural") <= 0.1 * len(files)
