"""Options, includes, definitions, and the order in which sheets are tried."""

import pytest
import sheetkit as kit
from sheetkit import HEARTS, SIXTEEN, TWELVE, WEAK, call

import bidsys
from bidsys import BidsysError

BASE = """
    name: Base
    options:
      weak: {default: false, says: A weak notrump}
      asking: true
    define:
      low: 12 if weak else 15
    include:
      - chapter.yaml
      - {sheet: ask.yaml, if: asking, over: [opening], options: {floor: 8}}
      - floor.yaml
    sections:
      - title: Openings
        after: ""
        rules: [{call: 1NT, when: balanced and low <= hcp <= low + 2, tags: [notrump, opening]}]
      - title: Responses
        after: notrump
        rules: [{call: 2C, when: clubs >= 3, says: Natural}]
"""
FILES = {
    "chapter": """
        options: {weak_overcall: false}
        sections:
          - after: (1x)
            rules: [{call: 1NT, when: hcp >= low or weak_overcall, tags: [notrump]}]
    """,
    "ask": """
        kind: convention
        over: [notrump]
        options: {floor: 0}
        define: {wanted: spades == 4}
        sections:
          - title: Asking
            after: notrump
            rules: [{call: 2C, when: wanted and hcp >= floor, artificial: true, says: Asks}]
    """,
    "floor": """
        kind: fallback
        sections:
          - title: Long suits
            defer: true
            rules:
              - {call: cheapest x, for: {x: suits}, when: length(x) >= 5}
              - {call: 1NT, when: hcp >= 10}
    """,
}


def base(**more):
    return bidsys.load(kit.write(BASE, **FILES), **more)


def extended(text, **others):
    return kit.load(f"extends: base.yaml\n{text}", base=BASE, **FILES, **others)


def test_an_option_changes_all_that_follows_from_it():
    assert base().read("1NT")[0].range("hcp") == (15, 17)
    weak = base(options={"weak": "yes"})
    assert (call(weak, TWELVE), weak.read("1NT")[0].range("hcp")) == ("1NT", (12, 14))
    assert weak.options == {"weak": True, "asking": True, "weak_overcall": False, "ask.floor": 8}


@pytest.mark.parametrize(
    ("more", "message"),
    [
        ({"options": {"week": True}}, "unknown option 'week'. Did you mean 'weak'"),
        ({"options": {"weak": 15}}, "weak is true or false, not '15'"),
        ({"options": {"ask.floor": float("nan")}}, "floor is a number"),
        ({"options": ["weak"]}, "options is a mapping"),
        ({"drop": ["Opening"]}, "Did you mean 'Openings'"),
        ({"add": ["staymann"]}, "Did you mean 'stayman'"),
        ({"add": 5}, "there is no convention '5'"),
        ({"add": ["nice_ideas"]}, "is a whole system"),
        ({"lang": "xx"}, "no language 'xx'"),
        ({"lang": ["fr"]}, "lang is a text"),
    ],
)
def test_bad_arguments_to_load(more, message):
    with pytest.raises(BidsysError, match=message):
        base(**more)


def test_a_convention_comes_before_the_system_and_bars_its_natural_call():
    system = base()
    assert system.bid(TWELVE, "1NT P").says == "Asks"
    assert call(system, WEAK, "1NT P") == "P"
    reasons = [attempt.reason for attempt in system.bid(WEAK, "1NT P").why_not("2C")]
    assert reasons[:2] == ["needs hcp >= floor (hcp: 1)", "2C is artificial here"]
    assert system.read("1NT P 2C")[-1].range("spades") == (4, 4)


def test_an_include_is_narrowed_set_and_switched():
    assert base().bid(TWELVE, "1D 1NT P").says == "Natural"
    assert base(options={"ask.floor": 0}).bid(WEAK, "1NT P").says == "Asks"
    assert base(options={"asking": False}).bid(TWELVE, "1NT P").says == "Natural"


def test_a_deferring_section_leaves_the_system_its_calls():
    assert [call(base(), hand) for hand in (HEARTS, TWELVE)] == ["1H", "P"]
    assert call(base(drop=["Openings"]), TWELVE) == "1NT"


@pytest.mark.parametrize("name", ["ask", "Asking"])
def test_a_convention_or_its_section_is_dropped(name):
    own = kit.load(f"{BASE}    drop: [{name}]", **FILES)
    for system in (base(drop=[name]), extended(f"drop: [{name}]"), *[own] * (name == "Asking")):
        assert system.bid(TWELVE, "1NT P").says == "Natural"


def test_a_chapter_and_the_basic_readings_are_dropped():
    assert call(base(drop="chapter"), SIXTEEN, "1D") == "1NT"
    assert base(drop="chapter").bid(SIXTEEN, "1D").rule.section == "Long suits"
    assert base(drop=["Calls outside the system"]).read("3S")[0].range("spades")[0] == 0


def test_an_added_convention_comes_first():
    added = kit.write("kind: convention\nsections: [{after: notrump, rules: [{call: 3NT}]}]")
    assert call(base(add=[added]), TWELVE, "1NT P") == call(base(add=added), TWELVE, "1NT P") == "3NT"


def test_a_section_is_replaced():
    system = extended(
        "drop: Openings\nsections: [{title: Openings, after: '', rules: [{call: 1C, when: hcp > 15}]}]"
    )
    assert call(system, SIXTEEN) == "1C"


def test_definitions_are_replaced_for_every_layer():
    system = extended("define: {low: 10, wanted: hearts >= 5}")
    assert system.read("1NT")[0].range("hcp") == (10, 12)
    assert (call(system, TWELVE, "1D"), system.bid(HEARTS, "1NT P").says) == ("1NT", "Asks")


