"""Each convention of the catalogue, with its examples, over each system."""

from itertools import islice
from pathlib import Path

import cataloguekit as kit
import pytest
from cataloguekit import BASES, NAMES, RIVALS, SYSTEMS, fits, own_sheet, playing, playing_all

import bidsys
from bidsys.authoring.check import check
from bidsys.deals import random_deals
from bidsys.eval.points import high_cards
from bidsys.testing import assert_invariants


def pairs(bases):
    return [(base, name) for base in bases for name in NAMES if fits(base, name)]


@pytest.mark.parametrize(("base", "name"), pairs(BASES))
def test_the_example_hands_make_their_calls_and_the_invariants_hold_after_them(base, name):
    wrong = []
    for example in own_sheet(name).examples:
        system = playing(base, name, tuple(example.options.items()))
        decision = system.bid(
            example.hand,
            example.auction,
            example.dealer,
            example.vulnerable,
            opponents=kit.opponents(example),
        )
        if decision.call != system.game.call(example.call):
            wrong.append(f"{example.hand} after {example.auction}: {decision.call} by {decision.rule}")
    assert wrong == []
    kit.assert_sound_endings(playing(base, name, ()), own_sheet(name).examples)


@pytest.mark.slow
@pytest.mark.parametrize(("base", "name"), pairs(sorted(set(SYSTEMS) - set(BASES))))
def test_the_invariants_hold_after_its_examples_in_the_other_systems(base, name):
    kit.assert_sound_endings(playing(base, name, ()), own_sheet(name).examples)


def choices():
    """Each system with each choice. The usual run has all of them for `BASES`, and one for the others."""
    for number, base in enumerate(SYSTEMS):
        for choice in RIVALS:
            is_usual = base in BASES or choice is RIVALS[number % len(RIVALS)]
            yield pytest.param(
                base, choice, id=f"{base} {choice[0]}", marks=[] if is_usual else pytest.mark.slow
            )


@pytest.mark.parametrize(("base", "choice"), list(choices()))
def test_the_invariants_hold_with_all_of_it_switched_on(base, choice):
    system = playing_all(base, choice)
    assert {Path(file).stem for file in system.sheets} >= {name for name in choice if fits(base, name)}
    assert_invariants(system, examples=20, aim=False)


@pytest.mark.parametrize("base", kit.UNFIT)
def test_it_says_what_a_system_lacks(base):
    for name in kit.UNFIT[base]:
        with pytest.raises(bidsys.SheetError, match=f"{name} needs a call with the tag"):
            bidsys.load(base, add=[name])


@pytest.mark.parametrize(
    ("name", "words"), [("forcing_1nt", "if five_card_majors"), ("ogust", "the tag 'weak_two'")]
)
def test_it_names_the_missing_tag_or_the_switch_that_would_supply_it(name, words):
    with pytest.raises(bidsys.SheetError, match=words):
        bidsys.load("nice_ideas", add=[name])


@pytest.mark.parametrize(
    ("name", "hand", "auction", "strong", "weak"),
    [
        ("texas", "7.AQT964.K62.965", "1NT P", "4D", "2D"),
        ("smolen", "AQ965.K432.J3.98", "1NT P 2C P 2D P", "3H", "2S"),
        ("lebensohl", "84.AQ96.K732.J85", "1NT 2S", "3S", "P"),
        ("new_minor_forcing", "AQ965.K43.832.98", "1D P 1S P 1NT P", "P", "2C"),
    ],
)
def test_it_follows_the_notrump_range(name, hand, auction, strong, weak):
    systems = playing("sayc", name), playing("sayc", name, (("nt_min", 12), ("nt_max", 14)))
    assert [str(system.bid(hand, auction).call) for system in systems] == [strong, weak]


@pytest.mark.parametrize("name", NAMES)
def test_it_has_a_title_a_summary_and_examples(name):
    sheet = own_sheet(name)
    assert sheet.kind == "convention"
    assert sheet.name and sheet.says and sheet.examples
    assert set(sheet.replaces) <= set(NAMES)


@pytest.mark.parametrize("names", [["texas", "lebensohl"], ["lebensohl", "texas"]])
def test_texas_stays_on_beside_lebensohl(names):
    assert str(bidsys.load("sayc", add=names).bid("84.AQJ965.K72.Q8", "1NT 2S").call) == "4D"


def test_the_common_raises_and_two_suiters_finish_their_auctions_without_natural():
    names = ["jacoby_2nt", "jordan", "michaels", "negative_doubles", "unusual_notrump"]
    system = bidsys.load(Path(__file__).with_name("bare.yaml"), add=names)
    assert [fault for fault in check(system, deals=200).faults if fault.kind != "gap"] == []


@pytest.mark.parametrize("ask", ["rkcb_1430", "rkcb_3014", "roman_blackwood"])
def test_one_ask_takes_the_place_of_another(ask):
    files = {Path(file).stem for file in bidsys.load("nice_ideas", add=[ask]).sheets}
    assert ask in files and "blackwood" not in files


@pytest.mark.parametrize(
    ("ask", "calls"),
    [
        ("blackwood", ["X", "X", "5H"]),
        ("roman_blackwood", ["X", "X", "5S"]),
        ("rkcb_3014", ["X", "P", "5H"]),
        ("rkcb_1430", ["P", "X", "5H"]),
    ],
)
def test_dopi_counts_the_steps_of_the_ask_that_is_played(ask, calls):
    system = bidsys.load("nice_ideas", add=["dopi", ask])
    hands = ["Q874.QJ95.KQ43.6", "K874.QJ95.KQ43.6", "8754.A32.JT72.A9"]
    assert [str(system.bid(hand, "1S P 3S P 4NT 5D").call) for hand in hands] == calls


RESPONDING = [
    *((base, [], []) for base in SYSTEMS),
    ("sayc", ["forcing_1nt"], []),
    ("sayc", [], ["jacoby_2nt"]),
    ("two_over_one", ["bergen_raises"], []),
    ("two_over_one", [], ["forcing_1nt", "inverted_minors"]),
    ("acol", ["drury"], []),
    ("sef", ["jacoby_2nt"], ["drury", "splinters"]),
    ("precision", ["bergen_raises"], ["forcing_1nt"]),
]


@pytest.mark.parametrize(("base", "add", "drop"), RESPONDING)
def test_no_hand_of_nine_points_passes_an_opening_whatever_is_added_or_dropped(base, add, drop):
    system = bidsys.load(base, add=add, drop=drop)
    dealt = (hand for deal in islice(random_deals(3), 400) for hand in deal)
    hands = [hand for hand in dealt if sum(high_cards(hand[suit]) for suit in "SHDC") >= 9]
    for auction in ("1C P", "1D P", "1H P", "1S P", "P P 1S P"):
        position = system.position(auction)
        possible = [hand for hand in hands if auction[0] != "P" or str(system.bid(hand).call) == "P"]
        assert [str(hand) for hand in possible if str(position.bid(hand).call) == "P"] == [], auction
