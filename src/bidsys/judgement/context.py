"""The odds of each number of tricks, for any hand that the player to call may hold."""

from functools import cache

import numpy as np

from bidsys.judgement import features, network
from bidsys.rules.engine.state import AuctionState
from bidsys.rules.logic.grid import Array
from bidsys.rules.logic.variables import MeasuredHand

_SMALL = "8765432"  # the network only counts these


class EstimateContext:
    """The auction as the network sees it. The calls are read only when an estimate is needed."""

    __slots__ = ("_latest", "_sums", "seen")

    def __init__(self, state: AuctionState) -> None:
        queries = state.books[0].queries  # not the state itself, which would then hold itself in memory
        self.seen = features.Seen(
            state.auction, state.players, state.sides, state.vulnerable, state.ours, queries
        )
        self._sums: Array | None = None
        self._latest: tuple[object, Array] | None = None

    def odds(self, hand: MeasuredHand) -> Array:
        """By strain, side and number of tricks, end to end. Those of the latest hand are kept."""
        if self._latest and self._latest[0] is hand.cards:
            return self._latest[1]
        weights = network.weights()
        if self._sums is None:
            rows, whole = features.of_auction(self.seen)
            self._sums = (
                np.array(rows, np.float32) @ weights["strain"]
                + np.array(whole, np.float32) @ weights["auction"]
            )
        holdings = [_of_holding(each) for each in hand.cards.holdings]
        first = self._sums + holdings[0][0] + holdings[1][1] + holdings[2][2] + holdings[3][3]
        odds = np.exp(network.log_odds(weights, first).astype(float))
        found: Array = (odds / odds.sum(-1, keepdims=True)).ravel()
        self._latest = hand.cards, found
        return found


@cache
def _of_holding(holding: str) -> list[Array]:
    """What a holding adds to the first layer's sums, in each suit."""
    if (alike := holding.rstrip(_SMALL).ljust(len(holding), "2")) != holding:
        return _of_holding(alike)
    weights, numbers = network.weights(), np.array(features.of_holding(holding), np.float32)
    own = np.eye(4, len(features.STRAINS), dtype=np.float32)[..., None] * (numbers @ weights["holding"])
    return list(own + numbers[0] * weights["points"])
