"""The Bridgeote sheet with three, five and six players."""

from functools import cache
from pathlib import Path

import pytest

import bidsys
from bidsys.match import seeded_boards
from bidsys.testing import assert_invariants

THREE = "90D 90S 100S@B 110TA@B 120H@A 120SA 130TA P P CALL-B"
FIVE = "80D 80S 90S@B P 100TA@A 120C@E 120D@C 120H@B P 120TA@A P CAPOT-S@C P P P P CALL-C"
SIX = "90D P 90S P 100H P P P 110H P 120C P CAPOT-D P P P P P"

# The booklet's explanations: the turn, some of its words, and the cards that it shows or denies.
EXPLAINED = {
    3: [
        (0, "No trouble in diamonds", "+jack D, +nine D"),
        (1, "Proposes spades", "+jack S"),
        (2, "the nine of spades", "+nine S"),
        (3, "the jacks not yet named", "+jack C, +jack H"),
        (4, "the nine of hearts", "+nine H"),
        (5, "Proposes Sans-Atout", ""),
        (6, "Nothing more to show", ""),
        (9, "Calls the partner", ""),
    ],
    5: [
        (0, "Proposes diamonds", ""),
        (1, "Proposes spades", "+jack S"),
        (2, "the nine of spades", "+nine S"),
        (4, "the jacks not yet named", "+jack C, +jack H"),
        (5, "the nine of clubs", "+nine C"),
        (6, "the ace of diamonds", "+ace D"),
        (7, "the ace of hearts", "+ace H"),
        (9, "Nothing more to show", ""),
        (10, "Nothing more to show", ""),
        (11, "All the tricks", ""),
        (16, "Calls the partner", ""),
    ],
    6: [
        (0, "No trouble in diamonds", "+jack D, +nine D"),
        (2, "the ace of spades", "+ace S, -ace H"),
        (4, "the ace of hearts", "+ace H, -ace C"),
        (6, "Nothing more to show", ""),
        (8, "the ten of hearts", "+ten H, -ace C"),
        (10, "A ruff in clubs", ""),
        (12, "All the tricks", ""),
    ],
}

each_variant = pytest.mark.parametrize("players", [3, 5, 6])


@cache
def system(players):
    return bidsys.load("bridgeote36", {"players": players})


@pytest.mark.parametrize(
    ("players", "auction"),
    [
        (3, THREE),
        (3, THREE.replace("130TA", "130TA@B")),
        (5, FIVE),
        (5, FIVE.replace("120C", "110C")),
        (6, SIX),
    ],
)
def test_the_booklets_auctions_read_as_it_explains_them(players, auction):
    meanings = system(players).read(auction)
    assert [meaning.call for meaning in meanings if meaning.outside] == []
    for turn, words, cards in EXPLAINED[players]:
        assert words in meanings[turn].says
        for card in filter(None, cards.split(", ")):
            rank, suit = card[1:].split()
            assert meanings[turn].values(f"has({rank}, {suit})") == (card[0] == "+",), (turn, card)


@pytest.mark.parametrize(
    ("players", "hand", "call"),
    [
        (3, "RDV7.D8.B8.87", "80S"),
        (3, "RDV.DB8.B8.87", "P"),
        (3, "RV97.D8.B8.87", "80S"),
        (3, "AV97.D8.B8.87", "90S"),
        (3, "RV987.D.B8.87", "90S"),
        (3, "RDB987.D.B8.7", "80S"),
        (3, "RD987.D8.B8.7", "P"),
        (5, "V87.D8.B.7", "80S"),
        (5, "V8.D8.B8.7", "P"),
        (5, "V97.D8.B.7", "90S"),
        (5, "AT7.D8.B.7", "90SA"),
        (5, "RD987.D.B.", "80S"),
        (5, "D987.D8.B.", "P"),
        (6, "V8.D8.B.7", "80S"),
        (6, "V.D87.B.7", "P"),
        (6, "V9.D8.B.7", "90S"),
        (6, "V97.D.B.7", "90S"),
        (4, "V8.D87.B8.87", "P"),
    ],
)
def test_the_booklets_holdings_open_by_themselves(players, hand, call):
    assert str(system(players).bid(hand).call) == call


@each_variant
def test_the_example_hands_make_their_calls(players):
    chapters = [
        sheet for file, sheet in system(players).sheets.items() if Path(file).parent.name == "variants"
    ]
    assert all(sheet.examples for sheet in chapters if sheet.sections)
    examples = [each for sheet in chapters for each in sheet.examples if each.options["players"] == players]
    assert examples
    for each in examples:
        assert str(system(players).bid(each.hand, each.auction, exposed=each.exposed).call) == each.call, each


def test_every_text_has_its_french_and_none_of_the_variants_is_stale():
    sheets = system(3).sheets
    texts = {rule.says for sheet in sheets.values() for each in sheet.sections for rule in each.rules} - {""}
    texts |= {each.title for sheet in sheets.values() for each in sheet.sections} - {""}
    texts |= {sheet.name for file, sheet in sheets.items() if Path(file).parent.name == "variants"} - {""}
    french = {file: set(sheet.translate.get("fr", {})) for file, sheet in sheets.items()}
    assert texts <= set().union(*french.values())
    assert all(own <= texts for file, own in french.items() if Path(file).parent.name == "variants")


@each_variant
def test_auctions_are_sound_and_never_end_on_a_master_bid(players):
    for board in seeded_boards(8, players, system(players).game):
        auction = system(players).auction(board.deal, board.dealer).auction
        meanings = system(players).read(auction)
        assert not any(meaning.outside for meaning in meanings), auction
        assert not auction.contract or not meanings[auction.bid_turn].artificial, auction


def test_a_bid_is_not_read_as_one_to_another_player():
    meaning = system(5).read("80D 80S 90S@A")[-1]
    assert meaning.outside
    assert "support" not in meaning.tags


@each_variant
def test_the_invariants_hold(players):
    assert_invariants(system(players), examples=6, seed=players, aim=False)


@pytest.mark.parametrize(
    ("exposed", "words"),
    [("8.8.87.87", "tous les valets non nommés"), ("V.8.87.87", "toutes les maîtresses non nommées")],
)
def test_a_jack_that_lies_face_up_is_not_claimed(exposed, words):
    french = bidsys.load("bridgeote36", {"players": 3}, lang="fr")
    assert words in french.read("90TA", exposed=exposed)[-1].says
