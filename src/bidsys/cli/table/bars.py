"""The line above the table, and the keys below it."""

from typing import NamedTuple

from rich.text import Text

from bidsys.cli.table.canvas import Canvas
from bidsys.cli.table.look import Look
from bidsys.cli.table.words import Words, text
from bidsys.table.sitting import Sitting


class Command(NamedTuple):
    """Something that a key or a click does. `action` names a method of the table."""

    key: str
    label: str
    action: str


COMMANDS = (
    Command("Enter", "Go on", "enter"),
    Command("?", "Hint", "hint"),
    Command("u", "Undo", "undo"),
    Command("l", "Claim", "claim"),
    Command("e", "Explain", "explain"),
    Command("Space", "All hands", "hands"),
    Command("o", "Autoplay", "autoplay"),
    Command("y", "Step", "step"),
    Command("b", "Replay", "replay"),
    Command("f", "Score", "scores"),
    Command("m", "Menu", "menu"),
    Command("F1", "Help", "help"),
    Command("^Q", "Quit", "leave"),
)
_OTHER_KEYS = {"question_mark": "hint", "i": "hint", "escape": "menu"}


def _commands(look: Look) -> list[Command]:
    return [each._replace(key=look.replay_key) if each.action == "replay" else each for each in COMMANDS]


def action_of(key: str, look: Look) -> str | None:
    """What a key does, unless it is left to the cursor."""
    return ({command.key.lower(): command.action for command in _commands(look)} | _OTHER_KEYS).get(key)


def keys(look: Look, words: Words, enter: str, switched_on: set[str]) -> Canvas:
    """The commands, over two lines. `enter` says what that key does now."""
    canvas, x, y = Canvas(80, 2, "#e5e7eb on #111827"), 0, 0
    for command in _commands(look):
        key, label = words(command.key), words(enter if command.key == "Enter" else command.label)
        width = len(key) + max(len(label), 8 * (command.key == "Enter")) + 2
        if x + width > canvas.width or command.action == "autoplay":
            x, y = 0, 1
        lit = "#111111 on #fde047" * (command.action in switched_on)
        canvas.put(x, y, f" {key}", f"bold {lit or '#fde047'}", command)
        canvas.put(x + len(key) + 1, y, f" {label}{'*' if lit else ' '}", lit, command)
        x += width + 1
    return canvas


def title(sitting: Sitting, look: Look, words: Words) -> Text:
    """The deal, its conditions and the score."""
    now = sitting.now
    dealer = words("Dealer {}", words.seat(now.auction.dealer))
    return text(" · ".join([words.deal(now), dealer, *look.title(sitting, words)]))
