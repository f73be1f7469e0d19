"""The estimates of tricks, as conditions use them."""

import random

import pytest
from sheetkit import HEARTS, SIXTEEN, SPADES, TWELVE, WEAK, call, load, problems, random_hands, when

import bidsys

SHEET = """
sections:
  - after: ""
    rules:
      - {call: 1NT, when: balanced and 15 <= hcp <= 17}
      - {call: 1M, for: {M: majors}, when: length(M) >= 5 and 12 <= hcp <= 14}
      - {call: P}
  - rules:
      - call: %s
        when: >-
          %s
"""


def sheet(condition, bid="7NT"):
    return load(SHEET % (bid, condition))


def figure(expression, hand, auction, **more):
    """The value of an estimate, as an explanation gives it."""
    (attempt,) = sheet(f"{expression} > 99999").bid(hand, auction, **more).why_not("7NT")
    return attempt.figures[-1].value


def test_twenty_six_points_take_about_nine_tricks_in_notrump():
    assert 8.5 <= figure("tricks(NT)", "K83.Q96.A732.J74", "1NT P") <= 9.3
    assert figure("tricks(NT)", WEAK, "1NT P") <= 6


def test_a_fit_and_a_short_suit_add_tricks():
    hands = "K8.Q962.A732.J74", "K83.Q96.A732.J74", "K832.Q96.A732.J7", "K832.QJ96.A732.7"
    tricks = [figure("tricks(S)", hand, "1S P") for hand in hands]
    assert tricks == sorted(set(tricks))


def test_our_trumps_take_their_tricks_away():
    assert figure("their_tricks(S)", SPADES, "1S") < figure("their_tricks(S)", HEARTS, "1S") - 0.5


def test_a_bid_that_they_make_freely_is_believed_in_part():
    assert figure("their_tricks(S)", TWELVE, "1S P 6S") > figure("their_tricks(S)", TWELVE, "1S P 2S") + 1


def test_chances_fall_from_one_to_none():
    chances = [figure(f"chance(NT, {tricks})", TWELVE, "1NT P") for tricks in (0, 8, 9, 10, 14)]
    assert chances == sorted(set(chances), reverse=True)
    assert (chances[0], chances[-1]) == (1, 0)


def test_a_sure_game_scores_its_bonus_by_the_vulnerability():
    assert 420 <= figure("expected_score(3NT)", SIXTEEN, "1NT P") <= 520
    assert 600 <= figure("expected_score(3NT)", SIXTEEN, "1NT P", vulnerable="NS") <= 720


def test_a_pass_and_a_double_score_their_contract_from_our_side():
    passed, doubled = (figure(f"expected_score({each})", WEAK, "1S P 4S") for each in ("P", "X"))
    assert doubled < passed < -100


def test_the_form_of_scoring_changes_a_close_game():
    def games(settings):
        system = sheet(f"expected_score(3NT, {settings}) > expected_score(P, {settings})", "3NT")
        return {hand for hand in hands if call(system, hand, "1NT P", vulnerable="NS") == "3NT"}

    hands = [hand for seed in range(40) for hand in random_hands(random.Random(seed))]
    imps, pairs, rubber = map(games, ("'imps'", "'matchpoints'", "'rubber', 60"))
    assert pairs < imps
    assert not rubber


def test_natural_stays_low_when_a_part_score_makes_the_game():
    hand, auction = "AKJ962.AK4.QJ3.4", "1S P 2S P"
    assert call(bidsys.load("sayc"), hand, auction) == "4S"
    rubber = bidsys.load("sayc", {"natural.scoring": "rubber", "natural.part_score": 60})
    assert call(rubber, hand, auction) == "P"


@pytest.mark.parametrize(
    "condition",
    [
        "tricks(NT) >= 8.5",
        "not chance(NT, 9) >= 0.4 and hcp >= 6",
        "tricks(S) - 0.5 > tricks(NT) or spades == 0",
        "2 * (tricks(H) if vulnerable else tricks(D)) + their_tricks(C) < 20",
        "all(tricks(S) >= tricks(s) for s in suits if length(s) >= 4)",
        "expected_score(3NT) - expected_score(P) >= 20",
    ],
)
def test_a_meaning_holds_the_hands_that_make_the_call_or_nearly_do(condition):
    system, rng = sheet(condition), random.Random(1)
    meanings = {each: system.read(f"1NT P {each}")[-1] for each in ("7NT", "P")}
    made, close = set(), []
    for hand in (hand for _ in range(100) for hand in random_hands(rng)):
        made.add(chosen := call(system, hand, "1NT P"))
        allowing = [each for each, meaning in meanings.items() if meaning.allows(hand)]
        assert chosen in allowing
        close.append(len(allowing) > 1)
    assert made == set(meanings)
    assert 0 < sum(close) < len(close) * 0.7


