"""A sheet in a game without fixed sides, and in teams of three."""

from pathlib import Path

import pytest

import bidsys

SHEET = Path(__file__).parent / "sheets" / "pairs.yaml"


@pytest.fixture(scope="module")
def three():
    return bidsys.load(SHEET)


@pytest.mark.parametrize(
    ("hand", "auction", "call"),
    [
        ("RV8.A87.AT.87", "", "80S"),
        ("T98.A87.AT.87", "80S", "90S@A"),
        ("T98.A87.AT.87", "80H 80S", "90S@B"),
        ("T87.A97.AT.87", "80H 80S", "90H@A"),
        ("T98.A97.AT.87", "80H 80S", "90S@B"),
        ("T87.A87.AT.87", "80H 80S", "P"),
        ("RV8.A87.RT.87", "80S 90S@A P", "100H@B"),
        ("RV8.A87.RT.87", "80S 90S@A 100C", "100H@B"),
        ("RV8.A87.RT.87", "P 80H 90H@B", "90S"),
        ("RV8.A87.RT.87", "80S P P", "ALONE"),
        ("RV8.A87.RT.87", "80S P 90S@A 100H@C P P", "CALL-C"),
        ("RV8.A87.RT.87", "80S P 90S@A 100H@C X P P", "CALL-C"),
    ],
)
def test_an_answer_is_addressed_and_a_proposal_is_public(three, hand, auction, call):
    decision = three.bid(hand, auction)
    assert str(decision.call) == call
    assert decision.meaning.allows(hand)


def test_rules_see_the_face_up_cards(three):
    hand, exposed = "T87.A87.AT.87", "9.RD.RD.A"
    assert str(three.bid(hand, "80S").call) == "P"
    assert str(three.bid(hand, "80S", exposed=exposed).call) == "90S@A"
    with pytest.raises(bidsys.BidsysError, match="both face up and in a hand"):
        three.bid("T98.A87.AT.87", "80S", exposed=exposed)


def test_a_bid_without_its_address_is_read_as_it_was_meant(three):
    *_, support, _, ace = three.read("80S 90S P 100H@B")
    assert (str(support.call), support.says, support.outside) == ("90S", "The nine of spades", False)
    assert ace.says == "The ace of hearts, for spades"
    assert ace.range("has(ace, D)") == (0, 0)


def test_a_forcing_bid_binds_only_the_player_it_is_addressed_to(three):
    weak = "RV8.T87.RT.87"
    assert str(three.bid(weak, "80S 90S@A P").call) == "100S@B"
    assert str(three.bid("T87.T87.RT.87", "80S 90S@A").call) == "P"


def test_a_whole_deal_ends_with_the_call_of_a_partner(three):
    deal = ["RDV8.A87.AT.8", "A7.TRD.R87.AT", "B9.B9.DB.RD97"]
    played = three.auction(deal, exposed="T.V.V9.BV")
    assert str(played) == "80S P 90S@A 100D@C P P CALL-C"
    assert [decision.seat for decision in played.decisions] == list("ABCABCA")
    assert played.auction.takers == ("A", "C")
    with pytest.raises(bidsys.BidsysError, match="both face up and in a hand"):
        three.auction(deal, exposed="A.V.V9.BV")


def test_in_a_team_of_three_partner_is_the_one_who_bid_last(tmp_path):
    sheet = tmp_path / "six.yaml"
    sheet.write_text(
        "format: 1\ngame: bridgeote\noptions: {players: {default: 6}}\nsections:\n- rules:\n"
        "  - {call: +1 TA, when: partner.named(H) and other_partner.named(S)}\n"
    )
    six = bidsys.load(sheet)
    calls = [
        str(six.bid("A8.A8.A.8", auction).call)
        for auction in ("80S P 90H P", "80H P 80S P", "80S P P P 90H P P P")
    ]
    assert calls == ["90TA", "P", "90TA"]


def test_a_sheet_keeps_its_own_sense_of_these_words(tmp_path):
    sheet = tmp_path / "own.yaml"
    sheet.write_text(
        "format: 1\ngame: bridgeote\ndefine: {closing: aces >= 2}\n"
        "sections: [{rules: [{call: 80SA, when: closing}]}]\n"
    )
    assert str(bidsys.load(sheet).bid("A8.A8.T87.87").call) == "80SA"
