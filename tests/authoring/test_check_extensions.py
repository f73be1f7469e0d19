"""The check of a sheet that changes another, and of the words of rules."""

import json
import subprocess
import sys
from pathlib import Path

import pytest
import sheetkit as kit

import bidsys
from bidsys.authoring.check import check
from bidsys.authoring.check.claims import claims_in
from bidsys.cli import main
from bidsys.games import BRIDGE

SHADOWING = Path(__file__).resolve().parents[3] / "shared" / "faults" / "acol_shadowing.yaml"
BASE = """
define: {strong_hand: 22+ hcp}
replaceable: []
sections:
  - after: ""
    rules:
      - {call: 2C, when: strong_hand}
      - {call: 1NT, when: balanced and 15-17 hcp}
      - {call: 1S, when: 12+ hcp and 5+ spades}
      - {call: 1C, when: 12+ hcp}
  - after: 1NT
    rules: [{call: 2C, when: 8+ hcp, forcing: round}]
gaps:
  - call: P
  - if: anyone.acted
"""


def faults(sections, head="", base=BASE):
    path = kit.write(f"extends: base.yaml\n{head}\nsections: [{sections}]", base=base)
    found = check(bidsys.load(path), deals=100).faults
    assert {each.file for each in found} <= {str(path)}
    return found


def opening(rules, more=""):
    return f'{{after: "", {more} rules: [{rules}]}}'


def test_the_bases_own_faults_are_not_reported():
    assert [each.kind for each in check(kit.load(BASE), deals=100).faults] == ["forcing"]
    assert faults(opening("{call: 4H, when: 8+ hearts}")) == ()


def test_a_rule_that_swallows_calls_of_the_base_comes_first():
    first, second, *_ = faults(opening("{call: 1C, when: 11+ hcp, says: 13 or more}"))
    assert [(each.kind, each.message.split()[0]) for each in (first, second)] == [
        ("swallowed", "1NT"),
        ("swallowed", "1S"),
    ]
    assert first.frequency > 0.05


@pytest.mark.parametrize("replaces", ["calls", "all"])
def test_replacing_swallows_nothing(replaces):
    assert faults(opening("{call: 1C, when: 11+ hcp}", f"replaces: {replaces},")) == ()


def test_hands_that_a_replaced_rule_took_are_not_swallowed():
    base = BASE.replace("{call: 1C, when: 12+ hcp}", "{call: 1D, when: balanced and 17 hcp}").replace(
        ", forcing: round", ""
    )
    assert faults(opening("{1NT: balanced and 15-17 hcp}", "replaces: calls,"), base=base) == ()


def test_a_hand_that_loses_its_bid_is_a_gap_whatever_the_base_marks():
    (gap,) = faults(opening("{call: 1C, when: 14+ hcp}", "replaces: calls,"))
    assert (gap.kind, gap.message.endswith("The base system calls 1C")) == ("gap", True)
    assert 12 <= sum("JQKA".find(card.rank) + 1 for card in gap.hand) <= 13


def test_words_that_the_bases_rule_for_the_same_call_makes_untrue():
    rule = "{call: 1S, when: 10-11 hcp and 6+ spades, says: Six spades}"
    (fault,) = faults(opening(rule))
    assert (fault.kind, len(fault.hand["S"]), "replaces: calls" in fault.message) == ("untrue", 5, True)


@pytest.mark.parametrize(
    ("when", "says", "is_true"),
    [
        ("9+ hcp", "10 or more", False),
        ("10+ total_points", "10 or more", True),
        ("10+ total_points", "10+ HCP", False),
        ("12-29 hcp", "12-28 points", False),
        ("12-14 hcp", "{hcp} HCP", True),
        ("4+ x", "Five or more {x}", False),
        ("5+ x", "Five {x}, and usually 12-14", True),
    ],
)
def test_untrue_words(when, says, is_true):
    rule = f'{{call: 2x, for: {{x: S}}, when: {when}, says: "{says}"}}'
    system = kit.load(f"sections: [{opening(rule)}]\ngaps: [{{}}]")
    assert [each.kind for each in check(system, deals=10).faults] == ([] if is_true else ["untrue"])


@pytest.mark.parametrize(
    ("says", "claims"),
    [
        ("4+ spades, 12-19", [("S", 4, 99), ("points", 12, 19)]),
        ("20–22 balanced", [("points", 20, 22)]),
        ("Four trumps, 6 to 9 HCP", [("trumps", 4, 99), ("hcp", 6, 9)]),
        ("Six or more good clubs, 13 points or more", [("C", 6, 99), ("points", 13, 99)]),
        ("Five or six hearts, fewer than 10 points", [("H", 5, 6), ("points", 0, 9)]),
        ("Exactly three ♥ and at most 11", [("H", 3, 3), ("points", 0, 11)]),
        ("Au moins cinq cartes à cœur, 15-17 H", [("H", 5, 99), ("hcp", 15, 17)]),
        ("Six hearts or six spades, 5-9", [("points", 5, 9)]),
        ("Weak with six hearts or strong and balanced, 5-9", []),
        ("Four diamonds, or a strong hand", []),
        ("Six or more clubs, or five and a four-card major", []),
        ("23+ or game in hand", []),
        ("5-4 in the majors, 4-4-4-1, 8 playing tricks, 5-5", []),
        ("Transfer to two spades, over 1NT or 2♣", []),
        ("Two hearts to play", []),
        ("Denies four spades. Asks for 5 clubs, about 10 points", []),
        ("Eight or more spades between us", []),
    ],
)
def test_the_claims_in_some_words(says, claims):
    assert [claim[:3] for claim in claims_in(says, BRIDGE.call("2H"))] == claims


