"""Explanations could be given to an opponent."""

import itertools
import re

import pytest
import sheetkit as kit

import bidsys
from bidsys.authoring.check.claims import claims_in
from bidsys.deals import random_deals
from bidsys.games import BRIDGE
from bidsys.rules.sheet.models import written_rules
from bidsys.rules.sheet.reader import read_sheet
from bidsys.system import LIBRARY


@pytest.mark.parametrize(
    ("condition", "shows"),
    [
        ("15-17 hcp, balanced", ["15-17 HCP", "balanced"]),
        ("6 hearts or 6 spades, 5-9 hcp", ["5-9 HCP", "six hearts or six spades"]),
        ("5-4 in majors", ["4+ spades", "4+ hearts", "5+ hearts or 5+ spades"]),
        ("longest_length >= 7", ["a suit of 7+ cards"]),
        ("shape 4441", ["4-4-4-1 shape"]),
        ("balanced, 12-14 hcp or 18-19 hcp", ["12-14 or 18-19 HCP", "balanced"]),
        ("1 clubs, has(ace, C)", ["a singleton in clubs", "has the ace of clubs"]),
        ("1 aces, 0 clubs", ["1 ace", "a void in clubs"]),
        ("1 key_cards(S) or 4 key_cards(S)", ["1 or 4 key cards for spades"]),
        ("10-12 dummy_points(H), 4 hearts", ["10-12 points in support of hearts", "four hearts"]),
        (
            "6 hearts and 5-9 hcp or balanced and 20-22 hcp",
            ["either 5-9 HCP, six hearts; or 20-22 HCP, balanced"],
        ),
    ],
)
def test_what_a_call_shows(condition, shows):
    found = kit.load(kit.when(condition)).read("7NT")[0].shows
    assert [
        fact for fact in found if fact in shows or ("HCP" not in fact and not fact.startswith("0-"))
    ] == shows


def test_each_rules_words_are_an_alternative_with_its_own_range():
    rules = [("0-5 hcp", "Weak, {hcp} HCP."), ("12-14 hcp", "An opening, {hcp} HCP"), ("20 hcp", "DOPI")]
    lines = ", ".join(f'{{call: 2C, when: {when}, says: "{says}"}}' for when, says in rules)
    system = kit.load(f"sections: [{{rules: [{lines}]}}]")
    assert system.read("2C")[0].says == "Weak, 0-5 HCP; or an opening, 12-14 HCP; or DOPI"


def test_many_reasons_for_one_thing_are_left_out():
    lines = ", ".join(f'{{call: 2C, when: {n} hcp, says: "To play, with {n} HCP"}}' for n in (5, 6, 7))
    assert kit.load(f"sections: [{{rules: [{lines}]}}]").read("2C")[0].says == "To play"


def test_the_words_of_a_shipped_rule_follow_an_edit():
    system = kit.load("extends: sayc\ndefine: {two_level_values: 7+ hcp}")
    assert not re.search(r"\b(9|10)\b", system.bid("K8.963.AQ732.874", "1S P").says)


@pytest.mark.parametrize("name", LIBRARY.system_names())
def test_no_explanation_has_a_code_name_or_a_slash(name):
    system = bidsys.load(name)
    for deal in itertools.islice(random_deals(4, system.game), 12):
        for meaning in system.read(system.auction(deal).auction):
            assert not re.search(r"[_/]|\w\(|\bhcp\b", " ".join([meaning.says, *meaning.shows]))


def test_no_shipped_rule_types_a_range_of_points_or_leaves_out_the_unit():
    for path in (*LIBRARY.systems.rglob("*.yaml"), *LIBRARY.conventions.rglob("*.yaml")):
        for rule in written_rules(read_sheet(path, []).sheet.sections):
            typed = [
                each for each in claims_in(rule.says, BRIDGE.call("P")) if each.subject in ("hcp", "points")
            ]
            assert not typed, (path.name, rule.says)
            assert not re.search(
                r"\{(hcp|\w*points[^}]*)\}(?! (HCP|high-card|points (with|in)))", rule.says
            ), rule.says


def test_words_in_quotes_are_translated():
    says = "{'Five' if seat == 3 else 'Six'} cards"
    table = f"""translate: {{fr: {{"{says}": "{{'Cinq' if seat == 3 else 'Six'}} cartes"}}}}"""
    path = kit.write(f'sections: [{{rules: [{{call: 2H, says: "{says}"}}]}}]\n{table}')
    assert bidsys.load(path, lang="fr").read("P P 2H")[-1].says == "Cinq cartes"


def test_the_words_of_a_base_that_still_makes_the_call_are_given_too():
    base = "sections: [{rules: [{call: 3NT, when: 6+ clubs and 18-22 hcp, says: Long clubs}]}]"
    rule = '{call: 3NT, when: 19 hcp and balanced, says: "Balanced, {hcp} HCP"}'
    system = kit.load(f"extends: base.yaml\nsections: [{{rules: [{rule}]}}]", base=base)
    assert system.read("3NT")[0].says == "Balanced, 19 HCP; or long clubs"


def test_words_list_suits_and_tell_a_length_as_an_ordinal():
    says = "Jack {ordinal(spades)}, or {short}; not {others}"
    sheet = kit.write(f"""
        define: {{others: "[s for s in suits if s != S]", short: 2}}
        sections: [{{rules: [{{call: 1S, when: spades == 4, says: "{says}"}}]}}]
        translate: {{fr: {{"{says}": "Valet {{spades}}, ou {{ordinal(short)}} ; ni {{others}}"}}}}
    """)
    assert bidsys.load(sheet).read("1S")[0].says == "Jack fourth, or 2; not clubs, diamonds and hearts"
    french = bidsys.load(sheet, lang="fr").read("1S")[0].says
    assert french == "Valet 4, ou second ; ni trèfle, carreau et cœur"
