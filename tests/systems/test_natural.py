"""The principles of `natural`, one kind at a time. The right calls are model-labelled."""

from functools import cache
from itertools import islice
from pathlib import Path

import pytest

import bidsys
from bidsys.deals.kinds import deals_of_a_kind
from bidsys.play import Play, opening_lead, player
from bidsys.testing import assert_invariants

ONLY_OPENINGS = str(Path(__file__).with_name("only_openings.yaml"))
GAME = bidsys.load("sayc").game.call("3NT")
system = cache(bidsys.load)


@pytest.mark.parametrize("name", ["sayc", "nice_ideas", ONLY_OPENINGS])
@pytest.mark.parametrize(
    ("hand", "auction", "calls"),
    [
        # Entries.
        ("KQJ83.96.AJ3.874", "1D", "1S"),
        ("KJ83.AQ96.7.KQ74", "1D", "X"),
        ("AQ3.KJ5.AJ32.Q97", "1H", "1NT"),
        ("4.AKQJ98532.A4.3", "4S", "5H"),
        # Tricks in hand.
        ("AKQJ9753.5.962.4", "1C P 1S P 1NT P", "4S"),
        # The setting tricks.
        ("962.A754.8532.94", "2NT P 7NT P P", "X"),
        ("KQJ7.9854.8.9754", "1S P 3S P 6S", "X"),
        # A limited hand is not the captain.
        ("K62.AQ875.KQ4.83", "1H P 1S P 1NT P 4S P", "P"),
        # A splinter is not passed, nor an SOS redouble.
        ("J863.Q54.K85.Q72", "1D P 1S P 4C P", "4S"),
        # A double of a raised suit is not left in with a void.
        ("KQ72.-.AJ853.K964", "1H X 2H X P", "2S 3C 3D 3H 3S 4S"),
        # The deal is ours.
        ("AQ5.3.KJ742.KQ86", "1NT 3H", "X 3NT 4D 4H 5D"),
        # Too much shape to defend.
        ("K9432.3.9752.Q84", "1H 1S 4H", "4S"),
        ("KT986..AQ2.KT986", "4H", "4S X"),
        # Too good for a partscore.
        ("KQT86.KJT73.AK.A", "4C X P 4D P", "4H 4S 5C"),
    ],
)
def test_every_system_finds_the_call(name, hand, auction, calls):
    assert str(system(name).bid(hand, auction).call) in calls.split()


@pytest.mark.parametrize(
    ("hand", "auction", "calls"),
    [
        ("AKQ84.KJ5.K72.Q4", "1S P 2NT P 3S 5D P P", "X 5S"),  # partner's pass was forcing
        ("K9642.85.J73.962", "1NT P 2H P 3C P", "3S"),  # partner broke the transfer
        ("J842.Q963.9752.4", "1NT P 2C P 2H P", "P"),  # Stayman without the points for it
        ("K72.Q84.AJ963.52", "1C P 3C P 4NT P 5D P 5H P", "5NT"),
        ("Q842.J963.K75.62", "1C X P P XX P", "1H 1S"),
        ("AJ984.J7.J3.KJ74", "1S P 2D P 2NT P 4D P", "5D"),  # a jump past 3NT is forcing
        ("KQJ972.K973.KQ7.", "1C P 1S P 2NT P", "6S"),  # no way to ask
        ("AJ4.86.AK97.A865", "1NT P 2D 2S", "P"),  # partner may have nothing
        ("T872.J93.QJ73.92", "1S 2S P 4H P P", "P"),  # too flat for a sacrifice
        ("J3.KQJ93.QJ3.QJ7", "1S 2NT X 3C P P", "X 3H 3NT"),  # the deal is ours
        ("A.A4.AKJ4.AKQJ94", "2C P 2D P", "3C"),  # a suit is shown before a slam is bid
        ("J.AQT9542..KQJ75", "1S P 2H 3D X P", "3H 4C 4H"),  # no trump to defend with
        ("AQJ.AKQ953.KJ.T3", "1D X 1S P 2C", "2H 3H"),  # the doubler shows the long suit
        ("K.KQJT954.7.J876", "1C P 1H 2NT 3H 3S 4H 4S P P", "5H P"),  # the major fit comes first
        ("952.AT6.K7.AT762", "1H 2NT X 3D 3S P", "4H"),  # and so does the longer fit
        ("AJT53.952.A76.Q4", "3C 3H 4C", "4H"),
        ("T9863.8.JT4.Q986", "1NT P 2C P 2D X XX", "P"),  # the double showed diamonds
    ],
)
def test_sayc_is_a_partner_to_people(hand, auction, calls):
    assert str(system("sayc").bid(hand, auction).call) in calls.split()


@pytest.mark.parametrize(
    ("score", "hand", "auction", "call"),
    [(70, "KQ4.AJ7.Q952.J74", "1NT P", "P"), (60, "KQ84.A3.KJ752.J4", "1S P", "2S")],
)
def test_a_part_score_is_bid_to(score, hand, auction, call):
    rubber = bidsys.load("sayc", {"natural.scoring": "rubber", "natural.part_score": score})
    assert str(rubber.bid(hand, auction).call) == call


@pytest.mark.parametrize(
    ("hand", "auction", "words"),
    [
        ("Q83.J96.K732.874", "1NT P 3NT P P", "to come in"),
        ("AQ3.KJ5.K832.K97", "1NT P 3NT P", "partner's decision"),
        ("Q8632.K.AQ32.K84", "1S P 2NT 5H", "forcing pass"),
    ],
)
def test_a_pass_says_why(hand, auction, words):
    decision = system("sayc").bid(hand, auction)
    assert str(decision.call) == "P"
    assert words in decision.says


@pytest.mark.parametrize(("auction", "least"), [("2H P 2S", 12), ("2S 4H", 10), ("3S 4H", 8)])
def test_a_stretch_does_not_empty_a_first_call_of_its_meaning(auction, least):
    assert system("sayc").read(auction)[-1].range("hcp")[0] >= least


def test_a_sheet_with_only_openings_keeps_the_invariants_and_reaches_its_games():
    bidder = system(ONLY_OPENINGS)
    assert_invariants(bidder, examples=15, aim=False)
    strong = deals_of_a_kind("strong", 1)
    contracts = [bidder.auction(deal).auction for deal in islice(strong, 40)]
    low = [str(each) for each in contracts if each.last_bid.rank < GAME.rank and not each.doubled]
    assert low == []


@pytest.mark.parametrize("name", ["quick", "strong"])
def test_both_card_players_cash_the_ace_against_a_grand_slam(name):
    if name == "strong":
        pytest.importorskip("endplay")
    sayc, auction = system("sayc"), "1NT P 7NT P P P"
    deal = "N:KQ4.AK3.KJ72.965 A72.J9876.654.82 J96.Q2.AQ3.AKQJT -"
    assert str(opening_lead(sayc, "A72.J9876.654.82", auction).card) == "SA"
    play = Play.start(bidsys.Deal(deal), sayc.game.auction(auction), system=sayc)
    assert str(player(name)(play.view())) == "SA"
