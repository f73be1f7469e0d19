"""Bridgeote's cards and auction."""

import pickle

import pytest

from bidsys import BidsysError, CallError, HandError, IllegalCallError
from bidsys.games import BRIDGE, BRIDGEOTE, PASS
from bidsys.games.bridgeote import belote, bid_value, card_values, deck_points


@pytest.mark.parametrize(
    ("strain", "order", "suit_total", "deck"),
    [
        ("S", "V9ATRDB87", 64, 160),
        ("H", "ATRDBV987", 32, 160),
        ("TA", "V9ATRDB87", 65, 260),
        ("SA", "ATRDBV987", 65, 260),
    ],
)
def test_the_order_and_values_of_spades(strain, order, suit_total, deck):
    values = card_values("S", strain)
    assert ("".join(values), sum(values.values()), deck_points(strain)) == (order, suit_total, deck)


def test_belotes():
    assert [belote(holding) for holding in ("RD", "ARDB7", "RB", "DB", "")] == [20, 30, 0, 0, 0]


def test_the_ladder():
    texts = [bid.text for bid in BRIDGEOTE.bids]
    assert texts[:7] == ["80C", "80D", "80H", "80S", "80TA", "80SA", "90C"]
    assert texts[-7:] == ["330TA", "CAPOT-C", "CAPOT-D", "CAPOT-H", "CAPOT-S", "CAPOT-TA", "CAPOT-SA"]
    assert {"190S", "210SA"} <= set(texts)
    assert not {"200S", "220SA"} & set(texts)
    values = [bid_value(BRIDGEOTE.call(text)) for text in ("80S", "80TA", "90SA", "CAPOT-D", "CAPOT-SA")]
    assert values == [80, 130, 140, 250, 350]


@pytest.mark.parametrize(
    ("before", "call", "step"),
    [
        *[("", "80D", 1), ("", "90D", 2), ("", "100D", 3), ("80C", "80H", 1), ("80S", "90D", 1)],
        *[
            ("80S P", "100S", 2),
            ("80S X", "110S", 3),
            ("110S", "110TA", 1),
            ("80S", "CAPOT-S", None),
            ("80S", "X", None),
        ],
    ],
)
def test_steps(before, call, step):
    last_bid = BRIDGEOTE.call(before.split()[0]) if before else PASS
    assert BRIDGEOTE.step(last_bid, BRIDGEOTE.call(call)) == step


def test_bridge_has_no_steps():
    assert BRIDGE.step(PASS, BRIDGE.call("2S")) is None


def test_an_opening_is_a_pass_one_of_three_steps_or_a_capot():
    calls = [call.text for call in BRIDGEOTE.auction().legal_calls()]
    assert len(calls) == 1 + 6 * 3 + 6
    assert [call for call in calls if call[-1] == "H"] == ["80H", "90H", "100H", "CAPOT-H"]


@pytest.mark.parametrize(
    ("calls", "contract", "declarer"),
    [
        ("P P P P", None, None),
        ("P P P 80C P P P", "80C", "N"),
        ("P 80C P P 80H P P P", "80H", "E"),
        ("80S P 90S P P P", "90S", "W"),
        ("80S X P P P", "80SX", "E"),
        ("80S P P X XX P P P", "80SXX", "E"),
        ("80S X 90S P P P", "90S", "W"),
        ("80S X XX 90H P P P", "90H", "N"),
        ("80S CAPOT-C CAPOT-S X P P P", "CAPOT-SX", "W"),
    ],
)
def test_how_an_auction_ends(calls, contract, declarer):
    auction = BRIDGEOTE.auction(calls, dealer="N")
    assert (auction.is_over, auction.contract, auction.declarer) == (True, contract, declarer)
    assert not BRIDGEOTE.auction(calls.split()[:-1]).is_over


@pytest.mark.parametrize(
    ("calls", "why"),
    [
        ("80S P X", "X by W is illegal.*cannot double their own side's 80S"),
        ("X", "nobody has bid"),
        ("80S XX", "only an opponent's double"),
        ("80S X P X", "already doubled"),
        ("80S 80H", "does not outrank 80S"),
        ("110S", r"longer than \+3, which is 100S"),
        ("80S 120H", r"longer than \+3, which is 110H"),
        ("CAPOT-C 100S", "does not outrank CAPOT-C"),
        ("CAPOT-TA CAPOT-S", "does not outrank CAPOT-TA"),
        ("80S P P P 90S", "over"),
    ],
)
def test_illegal_calls(calls, why):
    with pytest.raises(IllegalCallError, match=why):
        BRIDGEOTE.auction(calls)


@pytest.mark.parametrize(
    ("standard", "spellings"),
    [
        ("90D", ["90♦(+2)", "90♦ (+2)", "90♦+2", "90 carreau", "90 à carreau", "90K", "90d"]),
        ("80SA", ["80 sans atout", "80 Sans-Atout", "80 s.a.", "80NT", "80 à sans atout"]),
        ("80TA", ["80 tout atout", "80 T.A.", "80 all trumps", "80ta(+1)"]),
        ("CAPOT-D", ["capot carreau", "Capote ♦", "capot à carreau", "CAPOT♦", "capot-d"]),
        ("P", ["passe", "je passe"]),
        ("X", ["contre", "coinche"]),
        ("XX", ["surcontre", "surcoinche"]),
    ],
)
def test_calls_as_people_type_them(standard, spellings):
    assert {BRIDGEOTE.call(text).text for text in spellings} == {standard}


def test_an_auction_and_contracts_as_people_type_them():
    auction = BRIDGEOTE.auction("90♦(+2), passe, 90 à pique (+1), contre, Capote ♦")
    assert str(auction) == "90D P 90S X CAPOT-D"
    typed = ("110♦ contré", "110 carreau surcoinché", "capot ♦ X", "80TAX")
    assert [BRIDGEOTE.contract(text) for text in typed] == ["110DX", "110DXX", "CAPOT-DX", "80TAX"]


@pytest.mark.parametrize("text", ["70S", "85S", "200S", "1NT", "capot", "80", "90D(+4)"])
def test_what_is_no_call(text):
    with pytest.raises(CallError, match=r"not a call in Bridgeote.*CAPOT-D"):
        BRIDGEOTE.call(text)


@pytest.mark.parametrize(
    "text",
    [
        "V9A10.A10.RD.8",
        "J9AT.AT.KQ.8",
        "♠ V 9 As 10 ♥ As 10 ♦ R D ♣ 8",
        "S: V9AT H: AT D: RD C: 8",
        "v9at at rd 8",
    ],
)
def test_hands_as_people_type_them(text):
    assert str(BRIDGEOTE.hand(text)) == "ATV9.AT.RD.8"


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("V9A6.AT.RD.8", "'6'"),
        ("V9A.AT.RD.8", "8 cards"),
        ("VJA7.AT.RD.8", "twice"),
        ("V9xxxx.A.R.x", "small"),
    ],
)
def test_what_is_no_hand(text, why):
    with pytest.raises(HandError, match=why):
        BRIDGEOTE.hand(text)


def test_there_is_one_game_for_four_players():
    assert pickle.loads(pickle.dumps(BRIDGEOTE)) is BRIDGEOTE.variant({"players": 4}) is BRIDGEOTE
    with pytest.raises(BidsysError, match="players"):
        BRIDGEOTE.variant({"players": 7})
