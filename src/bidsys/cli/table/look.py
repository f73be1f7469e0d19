"""What differs between the games on the screen. `bridge` and `bridgeote` each give a `Look`."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass

from rich.text import Text

from bidsys.cli.table.canvas import Canvas
from bidsys.cli.table.cursor import Cursor
from bidsys.cli.table.words import Words
from bidsys.play import View
from bidsys.table.round import Move, Round
from bidsys.table.sitting import Sitting


@dataclass(frozen=True, slots=True, kw_only=True)
class Look:
    """How one game is shown and typed.

    Attributes:
        replay_key: A letter that names no card.
        typing: The help on typing calls and cards, in English.
        cursor: Given the deal and the language, the cursor for the person's call.
        panel: What stands beside the hands, given the indexes of the artificial calls.
        roles: The word beside some seats' names, in English, given the person's seat.
        title: What follows the deal and its dealer on the top line.
        remarks: What follows the prompt, given the move under the cursor.
        result: What a finished deal scored, unless it was replayed.
        duty: Why some cards are barred, in English.
    """

    replay_key: str
    typing: str
    cursor: Callable[[Round, str | None], Cursor]
    panel: Callable[[Round, Words, Collection[int], Cursor | None], Canvas]
    roles: Callable[[Round, str], Mapping[str, str]]
    title: Callable[[Sitting, Words], list[str]]
    remarks: Callable[[Sitting, Words, Move | None], list[Text]]
    result: Callable[[Sitting, Words], list[Text]]
    score_sheet: Callable[[Sitting, Words], list[Text]]
    duty: Callable[[View], str]
