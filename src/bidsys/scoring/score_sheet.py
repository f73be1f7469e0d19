"""The printed score sheet of a rubber."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import NamedTuple

_WIDTH = 25


class ScoreEntry(NamedTuple):
    """One score written on a rubber's score sheet.

    Attributes:
        side: 0 for North-South, 1 for East-West.
        game: The game, from 0, toward which it counts below the line. None puts it above.
    """

    side: int
    points: int
    why: str
    game: int | None = None


def draw(entries: Sequence[ScoreEntry], games_won: int) -> str:
    """Draw the sheet: bonuses above the double line, trick scores below it, and a line under each game."""

    def rows(game: int | None) -> list[str]:
        columns = (
            [_cell(entry.why, entry.points) for entry in entries if (entry.side, entry.game) == (side, game)]
            for side in (0, 1)
        )
        return [_row(*cells) for cells in zip_longest(*columns, fillvalue="")]

    lines = [_row("NS", "EW"), _rule("-"), *reversed(rows(None)), _rule("=")]
    for game in range(games_won + 1):
        if below := rows(game):
            lines += [*below, _rule("-")]
    totals = (sum(entry.points for entry in entries if entry.side == side) for side in (0, 1))
    return "\n".join([*lines, _row(*(_cell("Total", total) for total in totals))])


def _cell(why: str, points: int) -> str:
    return why + str(points).rjust(_WIDTH - len(why))


def _row(left: str, right: str) -> str:
    return f"{left:<{_WIDTH}} | {right}".rstrip()


def _rule(dash: str) -> str:
    return "+".join([dash * (_WIDTH + 1)] * 2)
