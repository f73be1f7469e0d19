"""Patterns on what a call shows, `not` and steps; pass-or-correct; alerts and announcements."""

import pytest
import sheetkit as kit

import bidsys

THEIRS = """
sections:
  - after: ""
    rules:
      - {call: 1C, when: 16+ hcp, artificial: true, forcing: round, says: Strong}
      - {call: 1NT, when: balanced and 12-14 hcp, announce: "{hcp}", says: Weak}
      - {call: 2C, when: 11-15 hcp and 6+ clubs, alert: true}
      - call: 2D
        when: 6 hearts or 6 spades, 5-9 hcp
        artificial: true
        forcing: round
        then:
          - {call: 2S, when: 3+ hearts and 0-1 spades, pass_or_correct: true}
          - {call: 2H, pass_or_correct: true}
      - call: 2H
        when: 5 hearts, 4+ clubs or 4+ diamonds, 5-9 hcp
        then: [{call: 3C, pass_or_correct: true}]
      - {call: 3D, when: 7+ hearts and 5-9 hcp, artificial: true, alert: false, then: [{call: 3H}]}
include: [natural]
"""


@pytest.fixture(scope="module")
def theirs():
    return kit.load(THEIRS)


def after(pattern, call="7NT", more=""):
    return f"sections:\n  - after: {pattern}\n    rules: [{{call: {call}{more}}}]\n"


@pytest.mark.parametrize(
    ("pattern", "fits", "misses"),
    [
        ("(bid showing weak)", ["1NT", "2D", "3D"], ["1C", "2C"]),
        ("(bid showing strong)", ["1C"], ["1NT", "2C", "2D"]),
        ("(2C..3S showing natural)", ["2C", "2H"], ["2D", "3D", "1NT"]),
        ("(bid showing artificial and not strong)", ["2D"], ["1C", "2H"]),
        ("(bid showing 6+ hearts or 6+ spades)", ["2D", "3D"], ["2H", "2C"]),
        ("(bid showing 5-9 hcp, natural)", ["2H"], ["2D", "2C"]),
        ("(bid showing length(H) >= 7 or strong)", ["3D", "1C"], ["2D"]),
        ("(bid showing 6+ x)", ["2C", "3D"], ["2D"]),
        ("(bid:x showing 5+ y)", ["3D"], ["2C", "2H"]),
        ("(bid showing artificial) P (any) P (P)", ["2D P 2H P P"], ["2H P 3C P P"]),
        ("(bid showing 7+ hearts) P (bid)", ["3D P 3H"], ["2D P 2H"]),
        ("[(1NT), (2C showing natural), (bid showing strong)]", ["1NT", "2C", "1C"], ["2D"]),
        ("1C not 1D", ["1C P 1H P"], ["1C P 1D P"]),
        ("1C (not P|X)", ["1C 1S"], ["1C P", "1C X"]),
        ("1C (any) step 1", ["1C P 1D P", "1C 1S 1NT P"], ["1C P 1H P", "1C 1S X P"]),
        ("1C (any) not step 1", ["1C P 1H P", "1C 1S X P"], ["1C P 1D P", "1C 1S 1NT P"]),
    ],
)
def test_a_pattern(theirs, pattern, fits, misses):
    system = kit.load(after(pattern))
    assert [
        each for each in fits + misses if kit.call(system, kit.WEAK, each, opponents=theirs) == "7NT"
    ] == fits


def test_the_suit_that_is_shown_is_bound_in_every_pattern(theirs):
    system = kit.load(after("[(1NT) P (2y), (bid showing 6+ y)]", "6y"))
    calls = [kit.call(system, kit.WEAK, each, opponents=theirs) for each in ("3D", "2C", "1NT P 2S")]
    assert calls == ["6H", "6C", "6S"]


def test_a_step_in_a_condition():
    system = kit.load(after("1C any", "cheapest x", ", for: {x: cheapest_first(suits)}, when: not step 1"))
    assert [kit.call(system, kit.WEAK, each) for each in ("1C P 1D P", "1C P 1S P")] == ["1S", "2C"]
    jumped = kit.load(kit.when("partner.step == 3"))
    assert [kit.call(jumped, kit.WEAK, each) for each in ("1C P 1S P", "1C P 1H P")] == ["7NT", "P"]


def test_a_sheets_own_step_keeps_its_sense():
    system = kit.load(kit.when("step == 4 and partner.step.min == 0", "define: {step: spades}"))
    assert kit.call(system, kit.WEAK) == "7NT"


@pytest.mark.parametrize(
    ("pattern", "words"),
    [
        ("(1NT weak)", "(1NT showing weak)"),
        ("(1NT showing weka)", "Did you mean 'weak'?"),
        ("(1NT showing weak) ... 2C", "'...' cannot follow"),
        ("(1NT showing tricks(S) >= 7)", "cannot show an estimate"),
        ("1C not 1M", "a suit letter cannot follow 'not'"),
    ],
)
def test_a_slip_is_explained(pattern, words):
    (problem,) = kit.problems(after(pattern))
    assert (problem.line, words in f"{problem.message} {problem.hint}") == (2, True)


@pytest.mark.parametrize(
    ("hand", "auction", "call"),
    [
        ("54.KQJ932.Q8.J97", "2D P 2H P", "P"),
        ("KQJ932.54.Q8.J97", "2D P 2H P", "2S"),
        ("54.KQJ932.Q8.J97", "2D P 2S X", "3H"),
        ("KQJ932..8.J97532", "2D P 2H X", "2S"),
        ("54.KQJ93.Q8.J972", "2H P 3C P", "P"),
        ("54.KQJ93.J972.Q8", "2H P 3C P", "3D"),
        ("K543.Q4.Q832.J97", "2D P 2H X P P", "P"),
    ],
)
def test_pass_or_correct_needs_no_answers(theirs, hand, auction, call):
    assert kit.call(theirs, hand, auction) == call


def test_pass_or_correct_names_no_suit_and_its_pass_shows_one(theirs):
    *_, asked, _, passed = theirs.read("2D P 2H P P")
    assert (asked.artificial, asked.range("hearts")[0], passed.range("hearts")[0]) == (True, 0, 6)


def test_alerts_and_announcements(theirs):
    meanings = [theirs.read(call)[0] for call in ("1C", "1NT", "2C", "2H", "3D")]
    assert [each.alert for each in meanings] == [True, False, True, False, False]
    assert [each.announcement for each in meanings] == ["", "12-14", "", "", ""]


@pytest.mark.parametrize(
    ("opening", "calls"), [("2C", ["2NT", "X", "X"]), ("2D", ["2NT", "X", "X"]), ("1NT", ["X", "X", "X"])]
)
def test_sayc_defends_against_what_an_opening_shows(theirs, opening, calls):
    sayc, hands = bidsys.load("sayc"), (kit.SIXTEEN, "AQ32.KQ4.KQ2.K97", "AKQ2.KQ4.KQ2.A97")
    assert [kit.call(sayc, hand, opening, opponents=theirs) for hand in hands] == calls
