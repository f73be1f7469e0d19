"""Reading calls, explaining them, and the system as an object."""

import random
from concurrent.futures import ThreadPoolExecutor

import pytest
import sheetkit as kit
from sheetkit import HEARTS, SIXTEEN, TWELVE, WEAK, call

import bidsys
from bidsys import BidsysError, IllegalCallError

SHEET = """
    format: 1
    name: Five-card majors
    options: {low: 15}
    sections:
      - title: Openings
        after: ""
        rules:
          - call: 1NT
            when: balanced and low <= hcp <= low + 2
            says: Balanced, {hcp} points
          - call: 1M
            for: {M: [S, H]}
            when: length(M) >= 5 and hcp >= 13
            says: Five or more {M}, {{not}} {low - 11}
          - call: 1D
            when: hcp >= 13 and (diamonds > clubs or diamonds == clubs >= 4)
          - call: 1C
            when: hcp >= 13
      - after: 1m
        rules:
          - {call: 1H, when: hearts >= 4 and support_points(H) + partner.hcp.min >= 19}
      - after: 1m 1H
        rules:
          - {call: 1NT, when: balanced and hcp <= 17 and diamonds <= 3}
          - {call: 2NT, when: hcp <= 10, says: Impossible}
      - after: (1NT)
        rules:
          - {call: X, when: hcp >= rho.hcp.min, says: Penalty}
          - {call: 2C, when: hearts >= 5, says: Hearts}
          - {call: 2C, when: spades >= 5, says: Spades}
    translate:
      fr:
        "Five or more {M}, {{not}} {low - 11}": Cinq cartes à {M}
"""


@pytest.fixture(scope="module")
def system():
    return kit.load(SHEET)


def test_a_call_denies_the_rules_ahead_of_it(system):
    assert system.read("1C P 1H P 1NT")[-1].range("hcp") == (13, 14)
    rebid = system.read("1D P 1H P 1NT")[-1]
    assert [rebid.values(suit) for suit in ("spades", "hearts", "diamonds", "clubs")] == [
        (4,),
        (4,),
        (3,),
        (2,),
    ]
    assert system.read("P")[0].range("hcp") == (0, 12)


def test_a_meaning_allows_exactly_the_hands_that_make_a_simple_call(system):
    rng = random.Random(2)
    meanings = {text: system.read(text)[0] for text in ("P", "1C", "1D", "1H", "1S", "1NT")}
    for hand in (hand for _ in range(100) for hand in kit.random_hands(rng)):
        assert [text for text, meaning in meanings.items() if meaning.allows(hand)] == [call(system, hand)]


def test_ranges_of_any_expression(system):
    (opening,) = system.read("1NT")
    assert opening.range("spades + hearts") == (5, 8)
    assert opening.range("total_points") == (15, 18)
    assert opening.range("balanced") == (1, 1)
    assert opening.values("pattern") == (4333, 4432, 5332)
    assert opening.mean("hcp") == pytest.approx(15.8, abs=0.05)
    assert opening.shows[:2] == ("15-17 HCP", "balanced")
    for bad in ("hpc", "seat", "", None):
        with pytest.raises(BidsysError):
            opening.range(bad)


def test_two_rules_for_one_call_give_their_union(system):
    meaning = system.read("1NT 2C")[-1]
    assert (meaning.says, meaning.range("max(spades, hearts)")[0]) == ("Hearts; or spades", 5)
    assert meaning.range("hcp")[1] == 14
    assert system.bid(HEARTS, "1NT").says == "Hearts"


def test_says_is_filled_in_and_translated(system):
    assert [system.bid(hand).says for hand in (SIXTEEN, HEARTS)] == [
        "Balanced, 15-17 points",
        "Five or more hearts, {not} 4",
    ]
    french = bidsys.load(kit.write(SHEET), lang="fr")
    assert [french.bid(hand).says for hand in (SIXTEEN, HEARTS)] == [
        "Balanced, 15-17 points",
        "Cinq cartes à cœur",
    ]


def test_calls_outside_the_system_are_read_plainly(system):
    (preempt,) = system.read("3S")
    assert (preempt.outside, preempt.range("spades")[0]) == (True, 4)
    empty = system.read("1C P 1H P 2NT")[-1]
    assert (empty.outside, empty.says, empty.range("hcp")) == (True, "Impossible", (0, 10))
    assert not any(meaning.outside for meaning in system.read("1C P 1H P 1NT P P P"))


