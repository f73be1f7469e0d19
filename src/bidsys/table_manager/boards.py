"""A board that was played at a table manager's table."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from bidsys.formats import Board
from bidsys.games import BRIDGE, Auction, Call, Deal, Hand
from bidsys.play import Play
from bidsys.scoring import duplicate
from bidsys.table_manager.protocol import NAMES, TableManagerError


@dataclass(frozen=True, slots=True)
class PlayedBoard:
    """A board, as far as our seats know it.

    Attributes:
        number: The manager's number for it.
        hands: All four if it was played out. If it was passed out, only those of our seats.
        play: None if it was passed out.
        teams: The names of the teams `NS` and `EW`.
        notes: The explanations that our seats gave and were given, by the index of the call.
        alerts: The indexes of the calls that were alerted.
    """

    number: int
    auction: Auction
    hands: Mapping[str, Hand] = field(hash=False)
    play: Play | None = None
    teams: Mapping[str, str] = field(default_factory=dict, hash=False)
    notes: Mapping[int, str] = field(default_factory=dict, hash=False)
    alerts: frozenset[int] = frozenset()

    @property
    def pbn_deal(self) -> str:
        """The deal as PBN writes it, with `-` for each hand that is not known."""
        return "N:" + " ".join(str(self.hands.get(seat, "-")) for seat in BRIDGE.seats)

    @property
    def score(self) -> int:
        """The duplicate score of North and South."""
        if not (play := self.play):
            return 0
        points = duplicate.score(play.contract, play.result or 0, self.auction.is_vulnerable(play.declarer))
        return points if play.declarer in ("N", "S") else -points

    def with_call(self, call: Call, alerted: bool, explanation: str) -> "PlayedBoard":
        """The board after one more call.

        Raises:
            IllegalCallError: If the laws forbid it.
        """
        index = len(self.auction.calls)
        notes = {**self.notes, index: explanation} if explanation else self.notes
        alerts = self.alerts | {index} if alerted else self.alerts
        return replace(self, auction=self.auction.then(call), notes=notes, alerts=alerts)

    def with_knowledge_of(self, other: "PlayedBoard") -> "PlayedBoard":
        """The board with the hands and explanations that another of our seats has.

        Raises:
            TableManagerError: If a card is in two of the hands.
        """
        known = {**other.hands, **self.hands}
        hands = {seat: known[seat] for seat in BRIDGE.seats if seat in known}
        if len({card for hand in hands.values() for card in hand}) < len(hands) * BRIDGE.deck.hand_size:
            raise TableManagerError(f"the table manager dealt a card of board {self.number} to two seats")
        notes = dict(sorted({**other.notes, **self.notes}.items()))
        return replace(self, hands=hands, notes=notes, alerts=self.alerts | other.alerts)

    def record(self) -> Board:
        """The board for a PBN or LIN file. Each player has the name of the team."""
        tags = {NAMES[seat]: name for side, name in self.teams.items() for seat in side}
        if len(self.hands) >= len(BRIDGE.seats) - 1:
            board = Board(str(self.number), Deal(self.hands), tags=tags)
        else:
            board = Board(str(self.number), tags={**tags, "Deal": self.pbn_deal})
        board = replace(board.with_auction(self.auction, self.notes), alerts=self.alerts)
        return board.with_play(self.play) if self.play else board
