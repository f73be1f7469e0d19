"""The parts of the panel beside the hands that all games share."""

from typing import NamedTuple

from bidsys.play import Play
from bidsys.tui.canvas import DIM, HIGHLIGHT, PANEL, RED_ON_DARK, Canvas
from bidsys.tui.felt import HEIGHT
from bidsys.tui.words import TableWords

WIDTH = 31


class AuctionCall(NamedTuple):
    """The target of a click on a call of the auction."""

    turn: int


def blank() -> Canvas:
    """The empty panel."""
    return Canvas(WIDTH, HEIGHT, PANEL)


def last_trick(canvas: Canvas, y: int, play: Play, words: TableWords) -> None:
    """The last complete trick, if any, on three lines."""
    if not play.tricks:
        return
    last = play.tricks[-1]
    canvas.put(1, y, words("Last trick"), DIM)
    for column, (seat, card) in enumerate(zip(last.seats, last.cards, strict=True)):
        x, style = 1 + min(7, WIDTH // len(last.seats)) * column, HIGHLIGHT * (seat == last.winner)
        canvas.put(x, y + 1, words.seat(seat), style)
        canvas.put(x, y + 2, words.move(card), style, red=RED_ON_DARK)
