"""How often good opponents double a contract for a penalty."""

from functools import cache
from pathlib import Path

import numpy as np
import yaml

from bidsys.games import BRIDGE, PASS, Auction
from bidsys.tricks.features import Array


def kind_of_contract(auction: Auction) -> str:
    """The row of `doubling.yaml` for the last bid of an auction."""
    bid, game = auction.last_bid, BRIDGE.goal("game", auction.last_bid.strain)
    defenders = auction.calls[(auction.bid_turn + 1) % 2 : auction.bid_turn : 2]
    height = "game" if game and bid.rank >= game.rank else "partscore"
    return f"{'contested' if any(call is not PASS for call in defenders) else 'uncontested'} {height}"


def chance_of_a_double(auction: Auction, undertricks: Array) -> Array:
    """For the last bid of an auction, by the tricks that it is expected to fail by on each layout."""
    rates = _rates()
    chances: Array = np.interp(undertricks, rates["undertricks"], rates[kind_of_contract(auction)])
    return chances


@cache
def _rates() -> dict[str, list[float]]:
    rates: dict[str, list[float]] = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_bytes())
    return rates
