"""What the Bridgeote sheet tells of an auction, and how it counts a hand."""

import random
from itertools import product
from pathlib import Path

import pytest
from tables import board

import bidsys
from bidsys.eval.registry import measures
from bidsys.rules.logic import terms
from bidsys.rules.logic.variables import MeasuredHand
from bidsys.testing import assert_invariants

TO_A_CAPOT = "90D P 90S P 100H P 110H P 120D P 130C P CAPOT-D"
TO_A_GUESS = "90H P 90S P 100C P 100D P 100S P 110S P 120H P"
BOTH_SIDES = "80TA 80SA 90S 100H 100TA 100SA 110C 120C 120D"


@pytest.fixture(scope="module")
def system():
    return bidsys.load("bridgeote36", {"players": 4})


def held(meaning, rank, suit):
    """True if the card has been shown, False if it has been denied, and None if it is open."""
    return {(1, 1): True, (0, 0): False, (0, 1): None}[meaning.range(f"has({rank}, {suit})")]


@pytest.mark.parametrize(
    ("auction", "turn", "cards"),
    [
        (TO_A_CAPOT, 0, {"jack D": True, "nine D": True, "ace S": None}),
        (TO_A_CAPOT, 2, {"ace S": True, "ace H": False, "ace C": None}),
        (TO_A_CAPOT, 4, {"ace H": True, "ace C": False}),
        (TO_A_CAPOT, 6, {"ten H": True, "ace C": False, "ten S": False}),
        (BOTH_SIDES, 2, {"jack S": True, "jack C": False, "jack H": False}),
        (BOTH_SIDES, 4, {"jack C": True, "jack D": True, "jack H": True}),
        (BOTH_SIDES, 5, {"ace C": True, "ace D": True, "ace S": True}),
        (BOTH_SIDES, 6, {"nine C": True}),
        (BOTH_SIDES, 8, {"nine D": True}),
        ("90D P 90S 100SA", 3, {"ace C": True, "ace D": True, "ace H": True}),
        ("P 80D P P 90C", 4, {"nine C": True, "jack C": False}),
        ("P 80H P P 80S P 90S", 6, {"jack S": True}),
        ("80S P 90S", 2, {"nine S": True}),
    ],
)
def test_a_meaning_holds_the_cards_shown_and_denied(system, auction, turn, cards):
    meaning = system.read(auction)[turn]
    assert {card: held(meaning, *card.split()) for card in cards} == cards


def test_a_skipped_suit_bid_later_shows_a_ruff(system):
    ruff = system.read(TO_A_CAPOT)[10]
    assert ruff.range("clubs") == (0, 0)
    assert ruff.range("diamonds")[0] == 2


def test_the_explanation_names_the_cards_in_either_language():
    english, french = (bidsys.load("bridgeote36", lang=lang).read("90D P 90S")[-1] for lang in ("en", "fr"))
    assert (english.says, english.shows) == (
        "Shows the ace of spades",
        ("has the ace of spades", "denies the ace of hearts"),
    )
    assert (french.says, french.shows) == ("J'ai l'as de pique", ("a l'as de pique", "dénie l'as de cœur"))


def test_every_text_has_its_french_and_none_is_stale(system):
    sheets = system.sheets.values()
    texts = {rule.says for sheet in sheets for section in sheet.sections for rule in section.rules} - {""}
    texts |= {section.title for sheet in sheets for section in sheet.sections} - {""}
    texts |= {system.sheet.says, *(option.says for option in system.sheet.options.values())}
    texts |= {sheet.name for sheet in sheets if sheet.kind == "system"} - {"", system.name}  # of chapters
    assert {text for sheet in sheets for text in sheet.translate.get("fr", {})} == texts


def test_the_dealers_left_speaks_first(system):
    assert system.bid("D.R.DV97.TRB", dealer="S").seat == "W"


def test_other_numbers_of_players_are_refused():
    with pytest.raises(bidsys.BidsysError, match="3, 4, 5 or 6 players, not for '7'"):
        bidsys.load("bridgeote36", {"players": 7})


