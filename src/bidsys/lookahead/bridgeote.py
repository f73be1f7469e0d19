"""What the end of a Bridgeote auction is worth on some layouts, in points."""

from collections.abc import Collection, Sequence

from bidsys.forecast import Forecaster
from bidsys.games import DOUBLE, REDOUBLE, Auction, Call, Contract, Deal
from bidsys.games.bridgeote import is_capot
from bidsys.games.bridgeote_auction import leader
from bidsys.lookahead.scores import Effort, Scoring, Table
from bidsys.tricks.features import Array

_EXTRA_DOUBLES = 0.3
"""The share of failing capots that a wary player expects to be doubled, where the sheets would not double."""


class BridgeoteScoring(Scoring):
    """A player's points, less the average of the rivals'. Without fixed sides, all the others are rivals."""

    unit = "points"
    worth_of_an_imp = 25
    thinking = Effort(first=24, most=192, least_gain=0.1, doubt=0.5, luck=0.5, work=2400)

    def __init__(self, auction: Auction, wary: bool) -> None:
        super().__init__(auction)
        self.extra_doubles = _EXTRA_DOUBLES * wary

    def table(self, deals: Sequence[Deal]) -> Table:
        return _Table(deals, self)

    def may_pick(self, call: Call, doubted: Collection[str]) -> bool:
        """An opponent who is doubted gets weaker cards than he holds, so a double would seem to pay."""
        return call not in (DOUBLE, REDOUBLE) or all(seat in self.side for seat in doubted)


class _Table(Table):
    """Every point counts alike, so the mean score of a layout is its only case."""

    def __init__(self, deals: Sequence[Deal], scoring: BridgeoteScoring) -> None:
        super().__init__(deals, 1)
        self._forecaster, self._player = Forecaster(deals), scoring.auction.turn
        self._extra_doubles = scoring.extra_doubles
        self._rivals = [seat for seat in scoring.auction.game.seats if seat not in scoring.side]

    def _of_contract(self, ending: Auction, places: Array) -> Array:
        takers, bid = _takers(ending), ending.last_bid
        forecast = self._forecaster.forecast(bid.strain, takers, leader(ending))
        for_takers, for_defenders = forecast.scores(Contract(bid, ending.doubled))
        if self._extra_doubles and is_capot(bid) and not ending.doubled and self._player in takers:
            _, if_doubled = forecast.scores(Contract(bid, 1))
            for_defenders = for_defenders + self._extra_doubles * (if_doubled - for_defenders)
        share = (self._player in takers) - sum(seat in takers for seat in self._rivals) / len(self._rivals)
        scores: Array = share * (for_takers - for_defenders)[places, None]
        return scores


def _takers(auction: Auction) -> tuple[str, ...]:
    """A last bidder who has yet to call a partner gets the one whom the bid addresses, or else the next."""
    if auction.game.fixed_sides or auction.is_over:
        return auction.takers
    return *auction.takers, auction.calls[auction.bid_turn].to or auction.seat_at(auction.bid_turn + 1)
