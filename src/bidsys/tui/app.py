"""The Textual application around the table."""

from typing import ClassVar

from textual.app import App
from textual.binding import Binding, BindingType

from bidsys.tui.screen import TableScreen


class TableApp(App[None]):
    """Shows one table until the person quits."""

    TITLE = "bidsys play"
    ENABLE_COMMAND_PALETTE = False
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+q,ctrl+c", "quit", priority=True)]

    def __init__(self, table: TableScreen) -> None:
        super().__init__()
        self.table = table

    def on_mount(self) -> None:
        self.push_screen(self.table)