def test_a_definition_may_replace_a_measure_and_build_on_it():
    system = extended("define: {balanced: balanced and (hearts < 5 or seat == 4)}\noptions: {weak: on}")
    assert [call(system, HEARTS, auction) for auction in ("", "P P P")] == ["1H", "1NT"]
    assert "12-14 HCP" in system.read("1NT")[0].shows


def test_an_extending_sheet_sets_the_option_of_a_chapter():
    assert call(extended("options: {weak_overcall: true}"), WEAK, "1D") == "1NT"
    top = "extends: base.yaml\noptions: {weak_twos: 5}"
    files = {"base": "options: {weak_two: 1}\ninclude: [part.yaml]", "part": "options: {weak_twos: 2}"}
    assert kit.load(top, **files).options == {"weak_two": 1, "weak_twos": 5}


@pytest.mark.parametrize("text", ["NO", "on", "N", "2"])
def test_a_scalar_stays_what_its_field_needs(text):
    top = f"""
        extends: base.yaml
        name: {text}
        options: {{style: {text}}}
        sections: [{{title: {text}, rules: [{{call: 1C, says: {text}, artificial: NO, priority: 2}}]}}]
    """
    system = kit.load(top, base="options: {style: plain}")
    decision = system.bid(WEAK)
    assert system.name == system.options["style"] == decision.says == decision.rule.section == text
    assert not decision.meaning.artificial


def test_priority_then_layer_then_the_written_order():
    def sheet(kind, level):
        return f"""
            kind: {kind}
            sections:
              - rules:
                  - {{call: {level}C, when: hcp > 30, priority: -1}}
                  - {{call: {level}D, when: hcp > 30}}
              - priority: 1
                rules:
                  - {{call: {level}H, when: hcp > 30}}
                  - {{call: {level}S, when: hcp > 30, priority: 0}}
        """

    system = kit.load(
        sheet("system", 1) + "    extends: base.yaml",
        base=sheet("system", 3) + "    include: [floor.yaml, gadget.yaml]",
        gadget=sheet("convention", 2),
        floor=sheet("fallback", 4),
    )
    order = " ".join(str(attempt.call) for attempt in system.bid(WEAK).tried())
    assert order == "1H 2H 3H 4H 1D 1S 2D 2S 3D 3S 4D 4S 1C 2C 3C 4C"


def test_a_section_adds_its_conditions_to_each_rule():
    system = kit.load(
        "sections: [{if: seat == 3, when: hcp > 12, rules: [{call: 1H, when: hearts > 4}, {call: 1C}]}]"
    )
    assert [call(system, hand, "P P") for hand in (HEARTS, SIXTEEN, TWELVE)] == ["1H", "1C", "P"]
    assert call(system, HEARTS) == "P"


def test_an_unused_definition_may_take_any_kind_of_argument():
    assert kit.load("define:\n  long(t): length(t) > 5\n  weak(p): p.hcp.max < 8").name == "club"


WITH_A_CHAPTER = {
    "ask": "kind: convention\noptions: {more: true}\ninclude: [{sheet: part.yaml, if: more}]",
    "part": "options: {low: 10, word: a}\nsections: [{rules: [{call: 1C, when: hcp >= low}]}]",
    "base": "include: [{sheet: ask.yaml, options: {low: 11}}]",
    "named": "extends: base.yaml\noptions: {ask.low: 12}",
}


@pytest.mark.parametrize(
    ("sheet", "low"),
    [
        ("extends: base.yaml", 11),
        ("extends: named.yaml", 12),
        ("extends: named.yaml\noptions: {ask.low: 13}", 13),
        ("extends: named.yaml\ninclude: [{sheet: ask.yaml, options: {low: 13}}]", 13),
        ("extends: named.yaml\ninclude: [ask.yaml]", 12),
        ("options: {ask.low: 13}\ninclude: [{sheet: ask.yaml, options: {low: 9}}]", 13),
    ],
)
def test_the_highest_sheet_sets_an_option_of_a_conventions_chapter(sheet, low):
    path = kit.write(sheet, **WITH_A_CHAPTER)
    system = bidsys.load(path)
    assert (system.options["ask.low"], kit.call(system, kit.TWELVE)) == (low, "1C" if low <= 12 else "P")
    assert bidsys.load(path, {"ask.low": 20}).options["ask.low"] == 20


def test_a_setting_is_harmless_where_its_convention_or_chapter_is_left_out():
    path = kit.write("extends: named.yaml\noptions: {ask.word: no}", **WITH_A_CHAPTER)
    assert bidsys.load(path).options["ask.word"] == "no"
    assert bidsys.load(path, drop=["ask"]).options == {}
    assert bidsys.load(path, {"ask.more": False}).options == {"ask.more": False}


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("options: {ask.lw: 1}", "unknown option 'ask.lw' Did you mean 'ask.low'?"),
        ("options: {asks.low: 1}", "unknown option 'asks.low' Did you mean 'ask.low'?"),
        ("options: {ask.low: high}", "the option ask.low is a number, not 'high' "),
        ("include: [{sheet: ask.yaml, options: {lw: 1}}]", "unknown option 'lw' Did you mean 'low'?"),
    ],
)
def test_a_wrong_setting_for_a_convention_is_named_with_its_line(line, message):
    (problem,) = kit.problems(f"extends: base.yaml\n{line}", **WITH_A_CHAPTER)
    assert (problem.line, f"{problem.message} {problem.hint}") == (2, message)
