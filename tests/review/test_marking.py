"""Where the line lies between a broken agreement and judgement, and what a call costs."""

import pytest

import bidsys
from bidsys.errors import CallError
from bidsys.lookahead.unseen import Unseen
from bidsys.marking import mark
from bidsys.render.marks import reason_text
from bidsys.render.words import Words

BROKEN = [  # the hand, the auction, the call, the reason, and the call of the agreement that was forgotten
    ("KQ3.K54.AJ84.JT9", "", "1NT", "misleading", "1NT"),  # a notrump range has no leeway
    ("KQ3.K54.AJ84.K97", "", "1D", "convention", "1NT"),
    ("AQ832.K5.AJ84.97", "", "1D", "shape", "1S"),
    ("AQ832.K5.AJ84.97", "", "P", "misleading", "1S"),
    ("95.KQ832.984.976", "1NT P", "2H", "misleading", "2D"),
    ("KQ832.95.984.976", "1NT P", "P", "convention", "2H"),
    ("KQ83.A5.Q984.976", "1NT P", "3NT", "convention", "2C"),
    ("AQ3.K54.AJ84.Q97", "1NT P 2D P", "P", "forcing", "2D"),
    ("AQ3.K5.AJ842.Q97", "1NT P 2D P", "3D", "undefined", "2H"),
    ("AQ832.K5.AJ84.97", "1S P 4NT P", "5S", "misleading", "5H"),
    ("832.95.9842.9872", "1H X P", "P", "misleading", "2C"),
    ("K8.AJ85.Q984.K87", "1H", "X", "misleading", "X"),
    ("AJ92.874.JT6.AQ3", "1NT P 2C P", "2D", "misleading", "2S"),  # a second slip, after the 1NT
    ("AQ83.K54.AJ84.97", "1S P 2C P", "P", "forcing", "2C"),  # a card short does not excuse that
    ("A8.KQ52.Q9842.87", "1D P 1S P", "2H", "misleading", "2H"),  # a light opening excuses no reverse
    ("JT98.A76.AQ43.83", "1S P 3S P 4NT 5D", "P", "misleading", "5H"),  # this pass denies an ace
    ("AQ3.K54.KJ82.K97", "1NT P 2D X", "P", "misleading", "2H"),  # and this one a third heart
    ("AQJ3.K54.Q82.974", "3NT", "4S", "misleading", "4S"),  # four cards, where no chapter has a rule
    ("AQ32.K5.J82.KT97", "1C 2NT 3H P", "P", "forcing", "3H"),  # a cue bid, though the sheet never makes it
]
JUDGED = [
    ("AJ92.874.JT6.AQ3", "", "P", "stretch"),
    ("KQ8.A53.9842.976", "1NT P", "3NT", "stretch"),
    ("AJ.86.T32.KQ9765", "1NT P", "2NT", "stretch"),
    ("AQ832.K5.AQ84.Q7", "1S P 2S P", "4S", "close"),
    ("KQJ832.85.984.97", "", "P", "choice"),
    ("KQ832.A5.984.987", "1H", "P", "choice"),
    ("KT.JT865.AQT6.A5", "3C", "3H", "choice"),
    ("AQ832.K5.AJ8.972", "1S 2H 2S 4H", "X", "choice"),
    ("J643.AKJ83.98.86", "2C P 2H P 2S P 3S P 4C P", "4NT", "choice"),  # Blackwood for a control bid
    ("T7.A.QJ732.KQJ63", "1H P 3H", "4NT", "choice"),  # outside the system, but as anybody would take it
    ("84.AQT85.J52.A62", "1NT P 2H P 2S P", "3NT", "sequel"),  # after one's own slip
    ("AK876.AJ3.84.KJ8", "1S P 2C P", "2NT", "sequel"),  # no rebid is true, after the missed 1NT
    ("42.74.854.KQ7654", "1NT P 2NT P 3C P", "P", "sequel"),  # partner's call is outside the system
    ("84.KQJ832.95.976", "2D P 2H P", "P", "sequel"),  # 2D was meant as the Multi
    ("KT8.A96.A95.7542", "1C P 2S P 2NT P", "P", "sequel"),  # the game force was the player's own slip
]


@pytest.mark.parametrize(("hand", "auction", "call", "reason", "forgotten"), BROKEN)
def test_a_broken_agreement(sayc, hand, auction, call, reason, forgotten):
    found = mark(sayc.position(auction), hand, call, layouts=0)
    assert (found.kind, found.reason, found.broken.call.text) == ("agreement", reason, forgotten)


@pytest.mark.parametrize(("hand", "auction", "call", "reason"), JUDGED)
def test_a_difference_of_judgement(sayc, hand, auction, call, reason):
    found = mark(sayc.position(auction), hand, call, layouts=0)
    assert (found.kind, found.reason, found.broken) == ("judgement", reason, None)


def test_the_sheets_call_costs_nothing(sayc):
    found = mark(sayc.position("1NT P"), "95.KQ832.984.976", "2D")
    assert (found.kind, found.reason, found.cost) == ("same", None, (0, 0))


def test_a_missed_game_has_a_cost_in_imps_whatever_the_scoring(sayc):
    pairs = bidsys.load("sayc", {"natural.scoring": "matchpoints"})
    costs = [mark(each.position("1NT P"), "KQ8.A53.K842.976", "P", layouts=16).cost for each in (sayc, pairs)]
    assert all(0 < cost.margin < cost.imps < 10 for cost in costs)


def test_opponents_who_cannot_have_their_bid_are_doubted_and_partner_is_not(sayc):
    position, hand = sayc.position("2NT 3NT"), sayc.game.hand("AQ3.KJ4.Q984.J97")
    deals = Unseen(position, hand, 1).some(8)
    assert len(deals) == 8
    assert all(position.meanings[0].allows(deal["N"]) for deal in deals)


def test_the_reason_names_the_call_and_only_its_new_untruths(sayc):
    found = mark(sayc.position("1NT P 2C P"), "AJ92.874.JT6.AQ3", "2D", layouts=0)
    assert reason_text(found, Words()) == "After 2♦, partner will wrongly expect: 2-3 spades."


def test_an_illegal_call_is_an_error(sayc):
    with pytest.raises(CallError, match="illegal"):
        mark(sayc.position("1NT P"), "95.KQ832.984.976", "1H")
