"""The public `Position`."""

import pickle
from itertools import islice

import pytest
import sheetkit as kit

import bidsys
from bidsys.deals import random_deals

CLUB = """
options: {low: 15}
sections:
  - after: ""
    rules:
      - {call: 1NT, when: balanced and low <= hcp <= low + 2, says: "Balanced, {hcp}"}
      - {call: 1S, when: spades >= 5 and hcp >= 12}
      - {call: 2S, when: spades >= 6 and hcp >= 20}
  - after: 1NT
    rules: [{call: 2C, when: hcp >= 8, says: Asks}]
"""


def test_it_bids_reads_and_goes_on_without_changing():
    start = kit.load(CLUB).position()
    answer = start.after("1NT").after("pass")
    assert (str(start.auction), str(answer.auction), answer.auction.turn) == ("", "1NT P", "S")
    assert (str(start.bid(kit.SIXTEEN).call), start.meaning("1NT").range("hcp")) == ("1NT", (15, 17))
    assert (answer.meaning("2C").says, answer.meaning("2C").seat) == ("Asks", "S")
    assert answer.meaning("7NT").outside


def test_its_calls_are_those_that_some_hand_makes():
    start = kit.load(CLUB).position()
    assert list(map(str, start.calls)) == ["P", "1S", "1NT"]
    assert start.after("1NT").after("P").calls[1:] == (start.auction.game.call("2C"),)


def test_each_side_keeps_its_system():
    path = kit.write(CLUB)
    strong, weak = bidsys.load(path), bidsys.load(path, {"low": 12})
    second = strong.position("P", opponents=weak)
    assert [each.meaning("1NT").says for each in (second, second.after("P"))] == [
        "Balanced, 15-17",
        "Balanced, 12-14",
    ]
    assert strong.position("P", opponents=weak, seat="N").meaning("1NT").says == "Balanced, 12-14"


def test_what_the_laws_forbid_is_refused():
    over = kit.load(CLUB).position("1NT all pass")
    assert over.calls == ()
    with pytest.raises(bidsys.IllegalCallError, match="is over"):
        over.bid(kit.SIXTEEN)
    with pytest.raises(bidsys.IllegalCallError):
        over.after("2C")
    with pytest.raises(bidsys.CallError, match="is not a call"):
        kit.load(CLUB).position().meaning("8NT")


@pytest.mark.parametrize("load", [("sayc",), ("bridgeote36",), ("bridgeote36", {"players": 3})], ids=str)
def test_it_bids_a_deal_as_the_system_does(load):
    system = bidsys.load(*load)
    for deal in islice(random_deals(4, system.game), 3):
        position = system.position("", deal.seats[1], exposed=deal.exposed or None)
        while not position.auction.is_over:
            call = position.bid(deal[position.auction.turn]).call
            assert call in position.calls
            position = pickle.loads(pickle.dumps(position)).after(call)
        assert position.auction == system.auction(deal, deal.seats[1]).auction
