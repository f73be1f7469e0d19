"""Deals to order, and the reasons why some orders cannot be met."""

import re
from itertools import islice

import pytest
from sheetkit import load

import bidsys
from bidsys import BidsysError, Deal, DealError, HandError
from bidsys.deals import composed_deals, fitting_deals, random_deals
from bidsys.games import BRIDGEOTE
from bidsys.sampling import dealer


def take(deals, count=30):
    found = list(islice(deals, count))
    assert all(deal == Deal(str(deal), deal["N"].deck) for deal in found)
    return found


def hcp(hand):
    return sum(" JQKA".index(rank) for rank in str(hand) if rank in "JQKA")


def test_each_x_is_a_free_small_card():
    deals = take(composed_deals({"south": "AKxxx.Qx.Jxx.xxx"}, seed=1))
    assert {re.sub(r"\d", "x", str(deal["S"])) for deal in deals} == {"AKxxx.Qx.Jxx.xxx"}
    assert len({deal["S"] for deal in deals}) == 30


def test_a_whole_deal_from_a_book():
    book = {
        "N": "AQxx.Kxx.Jx.KTxx",
        "E": "KJx.QJTx.Axx.Qxx",
        "S": "Txx.Axx.KQTx.AJx",
        "W": "xxx.xxx.xxxx.xxx",
    }
    for deal in take(composed_deals(book, seed=1)):
        assert {seat: re.sub(r"\d", "x", str(deal[seat])) for seat in book} == book


def test_cards_with_a_condition(club):
    deals = take(fitting_deals(club, where={"N": "hcp >= 20"}, cards={"N": "..2.", "E": "♠AK ♥A"}, seed=1))
    assert all(hcp(deal["N"]) >= 20 and "2" in deal["N"]["D"] for deal in deals)
    assert {(deal["E"]["S"][:2], deal["E"]["H"][0]) for deal in deals} == {("AK", "A")}


def test_bridgeote_cards():
    deals = take(composed_deals({"W": "V9x.AT.x.RDx"}, 1, BRIDGEOTE))
    assert {deal["W"]["D"] for deal in deals} == {"B", "8", "7"}


@pytest.mark.parametrize(
    ("cards", "message"),
    [
        ({"N": "xxxxx...", "S": "xxx2..."}, "too few small spades: 8 are written as x, and only 7"),
        ({"N": ".A..", "W": ".AK.."}, r"♥A \(HA\) is given to both North and West"),
        ({"N": "AA..."}, "given twice to North"),
        ({"E": "AKQJ.AKQJ.AKQ.AKQ"}, "East is given 14 cards"),
        ({"E": "AZ..."}, "'Z' in 'AZ...' is not a card"),
    ],
)
def test_cards_that_cannot_be_given(cards, message):
    with pytest.raises(HandError, match=message):
        composed_deals(cards)


def test_the_rarest_hands_are_built(club):
    best = take(fitting_deals(club, where={"S": "hcp == 37"}, seed=1))
    assert len({deal["S"] for deal in best}) == 4
    (freak,) = take(fitting_deals(club, where={"N": "spades == 13", "E": "hearts == 12"}, seed=1), 1)
    assert (freak["N"].shape, freak["E"].shape[1]) == ((13, 0, 0, 0), 12)


def test_definitions_see_their_own_sides_vulnerability(club):
    deals = take(fitting_deals(club, vulnerable="EW", where={"N": "light", "E": "light"}, seed=1), 100)
    assert [min(hcp(deal[seat]) for deal in deals) for seat in "NE"] == [10, 12]


def test_earlier_rules_and_silent_passes_count(club):
    deals = take(fitting_deals(club, "P 1NT P 3NT", "W", seed=1), 200)
    assert all(str(club.auction(deal, "W")).startswith("P 1NT P 3NT") for deal in deals)
    assert max(hcp(deal["E"]) for deal in deals) == 10
    assert max(deal["S"].shape[1] for deal in deals) == 5


