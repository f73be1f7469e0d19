"""The laws of the Bridgeote trick."""

import random

import pytest

from bidsys import BidsysError
from bidsys.games import BRIDGEOTE, Card
from bidsys.games.bridgeote import card_points, deck_points
from bidsys.games.bridgeote_tricks import IllegalCardError, announcement, legal_cards, play, winner


def cards(text):
    return tuple(Card(*word) for word in text.split())


@pytest.mark.parametrize(
    ("trick", "strain", "card"),
    [
        ("H9 HT CA HV", "SA", "HT"),
        ("H9 HT CA HV", "TA", "HV"),
        ("H9 HT CA HV", "S", "HT"),
        ("H9 HT CA HV", "C", "CA"),
        ("H7 CV SV DV", "TA", "H7"),
        ("HA SA S9 ST", "S", "S9"),
        ("HV HB", "SA", "HB"),
        ("HB HD", "TA", "HD"),
    ],
)
def test_the_winner(trick, strain, card):
    assert trick.split()[winner(cards(trick), strain)] == card


@pytest.mark.parametrize(
    ("held", "trick", "strain", "legal"),
    [
        pytest.param("SV H7 CA", "", "S", "SV H7 CA", id="any lead"),
        pytest.param("SV HA H7", "HT", "S", "HA H7", id="follow at any height"),
        pytest.param("SV HA H7", "HT S7", "S", "HA H7", id="follow after a ruff"),
        pytest.param("SV S9 S7 HA", "SA", "S", "SV S9", id="go higher in trumps"),
        pytest.param("SV S7 HA", "SA S8", "S", "SV", id="even over partner"),
        pytest.param("ST S7 HA", "SA", "S", "ST S7", id="or else follow"),
        pytest.param("HA C7", "SA", "S", "HA C7", id="no trump to follow with"),
        pytest.param("SV S7 CA", "HA", "S", "SV S7", id="ruff"),
        pytest.param("SV S7 CA", "H7 HA", "S", "SV S7", id="ruff when partner is beaten"),
        pytest.param("SV S7 CA", "HA ST", "S", "SV", id="overruff"),
        pytest.param("S8 S7 CA", "HA ST", "S", "S8 S7", id="underruff"),
        pytest.param("S8 CA", "HA S7 ST", "S", "S8", id="partner's ruff is overruffed"),
        pytest.param("SV CA", "HA H7", "S", "SV CA", id="partner is master"),
        pytest.param("SV S7 CA", "HA ST H7", "S", "SV S7 CA", id="partner has ruffed"),
        pytest.param("H9 H7 SV", "HA", "TA", "H9", id="go higher at TA"),
        pytest.param("H9 H7 SV", "HV", "TA", "H9 H7", id="follow at TA"),
        pytest.param("H9 H7", "HA SV", "TA", "H9", id="a discard is not to be beaten"),
        pytest.param("SV C7", "HA", "TA", "SV C7", id="no ruff at TA"),
        pytest.param("HA H7 SA", "HT", "SA", "HA H7", id="follow at SA"),
        pytest.param("SA C7", "HT", "SA", "SA C7", id="discard at SA"),
    ],
)
def test_the_legal_cards(held, trick, strain, legal):
    assert legal_cards(cards(held), cards(trick), strain) == cards(legal)


@pytest.mark.parametrize(
    ("card", "trick", "message"),
    [
        ("S7", "C8", "♠7 is illegal after ♣8: the player must follow clubs, with ♣A"),
        ("S7", "SA", "must beat ♠A, with ♠9"),
        ("CA", "HA", "must ruff, as partner is not master, with ♠9 or ♠7"),
        ("S7", "HA ST", "must overruff, with ♠9"),
        ("CA", "HA SV", "must play a trump, even a lower one"),
        ("DA", "HA", "not in the hand"),
        ("SK", "HA", "not a Card of the Bridgeote deck"),
        ("CA", "S7", "♠7 is there twice"),
        ("CA", "H7 H8 H9 HA", "is complete"),
    ],
)
def test_an_illegal_card_is_refused_with_the_law(card, trick, message):
    with pytest.raises(IllegalCardError, match=message):
        play(Card(*card), cards("S9 S7 CA"), cards(trick), "S")


@pytest.mark.parametrize(("trick", "strain"), [("", "S"), ("HA", "NT")])
def test_what_has_no_winner(trick, strain):
    with pytest.raises(BidsysError):
        winner(cards(trick), strain)


@pytest.mark.parametrize(
    ("hand", "strain", "words"),
    [
        ("SD S7 SR", "S", ["Belote", None, "Rebelote"]),
        ("SB SR SD", "S", ["Belote", "Rebelote", "Bridgeote"]),
        ("SR SB HD", "S", [None, None, None]),
        ("SR SD", "H", [None, None]),
        ("SR SD", "SA", [None, None]),
        ("SR HD SD HR", "TA", ["Belote", "Belote", "Rebelote", "Rebelote"]),
    ],
)
def test_announcements(hand, strain, words):
    dealt = cards(hand)
    assert [announcement(card, dealt, dealt[:turn], strain) for turn, card in enumerate(dealt)] == words


@pytest.mark.parametrize("strain", BRIDGEOTE.strains)
def test_a_whole_deal_can_be_played(strain):
    chance = random.Random(strain)
    deck = chance.sample(BRIDGEOTE.deck.cards, 36)
    hands, leader, points = [deck[seat::4] for seat in range(4)], 0, 0
    for _ in range(9):
        trick = ()
        for hand in hands[leader:] + hands[:leader]:
            trick = play(chance.choice(legal_cards(hand, trick, strain)), hand, trick, strain)
            hand.remove(trick[-1])
        leader = (leader + winner(trick, strain)) % 4
        points += sum(card_points(card, strain) for card in trick)
    assert points == deck_points(strain)
