"""Gives each game its scoring."""

from collections.abc import Mapping

from bidsys.games import BRIDGE, Auction
from bidsys.lookahead.bridge import BridgeScoring
from bidsys.lookahead.bridgeote import BridgeoteScoring
from bidsys.lookahead.scores import Scoring
from bidsys.rules import OptionValue


def scoring_for(
    auction: Auction, options: Mapping[str, OptionValue] | None = None, *, wary: bool = False
) -> Scoring:
    """The scoring of the player who is to call: in IMPs or Bridgeote's points, unless `options` set another.

    Args:
        wary: Whether to expect more penalty doubles than usual.
    """
    if auction.game is BRIDGE:
        return BridgeScoring(auction, options or {}, wary)
    return BridgeoteScoring(auction, wary)
