"""The lines under the table, when there is nothing special to say."""

from collections.abc import Sequence

from rich.text import Text

from bidsys.cli.table import pages
from bidsys.cli.table.readings import Reading
from bidsys.cli.table.words import Words, text
from bidsys.table.sitting import Sitting


def prompt(sitting: Sitting, words: Words, *, choosing: bool, considered: Reading | None) -> list[Text]:
    """What the table is waiting for. `considered` is the call under the cursor, once it has been read."""
    now = sitting.now
    if now.is_over:
        return pages.result(sitting, words)
    turn = words.seat(now.turn)
    if considered:
        return considered.lines(words, words("If you call"))
    if choosing:
        lines = [text(words("Your turn: play from {}.", turn) if now.play else words("Your call."), "bold")]
    elif sitting.step:
        lines = [text(words("{} is next: press Enter.", turn), "bold")]
    else:
        lines = [text(words("{} is thinking...", turn))]
    if now.play and not now.play.tricks and now.controlled(sitting.seat) != sitting.seat:
        lines.append(text(words("Partner is declarer, so you take over: the table has been turned.")))
    return lines


def latest_calls(readings: Sequence[Reading], words: Words, width: int, height: int) -> list[Text]:
    """As many of the last calls as there is room for, a line each. Passes without words are left out."""
    telling = [each for each in readings if each.says or str(each.call) != "P"]
    lines = [each.line(words) for each in telling[-height:]] if height > 0 else []
    for line in lines:
        line.truncate(width, overflow="ellipsis")
    return lines
