"""One deal at the table, from its first call to its last card."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import cycle

from bidsys.errors import BidsysError
from bidsys.games import BRIDGE, SUITS, Auction, Call, Card, Deal, Game
from bidsys.games.bridgeote import card_values
from bidsys.play import Play, Player, View
from bidsys.rules import Decision, Meaning
from bidsys.system import System
from bidsys.table.claims import claims
from bidsys.table.sides import Side

Move = Call | Card


@dataclass(frozen=True, slots=True, kw_only=True)
class Origin:
    """Where a deal came from.

    Attributes:
        kind: `random`, `numbered`, `composed`, or `board` for one of a file.
        number: The number of a numbered deal or of a board.
    """

    kind: str
    number: str = ""


@dataclass(frozen=True, slots=True, kw_only=True)
class TableDeal:
    """A deal with its auction and play so far. It is immutable: each move returns a new one.

    The methods that take a language load the sheets, and can be slow. The others are quick.

    Attributes:
        sides: The systems of North-South and East-West, or of `A C E` and `B D F`.
        part_scores: The two sides' part scores as the deal began, or None outside a rubber.
        replayed: Whether the deal has been seen before, so that it does not count.
        play: None until the auction has ended in a contract.
    """

    origin: Origin
    deal: Deal
    auction: Auction
    sides: tuple[Side, Side]
    part_scores: tuple[int, int] | None
    replayed: bool = False
    play: Play | None = None

    @property
    def game(self) -> Game:
        """The game that is played."""
        return self.auction.game

    @property
    def is_over(self) -> bool:
        """Whether the deal is passed out, played out or claimed."""
        return self.play.is_over if self.play else self.auction.is_over

    @property
    def turn(self) -> str:
        """The seat whose call or card comes next."""
        return self.play.turn if self.play else self.auction.turn

    def controlled(self, seat: str) -> str:
        """The seat that the person at `seat` plays from: their own, or declarer's if they would be dummy."""
        return self.play.declarer if self.play and self.play.dummy == seat else seat

    def waits_for(self, seat: str) -> bool:
        """Whether the next move is up to the person at a seat."""
        chooser = self.play.chooser if self.play else self.auction.turn
        return not self.is_over and chooser == self.controlled(seat)

    def held(self, seat: str) -> tuple[Card, ...]:
        """The cards that a seat has left."""
        return self.play.hands[seat] if self.play else self.deal[seat].cards

    def seen_from(self, seat: str) -> set[str]:
        """The seats whose cards the person at a seat may see."""
        return {seat, *self.play.view(self.controlled(seat)).hands} if self.play else {seat}

    def in_order(self, cards: Iterable[Card], strain: str = "") -> list[Card]:
        """Cards by suit, each from its highest: in a given strain, or else in that of the last bid."""
        if self.game is BRIDGE:
            return sorted(cards, key=BRIDGE.deck.cards.index)
        strain = strain or self.auction.last_bid.strain
        order = [Card(suit, rank) for suit in SUITS for rank in card_values(suit, strain)]
        return sorted(cards, key=order.index)

    def legal(self) -> tuple[Move, ...]:
        """The moves that the laws allow now."""
        return tuple(self.in_order(self.play.legal_cards()) if self.play else self.auction.legal_calls())

    def then(self, move: Move | str) -> "TableDeal":
        """The deal after one more call or card.

        Raises:
            BidsysError: If the laws forbid it.
        """
        if self.play:
            return replace(self, play=self.play.then(str(move)))
        auction = self.auction.then(str(move))
        play = Play.start(self.deal, auction) if auction.is_over and auction.contract else None
        return replace(self, auction=auction, play=play)

    def claimed(self, tricks: int, by: str | None = None) -> "TableDeal":
        """The deal ended by a claim of some of the tricks that are left, for a seat's side or declarer's."""
        if self.play is None:
            raise BidsysError("there is nothing to claim before the play")
        ended = self.play.claim(tricks, by)
        if tricks not in claims(self.play):
            raise BidsysError("a claim is of all the tricks that are left, or of none")
        return replace(self, play=ended)

    def before(self) -> "TableDeal | None":
        """The deal before its last move or its claim, or None at the start."""
        if self.play and (self.play.cards or self.play.claimed is not None):
            return replace(self, play=self.play.undo())
        if not self.auction.calls:
            return None
        return self.restarted(self.auction.dealer, self.auction.calls[:-1])

    def restarted(self, dealer: str, calls: Iterable[Call] = ()) -> "TableDeal":
        """The same cards with another auction, which is not over."""
        auction = self.game.auction(calls, dealer, self.auction.vulnerable, exposed=self.deal.exposed)
        return replace(self, auction=auction, play=None)

    def systems(self, lang: str | None) -> tuple[System, System]:
        """The systems of the two `sides`, loaded with the current part scores."""
        ours = self.part_scores
        theirs = ours and (ours[1], ours[0])
        return self.sides[0].load(lang, ours), self.sides[1].load(lang, theirs)

    def decision(self, lang: str | None) -> Decision:
        """The call of the seat whose turn it is, by its system and with look-ahead."""
        systems, side = self.systems(lang), self.game.seats.index(self.turn) % 2
        return systems[side].bid(self.deal[self.turn], self.auction, opponents=systems[1 - side], think=True)

    def meanings(self, lang: str | None, *more: Call) -> list[Meaning]:
        """What each call showed, and what some further calls would."""
        first, second = self.systems(lang)
        auction = self.auction
        for call in more:
            auction = auction.then(call)
        return first.read(auction, opponents=second)

    def view(self, lang: str | None) -> View:
        """All that the seat which chooses the next card may know, with each side's system."""
        assert self.play is not None
        systems = dict(zip(self.game.seats, cycle(self.systems(lang))))
        return replace(self.play, systems=systems).view()

    def computers_move(self, player: Player, lang: str | None) -> Move:
        """The next call or card, as the computer would choose it without seeing a hidden hand."""
        return player(self.view(lang)) if self.play else self.decision(lang).call
