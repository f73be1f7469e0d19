"""A sheet replaces its base's calls and terms, and changes nothing else."""

import random

import pytest
import sheetkit as kit

import bidsys

BASE = """
sections:
  - after: ""
    rules:
      - {call: 2C, when: 22+ hcp, artificial: true, forcing: round, tags: [strong]}
      - {call: 1NT, when: balanced and 15-17 hcp, tags: [notrump], then: [{call: 3NT, when: 10+ hcp}]}
      - {call: 2x, for: {x: [S, H, D]}, when: 6 x and 5-9 hcp, tags: [preempt]}
      - {call: 1M, for: {M: [S, H]}, when: 12+ hcp and 5+ M, tags: [one_suit]}
      - {call: 1C, when: 12+ hcp, tags: [one_suit]}
  - after: one_suit:M
    rules:
      - {call: 3M, when: 3+ M and 10-12 hcp, tags: [invitation], agrees: M}
      - {call: 1NT, when: 6+ hcp}
  - if: partner.acted
    rules: [{call: 7NT, when: 21+ hcp}]
"""
MONSTER, BOTH_MAJORS, SIX_HEARTS = "AKQJ2.AK4.AK8.K9", "AQ32.KJ54.Q8.J97", "54.KQJ932.Q8.J97"


def extension(rules, after='""', replaces="calls", base="base.yaml", head="", **others):
    text = (
        f"extends: {base}\n{head}\nsections:\n  - {{after: {after}, replaces: {replaces}, rules: [{rules}]}}"
    )
    return kit.load(text, base=BASE, **others)


def test_a_rule_stands_where_the_old_one_stood_and_the_old_one_goes():
    system = extension("{call: 1S, when: 14+ hcp and 4+ spades}")
    calls = [kit.call(system, hand) for hand in (MONSTER, kit.SIXTEEN, "AQ32.KJ4.K8.QT97", kit.SPADES)]
    assert calls == ["2C", "1NT", "1NT", "1C"]
    assert kit.call(system, "AQ32.KJ4.K8.JT97") == "1S"
    assert [rule.sheet for rule in system.read("1S")[0].rules] == [system.bid("AQ32.KJ4.K8.JT97").rule.sheet]


def test_each_call_has_its_own_place_whatever_the_order_of_writing():
    system = extension("{call: 1C, when: 11+ hcp}, {call: 1NT, when: balanced and 12-14 hcp}")
    assert [kit.call(system, hand) for hand in (kit.TWELVE, kit.SIXTEEN)] == ["1NT", "1C"]


def test_the_calls_of_one_old_rule_keep_the_order_of_writing():
    system = extension("{call: 1H, when: 12+ hcp and 4+ hearts}, {call: 1S, when: 12+ hcp and 4+ spades}")
    assert kit.call(system, BOTH_MAJORS) == "1H"
    assert kit.call(extension("{call: 1H, when: 10+ hcp and 5+ hearts}"), "AQ532.KJ542.Q.J9") == "1S"


def test_rules_with_none_of_the_bases_between_them_keep_the_order_of_writing():
    system = extension("{1C: 12+ hcp and 6+ clubs}, {1M: 12+ hcp and 4+ M}, {1C: 12+ hcp}")
    assert [kit.call(system, hand) for hand in ("AQ32.5.K7.KJ9742", kit.TWELVE)] == ["1C", "1S"]


def test_a_priority_puts_a_rule_first():
    assert kit.call(extension("{1S: 4+ spades}", replaces="calls, priority: 1"), kit.SIXTEEN) == "1S"


def test_a_call_that_the_base_lacks_comes_first_and_a_false_rule_gives_a_call_up():
    system = extension("{call: 6S, when: 5+ spades and 25+ hcp}, {call: 2H, when: false}")
    assert [kit.call(system, hand) for hand in (MONSTER, SIX_HEARTS)] == ["6S", "P"]
    assert system.read("2H")[0].outside


def test_tags_agreement_and_answers_are_kept():
    system = extension("{call: 1NT, when: balanced and 12-14 hcp}")
    assert (system.read("1NT")[0].tags, kit.call(system, kit.TWELVE, "1NT P")) == ({"notrump"}, "3NT")
    raised = extension("{call: 3M, when: 4+ M}", after="1M").read("1H P 3H")[-1]
    assert (raised.tags, raised.agrees) == ({"invitation"}, "H")


@pytest.mark.parametrize(
    ("keys", "tags"),
    [
        ("says: Weak", {"preempt"}),
        ("tags: [mine]", {"mine"}),
        ("tags: []", set()),
        ("artificial: true", set()),
        ("forcing: round", set()),
    ],
)
def test_a_call_of_another_kind_keeps_no_tags(keys, tags):
    assert extension(f"{{call: 2D, when: 6+ hearts, {keys}}}").read("2D")[0].tags == tags


def test_all_leaves_only_the_general_rules():
    system = extension("{call: 2M, when: 3+ M and 0-12 hcp}", after="1M", replaces="all")
    calls = [kit.call(system, hand, "1H P") for hand in (kit.TWELVE, "AQ32.K4.J82.QT97", MONSTER)]
    assert calls == ["2H", "P", "7NT"]
    assert system.bid(kit.TWELVE, "1H P").why_not("3H") == []
    assert kit.call(system, kit.TWELVE, "1NT P") == "3NT"


def test_it_holds_only_where_the_sections_condition_does():
    system = extension("{call: 1NT, when: 12 hcp}", replaces="all, if: seat == 3")
    assert [kit.call(system, kit.TWELVE, auction) for auction in ("", "P P")] == ["1C", "1NT"]


