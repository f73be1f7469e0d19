"""The strategies draw what they promise and shrink, and planted faults are found."""

import re
import subprocess
import sys
from collections import Counter
from itertools import count
from pathlib import Path

import hypothesis
import pytest
import sheetkit
from hypothesis import Phase, given, settings

import bidsys
from bidsys.eval import registry
from bidsys.eval.measure import Registry
from bidsys.testing import assert_invariants, auctions, deals, fitting_hands, hands

CLUB = """
name: Club
sections:
  - title: Openings
    after: ""
    rules:
      - call: 1C
        when: {when}
        forcing: {forcing}
      - call: 1NT
        when: balanced and 12 <= hcp <= 14
  - title: Answers
    after: 1C
    rules:
      - call: 1D
        when: {answer}
"""


def club(when="hcp >= 15", forcing="round", answer="true"):
    return sheetkit.load(CLUB.format(when=when, forcing=forcing, answer=answer))


def hcp(hand):
    return sum({"A": 4, "K": 3, "Q": 2, "J": 1}.get(card.rank, 0) for card in hand)


def sample(strategy, size=300):
    drawn = []

    @settings(max_examples=size)
    @given(strategy)
    def collect(value):
        drawn.append(value)

    collect()
    return drawn


def find(strategy, condition):
    brief = settings(max_examples=1000, database=None, phases=(Phase.generate, Phase.shrink))
    return hypothesis.find(strategy, condition, settings=brief)


def breach(system, **more):
    """A failure's first line, and its other lines by their labels."""
    with pytest.raises(AssertionError) as caught:
        assert_invariants(system, **more)
    first, *others = str(caught.value).splitlines()
    return first, dict(re.fullmatch(r"  (\w+): +(.*)", line).groups() for line in others)


@pytest.fixture
def own_measures(monkeypatch):
    shipped = registry.measures()
    monkeypatch.setitem(registry._REGISTRIES, "bridge", Registry(list(shipped), shipped.headline))


def test_most_hands_are_everyday_ones_and_some_are_freaks():
    drawn = set(sample(hands()))
    everyday = [hand for hand in drawn if max(hand.shape) <= 6 and 5 <= hcp(hand) <= 17]
    assert len(drawn) > 200
    assert 0.5 < len(everyday) / len(drawn) < 0.85
    assert max(max(hand.shape) for hand in drawn) >= 9
    assert min(map(hcp, drawn)) == 0
    assert max(map(hcp, drawn)) >= 25


@pytest.mark.parametrize(("game", "cards"), [("bridge", 52), ("Bridgeote", 36)])
def test_a_deal_holds_each_card_once(game, cards):
    assert {len({card for hand in deal for card in hand}) for deal in sample(deals(game), 30)} == {cards}


def test_hands_and_deals_shrink_to_flat_ones():
    assert [(sorted(hand.shape), hcp(hand)) for hand in find(deals(), lambda _: True)] == [
        ([3, 3, 3, 4], 10)
    ] * 4
    assert sorted(find(hands("bridgeote"), lambda _: True).shape) == [2, 2, 2, 3]
    long = find(hands(), lambda hand: len(hand["H"]) >= 6)
    assert long.shape[1] == 6
    assert max(find(hands(), lambda hand: hcp(hand) >= 16).shape) == 4


@pytest.mark.parametrize("game", ["bridge", "bridgeote"])
def test_auctions_are_legal_and_varied(game):
    drawn = sample(auctions(game), 200)
    assert all(each.game.auction(str(each), each.dealer, each.vulnerable) == each for each in drawn)
    assert not any(each.is_over for each in drawn)
    assert {each.doubled for each in drawn} == {0, 1, 2}
    assert {each.dealer for each in drawn} == set("NESW")
    assert len({each.vulnerable for each in drawn}) == (4 if game == "bridge" else 1)
    assert max(len(each.calls) for each in drawn) >= 12
    assert all(each.is_over for each in sample(auctions(game, finished=True), 20))


