"""A deal in play, with all its hands."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING

from bidsys.errors import BidsysError, IllegalCardError
from bidsys.games import Auction, Card, Deal
from bidsys.games.game import DealLike
from bidsys.play.laws import laws_of
from bidsys.play.record import Record, Trick
from bidsys.play.view import View
from bidsys.text import quoted

if TYPE_CHECKING:
    from bidsys.system import System


@dataclass(frozen=True, slots=True, repr=False)
class Play(Record):
    """A legal play, finished or not. `Play.start` makes one. Like an `Auction`, it never changes.

    >>> from bidsys.games import BRIDGE
    >>> deal = "N:AQ32.K54.J8.KT97 KJ5.QJT2.A94.Q32 T98.A98.KQT7.AJ4 -"
    >>> play = Play.start(deal, BRIDGE.auction("1NT P 3NT all pass"), "HQ HA H3 H4")
    >>> play.turn, play.chooser, play.won("N"), play.undo().turn
    ('S', 'N', 1, 'N')
    >>> play.claim(8).result
    9

    Attributes:
        deal: The hands as they were dealt.
        hands: The cards that are left in each.
        systems: The system of each seat, or nothing if they are not known.
        claimed: How many of the unfinished tricks went to declarer by a claim, or None.
    """

    deal: Deal
    hands: Mapping[str, tuple[Card, ...]] = field(hash=False)
    systems: Mapping[str, "System"] = field(hash=False)
    claimed: int | None = None

    @classmethod
    def start(
        cls,
        deal: DealLike,
        auction: Auction,
        cards: str | Iterable[Card | str] = (),
        *,
        system: "System | None" = None,
        opponents: "System | None" = None,
    ) -> "Play":
        """The play of an auction's contract, after some cards or none.

        `system` is what both sides play, unless `opponents` gives that of East and West.

        Raises:
            BidsysError: If the auction is unfinished or passed out, or a card is illegal.
        """
        if not isinstance(auction, Auction):
            raise BidsysError(f"a play starts from an Auction, not from {quoted(auction)}")
        game, contract = auction.game, auction.contract
        if not auction.is_over or contract is None:
            raise BidsysError(f"the auction {quoted(auction, 200)} has not ended in a contract")
        dealt, laws = game.deal(deal), laws_of(game)
        play = cls(
            auction=auction,
            contract=contract,
            declarer=game.declarer(auction),
            dummy=laws.dummy(auction),
            tricks=(),
            trick=(),
            leader=laws.leader(auction),
            deal=dealt,
            hands={seat: dealt[seat].cards for seat in game.seats},
            systems=_seated(auction, system, opponents),
        )
        for card in cards.split() if isinstance(cards, str) else cards:
            play = play.then(card)
        return play

    @property
    def tricks_left(self) -> int:
        """How many tricks are neither complete nor claimed."""
        return self.game.deck.hand_size - len(self.tricks) if self.claimed is None else 0

    @property
    def is_over(self) -> bool:
        """Whether every trick is played or claimed."""
        return not self.tricks_left

    @property
    def result(self) -> int | None:
        """Declarer's tricks, or None until the play is over."""
        return self.won(self.declarer) + (self.claimed or 0) if self.is_over else None

    def legal_cards(self) -> tuple[Card, ...]:
        """The cards that the laws allow now."""
        return () if self.is_over else self._legal(self.hands[self.turn])

    def then(self, card: Card | str) -> "Play":
        """The play after one more card.

        Raises:
            IllegalCardError: If there is no such card, or the laws forbid it.
        """
        card = self.game.deck.card(card)
        if self.is_over:
            raise IllegalCardError(f"{card} cannot be played: the play is over")
        laws, turn, strain = laws_of(self.game), self.turn, self.contract.strain
        try:
            trick = laws.play(card, self.hands[turn], self.trick, strain)
        except IllegalCardError as error:
            raise IllegalCardError(f"{turn} to trick {len(self.tricks) + 1}: {error}") from None
        hands = {**self.hands, turn: tuple(held for held in self.hands[turn] if held != card)}
        if len(trick) < len(hands):
            return replace(self, hands=hands, trick=trick)
        seats = self._from_leader()
        done = Trick(seats, trick, seats[laws.winner(trick, strain)])
        return replace(self, hands=hands, tricks=(*self.tricks, done), trick=(), leader=done.winner)

    def claim(self, tricks: int, by: str | None = None) -> "Play":
        """The play ended by an agreed claim.

        The side of the seat `by`, or else declarer's, takes some of `tricks_left` and concedes the others.

        Raises:
            BidsysError: If the play is over, or there are not that many tricks.
        """
        if self.is_over:
            raise BidsysError("there is nothing to claim: the play is over")
        if type(tricks) is not int or not 0 <= tricks <= self.tricks_left:
            raise BidsysError(f"a claim is of 0 to {self.tricks_left} tricks now, not of {quoted(tricks)}")
        seats = self.game.seats
        defending = (seats.index(self.game.seat(by or self.declarer)) - seats.index(self.declarer)) % 2
        return replace(self, claimed=self.tricks_left - tricks if defending else tricks)

    def undo(self) -> "Play":
        """The play before its claim, or else before its last card.

        Raises:
            BidsysError: If nothing has been played.
        """
        if self.claimed is not None:
            return replace(self, claimed=None)
        if not self.cards:
            raise BidsysError("there is nothing to undo: no card has been played")
        seat, card = self.played[-1]
        kept = {card, *self.hands[seat]}
        hands = {**self.hands, seat: tuple(each for each in self.deal[seat] if each in kept)}
        if self.trick:
            return replace(self, hands=hands, trick=self.trick[:-1])
        last = self.tricks[-1]
        return replace(
            self, hands=hands, tricks=self.tricks[:-1], trick=last.cards[:-1], leader=last.seats[0]
        )

    def view(self, seat: str | None = None) -> View:
        """What a seat knows now. It is the `chooser` unless another is given."""
        seat = self.chooser if seat is None else self.game.seat(seat)
        seen = (seat, self.dummy if self.tricks or self.trick else None)
        hands = {each: cards for each, cards in self.hands.items() if each in seen}
        public = self.auction, self.contract, self.declarer, self.dummy, self.tricks, self.trick, self.leader
        return View(*public, seat, hands, dict(self.systems))

    def __str__(self) -> str:
        return " ".join(map(str, self.cards))

    def __repr__(self) -> str:
        return f"<Play of {self.contract} by {self.declarer}: '{self}'>"


def _seated(auction: Auction, system: "System | None", opponents: "System | None") -> dict[str, "System"]:
    if system is None:
        if opponents is not None:
            raise BidsysError("opponents is the system of East and West: give system too")
        return {}
    sides = system, opponents or system
    for side in sides:
        if getattr(side, "game", None) is not auction.game:
            raise BidsysError(f"{quoted(side)} is not a System from load() for {auction.game.name}")
    return {seat: sides[index % 2] for index, seat in enumerate(auction.game.seats)}
