"""Three kinds of fault that users report of bidding programs. The right calls are model-labelled."""

from functools import cache
from itertools import islice

import cataloguekit
import pytest
from cataloguekit import RIVALS, playing_all
from claimkit import false_claims

import bidsys
from bidsys.deals import composed_deals, random_deals

SYSTEMS = ["sayc", "nice_ideas"]
DOUBLES = ["X", "X P P", "P P X"]  # by the next player, the same with partner passing, and by the fourth


@cache
def system(name):
    return bidsys.load(name)


def call(name, hand, auction):
    return str(system(name).bid(hand, auction).call)


def left_to_play(bidder, deal, start, tail):
    """The auction, if an artificial bid becomes the contract without a fit while the opponents pass."""
    auction = bidder.game.auction(f"{start} {tail}")
    side = len(start.calls) % 2 == 0
    while not auction.is_over:
        ours = len(auction.calls) % 2 == side
        auction = auction.then(bidder.bid(deal[auction.turn], auction).call if ours else "P")
    if auction.last_bid != start.last_bid:
        return None
    strain = auction.last_bid.strain
    trumps = 0 if strain == "NT" else sum(len(deal[seat][strain]) for seat in auction.takers)
    return f"{deal.pbn()}: {auction}" if trumps < 7 else None


def stranded_bids(bidder, deal, auction):
    """The faults after each way of doubling the last call, or None unless it is an artificial bid."""
    meanings = bidder.read(auction)
    last = meanings[-1]
    if not (last.call.is_bid and last.artificial) or last.call.strain in {each.agrees for each in meanings}:
        return None
    if "pass_or_correct" in last.tags:  # it offers to play there
        return None
    return [fault for tail in DOUBLES if (fault := left_to_play(bidder, deal, auction, tail))]


@pytest.mark.parametrize("name", cataloguekit.SYSTEMS)
def test_no_artificial_bid_of_self_play_is_left_in_when_doubled(name):
    bidder, found = system(name), []
    for deal in islice(random_deals(2), 80):
        bid = bidder.auction(deal)
        for turn, decision in enumerate(bid.decisions):
            if decision.rule and decision.rule.written.artificial:
                found.append(stranded_bids(bidder, deal, bidder.game.auction(bid.calls[: turn + 1])))
    assert len(found) >= 10
    assert [faults for faults in found if faults] == []


def test_nor_is_one_from_the_examples_of_the_conventions():
    bidder, found = playing_all("sayc", RIVALS[0]), []
    examples = [
        each for sheet in bidder.sheets.values() if sheet.kind == "convention" for each in sheet.examples
    ]
    for example in examples:
        start = bidder.game.auction(example.auction)
        if example.call[0].isdigit() and not start.doubled:
            deal = next(composed_deals({start.turn: example.hand}, seed=1))
            found.append(stranded_bids(bidder, deal, start.then(example.call)))
    assert sum(faults is not None for faults in found) >= 50
    assert [faults for faults in found if faults] == []


@pytest.mark.parametrize(
    ("hand", "auction", "calls"),
    [
        ("AKJ742.KQ5.83.A4", "1S P 3S P 4C X P P", "4S"),
        ("87654.763.AJ4.T7", "1NT P 2H P P X", "2S"),
        ("KQ863.5.AT964.Q2", "1H 2H P P X", "2S"),
        ("7.74.KQ832.AJ962", "1S 2NT P P X", "3C 3D"),
        ("KQ6432.AT5.52.52", "2S P 2NT P P X P P", "3S"),
        ("T53.42.QT5432.J7", "1NT P 2S P 3C X", "3D"),
        # The sheet would not have made these calls, or plays them otherwise.
        ("KJ32.AQ87.K974.5", "1S P 4C X P P", "4S"),
        ("KQJ963.5.A87.974", "1NT P 4H X P P", "4S"),
        ("83.QJ9652.7.J974", "1C 1NT P 2D X P P", "2H"),
        ("J832.Q974.9652.7", "1NT P 2C X P P", "2D 2H 2S"),
    ],
)
def test_a_player_runs_from_a_doubled_artificial_bid(hand, auction, calls):
    assert call("sayc", hand, auction) in calls.split()


@pytest.mark.parametrize("name", SYSTEMS)
@pytest.mark.parametrize("auction", ["3H 4H P", "4S 4NT P", "1NT 2NT P", "1S P 2S P 4H P", "1NT P 5NT P"])
def test_partner_does_not_pass_a_bid_that_nobody_means_to_play(name, auction):
    assert call(name, "AJ3.KQ72.KJ8.A85" if "5NT" in auction else "AJ853.K972.Q8.K5", auction) != "P"


@pytest.mark.parametrize("name", SYSTEMS)
def test_the_hands_of_self_play_fit_the_words_of_their_calls(name):
    faults = []
    for deal in islice(random_deals(3), 150):
        for decision in system(name).auction(deal).decisions:
            hand = deal[decision.seat]
            if decision.call.is_bid:
                faults += [
                    f"{hand}: {claim} at {decision.rule}" for claim in false_claims(decision.says, hand)
                ]
    assert faults == []


