"""Well-known conventions can each be said in a page."""

from pathlib import Path

import pytest
import sheetkit as kit

import bidsys

SHEET = """
    sections:
      - after: ""
        rules:
          - {call: 1NT, when: balanced and 15 <= hcp <= 17, tags: notrump}
          - {call: 2NT, when: balanced and 20 <= hcp <= 21, tags: notrump}
          - call: 1x
            for: {x: reversed(suits)}
            when: longest(x) and hcp >= 12
            then: [{call: 3x, when: length(x) >= 4 and hcp >= 10, agrees: x}]
"""
ASKER = "AKJ432.AK2.KQ2.2"
ASKED = "1S P 3S P 4NT P"


@pytest.fixture(scope="module")
def system():
    names = "key_cards", "negative_doubles", "transfers"
    return bidsys.load(
        kit.write(SHEET), add=[Path(__file__).with_name("sheets") / f"{n}.yaml" for n in names]
    )


@pytest.mark.parametrize(
    ("hand", "auction", "expected"),
    [
        (ASKER, "1S P 3S P", "4NT"),
        ("Q765.QJ3.A43.Q43", ASKED, "5C"),
        ("Q765.QJ3.J43.KQJ", ASKED, "5D"),
        ("8765.QJ3.A43.A43", ASKED, "5H"),
        ("Q765.QJ3.A43.A43", ASKED, "5S"),
        (ASKER, f"{ASKED} 5D P", "5S"),  # none, since three would make six
        (ASKER, f"{ASKED} 5H P", "6S"),
        (ASKER, f"{ASKED} 5C P", "5D"),
        ("AKQ432.AK2.KQ2.2", f"{ASKED} 5C P", "6S"),
        ("KQJ32.KQJ.KQJ.KQ", f"{ASKED} 5D P", "6S"),
        ("Q765.QJ3.A43.Q43", f"{ASKED} 5C P 5D P", "6S"),
        ("8765.QJ3.A43.KJ3", f"{ASKED} 5C P 5D P", "5S"),
        (kit.HEARTS, "1NT P", "2D"),
        (kit.SPADES, "2NT P", "3H"),
        (kit.SPADES, "1NT X", "2H"),
        (kit.SIXTEEN, "1NT 2C 2H P", "2S"),
        ("AQ32.KQ4.K8.KT97", "1NT X 2H P", "3S"),
        (kit.SPADES, "1NT X 2H P 2S P", "3NT"),
        (kit.SPADES, "1NT 2D", "P"),
        (kit.TWELVE, "1D 1H", "X"),
        (kit.TWELVE, "1C 1D", "P"),
        (kit.TWELVE, "1D 1NT", "P"),
        (kit.WEAK, "1D 1H", "P"),
        (kit.TWELVE, "1C 1H X P", "1S"),
        (kit.SIXTEEN, "1C 1H X P", "2S"),
        ("A32.K54.J8.KQT97", "1C 1H X P", "1NT"),
        ("AK2.654.J8.KQT97", "1C 1H X P", "2C"),
    ],
)
def test_calls(system, hand, auction, expected):
    assert kit.call(system, hand, auction) == expected


def test_an_answer_is_a_set_of_values(system):
    answer = system.read(f"{ASKED} 5C")[-1]
    assert (answer.values("key_cards(S)"), answer.says) == ((1, 4), "1 or 4 key cards")
    assert system.read(f"{ASKED} 5S")[-1].range("has(queen, S)") == (1, 1)
    assert system.read(f"{ASKED} 5C P 5D P 5S")[-1].range("has(queen, S)") == (0, 0)
