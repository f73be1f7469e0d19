"""The positions that have been made, and which of them stay when memory runs short."""

from typing import TYPE_CHECKING, Any

from bidsys.rules.logic.memo import AUCTIONS, Memo
from bidsys.rules.sheets.rulebook import Rulebook

if TYPE_CHECKING:
    from bidsys.rules.engine.position import Position

_WITH_ITS_MEANING = 9_000  # bytes

Start = tuple[tuple[Rulebook, ...], tuple[bool, ...], bool]
"""Each side's book, whether it is vulnerable, and whether the auction is only imagined."""


class Starts(Memo[Start, "Position"]):
    """The positions before the first call."""

    def favourites(self, room: int) -> tuple[dict[Any, "Position"], int]:
        visited = {position for position, _ in AFTER.favourites(room)[0]}
        return {key: position for key, position in self.items() if position in visited}, 0


class _Steps(Memo[tuple["Position", str], "Position"]):
    def favourites(self, room: int) -> tuple[dict[tuple["Position", str], "Position"], int]:
        """The most visited positions. None has more visits than those that lead to it."""
        again = [item for item in self.items() if item[1].visits > 1]
        kept = sorted(again, key=lambda item: -item[1].visits)[: room // _WITH_ITS_MEANING]
        return dict(kept), len(kept) * _WITH_ITS_MEANING


AFTER = _Steps(lambda key: key[0]._after(key[1]), 3000, AUCTIONS)
"""The position after another, by the text of the call."""
