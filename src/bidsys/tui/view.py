"""Draws a sitting on the main screen, and reads the meanings of its calls in the background."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Horizontal, VerticalScroll
from textual.message import Message
from textual.screen import Screen
from textual.widgets import Static

from bidsys.errors import BidsysError
from bidsys.games import BRIDGE, Call
from bidsys.table.sitting import Sitting
from bidsys.table.table_deal import Move
from bidsys.tui import bars, bridge, bridgeote, felt, readings, side_panel, status
from bidsys.tui.canvas import Pane
from bidsys.tui.cursor import Cursor
from bidsys.tui.jobs import JobQueue
from bidsys.tui.readings import Explanation
from bidsys.tui.words import TableWords, text


class TableView(Screen[None]):
    """The drawing half of the main screen.

    Attributes:
        cursor: The person's choice, while it is their turn.
        message: Lines shown under the table in place of the usual ones, until the next move.
        notices: Warnings shown above those lines, until the person does something.
        reading_jobs, move_jobs: Two threads, so that reading calls never delays the computer's move.
    """

    DEFAULT_CSS = f"""
    TableView {{ background: #111827; color: #e5e7eb; }}
    TableView #title {{ height: 1; padding: 0 1; text-style: bold; text-wrap: nowrap; }}
    TableView Horizontal {{ height: {felt.HEIGHT}; }}
    TableView #felt {{ width: 1fr; height: 100%; }}
    TableView #side {{ width: {side_panel.WIDTH}; height: 100%; }}
    TableView VerticalScroll {{ height: 1fr; padding-left: 1; scrollbar-size-vertical: 1; }}
    TableView #keys {{ height: 2; }}
    """
    AUTO_FOCUS = ""

    @dataclass
    class Callback(Message):
        """A function that another thread wants called on this one."""

        call: Callable[[], None]

    def __init__(self, sitting: Sitting, words: TableWords) -> None:
        super().__init__()
        self.sitting, self.words = sitting, words
        self.ui = bridge.UI if sitting.game is BRIDGE else bridgeote.UI
        self.cursor: Cursor | None = None
        self.message: list[Text] = []
        self.notices: list[str] = []
        self.open_cards = self.autoplay = False
        self.reading_jobs, self.move_jobs = (
            JobQueue(lambda call: self.post_message(self.Callback(call)), self._failed) for _ in range(2)
        )
        self._readings: dict[tuple[Move, ...], Explanation | None] = {}
        self._read_for: object = None

    def compose(self) -> ComposeResult:
        yield Static(id="title")
        yield Horizontal(Pane(id="felt"), Pane(id="side"))
        yield VerticalScroll(Static(id="info"), can_focus=False)
        yield Pane(id="keys")

    def on_table_view_callback(self, event: Callback) -> None:
        event.call()

    def on_resize(self) -> None:
        self.draw()

    def on_unmount(self) -> None:
        self.reading_jobs.stop()
        self.move_jobs.stop()

    def _failed(self, error: Exception) -> None:
        if not isinstance(error, BidsysError):
            raise error
        self.tell(str(error))

    def tell(self, *notices: str) -> None:
        """Show notices until the person next does something."""
        self.notices += [notice for notice in notices if notice not in self.notices]
        self.draw()

    def reading(self, calls: tuple[Move, ...]) -> Explanation | None:
        """The meaning of the last of some calls, or of the lead after them. It is None until it is read."""
        now = self.sitting.now
        setting = now.sides, now.part_scores, now.auction.dealer, now.auction.vulnerable, now.auction.exposed
        if setting != self._read_for:
            self._readings, self._read_for = {}, setting
        known = self._readings

        def note(found: Explanation) -> None:
            known[calls] = found
            self.draw()

        if calls not in known:
            known[calls] = None
            self.reading_jobs.run(
                partial(readings.read, now, calls, self.words), note, lambda: known is self._readings
            )
        return known[calls]

    def calls_made(self) -> list[Explanation | None]:
        """The meaning of each call of the auction, and in bridge of the opening lead."""
        now = self.sitting.now
        lead = now.play.cards[:1] if now.play and now.game is BRIDGE else ()
        moves: tuple[Move, ...] = (*now.auction.calls, *lead)
        return [self.reading(moves[: turn + 1]) for turn in range(len(moves))]

    def draw(self) -> None:
        """Bring the whole screen up to date."""
        sitting, ui, words, now = self.sitting, self.ui, self.words, self.sitting.now
        at = self.cursor.at if self.cursor else None
        made = self.calls_made()
        alerts = {turn for turn, each in enumerate(made) if each and each.alert}
        modes = {"hands": self.open_cards, "autoplay": self.autoplay, "step": sitting.step}
        enter = words(
            "Next deal" if now.is_over else "Go on" if at is None else "Play" if now.play else "Call"
        )
        roles = ui.roles(now, sitting.seat)
        for name, canvas in (
            ("felt", felt.draw(now, sitting.seat, words, roles, open_cards=self.open_cards, cursor=at)),
            ("side", ui.panel(now, words, alerts, self.cursor)),
            ("keys", bars.keys(ui, words, enter, {mode for mode, is_on in modes.items() if is_on})),
        ):
            self.query_one(f"#{name}", Pane).show(canvas)
        self._write("title", bars.title(sitting, ui, words))
        considered = self.reading((*now.auction.calls, at)) if isinstance(at, Call) else None
        lines = self.message or status.prompt(sitting, ui, words, at, considered)
        notices = [text(notice, "#fde047") for notice in self.notices]
        if not (self.message or now.is_over or (now.play and now.play.tricks)):
            width = max(self.size.width - 2, 1)
            used = sum(len(line.wrap(self.app.console, width)) for line in (*notices, *lines))
            room = self.size.height - felt.HEIGHT - 3 - used
            lines = [*status.latest_calls([each for each in made if each], words, width, room), *lines]
        self._write("info", Text("\n").join([*notices, *lines]))

    def _write(self, name: str, content: Text) -> None:
        widget = self.query_one(f"#{name}", Static)
        if widget.content != content:
            widget.update(content)
