"""An auction: its calls, whose turn it is, and the contract."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from bidsys.errors import IllegalCallError
from bidsys.games.calls import PASS, Call, Contract
from bidsys.games.cards import Card
from bidsys.text import quoted

if TYPE_CHECKING:
    from bidsys.games.game import Game


@dataclass(frozen=True, slots=True, repr=False)
class Auction:
    """A legal auction, finished or not. `Game.auction` makes one.

    Attributes:
        last_bid: The highest bid so far, or a pass if there is none.
        bid_turn: Its index in `calls`, or -1.
        doubled: 0, 1 if it is doubled, or 2 if it is redoubled.
        passes: How many passes end the calls.
        exposed: The cards that lie face up, in a game that has any, if they are known.
    """

    game: "Game"
    dealer: str
    vulnerable: str
    calls: tuple[Call, ...] = ()
    last_bid: Call = PASS
    bid_turn: int = -1
    doubled: int = 0
    passes: int = 0
    exposed: tuple[Card, ...] = ()

    def seat_at(self, turn: int) -> str:
        """The seat that makes the call with a given index."""
        seats = self.game.seats
        return seats[(seats.index(self.dealer) + self.game.first_turn + turn) % len(seats)]

    @property
    def turn(self) -> str:
        """The seat to call next."""
        return self.seat_at(len(self.calls))

    @property
    def passes_left(self) -> int:
        """How many more passes would end the auction."""
        return len(self.game.seats) - (self.bid_turn >= 0) - self.passes

    @property
    def is_over(self) -> bool:
        """Whether the last call has been made."""
        return self.passes_left <= 0

    @property
    def is_closing(self) -> bool:
        """Whether the others have passed, and the last bidder has yet to choose a partner."""
        return False

    @property
    def contract(self) -> Contract | None:
        """The contract so far, or None if nobody has bid."""
        return Contract(self.last_bid, self.doubled) if self.bid_turn >= 0 else None

    @property
    def declarer(self) -> str | None:
        """The seat that would play the contract, or None if nobody has bid."""
        return self.game.declarer(self) if self.bid_turn >= 0 else None

    @property
    def takers(self) -> tuple[str, ...]:
        """The seats of the side that would play the contract, in the order of the table."""
        seats = self.game.seats
        return seats[seats.index(self.seat_at(self.bid_turn)) % 2 :: 2] if self.bid_turn >= 0 else ()

    def is_vulnerable(self, seat: str) -> bool:
        """Whether a seat's side is vulnerable."""
        return self.vulnerable in ("All", ("NS", "EW")[self.game.seats.index(seat) % 2])

    def legal_calls(self) -> list[Call]:
        """The calls that the laws allow now."""
        return [call for call in self.game.calls.values() if self.game.refusal(self, call) is None]

    def then(self, call: Call | str) -> "Auction":
        """The auction after one more call.

        Raises:
            IllegalCallError: If the laws forbid it.
        """
        if not isinstance(call, Call):
            call = self.game.call(call)
        if reason := self.game.refusal(self, call):
            raise self._illegal(call, reason)
        if call.rank >= 0:
            state = call, len(self.calls), 0, 0
        elif call.text == "P":
            state = self.last_bid, self.bid_turn, self.doubled, self.passes + 1
        else:
            state = self.last_bid, self.bid_turn, len(call.text), 0
        return Auction(self.game, self.dealer, self.vulnerable, (*self.calls, call), *state)

    def _illegal(self, call: Call, reason: str) -> IllegalCallError:
        where = f"after {quoted(self, 200)}" if self.calls else "as the first call"
        return IllegalCallError(f"{call} by {self.turn} is illegal {where}: {reason}")

    def __str__(self) -> str:
        return " ".join(call.text for call in self.calls)

    def __repr__(self) -> str:
        return f"<Auction '{self}', dealer {self.dealer}, vulnerable {self.vulnerable}>"
