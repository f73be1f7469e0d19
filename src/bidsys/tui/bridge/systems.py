"""The window in which each side's system, switches and conventions are chosen."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from pathlib import Path

from textual import events, on
from textual.containers import Horizontal, Vertical
from textual.widget import Widget
from textual.widgets import Input, Label, Select, SelectionList, Static

from bidsys.errors import BidsysError
from bidsys.games import Game
from bidsys.render.systems import Switch, switches
from bidsys.rules.sheet.reader import read_sheet
from bidsys.system import LIBRARY
from bidsys.table.sides import Side
from bidsys.text import parse_options
from bidsys.tui.dialogs import Dialog
from bidsys.tui.jobs import JobQueue
from bidsys.tui.words import TableWords, text


def shipped(game: Game) -> list[str]:
    """The names of the shipped systems for a game."""
    files = {name: read_sheet(LIBRARY.systems / f"{name}.yaml", []) for name in LIBRARY.system_names()}
    return [name for name, file in files.items() if file and file.sheet.game == game.name]


class SystemsDialog(Dialog[tuple[Side, Side]]):
    """Chooses both sides' systems. Each change is loaded at once, and is dropped if the sheet refuses it."""

    DEFAULT_CSS = """
    SystemsDialog .side { width: 1fr; height: auto; margin-right: 1; }
    SystemsDialog Label { text-style: bold; }
    SystemsDialog SelectionList { height: 12; background: #111827; scrollbar-size-vertical: 1; }
    SystemsDialog SelectionList > .selection-list--button,
    SystemsDialog SelectionList > .selection-list--button-highlighted { color: #374151; background: #374151; }
    SystemsDialog #about { height: 3; color: #9ca3af; }
    SystemsDialog #fault { max-height: 3; }
    """

    def __init__(
        self, words: TableWords, sides: tuple[Side, Side], names: list[str], worker: JobQueue
    ) -> None:
        super().__init__(words, words("Systems and conventions"))
        self._sides, self._worker = list(sides), worker
        self._names = list(dict.fromkeys([*names, *(side.system for side in sides)]))
        self._switches: list[list[Switch]] = [[], []]

    def body(self) -> Iterable[Widget]:
        names = [(text(Path(name).name), name) for name in self._names]
        example = self.words("Other options: name=value ...")
        columns = (
            Vertical(
                Label(heading),
                Select(names, value=side.system, allow_blank=False, compact=True, name=str(index)),
                SelectionList[int](compact=True, name=str(index)),
                Input(placeholder=example, compact=True, name=str(index)),
                classes="side",
            )
            for index, (heading, side) in enumerate(
                zip((self.words("North-South"), self.words("East-West")), self._sides, strict=True)
            )
        )
        yield Horizontal(*columns)
        yield Static(id="about")

    def on_mount(self) -> None:
        for index in (0, 1):
            self._change(index, lambda side: side, fresh=True)

    def _change(self, index: int, change: Callable[[Side], Side], fresh: bool = False) -> None:
        def attempt() -> tuple[list[Switch], str]:
            try:
                changed = change(self._sides[index])
                changed.load()
                self._sides[index], fault = changed, ""
            except BidsysError as error:
                fault = str(error)
            return switches(self._sides[index].load(), self.words.lang), fault

        self._worker.run(attempt, lambda found: self._show(index, *found, fresh), lambda: self.is_attached)

    def _show(self, index: int, found: list[Switch], fault: str, fresh: bool) -> None:
        """Tick what is on. The lines keep their places until the system itself changes."""
        self.show_error(fault)
        boxes: SelectionList[int] = self.query(SelectionList)[index]
        if fresh:
            self._switches[index] = found
            boxes.clear_options().add_options((text(each.name), place) for place, each in enumerate(found))
            boxes.highlighted = 0
            own = {each.name for each in found if not each.is_convention}
            others = (f"{name}={value}" for name, value in self._sides[index].options if name not in own)
            self.query(Input)[index].value = " ".join(others)
        ticked = {(each.name, each.is_convention) for each in found if each.is_on}
        for place, each in enumerate(self._switches[index]):
            (boxes.select if (each.name, each.is_convention) in ticked else boxes.deselect)(place)

    @on(Select.Changed)
    def _choose_system(self, event: Select.Changed) -> None:
        index = int(event.select.name or 0)
        if event.value != self._sides[index].system:
            self._change(index, lambda _: Side(str(event.value)), fresh=True)

    @on(SelectionList.SelectionToggled)
    def _toggle(self, event: SelectionList.SelectionToggled[int]) -> None:
        index = int(event.selection_list.name or 0)
        switch = self._switches[index][event.selection_index]
        wanted = event.selection_index in event.selection_list.selected
        turn = Side.with_convention if switch.is_convention else Side.with_option
        self._change(index, lambda side: turn(side, switch.name, wanted))

    @on(SelectionList.SelectionHighlighted)
    @on(events.DescendantFocus)
    def _describe(self) -> None:
        boxes, says = self.focused, ""
        if isinstance(boxes, SelectionList) and boxes.highlighted is not None:
            says = self._switches[int(boxes.name or 0)][boxes.highlighted].says
        self.query_one("#about", Static).update(text(says))

    def accept(self) -> None:
        typed = [parse_options(line.value.split()) for line in self.query(Input)]

        def settle() -> tuple[Side, Side] | BidsysError:
            try:
                ours, theirs = map(_with_others, self._sides, typed)
            except BidsysError as error:
                return error
            return ours, theirs

        def finish(outcome: tuple[Side, Side] | BidsysError) -> None:
            if isinstance(outcome, BidsysError):
                self.show_error(outcome)
            elif self.is_active:
                self.dismiss(outcome)

        self._worker.run(settle, finish, lambda: self.is_attached)


def _with_others(side: Side, others: dict[str, str]) -> Side:
    """A side with new values for all the options that are not switches."""
    own = {each.name for each in switches(side.load()) if not each.is_convention}
    changed = replace(side, options=(*(each for each in side.options if each[0] in own), *others.items()))
    changed.load()
    return changed