@pytest.mark.parametrize(
    ("name", "hand", "auction", "their_suits"),
    [
        ("sayc", "K43.AQ3.AKJ9.Q83", "1D P", ""),
        ("sayc", "A42.43.Q2.AKQJT6", "1C P", ""),
        ("sayc", "9852.AKT82.94.87", "P P", ""),
        ("sayc", "A973.AQ87.843.98", "1D P P", "D"),
        ("sayc", "K4.KQ7.KJ72.T642", "1S 2C", "C"),
        ("sayc", "9.KJ63.K874.T876", "1S X", ""),
        ("sayc", "A9543.Q63.QJ2.A3", "1C 1S", "S"),
        ("sayc", "T76.AK3.QJ73.KJ6", "1D 1S X P", "S"),
        ("sayc", "732.Q97.AK43.KT5", "1D 2S X P", "S"),
        ("sayc", "J765.Q2.KQ8.KQ82", "1C 1H 2D P", "H"),
        ("sayc", "AJ64.J843.K963.A", "1D 1H 2C P", "H"),
        ("sayc", "A8.KT85.AQ954.J5", "1D P 1S P", ""),
        ("sayc", "A.KQT8.A965.AKQ7", "2C P 2D P", ""),
        ("sayc", "QT64.AQ6.J7.Q963", "1S P P X P", "S"),
        ("nice_ideas", "T97.A5.A4.AKQJ95", "1C P 1D P", ""),
        ("nice_ideas", "AQT653.J2.A5.AT3", "1S P", ""),
    ],
)
def test_a_makeshift_call_owns_up_to_it(name, hand, auction, their_suits):
    bidder = system(name)
    assert list(false_claims(bidder.bid(hand, auction).says, bidder.game.hand(hand), their_suits)) == []


def test_the_reader_of_words_finds_false_ones():
    hand = system("sayc").game.hand("K84.962.AQ.KJ973")
    words = "Support for diamonds, four or more spades, their suit stopped, 6-10"
    assert list(false_claims(words, hand, "H")) == [
        *("four or more spades", "support for diamonds", "their suit stopped", "6-10")
    ]


@pytest.mark.parametrize(
    ("hand", "auction", "calls"),
    [
        ("K84.962.AQ.KJ973", "1C P 1D P", "1NT"),
        ("AQJ92.-.AKT63.J42", "3H P", "P 3S"),
        ("KQT8532.6.KJ9.T4", "1H P 1S P 3H P", "3S 4S"),
        ("A952.8542.2.9865", "1H X 1S P 2C X P", "P 2NT"),
    ],
)
def test_no_suit_is_raised_or_bid_without_the_cards(hand, auction, calls):
    assert call("sayc", hand, auction) in calls.split()


@pytest.mark.parametrize(
    ("auction", "words"),
    [
        ("1NT P 4C P 4H P 4NT", "sign-off"),
        ("1NT P 4C P 4S P 5NT", "To play"),
        ("1S P 2D P 3NT P 4D P 4NT", "sign-off"),
        ("1S P 2H P 4NT P 5D P 5S", "To play"),
        ("1NT P 4NT", "Invites"),
        ("1NT P 2C P 2H P 4NT", "Invites"),
        ("1NT P 2C 2D 2H P 4NT", "Invites"),
        ("1NT P 2D P 2H P 4NT", "Invites"),
        ("1H P 1S P 2C P 3NT P 4NT", "Invites"),
        ("1S P 3NT P 4C", "clubs"),
        ("1S P 2H P 3H P 4S", "spades"),
        ("1D P 1H P 1NT P 2C", "clubs"),
        ("1C P 1S P 1NT P 2D", "diamonds"),
        ("1H P 1NT P 2C", "clubs"),
        ("1NT 2C 2D", "diamonds"),
        ("1H 1NT P 2D", "diamonds"),
        ("1H 1NT X 2C", "clubs"),
        ("2C X 2D", "diamonds"),
        ("1C P 1H 2C", "Natural"),
        ("1C P 1H 2H", "Natural"),
        ("1H P P 2NT", "Balanced"),
        ("2H 2NT", "stopped"),
        ("P P 1S P 2NT", "Balanced"),
        ("1H 2S 2NT", "stopped"),
        ("1D 3C X", "Penalty"),
        ("1D 1NT X", "penalty"),
        ("1NT 2S X", "Penalty"),
        ("2H 2S X", "Penalty"),
    ],
)
def test_no_convention_takes_a_natural_call(auction, words):
    meaning = system("sayc").read(auction)[-1]
    assert words in meaning.says
    assert not meaning.artificial


@pytest.mark.parametrize(
    ("auction", "tag"),
    [
        ("1S P 2NT P 4NT", "blackwood"),
        ("1H X 2NT P 4NT", "blackwood"),
        ("1S P 1NT P 4C", "gerber"),
        ("2C P 2NT P 4C", "gerber"),
        ("1NT X 2C", "stayman"),
        ("1H P 2H 3H", "michaels"),
    ],
)
def test_nor_is_a_convention_taken_for_a_natural_call(auction, tag):
    assert tag in system("sayc").read(auction)[-1].tags


@pytest.mark.parametrize(
    ("hand", "auction", "calls"),
    [
        ("KQ4.AJ3.KQ72.J85", "1NT P 4C P 4H P 4NT P", "P"),
        ("KQ4.AJ32.KQ7.985", "1NT P 2C 2D 2H P 4NT P", "P"),
        ("AQJ85.KJ7.72.AQ3", "1S P 2D P 3NT P 4D P", "4NT"),
        ("KQ4.AJ3.KQ72.J85", "1NT P P 2D P P 2H P", "P"),
        ("KQ4.J3.KJ72.K985", "1D P 1H P 1NT P 2C P", "P"),
        ("K832.Q964.73.Q74", "1C P 1H 2C P", "P"),
    ],
)
def test_a_natural_call_gets_a_natural_answer(hand, auction, calls):
    assert call("sayc", hand, auction) in calls.split()