def test_a_double_is_tried_though_the_sheet_never_doubles():
    transfer = (
        "{call: 4D, when: 8+ hearts, artificial: true, forcing: round, tags: [transfer], then: [{call: 4H}]}"
    )
    found = faults(opening(transfer))
    assert [(each.kind, "4D X" in str(each.auction)) for each in found] == [("left_in", True), ("gap", True)]
    assert faults(opening(transfer) + ", {after: transfer (X), as: transfer}") == ()
    assert faults(opening(transfer), "ignore_doubles: true") == ()


def test_pass_or_correct_may_be_passed():
    multi = "{call: 2D, when: (6 hearts or 6 spades) and 5-9 hcp, artificial: true, forcing: round}"
    assert faults(opening(multi) + ", {after: 2D (P|X), rules: [{call: 2H, pass_or_correct: true}]}") == ()


@pytest.mark.parametrize("head", ["define: {strong_hand: 20+ hcp}", "redefine: {gone: 20+ hcp}"])
def test_a_definition_that_replaces_nothing(head):
    assert [(each.kind, each.line) for each in faults("", head)] == [("definition", 2)]


def test_a_fault_that_an_option_causes_is_placed_at_the_options():
    base = BASE.replace("replaceable: []", "options: {least: 38}").replace("8+ hcp", "hcp >= least")
    (fault,) = faults("", "options: {least: 8}", base)
    assert (fault.kind, fault.line, "base.yaml:" in fault.message) == ("forcing", 2, True)


@pytest.mark.skipif(not SHADOWING.exists(), reason="it needs the folder shared")
def test_the_report_on_an_early_draft_of_acol_is_short_and_starts_with_the_worst(capsys):
    assert main(["check", str(SHADOWING), "--deals", "150"]) == 1
    lines = capsys.readouterr().out.splitlines()
    assert [line.split()[0] for line in lines if "is swallowed" in line][:3] == ["1NT", "2S", "2C"]
    assert "is swallowed" in lines[2]
    assert all("acol_shadowing.yaml" in line for line in lines if "(sampled" in line or "(proved" in line)
    assert len(lines) < 70


def test_watching_answers_each_edit_and_outlives_an_error():
    path = kit.write("sections: [{rules: [{call: P}]}]")
    command = [sys.executable, "-m", "bidsys", "check", str(path), "--watch", "--json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True) as process:

        def answer():
            return "".join(iter(lambda: (line := process.stdout.readline()) * ("Waiting" not in line), ""))

        try:
            assert json.loads(answer())["faults"] == 0
            path.write_text("sections: [{rules: [{call: P, when: balansed}]}]")
            assert "unknown name 'balansed'" in answer()
            path.write_text("sections: [{rules: [{call: P, when: balanced}]}]")
            assert '"kind": "gap"' in answer()
        finally:
            process.kill()


def test_a_rule_that_loses_many_hands_to_the_base_gets_a_remark():
    sections = opening("{1C: 15-17 hcp}", "replaces: calls,")
    found = check(kit.load(f"extends: base.yaml\nsections: [{sections}]", base=BASE), deals=100).findings
    (remark,) = (each for each in found if each.kind == "outranked")
    assert not remark.fault
    assert remark.message.endswith("of the hands that fit your 1C call 1NT, 1S")


def test_hands_that_pass_where_a_replaced_rule_bid_game_are_a_gap():
    base = BASE.replace("{call: 2C, when: 8+ hcp, forcing: round}", "{3NT: 10+ hcp}")
    sections = "{after: 1NT, replaces: calls, rules: [{3NT: 10-11 hcp}]}"
    changed = opening("{1NT: balanced and 14-17 hcp}", "replaces: calls,")
    (found,) = faults(f"{changed}, {sections}", base=base)
    assert found.kind == "gap"
    assert found.message.endswith("so it passes. The base system calls 3NT")


def test_the_fallback_may_not_borrow_a_forcing_call_of_the_sheet():
    rebids = "{after: 1NT 2C, rules: [{3NT: 17 hcp}, {2NT: '16 hcp [forcing]', then: [3NT]}]}"
    found = faults(rebids, base="include: [natural]\n" + BASE)
    assert any("partner takes it for your forcing 2NT" in each.message for each in found)
