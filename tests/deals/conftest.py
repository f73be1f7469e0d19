"""A small system, and a test of fit for counts."""

import pytest
from sheetkit import load

SHEET = """
format: 1
define:
  strong: hcp >= 16 and controls >= 5
  light: hcp >= (12 if vulnerable else 10)
sections:
  - after: ""
    rules:
      - {call: 2C, when: hcp >= 22}
      - {call: 1NT, when: balanced and 15 <= hcp <= 17}
      - {call: 1S, when: spades >= 5 and points >= 13}
      - {call: 1C, when: hcp + controls >= 18}
  - after: (1NT)
    rules:
      - {call: X, when: hcp >= 11}
  - after: 1NT
    rules:
      - {call: 4H, when: hearts >= 6 and hcp >= 8}
      - {call: 3NT, when: hcp >= 8}
"""


@pytest.fixture(scope="session")
def club():
    return load(SHEET)


@pytest.fixture(scope="session")
def follows():
    """Whether counts agree with some odds, by a chi-squared test that chance fails once in 30,000."""

    def test(counts, odds):
        assert set(counts) <= set(odds)
        scale = sum(counts.values()) / sum(odds.values())
        cells = [(counts[key], weight * scale) for key, weight in odds.items()]
        rare = [cell for cell in cells if cell[1] < 5]
        cells = [cell for cell in cells if cell[1] >= 5]
        if sum(due for _, due in rare) >= 1:
            cells.append(tuple(map(sum, zip(*rare, strict=True))))
        freedom = len(cells) - 1
        mean_square = sum((seen - due) ** 2 / due for seen, due in cells) / freedom
        spread = 2 / (9 * freedom)
        return (mean_square ** (1 / 3) - 1 + spread) / spread**0.5 < 4

    return test
