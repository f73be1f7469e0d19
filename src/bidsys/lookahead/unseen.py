"""Deals the hands that a player cannot see."""

from bidsys.games import Deal, Hand
from bidsys.lookahead.games import scoring_for
from bidsys.rules import Position
from bidsys.sampling.layouts import Layouts

_PATIENCE = 20_000


class Unseen:
    """The layouts for one hand in one position. If none fits, the opponents are doubted before partner."""

    def __init__(self, position: Position, hand: Hand, seed: int) -> None:
        auction = position.auction
        self._scoring = scoring_for(auction)
        partners = set(self._scoring.side) - {auction.turn}
        self._layouts = Layouts(auction, {auction.turn: hand.cards}, position, seed, _PATIENCE, partners)
        self._deals = iter(self._layouts)

    @property
    def doubted(self) -> set[str]:
        """The seats whose calls could not be believed in full."""
        return self._layouts.relaxed

    @property
    def tested(self) -> int:
        """How many deals have been put to the rules so far."""
        return self._layouts.tested

    def some(self, count: int) -> list[Deal]:
        """The next layouts."""
        return self._scoring.sensible(self._deals, count, self.doubted)