def test_a_call_shows_its_plain_condition_and_nothing_of_an_estimate():
    system = sheet("8 <= hcp <= 14 and tricks(NT) >= 9")
    assert system.read("1NT P 7NT")[-1].range("hcp") == (8, 14)


def test_a_solid_suit_counts_for_its_tricks():
    solid, ragged = (figure("tricks(S)", hand, "1NT P") for hand in ("AKQJT872.43.83.6", "J9876532.QJ.QJ.K"))
    assert solid > ragged + 0.5


CHOICE = """
sections:
  - after: ""
    rules: [{call: 1NT, when: balanced and 15 <= hcp <= 17}]
  - after: 1NT
    choose_by: %s
    rules:
      - {call: 3NT, when: hcp >= 8}
      - {call: 4M, when: length(M) >= 5 and hcp >= 6}
      - {call: P}
"""


@pytest.mark.parametrize(
    ("hand", "best"),
    [
        ("KQJT8532.4.K3.74", "4S"),
        ("4.KQJT8532.K3.74", "4H"),
        ("KJ3.KQ4.QJT5.JT4", "3NT"),
        ("J8532.K4.Q73.742", "P"),
    ],
)
def test_a_section_takes_the_best_of_the_rules_that_fit(hand, best):
    decision = load(CHOICE % "expected_score(call)").bid(hand, "1NT P")
    assert str(decision.call) == best
    assert decision.meaning.allows(hand)


def test_the_rules_of_a_choice_do_not_deny_each_other():
    system = load(CHOICE % "expected_score(call)")
    low, high = system.read("1NT P 4S")[-1].range("hcp")
    assert low == 6 and high > 8
    (attempt,) = system.bid("KQJT8532.4.K3.74", "1NT P").why_not("3NT")
    assert str(attempt.rival) == "4S"


@pytest.mark.parametrize("merit", ["hcp", "tricks(S) > 9"])
def test_a_section_chooses_only_by_an_estimate(merit):
    (problem,) = problems(CHOICE % merit)
    assert "chooses by an estimate" in problem.message


def test_a_pass_does_not_allow_a_hand_that_would_clearly_bid():
    system = sheet("tricks(NT) >= 9")
    assert system.read("1NT P P")[-1].allows("K83.Q96.8732.874")
    assert not system.read("1NT P P")[-1].allows("AK3.Q96.A732.874")
    assert bidsys.load("sayc").read("1S P 2S P P")[-1].range("hcp")[1] <= 18


def test_a_sheet_may_use_the_name_of_an_estimate_for_something_else():
    assert call(load(when("tricks >= 2", "define: {tricks: aces}")), "A432.A54.J8.T972") == "7NT"


def test_without_a_strain_or_a_contract_an_estimate_is_nothing():
    assert call(load(when("tricks(trump) <= 0 and expected_score(P) >= 0")), TWELVE) == "7NT"


@pytest.mark.parametrize(
    ("condition", "message"),
    [
        ("tricks(S) + aces >= 10", "an estimate cannot be used like this"),
        ("tricks(S) == 10", "an estimate cannot be used like this"),
        ("tricks(S) * tricks(H) > 80", "an estimate cannot be used like this"),
        ("max(tricks(S), tricks(H)) > 9", "an estimate cannot be used like this"),
        ("tricks(S)", "an estimate cannot be used like this"),
        ("partner.shows(tricks(S) > 9)", "an estimate cannot be used like this"),
        ("chance(S, spades) > 0.5", "must not depend on the hand"),
        ("chance(S) > 0.5", "takes a suit and a number"),
        ("expected_score(P, 'imp') > 0", "no form of scoring"),
    ],
)
def test_a_misused_estimate_is_refused(condition, message):
    (problem,) = problems(when(condition))
    assert message in problem.message


def test_bridgeote_has_no_estimates():
    (problem,) = problems("game: bridgeote\nsections: [{rules: [{call: P, when: their_tricks(S) > 3}]}]")
    assert "unknown name" in problem.message
