"""One deal at the table, from its first call to its last card."""

from dataclasses import dataclass, replace

from bidsys.errors import BidsysError
from bidsys.games import Auction, Call, Card, Deal, Game
from bidsys.play import Play, Player, View
from bidsys.rules.engine.decision import Decision
from bidsys.rules.engine.meaning import Meaning
from bidsys.system import System
from bidsys.table.sides import Side

Move = Call | Card


@dataclass(frozen=True, slots=True, kw_only=True)
class Origin:
    """Where a deal came from.

    Attributes:
        kind: `random`, `numbered`, `composed`, or `board` for one of a file.
        number: That of a numbered deal or of a board.
    """

    kind: str
    number: str = ""


@dataclass(frozen=True, slots=True, kw_only=True)
class Round:
    """A deal and all that has happened to it. It never changes: each move gives the next.

    The methods that take a language load the sheets, and can be slow. The others are quick.

    Attributes:
        sides: What North-South and East-West play.
        part_scores: Theirs as the deal began, or None if it is scored at duplicate.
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
        """The seat for which a person chooses: their own, or declarer's once they would be dummy."""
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

    def legal(self) -> tuple[Move, ...]:
        """The moves that the laws allow now."""
        return self.play.legal_cards() if self.play else tuple(self.auction.legal_calls())

    def then(self, move: Move | str) -> "Round":
        """The deal after one more call or card.

        Raises:
            BidsysError: If the laws forbid it.
        """
        if self.play:
            return replace(self, play=self.play.then(str(move)))
        auction = self.auction.then(str(move))
        play = Play.start(self.deal, auction) if auction.is_over and auction.contract else None
        return replace(self, auction=auction, play=play)

    def claimed(self, tricks: int, by: str | None = None) -> "Round":
        """The deal ended by a claim of some of the tricks that are left, for a seat's side or declarer's."""
        if self.play is None:
            raise BidsysError("there is nothing to claim before the play")
        return replace(self, play=self.play.claim(tricks, by))

    def before(self) -> "Round | None":
        """The deal before its last move or its claim, or None at the start."""
        if self.play and (self.play.cards or self.play.claimed is not None):
            return replace(self, play=self.play.undo())
        if not self.auction.calls:
            return None
        auction = self.game.auction(self.auction.calls[:-1], self.auction.dealer, self.auction.vulnerable)
        return replace(self, auction=auction, play=None)

    def systems(self, lang: str | None) -> tuple[System, System]:
        """The systems of North-South and East-West, bidding to the score."""
        ours = self.part_scores
        theirs = ours and (ours[1], ours[0])
        return self.sides[0].load(lang, ours), self.sides[1].load(lang, theirs)

    def decision(self, lang: str | None) -> Decision:
        """The call of the seat whose turn it is, by its system."""
        systems, side = self.systems(lang), self.game.seats.index(self.turn) % 2
        return systems[side].bid(self.deal[self.turn], self.auction, opponents=systems[1 - side])

    def meanings(self, lang: str | None, *more: Call) -> list[Meaning]:
        """What each call showed, and what some further calls would."""
        north_south, east_west = self.systems(lang)
        auction = self.auction
        for call in more:
            auction = auction.then(call)
        return north_south.read(auction, opponents=east_west)

    def informed(self, lang: str | None) -> Play:
        """The play, knowing each side's system."""
        north_south, east_west = self.systems(lang)
        cards = self.play.cards if self.play else ()
        return Play.start(self.deal, self.auction, cards, system=north_south, opponents=east_west)

    def view(self, lang: str | None) -> View:
        """All that the seat which chooses the next card may know."""
        return self.informed(lang).view()

    def computers_move(self, player: Player, lang: str | None) -> Move:
        """The next call or card, as the computer would choose it without seeing a hidden hand."""
        return player(self.view(lang)) if self.play else self.decision(lang).call