def test_a_replacement_can_be_replaced_in_turn():
    middle = (
        'extends: base.yaml\nsections: [{after: "", replaces: calls, rules: [{call: 1S, when: 4+ spades}]}]'
    )
    system = extension("{call: 1S, when: 3+ spades}", base="middle.yaml", middle=middle)
    assert [kit.call(system, hand) for hand in (MONSTER, "AQ3.K542.J8.QT97")] == ["2C", "1S"]
    assert system.read("1S")[0].tags == {"one_suit"}


def test_the_bases_conventions_give_way_and_the_sheets_own_stay():
    system = extension("{call: 2H, when: 5 hearts}", "1NT", "all", "sayc", "include: [texas]")
    hands = "83.QJ962.732.874", "K83.Q96.A732.Q74", "83.AQJ962.K32.87"
    assert [kit.call(system, hand, "1NT P") for hand in hands] == ["2H", "3NT", "4D"]


def test_a_convention_replaces_the_systems_call():
    gadget = (
        'kind: convention\nsections: [{after: "", replaces: calls, rules: [{call: 2D, when: 6+ hearts}]}]'
    )
    system = kit.load("extends: base.yaml\ninclude: [gadget.yaml]", base=BASE, gadget=gadget)
    assert [kit.call(system, hand) for hand in ("AK.AKQJ32.AK.Q97", "54.Q8.KQJ932.J97")] == ["2C", "P"]


def test_it_works_with_three_players():
    rule = "{call: 80S, when: 6+ spades and not addressing, says: Mine}"
    system = extension(rule, base="bridgeote36", head="options: {players: 3}")
    assert system.position(dealer="A").meaning("80S").says == "Mine"


@pytest.mark.parametrize(
    ("section", "words"),
    [
        ("{replaces: true, rules: [{call: P}]}", "one of 'calls' or 'all'"),
        ("{replaces: all}", "needs rules"),
        ("{rules: [{call: P, replace: true}]}", "'replaces: calls'"),
    ],
)
def test_a_slip_is_explained(section, words):
    (problem,) = kit.problems(f"sections: [{section}]")
    assert words in f"{problem.message} {problem.hint}"


def test_a_definition_changes_no_shipped_rule_by_accident():
    sayc = bidsys.load("sayc")
    offered = {name for sheet in sayc.sheets.values() for name in sheet.replaceable}
    taken = {head.partition("(")[0] for sheet in sayc.sheets.values() for head in sheet.define} - offered
    lines = "".join(
        f"  {name}: hcp == 3\n" for name in sorted({*taken, "tricks", "total_points", "controls"})
    )
    system = kit.load(
        f"extends: sayc\ndefine:\n{lines}sections: [{{after: 7C, rules: [{{call: 7D, when: exploring}}]}}]"
    )
    rng = random.Random(17)
    for deal in ("N:" + " ".join(kit.random_hands(rng)) for _ in range(25)):
        assert str(system.auction(deal)) == str(sayc.auction(deal))
    assert kit.call(system, "8642.973.Q84.J53", "7C P") == "7D"


@pytest.mark.parametrize(
    ("base", "text", "hand", "auction", "call"),
    [
        ("sayc", "define: {opening: 13+ hcp}", kit.TWELVE, "", "P"),
        ("sayc", "define: {two_level_values: 9+ hcp}", "K8.963.AQ73.8742", "1S P", "2C"),
        ("sayc", "define: {balanced: balanced and spades < 4}", kit.SIXTEEN, "", "1C"),
        ("sayc", "define: {game_total(x): 20}", "K83.Q96.8732.874", "1NT P", "3NT"),
        ("nice_ideas", "define: {game_total(x): 20}", "K832.Q96.873.874", "1NT P", "2C"),
        ("sayc", "define: {sound_two(x): 'false'}", SIX_HEARTS, "", "2H"),
        ("sayc", "redefine: {sound_two(x): 'false'}", SIX_HEARTS, "", "P"),
    ],
)
def test_an_offered_term_is_replaced_and_another_only_on_demand(base, text, hand, auction, call):
    assert kit.call(kit.load(f"extends: {base}\n{text}"), hand, auction) == call


@pytest.mark.parametrize(
    ("offer", "call"), [("", "7NT"), ("replaceable: [mine]", "7NT"), ("replaceable: []", "P")]
)
def test_ones_own_base_offers_every_term_unless_it_lists_some(offer, call):
    base = kit.when("mine", f"{offer}\ndefine: {{mine: 20+ hcp}}")
    assert kit.call(kit.load("extends: base.yaml\ndefine: {mine: 10+ hcp}", base=base), kit.TWELVE) == call


def test_a_shipped_system_does_not_replace_the_term_of_a_users_convention():
    gadget = kit.when("opening", "kind: convention\ndefine: {opening: hcp <= 1}")
    assert kit.call(kit.load("extends: sayc\ninclude: [gadget.yaml]", gadget=gadget), kit.WEAK) == "7NT"


def test_an_offer_of_nothing_is_an_error():
    (problem,) = kit.problems("replaceable: [mime]\ndefine: {mine: 1}")
    assert (problem.message, problem.hint) == ("nothing defines 'mime'", "Did you mean 'mine'?")


def test_a_new_convention_goes_ahead_of_the_base_but_not_of_the_rules_above_it():
    convention = '{1C: "16+ hcp [artificial, forcing]"}'
    assert [kit.call(extension(convention), hand) for hand in (MONSTER, kit.SIXTEEN)] == ["1C", "1C"]
    system = extension("{1NT: balanced and 15-17 hcp}, " + convention)
    assert [kit.call(system, hand) for hand in (kit.SIXTEEN, "AKQJ2.AK43.3.872")] == ["1NT", "1C"]
