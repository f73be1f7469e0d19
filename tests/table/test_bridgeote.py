"""A sitting at Bridgeote, with no screen."""

import pytest

from bidsys import BidsysError
from bidsys.formats import read_boards, write_boards
from bidsys.games import BRIDGEOTE
from bidsys.play import player
from bidsys.table import records
from bidsys.table.bridgeote_reasons import card_reason, obligation
from bidsys.table.claims import claimable
from bidsys.table.saved import SavedGame
from bidsys.table.sitting import Sitting
from bidsys.table.standings import count, standings

QUICK = player("quick")
HEARTS = "80H P 90H@A 100H@C P P"


@pytest.fixture
def sit(pairs):
    def seated(players, cards=None, moves=""):
        game = BRIDGEOTE.variant({"players": players})
        sitting = Sitting(sides=pairs(players), seed=1, game=game, seat=game.seats[0], dealer=game.seats[-1])
        sitting.deal_composed(cards) if cards else sitting.deal_random()
        for move in moves.split():
            sitting.move(move)
        return sitting

    return seated


def finish(sitting):
    while not sitting.now.is_over:
        sitting.move(sitting.now.computers_move(QUICK, None))


@pytest.mark.parametrize("players", [3, 4, 5, 6])
def test_a_game_goes_to_1500_and_another_begins(sit, players):
    sitting = sit(players)
    seats, totals = sitting.game.seats, dict.fromkeys(sitting.game.seats, 0)
    while not standings(sitting.rounds)[-1].winners:
        if sitting.now.is_over:
            sitting.deal_next()
        finish(sitting)
        for seat, points in sitting.now.play.points().items() if sitting.now.play else ():
            totals[seat] += points
    end = standings(sitting.rounds)[-1]
    assert end.totals == totals and totals[end.winners[0]] == max(totals.values()) > 1500
    assert [each.auction.dealer for each in sitting.rounds[1 : players + 1]] == list(seats)
    sitting.replay()
    finish(sitting)
    assert standings(sitting.rounds)[-1] == end
    sitting.deal_next()
    assert set(standings(sitting.rounds)[-1].totals.values()) == {0}
    SavedGame("game.json").write(sitting)
    assert SavedGame("game.json").read() == sitting


@pytest.mark.parametrize("players", [3, 4, 5, 6])
def test_nobody_is_shown_another_hand(sit, players):
    sitting = sit(players, moves="80S" + " P" * (players - 1) + " ALONE" * (players % 2))
    while not (now := sitting.now).is_over:
        assert now.seen_from(sitting.seat) == {sitting.seat} and set(now.view(None).hands) == {now.turn}
        sitting.move(now.legal()[0])


def test_undo_keeps_the_face_up_cards_and_crosses_the_call_of_a_partner(sit, known):
    sitting = sit(3, known, f"{HEARTS} CALL-C")
    assert sitting.undo() and sitting.now.auction.is_closing
    assert sitting.undo() and str(sitting.now.auction) == "80H P 90H@A"
    sitting.replay()
    assert " ".join(map(str, sitting.now.auction.exposed)) == "H7 D8 D7 C9 C8 C7"


def test_the_running_count_has_the_face_up_cards_and_only_the_belotes_announced(sit, known):
    sitting = sit(3, known, "80TA P P ALONE")
    assert count(sitting.now.play, "A") == (0, 14, 0)
    sitting = sit(3, known, f"{HEARTS} CALL-C HR H9 HT")
    assert (count(sitting.now.play, "A"), count(sitting.now.play, "B")) == ((0, 0, 0), (1, 28, 0))
    for card in "H8", "HA", "HV", "HD":
        sitting.move(card)
    assert count(sitting.now.play, "C") == (1, 31, 20)
    sitting.claim(8)
    assert (count(sitting.now.play, "C"), count(sitting.now.play, "B")) == ((9, 132, 30), (1, 28, 0))


@pytest.mark.parametrize(
    ("moves", "tricks"),
    [("CALL-B", 10), ("CALL-C", 0), ("CALL-C HV H8 HT", 0), ("CALL-C HR H9 HT H8 HA", 9)],
)
def test_a_claim_is_of_all_the_rest_against_any_play(sit, known, moves, tricks):
    play = sit(3, known, f"{HEARTS} {moves}").now.play
    assert claimable(play) == tricks


def test_a_claim_cannot_share_out_the_tricks(sit, known):
    with pytest.raises(BidsysError, match="all the tricks that are left, or of none"):
        sit(3, known, f"{HEARTS} ALONE").claim(4)


@pytest.mark.parametrize(
    ("moves", "law"),
    [
        ("ALONE SA", "You must follow suit."),
        ("ALONE HB", "You must follow suit, and go higher"),
        ("ALONE CA", "You must ruff"),
        ("CALL-B CA", ""),
        ("CALL-C CA H8", "You must overruff"),
        ("CALL-C CA HV", "even a lower one"),
    ],
)
def test_the_law_that_bars_a_card(sit, moves, law):
    hands = {"A": "ATRD.B.A.ATRD", "B": "BV9.V8.TRDBV.", "C": "87.ARD97.987."}
    found = obligation(sit(3, hands, f"80H P P {moves}").now.view(None))
    assert law in found and bool(law) == bool(found)


@pytest.mark.parametrize(
    ("moves", "card", "words"),
    [
        ("CALL-B", "HV", "round of trumps"),
        ("CALL-B", "CA", "It is master"),
        ("CALL-B CA", "DT", "add points"),
        ("CALL-C CA", "H8", "ruff"),
        ("CALL-C DA", "DB", "as few points"),
        ("CALL-C DA", "DT", "costs some points"),
    ],
)
def test_the_reason_for_a_card(sit, known, moves, card, words):
    view = sit(3, known, f"{HEARTS} {moves}").now.view(None)
    assert words in card_reason(view, BRIDGEOTE.deck.card(card))


@pytest.mark.parametrize("players", [3, 4])
def test_the_deals_go_to_pbn_and_are_played_again_from_it(sit, players):
    sitting = sit(players, moves="80S")
    finish(sitting)
    played = sitting.now
    write_boards("out.pbn", records.boards(sitting, None), game=sitting.game)
    (board,) = read_boards("out.pbn", game=sitting.game)
    assert board.auction.calls == played.auction.calls and "Scores" in str(board.comments)
    sitting.deal_board("out.pbn")
    finish(sitting)
    assert (sitting.now.deal, sitting.now.auction.exposed) == (played.deal, played.deal.exposed)
