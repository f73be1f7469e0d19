"""Deals the hands that a player cannot see."""

from itertools import islice

import numpy as np

from bidsys.games import BRIDGE, PASS, Deal, Hand
from bidsys.rules import Position
from bidsys.sampling.layouts import Layouts
from bidsys.scoring.duplicate import BOOK
from bidsys.tricks import estimate_tables

_PATIENCE = 20_000
_TRIES = 5  # layouts for each one that is kept, where calls were not understood
_MEANT_TO_MAKE, _MAYBE_A_SACRIFICE = 0.75, 2  # the tricks by which a bid may be expected to fail


class Unseen:
    """The layouts for one hand in one position. If none fits, the opponents are doubted before partner."""

    def __init__(self, position: Position, hand: Hand, seed: int) -> None:
        self._auction = auction = position.auction
        partner = auction.seat_at(len(auction.calls) + 2)
        self._layouts = Layouts(auction, {auction.turn: hand.cards}, position, seed, _PATIENCE, [partner])
        self._deals = iter(self._layouts)

    def some(self, count: int) -> list[Deal]:
        """The next layouts.

        A call that the systems cannot read says too little, and its player would seem to have overbid. So
        layouts are then preferred on which the last bid of that side is sensible.
        """
        deals, auction = list(islice(self._deals, count)), self._auction
        sides = {BRIDGE.seats.index(seat) % 2 for seat in self._layouts.relaxed}
        seats = [BRIDGE.seats.index(auction.seat_at(turn)) for turn in range(len(auction.calls))]
        bids = {
            seat % 2: (seat, call) for seat, call in zip(seats, auction.calls, strict=True) if call.is_bid
        }
        if not sides & bids.keys():
            return deals
        deals += islice(self._deals, count * (_TRIES - 1))
        acted = {seat % 2 for seat, call in zip(seats, auction.calls, strict=True) if call is not PASS}
        allowed = _MAYBE_A_SACRIFICE if len(acted) > 1 else _MEANT_TO_MAKE
        tricks, excess = estimate_tables(deals).means, np.zeros(len(deals))
        for seat, bid in (bids[side] for side in sides & bids.keys()):
            excess += np.maximum(BOOK + bid.level - tricks[:, seat].max(axis=1) - allowed, 0)
        return [deals[place] for place in excess.argsort(kind="stable")[:count]]
