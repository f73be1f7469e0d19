"""Numbered and seeded deals, which never change."""

from collections import Counter
from itertools import islice, product
from math import comb

import pytest

from bidsys import BidsysError, Deal
from bidsys.deals import numbered, random_deals
from bidsys.games import BRIDGE, BRIDGEOTE


def test_numbered_deals_are_pinned():
    assert str(numbered(1)) == "N:JT6432.32.9.7532 8.AK9865.AT842.J 97.QT4.KQJ63.AT9 AKQ5.J7.75.KQ864"
    assert str(numbered(10**30)) == "N:T7.KQT8.AKJ85.65 J64.A9.963.QJT72 AK9852.743.T72.3 Q3.J652.Q4.AK984"
    assert str(numbered(1, BRIDGEOTE)) == "N:TRV.V.RD9.V8 AD.ARD9.V.AT B9..B87.DB97 87.TB87.AT.R"


def test_seeded_deals_are_pinned():
    assert [str(deal) for deal in islice(random_deals(1), 2)] == [
        "N:KT7.Q6.AJ85.JT97 Q8543.8754.Q6.62 A92.32.T72.AK853 J6.AKJT9.K943.Q4",
        "N:KQ64.62.K62.Q843 T.QJT74.JT973.A5 A97532.AK3..JT92 J8.985.AQ854.K76",
    ]
    assert str(next(random_deals(1, BRIDGEOTE))) == "N:DV7.A7..ARV9 .BV9.R98.B87 T8.TD8.ATDV. ARB9.R.B7.TD"


@pytest.mark.parametrize("game", [BRIDGE, BRIDGEOTE])
def test_deals_equal_those_read_from_their_text(game):
    for deal in islice(random_deals(3, game), 20):
        assert deal == Deal(str(deal), game.deck)


def test_other_seeds_and_no_seed_give_other_deals():
    assert len({next(random_deals(seed)) for seed in (0, 1, -1, None, None)}) == 5


def test_cards_and_lengths_fall_by_their_odds(follows):
    deals = [numbered(number) for number in range(1, 3001)]
    places = Counter((seat, card) for deal in deals for seat in "NESW" for card in deal[seat])
    assert follows(places, dict.fromkeys(product("NESW", BRIDGE.deck.cards), 1))
    clubs = Counter(deal["W"].shape[3] for deal in deals)
    assert follows(clubs, {length: comb(13, length) * comb(39, 13 - length) for length in range(14)})


@pytest.mark.parametrize(
    ("number", "message"),
    [(0, "1 or more, not 0"), ("7", "whole number"), (1.5, "whole"), (10**40, "40 digits")],
)
def test_bad_numbers(number, message):
    with pytest.raises(BidsysError, match=message):
        numbered(number)


def test_a_bad_seed_is_refused_at_once():
    with pytest.raises(BidsysError, match="a seed is a whole number"):
        random_deals("one")
