"""How a game reads what people type: calls, contracts, seats, hands and deals."""

import re
from collections.abc import Iterable, Mapping
from contextlib import suppress

from bidsys.errors import CallError, HandError
from bidsys.games import spelling
from bidsys.games.calls import DOUBLE, PASS, REDOUBLE, Call, Contract
from bidsys.games.cards import Card, Deck, shown
from bidsys.games.hands import Deal, Hand
from bidsys.games.mentions import mention_call, mention_seats
from bidsys.messages import Message
from bidsys.text import quoted
from bidsys.threads import cached_property

CallsLike = str | Iterable[Call | str]
CardsLike = str | Iterable[Card | str]
DealLike = Deal | str | Iterable[Hand | str] | Mapping[str, Hand | str]


class Notation:
    """The part of a `Game` that turns texts into its values.

    Attributes:
        seats: The seats, clockwise.
        bids: Every bid, from the lowest to the highest.
    """

    name: str
    deck: Deck
    seats: tuple[str, ...]
    bids: tuple[Call, ...]

    @cached_property
    def calls(self) -> Mapping[str, Call]:
        """Every call, by its standard spelling."""
        return {call.text: call for call in (PASS, DOUBLE, REDOUBLE, *self.bids)}

    def call(self, text: Call | str) -> Call:
        """The call that a text names.

        Raises:
            CallError: If the text is not exactly one call of this game.
        """
        if known := self.calls.get(str(text)):
            return known
        calls = self._standard(str(text))
        return self._known(str(text), calls[0][1] if len(calls) == 1 else "")

    def _known(self, typed: str, standard: str) -> Call:
        if standard not in self.calls:
            raise self._not_a_call(typed)
        return self.calls[standard]

    def _not_a_call(self, typed: str) -> CallError:
        return CallError(
            Message(
                "{} is not a call in {}: write P, X, XX or a bid from {} to {}",
                quoted(typed),
                self.name,
                mention_call(self.bids[0]),
                mention_call(self.bids[-1]),
            )
        )

    def contract(self, text: str) -> Contract:
        """The contract that a text such as `4SX` names."""
        folded = " ".join(spelling.fold(str(text)).split())
        endings = [word for word in ("", *spelling.DOUBLINGS) if folded.endswith(word)]
        # `call` would drop these, but some write a double as ! or *, and a dash is half of a result.
        if not re.search(r"[!?*]|^-|-$", folded):
            for ending in endings:
                with suppress(CallError):
                    if (bid := self.call(folded.removesuffix(ending))).is_bid:
                        return Contract(self.bids[bid.rank], spelling.DOUBLINGS.get(ending, 0))
        sample = mention_call(self.bids[13])
        raise CallError(
            Message("{} is not a contract: write {}, {}X or {}XX", quoted(text), sample, sample, sample)
        )

    def seat(self, text: str) -> str:
        """The seat that a text names."""
        name = str(text).strip().upper()
        seat = name if name in self.seats else spelling.SEATS.get(spelling.fold(name))
        if seat is None or seat not in self.seats:
            raise CallError(
                Message("{} is not a seat: write one of {}", quoted(text), mention_seats(self.seats))
            )
        return seat

    def vulnerability(self, text: str | None) -> str:
        """`None`, `NS`, `EW` or `All`, from any usual spelling."""
        if text in ("None", "NS", "EW", "All"):
            return text
        word = re.sub(r"[\s/&-]", "", spelling.fold(str(text))) or "none"
        if word not in spelling.VULNERABILITY:
            raise CallError(Message("{} is not a vulnerability: write None, NS, EW or All", quoted(text)))
        return spelling.VULNERABILITY[word]

    def hand(self, hand: Hand | str) -> Hand:
        """A hand of this game, from a text or a `Hand`."""
        if not isinstance(hand, Hand):
            return Hand(hand, self.deck)
        if hand.deck is not self.deck and hand.deck != self.deck:
            raise HandError(Message("{} is not a hand of {}", hand, self.name))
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
            BidsysError: If there are some, but not the number that a deal leaves over.
        """
        if cards is None:
            return ()
        found = self.deck.some_cards(cards)
        if found and len(found) != (spare := len(self.deck.cards) - len(self.seats) * self.deck.hand_size):
            players, given = len(self.seats), len(found)
            if spare == 0:
                raise HandError(Message("with {} players no card lies face up, not {}", players, given))
            if spare == 1:
                raise HandError(Message("with {} players one card lies face up, not {}", players, given))
            raise HandError(Message("with {} players {} cards lie face up, not {}", players, spare, given))
        return found

    def check_exposed(self, exposed: Iterable[Card], hands: Iterable[Hand]) -> None:
        """Raise `HandError` if a face-up card is also in one of the hands."""
        if twice := [card for card in exposed if any(card.rank in hand[card.suit] for hand in hands)]:
            raise HandError(Message("the card {} is both face up and in a hand", shown(twice[:1])))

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
