"""Blunders, and what they add up to."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Self

from bidsys.games import Auction, Call, Hand
from bidsys.lookahead import Weighed
from bidsys.match import MatchBoard
from bidsys.match.report import tally_swings
from bidsys.match.results import kind_of
from bidsys.rules import Decision


class Place(NamedTuple):
    """Where a rule stands."""

    file: str
    line: int
    section: str


@dataclass(frozen=True, slots=True)
class Blunder:
    """A call that loses two IMPs or more on average, or 50 points in Bridgeote.

    Attributes:
        auction: The calls before it.
        imps: What the `better` call gains, on layouts other than those on which it was chosen.
        margin: Half the width of the 95% interval.
        rule: The rule that made the call, if any.
    """

    board: int
    hand: Hand
    auction: Auction
    call: Call
    better: Call
    imps: float
    margin: float
    rule: Place | None

    @classmethod
    def of(cls, board: int, hand: Hand, auction: Auction, decision: Decision, better: Weighed) -> Self:
        rule = decision.rule
        place = Place(rule.file, rule.line, rule.section) if rule else None
        return cls(
            board,
            hand,
            auction,
            decision.call,
            better.call,
            round(better.imps, 2),
            round(better.margin, 2),
            place,
        )

    @property
    def kind(self) -> str:
        """What the player was deciding, in the words of a match's report."""
        return kind_of(self.auction)

    def to_dict(self) -> dict[str, Any]:
        auction = self.auction
        return {
            **{"board": self.board, "hand": str(self.hand), "auction": str(auction)},
            **{"dealer": auction.dealer, "vulnerable": auction.vulnerable, "kind": self.kind},
            **{"call": str(self.call), "better": str(self.better), "imps": self.imps, "margin": self.margin},
            "rule": self.rule and self.rule._asdict(),
            **({"exposed": " ".join(map(str, auction.exposed))} if auction.exposed else {}),
        }

    @classmethod
    def from_dict(cls, data: dict[str, Any], board: MatchBoard) -> Self:
        auction, game = board._auction(data["auction"]), board.game
        call, better = game.call(data["call"]), game.call(data["better"])
        rule = data["rule"] and Place(**data["rule"])
        return cls(
            data["board"], game.hand(data["hand"]), auction, call, better, data["imps"], data["margin"], rule
        )


@dataclass(frozen=True, slots=True)
class Searched:
    """The blunders among the decisions of one board."""

    board: MatchBoard
    decisions: int
    blunders: tuple[Blunder, ...]

    def to_dict(self) -> dict[str, Any]:
        return {"decisions": self.decisions, "blunders": [each.to_dict() for each in self.blunders]}


class Group(NamedTuple):
    """The blunders of one rule in one kind of auction, the costliest first, and what they lose."""

    rule: Place | None
    kind: str
    imps: float
    blunders: tuple[Blunder, ...]


@dataclass(frozen=True, slots=True)
class Blunders:
    """What a search found.

    Attributes:
        blunders: The costliest first.
        lost: What is lost to blunders in 100 deals.
        margin: Half the width of its 95% interval, or None with a single deal.
        unit: That of every loss and gain: `IMPs`, or `points` in Bridgeote.
    """

    system: str
    deals: int
    decisions: int
    lost: float
    margin: float | None
    blunders: tuple[Blunder, ...] = field(repr=False)
    unit: str = "IMPs"

    @classmethod
    def of(cls, system: str, boards: Sequence[Searched], unit: str = "IMPs") -> Self:
        total = tally_swings((each.board, sum(found.imps for found in each.blunders)) for each in boards)
        blunders = sorted((found for each in boards for found in each.blunders), key=lambda each: -each.imps)
        margin = total.margin and round(100 * total.margin, 1)
        decisions = sum(each.decisions for each in boards)
        return cls(system, len(boards), decisions, round(100 * total.mean, 1), margin, tuple(blunders), unit)

    @property
    def groups(self) -> list[Group]:
        """By rule and kind of auction, the costliest first."""
        alike: dict[tuple[Place | None, str], list[Blunder]] = defaultdict(list)
        for blunder in self.blunders:
            alike[blunder.rule, blunder.kind].append(blunder)
        groups = (
            Group(*key, round(sum(each.imps for each in some), 2), tuple(some)) for key, some in alike.items()
        )
        return sorted(groups, key=lambda group: -group.imps)

    def to_dict(self) -> dict[str, Any]:
        """The report as `bidsys blunders --json` prints it."""
        groups = [
            {"rule": rule and rule._asdict(), "kind": kind, "imps": imps, "count": len(blunders)}
            for rule, kind, imps, blunders in self.groups
        ]
        names = "system", "deals", "decisions", "lost", "margin", "unit"
        figures = {name: getattr(self, name) for name in names}
        return figures | {"groups": groups, "blunders": [each.to_dict() for each in self.blunders]}
