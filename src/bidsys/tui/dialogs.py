"""The windows that open over the table: a page to read, a question, and a list to choose from."""

from collections.abc import Callable, Iterable, Sequence
from typing import ClassVar, TypeVar

from rich.console import RenderableType
from textual import events, on
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.screen import ModalScreen
from textual.widget import Widget
from textual.widgets import Button, Input, OptionList, Static

from bidsys.errors import BidsysError
from bidsys.tui.words import TableWords, text

_T = TypeVar("_T")


class Dialog(ModalScreen[_T | None]):
    """A titled window, which gives None if it is cancelled."""

    BINDINGS: ClassVar[list[BindingType]] = [("escape", "cancel")]
    DEFAULT_CSS = """
    Dialog { align: center middle; }
    Dialog > Vertical {
        width: 78; max-width: 100%; height: auto; max-height: 100%; padding: 0 1;
        background: #1f2937; border: round #fde047; border-title-style: bold;
    }
    Dialog Horizontal { height: auto; }
    Dialog #buttons { align-horizontal: right; }
    Dialog #buttons Button { margin-left: 2; }
    Dialog Input { background: #374151; }
    Dialog #fault { color: #ff8a80; max-height: 5; }
    """
    confirms = True

    def __init__(self, words: TableWords, heading: str) -> None:
        super().__init__()
        self.words, self._heading = words, heading

    def body(self) -> Iterable[Widget]:
        """The widgets above the buttons."""
        return ()

    def accept(self) -> None:
        """Act on OK. A `BidsysError` is shown, and leaves the window open."""

    def compose(self) -> ComposeResult:
        with Vertical() as frame:
            frame.border_title = text(self._heading)
            yield from self.body()
            yield Static(id="fault")
            with Horizontal(id="buttons"):
                if self.confirms:
                    yield Button("OK", "primary", id="ok", compact=True)
                yield Button(self.words("Cancel" if self.confirms else "Close"), id="cancel", compact=True)

    def show_error(self, fault: object) -> None:
        """Show an error above the buttons."""
        self.query_one("#fault", Static).update(text(str(fault)))

    @on(Button.Pressed, "#ok")
    @on(Input.Submitted)
    def _confirm(self) -> None:
        try:
            if self.is_active:
                self.accept()
        except BidsysError as error:
            self.show_error(error)

    @on(Button.Pressed, "#cancel")
    def action_cancel(self) -> None:
        if self.is_active:
            self.dismiss(None)


class TextDialog(Dialog[None]):
    """A window of text to read. The key that opened it closes it too."""

    DEFAULT_CSS = "TextDialog VerticalScroll { height: auto; max-height: 80vh; scrollbar-size-vertical: 1; }"
    confirms = False

    def __init__(self, words: TableWords, heading: str, content: RenderableType, key: str) -> None:
        super().__init__(words, heading)
        self.content, self._key = content, key

    def body(self) -> Iterable[Widget]:
        yield VerticalScroll(Static(self.content))

    def on_key(self, event: events.Key) -> None:
        if event.key in (self._key, "enter"):
            event.stop()
            self.action_cancel()


class InputDialog(Dialog[bool]):
    """Asks a question, and passes the typed answer to `act`. It stays open if `act` raises an error."""

    def __init__(
        self, words: TableWords, heading: str, question: str, act: Callable[[str], None], answer: str = ""
    ) -> None:
        super().__init__(words, heading)
        self._question, self._act, self._answer = question, act, answer

    def body(self) -> Iterable[Widget]:
        yield Static(text(self._question))
        yield Input(self._answer, compact=True)

    def accept(self) -> None:
        self._act(self.query_one(Input).value.strip())
        self.dismiss(True)


class ChoiceDialog(Dialog[int]):
    """Shows a list, and returns the index of the line that is chosen."""

    DEFAULT_CSS = """
    ChoiceDialog > Vertical { width: 62; }
    ChoiceDialog OptionList { background: #1f2937; max-height: 16; }
    """
    confirms = False

    def __init__(self, words: TableWords, heading: str, lines: Sequence[str], start: int = 0) -> None:
        super().__init__(words, heading)
        self._lines, self._start = lines, start

    def body(self) -> Iterable[Widget]:
        choices = OptionList(*map(text, self._lines), compact=True)
        choices.highlighted = self._start
        yield choices

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        if self.is_active:
            self.dismiss(event.option_index)
