"""The network that estimates tricks from one hand and the auction. `benchmarks/fit_tricks.py` fits it.

It has a row for each strain. Each layer sees its own row and the sum of all five, so it treats the suits
alike. It uses only what numpy and PyTorch share, so that the same code serves to fit it.
"""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from bidsys.judgement.payoffs import TRICKS
from bidsys.rules.logic.grid import Array

WEIGHTS = Path(__file__).with_name("weights.npz")
LAYERS = 2

CURVES = np.array(
    [(n - 7, ((n - 7) / 3) ** 2, ((n - 7) / 3) ** 3 / 3, n >= 12, n == 13) for n in TRICKS], np.float32
).T
"""The logarithms of the odds of 0 to 13 tricks are a sum of these, so they are nearly a bell."""


def log_odds(weights: Mapping[str, Any], first: Any) -> Any:
    """From the first layer's sums: for each strain, our side and theirs, and each number of tricks."""
    rows = first * (first > 0)
    for layer in range(LAYERS):
        whole = rows.sum(-2) @ weights[f"whole_{layer}"] + weights[f"bias_{layer}"]
        rows = rows @ weights[f"own_{layer}"] + whole[..., None, :]
        rows = rows * (rows > 0)  # in numpy this is much quicker than `clip`
    factors = rows @ weights["last"] + weights["last_bias"]
    return factors.reshape(*rows.shape[:-1], 2, -1) @ weights["curves"]


@cache
def weights() -> dict[str, Array]:
    """The fitted weights."""
    with np.load(WEIGHTS) as stored:
        return {name: matrix.astype(np.float32) for name, matrix in stored.items()} | {"curves": CURVES}
