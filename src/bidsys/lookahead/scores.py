"""What the end of a bridge auction is worth on some layouts, and what one result gains over another."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from statistics import NormalDist

import numpy as np

from bidsys.games import BRIDGE, Auction, Call, Contract, Deal
from bidsys.judgement.payoffs import Stakes, worth
from bidsys.lookahead.doubling import chance_of_a_double
from bidsys.rules import OptionValue
from bidsys.scoring.duplicate import BOOK
from bidsys.scoring.teams import IMP_STEPS
from bidsys.tricks import estimate_tables
from bidsys.tricks.estimates import whole_tricks
from bidsys.tricks.features import Array

UNITS = {"imps": "IMPs", "matchpoints": "matchpoints", "rubber": "points"}
"""By the form of scoring. Matchpoints are per cent of a top, in a field that makes the sheet's call."""

_CASES = 11  # a prime, so that each stride below goes through them all
_SHARES = (np.arange(_CASES) + 0.5) / _CASES
_ERRORS = np.array([NormalDist().inv_cdf(share) for share in _SHARES])
_ERRORS /= _ERRORS.std()


def _in_turn(values: Array, stride: int) -> Array:
    return values[(np.arange(_CASES) * stride + stride) % _CASES]


_BY_STRAIN = np.array([_in_turn(_ERRORS, stride) for stride in (2, 3, 4, 5, 1)])
_BY_SEAT = np.array([1, -1, 1, -1])[:, None, None]  # one side's luck is the other's loss
_DOUBLES_IF_ABOVE = _in_turn(_SHARES, 7)


class Scoring:
    """The form of scoring, as a system's options set it, for the player who is to call.

    Attributes:
        unit: One of `UNITS`.
        worth_of_an_imp: About how many of that unit an IMP is worth.
        extra_doubles: The chance that a failing contract is doubled where the usual rates would spare it.
    """

    def __init__(
        self, auction: Auction, options: Mapping[str, OptionValue], extra_doubles: float = 0
    ) -> None:
        self.extra_doubles = extra_doubles
        self.auction, self.side = auction, BRIDGE.seats.index(auction.turn) % 2
        form = str(options.get("natural.scoring"))
        self._form = form if form in UNITS else "imps"
        self.unit = UNITS[self._form]
        self.worth_of_an_imp = {"imps": 1, "matchpoints": 10, "rubber": 40}[self._form]
        self._part_scores = [
            float(options.get(f"natural.{name}", 0)) for name in ("part_score", "their_part_score")
        ]

    def by_tricks(self, bid: Call, declarer: int) -> Array:
        """The player's score for a contract: by how it is doubled, and by declarer's tricks."""
        theirs = declarer % 2 != self.side
        vulnerable = self.auction.is_vulnerable(BRIDGE.seats[declarer])
        form = "rubber" if self._form == "rubber" else "imps"
        table = _by_tricks(bid, Stakes(form, vulnerable, self._part_scores[theirs], 0))
        return -table if theirs else table

    def gains(self, scores: Array, others: Array) -> Array:
        """On each layout, what some scores win on average against others in the same cases."""
        won = difference = scores - others
        if self._form == "imps":
            won = np.sign(difference) * np.searchsorted(IMP_STEPS, abs(difference), "right")
        elif self._form == "matchpoints":
            won = 50 * np.sign(difference)
        gains: Array = won.mean(axis=-1)
        return gains


@lru_cache(maxsize=512)
def _by_tricks(bid: Call, stakes: Stakes) -> Array:
    return np.array([[worth(Contract(bid, x), tricks, stakes) for tricks in range(14)] for x in range(3)])


class Table:
    """Some layouts with their estimated tricks.

    The estimate of each is spread over a few equally likely *cases*, which also settle whether a contract is
    doubled. Two contracts in one strain meet the same luck in each case.
    """

    def __init__(self, deals: Sequence[Deal], scoring: Scoring) -> None:
        self.deals, self._scoring = deals, scoring
        self._means, spreads = estimate_tables(deals)
        self._tricks = whole_tricks(self._means[..., None], spreads[..., None], _BY_SEAT * _BY_STRAIN)

    def scores(self, endings: Sequence[Auction]) -> Array:
        """The player's score on each layout in each case, where its auction ends as given."""
        found = np.zeros((len(endings), _CASES))
        alike: dict[int, list[int]] = {}
        for place, ending in enumerate(endings):
            alike.setdefault(id(ending), []).append(place)
        for places in alike.values():
            found[places] = self.scores_of(endings[places[0]], np.array(places))
        return found

    def scores_of(self, ending: Auction, places: Array | slice = slice(None)) -> Array:
        """The same on some layouts that all end alike. The last passes may be left out."""
        if ending.declarer is None:
            return np.zeros((len(self._tricks[places]), _CASES))
        bid, declarer = ending.last_bid, BRIDGE.seats.index(ending.declarer)
        cell = places, declarer, BRIDGE.strains.index(bid.strain)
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
