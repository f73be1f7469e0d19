"""Fits the network of `estimate_tricks` to files of solved deals, and writes its weights. It needs PyTorch.

    python benchmarks/fit_network.py solved.tsv more.tsv

A dash in a table stands for a result that is not known. `solve_deals.py` makes such files, and
`network_errors.py` measures the result.
"""

import numpy as np
import torch
from solve_deals import read_solved
from training import arguments, descend

from bidsys.tricks.estimates import SIDE_SUITS, WEIGHTS
from bidsys.tricks.features import features, holdings_of
from bidsys.tricks.network import outputs

SUIT, SIDE, HEAD = 64, 64, 96  # the widths of the layers
BATCH, RATE, DECAY = 256, 4e-3, 0.1
NOTRUMP_WEIGHT = 2
ON_UNSEEN_DEALS = 1.08  # the errors are so much larger than on the deals that were fitted


def first_weights(inputs):
    """Each layer is a matrix whose last row is its bias."""
    sizes = {"suit_1": (inputs, 96), "suit_2": (96, SUIT), "trumps_beside": (SUIT, SIDE)}
    for strain in ("trumps", "notrump"):
        sizes |= {f"{strain}_{name}": (SUIT, SIDE) for name in ("side_1", "deal")}
        sizes |= {f"{strain}_side_2": (SIDE, SIDE), f"{strain}_total": (SIDE, HEAD)}
        sizes |= {f"{strain}_context": (SUIT, HEAD), f"{strain}_hidden": (HEAD, 64), f"{strain}_out": (64, 2)}
    weights = {
        name: torch.randn(rows + 1, columns) * 0.8 / rows**0.5 for name, (rows, columns) in sizes.items()
    }
    for name, matrix in weights.items():
        matrix[-1] = torch.tensor([6.0, -0.5]) if name.endswith("_out") else 0
    return {name: matrix.requires_grad_() for name, matrix in weights.items()}


def loss(weights, inputs, tricks):
    """The squared error of the mean, and beside it the likelihood of that error under the spread."""
    mean, logarithm = torch.cat(outputs(weights, inputs[:, None], torch.tensor(SIDE_SUITS)), 2)[:, 0].unbind(
        -1
    )
    known = (tricks >= 0) * torch.tensor([1, 1, 1, 1, NOTRUMP_WEIGHT])
    error = (mean - tricks) ** 2 * ~((tricks == 13) & (mean > 13) | (tricks == 0) & (mean < 0))
    spread = logarithm + (error.detach() + 0.01) * torch.exp(-2 * logarithm) / 2
    return ((error + 0.1 * spread) * known).sum() / known.sum()


def fit(deals, tables, epochs):
    inputs = torch.tensor(features(holdings_of(deals))).flatten(0, 1)  # a row for each declarer
    tricks = torch.tensor(tables, dtype=torch.float32).flatten(0, 1)
    known = (tricks >= 0).any(1)
    inputs, tricks = inputs[known], tricks[known]
    weights = first_weights(inputs.shape[-1])
    descend(
        weights,
        lambda rows: loss(weights, inputs[rows], tricks[rows]),
        len(inputs),
        epochs,
        batch=BATCH,
        rate=RATE,
        decay=DECAY,
    )
    fitted = {name: matrix.detach().numpy() for name, matrix in weights.items()}
    for name in "trumps_out", "notrump_out":
        fitted[name][-1, 1] += np.log(ON_UNSEEN_DEALS)
    return {name: matrix.astype(np.float16) for name, matrix in fitted.items()}


if __name__ == "__main__":
    args = arguments(__doc__, 40, WEIGHTS)
    np.savez_compressed(args.output, **fit(*read_solved(args.files), args.epochs))