def test_a_reading_section_never_bids():
    system = kit.load("sections: [{reads_only: true, rules: [{call: 2C, when: hcp >= 16, tags: strong}]}]")
    (meaning,) = system.read("2C")
    assert (call(system, SIXTEEN), meaning.outside, meaning.tags) == ("P", True, {"strong"})
    assert meaning.range("hcp")[0] == 16


def test_each_side_is_read_by_its_own_sheet(system):
    weak = bidsys.load(kit.write(SHEET), options={"low": 12})
    assert [call(system, TWELVE, "1NT", opponents=other) for other in (None, weak)] == ["P", "X"]
    assert call(system, TWELVE, "1NT", dealer="E", opponents=weak) == "X"
    assert [system.read("1NT", dealer, opponents=weak)[0].range("hcp") for dealer in "NE"] == [
        (15, 17),
        (12, 14),
    ]
    deal = "N:T98.T98.T987.T98 AQ32.K54.J6.QJ43 KJ5.AQJ2.AK4.K52 -"
    assert str(system.auction(deal, opponents=weak)) == "P 1NT X P P P"
    bid = system.auction(deal)
    assert (str(bid), bid.contract, bid.declarer) == ("P 1C P P P", "1C", "E")
    with pytest.raises(BidsysError, match="opponents is a System"):
        system.read("", opponents="sayc")


def test_a_reason_is_data_that_can_be_put_into_french(system):
    decision = system.bid(HEARTS)
    failed, _, chosen = decision.tried()
    assert (failed.kind, failed.test, chosen.kind) == ("failed", "low <= hcp <= low + 2", "chosen")
    assert [(figure.name, figure.value) for figure in failed.figures] == [("hcp", 13)]
    assert failed.text("fr") == "il faut low <= hcp <= low + 2 (hcp: 13)"
    (later,) = decision.why_not("1C")
    assert (later.kind, later.rival, later.figures) == ("preceded", decision.call, ())


def test_a_decision_tells_its_rule_and_the_rules_tried(system):
    decision = system.bid(HEARTS)
    assert (decision.rule.file[-9:], decision.rule.line, decision.rule.section) == (
        "club.yaml",
        11,
        "Openings",
    )
    assert [(str(attempt.call), attempt.reason) for attempt in decision.tried()] == [
        ("1NT", "needs low <= hcp <= low + 2 (hcp: 13)"),
        ("1S", "needs length(M) >= 5 (length(♠): 2)"),
        ("1H", ""),
    ]
    assert [each.reason for each in decision.why_not("1C")] == [
        "it fits too, but the rule for 1H comes first"
    ]
    assert decision.why_not("5D") == []
    both = system.bid("AJ432.QJ432.2.32", "1NT").why_not("2C")
    assert [each.reason for each in both] == ["", "it fits too, but another rule for 2C comes first"]
    assert (system.bid(WEAK).rule, system.bid(WEAK).says) == (None, "")
    with pytest.raises(IllegalCallError):
        decision.why_not("X")
    with pytest.raises(IllegalCallError, match="is over"):
        system.bid(WEAK, "P P P P")


def outcomes(system, seeds=range(40)):
    auctions = [system.auction(kit.random_hands(random.Random(seed))) for seed in seeds]
    return [[(str(each.call), each.says, each.meaning.shows) for each in bid.decisions] for bid in auctions]


@pytest.mark.parametrize("form", ["yaml", "json"])
def test_a_dumped_sheet_loads_the_same(system, form, tmp_path):
    path = tmp_path / f"dump.{form}"
    path.write_text(getattr(system.sheet, f"to_{form}")(), "utf-8")
    again = bidsys.load(path)
    assert again.sheet == system.sheet
    assert again.sheet.sections[0].rules[1].for_ == {"M": "[S, H]"}
    assert outcomes(again, range(8)) == outcomes(system, range(8))


def test_results_do_not_depend_on_the_caches_or_on_threads(system, monkeypatch):
    expected = outcomes(system)
    kept = system.bid(SIXTEEN)
    system.empty_caches()
    assert kept.meaning.range("hcp") == (15, 17)
    assert outcomes(system, range(39, -1, -1))[::-1] == expected
    monkeypatch.setattr(system._book.code.of_auctions, "limit", 100)
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(lambda seed: outcomes(system, [seed])[0], range(16))) == expected[:16]
