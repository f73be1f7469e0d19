"""A match's result, and where it was won and lost."""

import math
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from dataclasses import asdict, dataclass, field
from typing import Any, TypeVar

from bidsys.errors import BidsysError
from bidsys.games import BRIDGE, Game
from bidsys.intervals import student
from bidsys.match.boards import MatchBoard, origin
from bidsys.match.results import KINDS, LEVELS, BoardResult, field_name
from bidsys.match.side_counts import side_counts

_Key = TypeVar("_Key", bound=Hashable)


@dataclass(frozen=True, slots=True)
class Tally:
    """Side A's result on some boards. In Bridgeote the figures are points for each player, not IMPs.

    Attributes:
        deals: How many of the boards are independent: the variants of a solved line count once.
        imps: The IMPs won, less those lost.
        mean: The IMPs a board.
        margin: Half the width of the mean's 95% interval, or None with fewer than two deals.
    """

    boards: int
    deals: int
    won: float
    lost: float
    imps: float
    mean: float
    margin: float | None

    @property
    def points(self) -> float:
        """`imps`, by its name in Bridgeote."""
        return self.imps


def tally_dict(each: Tally, game: Game) -> dict[str, Any]:
    """A tally as a JSON object."""
    return {field_name(name, game): value for name, value in asdict(each).items()}


def tally(results: Iterable[BoardResult], *, doubled: bool = False) -> Tally:
    """Add boards up. The interval is Student's, on the totals of each deal."""
    return tally_swings((each.board, each.imps_doubled if doubled else each.imps) for each in results)


def tally_swings(scored: Iterable[tuple[MatchBoard, float]]) -> Tally:
    """Add up pairs of a board and its IMPs. The interval is Student's, on the totals of each deal."""
    by_deal: dict[object, list[float]] = defaultdict(list)
    for board, swing in scored:
        by_deal[origin(board)].append(swing)
    swings = [swing for group in by_deal.values() for swing in group]
    boards, deals, net = len(swings), len(by_deal), sum(swings)
    mean, margin = net / max(1, boards), None
    if deals > 1:
        squares = math.fsum((sum(group) - mean * len(group)) ** 2 for group in by_deal.values())
        margin = student(deals - 1) * math.sqrt(squares * deals / (deals - 1)) / boards
    won = sum(swing for swing in swings if swing > 0)
    return Tally(boards, deals, won, won - net, net, mean, margin)


@dataclass(frozen=True, slots=True)
class Match:
    """The boards that two sides have played. Every figure is from the view of side A.

    Attributes:
        a, b: The names of sides A and B.
        results: The result of each board, in the order in which the boards were given.
        planned: How many boards were given. There are fewer results only in a `MatchError`.
        player: The card player in Bridgeote, and otherwise empty.
    """

    a: str
    b: str
    results: tuple[BoardResult, ...] = field(repr=False)
    planned: int
    player: str = ""

    @property
    def _game(self) -> Game:
        return self.results[0].board.game if self.results else BRIDGE

    @property
    def estimated(self) -> bool:
        """Whether any tricks were estimated, because the solver is not installed."""
        return any(result.estimated for result in self.results)

    def total(self, *, doubled: bool = False) -> Tally:
        """The result. With `doubled`, every failing contract is scored as doubled."""
        return tally(self.results, doubled=doubled)

    def by(self, key: Callable[[BoardResult], _Key | None]) -> dict[_Key, Tally]:
        """A tally for each value of a key, from the greatest loss up. Boards with None are left out."""
        groups: dict[_Key, list[BoardResult]] = defaultdict(list)
        for result in self.results:
            if (value := key(result)) is not None:
                groups[value].append(result)
        tallies = ((value, tally(group)) for value, group in groups.items())
        return dict(sorted(tallies, key=lambda item: item[1].imps))

    def worst(self, count: int) -> list[BoardResult]:
        """Up to `count` lost boards, from the greatest loss."""
        return sorted((result for result in self.results if result.imps < 0), key=lambda r: r.imps)[:count]

    def to_dict(self, worst: int = 5) -> dict[str, Any]:
        """The report, with the `worst` worst boards and every rule that lost."""
        game = self._game
        played = {"players": len(game.seats), "player": self.player}
        return {
            "a": self.a,
            "b": self.b,
            "planned": self.planned,
            **(
                {"estimated": self.estimated}
                if game is BRIDGE
                else played | {"sides": side_counts(self.results)}
            ),
            **tally_dict(self.total(), game),
            "doubled": tally_dict(self.total(doubled=True), game),
            "kinds": {name: tally_dict(each, game) for name, each in kinds(self).items()},
            "levels": {name: tally_dict(each, game) for name, each in levels(self).items()},
            "rules": [
                {"rule": rule, "section": section, **tally_dict(each, game)}
                for (rule, section), each in losing_rules(self).items()
            ],
            "worst": [result.to_dict() for result in self.worst(worst)],
        }


def kinds(match: Match) -> dict[str, Tally]:
    """The tally of each kind of auction that occurred, in the order of the bidding."""
    found = match.by(lambda result: result.kind)
    return {kind: found[kind] for kind in KINDS if kind in found}


def levels(match: Match) -> dict[str, Tally]:
    """The tally of each level of contract that occurred, from the lowest."""
    found = match.by(lambda result: result.level)
    return {level: found[level] for level in LEVELS if level in found}


def losing_rules(match: Match) -> dict[tuple[str, str], Tally]:
    """Side A's rules, with their sections, that lost on boards where they made the first differing call."""
    found = match.by(lambda result: (result.rule, result.section) if result.rule else None)
    return {rule: each for rule, each in found.items() if each.imps < 0}


class MatchError(BidsysError):
    """A match that stopped early. `match` holds the boards that were finished."""

    def __init__(self, message: str, match: Match) -> None:
        super().__init__(message, match)
        self.match = match

    def __str__(self) -> str:
        return str(self.args[0])
