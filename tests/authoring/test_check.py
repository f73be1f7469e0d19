"""Each kind of fault is planted in a small sheet, and must be found."""

import gc
import json
import subprocess
import sys
from textwrap import dedent

import pytest

import bidsys
from bidsys.authoring.check import check
from bidsys.cli import main
from bidsys.system import LIBRARY

OPENINGS = """\
format: 1
sections:
  - after: ""
    rules:
      - call: 1NT
        when: balanced and 15 <= hcp <= 17
        tags: [notrump]
      - call: P
"""
QUIET = "gaps:\n  - if: anyone.acted\n"


@pytest.fixture
def sheet(tmp_path):
    def write(sections="", tail=QUIET, name="club.yaml", head=OPENINGS):
        indented = "".join(f"  {line}\n" for line in dedent(sections).strip().splitlines())
        (tmp_path / name).write_text(head + indented + tail)
        return tmp_path / name

    return write


def faults(path, kind=None, **settings):
    found = check(bidsys.load(path, **settings), deals=150).faults
    return [fault for fault in found if kind in (None, fault.kind)]


def line_of(path, text):
    return next(n for n, line in enumerate(path.read_text().splitlines(), 1) if text in line)


def test_a_sound_sheet_has_no_fault(sheet):
    assert faults(sheet()) == []


def test_a_gap_comes_with_its_auction_a_hand_and_its_frequency(sheet):
    path = sheet(
        """
        - after: 1NT
          rules:
            - {call: 3NT, when: hcp >= 10}
            - {call: P, when: hcp <= 7}
        """,
        "gaps:\n  - if: they.acted or we.bids >= 2\n",
    )
    (gap,) = faults(path)
    assert (gap.kind, gap.line, gap.proved) == ("gap", line_of(path, "hcp <= 7"), False)
    assert str(gap.auction).endswith("1NT P")
    assert bidsys.load(path).bid(gap.hand, gap.auction).rule is None
    assert 0.01 < gap.frequency < 0.09  # a fifth of the deals open 1NT, and a fifth of those have 8 or 9


def test_a_gap_too_rare_for_random_deals_is_proved_from_the_meanings(sheet):
    path = sheet(head=OPENINGS.replace("- call: P", "- {call: P, when: hcp <= 28}"))
    (gap,) = faults(path)
    assert (gap.kind, gap.proved, gap.frequency) == ("gap", True, 0)
    assert sum("JQKA".find(card.rank) + 1 for card in gap.hand) > 28


def test_an_uncovered_answer_to_a_rare_artificial_call_is_found(sheet):
    rare = """\
      - call: 4NT
        when: clubs >= 6 and diamonds >= 6
        artificial: true
        forcing: round
        then:
          - {call: 5C, when: clubs > diamonds}
          - {call: 5D, when: diamonds > clubs or diamonds > 0}
      - call: P
"""
    path = sheet(head=OPENINGS.replace("      - call: P\n", rare), tail="gaps:\n  - if: they.acted\n")
    (fault,) = [each for each in check(bidsys.load(path), deals=3).faults if each.kind == "forcing"]
    assert str(fault.auction).endswith("4NT P")
    assert str(fault.hand).endswith("..")


def test_a_gap_is_placed_in_the_sheet_and_not_in_a_convention_or_a_fallback(sheet):
    path = sheet(
        "- {after: 1NT, rules: [{call: 2NT}]}",
        "include: [blackwood, natural]\ngaps:\n  - if: we.bids >= 3\n",
    )
    gaps = faults(path, "gap")
    assert {gap.file for gap in gaps} == {str(path)}
    assert {gap.line for gap in gaps if str(gap.auction).endswith("2NT P")} == {line_of(path, "2NT")}


def test_a_rule_that_only_the_auctions_met_shut_out_is_a_remark(sheet):
    path = sheet(
        """
        - after: notrump
          rules:
            - {call: P, when: level == 1}
            - {call: 3NT}
        """
    )
    (finding,) = check(bidsys.load(path), deals=150).findings
    assert (finding.kind, finding.line, finding.fault) == ("never_fires", line_of(path, "3NT"), False)


def test_a_gap_at_every_seat_is_not_on_more_than_every_deal(sheet):
    (gap,) = faults(sheet(head=OPENINGS.replace("      - call: P\n", "")))
    assert gap.frequency == 1


def test_a_hand_that_natural_bids_is_a_gap_unless_it_is_marked(sheet):
    include = "include: [natural]\ngaps:\n  - call: P\n  - if: they.acted\n"
    assert any("games.yaml" in gap.message for gap in faults(sheet(tail=include), "gap"))
    assert faults(sheet(tail=include + "  - after: notrump ...\n")) == []


def test_a_shadowed_rule_names_the_rule_that_shadows_it(sheet):
    path = sheet("""
        - after: 1NT
          rules:
            - {call: 2S, when: spades >= 7}
            - {call: 3NT, when: hcp >= 10}
            - {call: 6NT, when: hcp >= 18}
            - call: P
        """)
    (dead,) = faults(path)
    assert (dead.kind, dead.proved, dead.line) == ("never_fires", True, line_of(path, "6NT"))
    assert f"the rule for 3NT at line {line_of(path, '3NT')}" in dead.message


