"""Pairs scoring: matchpoints on a board, and the ranking of a field."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterable
from fractions import Fraction
from typing import NamedTuple

from bidsys.errors import BidsysError
from bidsys.scoring.checks import whole
from bidsys.text import quoted


class Standing(NamedTuple):
    """A pair's place among those that sat the same way. Pairs that tie share a rank."""

    rank: int
    pair: int
    matchpoints: float
    percent: float


def matchpoints(scores: Iterable[int]) -> list[int]:
    """The matchpoints of the pairs that held the same cards: 2 for each score beaten, 1 for each tied.

    >>> matchpoints([420, 450, 420, -50])
    [3, 6, 3, 0]

    Raises:
        BidsysError: If a score is not a whole number.
    """
    given = [whole(score, "a score") for score in scores]
    ranked = sorted(given)
    return [bisect_left(ranked, score) + bisect_right(ranked, score) - 1 for score in given]


def standings(results: Iterable[tuple[int, int, int, int]]) -> dict[str, list[Standing]]:
    """The rankings of `NS` and of `EW` in a Mitchell, each from the best percentage down.

    A result is a board, the North-South pair, the East-West pair and North-South's score. A board that
    was played less often than others is brought up to their top by Neuberg's formula.

    Raises:
        BidsysError: If a result is malformed, or a pair plays a board twice.
    """
    boards = _by_board(results)
    plays = max(map(len, boards), default=0)
    if plays == 1:
        raise BidsysError("no board was played twice, so there is nothing to compare")
    top = 2 * (plays - 1)
    north_south, east_west = defaultdict(list), defaultdict(list)
    for board in boards:
        for (ns, ew), won in zip(board, matchpoints(board.values()), strict=True):
            scaled = Fraction((won + 1) * plays, len(board)) - 1
            north_south[ns].append(scaled)
            east_west[ew].append(top - scaled)
    return {"NS": _ranking(north_south, top), "EW": _ranking(east_west, top)}


def _by_board(results: Iterable[tuple[int, int, int, int]]) -> list[dict[tuple[int, int], int]]:
    """For each board, the score of each two pairs that met over it."""
    boards: dict[int, dict[tuple[int, int], int]] = defaultdict(dict)
    seen = set()
    for result in results:
        try:
            board, ns, ew, score = result
        except (TypeError, ValueError):
            raise BidsysError(f"a result is (board, NS pair, EW pair, score), not {quoted(result)}") from None
        board = whole(board, "a board's number", 1)
        for side, pair in (("NS", ns), ("EW", ew)):
            if (play := (board, side, whole(pair, "a pair's number", 1))) in seen:
                raise BidsysError(f"{side} pair {pair} has two results on board {board}")
            seen.add(play)
        boards[board][ns, ew] = score
    return list(boards.values())


def _ranking(won: dict[int, list[Fraction]], top: int) -> list[Standing]:
    percents = {pair: Fraction(100 * sum(boards), top * len(boards)) for pair, boards in won.items()}
    return sorted(
        Standing(
            1 + sum(other > percent for other in percents.values()),
            pair,
            float(sum(won[pair])),
            float(percent),
        )
        for pair, percent in percents.items()
    )
