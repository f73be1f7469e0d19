"""What everybody at the table knows of a play: the contract, and who played which card."""

from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from bidsys.errors import IllegalCardError
from bidsys.games import Auction, Card, Contract, Game
from bidsys.play.laws import laws_of


class Trick(NamedTuple):
    """A trick, complete or not.

    Attributes:
        seats: Who played each of `cards`, from the leader.
        winner: The seat that won the trick, or is winning it so far.
    """

    seats: tuple[str, ...]
    cards: tuple[Card, ...]
    winner: str


class Announcement(NamedTuple):
    """What a seat said with a card: `Belote`, `Rebelote` or `Bridgeote`."""

    seat: str
    card: Card
    word: str


@dataclass(frozen=True, slots=True, repr=False)
class PublicPlay:
    """The public part of a play, which `Play` and `View` have in common.

    Attributes:
        dummy: Dummy's seat, or None in a game without one.
        tricks: The complete tricks.
        trick: The cards played to the trick in progress, from the lead.
        leader: The seat that led to it, or is to lead.
    """

    auction: Auction
    contract: Contract
    declarer: str
    dummy: str | None
    tricks: tuple[Trick, ...]
    trick: tuple[Card, ...]
    leader: str

    @property
    def game(self) -> Game:
        """The game that is played."""
        return self.auction.game

    @property
    def takers(self) -> tuple[str, ...]:
        """The seats of declarer's side."""
        return self.auction.takers

    @property
    def exposed(self) -> tuple[Card, ...]:
        """The cards that lie face up and are not played. Their points go to the takers."""
        return self.auction.exposed

    @property
    def turn(self) -> str:
        """The seat whose card comes next."""
        return self._from_leader()[len(self.trick)]

    @property
    def chooser(self) -> str:
        """The seat that chooses the next card: declarer chooses dummy's."""
        return self.declarer if self.turn == self.dummy else self.turn

    @property
    def cards(self) -> tuple[Card, ...]:
        """Every card played, in order."""
        return (*(card for trick in self.tricks for card in trick.cards), *self.trick)

    @property
    def played(self) -> tuple[tuple[str, Card], ...]:
        """Every card played, in order, as a pair of its seat and the card."""
        seats = (*(seat for trick in self.tricks for seat in trick.seats), *self._from_leader())
        return tuple(zip(seats, self.cards, strict=False))

    def won(self, seat: str) -> int:
        """How many complete tricks a seat's side has won."""
        takers, taking = self.takers, self.game.seat(seat) in self.takers
        return sum((trick.winner in takers) == taking for trick in self.tricks)

    # The next two are for the project's own tools.

    def after_unchecked(self, card: Card) -> Self:
        """This with one more card on the table. The caller checks the card, and takes it from its hand."""
        trick, seats = (*self.trick, card), self._from_leader()
        if len(trick) < len(seats):
            return replace(self, trick=trick)
        done = Trick(seats, trick, seats[laws_of(self.game).winner(trick, self.contract.strain)])
        return replace(self, tricks=(*self.tricks, done), trick=(), leader=done.winner)

    def check_card(self, card: Card, held: tuple[Card, ...]) -> None:
        """Raise `IllegalCardError` unless the player whose turn it is may play this card of those held."""
        try:
            laws_of(self.game).play(card, held, self.trick, self.contract.strain, self._sides())
        except IllegalCardError as error:
            raise IllegalCardError(f"{self.turn} to trick {len(self.tricks) + 1}: {error}") from None

    def _from_leader(self) -> tuple[str, ...]:
        seats = self.game.seats
        first = seats.index(self.leader)
        return seats[first:] + seats[:first]

    def _sides(self) -> list[bool]:
        takers = self.takers
        return [seat in takers for seat in self._from_leader()]

    def _legal(self, held: tuple[Card, ...]) -> tuple[Card, ...]:
        return laws_of(self.game).legal_cards(held, self.trick, self.contract.strain, self._sides())
