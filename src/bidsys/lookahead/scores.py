"""What look-ahead needs of a game: what the end of an auction is worth, and how much effort to spend."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterator, Sequence
from itertools import islice
from typing import ClassVar, NamedTuple

import numpy as np

from bidsys.games import Auction, Call, Deal
from bidsys.tricks.features import Array


class Effort(NamedTuple):
    """How a close decision is settled.

    Attributes:
        first: The layouts on which every call is bid out.
        most: Those for a call that stays in doubt.
        least_gain: The IMPs, or their worth, that a call must gain to replace the sheet's.
        doubt: The share of its margin by which a call may fall short of that, and get more layouts.
        luck: The share of its margin that is taken off a gain. A quarter is half a standard error.
        work: Any limit on `Weighing.work`, for a game whose auctions are slow to bid out.
    """

    first: int
    most: int
    least_gain: float
    doubt: float = 0.25
    luck: float = 0.25
    work: int | None = None


class Table(ABC):
    """Some layouts, on which the ends of auctions are scored.

    Scores have a row for each layout, and a column for each of the game's equally likely *cases* of the play.
    """

    def __init__(self, deals: Sequence[Deal], cases: int) -> None:
        self.deals, self._cases = deals, cases

    def scores(self, endings: Sequence[Auction]) -> Array:
        """The player's score on each layout, where its auction ends as given."""
        found = np.zeros((len(endings), self._cases))
        alike: dict[int, list[int]] = {}
        for place, ending in enumerate(endings):
            alike.setdefault(id(ending), []).append(place)
        for places in alike.values():
            found[places] = self.scores_of(endings[places[0]], places)
        return found

    def scores_of(self, ending: Auction, places: Sequence[int] | None = None) -> Array:
        """The same on all the layouts, or some, that end alike. The last passes may be left out."""
        rows = np.arange(len(self.deals)) if places is None else np.array(places)
        return self._of_contract(ending, rows) if ending.contract else np.zeros((len(rows), self._cases))

    @abstractmethod
    def _of_contract(self, ending: Auction, places: Array) -> Array: ...


class Scoring(ABC):
    """A game's form of scoring, for the player who is to call in `auction`.

    Attributes:
        unit: That of the gains: `IMPs`, `matchpoints` or `points`.
        worth_of_an_imp: About how many of that unit an IMP is worth. Thresholds are stated in IMPs.
        side: The seats that are known to play with the player, who is one of them.
    """

    unit: str
    worth_of_an_imp: float
    thinking: ClassVar[Effort]

    def __init__(self, auction: Auction) -> None:
        self.auction, seats = auction, auction.game.seats
        self.side = seats[seats.index(auction.turn) % 2 :: 2] if auction.game.fixed_sides else (auction.turn,)

    @abstractmethod
    def table(self, deals: Sequence[Deal]) -> Table:
        """Some layouts, ready to be scored."""

    def gains(self, scores: Array, others: Array) -> Array:
        """On each layout, what some scores win on average against others in the same cases."""
        gains: Array = (scores - others).mean(axis=-1)
        return gains

    def stays_out(self, auction: Auction) -> bool:
        """Whether the player to call in a later auction is taken to pass unasked, which saves time."""
        return False

    def may_pick(self, call: Call, doubted: Collection[str]) -> bool:
        """Whether a call may replace the sheet's, on layouts in which some seats' calls were not believed."""
        return True

    def sensible(self, deals: Iterator[Deal], count: int, doubted: Collection[str]) -> list[Deal]:
        """Some of the next layouts. `doubted` grows by each seat whose calls cannot be believed in them."""
        return list(islice(deals, count))