def test_the_two_games_do_not_meet(system):
    with pytest.raises(bidsys.BidsysError, match="same game"):
        system.read("80S", opponents=bidsys.load("nice_ideas"))


def test_many_auctions_are_sound_and_never_end_on_a_master_bid(system):
    rng = random.Random(36)
    for _ in range(60):
        deal, dealer, _ = board(system.game, rng)
        auction = system.auction(deal, dealer).auction
        meanings = system.read(auction)
        assert all(meaning.allows(deal[meaning.seat]) and not meaning.outside for meaning in meanings), (
            auction
        )
        assert not auction.contract or not meanings[auction.bid_turn].artificial, auction


def test_a_likely_capot_is_read_by_the_same_count_that_bids_it(system):
    meaning = system.read(f"{TO_A_GUESS} CAPOT-H")[-1]
    assert meaning.says == "All the tricks are likely to be ours"
    assert meaning.allows("ARV.B87.AD.B")
    assert not meaning.allows("AV8.B8.AB8.B")


def test_the_count_of_losers_is_the_same_from_the_tables_as_from_the_measures(system):
    known = system.read(f"{TO_A_GUESS} CAPOT-H")[-1].hands
    counts = [mask.variable for mask in known.masks if isinstance(mask.variable, terms.TermVariable)]
    rng, verdicts = random.Random(9), set()
    hands = [*map(system.game.hand, ("ARV.B87.AD.B", "987..987.987"))]
    hands += [board(system.game, rng)[0]["N"] for _ in range(20)]
    for count, hand in product(counts, hands):
        if not count.values:
            tabled = terms.evaluate(count.term, lambda each, hand=hand: each.measure(hand, *each.args))
            assert count.number(MeasuredHand(known.space, hand)) == bool(tabled)
            verdicts.add(bool(tabled))
    assert verdicts == {True, False}


def test_a_sheet_can_ask_for_safer_capots(tmp_path):
    sheet = tmp_path / "safe.yaml"
    sheet.write_text("game: bridgeote\nextends: bridgeote36\ndefine:\n  capot_losers: 0\n", encoding="utf-8")
    assert str(bidsys.load(sheet).bid("ARV.B87.AD.B", TO_A_GUESS).call) == "P"


def test_the_baseline_makes_one_bid_a_side_and_never_doubles():
    baseline, rng = bidsys.load(Path(__file__).parents[2] / "benchmarks/open_and_pass.yaml"), random.Random(4)
    counts = set()
    for _ in range(40):
        calls = [str(call) for call in baseline.auction(*board(baseline.game, rng)).calls]
        assert "X" not in calls
        counts |= {sum(call != "P" for call in calls[side::2]) for side in (0, 1)}
    assert counts == {0, 1}


def test_the_invariants_hold_over_many_deals(system):
    assert_invariants(system, examples=80, seed=36, aim=False)


@pytest.mark.parametrize(
    ("name", "args", "hand", "value"),
    [
        ("masters", ["S"], "RV98..AB.AD7", 6),
        ("masters", ["TA"], "T..RV.RBV987", 7),
        ("masters", ["SA"], "AB.AT.AR7.AT", 6),
        ("masters", ["SA"], "AT87.D8.R.B7", 2),
        ("masters", ["H"], "ATR.V8.A7.87", 4),
        ("card_points", ["SA"], "ADB.TR.TD7.A", 109),
        ("card_points", ["D"], "D.R.DV97.TRB", 60),
        ("top_points", [], "DV.RB9.AD9.V", 79),
        ("belotes", ["TA"], "RD.RDB.V9.87", 50),
        ("belotes", ["S"], "RD.RDB.V9.87", 20),
        ("belotes", ["SA"], "RD.RDB.V9.87", 0),
        ("jacks", [], "RV8.V7.BV.DV", 4),
    ],
)
def test_a_measure(system, name, args, hand, value):
    assert measures("bridgeote").named(name)[len(args)](system.game.hand(hand), *args) == value
