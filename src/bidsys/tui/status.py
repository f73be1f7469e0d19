"""The usual lines under the table: the latest calls, the prompt, or the result."""

from collections.abc import Sequence

from rich.text import Text

from bidsys.render.words import capitalised
from bidsys.table.sitting import Sitting
from bidsys.table.table_deal import Move
from bidsys.tui.game_ui import GameUI
from bidsys.tui.readings import Explanation
from bidsys.tui.words import TableWords, text


def prompt(
    sitting: Sitting, ui: GameUI, words: TableWords, at: Move | None, considered: Explanation | None
) -> list[Text]:
    """The lines that say what the table is waiting for.

    `at` is the move under the cursor, and `considered` its meaning.
    """
    now = sitting.now
    if now.is_over:
        return _result(sitting, ui, words)
    turn = words.seat(now.turn)
    if considered:
        lines = considered.lines(words, words("Your choice:" if now.auction.is_closing else "If you call"))
    elif at is None:
        waiting = (
            words("{} is next: press Enter.", turn) if sitting.step else words("{} is thinking...", turn)
        )
        lines = [text(waiting, "bold" * sitting.step)]
    elif now.play:
        lines = [
            text(words("Your turn: play from {}.", turn) if now.play.dummy else words("Your turn."), "bold")
        ]
    else:
        lines = [text(words("Your call."), "bold")]
    return [lines[0], *ui.remarks(sitting, words, at), *lines[1:]]


def _result(sitting: Sitting, ui: GameUI, words: TableWords) -> list[Text]:
    """How the present deal ended, and what it scored."""
    lines = [text(capitalised(words.result(sitting.now)), "bold")]
    if not sitting.now.replayed:
        return lines + ui.result(sitting, words)
    lines.append(text(words("A replayed deal is not scored.")))
    if first := sitting.first_result():
        lines.append(text(words("The first time: {}", words.result(first))))
    return lines


def latest_calls(readings: Sequence[Explanation], words: TableWords, width: int, height: int) -> list[Text]:
    """As many of the last calls as there is room for, a line each. Passes without words are left out."""
    worded = [each for each in readings if each.says or str(each.call) != "P"]
    lines = [each.line(words) for each in worded[-height:]] if height > 0 else []
    for line in lines:
        line.truncate(width, overflow="ellipsis")
    return lines
