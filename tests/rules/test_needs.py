"""What a convention needs of a system, and which conventions make way for it."""

from pathlib import Path

import pytest
import sheetkit as kit

import bidsys

BASE = """
    options: {strong: true}
    include: [old.yaml]
    sections:
      - after: ""
        if: strong
        rules: [{call: 1NT, when: balanced, tags: [notrump, opening]}]
"""


def convention(call, *lines):
    rules = f"sections: [{{after: notrump, rules: [{{call: {call}, tags: asking}}]}}]"
    return "\n".join(["kind: convention", *lines, rules])


FILES = {
    "base": BASE,
    "old": convention("2C"),
    "new": convention("2D", "replaces: old"),
    "extra": convention("2H", "needs: [notrump, asking]"),
}


def load(top, add=(), options=None, drop=(), **others):
    path = kit.write(top, **FILES | others)
    return bidsys.load(path, options, [path.with_name(f"{name}.yaml") for name in add], drop)


def played(system):
    return [Path(file).stem for file, sheet in system.sheets.items() if sheet.kind == "convention"]


def problem(*args, **more):
    with pytest.raises(bidsys.SheetError) as caught:
        load(*args, **more)
    (only,) = caught.value.problems
    return only


def test_an_added_or_included_convention_takes_the_place_of_those_it_replaces():
    assert played(load(BASE, ["new"])) == played(load("extends: base.yaml\ninclude: [new.yaml]")) == ["new"]


def test_the_replaced_one_can_be_swapped_back():
    assert played(load("extends: base.yaml\ninclude: [new.yaml]", ["old"])) == ["old"]


def test_of_two_added_rivals_the_first_stays():
    assert played(load(BASE, ["new", "old"])) == ["new"]


def test_the_replaced_one_may_still_be_dropped_by_name():
    assert played(load(BASE, ["new"], drop=["old"])) == ["new"]


def test_one_sheet_cannot_include_both():
    fault = problem("include: [old.yaml, new.yaml]")
    assert fault.message == "this sheet also includes old, and one of the two replaces the other"
    assert (fault.line, fault.column) == (1, 21)


def test_a_slip_in_replaces_is_found_but_a_stranger_is_not():
    assert played(load(BASE, ["new"], new=convention("2D", "replaces: our_relay"))) == ["new", "old"]
    assert "'blackwood'" in problem(BASE, ["new"], new=convention("2D", "replaces: blakwood")).hint


def test_a_need_is_met_by_a_tag_or_by_a_conventions_name():
    assert played(load(BASE, ["extra"])) == ["extra", "old"]
    assert played(load(BASE, ["extra"], extra=convention("2H", "needs: old"))) == ["extra", "old"]


def test_a_conventions_own_tag_does_not_meet_its_need():
    fault = problem(BASE, ["extra"], drop=["old"])
    assert fault.message == "extra needs a call with the tag 'asking', and this system has none"
    assert (Path(fault.file).name, fault.line, fault.column) == ("extra.yaml", 2, 18)
    assert "tags: [asking]" in fault.hint


def test_the_option_that_would_meet_a_need_is_named():
    assert problem(BASE, ["extra"], {"strong": False}).hint == "It would have one if strong."


def test_over_changes_the_tag_that_is_needed():
    hung = "kind: convention\nover: weak\nneeds: weak\nsections: [{after: weak, rules: [{call: 2S}]}]"
    system = load("extends: base.yaml\ninclude: [{sheet: extra.yaml, over: opening}]", extra=hung)
    assert kit.call(system, kit.WEAK, "1NT P") == "2S"


def test_a_missing_convention_is_the_only_fault_reported():
    with pytest.raises(bidsys.SheetError) as caught:
        bidsys.load("nice_ideas", add=["dopi"], drop=["blackwood"])
    (fault,) = caught.value.problems
    assert fault.message == "dopi needs the convention blackwood, which this system does not play"
    assert "--with blackwood" in fault.hint


@pytest.mark.parametrize("key", ["needs", "replaces"])
def test_only_a_convention_has_these_keys(key):
    assert problem(f"{key}: stayman").message == f"only a convention has '{key}'"


@pytest.mark.parametrize("add", [["smolen"], ["garbage_stayman", "smolen"], ["stayman", "smolen"]])
def test_a_convention_that_needs_a_tag_and_gives_it_adds_hands_to_that_call(add):
    system = bidsys.load("sayc", add=add)
    hands = "K832.Q964.A73.Q7", "AQ965.K432.J3.98"
    assert [kit.call(system, hand, "1NT P") for hand in hands] == ["2C", "2C"]
    assert all(map(system.read("1NT P 2C")[-1].allows, hands))
