"""What a lesson or a quiz is about, an auction or a chapter, and the deals that show it."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from bidsys.deals.requests import Request
from bidsys.deals.starts import Start
from bidsys.errors import DealError, IllegalCallError
from bidsys.games import PASS, Call
from bidsys.messages import Message
from bidsys.sampling.given import seat_name
from bidsys.system import BidAuction


class Example(NamedTuple):
    """A deal that shows a topic.

    Attributes:
        taught: The indexes of the calls that the topic is about.
        turning_point: The index of the call whose continuations a set can be spread over.
    """

    bid: BidAuction
    taught: tuple[int, ...]
    turning_point: int


class Topic(Protocol):
    """An `AuctionTopic` or a `ChapterTopic`."""

    def examples(self, dealer: str, vulnerable: str, seed: int) -> Iterator[Example]:
        """Endless deals that show it."""


@dataclass(frozen=True, slots=True)
class AuctionTopic:
    """An auction that starts in a given way.

    Attributes:
        dealer: The dealer for whom the calls are written. Under another, those who call earlier pass.
    """

    request: Request
    start: Start
    dealer: str

    def examples(self, dealer: str, vulnerable: str, seed: int) -> Iterator[Example]:
        """Endless deals. Unless the request tells them apart, either partner may make the first call.

        Raises:
            DealError: If no deal can fit, or, while iterating, if they are too rare to find.
        """
        request, game = self.request, self.request.system.game
        passes = (game.seats.index(self.dealer) - game.seats.index(dealer)) % len(game.seats)
        passes = passes if request.tells_partners_apart or not game.fixed_sides else passes % 2
        start = self.start.after_passes(passes if self.start else 0)
        try:
            deals = request.deals(start, dealer, vulnerable, seed)
        except (DealError, IllegalCallError) as error:
            if start == self.start:
                raise
            raise DealError(
                Message(
                    "when {} deals, there are passes before the auction, and then {}. With --rotate the "
                    "hands move round with the dealer",
                    seat_name(dealer, game.deck),
                    error,
                )
            ) from None
        return (self._example(start, request.bid(deal, dealer, vulnerable)) for deal in deals)

    def taught(self, bid: BidAuction) -> tuple[int, ...]:
        """The indexes of an auction's calls that are the given ones, which passes may precede."""
        for passes in range(len(bid.deal.seats)):
            start = self.start.after_passes(passes)
            begins = len(bid.calls) >= len(start.calls) and all(map(_is_made_as, start.calls, bid.calls))
            if begins and (found := self._example(start, bid).taught):
                return found
        return ()

    def _example(self, start: Start, bid: BidAuction) -> Example:
        first = self.request.first(bid.auction.dealer, bid.auction.vulnerable, bid.deal.exposed)
        length = start.length(first, bid.deal) or 0
        acts = [index for index, call in enumerate(bid.calls) if call is not PASS]
        taught = tuple(index for index in acts if index < length)
        return Example(bid, taught, taught[-1] if taught else min(acts, default=0))


def _is_made_as(given: Call, made: Call) -> bool:
    """A bid that is given without an address can be made with any."""
    return made == given or (given.is_bid and not given.to and made.rank == given.rank)
