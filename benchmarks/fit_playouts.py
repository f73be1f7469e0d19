"""Fit the weights by which the Bridgeote play-outs lead and discard, and write them to their file.

At each turn of random deals every suit is tried and played out. The reasons are fitted by least squares to
what each suit gained over the others, and the next round plays by the new weights.
"""

from collections import defaultdict
from pathlib import Path

import numpy as np
from common import arguments

from bidsys.forecast import playouts
from bidsys.forecast.pack import LANES, pack_of

STRAINS = ("S", "TA", "SA")
TAKERS = np.array([True, False, True, False])
HEADER = """\
# What each reason counts in the play-outs, in tenths of a point: in a suit, at Tout-Atout, at Sans-Atout.
# benchmarks/fit_playouts.py writes this file.
"""


class Trial(playouts.Playouts):
    """Play-outs of four copies of some deals. At one turn, each copy tries another suit."""

    def __init__(self, pack, turn):
        super().__init__(pack)
        self.turn, self.now, self.seen = turn, -1, None

    def _lead(self, hands, sides):
        self.now, self.sides = self.now + 1, sides[0]
        return super()._lead(hands, sides)

    def _reply(self, seat, hands, sides, *more):
        self.now, self.sides = self.now + 1, sides[seat]
        return super()._reply(seat, hands, sides, *more)

    def _choose(self, kind, columns, cards, reasons):
        chosen = super()._choose(kind, columns, cards, reasons)
        if self.now != self.turn:
            return chosen
        places = np.arange(cards.shape[1])
        suits = places % len(LANES)
        columns = places if columns is None else columns
        tried = {name: np.broadcast_to(each, cards.shape)[suits, places] for name, each in reasons.items()}
        self.seen = kind, columns, self.sides[columns], cards[suits, places] > 0, tried
        return np.where(cards[suits, places], cards[suits, places], chosen)


def deals(rng, count):
    cards = 1 << rng.permuted(np.tile(np.arange(36), (count, 1)), axis=1)
    return cards.reshape(count, 4, 9).sum(axis=2).T


def centred(rows, held):
    """Each suit's row less the mean of its deal's, for the suits that are held."""
    rows, held = rows.reshape(-1, len(LANES), rows.shape[-1]), held.reshape(-1, len(LANES), 1)
    means = (rows * held).sum(axis=1, keepdims=True) / held.sum(axis=1, keepdims=True)
    return (rows - means)[held[..., 0]]


def fit(strain, rng, count):
    """New weights for each kind of choice."""
    rows, names = defaultdict(list), {}
    for turn in range(32):
        trial = Trial(pack_of(strain), turn)
        points, _ = trial.run(np.repeat(deals(rng, count), len(LANES), axis=1), TAKERS, 0)
        if trial.seen:
            kind, columns, sides, held, tried = trial.seen
            gains = np.where(sides, points[columns], -points[columns])
            rows[kind].append(centred(np.column_stack([*tried.values(), gains]), held))
            names[kind] = list(tried)
    for kind, parts in rows.items():
        table = np.concatenate(parts)
        reasons, gains = table[:, :-1], table[:, -1]
        solved = np.linalg.solve(reasons.T @ reasons + 10 * np.eye(reasons.shape[1]), reasons.T @ gains)
        yield kind, dict(zip(names[kind], 10 * solved, strict=True))


def main():
    args = arguments(__doc__, deals=1500, rounds=4)
    rng, weights = np.random.default_rng(args.seed), playouts.weights()
    for kind in weights:
        weights[kind] = defaultdict(lambda: [0] * len(STRAINS))
    for number in range(args.rounds):
        for column, strain in enumerate(STRAINS):
            for kind, fitted in list(fit(strain, rng, args.deals)):
                for name, weight in fitted.items():
                    each = weights[kind][name]
                    each[column] = round((weight + each[column]) / 2 if number > 1 else weight)
    text = "".join(
        f"{kind}:\n" + "".join(f"  {name}: {each}\n" for name, each in table.items())
        for kind, table in weights.items()
    )
    Path(playouts.__file__).with_name("playouts.yaml").write_text(HEADER + text, encoding="utf-8")


if __name__ == "__main__":
    main()
