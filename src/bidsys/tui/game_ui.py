"""What differs between the games on the screen. `bridge` and `bridgeote` each give a `GameUI`."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass

from rich.text import Text

from bidsys.play import View
from bidsys.table.sitting import Sitting
from bidsys.table.table_deal import Move, TableDeal
from bidsys.tui.canvas import Canvas
from bidsys.tui.cursor import Cursor
from bidsys.tui.words import TableWords


@dataclass(frozen=True, slots=True, kw_only=True)
class GameUI:
    """How one game is shown and typed.

    Attributes:
        replay_key: The key that replays a deal. It must not be the letter of a card.
        typing: The help on typing calls and cards, in English.
        cursor: Given the deal and the language, the cursor for the person's call.
        panel: Draws the panel beside the hands, given the indexes of the alerted calls.
        roles: The labels beside some seats' names, in English, given the person's seat.
        title: The texts after the deal and its dealer on the top line.
        remarks: The lines under the prompt, given the move under the cursor.
        result: What a finished deal scored, unless it was replayed.
        obligation: The law that forbids some of the player's cards, in English.
    """

    replay_key: str
    typing: str
    cursor: Callable[[TableDeal, str | None], Cursor]
    panel: Callable[[TableDeal, TableWords, Collection[int], Cursor | None], Canvas]
    roles: Callable[[TableDeal, str], Mapping[str, str]]
    title: Callable[[Sitting, TableWords], list[str]]
    remarks: Callable[[Sitting, TableWords, Move | None], list[Text]]
    result: Callable[[Sitting, TableWords], list[Text]]
    score_sheet: Callable[[Sitting, TableWords], list[Text]]
    obligation: Callable[[View], str]
