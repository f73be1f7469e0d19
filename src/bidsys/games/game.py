"""What a game must say for sheets to bid it: its deck, its seats, its bids and its laws."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from contextlib import suppress
from functools import cached_property

from bidsys.errors import CallError, HandError
from bidsys.games import spelling
from bidsys.games.auction import Auction as Auction
from bidsys.games.calls import DOUBLE, PASS, REDOUBLE, Call, Contract
from bidsys.games.cards import Card, Deck, shown
from bidsys.games.hands import Deal, Hand
from bidsys.text import quoted

CallsLike = str | Iterable[Call | str]
CardsLike = str | Iterable[Card | str]
DealLike = Deal | str | Iterable[Hand | str] | Mapping[str, Hand | str]


class Game(ABC):
    """A card game with an auction.

    Attributes:
        seats: Clockwise.
        fixed_sides: Whether two sides sit alternately. If not, the auction decides who plays together.
        closings: The calls with which the last bidder then ends it.
        strains: From the lowest to the highest.
        bids: The ladder, from the lowest bid to the highest.
        suit_groups: The lists of suits that a sheet can name, such as `majors`.
        suit_letters: The variables of a sheet that range over one of these groups only.
        goals: The words for a strain's notable bids, such as `game`: see `goal`.
        first_turn: How many seats to the dealer's left the first to speak sits.
        basics: The shipped sheet that underlies all its systems.
        has_vulnerability: Whether being vulnerable makes any difference.
    """

    name: str
    deck: Deck
    seats: tuple[str, ...]
    strains: tuple[str, ...]
    bids: tuple[Call, ...]
    suit_groups: Mapping[str, tuple[str, ...]]
    suit_letters: Mapping[str, str]
    goals: tuple[str, ...]
    first_turn: int
    basics: str
    has_vulnerability = True
    fixed_sides = True
    closings: tuple[Call, ...] = ()

    @abstractmethod
    def goal(self, name: str, strain: str) -> Call | None:
        """The lowest bid in a strain that reaches one of `goals`."""

    @abstractmethod
    def declarer(self, auction: Auction) -> str:
        """The seat that plays the contract of an auction with a bid."""

    def variant(self, options: Mapping[str, object]) -> "Game":
        """The form of the game that a sheet's options ask for.

        Raises:
            BidsysError: If there is no such form.
        """
        return self

    @cached_property
    def calls(self) -> Mapping[str, Call]:
        """Every call, by its standard spelling."""
        return {call.text: call for call in (PASS, DOUBLE, REDOUBLE, *self.bids)}

    @cached_property
    def _steps(self) -> tuple[Call, ...]:
        """The bids that a step can reach."""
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
        """How far a bid goes beyond the last, from 1, in a game whose players count so."""
        return None

    def refusal(self, auction: Auction, call: Call) -> str | None:
        """Why the laws forbid a call now, or None if they allow it."""
        if auction.is_over:
            return "the auction is over"
        if call.rank >= 0:
            return None if call.rank > auction.last_bid.rank else f"it does not outrank {auction.last_bid}"
        if call.text == "P":
            return None
        if auction.bid_turn < 0:
            return "nobody has bid"
        ours = self._is_ours(auction)
        if call.text == "X" and ours:
            return f"a player cannot double their own side's {auction.last_bid}"
        if call.text == "XX" and not (ours and auction.doubled):
            return "only an opponent's double can be redoubled"
        if auction.doubled >= len(call.text):
            return f"{auction.last_bid} is already {'re' * (auction.doubled - 1)}doubled"
        return None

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
        """All that decides which calls are legal."""
        return auction.last_bid.rank, self._is_ours(auction), auction.doubled, auction.is_over

    @cached_property
    def _legal(self) -> dict[tuple[object, ...], frozenset[str]]:
        return {}

    def call(self, text: Call | str) -> Call:
        """The call that a text names.

        Raises:
            CallError: If the text is not exactly one call of this game.
        """
        if known := self.calls.get(str(text)):
            return known
        calls = self._standard(str(text))
        if len(calls) != 1:
            raise self._not_a_call(str(text))
        return self._known(*calls[0])

    def _known(self, typed: str, standard: str) -> Call:
        if standard not in self.calls:
            raise self._not_a_call(typed)
        return self.calls[standard]

    def _not_a_call(self, typed: str) -> CallError:
        return CallError(
            f"{quoted(typed)} is not a call in {self.name}: "
            f"write P, X, XX or a bid from {self.bids[0]} to {self.bids[-1]}"
        )

    def contract(self, text: str) -> Contract:
        """The contract that a text such as `4SX` names."""
        folded = " ".join(spelling.fold(str(text)).split())
        endings = [word for word in ("", *spelling.DOUBLINGS) if folded.endswith(word)]
        # Some write a double as ! or *, which `call` would take for an alert and drop.
        if not re.search(r"[!?*]", folded):
            for ending in endings:
                with suppress(CallError):
                    if (bid := self.call(folded.removesuffix(ending))).is_bid:
                        return Contract(bid, spelling.DOUBLINGS.get(ending, 0))
        sample = self.bids[13]
        raise CallError(f"{quoted(text)} is not a contract: write {sample}, {sample}X or {sample}XX")

    def seat(self, text: str) -> str:
        """The seat that a text names."""
        name = str(text).strip().upper()
        seat = name if name in self.seats else spelling.SEATS.get(spelling.fold(name))
        if seat is None or seat not in self.seats:
            raise CallError(f"{quoted(text)} is not a seat: write one of {' '.join(self.seats)}")
        return seat

    def vulnerability(self, text: str | None) -> str:
        """`None`, `NS`, `EW` or `All`, from any usual spelling."""
        if text in ("None", "NS", "EW", "All"):
            return text
        word = re.sub(r"[\s/&-]", "", spelling.fold(str(text))) or "none"
        if word not in spelling.VULNERABILITY:
            raise CallError(f"{quoted(text)} is not a vulnerability: write None, NS, EW or All")
        return spelling.VULNERABILITY[word]

    def hand(self, hand: Hand | str) -> Hand:
        """A hand of this game, from a text or a `Hand`."""
        if not isinstance(hand, Hand):
            return Hand(hand, self.deck)
        if hand.deck is not self.deck and hand.deck != self.deck:
            raise HandError(f"{hand} is not a hand of {self.name}")
        return hand

    def deal(self, deal: DealLike) -> Deal:
        """A deal of this game, from anything that `Deal` is made from."""
        if not isinstance(deal, Deal):
            return Deal(deal, self.deck, self.seats)
        self.hand(deal.hands[0])
        return deal

    def dealer(self, text: str) -> str:
        """The dealer that a text names. Where seats are letters, the default `N` is the last of them."""
        return self.seats[-1] if text == "N" and text not in self.seats else self.seat(text)

    def exposed(self, cards: CardsLike | None) -> tuple[Card, ...]:
        """The face-up cards, from a list of cards or from a text that is written like a hand.

        Raises:
            BidsysError: Unless they are as many as a deal leaves over, or none.
        """
        if cards is None:
            return ()
        found = self.deck.some_cards(cards)
        if found and len(found) != (spare := len(self.deck.cards) - len(self.seats) * self.deck.hand_size):
            lie = {0: "no card lies", 1: "one card lies"}.get(spare, f"{spare} cards lie")
            raise HandError(f"with {len(self.seats)} players {lie} face up, not {len(found)}")
        return found

    def check_exposed(self, exposed: Iterable[Card], hands: Iterable[Hand]) -> None:
        """Refuse face-up cards that one of some hands holds."""
        if twice := [card for card in exposed if any(card.rank in hand[card.suit] for hand in hands)]:
            raise HandError(f"the card {shown(twice[:1])} is both face up and in a hand")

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
            raise CallError(f"an auction is a text such as '1NT P' or a list of calls, not {quoted(calls)}")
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

    def _spell(self, text: str) -> list[tuple[str, str]]:
        words = text.split()
        if all(word in self.calls for word in words):
            return [(word, word) for word in words]
        spelled = self._standard(text)
        spelling.check_passes(text, [standard for _, standard in spelled])
        return spelled

    def _standard(self, text: str) -> list[tuple[str, str]]:
        """Each call in a text, as it was typed and as this game spells it."""
        return spelling.spell(text)

    def __repr__(self) -> str:
        return f"<Game {self.name}>"
