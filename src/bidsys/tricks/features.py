"""Describes each suit of a deal in numbers, as each of the four declarers sees it."""

from collections.abc import Sequence
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from bidsys.games import BRIDGE, Deal

Array = NDArray[Any]

_RANKS = len(BRIDGE.deck.ranks)
_NAMED_RANKS, _LONG = 7, 7  # the cards from the ace to the eight are told apart, and lengths up to seven
_FROM_DECLARER = (np.arange(4)[:, None] + np.arange(4)) % 4


@cache
def _bits(holding: str) -> int:
    return sum(1 << BRIDGE.deck.ranks.index(rank) for rank in holding)


def holdings_of(deals: Sequence[Deal]) -> Array:
    """The cards by deal, seat from North and suit from clubs, with a bit for each rank from the ace."""
    bits = [_bits(holding) for deal in deals for hand in deal.hands for holding in hand.holdings]
    return np.array(bits, np.int64).reshape(len(deals), 4, 4)[:, :, ::-1]


def features(holdings: Array) -> Array:
    """The numbers for each deal, declarer and suit."""
    held = holdings[..., None] >> np.arange(_RANKS) & 1
    lengths = held.sum(axis=-1)
    of_a_hand = [
        held[..., :_NAMED_RANKS],
        lengths[..., None] > np.arange(_LONG),
        np.stack([lengths / 4, held[..., :4] @ np.array([4, 3, 2, 1]) / 4], axis=-1),
    ]
    hands = np.concatenate(of_a_hand, axis=-1, dtype=np.float32)[:, _FROM_DECLARER]
    sides = _of_each_side(held, lengths)[:, _FROM_DECLARER[:, :2] % 2]
    parts = [each.swapaxes(2, 3).reshape(len(holdings), 4, 4, -1) for each in (hands, sides)]
    return np.concatenate(parts, axis=-1, dtype=np.float32)


def _of_each_side(held: Array, lengths: Array) -> Array:
    """Its lengths, and the tricks that it takes by force: at once, and after giving up the lead."""
    ours = held[:, :2] + held[:, 2:]
    longer, shorter = np.maximum(lengths[:, :2], lengths[:, 2:]), np.minimum(lengths[:, :2], lengths[:, 2:])
    theirs = longer[:, ::-1]
    at_once = np.minimum(ours.cumprod(axis=-1).sum(axis=-1), longer)
    won, lost, their_winners = np.zeros((3, *longer.shape), np.int64)
    for cards in np.moveaxis(ours, -1, 0):  # each of their winners takes the next card of ours
        their_winners += (1 - cards) * (won + their_winners < theirs)
        played = cards * (won + lost < longer)
        loses = played * (lost < their_winners)
        won, lost = won + played - loses, lost + loses
    counts: Array = np.stack([longer, shorter, at_once, won, lost, np.maximum(longer - theirs, 0)], axis=-1)
    return counts / 3
