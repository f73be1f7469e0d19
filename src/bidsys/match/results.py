"""What happened on a board, and what that is worth."""

from dataclasses import dataclass, field
from typing import Any, Self

from bidsys.games import BRIDGE, Auction
from bidsys.match.boards import MatchBoard
from bidsys.scoring import imps, score

KINDS = ("opening", "response", "uncontested later", "intervention", "contested", "same auction")
LEVELS = ("passed out", "partscore", "game", "slam")


@dataclass(frozen=True, slots=True)
class TableResult:
    """A board at one table.

    Attributes:
        rules: For each call, the `file:line` of its rule. None if a program or no rule made it.
        contract: None if the board was passed out, as are `declarer` and `tricks`.
        tricks: Declarer's, double dummy.
        score: For North-South.
    """

    calls: tuple[str, ...]
    rules: tuple[str | None, ...]
    contract: str | None
    declarer: str | None
    tricks: int | None
    score: int


@dataclass(frozen=True, slots=True)
class BoardResult:
    """A board at both tables.

    Attributes:
        tables: First that where side A sits North-South, then that where it sits East-West.
        imps: What side A won.
        imps_doubled: The same, had every failing contract been doubled.
        turn: The index of the first call at which the tables differ, or None.
        kind: What was going on at that call: `opening`, `response`, `uncontested later`,
            `intervention` or `contested`. Without one, `same auction`.
        level: That of the higher contract: `passed out`, `partscore`, `game` or `slam`.
        rule: The `file:line` of side A's rule at that call, or None.
        section: The title of that rule's section.
    """

    board: MatchBoard = field(repr=False)
    tables: tuple[TableResult, TableResult]
    imps: int
    imps_doubled: int
    turn: int | None
    kind: str
    level: str
    rule: str | None
    section: str

    @property
    def auctions(self) -> tuple[Auction, ...]:
        """The auctions of the two tables."""
        board = self.board
        return tuple(BRIDGE.auction(table.calls, board.dealer, board.vulnerable) for table in self.tables)

    @property
    def parting(self) -> tuple[str, str] | None:
        """The calls that sides A and B made with the same hand at `turn`."""
        if self.turn is None:
            return None
        ours = table_of_a(self.board.dealer, self.turn)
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
            **{name: getattr(self, name) for name in _FACTS},
            "tables": [
                {name: getattr(table, name) for name in TableResult.__slots__} for table in self.tables
            ],
        }

    @classmethod
    def _from_dict(cls, board: MatchBoard, data: dict[str, Any]) -> Self:
        first, second = (
            TableResult(**table | {"calls": tuple(table["calls"]), "rules": tuple(table["rules"])})
            for table in data["tables"]
        )
        return cls(board, (first, second), *(data[name] for name in _FACTS))


_FACTS = ("imps", "imps_doubled", "turn", "kind", "level", "rule", "section")


def table_of_a(dealer: str, turn: int) -> int:
    """The table at which side A makes the call with a given index."""
    return (BRIDGE.seats.index(dealer) + turn) % 2


def north_south(auction: Auction, tricks: int | None, *, doubling: bool = False) -> int:
    """The score of North-South. `doubling` doubles a contract that fails."""
    contract, declarer = auction.contract, auction.declarer
    if contract is None or declarer is None or tricks is None:
        return 0
    punished = doubling and not contract.doubled and tricks < contract.level + 6
    points = score(f"{contract}X" if punished else contract, tricks, auction.is_vulnerable(declarer))
    return points if declarer in "NS" else -points


def doubled_swing(auctions: list[Auction], tables: list[TableResult]) -> int:
    """The IMPs of side A if every failing contract is doubled."""
    first, second = (north_south(a, t.tricks, doubling=True) for a, t in zip(auctions, tables, strict=True))
    return imps(first - second)


def kind_of(before: tuple[str, ...]) -> str:
    """What a player is deciding after some calls.

    >>> [kind_of(tuple(calls.split())) for calls in ("P", "1H P", "1H P 2H P", "1H", "1H 1S")]
    ['opening', 'response', 'uncontested later', 'intervention', 'contested']
    """
    ours = [call for call in before[-2::-2] if call != "P"]
    theirs = [call for call in before[::-2] if call != "P"]
    if theirs:
        return "contested" if ours else "intervention"
    return KINDS[min(len(ours), 2)]


def level_of(auction: Auction) -> str:
    """How high the last bid is, whether doubled or not."""
    bid = auction.last_bid
    game = BRIDGE.goal("game", bid.strain)
    if game is None:
        return "passed out"
    return "slam" if bid.level >= 6 else "game" if bid.rank >= game.rank else "partscore"
