"""Dealing for Bridgeote with three, five and six players."""

from collections import Counter
from itertools import islice
from pathlib import Path

import pytest

import bidsys
from bidsys import DealError, HandError
from bidsys.deals import composed_deals, fitting_deals, numbered, random_deals
from bidsys.deals.lessons import Lesson
from bidsys.deals.questions import after_auction, from_chapter
from bidsys.games import BRIDGEOTE, Card
from bidsys.sampling.layouts import Layouts

PAIRS = Path(__file__).parents[1] / "rules" / "sheets" / "pairs.yaml"
THREE, FIVE, SIX = (BRIDGEOTE.variant({"players": players}) for players in (3, 5, 6))
FACE_UP = "S9 S7 H7 H8 D7 C7"


@pytest.fixture(scope="module")
def pairs():
    return bidsys.load(PAIRS)


def lesson(system, **settings):
    usual = {"opponents": system, "dealer": None, "vulnerable": None, "rotate": False, "bid": True}
    return Lesson(system=system, **usual | settings)


def test_numbered_deals_are_pinned():
    assert str(numbered(1, THREE)) == "A:TRV.DV.RD9.V8 AD9.AR9.V.AT7 B87.T.B87.DB9"
    assert str(numbered(1, FIVE)) == "A:T.V.RD9.V8 RV.ARD9..A ADB9..V.T7 .T.B87.DB9 87.B8.AT.R"
    assert str(numbered(1, SIX)) == "A:T.V.R9.V8 RV.AD9.D. AD.R.V.AT B9...DB97 87.T.B87. .B87.AT.R"


@pytest.mark.parametrize(("game", "face_up"), [(THREE, 6), (FIVE, 1), (SIX, 0)])
def test_random_and_composed_deals_are_whole(game, face_up):
    composed = list(islice(composed_deals({"B": "V9x..."}, 1, game), 20))
    for deal in [*islice(random_deals(1, game), 20), *composed]:
        assert deal == game.deal(str(deal))
        assert len(deal.exposed) == face_up
    assert all({"V", "9"} < set(deal["B"]["S"]) and set("B87") & set(deal["B"]["S"]) for deal in composed)


def test_every_free_card_lies_face_up_as_often(follows):
    for deals, placed in (random_deals(1, FIVE), ""), (composed_deals({"A": "V9..."}, 1, FIVE), "V9"):
        seen = Counter(deal.exposed[0] for deal in islice(deals, 1500))
        assert follows(
            seen, {card: 1 for card in FIVE.deck.cards if card.suit != "S" or card.rank not in placed}
        )


def test_the_face_up_cards_can_be_given():
    for deal in islice(composed_deals({"A": "Vxx..."}, 1, THREE, exposed=FACE_UP), 5):
        assert deal.exposed == THREE.exposed(FACE_UP)
        assert set("VB8") <= set(deal["A"]["S"])


@pytest.mark.parametrize(
    ("hand", "message"), [("9...", "to both A and the face-up cards"), ("xxx...", "too few small spades")]
)
def test_a_hand_cannot_take_face_up_cards(hand, message):
    with pytest.raises(HandError, match=message):
        composed_deals({"A": hand}, 1, THREE, exposed=FACE_UP)


def test_seat_e_of_five_is_not_east():
    with pytest.raises(HandError, match=r"to both A and E$"):
        composed_deals({"A": "V...", "E": "V..."}, 1, FIVE)


def test_what_nobody_may_hold_lies_face_up(pairs):
    deal = next(fitting_deals(pairs, where=dict.fromkeys("ABC", "aces == 0 and not has(jack, S)"), seed=1))
    assert {Card("S", "V"), *(Card(suit, "A") for suit in "SHDC")} < set(deal.exposed)
    with pytest.raises(
        DealError, match=r"take at most 0 spades .* at most 6 lie face up|only 6 can lie face up"
    ):
        fitting_deals(pairs, where=dict.fromkeys("ABC", "spades == 0"))


@pytest.mark.parametrize("players", [3, 5, 6])
def test_deals_fit_an_auction(players):
    system = bidsys.load(PAIRS, {"players": players})
    calls = "80S P 90S" + "@A" * (players < 6)
    deals = list(islice(fitting_deals(system, calls, seed=1), 6))
    assert all(str(system.auction(deal)).startswith(calls) for deal in deals)
    assert players == 6 or len({deal.exposed for deal in deals}) > 1


def test_a_wildcard_fits_a_bid_to_anybody(pairs):
    first, _, third, *_ = pairs.auction(next(fitting_deals(pairs, "80x P 90x", seed=1))).calls
    assert str(third) == f"90{first.strain}@A"


def test_a_whole_auction_fits_without_its_addresses(pairs):
    deal = next(fitting_deals(pairs, "80S P 90S 100S P P CALL-C", seed=1))
    assert str(pairs.auction(deal)) == "80S P 90S@A 100S@C P P CALL-C"


def test_face_up_cards_change_the_hands_that_fit(pairs):
    deals = list(islice(fitting_deals(pairs, "80S 90S@A", exposed=FACE_UP, seed=1), 30))
    assert all(deal.exposed == THREE.exposed(FACE_UP) and len(deal["B"]["S"]) >= 3 for deal in deals)
    assert min(len(deal["A"]["S"]) for deal in deals) < 3
    short = next(fitting_deals(pairs, "80S", where={"A": "spades == 1"}, seed=1))
    assert sum(card.suit == "S" for card in short.exposed) >= 2


def test_an_auction_that_no_face_up_cards_allow_is_refused_at_once(pairs):
    with pytest.raises(DealError, match=r"draws of the face-up cards.*A's 100SA .* is outside the system"):
        fitting_deals(pairs, "100SA", seed=1)


def test_layouts_leave_the_face_up_cards_alone(pairs):
    auction = THREE.auction("80S", exposed=FACE_UP)
    assert {deal.exposed for deal in islice(Layouts(auction, {}, pairs.position(auction), 1), 10)} == {
        auction.exposed
    }


def test_the_deal_goes_round_and_boards_turn(pairs):
    assert [board.dealer for board in lesson(pairs).boards([random_deals(1, THREE)], 4, 1)] == list("CABC")
    turning = lesson(pairs, dealer="C", rotate=True).boards([fitting_deals(pairs, "80S 90S", seed=1)], 3, 1)
    assert [str(board.bid)[:9] for board in turning] == ["80S 90S@A", "80S 90S@B", "80S 90S@C"]
    with pytest.raises(bidsys.BidsysError, match="two systems cannot turn"):
        lesson(pairs, rotate=True, opponents=bidsys.load(PAIRS))


def test_questions_show_the_face_up_cards(pairs):
    sources = from_chapter(lesson(pairs), None, 1), after_auction(lesson(pairs), THREE.auction("80S"), 1)
    for question in map(next, sources):
        assert len(question.auction.exposed) == 6
        assert pairs.bid(question.hand, question.auction).call == question.decision.call
