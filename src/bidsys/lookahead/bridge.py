"""What the end of a bridge auction is worth on some layouts, and what one result gains over another."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import islice
from statistics import NormalDist

import numpy as np

from bidsys.games import BRIDGE, PASS, Auction, Call, Contract, Deal
from bidsys.judgement.payoffs import Stakes, worth
from bidsys.lookahead.doubling import chance_of_a_double
from bidsys.lookahead.scores import Effort, Scoring, Table
from bidsys.rules import OptionValue
from bidsys.scoring.duplicate import BOOK
from bidsys.scoring.teams import IMP_STEPS
from bidsys.tricks import estimate_tables
from bidsys.tricks.estimates import whole_tricks
from bidsys.tricks.features import Array

UNITS = {"imps": "IMPs", "matchpoints": "matchpoints", "rubber": "points"}
"""By the form of scoring. Matchpoints are per cent of a top, in a field that makes the sheet's call."""

_EXTRA_DOUBLES = 0.4  # so that a wary player picks no call only because the opponents seldom double
_TRIES = 5  # layouts for each one that is kept, where calls were not understood
_MEANT_TO_MAKE, _MAYBE_A_SACRIFICE = 0.75, 2  # the tricks by which a bid may be expected to fail
_CASES = 11  # a prime, so that each stride below goes through them all
_SHARES = (np.arange(_CASES) + 0.5) / _CASES
_ERRORS = np.array([NormalDist().inv_cdf(share) for share in _SHARES])
_ERRORS /= _ERRORS.std()


def _in_turn(values: Array, stride: int) -> Array:
    return values[(np.arange(_CASES) * stride + stride) % _CASES]


_BY_STRAIN = np.array([_in_turn(_ERRORS, stride) for stride in (2, 3, 4, 5, 1)])
_BY_SEAT = np.array([1, -1, 1, -1])[:, None, None]  # one side's luck is the other's loss
_DOUBLES_IF_ABOVE = _in_turn(_SHARES, 7)


class BridgeScoring(Scoring):
    """The form of scoring that a system's options set.

    Attributes:
        extra_doubles: The chance that a failing contract is doubled where the usual rates would spare it.
    """

    thinking = Effort(first=32, most=128, least_gain=0.4)

    def __init__(self, auction: Auction, options: Mapping[str, OptionValue], wary: bool) -> None:
        super().__init__(auction)
        self.extra_doubles = _EXTRA_DOUBLES * wary
        form = str(options.get("natural.scoring"))
        self._form = form if form in UNITS else "imps"
        self.unit = UNITS[self._form]
        self.worth_of_an_imp = {"imps": 1, "matchpoints": 10, "rubber": 40}[self._form]
        self._part_scores = [
            float(options.get(f"natural.{name}", 0)) for name in ("part_score", "their_part_score")
        ]

    def table(self, deals: Sequence[Deal]) -> Table:
        return _Table(deals, self)

    def by_tricks(self, bid: Call, declarer: str) -> Array:
        """The player's score for a contract: by how it is doubled, and by declarer's tricks."""
        theirs, vulnerable = declarer not in self.side, self.auction.is_vulnerable(declarer)
        form = "rubber" if self._form == "rubber" else "imps"
        table = _by_tricks(bid, Stakes(form, vulnerable, self._part_scores[theirs], 0))
        return -table if theirs else table

    def gains(self, scores: Array, others: Array) -> Array:
        won = difference = scores - others
        if self._form == "imps":
            won = np.sign(difference) * np.searchsorted(IMP_STEPS, abs(difference), "right")
        elif self._form == "matchpoints":
            won = 50 * np.sign(difference)
        gains: Array = won.mean(axis=-1)
        return gains

    def stays_out(self, auction: Auction) -> bool:
        """A player stays out once both of the side have passed after the opening and done nothing else.

        The exception is a pass that sells out to a low partscore. The score allows for their penalty doubles.
        """
        calls = auction.calls
        opening = next((turn for turn, call in enumerate(calls) if call is not PASS), len(calls))
        ours = calls[opening:][::-1][1::2]
        if len(ours) < 2 or any(call is not PASS for call in ours):
            return False
        return auction.passes_left > 1 or auction.last_bid.level > 2

    def sensible(self, deals: Iterator[Deal], count: int, doubted: Collection[str]) -> list[Deal]:
        """A call that the systems cannot read says too little, and its player would seem to have overbid.

        So layouts are then preferred on which the last bid of that side is sensible.
        """
        some, auction = list(islice(deals, count)), self.auction
        sides = {BRIDGE.seats.index(seat) % 2 for seat in doubted}
        seats = [BRIDGE.seats.index(auction.seat_at(turn)) for turn in range(len(auction.calls))]
        bids = {
            seat % 2: (seat, call) for seat, call in zip(seats, auction.calls, strict=True) if call.is_bid
        }
        if not sides & bids.keys():
            return some
        some += islice(deals, count * (_TRIES - 1))
        acted = {seat % 2 for seat, call in zip(seats, auction.calls, strict=True) if call is not PASS}
        allowed = _MAYBE_A_SACRIFICE if len(acted) > 1 else _MEANT_TO_MAKE
        tricks, excess = estimate_tables(some).means, np.zeros(len(some))
        for seat, bid in (bids[side] for side in sides & bids.keys()):
            excess += np.maximum(BOOK + bid.level - tricks[:, seat].max(axis=1) - allowed, 0)
        return [some[place] for place in excess.argsort(kind="stable")[:count]]


@lru_cache(maxsize=512)
def _by_tricks(bid: Call, stakes: Stakes) -> Array:
    return np.array([[worth(Contract(bid, x), tricks, stakes) for tricks in range(14)] for x in range(3)])


class _Table(Table):
    """Some layouts with their estimated tricks.

    The estimate of each is spread over a few equally likely *cases*, which also settle whether a contract is
    doubled. Two contracts in one strain meet the same luck in each case.
    """

    def __init__(self, deals: Sequence[Deal], scoring: BridgeScoring) -> None:
        super().__init__(deals, _CASES)
        self._scoring = scoring
        self._means, spreads = estimate_tables(deals)
        self._tricks = whole_tricks(self._means[..., None], spreads[..., None], _BY_SEAT * _BY_STRAIN)

    def _of_contract(self, ending: Auction, places: Array) -> Array:
        bid, declarer = ending.last_bid, BRIDGE.declarer(ending)
        cell = places, BRIDGE.seats.index(declarer), BRIDGE.strains.index(bid.strain)
        doubled: Array | int = ending.doubled
        if not doubled and self._may_yet_be_doubled(ending):
            chances = chance_of_a_double(ending, BOOK + bid.level - self._means[cell])[:, None]
            extra = self._scoring.extra_doubles * (self._tricks[cell] < BOOK + bid.level)
            doubled = (chances + (1 - chances) * extra > _DOUBLES_IF_ABOVE).astype(np.intp)
        scores: Array = self._scoring.by_tricks(bid, declarer)[doubled, self._tricks[cell]]
        return scores

    def _may_yet_be_doubled(self, ending: Auction) -> bool:
        """Whether a defender has a turn after the call that is being weighed."""
        return ending.bid_turn + 3 > len(self._scoring.auction.calls)
