"""A board that has been bid: as a page, a line, JSON, or notes for a file."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from bidsys.cli import diagrams, phrases, plays
from bidsys.cli.phrases import outcome, seat_name, with_symbol
from bidsys.cli.screen import Screen
from bidsys.games import BRIDGE, PASS, Auction
from bidsys.system import BidAuction

if TYPE_CHECKING:
    from bidsys.formats import Board
    from bidsys.play import Play

_AUCTION_COLUMN = 42
_PAGE_WIDTH = 70


@dataclass(frozen=True, slots=True)
class BidBoard:
    """What the system made of a board.

    Attributes:
        table: The board as the file has it.
        play: The cards that were played, unless the board was only bid or was passed out.
        playing: Whether boards are played.
    """

    label: int | str
    bid: BidAuction
    table: "Board"
    play: "Play | None" = None
    playing: bool = False

    @property
    def recorded(self) -> Auction | None:
        """The auction in the file, if it has one."""
        return self.table.auction

    @property
    def room(self) -> str:
        """`open` or `closed` in a team match, and otherwise empty."""
        room = self.table.tags.get("Room", "").lower()
        return room if room in ("open", "closed") else ""

    @property
    def departure(self) -> int | None:
        """The index of the table's first call that the system would not make."""
        pairs = zip(self.recorded.calls if self.recorded else (), self.bid.calls, strict=False)
        return next((index for index, (made, ours) in enumerate(pairs) if made != ours), None)

    def notes(self) -> dict[int, str]:
        """The words of the calls that have any, by index."""
        return {index: says for index, decision in enumerate(self.bid.decisions) if (says := decision.says)}

    def alerts(self) -> frozenset[int]:
        """The indexes of the artificial calls."""
        return frozenset(
            index for index, decision in enumerate(self.bid.decisions) if decision.meaning.artificial
        )


def show_json(screen: Screen, board: BidBoard, compare: bool) -> None:
    """One object on one line."""
    auction = board.bid.auction
    data: dict[str, object] = {
        "board": board.label,
        "deal": board.bid.deal.pbn(),
        "dealer": auction.dealer,
        "vulnerable": auction.vulnerable,
        "calls": [call.text for call in auction.calls],
        "contract": auction.contract,
        "declarer": auction.declarer,
    }
    if not auction.game.fixed_sides:
        data |= {"exposed": [str(card) for card in auction.exposed], "takers": auction.takers}
    if compare:
        data["recorded"] = [call.text for call in board.recorded.calls] if board.recorded else []
    if board.playing:
        data["play"] = [str(card) for card in board.play.cards] if board.play else []
        data["tricks"] = board.play.result if board.play else None
        if auction.game is not BRIDGE:
            data["scores"] = board.play.points() if board.play else dict.fromkeys(auction.game.seats, 0)
    screen.json(data)


def show_line(screen: Screen, board: BidBoard, compare: bool) -> None:
    """The contract, and then the calls or how the table's differ."""
    auction, recorded, index = board.bid.auction, board.recorded, board.departure
    if not compare:
        rest = f"{auction.seat_at(0)}: {auction}"
    elif recorded is None:
        rest = "table: no auction"
    elif index is None:
        rest = f"table: {outcome(recorded):<14}  same calls"
    else:
        change = f"{auction.seat_at(index)} chose {recorded.calls[index]}, not {auction.calls[index]}"
        rest = f"table: {outcome(recorded):<14}  call {index + 1}: {change}"
    if board.playing:
        rest = f"{plays.brief(board.play) if board.play else '':<18}  {rest}"
    room = f" {board.room:<6}" if board.room else ""
    screen.line(f"{board.label:>3}{room}  {outcome(auction):<14}  {rest}")


def show_page(screen: Screen, board: BidBoard, compare: bool) -> None:
    """The deal and the auction, and below them what the calls mean."""
    auction = board.bid.auction
    room = f", {board.room} room" if board.room else ""
    title = f"Board {board.label}{room}. Dealer {seat_name(auction.dealer, seats=auction.game.seats)}."
    if auction.game.has_vulnerability:
        title += f" {auction.vulnerable} vulnerable."
    screen.line(title, "bold")
    screen.line()
    deal = diagrams.deal_lines(board.bid.deal, auction.game)
    calls = _auction_lines(auction)
    if compare and board.recorded:
        calls += ["", "At the table", *_auction_lines(board.recorded)]
    wide = screen.width >= max(
        _PAGE_WIDTH, _AUCTION_COLUMN + max(map(len, calls)) * (len(auction.game.seats) > 4)
    )
    for line in diagrams.beside(deal, calls, _AUCTION_COLUMN) if wide else [*deal, "", *calls]:
        screen.line(line)
    screen.line()
    if rows := _explanations(board.bid):
        screen.table(rows)
        screen.line()
    if board.play:
        plays.show(screen, board.play)
        screen.line()
    if compare:
        screen.wrap(_comparison(board), "  ")
        screen.line()


def _auction_lines(auction: Auction) -> list[str]:
    return [*diagrams.auction_lines(auction), f"Contract: {outcome(auction, symbols=True)}"]


def _explanations(bid: BidAuction) -> list[tuple[str, str, str]]:
    """A row for each call, except a pass that has no words or repeats those of another."""
    rows, said = [], {""}
    for decision in bid.decisions:
        words = phrases.described(decision.says, decision.meaning)
        if decision.call != PASS or words not in said:
            said.add(words)
            shown = words or ", ".join(decision.meaning.shows)
            rows.append((seat_name(decision.seat, seats=bid.deal.seats), with_symbol(decision.call), shown))
    return rows


def _comparison(board: BidBoard) -> str:
    recorded, index = board.recorded, board.departure
    if recorded is None:
        return "The file has no auction to compare."
    if index is None:
        return "The table made the system's calls" + ("." if recorded.is_over else ", as far as it went.")
    decision = board.bid.decisions[index]
    after = f"after {' '.join(map(with_symbol, recorded.calls[:index]))}" if index else "at the first call"
    words = f" ({decision.says})" if decision.says else ""
    seat = seat_name(decision.seat, seats=board.bid.deal.seats)
    player = f"{seat} ({name})" if (name := board.table.tags.get(seat, "")) not in ("", seat) else seat
    meant = f" ({note})" if (note := board.table.notes.get(index)) else ""
    return (
        f"The table left the system {after}: {player} chose "
        f"{with_symbol(recorded.calls[index])}{meant}. The sheet calls {with_symbol(decision.call)}{words}."
    )
