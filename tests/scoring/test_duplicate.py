from itertools import product

import numpy as np
import pytest

from bidsys import BidsysError, score


@pytest.mark.parametrize(
    ("contract", "tricks", "not_vulnerable", "vulnerable"),
    [
        ("1C", 7, 70, 70),
        ("2NT", 9, 150, 150),
        ("3NT", 9, 400, 600),
        ("4H", 11, 450, 650),
        ("5D", 11, 400, 600),
        ("2HX", 8, 470, 670),
        ("2DX", 9, 280, 380),
        ("1NTXX", 8, 760, 1160),
        ("6S", 12, 980, 1430),
        ("7NTXX", 13, 2280, 2980),
        ("4S", 7, -150, -300),
        ("4SX", 9, -100, -200),
        ("4SX", 6, -800, -1100),
        ("7NTXX", 0, -7000, -7600),
    ],
)
def test_the_scoring_table(contract, tricks, not_vulnerable, vulnerable):
    assert score(contract, tricks) == not_vulnerable
    assert score(contract, tricks, vulnerable=True) == vulnerable


def test_numpy_values_are_taken():
    assert score("3NT", np.int64(9), np.True_) == 600


@pytest.mark.parametrize(
    "args", [("3NTXXX", 9), ("8C", 9), ("3NT", 14), ("3NT", 8.5), ("3NT", "9"), ("3NT", 9, "None")]
)
def test_bad_input_gets_no_score(args):
    with pytest.raises(BidsysError):
        score(*args)


def test_every_score_agrees_with_endplay():
    types = pytest.importorskip("endplay.types")
    strains, doublings = ("C", "D", "H", "S", "NT"), ("", "X", "XX")
    for level, strain, doubled, tricks, vulnerable in product(
        range(1, 8), strains, doublings, range(14), (0, 1)
    ):
        theirs = types.Contract(f"{level}{strain}N{doubled.lower()}=")
        theirs.result = tricks - 6 - level
        expected = theirs.score(types.Vul.both if vulnerable else types.Vul.none)
        assert score(f"{level}{strain}{doubled}", tricks, bool(vulnerable)) == expected
