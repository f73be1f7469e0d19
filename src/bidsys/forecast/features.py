"""What can be told cheaply of a Bridgeote contract with all the hands seen."""

from functools import cache
from typing import Any

import numpy as np

from bidsys.forecast.pack import LANES, WIDTH, Pack
from bidsys.forecast.playouts import Playouts, over
from bidsys.sampling.bits import Cards, Flags, RandomSource
from bidsys.tricks.features import Array

_TABLES = 12
_WHIMS = {"lead": 80, "discard": 40}  # the most that a whim counts, in the unit of playouts.yaml
_LANES = np.array(LANES)[:, None]
_union = np.bitwise_or.reduce


class _Whimsical(Playouts):
    """Plays each deal at several tables, whose players have their own whims about each card.

    A result that needs one exact line is then seldom reached, as in real play. A deal has a run of columns.
    """

    def __init__(self, pack: Pack) -> None:
        super().__init__(pack)
        chance, shape = RandomSource(1), (WIDTH * len(LANES), _TABLES)
        self._whims = {
            kind: (chance.below(2 * most + 1, shape[0] * _TABLES).reshape(shape) - most).astype(np.int16)
            for kind, most in _WHIMS.items()
        }

    def _first_scores(self, kind: str, columns: Cards | None, cards: Cards) -> Any:
        tables = (np.arange(cards.shape[1]) if columns is None else columns) % _TABLES
        return self._whims[kind].take(np.bitwise_count(cards - 1).astype(np.intp) * _TABLES + tables)


_whimsical = cache(_Whimsical)


def features(pack: Pack, hands: Cards, takers: Flags, leader: int) -> dict[str, Array]:
    """The features of each deal, by their names in `estimates.yaml`. `hands` has a row for each seat."""
    seats, size = hands.shape
    playouts, copies = _whimsical(pack), np.repeat(hands, _TABLES, axis=1)
    points, capots = playouts.run(copies, takers, leader)
    lost = (playouts.worth(copies.sum(axis=0)) - points).reshape(size, _TABLES) / sum(pack.points.values())
    found: dict[str, Any] = {
        "any deal": 1,
        "trumps": pack.trumps > 0,
        "their lead": not takers[leader],
        "three players": seats == 3,
        "five or six players": seats > 4,
        "the mean loss in the play-outs": lost.mean(axis=1),
        "the least loss in the play-outs": lost.min(axis=1),
        "the variance of the play-outs": lost.var(axis=1),
        "capots in the play-outs": capots.reshape(size, _TABLES).mean(axis=1),
        **_top_cards(pack, hands[:, None] & _LANES, takers, leader),
    }
    return {name: np.broadcast_to(each, size).astype(float) for name, each in found.items()}


def _top_cards(pack: Pack, holdings: Cards, takers: Flags, leader: int) -> dict[str, Array]:
    """The features that need no play. `holdings` is by seat, suit and deal, with any trumps last."""
    ours, theirs = _union(holdings[takers]), _union(holdings[~takers])
    lengths = np.bitwise_count(holdings).astype(int)
    longest, masters = lengths[takers].max(axis=0), np.bitwise_count(over(ours, theirs)).astype(int)
    tricks = np.where(masters >= lengths[~takers].max(axis=0), longest, np.minimum(masters, longest))
    missing = lengths[0].sum(axis=0) - tricks.sum(axis=0)
    can_ruff = (lengths == 0) & (holdings[:, -1:] & pack.trumps > 0)
    cashes = (holdings[leader] > ours) & ~can_ruff[takers].any(axis=0)
    # A ruff is an extra trick in the hand with the fewer trumps.
    spare = (lengths[takers, -1].sum(axis=0) - longest[-1]) * (pack.trumps > 0)
    short = np.take_along_axis(lengths[takers], lengths[takers, -1].argmin(axis=0)[None, None], axis=0)[0]
    ruffs = np.minimum(spare, (longest - np.maximum(tricks, short))[:-1].sum(axis=0))
    return {
        "top tricks short of all": np.clip(missing, 0, 4),
        "top tricks to spare": np.clip(-missing, 0, 2),
        "ruffs that are needed": np.clip(missing, 0, ruffs),
        "a sure trick of theirs": cashes.any(axis=0) & ~takers[leader]
        | (theirs[-1] & pack.trumps > ours[-1]),
    }
