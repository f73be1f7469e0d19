"""What happened on a board, and what that is worth."""

from dataclasses import dataclass, field, replace
from typing import Any, Self

from bidsys.games import BRIDGE, PASS, Auction, Game
from bidsys.games.bridgeote import is_capot
from bidsys.match.boards import MatchBoard

KINDS = (
    "opening",
    "response",
    "uncontested later",
    "intervention",
    "contested",
    "later",
    "closing",
    "same auction",
)
LEVELS = ("passed out", "partscore", "game", "slam", "points", "capot")


@dataclass(frozen=True, slots=True)
class TableResult:
    """A board at one table.

    Attributes:
        rules: For each call, the `file:line` of its rule. None if a program or no rule made it.
        contract: The contract. It, `declarer` and `tricks` are None if the board was passed out.
        tricks: Declarer's tricks, double dummy. In Bridgeote, the tricks that the takers won.
        score: North-South's score. In Bridgeote, that of the first, third and fifth seats less the others'.
        takers: The seats of the side that played the contract. This and the rest are for Bridgeote only.
        points: The takers' card points.
        scores: What each seat scored.
    """

    calls: tuple[str, ...]
    rules: tuple[str | None, ...]
    contract: str | None
    declarer: str | None
    tricks: int | None
    score: int
    takers: tuple[str, ...] = ()
    points: int | None = None
    made: bool | None = None
    scores: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class BoardResult:
    """A board at both tables.

    Attributes:
        tables: The table where side A sits North-South (or in A, C and E), then the one where B does.
        imps: What side A won. In Bridgeote that is not IMPs but `points`.
        imps_doubled: What side A would have won, had every failing contract been doubled.
        turn: The index of the first call at which the tables differ, or None.
        kind: What was going on at that call: `opening`, `response`, `uncontested later`,
            `intervention` or `contested`. With three or five players, `opening`, `response`, `later` or
            `closing`. Without such a call, `same auction`.
        level: The higher contract's level: `passed out`, `partscore`, `game` or `slam`, or in Bridgeote
            `points` or `capot`.
        rule: The `file:line` of side A's rule at that call, or None.
        section: The title of that rule's section.
        estimated: Whether tricks were estimated, because the solver is not installed.
    """

    board: MatchBoard = field(repr=False)
    tables: tuple[TableResult, TableResult]
    imps: float
    imps_doubled: float
    turn: int | None
    kind: str
    level: str
    rule: str | None
    section: str
    estimated: bool = False

    @property
    def points(self) -> float:
        """What side A won in Bridgeote, for each player."""
        return self.imps

    @property
    def auctions(self) -> tuple[Auction, ...]:
        """The auctions of the two tables."""
        return tuple(self.board._auction(table.calls) for table in self.tables)

    @property
    def parting(self) -> tuple[str, str] | None:
        """The calls that sides A and B made with the same hand at `turn`."""
        if self.turn is None:
            return None
        ours = side_at(self.auctions[0], self.turn)
        return self.tables[ours].calls[self.turn], self.tables[1 - ours].calls[self.turn]

    def to_dict(self) -> dict[str, Any]:
        """The result as the JSON reports hold it."""
        board = self.board
        return {
            "board": board.number,
            "line": board.line,
            "deal": board.deal,
            "dealer": board.dealer,
            "vulnerable": board.vulnerable,
            **{field_name(name, board.game): getattr(self, name) for name in _FACTS},
            **({"estimated": True} if self.estimated else {}),
            "tables": [
                {name: getattr(table, name) for name in table_fields(board.game)} for table in self.tables
            ],
        }

    @classmethod
    def _from_dict(cls, board: MatchBoard, data: dict[str, Any]) -> Self:
        first, second = map(_table_from, data["tables"])
        result = cls(board, (first, second), *(data[field_name(name, board.game)] for name in _FACTS))
        return replace(result, estimated=True) if data.get("estimated") else result


_FACTS = ("imps", "imps_doubled", "turn", "kind", "level", "rule", "section")


def _table_from(data: dict[str, Any]) -> TableResult:
    lists: dict[str, Any] = {
        name: tuple(value) for name, value in dict(data).items() if isinstance(value, list)
    }
    return TableResult(**data | lists)


def field_name(name: str, game: Game) -> str:
    """What JSON and CSV call a field. Bridgeote counts points where bridge counts IMPs."""
    return name if game is BRIDGE else name.replace("imps", "points")


def table_fields(game: Game) -> tuple[str, ...]:
    """The fields of a `TableResult` that a game fills."""
    names: tuple[str, ...] = TableResult.__slots__
    return names[: names.index("takers")] if game is BRIDGE else names


def side_at(auction: Auction, turn: int) -> int:
    """0 if the side in the first seat makes the call with a given index, and otherwise 1.

    That is also the table at which side A makes it.
    """
    return auction.game.seats.index(auction.seat_at(turn)) % 2


def kind_of(before: Auction) -> str:
    """What a player is deciding after some calls.

    >>> [kind_of(BRIDGE.auction(calls)) for calls in ("P", "1H P", "1H P 2H P", "1H", "1H 1S")]
    ['opening', 'response', 'uncontested later', 'intervention', 'contested']
    """
    acted = [turn for turn, call in enumerate(before.calls) if call is not PASS]
    if not before.game.fixed_sides and acted:
        again = before.turn in map(before.seat_at, acted)
        return "closing" if before.is_closing else "later" if again else "response"
    ours = sum((len(before.calls) - turn) % 2 == 0 for turn in acted)
    if ours < len(acted):
        return "contested" if ours else "intervention"
    return KINDS[min(ours, 2)]


def level_of(auction: Auction) -> str:
    """How high the last bid is, whether doubled or not."""
    bid = auction.last_bid
    if not bid.is_bid:
        return "passed out"
    if auction.game is not BRIDGE:
        return "capot" if is_capot(bid) else "points"
    game = BRIDGE.goal("game", bid.strain)
    return "slam" if bid.level >= 6 else "game" if game and bid.rank >= game.rank else "partscore"
