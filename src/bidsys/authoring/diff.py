"""What an edit to a system does to its auctions."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import asdict, dataclass, field
from itertools import islice
from statistics import NormalDist
from typing import Any, NamedTuple

from bidsys.authoring.notes.words import sequence
from bidsys.deals import random_deals
from bidsys.deals.lessons import conditions
from bidsys.errors import BidsysError
from bidsys.games import BRIDGE, Auction, Deal, Game
from bidsys.match import BoardResult, MatchBoard, TableResult, Tally
from bidsys.match.report import tally
from bidsys.match.table import play_board
from bidsys.rules import Decision, RuleRef
from bidsys.system import System
from bidsys.text import quoted

__all__ = ["Diff", "diff_systems"]

DEFAULT_BOARDS = 1000

_EXAMPLES = 3
_Z = NormalDist().inv_cdf(0.975)


@dataclass(frozen=True, slots=True)
class Share:
    """Some of the boards: how many, their share of all, and its 95% interval."""

    boards: int
    share: float
    low: float
    high: float


@dataclass(frozen=True, slots=True)
class Choice:
    """A system's call, with its words and its rule. No rule means that none covers the hand."""

    call: str
    says: str
    rule: RuleRef | None


@dataclass(frozen=True, slots=True)
class Example:
    """A hand whose call changes, with all that `System.bid` needs to show it again."""

    board: int
    hand: str
    auction: str
    dealer: str
    vulnerable: str
    exposed: str = ""


@dataclass(frozen=True, slots=True)
class Change:
    """The boards on which two systems first part in one way: at one auction, by the same two rules.

    Attributes:
        auction: The calls before, as a sheet's pattern writes them. It is empty for an opening.
        imps: What B wins on these boards, or None if they are not solved.
    """

    auction: str
    a: Choice
    b: Choice
    frequency: Share
    examples: tuple[Example, ...]
    imps: Tally | None


@dataclass(frozen=True, slots=True)
class Diff:
    """How system B bids some boards, against how system A does.

    Attributes:
        identical: Whether the two have the same sheets and settings. No board is then bid.
        changed: The boards on which any call changes.
        imps: What B wins over all the boards, or None if they are not solved.
        changes: The most frequent first.
    """

    a: str
    b: str
    identical: bool
    boards: int
    changed: Share
    imps: Tally | None
    changes: tuple[Change, ...] = field(repr=False)

    def to_dict(self) -> dict[str, Any]:
        """The report as `bidsys diff --json` prints it."""
        data = asdict(self)
        for change in data["changes"]:
            for choice in change["a"], change["b"]:
                rule = choice["rule"]
                choice["rule"] = rule and {key: rule[key] for key in ("file", "line", "section")}
        return data


class _Board(NamedTuple):
    number: int
    deal: Deal
    start: Auction
    solved: MatchBoard | None = None


@dataclass
class _Group:
    """A change while the boards are being bid."""

    choices: tuple[Choice, ...] = ()
    examples: list[Example] = field(default_factory=list)
    results: list[BoardResult] = field(default_factory=list)