def test_auctions_shrink_to_few_and_low_calls():
    assert str(find(auctions(), lambda auction: auction.doubled == 2)) == "1C X XX"
    assert str(find(auctions("bridgeote", finished=True), lambda auction: auction.contract)) == "80C P P P"


def test_fitting_hands_make_the_calls_reach_the_edges_and_shrink():
    system = club()
    drawn = sample(fitting_hands(system, "P 1NT"), 100)
    assert {sheetkit.call(system, hand, "P") for hand in drawn} == {"1NT"}
    assert {hcp(hand) for hand in drawn} == {12, 13, 14}
    assert len(set(drawn)) > 50
    assert sorted(find(fitting_hands(system, "1C"), lambda _: True).shape) == [3, 3, 3, 4]


def test_fitting_hands_take_a_seat_and_the_opponents_system():
    strong = fitting_hands(club(), "P 1C P", seat="East", opponents=club("hcp >= 20"))
    assert min(map(hcp, sample(strong, 40))) == 20


def test_fitting_hands_in_bridgeote():
    system = bidsys.load("bridgeote36")
    assert all({"V", "9"} <= set(hand["D"]) for hand in sample(fitting_hands(system, "90D"), 20))


def test_no_hand_fits_a_call_outside_the_system():
    with pytest.raises(bidsys.DealError, match="outside the system"):
        fitting_hands(club(), "7S")


def test_a_sound_sheet_passes():
    assert assert_invariants(club(), opponents=club("hcp >= 17"), examples=40) is None


def test_a_forcing_call_that_partner_can_pass_is_found():
    system = club(answer="hcp >= 6")
    first, facts = breach(system)
    assert re.fullmatch(r"the invariant Forcing fails: [NESW] passes partner's forcing 1C", first)
    assert facts["Rule"].endswith("club.yaml:6 (Openings)")
    assert facts["Pass"] == "no rule covers the hand"
    calls, dealer = re.fullmatch(r'"(.*)", dealer (.), vulnerable None', facts["Auction"]).groups()
    assert calls == "1C P P"
    assert str(system.auction(facts["Deal"], dealer)) == "1C P P P"
    assert breach(system) == (first, facts)
    assert breach(system, seed=1)[1]["Deal"] != facts["Deal"]


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(
    "answer", ["hcp >= 1", "not (8+ hearts)", "hcp <= 20", "not (shape 4441 and 13+ hcp)"]
)
def test_a_force_that_only_a_rare_hand_passes_is_found(answer, seed):
    assert "passes partner's forcing 1C" in breach(club(answer=answer), seed=seed, examples=10)[0]


def test_a_rare_forcing_call_is_aimed_at():
    system = club("9+ clubs", answer="hcp >= 9")
    assert assert_invariants(system, examples=10, aim=False) is None
    assert "passes partner's forcing 1C" in breach(system, examples=10)[0]


def test_a_measure_that_raises_on_one_deal_in_500_is_found(own_measures):
    @bidsys.measure()
    def touchy(hand):
        return 1 / (hand["C"] != "AKQJ") > 0

    assert "Legal fails" in breach(club("touchy and hcp >= 15"))[0]


@pytest.mark.parametrize("height", ["game", "2NT"])
def test_a_force_that_dies_too_low_is_found(height):
    first, facts = breach(club(forcing=height))
    assert re.search(f"Forcing fails: (.)'s 1C forces to {height}, but \\1 passes 1D", first)
    assert '1C P 1D P P"' in facts["Auction"]


def test_a_fault_of_the_opponents_is_found():
    first, facts = breach(club(), opponents=club(answer="false"))
    assert re.search("[EW] passes", first)
    assert facts["System"] == "Club, against Club as East-West"


def test_a_fault_that_only_nonsense_reaches_is_found():
    first, facts = breach(sheetkit.load("sections: [{rules: [{call: X, forcing: round}]}]"), examples=30)
    assert "passes partner's forcing X" in first
    assert facts["Given"] == '"1C" was not bid by the system'


