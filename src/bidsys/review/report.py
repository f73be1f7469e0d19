"""A review as plain data: the pair's boards, their departures from the sheet, and what they forget most."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from bidsys.deals.questions import Question
from bidsys.formats import BadBoard, Board
from bidsys.games import Auction, Hand
from bidsys.games.names import names
from bidsys.marking import Agreed, Kind, Mark, Reason
from bidsys.review.pairs import partnerships
from bidsys.review.results import ParResult, Result
from bidsys.system import System


@dataclass(frozen=True, slots=True)
class Departure:
    """A call of the pair that their sheet would not make.

    Attributes:
        auction: The calls before it.
        unread: The indexes of the opponents' earlier calls that their sheet may have misread: those
            outside it, and those that were alerted though it takes them as natural.
    """

    auction: Auction
    hand: Hand
    mark: Mark
    unread: tuple[int, ...] = ()

    @property
    def index(self) -> int:
        """The call's place in the auction, from 0."""
        return len(self.auction.calls)

    @property
    def seat(self) -> str:
        """Who made the call."""
        return self.auction.turn

    @property
    def imps(self) -> float:
        """The expected cost, or 0 if none was asked for."""
        return self.mark.cost.imps if self.mark.cost else 0


@dataclass(frozen=True, slots=True)
class ReviewedBoard:
    """One of the pair's boards.

    Attributes:
        place: Its place in the file, from 1.
        source: The board as the file has it.
        side: `NS` or `EW`, where the pair sat.
        hands: Those that the file gives, by seat.
        skipped: Why its calls could not be reviewed: `fault`, `no deal` or `no auction`. Otherwise empty.
    """

    place: int
    source: Board
    side: str
    hands: Mapping[str, Hand] = field(hash=False)
    departures: tuple[Departure, ...]
    result: Result | None
    par: ParResult | None
    skipped: str = ""

    @property
    def number(self) -> int | str:
        """The board's number, or else its place."""
        given = self.source.number
        return int(given) if re.fullmatch("[0-9]{1,9}", given) else given or self.place


class Forgotten(NamedTuple):
    """One rule of the sheet, with each time that the pair broke it.

    Attributes:
        agreements: The different calls and words with which the rule came up.
    """

    agreements: tuple[Agreed, ...]
    cases: tuple[tuple[ReviewedBoard, Departure], ...]

    @property
    def imps(self) -> float:
        """The expected cost of all its cases."""
        return sum(departure.imps for _, departure in self.cases)


@dataclass(frozen=True, slots=True)
class Review:
    """A pair's session beside their sheet.

    Attributes:
        side: `NS` or `EW` if a side was asked for, whoever sat there.
        faults: Those of the file's faults that may concern the pair.
    """

    system: System
    side: str | None
    boards: tuple[ReviewedBoard, ...]
    faults: tuple[BadBoard, ...] = ()

    @property
    def pairs(self) -> list[tuple[str, ...]]:
        """The names of each partnership whose calls were reviewed."""
        return partnerships((board.source, board.side) for board in self.boards)

    def cases(self, kind: Kind | None = None) -> list[tuple[ReviewedBoard, Departure]]:
        """Every departure with its board, or those of one kind."""
        found = ((board, each) for board in self.boards for each in board.departures)
        return [(board, each) for board, each in found if kind in (None, each.mark.kind)]

    @property
    def forgotten(self) -> list[Forgotten]:
        """The agreements that were broken: the most often first, and then the costliest."""
        by_rule: dict[object, list[tuple[Agreed, tuple[ReviewedBoard, Departure]]]] = {}
        for board, departure in self.cases():
            if broken := departure.mark.broken:
                by_rule.setdefault(broken.rule or broken.call, []).append((broken, (board, departure)))
        found = [
            Forgotten(tuple(dict.fromkeys(agreed for agreed, _ in each)), tuple(case for _, case in each))
            for each in by_rule.values()
        ]
        return sorted(found, key=lambda each: (-len(each.cases), -each.imps))

    @property
    def questions(self) -> list[Question]:
        """Each position of a departure once, but for those that an earlier call had led off the system."""
        found: dict[tuple[Hand, Auction], Question] = {}
        for board, each in self.cases():
            if each.mark.reason is not Reason.SEQUEL:
                caption = names(self.system.lang)("Board {}", board.number)
                question = Question(each.hand, each.auction, each.mark.decision, caption)
                found.setdefault((each.hand, each.auction), question)
        return list(found.values())
