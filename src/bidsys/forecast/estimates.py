"""The likely results of Bridgeote contracts on many whole deals, and their scores."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cache
from statistics import NormalDist

import numpy as np

from bidsys.forecast.pack import pack_of
from bidsys.forecast.playouts import Playouts
from bidsys.games import SUITS, Call, Card, Contract, Deal
from bidsys.games.bridgeote import belote, bid_value, deck_points, is_capot, is_trump
from bidsys.tricks.features import Array

CASES = 25
_ERRORS = np.array([NormalDist().inv_cdf((case + 0.5) / CASES) for case in range(CASES)])
_playouts = cache(Playouts)


@dataclass(frozen=True, slots=True)
class Forecast:
    """What some takers get in one strain. Each array has a row for each deal.

    Attributes:
        points: The takers' card points, with the face-up cards, in `CASES` equally likely cases.
        capot: The chance that they win every trick, if they have bid a capot.
        belotes: What the takers announce.
        defenders_belotes: What the defenders announce.
    """

    points: Array
    capot: Array
    belotes: Array
    defenders_belotes: Array

    def chance(self, bid: Call) -> Array:
        """On each deal, the chance that a bid in this strain is made."""
        return self.capot if is_capot(bid) else self._made(bid).mean(axis=1)

    def scores(self, contract: Contract) -> tuple[Array, Array]:
        """On each deal, the mean score of the takers and that of the defenders."""
        bid, deck = contract.bid, deck_points(contract.strain)
        made = self.chance(bid)
        stake = (bid_value(bid) if is_capot(bid) else deck) + self.belotes + self.defenders_belotes
        if contract.doubled:
            return made * (stake << contract.doubled), (1 - made) * (stake << contract.doubled)
        cards = 0 if is_capot(bid) else ((deck - self.points) * self._made(bid)).mean(axis=1)
        return made * bid_value(bid), cards + made * self.defenders_belotes + (1 - made) * stake

    def _made(self, bid: Call) -> Array:
        return self.points + self.belotes[:, None] >= bid_value(bid)


class Forecaster:
    """Forecasts for some whole deals of one game. Each is computed once, when it is asked for."""

    def __init__(self, deals: Sequence[Deal]) -> None:
        self._deals, self._seats = deals, deals[0].seats
        self._known: dict[tuple[str, frozenset[str], str], Forecast] = {}

    def forecast(self, strain: str, takers: Collection[str], leader: str) -> Forecast:
        """What some seats get in a strain, when `leader` makes the opening lead."""
        key = strain, frozenset(takers), leader
        if key not in self._known:
            self._known[key] = self._estimate(*key)
        return self._known[key]

    def _estimate(self, strain: str, takers: Collection[str], leader: str) -> Forecast:
        pack, deck = pack_of(strain), deck_points(strain)
        held = [[[_holding(strain, s, hand[s]) for s in SUITS] for hand in deal] for deal in self._deals]
        hands, belotes = np.array(held).sum(axis=2).T
        sides = np.array([seat in takers for seat in self._seats])
        lost, _ = _playouts(pack).run(hands, ~sides, self._seats.index(leader))
        points = np.clip(deck - lost[:, None] + deck / 12 * _ERRORS, 0, deck).round()
        return Forecast(points, 0.05 + 0.75 * (lost == 0), belotes[sides].sum(0), belotes[~sides].sum(0))


@cache
def _holding(strain: str, suit: str, ranks: str) -> tuple[int, int]:
    """A holding's bits and its belote."""
    return pack_of(strain).bits(Card(suit, rank) for rank in ranks), belote(ranks) * is_trump(suit, strain)
