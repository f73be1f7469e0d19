"""The line above the table, and the keys below it."""

from typing import NamedTuple

from rich.text import Text

from bidsys.table.sitting import Sitting
from bidsys.translations import N_
from bidsys.tui.canvas import Canvas
from bidsys.tui.game_ui import GameUI
from bidsys.tui.words import TableWords, text


class Command(NamedTuple):
    """Something that a key or a click does. `action` names a method of the table."""

    key: str
    label: str
    action: str


COMMANDS = (
    Command(N_("Enter"), N_("Go on"), "enter"),
    Command("?", N_("Hint"), "hint"),
    Command("u", N_("Undo"), "undo"),
    Command("l", N_("Claim"), "claim"),
    Command("e", N_("Explain"), "explain"),
    Command(N_("Space"), N_("All hands"), "hands"),
    Command("o", N_("Autoplay"), "autoplay"),
    Command("y", N_("Step"), "step"),
    Command("b", N_("Replay"), "replay"),
    Command("f", N_("Score"), "scores"),
    Command("m", N_("Menu"), "menu"),
    Command("F1", N_("Help"), "help"),
    Command("^Q", N_("Quit"), "leave"),
)
_OTHER_KEYS = {"question_mark": "hint", "i": "hint", "escape": "menu"}


def _commands(ui: GameUI) -> list[Command]:
    return [each._replace(key=ui.replay_key) if each.action == "replay" else each for each in COMMANDS]


def action_of(key: str, ui: GameUI) -> str | None:
    """What a key does, unless it is left to the cursor."""
    return ({command.key.lower(): command.action for command in _commands(ui)} | _OTHER_KEYS).get(key)


def keys(ui: GameUI, words: TableWords, enter: str, switched_on: set[str]) -> Canvas:
    """The commands, over two lines. `enter` says what that key does now."""
    canvas, x, y = Canvas(80, 2, "#e5e7eb on #111827"), 0, 0
    for command in _commands(ui):
        key, label = words(command.key), enter if command.key == "Enter" else words(command.label)
        width = len(key) + max(len(label), 8 * (command.key == "Enter")) + 2
        if x + width > canvas.width or command.action == "autoplay":
            x, y = 0, 1
        lit = "#111111 on #fde047" * (command.action in switched_on)
        canvas.put(x, y, f" {key}", f"bold {lit or '#fde047'}", command)
        canvas.put(x + len(key) + 1, y, f" {label}{'*' if lit else ' '}", lit, command)
        x += width + 1
    return canvas


def title(sitting: Sitting, ui: GameUI, words: TableWords) -> Text:
    """The deal, its conditions and the score."""
    now = sitting.now
    dealer = words("Dealer {}", words.seat(now.auction.dealer))
    return text(" · ".join([words.deal(now), dealer, *ui.title(sitting, words)]))
