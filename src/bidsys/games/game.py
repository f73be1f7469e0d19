"""An auction, and the game that gives it its bids and its laws."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import cache

from bidsys.errors import CallError, IllegalCallError
from bidsys.games.calls import PASS, Call, Contract
from bidsys.games.cards import Card
from bidsys.games.mentions import mention_auction, mention_call, mention_seats
from bidsys.games.notation import CallsLike as CallsLike
from bidsys.games.notation import CardsLike as CardsLike
from bidsys.games.notation import DealLike as DealLike
from bidsys.games.notation import Notation
from bidsys.messages import Message
from bidsys.text import quoted
from bidsys.threads import cached_property

AUCTION_OVER = Message("the auction is over")
_NO_BID = Message("nobody has bid")
_NO_DOUBLE = Message("only an opponent's double can be redoubled")


@dataclass(frozen=True, slots=True, repr=False)
class Auction:
    """A legal auction, finished or not. `Game.auction` makes one.

    Attributes:
        last_bid: The highest bid so far, or a pass if there is none.
        bid_turn: The index of `last_bid` in `calls`, or -1.
        doubled: 0 if the last bid is undoubled, 1 if it is doubled, or 2 if it is redoubled.
        passes: The number of passes since the last bid, double or redouble.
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
        made, seat = mention_call(call), mention_seats([self.turn])
        if not self.calls:
            return IllegalCallError(Message("{} by {} is illegal as the first call: {}", made, seat, reason))
        before = mention_auction(self.calls)
        return IllegalCallError(Message("{} by {} is illegal after {}: {}", made, seat, before, reason))

    def __str__(self) -> str:
        return " ".join(call.text for call in self.calls)

    def __repr__(self) -> str:
        return f"<Auction '{self}', dealer {self.dealer}, vulnerable {self.vulnerable}>"


class Game(Notation, ABC):
    """A card game with an auction.

    Attributes:
        fixed_sides: Whether two sides sit alternately. If not, the auction decides who plays together.
        closings: Without fixed sides, the calls with which the last bidder ends the auction.
        strains: The game's strains, from the lowest to the highest.
        suit_groups: The lists of suits that a sheet can name, such as `majors`.
        suit_letters: The variables of a sheet that range over one of these groups only.
        goals: The words for a strain's notable bids, such as `game`: see `goal`.
        first_turn: Who calls first: 0 for the dealer, 1 for the player on the dealer's left.
        basics: The shipped sheet that is the lowest layer of every system for this game.
        has_vulnerability: Whether being vulnerable makes any difference.
        has_variants: Whether it can be played by other numbers of players.
        has_carding: Whether its sheets can agree on leads and signals.
    """

    strains: tuple[str, ...]
    suit_groups: Mapping[str, tuple[str, ...]]
    suit_letters: Mapping[str, str]
    goals: tuple[str, ...]
    first_turn: int
    basics: str
    has_vulnerability = True
    has_variants = has_carding = False
    fixed_sides = True
    closings: tuple[Call, ...] = ()

    @abstractmethod
    def goal(self, name: str, strain: str) -> Call | None:
        """The lowest bid in a strain that reaches one of `goals`."""

    @abstractmethod
    def declarer(self, auction: Auction) -> str:
        """The seat that plays the contract of an auction with a bid."""

    def variant(self, options: Mapping[str, object]) -> "Game":
        """The variant of the game that a sheet's options select.

        Raises:
            BidsysError: If there is no such variant.
        """
        return self

    @cached_property
    def _steps(self) -> tuple[Call, ...]:
        """The bids that a relative call, such as `+1` or `jump`, can stand for."""
        return self.bids

    @cached_property
    def _above(self) -> dict[tuple[int, str], tuple[Call, ...]]:
        return {
            (rank, strain): tuple(bid for bid in of_strain if bid.rank > rank)
            for strain in self.strains
            for of_strain in [[bid for bid in self._steps if bid.strain == strain]]
            for rank in range(-1, len(self.bids))
        }

    def above(self, bid: Call, strain: str) -> tuple[Call, ...]:
        """The bids of a strain that outrank a bid, cheapest first."""
        return self._above.get((bid.rank, strain), ())

    def step(self, last_bid: Call, call: Call) -> int | None:
        """A bid's step: 1 for the cheapest bid of its strain, 2 for the next.

        None in a game without steps.
        """
        return None

    def refusal(self, auction: Auction, call: Call) -> str | None:
        """Why the laws forbid a call now, or None if they allow it."""
        if auction.is_over:
            return AUCTION_OVER
        if call.rank >= 0:
            if call.rank > auction.last_bid.rank:
                return None
            return self._reason("it does not outrank {}", auction.last_bid.text)
        if call.text == "P":
            return None
        if auction.bid_turn < 0:
            return _NO_BID
        ours = self._is_ours(auction)
        if call.text == "X" and ours:
            return self._reason("a player cannot double their own side's {}", auction.last_bid.text)
        if call.text == "XX" and not (ours and auction.doubled):
            return _NO_DOUBLE
        if auction.doubled >= len(call.text):
            return self._reason(
                "{} is already doubled" if auction.doubled == 1 else "{} is already redoubled",
                auction.last_bid.text,
            )
        return None

    @cached_property
    def _reason(self) -> Callable[[str, str], str]:
        """Makes a phrase and a call's text into a message, once: `legal_calls` meets the same ones often."""
        return cache(lambda phrase, text: Message(phrase, mention_call(self.calls.get(text, Call(text)))))

    def legal(self, auction: Auction) -> frozenset[str]:
        """The calls that the laws allow now, in their standard spelling."""
        state = self._state(auction)
        if state not in self._legal:
            self._legal[state] = frozenset(call.text for call in auction.legal_calls())
        return self._legal[state]

    def _is_ours(self, auction: Auction) -> bool:
        """Whether the side to call made the last bid."""
        return (len(auction.calls) - auction.bid_turn) % 2 == 0

    def _state(self, auction: Auction) -> tuple[object, ...]:
        """The facts about an auction that decide which calls are legal, as a cache key."""
        return auction.last_bid.rank, self._is_ours(auction), auction.doubled, auction.is_over

    @cached_property
    def _legal(self) -> dict[tuple[object, ...], frozenset[str]]:
        return {}

    def _begin(self, dealer: str, vulnerable: str, exposed: tuple[Card, ...]) -> Auction:
        return Auction(self, dealer, vulnerable)

    def auction(
        self,
        calls: CallsLike = "",
        dealer: str = "N",
        vulnerable: str | None = "None",
        *,
        exposed: CardsLike | None = None,
    ) -> Auction:
        """The auction that a text or a list of calls gives. `exposed` are the face-up cards.

        Raises:
            CallError: If a call cannot be read.
            IllegalCallError: If the laws forbid one.
        """
        auction = self._begin(self.dealer(dealer), self.vulnerability(vulnerable), self.exposed(exposed))
        if not isinstance(calls, Iterable) or isinstance(calls, bytes):
            raise CallError(
                Message("an auction is a text such as '1NT P' or a list of calls, not {}", quoted(calls))
            )
        if not isinstance(calls, str):
            for call in calls:
                auction = auction.then(self.call(call))
            return auction
        for typed, standard in self._spell(calls):
            if standard == "AP":
                while auction.passes_left > 0:
                    auction = auction.then(PASS)
            else:
                auction = auction.then(self._known(typed, standard))
        return auction

    def __repr__(self) -> str:
        return f"<Game {self.name}>"
