"""Builds boards from the `key|value|` pairs of LIN."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

from bidsys.errors import BidsysError, CallError, HandError
from bidsys.formats import lin_values
from bidsys.formats.board import BadBoard, Board, outcome
from bidsys.formats.columns import Columns
from bidsys.formats.comments import PlacedComment
from bidsys.formats.faults import BoardFault, at_least_one, bad_board
from bidsys.formats.lin_records import LinRecord, records
from bidsys.formats.lin_scan import DEALER, Pair, pairs
from bidsys.formats.lines import LinePiece
from bidsys.formats.pbn_deal import read_deal
from bidsys.formats.pbn_values import is_unknown
from bidsys.games import BRIDGE, PASS, Auction, Deal
from bidsys.messages import Message
from bidsys.text import quoted

_DEALERS = {"": "", "0": ""} | {str(digit): seat for digit, seat in enumerate(lin_values.SEATS, 1)}
_TRICKS = re.compile(r"0?[0-9]|1[0-3]")


def read_lin(pieces: Iterable[LinePiece], file: str) -> Iterator[Board | BadBoard]:
    """The boards in the text of a LIN file.

    Raises:
        FileError: If there is none.
    """
    return at_least_one(
        boards_in(pairs(pieces, file), file), file, Message("a LIN board has a deal, md|...|")
    )


def boards_in(found: Iterable[Pair], file: str) -> Iterator[Board | BadBoard]:
    """The boards among some pairs."""
    before = Board()
    for record in records(found):
        faults = [BoardFault(pair.line, "", pair.value) for pair in record.faults]
        if record.is_board:
            before = _Reader(record, faults).board(before)
        yield bad_board(file, faults, before if record.is_board else None) if faults else before


def _is_not_zero(score: str) -> bool:
    return bool(score.strip("0. "))


class _Reader:
    """Builds a board from a `LinRecord`, as far as it can. Any errors are added to `faults`."""

    def __init__(self, record: LinRecord, faults: list[BoardFault]) -> None:
        self.record = record
        self.faults = faults
        self.in_sync = not faults  # after a lost bar, a call or a card may be missing
        self.tags: dict[str, str] = {}
        self.places: dict[int, int | str] = {}  # by a pair's index: the calls so far, or the last card

    def board(self, before: Board) -> Board:
        record = self.record
        deal, dealer, vulnerable = self._deal(), self._dealer(), self._vulnerable()
        if not record.value("md") and record.room == "Closed" and record.number == before.number:
            deal, dealer, vulnerable = before.deal, before.dealer, before.vulnerable
        # As in BBO's viewer, the board's number settles nothing.
        board = Board(record.number, deal, dealer or "N", vulnerable or "None", line=record.line)
        self._describe()
        board = self._bid(board) if self.in_sync else board
        self._settle(outcome(board.auction) or lin_values.display(record.value("dt")))
        rows = self._play(board) if self.in_sync else ()
        return replace(
            board,
            tags=self.tags,
            sections={"Play": rows} if rows else {},
            comments=self._comments(),
            before=self._carry_over(),
        )

    def _settle(self, shown: dict[str, str]) -> None:
        """Set the contract that the viewer shows. If the `rs` entry agrees, add its doubles and tricks."""
        listed = lin_values.result(self.record.result)
        undoubled = listed | {"Contract": listed.get("Contract", "").rstrip("X")}
        agrees = shown.items() <= listed.items() or (
            "dt" in self.record.headers and shown.items() <= undoubled.items()
        )
        self.tags |= listed if agrees else shown

    def _carry_over(self) -> tuple[str, ...]:
        scores = self.record.match.title[6:9:2]
        return (lin_values.CARRY_OVER + ",".join(scores),) if any(map(_is_not_zero, scores)) else ()

    def _fault(self, pair: Pair, tag: str, cause: object) -> None:
        self.faults.append(BoardFault(pair.line, tag, Message("{}: {}", tag, cause)))

    def _deal(self) -> Deal | None:
        try:
            text = lin_values.hands(self.record.value("md").lstrip("0123456789"))
            deal = read_deal(text, BRIDGE)
        except HandError as error:
            self._fault(self.record.headers["md"], "Deal", error)
            return None
        if text and not deal:
            self.tags["Deal"] = text
        return deal

    def _dealer(self) -> str:
        if seat := self.record.value(DEALER):
            try:
                return BRIDGE.seat(seat)
            except CallError as error:
                self._fault(self.record.headers[DEALER], "Dealer", error)
                self.in_sync = False
        text = self.record.value("md")
        digits = text.removesuffix(text.lstrip("0123456789"))
        if digits not in _DEALERS:
            cause = Message(
                "{} is not a dealer: write 1 for South, 2 West, 3 North or 4 East", quoted(digits)
            )
            self._fault(self.record.headers["md"], "Dealer", cause)
            self.in_sync = False
        return _DEALERS.get(digits, "")

    def _vulnerable(self) -> str:
        if "sv" not in self.record.headers:
            return ""
        pair = self.record.headers["sv"]
        try:
            return BRIDGE.vulnerability(pair.value)
        except CallError:
            if not is_unknown(pair.value):
                cause = Message("{} is not a vulnerability: write o, n, e or b", quoted(pair.value))
                self._fault(pair, "Vulnerable", cause)
            return ""

    def _describe(self) -> None:
        title = dict(enumerate(self.record.match.title[:8]))
        tags = {name: title.get(cell, "") for cell, name in lin_values.TITLE.items()}
        tags |= {"Scoring": lin_values.SCORING.get(title.get(2, "").upper(), ""), "Room": self.record.room}
        tags |= zip(lin_values.PLAYERS, self.record.names, strict=False)
        self.tags |= {name: value for name, value in tags.items() if value and not is_unknown(value)}

    def _bid(self, board: Board) -> Board:
        auction = Auction(BRIDGE, board.dealer, board.vulnerable)
        notes: dict[int, str] = {}
        alerts = set()
        for index, pair in enumerate(self.record.body):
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
                self.in_sync = False
                self.places.clear()
                return board
            self.places[index] = len(auction.calls)
        return (
            replace(board, auction=auction, notes=notes, alerts=frozenset(alerts)) if auction.calls else board
        )

    def _play(self, board: Board) -> tuple[str, ...]:
        """The rows of the play, up to the first impossible card. This also sets the Result tag."""
        played = {
            index: pair for index, pair in enumerate(self.record.body) if pair.key == "pc" and pair.value
        }
        declarer = self.tags.get("Declarer")
        if not declarer:
            if played:
                self._fault(
                    played[min(played)],
                    "Play",
                    Message("cards are played, but the auction gives no contract"),
                )
            return ()
        claims = [
            pair.value for pair in self.record.body if pair.key == "mc" and _TRICKS.fullmatch(pair.value)
        ]
        if claims:
            self.tags["Result"] = str(int(claims[-1]))
        if not played:
            return ()
        play = Columns(declarer, self.tags["Contract"].lstrip("1234567")[0], board.deal)
        for index, pair in played.items():
            try:
                for card in lin_values.cards(pair.value):
                    play.add(card)
                    self.places[index] = card
            except BidsysError as error:
                self._fault(pair, "Play", error)
                break
        if len(play.cards) == 52 and not claims:
            self.tags["Result"] = str(play.won)
        if not play.cards:
            return ()
        self.tags["Play"] = play.leader
        return play.rows(finished="Result" in self.tags)

    def _comments(self) -> dict[str, tuple[str, ...]]:
        """The commentary, under the part of the board that it interrupts."""
        comments: dict[str, list[str]] = {}
        if self.record.title:
            comments[""] = [lin_values.unescape(self.record.title)]
        place: int | str = 0
        for index, pair in enumerate(self.record.body):
            place = self.places.get(index, place)
            if pair.key in ("nt", "at") and pair.value:
                text = lin_values.unescape(pair.value)
                part = "Play" if isinstance(place, str) else "Auction" if place else ""
                comments.setdefault(part, []).append(PlacedComment(text, place) if part else text)
        return {part: tuple(lines) for part, lines in comments.items()}
