"""The lines under the table, when there is nothing special to say."""

from collections.abc import Sequence

from rich.text import Text

from bidsys.cli.table.look import Look
from bidsys.cli.table.readings import Reading
from bidsys.cli.table.words import Words, capitalised, text
from bidsys.table.round import Move
from bidsys.table.sitting import Sitting


def prompt(
    sitting: Sitting, look: Look, words: Words, at: Move | None, considered: Reading | None
) -> list[Text]:
    """What the table is waiting for. `at` is under the cursor, and `considered` is its meaning once read."""
    now = sitting.now
    if now.is_over:
        return _result(sitting, look, words)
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
    return [lines[0], *look.remarks(sitting, words, at), *lines[1:]]


def _result(sitting: Sitting, look: Look, words: Words) -> list[Text]:
    """How the present deal ended, and what it scored."""
    lines = [text(capitalised(words.contract(sitting.now)), "bold")]
    if not sitting.now.replayed:
        return lines + look.result(sitting, words)
    lines.append(text(words("A replayed deal is not scored.")))
    if first := sitting.first_result():
        lines.append(text(words("The first time: {}", words.contract(first))))
    return lines


def latest_calls(readings: Sequence[Reading], words: Words, width: int, height: int) -> list[Text]:
    """As many of the last calls as there is room for, a line each. Passes without words are left out."""
    telling = [each for each in readings if each.says or str(each.call) != "P"]
    lines = [each.line(words) for each in telling[-height:]] if height > 0 else []
    for line in lines:
        line.truncate(width, overflow="ellipsis")
    return lines