def diff_systems(
    a: System, b: System, boards: int | Iterable[MatchBoard] = DEFAULT_BOARDS, *, seed: int = 1
) -> Diff:
    """Bid each board with A at all four seats and with B, and group the first calls that differ.

    Args:
        boards: How many to deal from `seed`, or the boards themselves. If all have their double-dummy
            tricks, as those of `match.solved_boards` do, each that changes is scored as a team match.

    Raises:
        BidsysError: If the systems are for different games, or there is no board.
    """
    for system in a, b:
        if not isinstance(system, System):
            raise BidsysError(f"a system comes from load(), and {quoted(system)} does not")
    if a.game is not b.game:
        raise BidsysError(f"{a.name} and {b.name} are not systems for the same game")
    chosen = list(_boards(boards, seed, a.game))
    if not chosen:
        raise BidsysError("there are no boards to bid")
    if _contents(a) == _contents(b):
        return Diff(a.name, b.name, True, 0, Share(0, 0.0, 0.0, 0.0), None, ())
    scored = all(board.solved for board in chosen)
    groups: dict[tuple[object, ...], _Group] = defaultdict(_Group)
    results = []
    for board in chosen:
        parting = _parting(a, b, board)
        if scored and board.solved:
            results.append(play_board(b, a, board.solved, {}) if parting else _level(board.solved))
        if parting:
            calls, decisions = parting
            written = sequence([*map(str, calls.calls), "?"])[:-1] if a.game.fixed_sides else calls.calls
            pattern = " ".join(map(str, written))
            group = groups[pattern, *((decision.call, decision.rule) for decision in decisions)]
            group.choices = group.choices or tuple(Choice(d.call.text, d.says, d.rule) for d in decisions)
            hand = str(board.deal[calls.turn])
            exposed = " ".join(map(str, calls.exposed))
            group.examples.append(
                Example(board.number, hand, str(calls), calls.dealer, calls.vulnerable, exposed)
            )
            group.results += results[-1:]
    changes = [_change(str(key[0]), group, len(chosen)) for key, group in groups.items()]
    changes.sort(key=lambda change: -change.frequency.boards)
    changed = _share(sum(change.frequency.boards for change in changes), len(chosen))
    return Diff(
        a.name, b.name, False, len(chosen), changed, tally(results) if scored else None, tuple(changes)
    )


def _boards(boards: int | Iterable[MatchBoard], seed: int, game: Game) -> Iterator[_Board]:
    if not isinstance(boards, Iterable):
        if not isinstance(boards, int) or boards < 1:
            raise BidsysError(f"a diff needs 1 board or more, not {quoted(boards)}")
        for number, deal in enumerate(islice(random_deals(seed, game), boards), 1):
            yield _Board(number, deal, game.auction((), *conditions(number, game), exposed=deal.exposed))
        return
    if game is not BRIDGE:
        raise BidsysError(f"given boards are bridge boards: for {game.name}, give how many to deal")
    for board in boards:
        if not isinstance(board, MatchBoard):
            raise BidsysError(f"a board is a MatchBoard, not {quoted(board)}")
        start = game.auction((), board.dealer, board.vulnerable)
        yield _Board(board.number, game.deal(board.deal), start, None if "-" in board.tricks else board)


def _contents(system: System) -> tuple[object, ...]:
    """All that a system's calls depend on, wherever its files lie."""
    layers = system.layers
    return list(system.sheets.values()), dict(system.options), [layer.dropped for layer in layers]


def _parting(a: System, b: System, board: _Board) -> tuple[Auction, list[Decision]] | None:
    """The calls that two systems share on a board and their next ones, or None if they share all."""
    positions = [system.position(board.start) for system in (a, b)]
    while not (calls := positions[0].auction).is_over:
        decisions = [position.bid(board.deal[calls.turn]) for position in positions]
        if decisions[0].call is not decisions[1].call:
            return calls, decisions
        positions = [position.after(decisions[0].call) for position in positions]
    return None


def _level(board: MatchBoard) -> BoardResult:
    """A board that is bid alike, for a tally. It is not played."""
    table = TableResult((), (), None, None, None, 0)
    return BoardResult(board, (table, table), 0, 0, None, "same auction", "passed out", None, "")


def _change(auction: str, group: _Group, boards: int) -> Change:
    a, b = group.choices
    imps = tally(group.results) if group.results else None
    return Change(auction, a, b, _share(len(group.examples), boards), tuple(group.examples[:_EXAMPLES]), imps)


def _share(some: int, total: int) -> Share:
    """The interval is Wilson's, which holds for rare events too.

    >>> share = _share(10, 100)
    >>> round(share.low, 4), round(share.high, 4)
    (0.0552, 0.1744)
    """
    middle = (some + _Z**2 / 2) / (total + _Z**2)
    half = _Z * math.sqrt(some * (total - some) / total + _Z**2 / 4) / (total + _Z**2)
    return Share(some, some / total, middle - half if some else 0.0, min(1.0, middle + half))
