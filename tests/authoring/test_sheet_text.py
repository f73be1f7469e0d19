"""One value changes in a sheet's text, and nothing else does."""

import json

import pytest

from bidsys import BidsysError
from bidsys.authoring.sheet_text import SheetText


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("options:\n  a: 1   # why\n", "options:\n  a: 2   # why\n"),
        ("options:\n    b: 1  # b\n\n# next\nx: y", "options:\n    b: 1  # b\n    a: 2\n\n# next\nx: y"),
        ("options:  # none\n  # a: 1\n", "options:  # none\n  a: 2\n  # a: 1\n"),
        ("options: {b: 1}\n", "options: {b: 1, a: 2}\n"),
        ("options: {}\n", "options: {a: 2}\n"),
        ("options: ~\n", "options: {a: 2}\n"),
        ("options:\n\u00a0\u00a0a: '1'\n\t\n", "options:\n\u00a0\u00a0a: 2\n\t\n"),
        ("options: {\n  b: 1  # b\n}", "options: {\n  b: 1,  # b\n  a: 2\n}"),
        ("name: é♥🂡\n\n# Rules\nsections: []", "name: é♥🂡\noptions:\n  a: 2\n\n# Rules\nsections: []"),
        ("says: >\n  Long\n  words\n\nx: y\n", "says: >\n  Long\n  words\noptions:\n  a: 2\n\nx: y\n"),
        ("x: &n 1\noptions:\n  b: *n\n", "x: &n 1\noptions:\n  b: *n\n  a: 2\n"),
        ('{\n "name": "x",\n "gaps": []\n}', '{\n "name": "x",\n "options": {"a": 2},\n "gaps": []\n}'),
    ],
)
def test_a_value_is_set(before, after):
    assert SheetText(before).with_value(("options", "a"), 2) == after


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("drop:\n", "drop:\n  - b\n"),
        ("drop: []\n", "drop: [b]\n"),
        ("drop: [a]  # c\n", "drop: [a, b]  # c\n"),
        ("drop:\n- a  # c\nx: y\n", "drop:\n- a  # c\n- b\nx: y\n"),
        ("drop:\n  - x: y\n    z: [w]\n\n# c\n", "drop:\n  - x: y\n    z: [w]\n  - b\n\n# c\n"),
        ("drop: [\n  a,  # c\n]\n", "drop: [\n  a,  # c\n  b,\n]\n"),
        ('{"drop": [\n  "a"\n]}', '{"drop": [\n  "a",\n  "b"\n]}'),
    ],
)
def test_an_item_is_added_and_removed_again(before, after):
    assert SheetText(before).with_item("drop", "b") == after
    assert SheetText(after).without(("drop", int("a" in before or "z" in before))) == before


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("drop: a  # c\n", "drop: []  # c\n"),
        ("drop: [a, b]", "drop: [b]"),
        ("drop:\n  - a  # since May\n  - b\n", "drop:\n  # since May\n  - b\n"),
        ("drop:\n  - x: '#1'\n    # c\n    z: w\n  - b", "drop:\n  # c\n  - b"),
        ("drop:\n  -\n    x: y\n  - b", "drop:\n  - b"),
    ],
)
def test_the_comments_of_a_removed_item_stay(before, after):
    assert SheetText(before).without(("drop", 0)) == after


def test_a_single_text_becomes_a_list():
    assert SheetText("drop: Weak twos, old").with_item("drop", "b") == 'drop: ["Weak twos, old", b]'


def test_json_stays_json():
    text = SheetText('{"extends":"sayc"}').with_item("include", "dopi")
    assert json.loads(SheetText(text).with_value(("name",), "Nôtre")) == {
        "extends": "sayc",
        "include": ["dopi"],
        "name": "Nôtre",
    }


def test_a_number_sign_in_an_old_name_is_part_of_it():
    assert SheetText("name: Club #2  # c\n").with_value(("name",), "New") == "name: New  # c\n"


@pytest.mark.parametrize("text", ["options: {a: &n 1, b: *n}", "x: &n 1\noptions: {a: *n}", "a: [", "- a"])
def test_what_cannot_be_changed_safely_is_refused(text):
    with pytest.raises(BidsysError, match=r"by hand|mistakes"):
        SheetText(text).with_value(("options", "a"), 2)
