"""Deals from several dealers, with every deal that fits any of them as likely as any other.

A try of one dealer gives each of its deals with a chance of one in its `ways`. So the tries are shared
out in proportion to the ways, and all deals have the same chance.
"""

from collections.abc import Iterator, Sequence

import numpy as np

from bidsys.errors import DealError
from bidsys.games import Deal
from bidsys.messages import Message
from bidsys.sampling.bits import RandomSource
from bidsys.sampling.dealer import MORE_PATIENCE, PATIENCE, Dealer

_FIRST_BATCH, _LARGEST_BATCH = 1024, 65_536
_FINE = 2**53


class Mixture:
    """Some dealers, no two of which can give the same deal."""

    def __init__(self, dealers: Sequence[Dealer], seed: int) -> None:
        self._dealers, self._random = dealers, RandomSource(seed)
        ways = np.cumsum([float(dealer.ways) for dealer in dealers])
        self._ends = ways / ways[-1] * _FINE

    def deals(self, patience: int | None = None) -> Iterator[Deal]:
        """Endless deals.

        Raises:
            DealError: If none turns up for too long.
        """
        size, limit = _FIRST_BATCH, patience or PATIENCE
        while self._work() < limit:
            owners = self._ends.searchsorted(self._random.below(_FINE, size), "right")
            fitting = [
                (dealer, holdings)
                for dealer, count in zip(self._dealers, np.bincount(owners).tolist(), strict=False)
                for holdings in (dealer.holdings(count) if count else ())
            ]
            for place in self._random.below(_FINE, len(fitting)).argsort().tolist():
                dealer, holdings = fitting[place]
                if deal := dealer.confirmed(holdings):
                    limit = self._work() + (patience or PATIENCE) * MORE_PATIENCE
                    yield deal
            size = min(2 * size, _LARGEST_BATCH)
        raise DealError(Message("no deal fits any of the auctions, or too few to find. Ask for less"))

    def _work(self) -> int:
        return sum(dealer.work for dealer in self._dealers)
