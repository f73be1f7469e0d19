"""The panel beside the Bridgeote hands: the auction, then the bidding box by steps or the count of points."""

from collections.abc import Collection

from bidsys.games import SYMBOLS, Auction, Call
from bidsys.games.bridgeote import bid_value
from bidsys.play import Play
from bidsys.table.standings import count
from bidsys.table.table_deal import TableDeal
from bidsys.translations import N_
from bidsys.tui.bridgeote.cursor import CAPOT, Address, StepCursor, addresses, bids, other_calls
from bidsys.tui.bridgeote.pages import stake
from bidsys.tui.canvas import CARD, CHOSEN, DIM, FADED, HIGHLIGHT, OFF, RED_ON_DARK, RED_ON_LIGHT, Canvas
from bidsys.tui.cursor import Cursor
from bidsys.tui.side_panel import WIDTH, AuctionCall, blank, last_trick
from bidsys.tui.words import TableWords

_OTHER_CALLS = {"P": (N_("Pass"), 2, 7), "X": (N_("Double"), 10, 8), "XX": (N_("Redouble"), 19, 11)}
"""The name, column and width of the tiles for pass, double and redouble."""
_STEP = 8


def draw(now: TableDeal, words: TableWords, alerts: Collection[int], cursor: Cursor | None) -> Canvas:
    """Draw the panel. `alerts` has the indexes of the alerted calls."""
    canvas = blank()
    _auction(canvas, now.auction, words, alerts)
    if now.play:
        _points(canvas, now.play, words)
        last_trick(canvas, 12, now.play, words)
    elif not now.is_over:
        _box(canvas, now.auction, words, cursor if isinstance(cursor, StepCursor) else None)
    return canvas


def _auction(canvas: Canvas, auction: Auction, words: TableWords, alerts: Collection[int]) -> None:
    """A row for each seat, from the first to speak, with as many of the last rounds as there is room for."""
    first = auction.game.seats.index(auction.seat_at(0))
    seats = auction.game.seats[first:] + auction.game.seats[:first]
    cells = [words.move(call).replace("Capot ", "Cap.") for call in auction.calls]
    cells = [cell + "!" * (turn in alerts) for turn, cell in enumerate(cells)] + ["?"] * (not auction.is_over)
    rounds: list[dict[int, int]] = []
    for turn in range(len(cells)):
        row = seats.index(auction.seat_at(turn))
        if not rounds or row <= max(rounds[-1]):
            rounds.append({})
        rounds[-1][row] = turn
    widths = [1 + max(len(cells[turn]) for turn in each.values()) for each in rounds]
    x = 2 + max(len(words.seat(seat)) for seat in seats)
    hidden = next(skip for skip in range(len(rounds)) if x + sum(widths[skip:]) <= WIDTH)
    for row, seat in enumerate(seats):
        canvas.put(1, row, words.seat(seat), "bold")
        canvas.put(x - 1, row, "…" * bool(hidden), DIM)
    for each, width in zip(rounds[hidden:], widths[hidden:], strict=True):
        for row, turn in each.items():
            canvas.put(
                x + 1,
                row,
                cells[turn],
                "",
                AuctionCall(turn) if turn < len(auction.calls) else None,
                RED_ON_DARK,
            )
        x += width


def _box(canvas: Canvas, auction: Auction, words: TableWords, cursor: StepCursor | None) -> None:
    """Draw the bidding box. The column to the left of each tile is kept for the cursor's mark."""
    top, address = 6 + auction.game.fixed_sides, cursor.address if cursor else ""

    def tile(x: int, y: int, name: str, target: Call | Address) -> None:
        chosen = cursor is not None and target in (cursor.at, Address(address))
        canvas.put(x, y, "►" * chosen, HIGHLIGHT)
        canvas.put(x + 1, y, name, CHOSEN if chosen else CARD if cursor else FADED, target, RED_ON_LIGHT)

    others = other_calls(auction)
    if auction.is_closing:
        tile(2, top, words("Alone").center(7), others[0])
        canvas.put(11, top, words("with"), DIM)
        for place, call in enumerate(others[1:]):
            tile(15 + 4 * place, top, f" {call.to} ", call)
    else:
        for text, (name, x, width) in _OTHER_CALLS.items():
            if (call := auction.game.calls[text]) in others:
                tile(x, top, words(name).center(width), call)
            else:
                canvas.put(x + 1, top, words(name).center(width), OFF)
    canvas.put(3, top + 1, "".join(f"+{step}".center(_STEP) for step in range(1, CAPOT))[:-1] + "Capot", DIM)
    for y, (strain, row) in enumerate(bids(auction, address).items(), top + 2):
        canvas.put(0, y, f"{SYMBOLS.get(strain, strain):>2}", "bold", red=RED_ON_DARK)
        for column, bid in row.items():
            worth = bid_value(bid)
            name = str(worth) if worth == bid.level else f"{bid.level}={worth}"
            tile(2 + _STEP * (column - 1), y, name.center(3 if column == CAPOT else _STEP - 1), bid)
    if cursor and not auction.game.fixed_sides:
        canvas.put(0, top + 8, f"Tab {words('to')}", DIM)
        tile(8, top + 8, words("all").center(6), Address(""))
        for place, seat in enumerate(addresses(auction)[1:]):
            tile(15 + 4 * place, top + 8, f" {seat} ", Address(seat))


def _points(canvas: Canvas, play: Play, words: TableWords) -> None:
    contract = words.contract(play.contract)
    canvas.put(1, 7, words("{}: {}", contract, stake(play.contract.bid, words)), "bold", red=RED_ON_DARK)
    canvas.put(8, 8, f"{words('tricks'):>6} {words('cards'):>6} {words('belotes'):>8}", DIM)
    defenders = [seat for seat in play.game.seats if seat not in play.takers]
    for y, side in enumerate((play.takers, defenders), 9):
        tricks, cards, belotes = count(play, side[0])
        canvas.put(1, y, f"{words.initials(side):<7}{tricks:>6} {cards:>6} {belotes or '':>8}")
