"""The likely results of Bridgeote contracts on many whole deals, and their scores."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from itertools import compress
from statistics import NormalDist

import numpy as np
import yaml

from bidsys.forecast.features import features
from bidsys.forecast.pack import pack_of
from bidsys.games import SUITS, Call, Card, Contract, Deal
from bidsys.games.bridgeote import BRIDGEOTE_DECK, belote, bid_value, deck_points, is_capot, is_trump
from bidsys.sampling.bits import holding_bits
from bidsys.tricks.features import Array

CASES = 25
_ERRORS = np.array([NormalDist().inv_cdf((case + 0.5) / CASES) for case in range(CASES)])
_LEAST_VARIANCE = 0.04**2
_RANKS = BRIDGEOTE_DECK.ranks

Weights = Mapping[str, Mapping[str, float]]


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
        self._seats = deals[0].seats
        self._holdings = np.array(
            [[[_number(hand[suit]) for suit in SUITS] for hand in deal] for deal in deals]
        )
        self._known: dict[tuple[str, frozenset[str], str], Forecast] = {}

    def forecast(self, strain: str, takers: Collection[str], leader: str) -> Forecast:
        """What some seats get in a strain, when `leader` makes the opening lead."""
        key = strain, frozenset(takers), leader
        if key not in self._known:
            self._known[key] = self._estimate(*key)
        return self._known[key]

    def features(self, strain: str, takers: Collection[str], leader: str) -> dict[str, Array]:
        """What the forecast is made from."""
        return features(
            pack_of(strain), self._held(strain)[0], self._sides(takers), self._seats.index(leader)
        )

    def _estimate(self, strain: str, takers: Collection[str], leader: str) -> Forecast:
        belotes, sides = self._held(strain)[1], self._sides(takers)
        points, capot = results(self.features(strain, takers, leader), weights())
        return Forecast(
            (points * deck_points(strain)).round(), capot, belotes[sides].sum(0), belotes[~sides].sum(0)
        )

    def _sides(self, takers: Collection[str]) -> Array:
        return np.array([seat in takers for seat in self._seats])

    def _held(self, strain: str) -> Array:
        """The hands as bits, and their belotes: each by seat and deal."""
        held: Array = _of_holdings(strain)[np.arange(len(SUITS)), self._holdings].sum(axis=2).T
        return held


def results(found: Mapping[str, Array], weighed: Weights) -> tuple[Array, Array]:
    """From the features of some deals: the takers' share of the points by case, and a capot's chance."""
    loss, variance, odds = (
        sum(weight * found[name] for name, weight in weighed[part].items())
        for part in ("loss", "variance", "capot")
    )
    losses = np.asarray(loss)[:, None] + np.sqrt(np.maximum(variance, _LEAST_VARIANCE))[:, None] * _ERRORS
    return 1 - losses.clip(0, 1), 1 / (1 + np.exp(-odds))


@cache
def weights() -> Weights:
    """The weights of `estimates.yaml`."""
    found: Weights = yaml.safe_load(files(__package__).joinpath("estimates.yaml").read_text("utf-8"))
    return found


@cache
def _of_holdings(strain: str) -> Array:
    """By suit, and by the number of a holding: its bits in the strain's pack, and its belote."""
    pack, every = pack_of(strain), np.arange(1 << len(_RANKS))[:, None] >> np.arange(len(_RANKS)) & 1
    belotes = np.array([belote("".join(compress(_RANKS, held))) for held in every.tolist()])
    return np.array(
        [
            np.column_stack([every @ [pack.bit(Card(s, r)) for r in _RANKS], belotes * is_trump(s, strain)])
            for s in SUITS
        ]
    )


@cache
def _number(holding: str) -> int:
    return holding_bits(holding, BRIDGEOTE_DECK)
