"""Choosing a Bridgeote call with the keyboard: a strain, a step, and whom the bid is for."""

from collections.abc import Sequence
from typing import NamedTuple

from bidsys.games import Auction, Call
from bidsys.games.calls import ALONE
from bidsys.table.table_deal import Move, TableDeal
from bidsys.tui.cursor import Cursor, suit_keys

CAPOT = 4
"""The column of the capots, after those of +1, +2 and +3."""


class Address(NamedTuple):
    """The target of a click that addresses the bids to a seat or, if that is empty, to everybody."""

    seat: str


def addresses(auction: Auction) -> list[str]:
    """Whom a bid can be addressed to now: everybody (an empty string) and, with three or five, each seat."""
    game = auction.game
    return ["", *(seat for seat in game.seats if seat != auction.turn and not game.fixed_sides)]


def other_calls(auction: Auction) -> list[Call]:
    """The legal calls that are not bids. Playing alone comes before calling a partner."""
    return sorted((call for call in auction.legal_calls() if not call.is_bid), key=lambda call: call != ALONE)


def bids(auction: Auction, address: str) -> dict[str, dict[int, Call]]:
    """The legal bids of each strain, by their columns."""
    found: dict[str, dict[int, Call]] = {strain: {} for strain in auction.game.strains}
    for call in auction.legal_calls():
        if call.is_bid and call.to == address:
            found[call.strain][auction.game.step(auction.last_bid, call) or CAPOT] = call
    return found


class StepCursor(Cursor):
    """A row for each strain. A bid is typed as its step, or its points, and its strain.

    Attributes:
        address: The seat to which the bids are addressed, or an empty string for everybody.
    """

    def __init__(self, now: TableDeal, lang: str | None) -> None:
        self._auction, self._others = now.auction, other_calls(now.auction)
        self._strains = {"a": "TA", "n": "SA", "s": "SA", **suit_keys(lang)}
        super().__init__([self._others])
        self.address_to("")

    def address_to(self, seat: str) -> None:
        """Address the bids to a seat, or to everybody. The cursor keeps its place."""
        self.address, self._bids = seat, bids(self._auction, seat)
        self._rows = [self._others, *(list(row.values()) for row in self._bids.values() if row)]
        if isinstance(at := self.at, Call) and at.is_bid:
            self.at = next(bid for bid in self._bids[at.strain].values() if bid.rank == at.rank)

    def point(self, move: object) -> bool:
        if isinstance(move, Call) and move.is_bid and move.to != self.address:
            self.address_to(move.to)
        return super().point(move)

    def press(self, key: str) -> None:
        if key in ("tab", "at"):
            choices = addresses(self._auction)
            self.address_to(choices[(choices.index(self.address) + 1) % len(choices)])
        else:
            super().press(key)

    def _column(self, move: Move) -> float:
        assert isinstance(move, Call)
        if move.is_bid:
            return self._auction.game.step(self._auction.last_bid, move) or CAPOT
        return 1 + self._others.index(move)

    def _named(self, letter: str, typed: str) -> Sequence[Move] | None:
        strain = self._strains.get(letter)
        if letter in "0123456789":
            self._typed = typed + letter if self._numbered(typed + letter) else letter
            found = self._numbered(self._typed)
            return sorted(
                found, key=lambda bid: not (isinstance(self.at, Call) and bid.strain == self.at.strain)
            )
        if letter == "x" or (letter == "p" and not (typed and strain)):
            return [call for call in self._others if call.text[0] == letter.upper()]
        if strain is None:
            return None
        return [bid for bid in self._numbered(typed or "1") if bid.strain == strain]

    def _numbered(self, digits: str) -> list[Call]:
        """The bids of a column, or else those whose points begin with some digits."""
        placed = [(column, bid) for row in self._bids.values() for column, bid in row.items()]
        if int(digits) <= CAPOT:
            return [bid for column, bid in placed if str(column) == digits]
        return [bid for _, bid in placed if bid.text.startswith(digits)]