def test_opponents_pass_by_their_own_system(club):
    timid = load("format: 1\nsections: [{after: (1NT), rules: [{call: X, when: hcp >= 14}]}]")
    deals = take(fitting_deals(club, "1NT P", opponents=timid, seed=1), 200)
    assert max(hcp(deal["E"]) for deal in deals) == 13


@pytest.mark.parametrize("name", ["nice_ideas", "bridgeote36"])
def test_auctions_of_shipped_systems_are_dealt_again(name):
    system = bidsys.load(name)
    for first in islice(random_deals(7, system.game), 2):
        start = system.game.auction(system.auction(first, "E", "NS").calls[:6], "E", "NS")
        for deal in take(fitting_deals(system, start, seed=1), 3):
            assert system.auction(deal, "E", "NS").calls[:6] == start.calls


def test_a_seed_decides_the_deals(club):
    one, again, other = (take(fitting_deals(club, "1NT X", seed=seed), 5) for seed in (1, 1, 2))
    assert one == again
    assert not set(one) & set(other)
    assert take(fitting_deals(club, seed=9), 3) == take(random_deals(9), 3)


@pytest.mark.parametrize(
    ("request_", "message"),
    [
        ({"where": {"N": "hcp > 37"}}, "no hand for North can meet 'hcp > 37'"),
        ({"where": {"E": "balanced and clubs == 6"}}, "no hand for East can meet"),
        ({"where": {"N": "hcp >= 22", "S": "hcp >= 19"}}, "at least 41 hcp (North 22, South 19)"),
        ({"where": dict.fromkeys("NESW", "hcp <= 9")}, "at most 36 hcp"),
        ({"where": {"N": "hearts >= 7", "W": "hearts >= 7"}}, "at least 14 hearts (North 7, West 7)"),
        ({"where": {"N": "aces >= 3", "W": "aces >= 2"}}, "at least 5 aces"),
        ({"where": dict.fromkeys("NS", "has(king, D)")}, "both North and South need the card ♦K"),
        ({"where": dict.fromkeys("NESW", "not has(ace, C)")}, "nobody may hold the card ♣A"),
        (
            {"where": {"N": "aces == 4"}, "cards": {"S": "A..."}},
            "without the cards that the others are given",
        ),
        ({"where": {"N": "hcp < 7"}, "cards": {"N": "AK..."}}, "can hold 'AK...' and meet 'hcp < 7'"),
        ({"auction": "1NT", "where": {"N": "hcp == 12"}}, "can meet 'hcp == 12' and call 1NT"),
        ({"auction": "1NT X", "where": {"W": "hcp >= 15"}}, "41 hcp (North 15, East 11, West 15)"),
        ({"auction": "1NT P 5D"}, "South's 5D after '1NT P' is outside the system"),
    ],
)
def test_impossible_requests_fail_before_any_dealing(club, request_, message):
    with pytest.raises(DealError, match=re.escape(message)):
        fitting_deals(club, **request_)


def test_a_hopeless_request_is_given_up(club, monkeypatch):
    monkeypatch.setattr(dealer, "PATIENCE", 20_000)
    deals = fitting_deals(club, where={"N": "hcp(S) >= 8", "S": "hcp(S) >= 3"}, seed=1)
    with pytest.raises(DealError, match=r"tries, South never had a hand that could meet .* beside .* North"):
        next(deals)


@pytest.mark.parametrize(
    ("request_", "message"),
    [
        ({"where": {"N": "balansed"}}, "in North's condition 'balansed': .* Did you mean 'balanced'"),
        ({"where": {"N": "partner.hcp.min > 3"}}, "'partner' belongs to the auction"),
        ({"where": {"N": 12}}, "is a text"),
        ({"where": {"Q": "hcp > 3"}}, "'Q' is not a seat"),
        ({"where": {"N": "balanced", "north": "hcp > 3"}}, "names North twice"),
        ({"where": "hcp > 3"}, "a mapping of seats"),
        ({"auction": "1NT 1C"}, "illegal"),
        ({"opponents": "sayc"}, "opponents is a System"),
    ],
)
def test_bad_input(club, request_, message):
    with pytest.raises(BidsysError, match=message):
        fitting_deals(club, **request_)
