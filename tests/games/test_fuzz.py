"""Whatever is typed gives a value that reads back, or our own error."""

import pytest
from fuzzkit import GAMES, QUICK, UNSAFE, auction_of, damage, deals
from hypothesis import given
from hypothesis import strategies as st

from bidsys.errors import BidsysError
from bidsys.games import DOUBLE, PASS, REDOUBLE
from bidsys.games.cards import shown

WORDS = ["90 à pique coinché", "capot carreau", "j'appelle B", "1 без козыря", "3 S.A. contré", "Nord-Sud"]


def readers(game):
    """Each reader, and how its values are written."""
    plain = (game.hand, game.deal, game.deck.card, game.call, game.auction, game.contract, game.seat)
    return [(read, str) for read in (*plain, game.vulnerability)] + [
        (read, shown) for read in (game.exposed, game.deck.some_cards)
    ]


def check(game, text):
    for read, write in readers(game):
        try:
            value = read(text)
        except BidsysError as error:
            assert not UNSAFE.search(str(error))
            assert len(str(error)) < 1000
        else:
            assert read(write(value)) == value


@pytest.mark.parametrize("game", GAMES, ids=repr)
@QUICK
@given(data=st.data(), rng=st.randoms(use_true_random=True), extra=st.text(max_size=12))
def test_damaged_and_random_text(game, data, rng, extra):
    deal = data.draw(deals(game))
    hand, auction = deal.hands[0], auction_of(game, rng)
    valid = [deal, hand, shown(hand), hand.cards[0], shown(deal.exposed), auction, auction.contract]
    for text in (*map(str, valid), rng.choice(WORDS)):
        check(game, damage(text, rng, extra))
    check(game, extra)


@pytest.mark.parametrize("game", GAMES, ids=repr)
def test_a_text_beyond_the_limits_is_refused(game):
    for read, _ in readers(game):
        with pytest.raises(BidsysError):
            read("p " * 10_001)


@pytest.mark.parametrize("game", GAMES, ids=repr)
def test_the_longest_auction_is_within_the_limits(game):
    auction = game.auction()
    while not auction.is_over:
        passes = [PASS] * (auction.passes_left > 1)
        calls = (*passes, DOUBLE, REDOUBLE, *game.bids[auction.last_bid.rank + 1 :], PASS, *game.closings)
        auction = auction.then(next(call for call in calls if not game.refusal(auction, call)))
    assert len(auction.calls) > 300
    assert game.auction(str(auction).lower().replace("p ", "pass ")) == auction
