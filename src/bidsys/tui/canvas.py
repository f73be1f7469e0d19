"""A grid of letters, of which some can be pointed at and clicked, and the widget that shows one."""

from dataclasses import dataclass
from itertools import groupby

from rich.segment import Segment
from rich.style import Style
from textual import events
from textual.message import Message
from textual.strip import Strip
from textual.widget import Widget

FELT, PANEL = "#e8f5e9 on #14532d", "#e5e7eb on #1f2937"
CARD, CHOSEN, FADED = "#111111 on #fafaf5", "bold #111111 on #fde047", "#8a8a8a on #dcdcd5"
RED_ON_LIGHT, RED_ON_DARK = "#c81e1e", "#ff8a80"
HIGHLIGHT, DIM, OFF = "bold #fde047", "#9ca3af", "#4b5563"


class Canvas:
    """A grid of letters, each one column wide. A letter's *target* is the value that a click on it gives."""

    def __init__(self, width: int, height: int, ground: str) -> None:
        self.width, self.ground = width, ground
        self.rows = [[(" ", ground)] * width for _ in range(height)]
        self.targets: dict[tuple[int, int], object] = {}

    def put(self, x: int, y: int, text: str, style: str = "", target: object = None, red: str = "") -> None:
        """Write from a column, as far as there is room. `red` is the colour of hearts and diamonds."""
        for column, letter in enumerate(text, x):
            if 0 <= column < self.width and 0 <= y < len(self.rows):
                self.rows[y][column] = letter, f"{self.ground} {style} {red * (letter in '♥♦')}"
                if target is not None:
                    self.targets[column, y] = target


class Pane(Widget):
    """A widget that shows a canvas, centred, and reports the targets that the mouse points at or clicks."""

    ALLOW_SELECT = False

    @dataclass
    class Pointed(Message):
        """The mouse has moved onto a target, or clicked it."""

        target: object
        clicked: bool

    canvas = Canvas(0, 0, "")

    def show(self, canvas: Canvas) -> None:
        """Replace the canvas."""
        if canvas.rows != self.canvas.rows:
            self.refresh()
        self.canvas = canvas

    @property
    def margin(self) -> int:
        """The columns to the left of the canvas."""
        return max(0, (self.size.width - self.canvas.width) // 2)

    def render_line(self, y: int) -> Strip:
        ground = Style.parse(self.canvas.ground or "none")
        row = self.canvas.rows[y] if y < len(self.canvas.rows) else []
        runs = (
            Segment("".join(letter for letter, _ in cells), Style.parse(style))
            for style, cells in groupby(row, lambda cell: cell[1])
        )
        return Strip([Segment(" " * self.margin, ground), *runs]).adjust_cell_length(self.size.width, ground)

    def on_mouse_move(self, event: events.MouseMove) -> None:
        self._report(event, clicked=False)

    def on_click(self, event: events.Click) -> None:
        self._report(event, clicked=True)

    def _report(self, event: events.MouseEvent, clicked: bool) -> None:
        target = self.canvas.targets.get((event.x - self.margin, event.y))
        if target is not None:
            self.post_message(self.Pointed(target, clicked))