def test_a_measure_that_raises_breaks_legal(own_measures):
    @bidsys.measure()
    def top_heart_is_high(hand):
        return hand["H"][0] in "AK"

    first, facts = breach(club("top_heart_is_high"))
    seat = re.fullmatch(r"the invariant Legal fails: (.) gets no call: .*index out of range.*", first)[1]
    assert bidsys.Deal(facts["Deal"])[seat]["H"] == ""


def test_a_measure_with_a_memory_breaks_honest(own_measures):
    asked = count()

    @bidsys.measure()
    def in_the_mood(hand):
        return next(asked) % 3 == 0

    first, facts = breach(club("in_the_mood"))
    assert re.fullmatch(r"the invariant Honest fails: . calls (P|1C), and (P|1C) when asked again", first)
    assert "club.yaml:6" in facts["Rule"] + facts["Then"]


def test_a_measure_that_bids_one_way_and_reads_another_breaks_sound(own_measures):
    asked = Counter()

    @bidsys.measure()
    def twice_in_three(hand):
        asked[hand] += 1
        return asked[hand] % 3 != 0

    first, facts = breach(club("twice_in_three"))
    seat, hand = re.match(r"the invariant Sound fails: (.) calls 1C with (\S+), but", first).groups()
    assert str(bidsys.Deal(facts["Deal"])[seat]) == hand
    assert facts["Rule"].endswith("club.yaml:6 (Openings)")


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: hands("brige"), "Did you mean 'bridge'"),
        (lambda: auctions(3), "neither a game nor a System"),
        (lambda: fitting_hands("nice_ideas", "1NT"), "a System from load"),
        (lambda: fitting_hands(club(), "1NT", seat="Q"), "not a seat"),
        (lambda: assert_invariants("nice_ideas"), "a System from load"),
        (lambda: assert_invariants(club(), opponents="club"), "a System from load"),
        (lambda: assert_invariants(club(), examples=0), "from 1, not '0'"),
        (lambda: assert_invariants(club(), seed="x"), "seed is a whole number"),
    ],
)
def test_bad_input(call, message):
    with pytest.raises(bidsys.BidsysError, match=message):
        call()


def test_hypothesis_is_an_extra():
    script = "import sys; sys.modules['hypothesis'] = None; import bidsys; print(bidsys.System.__name__)"
    done = subprocess.run(
        [sys.executable, "-c", f"{script}; import bidsys.testing"], capture_output=True, text=True
    )
    assert done.stdout == "System\n"
    assert "bidsys.testing needs hypothesis. Run pip install '.[testing]'" in done.stderr


STRONG_CLUB = """\
# club.yaml
sections:
  - title: Openings
    after: ""
    rules:
      - call: 1C
        when: 16+ hcp
        forcing: round
  - title: Answers
    after: 1C
    rules:
      - call: 1NT
        when: 8+ hcp
      - call: 1D
"""


def test_the_examples_in_the_docs_run(tmp_path, monkeypatch):
    text = (Path(__file__).parents[1] / "docs" / "testing.md").read_text("utf-8")
    blocks = dict(re.findall(r"(?s)```(\w+)\n(.*?)```", text))
    monkeypatch.chdir(tmp_path)
    Path("club.yaml").write_text(STRONG_CLUB, "utf-8")
    names = {}
    exec(blocks["python"], names)
    tests = [test for name, test in names.items() if name.startswith("test_")]
    assert [test() for test in tests] == [None, None]

    @settings(deadline=None)
    @given(hands(names["club"]))
    def partner_always_answers(hand):
        assert str(names["club"].bid(hand, "1C P").call) in ("1D", "1NT")

    partner_always_answers()
    Path("club.yaml").write_text(STRONG_CLUB.replace("      - call: 1D\n", ""), "utf-8")
    first, facts = breach(bidsys.load("club.yaml"))
    assert re.search(r"the invariant Forcing fails: [NESW] passes partner's forcing 1C$", first)
    assert list(facts) == ["Deal", "Auction", "Rule", "Pass", "System"]
    assert facts["Rule"] == "club.yaml:6 (Openings)"
