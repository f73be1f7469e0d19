"""The laws of the play in both games, with undo, claims and the view of one seat."""

import pickle
import random

import pytest

import bidsys
from bidsys import BidsysError
from bidsys.games import BRIDGE, BRIDGEOTE, Card
from bidsys.play import IllegalCardError, Play

DEAL = "N:AKQJ2.A94.K5.KQ3 43.QJT52.QJ9.T98 T9875.6.A642.AJ2 6.K873.T873.7654"
SPADES = BRIDGE.auction("1S P 4S all pass")
BELOTE = Play.start(
    "N:ATRDBV987... .ATRDBV987.. ..ATRDBV987. ...ATRDBV987", BRIDGEOTE.auction("P 80S all pass", dealer="N")
)


def test_the_highest_trump_or_card_of_the_suit_wins_and_leads():
    play = Play.start(DEAL, SPADES, "HQ H6 H3 HA H4 HT S5 H7")
    assert [trick.winner for trick in play.tricks] == ["N", "S"]
    assert (play.turn, play.chooser, play.won("S"), play.won("E")) == ("S", "N", 2, 0)


@pytest.mark.parametrize(
    ("cards", "fault"),
    [
        ("HQ S5", "S to trick 1: ♠5 is illegal after ♥Q: the player must follow hearts, with ♥6"),
        ("SA", "E to trick 1: ♠A cannot be played: it is not in the hand"),
        ("H1", "'H1' is not a card"),
    ],
)
def test_an_illegal_card_is_refused_with_the_law(cards, fault):
    with pytest.raises(IllegalCardError, match=fault):
        Play.start(DEAL, SPADES, cards)


@pytest.mark.parametrize("text", ["HQ", "hq", "Q♥", "♥ D", "QH", Card("H", "Q")])
def test_a_card_in_its_spellings(text):
    assert str(Play.start(DEAL, SPADES).then(text)) == "HQ"


@pytest.mark.parametrize("calls", ["1S P", "P P P P"])
def test_a_play_needs_a_contract(calls):
    with pytest.raises(BidsysError, match="has not ended in a contract"):
        Play.start(DEAL, BRIDGE.auction(calls))


def test_in_bridgeote_the_dealers_left_leads_and_there_is_no_dummy():
    assert (BELOTE.declarer, BELOTE.turn, BELOTE.dummy) == ("S", "E", None)
    play = BELOTE.then("HA").then("D7").then("C7")
    assert list(play.view().hands) == ["N"]
    assert play.then("S7").leader == "N"


@pytest.mark.parametrize("start", [Play.start(DEAL, SPADES), BELOTE])
def test_undo_gives_back_every_earlier_position(start):
    rng, plays = random.Random(1), [start]
    while not plays[-1].is_over:
        plays.append(plays[-1].then(rng.choice(plays[-1].legal_cards())))
    assert [play.undo() for play in plays[1:]] == plays[:-1]
    assert plays[-1].result + plays[-1].won("E") == start.tricks_left
    assert pickle.loads(pickle.dumps(plays[9])) == plays[9]
    with pytest.raises(BidsysError, match="nothing to undo"):
        start.undo()


def test_a_claim_ends_the_play_and_can_be_undone():
    play = Play.start(DEAL, SPADES, "HQ H6 H3 HA SA")
    assert (play.result, play.claim(12).result, play.claim(2, by="W").result) == (None, 13, 11)
    assert play.claim(0).undo() == play and play.claim(0).legal_cards() == ()
    for wrong in 13, -1, "3", True:
        with pytest.raises(BidsysError, match="0 to 12 tricks"):
            play.claim(wrong)
    with pytest.raises(IllegalCardError, match="is over"):
        play.claim(12).then("S3")


def test_a_view_has_its_own_hand_and_dummy_once_it_is_down():
    play = Play.start(DEAL, SPADES)
    assert [list(play.view(seat).hands) for seat in "NESW"] == [["N"], ["E"], ["S"], ["W"]]
    play = play.then("HQ")
    assert ["".join(play.view(seat).hands) for seat in "NESW"] == ["NS", "ES", "S", "SW"]
    assert [len(play.view(seat).legal_cards()) for seat in "NESW"] == [1, 0, 0, 0]
    assert set(play.view("W").unseen()) == {*play.hands["N"], *play.hands["E"]}
    assert not hasattr(play.view(), "deal")


def test_a_view_reads_each_side_by_its_own_system():
    nice, sayc = bidsys.load("nice_ideas"), bidsys.load("sayc")
    view = Play.start(DEAL, BRIDGE.auction("P 1NT all pass"), system=nice, opponents=sayc).view()
    assert view.meanings()[1].range("hcp") == (15, 17)
    with pytest.raises(BidsysError, match="not a System"):
        Play.start(DEAL, SPADES, system="sayc")
