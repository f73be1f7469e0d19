"""Patterns, steps, loops, `then`, `as` and forcing."""

import pytest
import sheetkit as kit
from sheetkit import HEARTS, SIXTEEN, SPADES, TWELVE, WEAK, call


@pytest.mark.parametrize(
    ("pattern", "fits", "does_not"),
    [
        ("", ["", "P", "P P P"], ["1C", "1C P"]),
        ("1NT", ["1NT P", "P P P 1NT P"], ["1NT", "1NT X", "1C 1NT P", "1NT P P X"]),
        ("(1NT)", ["1NT", "P 1NT"], ["1NT P", "1NT P P"]),
        ("(1NT) P", ["1NT P P"], ["1NT P"]),
        ("P", ["P P", "P P P"], ["", "P"]),
        ("1M (X)", ["1H X", "1S X"], ["1D X", "1NT X", "1H P"]),
        ("(1x) X (2x)", ["1H X 2H"], ["1H X 2D"]),
        ("1m 1M 1NT", ["1C P 1S P 1NT P"], ["1C P 1D P 1NT P", "1C X 1S P 1NT P"]),
        ("1x 2y", ["1H P 2C P"], ["1H P 2H P"]),
        ("1x (1D..2S)", ["1C 1D", "1C 1NT", "1H 2S"], ["1C X", "1H 2NT"]),
        ("1C (..1H)", ["1C 1H"], ["1C 1S", "1C P"]),
        ("1C (2NT..)", ["1C 6H"], ["1C 2S"]),
        ("1H|1S (X|2C)", ["1S 2C", "1H X"], ["1S 2D", "1D X"]),
        ("1C (any)", ["1C P", "1C X", "1C 5D"], ["1C"]),
        ("1C (bid)", ["1C 5D"], ["1C P", "1C X"]),
        ("bid:M", ["4S P"], ["4C P"]),
        ("NT", ["2NT P"], ["2S P"]),
        ("... 4NT", ["4NT P", "1S 2H 4NT P"], ["4NT 5C"]),
        ("1S ... 4NT", ["1S P 4NT P", "1S P 3S P 4NT P"], ["1S 2H 3S 4NT P", "1H P 4NT P"]),
        ("strong", ["2C P", "1H 2C P"], ["2D P", "2C"]),
        ("(strong)", ["2C"], ["2C P"]),
        ("1nt - 2♦", ["1NT P 2D P"], ["1NT 2D"]),
    ],
)
def test_patterns(pattern, fits, does_not):
    system = kit.load(f"""
        sections:
          - rules: [{{call: 2C, when: hcp > 20, tags: strong}}]
          - after: "{pattern}"
            rules: [{{call: 7NT}}]
    """)
    assert [auction for auction in fits + does_not if call(system, WEAK, auction) == "7NT"] == fits


@pytest.mark.parametrize(
    ("written", "auction", "expected"),
    [
        ("1♠", "", "1S"),
        ("dbl", "1C", "X"),
        ("X", "1C P", "P"),
        ("1H", "1S", "P"),
        ("cheapest H", "1S", "2H"),
        ("cheapest NT", "1S", "1NT"),
        ("jump H", "1S", "3H"),
        ("double jump S", "1H", "3S"),
        ("+2 H", "1S", "3H"),
        ("jump C", "6S", "P"),
        ("game H", "1S", "4H"),
        ("game strain", "1D", "5D"),
        ("4 partner.last_suit", "1S P", "4S"),
        ("4 trump", "1S P", "P"),
        ("step 1", "4NT", "5C"),
        ("step 3", "4S X", "5D"),
        ("step 2 skipping H", "5C", "5S"),
        ("step level", "2C", "2H"),
        ("step 2", "7S", "P"),
        ("any D", "1S", "2D"),
        ("jump H, up_to: 3H", "1S", "3H"),
        ("jump H, up_to: 3H", "2S", "P"),
        ("cheapest H, up_to: game H", "4S", "P"),
        ("any S, when: call.jump == 2", "1H", "3S"),
    ],
)
def test_steps_and_ceilings(written, auction, expected):
    assert call(kit.load(f"sections: [{{rules: [{{call: {written}}}]}}]"), WEAK, auction) == expected