@pytest.mark.parametrize(
    ("rules", "words"),
    [
        ("after: 1NT\n  rules: [{call: 2C, when: hcp >= 12 and hcp < 10}]", "no hand meets the condition"),
        ("after: 1NT\n  rules: [{call: P}, {call: 2C, when: clubs >= 6}]", "shadowed by the rule for P"),
        (
            "after: 1NT\n  rules: [{call: 2NT, when: hcp == 8}]\n"
            "- after: 1NT 2NT\n  rules: [{call: 3NT, when: hcp >= 18}]",
            "earlier calls deny",
        ),
    ],
)
def test_a_rule_that_can_never_fire(sheet, rules, words):
    (dead,) = faults(sheet(f"- {rules}"))
    assert dead.kind == "never_fires"
    assert words in dead.message


def test_a_rare_rule_is_made_to_fire_and_one_that_no_auction_reaches_is_only_a_remark(sheet):
    path = sheet("""
        - after: 1NT
          rules: [{call: 7NT, when: hcp >= 22}]
        - after: 1C
          rules: [{call: 1D}]
        """)
    (remark,) = check(bidsys.load(path), deals=50).findings
    assert (remark.fault, remark.proved, remark.line) == (False, False, line_of(path, "1D"))


ASK = """
- after: 1NT
  rules:
    - {call: 2C, when: hcp >= 8, %s}
"""


def test_a_forcing_call_that_partner_can_pass(sheet):
    path = sheet(ASK % "forcing: round" + "- after: 1NT 2C\n  rules: [{call: 2H, when: hearts >= 4}]")
    (fault,) = faults(path)
    assert (fault.kind, fault.line) == ("forcing", line_of(path, "forcing"))
    assert len(fault.hand["H"]) < 4


def test_an_artificial_call_that_can_be_left_in(sheet):
    path = sheet(
        ASK % "artificial: true" + "- after: 1NT 2C\n  rules: [{call: 2H, when: hearts >= 4}, {call: P}]"
    )
    (fault,) = faults(path)
    assert (fault.kind, fault.line) == ("left_in", line_of(path, "artificial"))
    assert str(bidsys.load(path).bid(fault.hand, fault.auction).call) == "P"


def test_a_pass_that_shows_the_suit_may_leave_an_artificial_call_in(sheet):
    answers = "[{call: P, when: clubs >= 4}, {call: 2NT}]"
    path = sheet(ASK % "artificial: true" + f"- after: 1NT 2C (any)\n  rules: {answers}")
    assert faults(path, "left_in") == []


def test_an_artificial_call_with_no_answer_is_not_excused_by_a_blanket_mark(sheet):
    path = sheet(ASK % "artificial: true, forcing: round", QUIET + "include: [natural]\n")
    (fault,) = faults(path)
    assert (fault.kind, fault.proved, fault.line) == ("unanswered", True, line_of(path, "artificial"))


@pytest.mark.parametrize(
    ("first", "second", "words"),
    [
        ("when: hcp >= 16", "when: hcp <= 3", "hcp 1-3 here, but 16-"),
        ("when: hearts >= 6", "when: spades >= 6", "spades here, but hearts"),
        ("when: hearts >= 6, tags: [transfer]", "when: hearts == 5, tags: [five]", "has the tag five"),
        ("when: hearts >= 6", "when: hearts == 5, artificial: true", "is artificial"),
    ],
)
def test_one_call_with_two_meanings(sheet, first, second, words):
    path = sheet(f"- after: 1NT\n  rules:\n    - {{call: 2D, {first}}}\n    - {{call: 2D, {second}}}")
    (fault,) = faults(path, "two_meanings")
    assert fault.line == line_of(path, second + "}")
    assert words in fault.message


def test_two_meanings_with_the_same_words_are_intended(sheet):
    rules = "".join(
        f"\n    - {{call: 2D, when: {suit} >= 6, says: A major}}" for suit in ("hearts", "spades")
    )
    assert faults(sheet(f"- after: 1NT\n  rules:{rules}")) == []


def test_two_conventions_that_claim_one_call(sheet):
    rival = sheet(
        "- after: notrump\n  rules: [{call: 2C, when: clubs >= 6, says: To play}]",
        "",
        "clubs.yaml",
        "kind: convention\nsections:\n",
    )
    (fault,) = faults(sheet(tail=QUIET + "include: [stayman, clubs.yaml]\n"), "conflict")
    assert (fault.file, fault.proved) == (str(rival), True)
    assert "clubs and stayman" in fault.message

    rival.write_text(rival.read_text().replace("    rules:", "    priority: 1\n    rules:"))
    assert faults(sheet(tail=QUIET + "include: [stayman, clubs.yaml]\n"), "conflict") == []


