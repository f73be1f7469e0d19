"""A board as any file format records it."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, TypeVar

from bidsys.errors import BidsysError
from bidsys.formats.columns import play_rows
from bidsys.games import BRIDGE, Auction, Deal
from bidsys.games.bridgeote_auction import for_players
from bidsys.games.hands import COMPASS
from bidsys.messages import Message
from bidsys.scoring.cycle import board_conditions
from bidsys.scoring.duplicate import score

if TYPE_CHECKING:
    from bidsys.play import Play

ALERT = "Alert"
"""The note that stands in PBN for an alert. An explanation follows it after a colon."""

_T = TypeVar("_T")
_OF_THE_PLAY = {
    *("Play", "PlayTimeTable", "OptimumPlayTable", "Result", "Termination"),
    *("Score", "ScoreIMP", "ScoreMP", "ScorePercentage", "ScoreRubber", "ScoreRubberHistory"),
}
_OF_THE_AUCTION_AND_PLAY = _OF_THE_PLAY | {
    *("Auction", "AuctionTimeTable", "ActionTable", "BidSystemEW", "BidSystemNS", "Contract", "Declarer"),
}


@dataclass(frozen=True, slots=True)
class Board:
    """One deal at one table.

    A dealer or vulnerability that is not given comes from the auction, or else from the number's
    place in the cycle of 16 boards, or else is North and None. Where seats are letters, the last deals.

    >>> board = Board(number="7")
    >>> board.dealer, board.vulnerable
    ('S', 'All')

    Attributes:
        number: As the file gives it, or empty if unknown.
        deal: None unless all the cards are known or can be completed.
        vulnerable: `None`, `NS`, `EW` or `All`.
        auction: The recorded calls, finished or not.
        notes: The explanations of calls, by their index in the auction.
        tags: All else that is known, under its PBN name: `Event`, `Contract`, `Result`...
            The tags `Deal` and `Auction` are here only if `deal` or `auction` cannot hold them.
        sections: The rows under those tags that have any: `Play` and the tables.
        play_notes: The explanations that the rows of `Play` refer to, as `=1=`.
        comments: The comments that follow each tag. Those that open the board are under "".
        line: Where the board starts in its file, or 0.
        alerts: The indexes of the calls that were alerted.
        marks: PBN's marks after calls, by index: `$1` for a good call, `*` where the auction breaks off.
        before: What a PBN file has before the board: `%` lines, as text, and games that are not boards.
        after: For the last board of a PBN file, what follows it, in the same form as `before`.
    """

    number: str = ""
    deal: Deal | None = None
    dealer: str = ""
    vulnerable: str = ""
    auction: Auction | None = None
    notes: Mapping[int, str] = field(default_factory=dict, hash=False)
    tags: Mapping[str, str] = field(default_factory=dict, hash=False)
    sections: Mapping[str, tuple[str, ...]] = field(default_factory=dict, hash=False)
    play_notes: Mapping[int, str] = field(default_factory=dict, hash=False)
    comments: Mapping[str, tuple[str, ...]] = field(default_factory=dict, hash=False)
    line: int = field(default=0, compare=False)
    alerts: frozenset[int] = frozenset()
    marks: Mapping[int, tuple[str, ...]] = field(default_factory=dict, hash=False)
    before: "tuple[str | Board, ...]" = field(default=(), compare=False, repr=False)
    after: "tuple[str | Board, ...]" = field(default=(), compare=False, repr=False)

    def __post_init__(self) -> None:
        number = str(self.number)
        auction = self.auction
        dealer, vulnerable = (auction.dealer, auction.vulnerable) if auction else _cycle(number)
        object.__setattr__(self, "number", number)
        seats = self.deal.seats if self.deal else auction.game.seats if auction else COMPASS
        if not self.deal and not auction and self.dealer in for_players(6).seats:
            seats = for_players(6).seats  # a letter, and nothing to tell how many play
        if seats == COMPASS:
            dealer = BRIDGE.seat(self.dealer or dealer)
        else:
            dealer = for_players(len(seats)).dealer(self.dealer or (dealer if auction else "N"))
        object.__setattr__(self, "dealer", dealer)
        object.__setattr__(self, "vulnerable", BRIDGE.vulnerability(self.vulnerable or vulnerable))

    def with_auction(self, auction: Auction, notes: Mapping[int, str] | None = None) -> "Board":
        """The board with a new auction, and without the result, score, play and notes of the old one.

        Every comment stays, but none keeps its place among the old calls or cards.

        >>> Board(tags={"Result": "7"}).with_auction(BRIDGE.auction("P 1NT P P P")).tags
        {'Declarer': 'E', 'Contract': '1NT'}
        """
        return replace(
            self,
            dealer=auction.dealer,
            vulnerable=auction.vulnerable,
            auction=auction,
            notes=dict(notes or {}),
            alerts=frozenset(),
            marks={},
            tags=_without_old_auction(self.tags) | outcome(auction),
            sections=_without_old_auction(self.sections),
            play_notes={},
            comments=_unplaced(self.comments, "Auction", "Play"),
        )

    def with_play(self, play: "Play") -> "Board":
        """The board with the cards of a play of its auction, and with the result and score if that is over.

        Raises:
            BidsysError: If the play is not of this board's deal and auction.
        """
        if (play.deal, play.auction) != (self.deal, self.auction):
            raise BidsysError("a board takes only a play of its own deal and auction")
        tags = _without_play(self.tags) | outcome(play.auction)
        if play.result is not None:
            tags |= {"Result": str(play.result), "Score": _score(play, play.result)}
        sections = _without_play(self.sections)
        if play.cards:
            rows = play_rows(play.played, play.game, finished=play.result is not None)
            tags["Play"], sections["Play"] = play.played[0][0], rows
        return replace(
            self, tags=tags, sections=sections, play_notes={}, comments=_unplaced(self.comments, "Play")
        )


@dataclass(frozen=True, slots=True)
class BadBoard:
    """A board with a fault.

    >>> print(BadBoard("club.pbn", 41, "the deal has no hand for E"))
    club.pbn:41: the deal has no hand for E

    Attributes:
        line: Where the first fault is.
        board: What could still be read, if anything.
        faulty: The PBN names of the parts that have a fault, such as `Deal`, `Dealer` or `Auction`.
            The board's dealer or vulnerability is only a guess if it is among them.
    """

    file: str
    line: int
    message: str
    board: Board | None = None
    faulty: frozenset[str] = frozenset()

    def __str__(self) -> str:
        return Message("{}: {}", f"{self.file}:{self.line}", self.message)


def outcome(auction: Auction | None) -> dict[str, str]:
    """The Declarer and Contract tags that an auction settles: none until it is over."""
    if auction is None or not auction.is_over:
        return {}
    return {"Declarer": auction.declarer or "", "Contract": str(auction.contract or "Pass")}


def _score(play: "Play", tricks: int) -> str:
    """The Score tag: the score of declarer's side in bridge, and of each side or player in Bridgeote."""
    if play.game is BRIDGE:
        side = "NS" if play.declarer in ("N", "S") else "EW"
        return f"{side} {score(play.contract, tricks, play.auction.is_vulnerable(play.declarer))}"
    try:
        points = play.points()
    except BidsysError:  # a claim shared out the tricks
        return "?"
    if play.game.seats == COMPASS:
        points = {"NS": points["N"], "EW": points["E"]}
    return " ".join(f"{side} {each}" for side, each in points.items())


def _cycle(number: str) -> tuple[str, str]:
    """The dealer and vulnerability printed on the board with this number."""
    found = re.fullmatch(r"\D*0*([1-9]\d{0,17})\D*", number)
    return board_conditions(int(found[1]) if found else 1)


def _unplaced(comments: Mapping[str, tuple[str, ...]], *sections: str) -> dict[str, tuple[str, ...]]:
    """The comments, with those of some sections as plain text."""
    return {name: tuple(map(str, texts)) if name in sections else texts for name, texts in comments.items()}


def _without_old_auction(by_tag: Mapping[str, _T]) -> dict[str, _T]:
    return {name: value for name, value in by_tag.items() if name not in _OF_THE_AUCTION_AND_PLAY}


def _without_play(by_tag: Mapping[str, _T]) -> dict[str, _T]:
    return {name: value for name, value in by_tag.items() if name not in _OF_THE_PLAY}
