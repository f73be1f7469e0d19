import random
from itertools import islice, product

import pytest
import sheetkit as kit

import bidsys
from bidsys import BidsysError, Hand
from bidsys.deals import fitting_deals
from bidsys.eval import registry
from bidsys.eval.measure import Registry


def value(name, hand, *args):
    return registry.measures().named(name)[len(args)](Hand(hand), *args)


def in_spades(name, holding):
    rest = ["65432"[: (13 - len(holding) + extra) // 3] for extra in range(3)]
    return value(name, ".".join([holding, *rest]), "S")


def table(text):
    return [(holding, float(figure)) for holding, figure in (item.split("=") for item in text.split())]


SUIT_TABLES = {
    "defensive_tricks": "AK=2 AKQ2=2 AQ=1.5 AQJ=1.5 A=1 AJT=1 KQ=1 KQJ=1 K2=.5 KJT=.5 K=0 QJT=0 =0",
    "quick_tricks": "AK2=2 AQ2=1.5 A2=1 KQ2=1 K32=.5 K=0",
    "playing_tricks": "AKQ=3 AKJ=2.5 AK2=2 AKT=2 AQJ=2.5 AQT=2 AQ2=1.5 AJT=1.5 AJ2=1 A32=1 KQJ=2 KQT=1.5 "
    "KQ2=1.5 KJT=1.5 KJ2=1 K32=.5 QJT=1 QJ2=.5 QT9=.5 QT8=0 JT9=0 AQT8=2.5 AQT9=3 5432=.5 AK32=2.5 "
    "AKQJ2=5 KQJ5432=5.5 AK=2 K=0",
    "losers": "=0 A=0 K=1 A2=1 KQ=1 Q2=2 AKQ2=0 AQ2=1 K32=2 5432=3",
    "controls": "AK=3 A2=2 K=1 QJ=0",
    "honours": "AKQJT=5 T98=1 98=0",
    "top_honours": "AQJT=2 JT=0",
    "suit_quality": "KJT32=8 432=3",
    "stopper": "A=1 K=0 K2=1 Q2=0 Q32=1 J32=0 J432=1 T9876=0 =0",
    "first_round_control": "=1 A32=1 K=0",
    "second_round_control": "=1 2=1 K2=1 A2=1 QJ=0",
    "hcp": "AKQJT=10 T9=0",
}


@pytest.mark.parametrize("name", SUIT_TABLES)
def test_measures_of_one_suit(name):
    expected = table(SUIT_TABLES[name])
    assert [(holding, in_spades(name, holding)) for holding, _ in expected] == expected


@pytest.mark.parametrize(
    ("measure", "hand", "expected"),
    [
        ("hcp", "AQ32.K54.J8.KT97", 13),
        ("points", "AQ32.K54.J8.KT97", 14),
        ("points", "AQ432.K543.J2.32", 12),  # 5-4-2-2
        ("points", "AQ5432.K43.J2.32", 13),  # 6-3-2-2 is worth one more
        ("points", "AQ32.K543.K.5432", 11),  # the bare king is only a singleton
        ("points D", "AQ32.K543.K.5432", 14),  # until partner bids its suit
        ("points NT", "AQ32.K543.K.5432", 14),  # or notrump
        ("points C", "AQ32.K543.K.5432", 11),
        ("points", "AQ32.K543.A.5432", 15),
        ("points", "K5432.QJ432.A2.2", 14),  # a two-suiter with its honours in the long suits
        ("points", "K5432.Q5432.AJ.2", 13),
        ("points", "K65432.QJ32.A2.2", 15),
        ("points", "K65432.QJ5432..A", 18),
        ("support_points S", "5432.A5432.K432.", 12),
        ("support_points S", "5432.A543.K432.2", 10),
        ("support_points S", "543.A5432.K432.2", 9),  # three trumps: no more for shortness
        ("support_points S", "K432.A43.432.432", 8),
        ("support_points S", "QJ32.A43.432.432", 8),
        ("support_points S", "KQ32.A43.432.432", 9),
        ("support_points S", "A432.A43.432.432", 8),
        ("support_points S", "32.A543.K432.432", 7),  # nothing for being short in trumps
        ("support_tricks S", "K32.A5432.KJ32.2", 4.5),
        ("support_tricks S", "32.A65432.K5432.", 2.5),  # one trump to ruff with
        ("support_tricks S", "QJ32.A43.432.432", 3),
        ("penalty_tricks S", "5432.AK2.K32.432", 3.5),
        ("penalty_tricks S", "65432.A32.432.32", 3),
        ("penalty_tricks S", "AK432.A32.432.32", 3),  # two in a suit at most, trumps too
        ("penalty_tricks NT", "AK432.A32.432.32", 3),
        ("distribution_points", "8765432.5432.32.", 6),
        ("length_points", "AK5432.Q5432.2.2", 3),
        ("total_points", "AK5432.Q5432.K.2", 15),
        ("dummy_points H", "AK5432.Q5432.K.2", 18),
        ("rule_of_20", "AK432.KJ32.32.32", 1),
        ("rule_of_20", "AK32.KJ32.432.32", 0),
        ("rule_of_15", "AK32.KJ32.432.32", 1),
        ("rule_of_15", "AK2.KJ32.5432.32", 0),
        ("balanced", "AK432.KJ3.432.32", 1),
        ("balanced", "AK432.KJ32.32.32", 0),
        ("semi_balanced", "AK5432.KJ3.32.32", 1),
        ("semi_balanced", "AK65432.KJ.32.32", 0),
        ("pattern", "2.KJ32.AK432.432", 5431),
        ("longest H", "AK32.KJ32.432.32", 1),
        ("longest D", "AK32.KJ32.432.32", 0),
        ("longest_length", "2.KJ32.AK432.432", 5),
        ("second_length", "2.KJ32.AK432.432", 4),
        ("shortest_length", "2.KJ32.AK432.432", 1),
        ("aces", "AK32.KQ32.AQ2.Q2", 2),
        ("kings", "AK32.KQ32.AQ2.Q2", 2),
        ("queens", "AK32.KQ32.AQ2.Q2", 3),
        ("key_cards H", "AK32.KQ32.AQ2.Q2", 3),
        ("key_cards D", "AK32.KQ32.AQ2.Q2", 2),
        ("controls", "AK32.KQ32.AQ2.Q2", 6),
        ("losers", "AK32.KQ32.AQ2.Q2", 5),
        ("quick_tricks", "AK32.KQ32.AQ2.Q2", 4.5),
        ("playing_tricks", "AK32.KQ32.AQ2.Q2", 6),
        ("has Q C", "AK32.KQ32.AQ2.Q2", 1),
    ],
)
def test_measures_of_a_hand(measure, hand, expected):
    name, *args = measure.split()
    assert value(name, hand, *args) == expected


def test_a_sheet_sees_the_same_figure_as_the_measure_itself():
    rng = random.Random(1)
    hands = [hand for _ in range(10) for hand in kit.random_hands(rng)] + [
        "AKQJT98765432...",
        "K.Q.J.AKQJT98765",
    ]
    choices = {"suit": [("S", "S"), ("D", "D"), ("NT", "NT")], "rank": [("ace", "A"), ("eight", "8")]}
    cases = [
        (f"{measure.name}({', '.join(word for word, _ in args)})", measure, [letter for _, letter in args])
        for measure in registry.measures()
        for args in product(*(choices[param] for param in measure.params))
    ]
    for text, measure, args in cases:
        figures = {hand: float(measure(Hand(hand), *args)) for hand in hands}
        distinct = sorted(set(figures.values()))
        rules = "".join(
            f"  - {{call: step {n + 1}, when: '{text} == {f}'}}\n" for n, f in enumerate(distinct)
        )
        system = kit.load(f"sections:\n- rules:\n{rules}")
        assert {hand: distinct[system.bid(hand).call.rank] for hand in hands} == figures, text


@pytest.fixture
def own_registry(monkeypatch):
    shipped = registry.measures()
    monkeypatch.setitem(registry._REGISTRIES, "bridge", Registry(list(shipped), shipped.headline))


@pytest.mark.usefixtures("own_registry")
class TestRegistering:
    def test_a_number_is_bid_by_and_read_back(self):
        @bidsys.measure(high=4)
        def tens(hand):
            return sum("T" in holding for holding in hand.holdings)

        system = kit.load(kit.when("tens >= 2"))
        assert [kit.call(system, hand) for hand in ("AT32.KT4.J8.K987", kit.TWELVE)] == ["7NT", "P"]
        assert system.read("7NT")[0].range("tens") == (2, 4)
        assert system.read("P")[0].range("tens") == (0, 1)

    def test_a_yes_or_no_may_take_a_suit(self):
        @bidsys.measure()
        def has_deuce(hand, suit):
            return "2" in hand[suit]

        system = kit.load(kit.when("has_deuce(S) and not has_deuce(H)"))
        assert [kit.call(system, hand) for hand in (kit.TWELVE, kit.HEARTS)] == ["7NT", "P"]

    def test_a_measure_of_one_suit_tells_about_its_cards(self):
        @bidsys.measure(per_suit=True)
        def solid(holding) -> bool:
            return holding.startswith("AKQJ")

        (meaning,) = kit.load(kit.when("solid(C)")).read("7NT")
        assert (meaning.range("hcp(C)"), meaning.range("clubs")) == ((10, 10), (4, 13))

    def test_a_measure_of_one_suit_sees_the_small_cards_as_they_are(self):
        @bidsys.measure(per_suit=True)
        def sevens(holding):
            return holding.count("7") / 2

        system = kit.load(kit.when("sevens(C) > 0 and sevens(NT) == 0"))
        assert [kit.call(system, hand) for hand in (kit.TWELVE, kit.WEAK)] == ["7NT", "P"]
        assert system.read("7NT")[0].range("sevens(C)") == (0.5, 0.5)
        assert all("7" in deal["N"]["C"] for deal in islice(fitting_deals(system, "7NT", seed=1), 10))

    def test_a_measure_cannot_hide_behind_a_word_of_the_language(self):
        @bidsys.measure(high=4)
        def level(hand):
            return 4

        with pytest.raises(BidsysError, match="'level' has the name of a word of the language"):
            kit.load(kit.when("level == 4"))

    def test_a_value_outside_the_declared_range_is_an_error(self):
        @bidsys.measure(high=3)
        def cards(hand):
            return 13

        with pytest.raises(BidsysError, match="cards gave 13"):
            kit.load(kit.when("cards > 1")).bid(kit.TWELVE)

    def test_bad_names_and_ranges_are_refused(self):
        def hcp(hand):
            return 0

        def wide(hand):
            return 0

        with pytest.raises(BidsysError, match="cannot be called 'hcp'"):
            bidsys.measure(high=40)(hcp)
        with pytest.raises(BidsysError, match="from 2 to 512 values"):
            bidsys.measure(high=10_000)(wide)