@pytest.mark.parametrize(
    ("values", "expected"),
    [
        ("[S, H]", "1S 2H"),
        ("suits", "2C 2D 2H 1S"),
        ("reversed(minors)", "2D 2C"),
        ("cheapest_first(suits)", "1S 2C 2D 2H"),
        ("[s for s in suits if not they.named(s)]", "2C 2D 1S"),
        ("[s for s in cheapest_first(suits) if s != D]", "1S 2C 2H"),
        ("reversed([s for s in cheapest_first(suits) if s != D])", "2H 2C 1S"),
        ("first(s for s in cheapest_first(suits) if unbid(s))", "1S"),
        ("'[s for s in ([S, C] if level == 1 else [C, S])]'", "1S 2C"),
        ("trump", ""),
    ],
)
def test_a_variable_runs_through_its_values_in_order(values, expected):
    system = kit.load(f"""
        sections:
          - after: (1H)
            rules:
              - call: cheapest x
                when: hcp > 30
                for:
                  x: {values}
    """)
    assert " ".join(str(attempt.call) for attempt in system.bid(WEAK, "1H").tried()) == expected


def test_different_letters_are_different_suits():
    system = kit.load("""
        sections:
          - after: 1x
            for: {y: majors}
            rules: [{call: 2z, for: {z: suits}, when: hcp > 30}]
    """)
    assert [str(attempt.call) for attempt in system.bid(WEAK, "1H P").tried()] == ["2C", "2D"]


@pytest.mark.parametrize(
    ("condition", "auction", "holds"),
    [
        ("seat == 3 and not passed_hand", "P P", True),
        ("passed_hand and lho.passed_hand and not partner.passed_hand", "P P 1C P", True),
        ("vulnerable and not they_vulnerable", "P P", True),
        ("they_vulnerable and not vulnerable", "P", True),
        ("last_bid == 2H and level == 2 and strain == H and ours and doubled", "2H X", True),
        ("redoubled and not doubled and not ours", "2H X XX", True),
        ("balancing", "1H P P", True),
        ("balancing", "1H P", False),
        ("cheapest(C) == 2C and cheapest(S) < game(S) and legal(X) and not legal(1D)", "1H", True),
        ("we.opened and me.opened and not partner.opened and they.acted", "1C X 1H P", True),
        ("we.bids == 2 and they.passes == 1 and anyone.bids == 3", "1C 1D 1H P", True),
        ("we.first_bid == 1C and we.last_suit == H and anyone.last_bid == 1NT", "1C P 1H 1NT", True),
        ("me.introduced(C) and not partner.introduced(C) and we.times(C) == 2", "1C P 3C P", True),
        ("partner.jumped == 1 and rho.last == X and partner.first_suit == C", "1C P 3C X", True),
        ("they.named(H) and unbid(S) and H < S < NT", "1H", True),
        ("hcp / 3 == 1 / 3 and hcp / 0 == 0", "", True),
        ("sum(length(s) for s in majors) == 7 and len([s for s in suits if length(s) == 3]) == 3", "", True),
    ],
)
def test_the_words_of_the_auction(condition, auction, holds):
    system = kit.load(kit.when(condition))
    assert (call(system, WEAK, auction, vulnerable="NS") == "7NT") is holds


@pytest.mark.parametrize("text", ["2over1", "étoile 4x", "a=b & (c"])
@pytest.mark.parametrize("quote", "'\"")
def test_a_text_in_a_condition_is_taken_as_it_is(text, quote):
    system = kit.load(kit.when(f"style == {quote}{text}{quote} and 1C < 1D", f"options: {{style: {text}}}"))
    assert call(system, WEAK) == "7NT"


NOTRUMP = """
    sections:
      - after: ""
        rules:
          - call: 1NT
            when: balanced and 15 <= hcp <= 17
            tags: [notrump]
            then:
              - {call: 3NT, when: hcp + partner.hcp.min >= 27 and hearts < 5 and spades < 4}
          - call: 1M
            for: {M: [S, H]}
            when: length(M) >= 5
            then:
              - call: 2M
                when: length(M) >= 3
                agrees: M
                then: [{call: game trump}]
      - after: (1x)
        rules: [{call: 1NT, when: 12 <= hcp <= 14}]
      - after: notrump
        rules:
          - {call: 2C, when: spades == 4, tags: stayman, artificial: true}
          - {call: 2D, when: hearts >= 5, artificial: true, then: [{call: 2H}]}
      - after: 1NT 2C
        rules: [{call: cheapest S, when: spades >= 4, then: [{call: 4S}]}]
      - {after: notrump (X), as: notrump}
      - {after: notrump (2C), as: notrump, stands_for: {X: 2C}}
      - {after: (1x) 1NT, as: 1NT}
"""


