"""From the pairs of LIN to boards."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

from bidsys.errors import BidsysError, CallError, HandError
from bidsys.formats import lin_values
from bidsys.formats.board import BadBoard, Board, outcome
from bidsys.formats.columns import Columns
from bidsys.formats.faults import Fault, at_least_one, bad_board
from bidsys.formats.lin_records import Record, records
from bidsys.formats.lin_scan import DEALER, Pair, pairs
from bidsys.formats.lines import Piece
from bidsys.formats.pbn_deal import read_deal
from bidsys.formats.pbn_values import is_unknown
from bidsys.games import BRIDGE, PASS, Auction, Deal
from bidsys.text import quoted

_DEALERS = {"": "", "0": ""} | {str(digit): seat for digit, seat in enumerate(lin_values.SEATS, 1)}
_TITLE = {0: "Event", 1: "Stage", 5: "HomeTeam", 7: "VisitTeam"}
_SCORING = {"I": "IMP", "P": "MP", "B": "BAM"}
_TRICKS = re.compile(r"0?[0-9]|1[0-3]")


def read_lin(pieces: Iterable[Piece], file: str) -> Iterator[Board | BadBoard]:
    """The boards in the text of a LIN file.

    Raises:
        FileError: If there is none.
    """
    return at_least_one(boards_in(pairs(pieces, file), file), file, "a LIN board has a deal, md|...|")


def boards_in(found: Iterable[Pair], file: str) -> Iterator[Board | BadBoard]:
    """The boards among some pairs."""
    before = Board()
    for record in records(found):
        faults = [Fault(pair.line, "", pair.value) for pair in record.faults]
        if record.is_board:
            before = _Reader(record, faults).board(before)
        yield bad_board(file, faults, before if record.is_board else None) if faults else before


class _Reader:
    """Reads all that it can of a record. What it cannot is added to `faults`."""

    def __init__(self, record: Record, faults: list[Fault]) -> None:
        self.record = record
        self.faults = faults
        self.in_step = not faults  # after a lost bar, a call or a card may be missing
        self.tags: dict[str, str] = {}

    def board(self, before: Board) -> Board:
        record = self.record
        board = Board(record.number, self._deal(), self._dealer(), self._vulnerable(), line=record.line)
        if not record.value("md") and record.room == "Closed" and board.number == before.number:
            board = replace(board, deal=before.deal, dealer=before.dealer, vulnerable=before.vulnerable)
        self._describe()
        board = self._bid(board) if self.in_step else board
        settled, listed = outcome(board.auction), lin_values.result(record.result)
        self.tags |= listed if settled.items() <= listed.items() else settled
        rows = self._play(board) if self.in_step else ()
        return replace(board, tags=self.tags, sections={"Play": rows} if rows else {}, comments=self._chat())

    def _fault(self, pair: Pair, tag: str, cause: object) -> None:
        self.faults.append(Fault(pair.line, tag, f"{tag}: {cause}"))

    def _deal(self) -> Deal | None:
        try:
            text = lin_values.hands(self.record.value("md").lstrip("0123456789"))
            deal = read_deal(text, BRIDGE)
        except HandError as error:
            self._fault(self.record.heads["md"], "Deal", error)
            return None
        if text and not deal:
            self.tags["Deal"] = text
        return deal

    def _dealer(self) -> str:
        if seat := self.record.value(DEALER):
            try:
                return BRIDGE.seat(seat)
            except CallError as error:
                self._fault(self.record.heads[DEALER], "Dealer", error)
                self.in_step = False
        text = self.record.value("md")
        digits = text.removesuffix(text.lstrip("0123456789"))
        if digits not in _DEALERS:
            cause = f"{quoted(digits)} is not a dealer: write 1 for South, 2 West, 3 North or 4 East"
            self._fault(self.record.heads["md"], "Dealer", cause)
            self.in_step = False
        return _DEALERS.get(digits, "")

    def _vulnerable(self) -> str:
        if "sv" not in self.record.heads:
            return ""
        pair = self.record.heads["sv"]
        try:
            return BRIDGE.vulnerability(pair.value)
        except CallError:
            if not is_unknown(pair.value):
                cause = f"{quoted(pair.value)} is not a vulnerability: write o, n, e or b"
                self._fault(pair, "Vulnerable", cause)
            return ""

    def _describe(self) -> None:
        title = dict(enumerate(self.record.match.title[:8]))
        tags = {name: title.get(cell, "") for cell, name in _TITLE.items()}
        tags |= {"Scoring": _SCORING.get(title.get(2, "").upper(), ""), "Room": self.record.room}
        tags |= zip(lin_values.PLAYERS, self.record.names, strict=False)
        self.tags |= {name: value for name, value in tags.items() if value and not is_unknown(value)}

    def _bid(self, board: Board) -> Board:
        auction = Auction(BRIDGE, board.dealer, board.vulnerable)
        notes: dict[int, str] = {}
        alerts = set()
        for pair in self.record.body:
            if pair.key == "an" and pair.value and auction.calls:
                notes[len(auction.calls) - 1] = lin_values.unescape(pair.value)
            if pair.key != "mb":
                continue
            try:
                for call, alerted in lin_values.calls(pair.value):
                    if call and not (auction.is_over and call == PASS):
                        auction = auction.then(call)
                        if alerted:
                            alerts.add(len(auction.calls) - 1)
                    while call is None and not auction.is_over:
                        auction = auction.then(PASS)
            except CallError as error:
                self._fault(pair, "Auction", error)
                self.in_step = False
                return board
        return (
            replace(board, auction=auction, notes=notes, alerts=frozenset(alerts)) if auction.calls else board
        )

    def _play(self, board: Board) -> tuple[str, ...]:
        """The rows of the play, as far as it is sound. It also settles the result."""
        played = [pair for pair in self.record.body if pair.key == "pc" and pair.value]
        declarer = self.tags.get("Declarer")
        if not declarer:
            if played:
                self._fault(played[0], "Play", "cards are played, but the auction gives no contract")
            return ()
        claims = [
            pair.value for pair in self.record.body if pair.key == "mc" and _TRICKS.fullmatch(pair.value)
        ]
        if claims:
            self.tags["Result"] = str(int(claims[-1]))
        if not played:
            return ()
        play = Columns(declarer, self.tags["Contract"][1], board.deal)
        for pair in played:
            try:
                for card in lin_values.cards(pair.value):
                    play.add(card)
            except BidsysError as error:
                self._fault(pair, "Play", error)
                break
        if len(play.cards) == 52 and not claims:
            self.tags["Result"] = str(play.won)
        if not play.cards:
            return ()
        self.tags["Play"] = play.leader
        return play.rows()

    def _chat(self) -> dict[str, tuple[str, ...]]:
        """The commentary, under the part of the board that it interrupts."""
        chat: dict[str, list[str]] = {}
        part = ""
        for pair in self.record.body:
            if pair.key == "nt" and pair.value:
                chat.setdefault(part, []).append(lin_values.unescape(pair.value))
            elif pair.key != "nt":
                part = "Auction" if pair.key in ("mb", "an") else "Play"
        return {part: tuple(lines) for part, lines in chat.items()}
