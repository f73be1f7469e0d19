"""The panel beside the bridge hands: the auction, then the bidding box or the count of tricks."""

from collections.abc import Collection

from bidsys.games import Call
from bidsys.play import Play
from bidsys.table.table_deal import Move, TableDeal
from bidsys.tui.canvas import CARD, CHOSEN, DIM, FADED, OFF, RED_ON_DARK, RED_ON_LIGHT, Canvas
from bidsys.tui.cursor import Cursor
from bidsys.tui.side_panel import AuctionCall, blank, last_trick
from bidsys.tui.words import TableWords

_BOX, _ROUNDS = 7, 5
_OTHER_CALLS = {"P": (1, 11), "X": (13, 8), "XX": (22, 8)}
"""The column and width of the tiles for pass, double and redouble."""


def draw(now: TableDeal, words: TableWords, alerts: Collection[int], cursor: Cursor | None) -> Canvas:
    """Draw the panel. `alerts` has the indexes of the alerted calls."""
    canvas = blank()
    _auction(canvas, now, words, alerts)
    if now.play:
        _tricks(canvas, now, now.play, words)
        last_trick(canvas, _BOX + 3, now.play, words)
    elif not now.is_over:
        _box(canvas, now, words, cursor.at if cursor else None)
    return canvas


def _auction(canvas: Canvas, now: TableDeal, words: TableWords, alerts: Collection[int]) -> None:
    auction = now.auction
    seats = now.game.seats[-1:] + now.game.seats[:-1]
    for column, seat in enumerate(seats):
        canvas.put(
            2 + 7 * column, 0, words.seat(seat), f"bold underline {RED_ON_DARK * auction.is_vulnerable(seat)}"
        )
    cells = [words.move(call) + "!" * (turn in alerts) for turn, call in enumerate(auction.calls)]
    cells += ["?"] * (not auction.is_over)
    start = seats.index(auction.seat_at(0))
    hidden = max(0, (start + len(cells) - 1) // len(seats) + 1 - _ROUNDS)
    for turn, cell in enumerate(cells):
        row, column = divmod(start + turn, len(seats))
        if row >= hidden:
            target = AuctionCall(turn) if turn < len(auction.calls) else None
            canvas.put(2 + 7 * column, 1 + row - hidden, cell.ljust(6), "", target, RED_ON_DARK)
    if hidden:
        canvas.put(0, 1, "↑", DIM)


def _box(canvas: Canvas, now: TableDeal, words: TableWords, cursor: Move | None) -> None:
    legal = now.legal()

    def tile(call: Call, x: int, y: int, width: int) -> None:
        name = words.move(call).center(width - 2)
        if call not in legal:
            canvas.put(x, y, f" {name} ", OFF)
        elif call == cursor:
            canvas.put(x, y, f"[{name}]", CHOSEN, call, RED_ON_LIGHT)
        else:
            canvas.put(x, y, f" {name} ", CARD if cursor else FADED, call, RED_ON_LIGHT)

    for text, (x, width) in _OTHER_CALLS.items():
        tile(now.game.calls[text], x, _BOX, width)
    for bid in now.game.bids:
        row, column = divmod(bid.rank, len(now.game.strains))
        tile(bid, 1 + 6 * column, _BOX + 1 + row, 5)


def _tricks(canvas: Canvas, now: TableDeal, play: Play, words: TableWords) -> None:
    seats = now.game.seats
    canvas.put(1, _BOX, words.result(now), "bold", red=RED_ON_DARK)
    won = [play.won(seat) for seat in seats[:2]]
    if play.result is not None:
        declaring = seats.index(play.declarer) % 2
        won[declaring], won[1 - declaring] = play.result, now.game.deck.hand_size - play.result
    canvas.put(1, _BOX + 1, words("Tricks: {} {}, {} {}", words.side(0), won[0], words.side(1), won[1]))
