"""Each phrase takes the same hands as its long form, and means the same."""

from itertools import islice

import pytest
import sheetkit as kit

import bidsys
from bidsys.deals import random_deals

HANDS = [hand for deal in islice(random_deals(17), 400) for hand in deal]
DEFINED = """
define:
  strong_notrump: 15-17 hcp, balanced
  long_hearts: 5+ hearts
  opening_hearts: 5+ hearts, 12+ hcp
  good(x): 5+ x, 2+ top_honours(x)
  bonus: 1+ aces
  stoppers: stopper(H), stopper(S)
"""
NOTRUMP = "balanced and 15 <= hcp <= 17"
LANDY = "hearts >= 4 and spades >= 4 and hearts + spades >= 9"

SAME = [
    ("any(good(s) for s in majors)", "any(length(s) >= 5 and top_honours(s) >= 2 for s in majors)"),
    ("all(2+ hcp(s) for s in suits)", "all(hcp(s) >= 2 for s in suits)"),
    ("15-17 hcp, balanced", NOTRUMP),
    ("Balanced, 15–17 HCP", NOTRUMP),
    ("15-17hcp AND BALANCED", NOTRUMP),
    ("balanced, hcp 15 to 17", NOTRUMP),
    ("hcp = 15 - 17, balanced,", NOTRUMP),
    ("strong_notrump", NOTRUMP),
    ("HCP 11-15 and 5+ hearts", "11 <= hcp <= 15 and hearts >= 5"),
    ("hcp 12+, 5+♥", "hcp >= 12 and hearts >= 5"),
    ("opening_hearts", "hcp >= 12 and hearts >= 5"),
    ("Not Long_Hearts", "hearts < 5"),
    ("4-5 H", "4 <= hearts <= 5"),
    ("6 hearts", "hearts == 6"),
    ("hearts = 6 or 6 spades", "hearts == 6 or spades == 6"),
    ("5+ hearts or 5+ spades, 0-9 hcp", "(hearts >= 5 or spades >= 5) and hcp <= 9"),
    ("(12+ hcp, balanced) or 6+ c", "hcp >= 12 and balanced or clubs >= 6"),
    ("2.5+ quick_tricks", "quick_tricks >= 2.5"),
    ("length(S) 4-5, 2-3 top_honours(S)", "4 <= spades <= 5 and top_honours(S) >= 2"),
    ("9-10 (hearts + spades)", "9 <= hearts + spades <= 10"),
    ("6+ hearts if balanced else 4+ hearts", "not balanced and hearts >= 4"),
    ("any(5+ s for s in majors)", "hearts >= 5 or spades >= 5"),
    ("shape 4441", "pattern == 4441"),
    ("Shape 4-4-3-2 or shape 3334", "pattern in [4432, 4333]"),
    ("shape 5=4=x=x", "spades == 5 and hearts == 4"),
    ("shape 5+=X=4+=x", "spades >= 5 and diamonds >= 4"),
    ("shape 54xx", "pattern in [5422, 5431, 5440]"),
    ("5-4 in majors", LANDY),
    ("4-5 in the Majors", LANDY),
    ("5-4 majors", LANDY),
    ("5-5 in [hearts, clubs]", "hearts >= 5 and clubs >= 5"),
    ("5-5 in suits", "second_length >= 5"),
    ("longest(hearts) and stopper(Spade)", "longest(H) and stopper(S)"),
    ("any(5+ s for s in suits if s != spades)", "max(hearts, diamonds, clubs) >= 5"),
    ("good(diamonds)", "diamonds >= 5 and top_honours(D) >= 2"),
    # These have always been sums and lists.
    ("hcp >= 8+ hearts", "hcp - hearts >= 8"),
    ("bonus == 3", "aces == 2"),
    ("all(stoppers)", "stopper(H) and stopper(S)"),
]


def takes(condition):
    position = kit.load(kit.when(condition, DEFINED)).position()
    return [position.bid(hand).rule is not None for hand in HANDS], position.meaning("7NT")


@pytest.mark.parametrize(("phrase", "long_form"), SAME)
def test_a_phrase_is_its_long_form(phrase, long_form):
    (taken, meaning), (wanted, wanted_meaning) = takes(phrase), takes(long_form)
    assert taken == wanted
    assert 0 < sum(taken) < len(HANDS)
    for measure in ("hcp", "spades", "hearts", "diamonds", "clubs"):
        assert meaning.range(measure) == wanted_meaning.range(measure)


SHEET = """
define:
  notrump_hand: 15-17 hcp, balanced
  five_hearts: 5+ hearts
sections:
  - after: ""
    rules:
      - call: 1NT
        when: notrump_hand
      - call: 1M
        for: {M: [spades, hearts]}
        when: 12+ hcp, 5+ M and longest(M)
        agrees: M
  - after: 1M
    rules:
      - {call: cheapest clubs, when: partner.five_hearts and 0-2 M}
      - {call: 3NT, when: partner.shows(5+ spades) and Partner.HCP.min 12+}
  - after: 1NT
    rules:
      - {call: game notrump, when: partner.notrump_hand}
"""


@pytest.mark.parametrize(
    ("hand", "auction", "call"),
    [
        ("K4.AQJ65.K83.972", "", "1H"),
        ("K432.65.K832.972", "1H P", "2C"),
        ("K432.65.K832.972", "1S P", "3NT"),
        ("K432.65.K832.972", "1NT P", "3NT"),
    ],
)
def test_phrases_and_suit_words_work_wherever_an_expression_does(hand, auction, call):
    assert str(kit.load(SHEET).bid(hand, auction).call) == call


def test_a_reason_quotes_the_phrase_that_failed():
    reasons = [each.reason for each in kit.load(SHEET).bid("K4.AQJ6.K832.972").why_not("1H")]
    assert reasons == ["needs 5+ M (length(♥): 4)"]


def test_a_shape_has_as_many_cards_as_a_hand_of_its_game():
    with pytest.raises(bidsys.SheetError, match="13 cards, and a hand has 9"):
        kit.load("game: bridgeote\nsections: [{after: '', rules: [{call: P, when: shape 4441}]}]")
