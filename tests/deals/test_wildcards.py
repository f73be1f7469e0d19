"""Wildcards in an auction, and conditions on several hands."""

import re
from itertools import islice

import pytest
from sheetkit import load

import bidsys
from bidsys.deals import fitting_deals
from bidsys.deals.lessons import Lesson
from bidsys.deals.questions import after_calls, follows

SHEET = """
define:
  light: hcp >= (14 if vulnerable else 5)
sections:
  - after: ""
    rules:
      - {call: 2C, when: hcp >= 20, tags: [strong]}
      - {call: 1H, when: hcp >= 17}
      - {call: 1S, when: hcp >= 13}
  - after: 1M
    rules:
      - {call: 2M, when: hcp >= 10}
      - {call: 1NT, when: hcp >= 6}
  - after: 1M 2M
    rules:
      - {call: 4M, when: hcp >= 15}
"""


@pytest.fixture(scope="module")
def system():
    return load(SHEET)


def auctions(system, text, count=40):
    return {str(system.auction(deal)) for deal in islice(fitting_deals(system, text, seed=1), count)}


@pytest.mark.parametrize(
    ("text", "length", "starts"),
    [
        ("1M P 2M", 3, {"1H P 2H", "1S P 2S"}),
        ("1X (P) 2x", 3, {"1H P 2H", "1S P 2S"}),
        ("1* pass 1SA", 3, {"1H P 1NT", "1S P 1NT"}),
        ("1H|2C", 1, {"1H", "2C"}),
        ("1H/2C P", 2, {"1H P", "2C P"}),
        ("1H/S", 1, {"1H", "1S"}),
        ("1S..2D", 1, {"1S", "2C"}),
        ("strong", 1, {"2C"}),
        ("1S P not P", 3, {"1S P 1NT", "1S P 2S"}),
        ("1S P bid", 3, {"1S P 1NT", "1S P 2S"}),
        ("1S P * P", 4, {"1S P P P", "1S P 1NT P", "1S P 2S P"}),
        ("1S ... 4M", 5, {"1S P 2S P 4S"}),
        ("1M P 2M all pass", 9, {"1S P 2S P P P"}),
    ],
)
def test_wildcards_give_just_the_auctions_that_fit(system, text, length, starts):
    assert {" ".join(calls.split()[:length]) for calls in auctions(system, text)} == starts


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("1M P 3M", "no auction of the system fits '1M P 3M'"),
        ("1M-2M", "passes seem to be left out"),
        ("1M 2M (X)", "passes seem to be left out"),
        ("strnog P", "Did you mean 'strong'?"),
        ("8x", "no bid at the level of 8"),
        ("M P", "is not a call"),
        ("any " * 200, "500 characters"),
    ],
)
def test_bad_wildcards(system, text, message):
    with pytest.raises(bidsys.BidsysError, match=re.escape(message)):
        fitting_deals(system, text)


def test_the_quiz_takes_wildcards(system):
    lesson = Lesson(system=system, opponents=system, dealer=None, vulnerable=None, rotate=False, bid=True)
    questions = list(islice(after_calls(lesson, "1M P", 1), 6))
    assert {(str(each.auction), each.auction.turn) for each in questions} == {("1H P", "S"), ("1S P", "S")}
    assert all(each.decision.call == system.bid(each.hand, each.auction).call for each in questions)
    asked = [follows(lesson, "1M P", system.game.auction(calls)) for calls in ("1H P", "2C P", "1H P 2H")]
    assert asked == [True, False, False]


def hcp(hand):
    return sum(" JQKA".find(rank) for rank in str(hand) if rank in "JQKA")


def fit(deal):
    return max(map(sum, zip(deal["N"].shape, deal["S"].shape, strict=True)))


@pytest.mark.parametrize(
    ("text", "holds"),
    [
        ("north.hcp + south.hcp >= 33", lambda deal: hcp(deal["N"]) + hcp(deal["S"]) >= 33),
        (
            "25-26 EW.hcp, ns.fit == 9",
            lambda deal: hcp(deal["E"]) + hcp(deal["W"]) in (25, 26) and fit(deal) == 9,
        ),
        ("west.hcp - east.hcp > 12", lambda deal: hcp(deal["W"]) - hcp(deal["E"]) > 12),
        ("all(ns.length(s) <= 7 for s in suits)", lambda deal: fit(deal) == 7),
        ("not ns.has(ace, S) and 8+ ns.spades", lambda deal: "A" not in deal["N"]["S"] + deal["S"]["S"]),
        ("north.light and not east.light", lambda deal: hcp(deal["N"]) >= 14 and hcp(deal["E"]) < 5),
    ],
)
def test_a_condition_on_several_hands_holds(system, text, holds):
    assert all(map(holds, islice(fitting_deals(system, vulnerable="NS", together=text, seed=1), 20)))


@pytest.mark.parametrize(
    ("calls", "text", "message"),
    [
        ("", "north.hcp + south.hcp > 40", "no deal can meet"),
        ("", "ns.hcp >= 25 and ew.hcp >= 16", "no deal can meet"),
        ("", "ns.hcp >= 25, ns.hcp < 20", "no deal can meet"),
        ("", "ns.fit >= 14", "no deal can meet"),
        ("", "ns.spades + east.spades > 13", "no deal can meet"),
        ("1S P 1NT", "ns.hcp >= 26", "beside what is asked of each hand"),
        ("", "hcp + south.hcp >= 25", "does not say whose hand"),
        ("", "partner.hcp >= 5", "'partner' is no seat or side"),
        ("", "ns.major_fit", "For a fit, write ns.fit >= 8"),
        ("", "ns.hpc >= 25", "Did you mean 'hcp'?"),
        ("", "ns.hcp >= 25 and vulnerable", "more than the hands"),
        ("", "ns.hcp => 25", "Write '>='"),
    ],
)
def test_bad_conditions_are_refused_before_any_deal_is_tried(system, calls, text, message):
    with pytest.raises(bidsys.BidsysError, match=re.escape(message)):
        fitting_deals(system, calls, together=text)
