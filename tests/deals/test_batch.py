"""Arrays of hands get the answers that single hands do: no hand that fits is lost, and no other is kept."""

from itertools import islice

import numpy as np
import pytest
from sheetkit import load

import bidsys
from bidsys.deals import fitting_deals, random_deals
from bidsys.rules.logic.hand_set import anything
from bidsys.rules.logic.variables import MeasuredHand
from bidsys.sampling.batch import Batch
from bidsys.sampling.bits import SHIFTS, holding_bits
from bidsys.sampling.given import Given
from bidsys.sampling.hand_pool import _kinds, _sums, _totals
from bidsys.sampling.seat_requests import SeatRequest


def some_hands(system, count):
    deck = system.game.deck
    hands = [hand for deal in islice(random_deals(1, system.game), count // 4) for hand in deal]
    cards = [
        sum(
            holding_bits(holding, deck) << shift for holding, shift in zip(hand.holdings, SHIFTS, strict=True)
        )
        for hand in hands
    ]
    return hands, Batch(system._book.space, np.array(cards))


@pytest.mark.parametrize(
    "text",
    [
        "points >= 14",
        "points == 16 and second_length >= 5",
        "support_points(H) in [9, 12] or stopper(S) and not balanced",
        "hcp + controls >= 17",
        "points - losers / 2 > 9.5",
        "hcp(S) > hcp(H) + aces",
        "(hcp if aces > 1 else controls * 3) >= 12",
        "strong or not light",
    ],
)
def test_conditions(club, text):
    hands, batch = some_hands(club, 1200)
    request = SeatRequest("N", Given(), anything(batch.space))
    request.add_condition(text, club.position())
    singly = [request.condition.holds(MeasuredHand(batch.space, hand), None) for hand in hands]
    assert request.fitting(batch).tolist() == singly
    assert 0 < sum(singly) < len(hands)


@pytest.mark.parametrize("name", ["nice_ideas", "bridgeote36"])
def test_the_calls_of_shipped_systems(name):
    system = bidsys.load(name)
    hands, batch = some_hands(system, 200)
    for deal in islice(random_deals(2, system.game), 3):
        auction = system.auction(deal).auction
        requests = {seat: SeatRequest(seat, Given(), anything(batch.space)) for seat in "NESW"}
        position = system.position()
        for call in auction.calls:
            position = requests[position.auction.turn].add_call(position, call)
        for request in requests.values():
            singly = np.array([all(choice.confirmed(hand) for choice in request.choices) for hand in hands])
            assert (request.outline(batch) & request.fitting(batch)).tolist() == singly.tolist()
            assert in_pool(request.known, batch)[singly].all()


def in_pool(known, batch):
    rows = np.array([row for row in range(len(batch.space.shapes)) if known.shapes >> row & 1])
    held = [_kinds(known, suit, rows)[own] for suit, own in zip("SHDC", batch.holdings, strict=True)]
    sums = [_totals(known, each)[batch.shapes, batch._tabled(each)] for each in _sums(known, rows)]
    return np.all(held + sums, axis=0)


def test_hands_that_need_their_bonus_point_are_built(club):
    deals = fitting_deals(club, where={"N": "points == 12 and pattern == 5521"}, seed=1)
    counts = {
        sum(" JQKA".find(rank) for rank in str(deal["N"]) if rank in "JQKA") for deal in islice(deals, 500)
    }
    assert min(counts) == 8  # with three for the shape, and one for two strong suits


def test_a_measure_written_in_python(monkeypatch):
    from bidsys.eval.registry import measures

    monkeypatch.setattr(measures(), "_by_name", dict(measures()._by_name))

    @bidsys.measure(high=4)
    def deuces(hand):
        return str(hand).count("2")

    system = load("format: 1\nsections: [{rules: [{call: 1C, when: hcp > 12}]}]")
    deals = fitting_deals(system, where={"W": "deuces >= 3 and deuces + aces == 5"}, seed=1)
    found = {(deuces(deal["W"]), str(deal["W"]).count("A")) for deal in islice(deals, 60)}
    assert found == {(3, 2), (4, 1)}
