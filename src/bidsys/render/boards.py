"""A board with the system's auction: as a page, as one line, or annotated for a file."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from bidsys.games import PASS, Auction, Deal, Game
from bidsys.render import diagrams, plays
from bidsys.render.text import TextPage
from bidsys.render.words import Words
from bidsys.translations import N_

if TYPE_CHECKING:
    from bidsys.deals.lessons import LessonBoard
    from bidsys.formats import Board
    from bidsys.play import Play
    from bidsys.rules import Decision
    from bidsys.system import System

_AUCTION_COLUMN = 42
_PAGE_WIDTH = 70
_OUTCOME_WIDTH = 14
_ROOMS = {"open": (N_("open"), N_("open room")), "closed": (N_("closed"), N_("closed room"))}


@dataclass(frozen=True, slots=True)
class BidBoard:
    """A board, and what the system made of it.

    Attributes:
        auction: The system's auction. If the board was only dealt, it has no calls.
        decisions: One for each call.
        source: The board as its file has it, if it came from one.
        play: The cards that were played, if any.
        playing: Whether play was asked for. A board that is passed out has none all the same.
    """

    number: int | str
    deal: Deal
    auction: Auction
    decisions: tuple[Decision, ...] = ()
    source: Board | None = None
    play: Play | None = None
    playing: bool = False

    @classmethod
    def from_lesson(cls, board: LessonBoard, game: Game) -> BidBoard:
        """A board of a lesson, bid or not."""
        if board.bid:
            return cls(board.number, board.deal, board.bid.auction, board.bid.decisions)
        start = game.auction((), board.dealer, board.vulnerable, exposed=board.deal.exposed)
        return cls(board.number, board.deal, start)

    @property
    def recorded(self) -> Auction | None:
        """The auction in the file, if it has one."""
        return self.source.auction if self.source else None

    @property
    def room(self) -> str:
        """`open` or `closed` in a team match, and otherwise empty."""
        room = self.source.tags.get("Room", "").lower() if self.source else ""
        return room if room in _ROOMS else ""

    @property
    def departure(self) -> int | None:
        """The index of the first recorded call that the system would not make."""
        pairs = zip(self.recorded.calls if self.recorded else (), self.auction.calls, strict=False)
        return next((index for index, (made, ours) in enumerate(pairs) if made != ours), None)

    def annotated(self, north_south: System, east_west: System) -> Board:
        """The board for a PBN or LIN file, with the system's calls, their words and alerts, and the play."""
        from bidsys.formats import Board

        board = self.source or Board(
            str(self.number), self.deal, self.auction.dealer, self.auction.vulnerable
        )
        if not self.decisions:
            return board
        notes = {index: says for index, each in enumerate(self.decisions) if (says := each.says)}
        board = board.with_auction(self.auction, notes)
        if self.play:
            board = board.with_play(self.play)
        return replace(
            board,
            tags={**board.tags, "BidSystemNS": north_south.name, "BidSystemEW": east_west.name},
            alerts=frozenset(index for index, each in enumerate(self.decisions) if each.meaning.alert),
        )


def board_title(number: int | str, source: Board | None, words: Words) -> str:
    """A board's number, with its room in a team match."""
    room = _ROOMS.get(source.tags.get("Room", "").lower()) if source else None
    return words("Board {}", number) + (f", {words(room[1])}" if room else "")


def show_line(page: TextPage, words: Words, board: BidBoard, compare: bool = False) -> None:
    """Add the contract, and then the calls or, with `compare`, how the recorded ones differ."""
    auction, recorded, index = board.auction, board.recorded, board.departure
    width = max(_OUTCOME_WIDTH, len(words("passed out")))
    if not compare:
        rest = words("{}: {}", words.initials([auction.seat_at(0)]), " ".join(map(words.call, auction.calls)))
    elif recorded is None:
        rest = words("table: {}", words("no auction"))
    else:
        change = words("same calls")
        if index is not None:
            seat, calls = (
                auction.seat_at(index),
                map(words.call, (recorded.calls[index], auction.calls[index])),
            )
            change = words("call {}: {} chose {}, not {}", index + 1, words.initials([seat]), *calls)
        rest = words("table: {}", f"{words.outcome(recorded):<{width}}  {change}")
    if board.playing:
        rest = f"{plays.brief(board.play, words) if board.play else '':<18}  {rest}"
    rooms = {room: words(short) for room, (short, _) in _ROOMS.items()}
    room = " " + rooms[board.room].ljust(max(map(len, rooms.values()))) if board.room else ""
    page.line(f"{board.number:>3}{room}  {words.outcome(auction):<{width}}  {rest}")


def show_page(page: TextPage, words: Words, board: BidBoard, compare: bool = False) -> None:
    """Add the deal and the auction, what the calls mean, the play and, with `compare`, the recorded calls."""
    auction = board.auction
    title = board_title(board.number, board.source, words)
    page.line(". ".join([title, *diagrams.conditions(auction, words)]) + ".", "bold")
    page.line()
    lines = diagrams.deal_lines(board.deal, words)
    if board.decisions:
        calls = _auction_lines(auction, words)
        if compare and board.recorded:
            calls += ["", words("At the table"), *_auction_lines(board.recorded, words)]
        needed = max(_PAGE_WIDTH, _AUCTION_COLUMN + max(map(len, calls)) * (len(auction.game.seats) > 4))
        lines = (
            diagrams.beside(lines, calls, _AUCTION_COLUMN) if page.width >= needed else [*lines, "", *calls]
        )
    page.lines([*lines, ""])
    if rows := _explanations(board, words):
        page.table(rows)
        page.line()
    if board.play:
        plays.show(page, words, board.play)
        page.line()
    if compare:
        page.wrap(_comparison(board, words), "  ")
        page.line()


def _auction_lines(auction: Auction, words: Words) -> list[str]:
    return [
        *diagrams.auction_lines(auction, words),
        words("Contract: {}", words.outcome(auction, symbols=True)),
    ]


def _explanations(board: BidBoard, words: Words) -> list[tuple[str, str, str]]:
    """A row for each call, except a pass that has no words or repeats those of another."""
    rows, said = [], {""}
    for decision in board.decisions:
        says = words.described(decision.says, decision.meaning)
        if decision.call != PASS or says not in said:
            said.add(says)
            shown = says or ", ".join(decision.meaning.shows)
            rows.append((words.seat(decision.seat), words.symbol(decision.call), shown))
    return rows


def _comparison(board: BidBoard, words: Words) -> str:
    def glossed(text: str, remark: str) -> str:
        return f"{text} ({remark})" if remark not in ("", text) else text

    source, recorded, index = board.source, board.recorded, board.departure
    if source is None or recorded is None:
        return words("The file has no auction to compare.")
    if index is None and recorded.is_over:
        return words("The table made the system's calls.")
    if index is None:
        return words("The table made the system's calls, as far as it went.")
    decision, before = board.decisions[index], " ".join(map(words.symbol, recorded.calls[:index]))
    return words(
        "The table left the system {}: {} chose {}. The sheet calls {}.",
        words("after {}", before) if index else words("at the first call"),
        glossed(words.seat(decision.seat), source.tags.get(Words(game=words.game).seat(decision.seat), "")),
        glossed(words.symbol(recorded.calls[index]), source.notes.get(index, "")),
        glossed(words.symbol(decision.call), decision.says),
    )
