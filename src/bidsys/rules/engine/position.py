"""An auction in progress, with the systems of both sides: the engine's public face."""

from typing import Any

from bidsys.errors import IllegalCallError
from bidsys.games import Auction, Call, Hand
from bidsys.rules.engine.decision import Decision
from bidsys.rules.engine.meaning import Meaning
from bidsys.rules.engine.rulebook import Rulebook
from bidsys.rules.engine.state import AuctionState
from bidsys.rules.engine.states import StateCache
from bidsys.rules.logic.cache import LOCK
from bidsys.rules.logic.variables import MeasuredHand
from bidsys.text import quoted


class Position:
    """An auction so far. `System.position` makes one. It never changes, and it pickles.

    Attributes:
        auction: The calls, with their dealer and vulnerability.
    """

    __slots__ = ("_language", "auction", "state")

    def __init__(self, state: AuctionState, auction: Auction, language: str | None) -> None:
        self.state, self.auction, self._language = state, auction, language

    def bid(self, hand: Hand | str) -> Decision:
        """The call that a hand makes here, by the system of the player whose turn it is.

        Raises:
            IllegalCallError: If the auction is over.
        """
        auction = self.auction
        cards = auction.game.hand(hand)
        if auction.exposed:
            auction.game.check_exposed(auction.exposed, [cards])
        if auction.is_over:
            raise IllegalCallError(f"the auction {quoted(auction, 200)} is over, so there is no call to make")
        with LOCK:
            return Decision(
                self.state, MeasuredHand(self.state.books[0].space, cards), auction.turn, self._language
            )

    def after(self, call: Call | str) -> "Position":
        """The position after one more call.

        Raises:
            CallError: If the call cannot be read, or the laws forbid it.
        """
        auction = self.auction.then(self.auction.game.call(call))
        self.state.books[0].trim()
        with LOCK:
            return Position(self.state.after(auction.calls[-1]), auction, self._language)

    def meaning(self, call: Call | str) -> Meaning:
        """What a call would mean here, with all that its player has shown before.

        Raises:
            CallError: If the call cannot be read, or the laws forbid it.
        """
        after = self.after(call)
        return Meaning(after.state.last_turn, self.auction.turn, self._language, after.auction.calls[-1])

    @property
    def calls(self) -> tuple[Call, ...]:
        """The calls to which the system gives a meaning here, in the order of the bidding box.

        Some hand that fits the player's earlier calls makes each of them.
        """
        if self.auction.is_over:
            return ()
        with LOCK:
            offered = {self.state.default, *(each.call for each in self.state.candidates.each(self.state))}
        legal = (call for call in self.auction.legal_calls() if call in offered)
        return tuple(call for call in legal if not self.meaning(call).outside)

    def __reduce__(self) -> tuple[Any, ...]:
        return Position, (self.state, self.auction, self._language)

    def __repr__(self) -> str:
        return f"<Position after {quoted(self.auction, 200)}>"


def first_state(auction: Auction, north_south: Rulebook, east_west: Rulebook) -> AuctionState:
    """The state before the first call of an auction. The caller holds the lock."""
    books = north_south, east_west
    north_south.trim()
    east_west.trim()
    if auction.game.fixed_sides:
        seats = auction.seat_at(0), auction.seat_at(1)
        in_turn = books[::-1] if auction.game.seats.index(seats[0]) % 2 else books
        vulnerable = tuple(map(auction.is_vulnerable, seats))
        state: AuctionState = StateCache.of(books).first[AuctionState.first, in_turn, vulnerable, False]
    else:
        from bidsys.rules.engine import pairings

        state = pairings.first_state(auction, books)
    state.visits += 1
    return state
