"""What the panel beside the hands has in every game."""

from typing import NamedTuple

from bidsys.cli.table.canvas import DIM, LIT, PANEL, RED_ON_DARK, Canvas
from bidsys.cli.table.felt import HEIGHT
from bidsys.cli.table.words import Words
from bidsys.play import Play

WIDTH = 31


class Made(NamedTuple):
    """A call of the auction, as a target."""

    turn: int


def blank() -> Canvas:
    """The empty panel."""
    return Canvas(WIDTH, HEIGHT, PANEL)


def last_trick(canvas: Canvas, y: int, play: Play, words: Words) -> None:
    """The last complete trick, if any, on three lines."""
    if not play.tricks:
        return
    last = play.tricks[-1]
    canvas.put(1, y, words("Last trick"), DIM)
    for column, (seat, card) in enumerate(zip(last.seats, last.cards, strict=True)):
        x, style = 1 + min(7, WIDTH // len(last.seats)) * column, LIT * (seat == last.winner)
        canvas.put(x, y + 1, words.seat(seat), style)
        canvas.put(x, y + 2, words.move(card), style, red=RED_ON_DARK)