@pytest.mark.parametrize(
    ("hand", "auction", "expected"),
    [
        (WEAK, "1H P", "2H"),
        (WEAK, "1H X", "P"),
        (HEARTS, "1H P 2H P", "4H"),
        (SPADES, "P 1S P 2S P", "4S"),
        (HEARTS, "1NT X", "2D"),
        (SIXTEEN, "1NT X 2D P", "2H"),
        (SIXTEEN, "1NT X 2C P", "2S"),
        (TWELVE, "1NT 2C", "X"),
        (HEARTS, "1NT 2C", "2D"),
        (SIXTEEN, "1NT 2C X P", "2S"),
        (TWELVE, "1NT 2C X P 2S P", "4S"),
        (HEARTS, "1NT 2D", "P"),
        (TWELVE, "1D 1NT P", "2C"),
        (TWELVE, "1D 1NT P 2C P", "2S"),
        (TWELVE, "1D 1NT 2C", "P"),
        ("AQ3.K54.K87.QT97", "1NT X", "3NT"),
        ("AQ3.K54.K87.QT97", "1D 1NT P", "P"),  # partner's real range counts
        ("AQ3.K54.K87.KT97", "1D 1NT P", "3NT"),
    ],
)
def test_then_and_as(hand, auction, expected):
    assert call(kit.load(NOTRUMP), hand, auction) == expected


def test_a_call_that_stands_for_another_means_the_same():
    double = kit.load(NOTRUMP).read("1NT 2C X")[-1]
    assert (double.range("spades"), double.tags, double.artificial) == ((4, 4), {"stayman"}, True)


def test_auctions_that_are_read_as_each_other_do_not_loop():
    system = kit.load("""
        sections:
          - {after: 1C, as: 1D}
          - {after: 1D, as: 1C, rules: [{call: 2S}]}
    """)
    assert call(system, WEAK, "1C P") == "2S"


FORCING = """
    sections:
      - after: ""
        rules:
          - {call: 1C, when: hcp > 30, forcing: round}
          - {call: 1D, when: hcp > 29, forcing: game}
          - {call: 1H, when: hcp > 28, forcing: 2NT}
          - {call: 1S, when: hcp > 27, forcing: round if seat == 1}
      - rules:
          - {call: P}
          - {call: step 1}
"""


@pytest.mark.parametrize(
    ("auction", "forced"),
    [
        ("1C P", True),
        ("1C X", False),
        ("1C 1D", False),
        ("1C", False),
        ("1C P 1D P", False),
        ("1D P 2C P 3S P", True),
        ("1D P 2C P 4D P", True),
        ("1D P 2C P 3NT P", False),
        ("1D P 2C P 4H P", False),
        ("1D P 2C X", False),
        ("1D 2S", False),
        ("1D 2S P P", True),
        ("1D 2S X P", False),
        ("1H P 2S P", True),
        ("1H P 2NT P", False),
        ("1S P", True),
        ("P 1S P", False),
        ("1C P 7NT P", False),
    ],
)
def test_forcing(auction, forced):
    assert (call(kit.load(FORCING), WEAK, auction) != "P") is forced


def test_a_meaning_tells_how_far_it_forces():
    system = kit.load(FORCING)
    found = [system.read(auction)[-1].forcing for auction in ("1C", "1D", "1H", "1S", "P 1S")]
    assert found == ["round", "game", "2NT", "round", None]
    assert system.bid(WEAK, "1C P").why_not("P")[0].reason == "the auction is forcing"


def test_the_longest_auction_can_be_read():
    system = kit.load(kit.when("hcp + partner.hcp.min + rho.hcp.min > 30"))
    rounds = " ".join(f"{bid} P P X P P XX P P" for bid in system.game.bids)
    assert len(meanings := system.read(f"P P P {rounds} P")) == 319
    assert meanings[-1].says == ""
