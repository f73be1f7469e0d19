"""A deal in play, with all its hands."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING

from bidsys.errors import BidsysError, IllegalCardError
from bidsys.games import BRIDGEOTE, Auction, Card, Deal
from bidsys.games.game import DealLike
from bidsys.play.laws import laws_of
from bidsys.play.public import Announcement, PublicPlay
from bidsys.play.view import View
from bidsys.scoring.bridgeote import DealScore, score_cards
from bidsys.text import quoted

if TYPE_CHECKING:
    from bidsys.system import System


@dataclass(frozen=True, slots=True, repr=False)
class Play(PublicPlay):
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
        if auction.exposed != dealt.exposed:
            game.check_exposed(auction.exposed, dealt)
            auction = replace(auction, exposed=dealt.exposed)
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

    @property
    def announced(self) -> tuple[Announcement, ...]:
        """The belotes that have been announced so far. Nobody forgets one."""
        say, strain, cards = laws_of(self.game).announcement, self.contract.strain, self.cards
        return tuple(
            Announcement(seat, card, word)
            for index, (seat, card) in enumerate(self.played)
            if (word := say(card, self.deal[seat], cards[:index], strain))
        )

    def score(self) -> DealScore:
        """What a finished deal of Bridgeote scores for the takers and for the defenders.

        Raises:
            BidsysError: If the game is bridge, the play is not over, or a claim shared out the tricks.
        """
        if self.game.name != BRIDGEOTE.name:
            raise BidsysError("a bridge deal is scored by its tricks: use bidsys.score")
        if not self.is_over:
            raise BidsysError("there is no score yet: the play is not over")
        taken = [card for trick in self.tricks if trick.winner in self.takers for card in trick.cards]
        if self.claimed:
            if self.claimed < self.game.deck.hand_size - len(self.tricks):
                raise BidsysError("the card points are unknown: a claim must be of all the tricks or of none")
            taken += [*self.trick, *(card for cards in self.hands.values() for card in cards)]
        return score_cards(self.contract, self.deal, self.takers, taken)

    def points(self) -> dict[str, int]:
        """Each seat's score in a finished deal of Bridgeote: that of its side."""
        score = self.score()
        return {seat: score.takers if seat in self.takers else score.defenders for seat in self.game.seats}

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
        turn = self.turn
        self.check_card(card, self.hands[turn])
        hands = {**self.hands, turn: tuple(held for held in self.hands[turn] if held != card)}
        return replace(self.after_unchecked(card), hands=hands)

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
        defending = self.game.seat(by or self.declarer) not in self.takers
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
        return View(*public, seat, hands, dict(self.systems), self.announced)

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
