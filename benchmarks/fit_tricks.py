"""Fits the estimator behind `tricks(x)` to files from `collect_turns.py`. It needs PyTorch.

    python benchmarks/fit_tricks.py turns1.npz turns2.npz

The last twentieth of each file is held back, and gives the errors that are printed.
"""

import numpy as np
import torch
from training import arguments, descend

from bidsys.judgement.network import CURVES, LAYERS, WEIGHTS, log_odds
from bidsys.judgement.payoffs import TRICKS

WIDTH, BATCH, RATE, DECAY = 96, 512, 4e-3, 0.05
SELDOM_PLAYED = 0.25  # the weight of a strain in which the side takes three tricks fewer than in its best


def first_weights(turns):
    rows = {name: turns[name].shape[-1] for name in ("holding", "strain", "auction")}
    rows |= {f"{name}_{layer}": WIDTH for name in ("own", "whole") for layer in range(LAYERS)}
    weights = {name: torch.randn(count, WIDTH) * 0.6 / count**0.5 for name, count in rows.items()}
    weights |= {f"whole_{layer}": weights[f"whole_{layer}"] / 4 for layer in range(LAYERS)}
    weights |= {name: torch.zeros(WIDTH) for name in ("points", *(f"bias_{n}" for n in range(LAYERS)))}
    bell = torch.tensor([0, -1.5, 0, 0, 0] * 2)
    return weights | {"last": torch.randn(WIDTH, 2 * len(CURVES)) * 0.02, "last_bias": bell}


def log_chances(weights, turns):
    holdings = turns["holding"].float()
    whole = turns["auction"].float() @ weights["auction"] + holdings[..., :1].sum(1) * weights["points"]
    own = torch.nn.functional.pad(holdings @ weights["holding"], (0, 0, 0, 1))
    first = own + turns["strain"].float() @ weights["strain"] + whole[:, None]
    return log_odds(weights | {"curves": torch.tensor(CURVES)}, first).log_softmax(-1)


def loss(weights, turns):
    """The cross-entropy with the four-hand estimate. Strains in which a side is likely to play count most."""
    chances, tricks = log_chances(weights, turns), torch.tensor(TRICKS, dtype=torch.float32)
    mean, spread = (turns[name].float()[..., None] for name in ("tricks", "spread"))
    wanted = (-(((tricks - mean) / spread) ** 2) / 2).softmax(-1)
    expected = chances.detach().exp() @ tricks
    weight = SELDOM_PLAYED ** ((expected.amax(1, keepdim=True) - expected) / 3)
    return -((wanted * chances).sum(-1) * weight).sum() / weight.sum()


def fit(turns, epochs):
    weights = {name: matrix.requires_grad_() for name, matrix in first_weights(turns).items()}
    descend(
        weights,
        lambda rows: loss(weights, {name: each[rows] for name, each in turns.items()}),
        len(turns["tricks"]),
        epochs,
        batch=BATCH,
        rate=RATE,
        decay=DECAY,
    )
    return {name: matrix.detach() for name, matrix in weights.items()}


def report(weights, turns):
    """The errors in each side's likeliest suit and in notrump, with those of the four-hand estimate added."""
    expected = log_chances(weights, turns).exp() @ torch.tensor(TRICKS, dtype=torch.float32)
    squares = (expected - turns["tricks"].float()) ** 2 + turns["spread"].float() ** 2
    in_suits = squares.gather(1, expected[:, :4].argmax(1, keepdim=True))[:, 0]
    for side, name in enumerate(("The bidder's side", "The opponents")):
        suit, notrump = in_suits[:, side].mean().sqrt(), squares[:, 4, side].mean().sqrt()
        print(f"{name}: {suit:.3f} in a suit, {notrump:.3f} in notrump")
    print(f"Loss on {len(expected):,} turns: {loss(weights, turns):.4f}")


def joined(files, part):
    return {name: torch.tensor(np.concatenate([part(each[name]) for each in files])) for name in files[0]}


if __name__ == "__main__":
    args = arguments(__doc__, 11, WEIGHTS)
    files = [dict(np.load(path)) for path in args.files]
    fitted = fit(joined(files, lambda rows: rows[: len(rows) * 19 // 20]), args.epochs)
    report(fitted, joined(files, lambda rows: rows[len(rows) * 19 // 20 :]))
    np.savez_compressed(
        args.output, **{name: each.numpy().astype(np.float16) for name, each in fitted.items()}
    )
