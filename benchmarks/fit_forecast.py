"""Fit the weights of bidsys.forecast to the results that play_bridgeote.py collects, and write their file.

The features of each part are those that the file names. The calibration that is printed is on held-out plays:
each tenth of them is forecast by weights that were fitted to the rest.
"""

import json
from pathlib import Path
from statistics import NormalDist

import numpy as np
from common import arguments

from bidsys.forecast import Forecaster, estimates
from bidsys.games.bridgeote import deck_points
from bidsys.games.bridgeote_auction import for_players

FOLDS = 10
HEADER = """\
# From the features of a deal to its result with the strong player at every seat. Each part is a weighted sum.
# loss: the share of the card points that the takers lose, on average. variance: that of this share.
# capot: the logarithm of the odds that a bid capot is made. benchmarks/fit_forecast.py writes this file.
"""


def table(rows):
    """The features of some plays, a column for each name."""
    found = [
        Forecaster([for_players(row["players"]).deal(row["deal"])]).features(
            row["strain"], row["takers"], row["leader"]
        )
        for row in rows
    ]
    return {name: np.concatenate([each[name] for each in found]) for name in found[0]}


def columns(found, part, kept):
    """A part's features on some plays, and a weak pull of each weight toward 0, on the feature's scale."""
    chosen = np.column_stack([found[name][kept] for name in estimates.weights()[part]])
    return chosen, np.diag(chosen.var(axis=0) / 2 + 1e-9)


def fit_losses(found, losses, kept):
    """Least squares. A loss of nothing stands for the whole tail of the bell curve below it."""
    (means, pull), (variances, their_pull) = columns(found, "loss", kept), columns(found, "variance", kept)
    losses, normal = losses[kept], NormalDist()
    filled, tails = losses, 0
    for _ in range(20):
        mean = np.linalg.solve(means.T @ means + pull, means.T @ filled)
        squares = (filled - means @ mean) ** 2 + tails
        variance = np.linalg.solve(variances.T @ variances + their_pull, variances.T @ squares)
        spread = np.sqrt(np.maximum(variances @ variance, 1e-3))
        edge = np.maximum(-(means @ mean) / spread, -5)
        ratio = np.array([normal.pdf(each) / normal.cdf(each) for each in edge])
        filled = np.where(losses > 0, losses, means @ mean - spread * ratio)
        tails = np.where(losses > 0, 0, spread**2 * (1 - edge * ratio - ratio**2))
    return {"loss": mean, "variance": variance}


def fit_capots(found, made, kept):
    """Logistic regression, by Newton's method."""
    chosen, pull = columns(found, "capot", kept)
    fitted = np.zeros(len(pull))
    for _ in range(20):
        chances = 1 / (1 + np.exp(-chosen @ fitted))
        curve = chosen.T * chances * (1 - chances) @ chosen + pull
        fitted += np.linalg.solve(curve, chosen.T @ (made[kept] - chances) - pull @ fitted)
    return {"capot": fitted}


def named(fitted):
    """All the weights, with some parts replaced."""
    old = estimates.weights()
    return old | {part: dict(zip(old[part], each, strict=True)) for part, each in fitted.items()}


def held_out(fit, found, outcomes):
    """The cases and the capot's chance of each play, by the weights of the other folds."""
    folds = np.arange(len(outcomes)) % FOLDS
    each = [estimates.results(found, named(fit(found, outcomes, folds != fold))) for fold in range(FOLDS)]
    return [np.array(part)[folds, np.arange(len(folds))] for part in zip(*each, strict=True)]


def calibrate(title, chances, outcomes):
    print(title)
    for low, high in (0, 0.1), (0.1, 0.4), (0.4, 0.7), (0.7, 0.9), (0.9, 1.01):
        if (kept := (low <= chances) & (chances < high)).any():
            print(f"  {kept.sum():5} forecast at {chances[kept].mean():4.0%}: {outcomes[kept].mean():4.0%}")


def main():
    args = arguments(__doc__, file="plays.jsonl")
    rows = [json.loads(line) for line in Path(args.file).read_text("utf-8").splitlines()]
    plays, capots = ([row for row in rows if key in row] for key in ("points", "capot"))
    of_plays, losses = (
        table(plays),
        np.array([1 - row["points"] / deck_points(row["strain"]) for row in plays]),
    )
    of_capots, made = table(capots), np.array([row["capot"] for row in capots])

    cases, _ = held_out(fit_losses, of_plays, losses)
    errors, shares = 1 - losses - cases.mean(axis=1), np.array([0.5, 0.625, 0.75, 0.875])
    print(f"{len(plays)} plays: off by {errors.mean():+.1%} of the points, give or take {errors.std():.1%}")
    chances = (cases[..., None] >= shares).mean(axis=1)
    calibrate("Reaching 4, 5, 6 or 7 eighths of the points", chances, 1 - losses[:, None] >= shares)
    calibrate(f"{len(capots)} capots", held_out(fit_capots, of_capots, made)[1], made)

    fitted = named(fit_losses(of_plays, losses, slice(None)) | fit_capots(of_capots, made, slice(None)))
    text = "".join(
        f"{part}:\n" + "".join(f"  {name}: {weight:.4f}\n" for name, weight in each.items())
        for part, each in fitted.items()
    )
    Path(estimates.__file__).with_name("estimates.yaml").write_text(HEADER + text, encoding="utf-8")


if __name__ == "__main__":
    main()
