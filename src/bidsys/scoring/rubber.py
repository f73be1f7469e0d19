"""Rubber bridge: games, bonuses and honours."""

from dataclasses import dataclass, field, replace

from bidsys.errors import BidsysError
from bidsys.games import BRIDGE
from bidsys.scoring.checks import side_index, whole
from bidsys.scoring.duplicate import BOOK, GAME, breakdown
from bidsys.scoring.score_sheet import ScoreEntry, draw
from bidsys.text import quoted

_SIDES = ("NS", "EW")


@dataclass(frozen=True, slots=True)
class Rubber:
    """The score of a rubber so far. It starts as `Rubber()`, and prints as a score sheet.

    >>> rubber = Rubber().then("2H", "N", 9).then("1NT", "S", 7)
    >>> rubber.totals, rubber.vulnerable
    ({'NS': 130, 'EW': 0}, 'NS')
    """

    _entries: tuple[ScoreEntry, ...] = field(default=(), repr=False)
    _games: tuple[int, ...] = field(default=(), repr=False)  # the side that won each
    is_over: bool = field(default=False, kw_only=True)

    @property
    def totals(self) -> dict[str, int]:
        """The points of `NS` and of `EW`, above and below the line together."""
        return {
            name: sum(entry.points for entry in self._entries if entry.side == side)
            for side, name in enumerate(_SIDES)
        }

    @property
    def vulnerable(self) -> str:
        """Who has won a game: `None`, `NS`, `EW` or `All`."""
        return ("None", "NS", "EW", "All")[(0 in self._games) + 2 * (1 in self._games)]

    def then(
        self, contract: str, declarer: str, tricks: int, *, honours: int = 0, held_by: str | None = None
    ) -> "Rubber":
        """The rubber after one more deal.

        Args:
            honours: 100 for four trump honours in one hand. 150 for all five, or four aces at notrump.
            held_by: The seat or side that held them, if it is not declarer's.

        Raises:
            BidsysError: If the rubber is over, or the result is impossible.
        """
        if self.is_over:
            raise BidsysError("the rubber is over: start a new one")
        played, side = BRIDGE.contract(contract), side_index(declarer)
        parts = breakdown(played, tricks, side in self._games)
        if whole(honours, "honours") not in ((0, 150) if played.strain == "NT" else (0, 100, 150)):
            raise BidsysError(
                f"honours are 100 or 150 in a suit and 150 at notrump, not {quoted(honours)} in {played}"
            )
        over = int(tricks) - BOOK - played.level
        name = f"{played}{over:+}" if over else f"{played}="
        entries = (
            ScoreEntry(side, parts.contract, name, game=len(self._games)),
            ScoreEntry(side, parts.overtricks, f"{name} overtricks"),
            ScoreEntry(side, parts.insult, f"{name} insult"),
            ScoreEntry(side, parts.slam, f"{name} slam"),
            ScoreEntry(1 - side, -parts.undertricks, name),
            ScoreEntry(side if held_by is None else side_index(held_by), int(honours), f"{name} honours"),
        )
        rubber = self._with(*entries)
        return rubber._win_game(side) if rubber._partscore(side) >= GAME else rubber

    def stop(self) -> "Rubber":
        """The rubber ended early: 300 for the only game, and 100 for the only partscore toward a game."""
        if self.is_over:
            return self
        bonuses = [ScoreEntry(self._games[0], 300, "only game")] if len(self._games) == 1 else []
        ahead = [side for side in (0, 1) if self._partscore(side)]
        if len(ahead) == 1:
            bonuses.append(ScoreEntry(ahead[0], 100, "only partscore"))
        return replace(self._with(*bonuses), is_over=True)

    def _with(self, *entries: ScoreEntry) -> "Rubber":
        return replace(self, _entries=self._entries + tuple(entry for entry in entries if entry.points))

    def _partscore(self, side: int) -> int:
        return sum(
            entry.points for entry in self._entries if (entry.side, entry.game) == (side, len(self._games))
        )

    def _win_game(self, side: int) -> "Rubber":
        rubber = replace(self, _games=(*self._games, side))
        if side not in self._games:
            return rubber
        return replace(
            rubber._with(ScoreEntry(side, 500 if 1 - side in self._games else 700, "rubber")), is_over=True
        )

    def __str__(self) -> str:
        return draw(self._entries, len(self._games))

    def __repr__(self) -> str:
        return "<Rubber NS {NS}, EW {EW}>".format_map(self.totals)
