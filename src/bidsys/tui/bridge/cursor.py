"""Choosing a bridge call with the keyboard."""

from collections.abc import Sequence
from itertools import groupby

from bidsys.games import Call
from bidsys.table.table_deal import Move, TableDeal
from bidsys.tui.cursor import Cursor, suit_keys


class LevelCursor(Cursor):
    """A row for each level. A bid is typed as its level and its strain."""

    def __init__(self, now: TableDeal, lang: str | None) -> None:
        self._calls = now.auction.legal_calls()
        super().__init__([list(row) for _, row in groupby(self._calls, lambda call: call.level)])
        self._strains = {"n": "NT", "s": "NT", **suit_keys(lang)}

    def _column(self, move: Move) -> float:
        assert isinstance(move, Call)
        return move.rank % 5 if move.is_bid else 2 * move.text.count("X")

    def _named(self, letter: str, typed: str) -> Sequence[Move] | None:
        strain = self._strains.get(letter)
        if letter in "1234567":
            self._typed = letter
            return [call for call in self._calls if call.level == int(letter)]
        if letter == "x" or (letter == "p" and not (typed and strain)):
            return [call for call in self._calls if call.text[0] == letter.upper()]
        if strain is None:
            return None
        return [call for call in self._calls if call.text == f"{typed or call.level}{strain}"]
