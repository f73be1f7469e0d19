"""The laws of Bridgeote for three, five and six players."""

import pickle
import random

import pytest

from bidsys import BidsysError
from bidsys.games import BRIDGEOTE, Card
from bidsys.games.bridgeote import card_points, deck_points
from bidsys.play import Play
from bidsys.scoring.bridgeote import Standings, score

THREE, FIVE, SIX = (BRIDGEOTE.variant({"players": players}) for players in (3, 5, 6))
DEAL_OF_THREE = ["RDV9.A87.AT.8", "A8.TRD.R87.AT", "B7.BV9.DB.RD9"]


def shuffled(game, seed):
    cards = random.Random(seed).sample(game.deck.cards, 36)
    size = game.deck.hand_size
    hands = [cards[size * index :][:size] for index in range(len(game.seats))]
    return game.deal(".".join("".join(c.rank for c in hand if c.suit == s) for s in "SHDC") for hand in hands)


@pytest.mark.parametrize(
    ("game", "seats", "size", "spare"), [(THREE, 3, 10, 6), (FIVE, 5, 7, 1), (SIX, 6, 6, 0)]
)
def test_the_deal(game, seats, size, spare):
    deal = shuffled(game, 1)
    assert "".join(game.seats) == "ABCDEF"[:seats]
    assert (len(deal["A"].cards), len(deal.exposed)) == (size, spare)
    assert game.deal(str(deal)) == deal
    assert pickle.loads(pickle.dumps(game)) is game


def test_the_dealers_left_speaks_first_and_by_default_that_is_a():
    assert [game.auction().turn for game in (THREE, FIVE, SIX)] == ["A"] * 3
    assert FIVE.auction(dealer="B").turn == "C"


@pytest.mark.parametrize(
    ("game", "calls", "contract", "declarer", "takers"),
    [
        (THREE, "80S P P CALL-C", "80S", "A", "AC"),
        (THREE, "80S P P ALONE", "80S", "A", "A"),
        (THREE, "80S X P P CALL-C", "80SX", "A", "AC"),
        (THREE, "80S X P P CALL-B", "80S", "A", "AB"),
        (THREE, "80S P X XX P P CALL-C", "80S", "A", "AC"),
        (THREE, "80S P X XX P P ALONE", "80SXX", "A", "A"),
        (THREE, "80S X P P 90H P P CALL-C", "90H", "A", "AC"),
        (THREE, "80S P P 90H 90S P P 100C P P CALL-A", "100C", "B", "AB"),
        (FIVE, "80S P P P P CAPOT-H@D all pass CALL-D", "CAPOT-H", "A", "AD"),
        (FIVE, "80♦, passe @A, 90 ♦ @ a, passe passe passe passe, j'appelle A", "90D", "C", "AC"),
        (FIVE, "P 80 SA all pass seul", "80SA", "B", "B"),
        (SIX, "80S P 90S X all pass", "90SX", "C", "ACE"),
    ],
)
def test_how_an_auction_ends(game, calls, contract, declarer, takers):
    auction = game.auction(calls)
    assert auction.is_over
    assert (auction.contract, auction.declarer, "".join(auction.takers)) == (contract, declarer, takers)
    assert game.auction(str(auction)) == auction


def test_the_last_bidder_speaks_out_of_turn_after_a_double():
    auction = FIVE.auction("80S P X P P P P")
    assert (auction.turn, auction.is_closing, auction.is_over) == ("A", True, False)
    assert auction.then("90H").turn == "B"
    assert THREE.auction("P P P").is_over


@pytest.mark.parametrize(
    ("game", "calls", "cause"),
    [
        (THREE, "80S@A", "address a bid to themselves"),
        (THREE, "80S P P CALL-A", "call themselves"),
        (THREE, "80S P CALL-A", "only the last bidder says that"),
        (THREE, "80S P P P", "must change the bid, call a partner"),
        (THREE, "80S P P 90H P P 90S", "changed the bid once"),
        (THREE, "80S P P 100H", "cheapest of a strain"),
        (THREE, "80S X XX", "only the last bidder can redouble"),
        (THREE, "80S X X", "already doubled"),
        (THREE, "80S 120S@A", "no step is longer"),
        (THREE, "80S@D", "The seats are A B C"),
        (THREE, "80S P P ALONE P", "the auction is over"),
        (SIX, "80S P P P X", "their own side"),
        (SIX, "80S@C", "is not a call"),
        (BRIDGEOTE, "80S P P P ALONE", "is not a call"),
    ],
)
def test_what_the_laws_refuse(game, calls, cause):
    with pytest.raises(BidsysError, match=cause):
        game.auction(calls)


def test_face_up_cards_are_read_as_a_hand_or_a_list():
    cards = THREE.exposed("T..V9.BV7")
    assert cards == THREE.deal(DEAL_OF_THREE).exposed == THREE.exposed("♣7 ♠10, DV D9 CB CV")
    assert FIVE.exposed("HV") == FIVE.exposed([Card("H", "V")]) == FIVE.exposed(".V..")
    for game, text, cause in [
        (THREE, "SA", "6 cards lie"),
        (SIX, "SA", "no card"),
        (THREE, "SA SA", "twice"),
    ]:
        with pytest.raises(BidsysError, match=cause):
            game.exposed(text)


def test_the_last_bidder_leads_and_only_a_partner_may_be_left_master():
    def third_hand(called):
        return Play.start(DEAL_OF_THREE, THREE.auction(f"P 80S all pass CALL-{called}"), "CA CD C8 CT CR")

    assert {card.suit for card in third_hand("C").legal_cards()} == {"S"}
    assert {card.suit for card in third_hand("A").legal_cards()} == {"S", "H", "D"}


@pytest.mark.parametrize("game", [THREE, BRIDGEOTE, FIVE, SIX])
@pytest.mark.parametrize("strain", ["H", "TA", "SA"])
def test_the_takers_get_the_face_up_cards_and_each_player_the_score_of_his_side(game, strain):
    auction = game.auction(f"80{strain} all pass" + ("" if game.fixed_sides else " CALL-B"))
    for seed in range(4):
        play = Play.start(shuffled(game, seed), auction)
        assert len(play.view().unseen()) == (len(game.seats) - 1) * game.deck.hand_size
        while not play.is_over:
            play = play.then(play.legal_cards()[0])
        lost = [card for trick in play.tricks if trick.winner not in play.takers for card in trick.cards]
        result = play.score()
        assert result.points == deck_points(strain) - sum(card_points(card, strain) for card in lost)
        said = [each.word for each in play.announced]
        assert result.belotes + result.defenders_belotes == 20 * said.count("Belote") + 10 * said.count(
            "Bridgeote"
        )
        assert play.points() == {
            s: result.takers if s in play.takers else result.defenders for s in game.seats
        }


def test_a_view_hears_the_belotes():
    play = Play.start(DEAL_OF_THREE, THREE.auction("80S P P ALONE"), "SR")
    assert play.view("C").announced == (("A", Card("S", "R"), "Belote"),)
    assert play.claim(10).score().capot
    with pytest.raises(BidsysError, match="all the tricks or of none"):
        play.claim(4).score()


def test_only_a_player_of_the_side_that_took_or_doubled_can_win():
    before = Standings({"A": 1450, "B": 1450, "C": 1490})
    assert before.then("AB", score("100S", 150)).winners == ("A", "B")
    assert before.then("AB", score("80S", 90)).winners == ()
    assert before.then("AB", score("100S", 50)).winners == ()
    assert before.then("AB", score("100SX", 50)).winners == ("C",)