def test_examples_that_fail_or_cannot_be_read(sheet):
    examples = """\
examples:
  - {hand: AQ32.K54.A8.KT97, call: 1NT}
  - {hand: AQ32.K54.J8.KT97, call: 1NT}
  - {hand: AQ32.K54.J8.KT9, call: P}
"""
    path = sheet(tail=QUIET + examples)
    wrong, unreadable = faults(path)
    assert (wrong.kind, wrong.line) == ("example", line_of(path, "J8.KT97"))
    assert "needs 15 <= hcp <= 17 (hcp: 13)" in wrong.message
    assert "12 cards" in unreadable.message


def test_the_same_arguments_give_the_same_report(sheet):
    system = bidsys.load(sheet(tail=""))
    assert check(system, 60, seed=5) == check(system, 60, seed=5) != check(system, 60, seed=6)


def test_a_faulty_mark_is_a_load_error(sheet):
    with pytest.raises(bidsys.SheetError, match="unknown name 'acted'"):
        bidsys.load(sheet(tail="gaps:\n  - if: acted\n"))


def test_the_command_exits_with_1_on_faults_and_speaks_json(sheet, capsys):
    assert main(["check", str(sheet()), "--deals", "40"]) == 0
    assert "no fault" in capsys.readouterr().out
    path = sheet(ASK % "forcing: round")
    assert main(["check", str(path), "--deals", "60"]) == 1
    assert f"club.yaml:{line_of(path, 'forcing')} (proved" in capsys.readouterr().out
    assert main(["check", "--system", str(path), "--deals", "60", "--json"]) == 1
    report = json.loads(capsys.readouterr().out)
    assert (report["faults"], report["findings"][0]["kind"]) == (1, "forcing")
    assert main(["check", str(path), "--deals", "0"]) == 2


EVERY_SWITCH = dict.fromkeys(("five_card_majors", "strong_2c", "weak_nt", "jacoby", "limit_2nt"), True)
SHIPPED = [*((name, {}, ()) for name in LIBRARY.system_names()), ("nice_ideas", EVERY_SWITCH, ("baron",))]


VARIANTS = [
    pytest.param("bridgeote36", {"players": count}, (), marks=pytest.mark.slow) for count in (3, 5, 6)
]


@pytest.mark.parametrize(("name", "options", "add"), [*SHIPPED, *VARIANTS])
def test_the_shipped_sheets_pass(name, options, add):
    """A process of its own is quicker: there the garbage collector has no other test's objects to look at."""
    flags = [
        *(f"--option={key}={value}" for key, value in options.items()),
        *(f"--with={each}" for each in add),
    ]
    run = f"import gc, sys, bidsys.cli; gc.set_threshold{gc.get_threshold()}; status = bidsys.cli.main()"
    run += "; gc.freeze(); sys.exit(status)"
    command = [sys.executable, "-c", run, "check", name, *flags, "--json"]
    done = subprocess.run(command, capture_output=True, check=False)
    assert (json.loads(done.stdout)["faults"], done.returncode) == (0, 0)


FACE_UP = """\
game: bridgeote
options: {{players: {{default: {}, says: How many sit at the table}}}}
gaps: [{{if: anyone.acted}}, {{call: P, if: "not face_up(jack, S)"}}]
sections:
  - after: ""
    if: {}
    rules: [{{call: 80H, when: hearts >= 3}}]
"""


@pytest.mark.parametrize(
    ("players", "needed"), [(3, "all(face_up(jack, s) for s in suits)"), (5, "face_up(nine, C)")]
)
def test_a_rule_that_needs_rare_face_up_cards_is_reached(sheet, players, needed):
    system = bidsys.load(sheet(head=FACE_UP.format(players, needed), tail=""))
    assert "never_fires" not in {each.kind for each in check(system, deals=2).findings}


def test_a_finding_can_be_bid_again_with_its_face_up_cards(sheet, capsys):
    path = str(sheet(head=FACE_UP.format(3, "face_up_length(H) == 0"), tail=""))
    assert main(["check", path, "--deals", "30", "--json"]) == 1
    gap = json.loads(capsys.readouterr().out)["findings"][0]
    assert gap["kind"] == "gap" and "SV" in gap["exposed"]
    exposed = " ".join(gap["exposed"])
    assert bidsys.load(path).bid(gap["hand"], gap["auction"], exposed=exposed).rule is None
    main(["check", path, "--deals", "30"])
    assert f"Face up: {exposed}\n" in capsys.readouterr().out


def test_without_fixed_sides_the_trumps_of_a_calls_words_are_those_of_its_pair(sheet):
    head = dedent("""\
        game: bridgeote
        options: {players: {default: 3, says: How many sit at the table}}
        sections:
          - {if: not addressing and not anyone.bids, rules: [{call: 80S, agrees: S}]}
          - {if: not addressing and last_bid == 80S, rules: [{call: 90H, agrees: H}]}
          - if: trump == S and last_bid == 90H
            rules: [{call: 100S, when: spades >= 3, says: Three trumps or more}]
    """)
    kinds = {each.kind for each in check(bidsys.load(sheet(head=head, tail="")), deals=10).findings}
    assert not kinds & {"untrue", "never_fires"}
