"""The odds of each number of tricks, for any hand that the player to call may hold."""

from collections.abc import Sequence
from functools import cache

import numpy as np

from bidsys.judgement import features, network
from bidsys.rules.engine.state import AuctionState
from bidsys.rules.logic.grid import Array
from bidsys.rules.logic.variables import MeasuredHand

_SMALL = "8765432"  # the network only counts these


class EstimateContext:
    """The auction as the network sees it. The calls are read only when an estimate is needed."""

    __slots__ = ("_sums", "seen")

    def __init__(self, state: AuctionState) -> None:
        queries = state.books[0].queries  # not the state itself, which would then hold itself in memory
        self.seen = features.Seen(
            state.auction, state.players, state.sides, state.vulnerable, state.ours, queries
        )
        self._sums: Array | None = None

    def odds(self, hand: MeasuredHand) -> Array:
        """A row for each strain and side, with the odds of each number of tricks."""
        if hand.estimated[0] is not self:
            hand.estimated = self, _odds(self._first_sums(hand))
        found: Array = hand.estimated[1]
        return found

    def prepare(self, hands: Sequence[MeasuredHand]) -> None:
        """Work out the odds of many hands together, which is quicker."""
        if new := [hand for hand in hands if hand.estimated[0] is not self]:
            for hand, odds in zip(new, _odds(np.array([*map(self._first_sums, new)])), strict=True):
                hand.estimated = self, odds

    def _first_sums(self, hand: MeasuredHand) -> Array:
        if self._sums is None:
            weights = network.weights()
            rows, whole = (np.array(each, np.float32) for each in features.of_auction(self.seen))
            self._sums = rows @ weights["strain"] + whole @ weights["auction"]
        spades, hearts, diamonds, clubs = map(_of_holding, hand.cards.holdings)
        sums: Array = self._sums + spades[0] + hearts[1] + diamonds[2] + clubs[3]
        return sums


def _odds(first_sums: Array) -> Array:
    odds: Array = np.exp(network.log_odds(network.weights(), first_sums), dtype=float)
    odds /= odds.sum(-1, keepdims=True)
    return odds.reshape(*odds.shape[:-3], -1, odds.shape[-1])


@cache
def _of_holding(holding: str) -> list[Array]:
    """What a holding adds to the first layer's sums, in each suit."""
    if (alike := holding.rstrip(_SMALL).ljust(len(holding), "2")) != holding:
        return _of_holding(alike)
    weights, numbers = network.weights(), np.array(features.of_holding(holding), np.float32)
    own = np.eye(4, len(features.STRAINS), dtype=np.float32)[..., None] * (numbers @ weights["holding"])
    return list(own + numbers[0] * weights["points"])
