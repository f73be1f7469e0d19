"""Bids a board at both tables, and scores it."""

import os
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Protocol

from bidsys import solver
from bidsys.games import BRIDGE, Auction, Deal, Hand
from bidsys.match.boards import MatchBoard, cell
from bidsys.match.outcomes import Outcome, played_outcome, read_alike, solved_outcome, swing
from bidsys.match.results import LEVELS, BoardResult, TableResult, kind_of, level_of, side_at
from bidsys.rules import RuleRef
from bidsys.system import System
from bidsys.tricks import estimate_tricks


class Caller(Protocol):
    """A side that only gives its calls, as a program does."""

    def call(self, hand: Hand, auction: Auction) -> Auction:
        """The auction after the hand's call."""


Bidder = System | Caller


@dataclass(frozen=True)
class MatchJob:
    """The `worker.Job` of a match. In Bridgeote, `player` plays the cards. With `think`, A looks ahead."""

    player: str
    think: bool = False

    @property
    def cost(self) -> int:
        return 8 if self.player == "strong" or self.think else 1

    @property
    def heading(self) -> dict[str, str]:
        return ({"player": self.player} if self.player else {}) | ({"think": "A"} if self.think else {})

    def run(self, sides: Sequence[Bidder], board: MatchBoard, solved: dict[int, int]) -> BoardResult:
        return play_board(sides[0], sides[1], board, solved, self.player, self.think)

    def restore(self, board: MatchBoard, data: dict[str, Any]) -> BoardResult:
        return BoardResult._from_dict(board, data)


def play_board(
    a: Bidder, b: Bidder, board: MatchBoard, solved: dict[int, int], player: str = "", think: bool = False
) -> BoardResult:
    """The result of a board. The cells of its table that had to be solved are put into `solved`.

    In Bridgeote, `player` plays the cards.
    """
    game, deal = board.game, board._cards()
    first = bid_table((a, b), deal, board, (think, False))
    second = first if a is b and not think else bid_table((b, a), deal, board, (False, think))
    auctions, rules = (first[0], second[0]), (first[1], second[1])
    if game is BRIDGE:
        one, other = (solved_outcome(auction, _tricks(auction, board, solved)) for auction in auctions)
    else:
        one, other = _played(deal, auctions, [side for side in (a, b) if isinstance(side, System)], player)
    pairs = enumerate(zip(auctions[0].calls, auctions[1].calls, strict=False))
    turn = next((index for index, (ours, theirs) in pairs if ours != theirs), None)
    rule = None if turn is None else rules[side_at(auctions[0], turn)][turn]
    return BoardResult(
        board=board,
        tables=(_table(auctions[0], rules[0], one), _table(auctions[1], rules[1], other)),
        imps=swing(game, one.score, other.score),
        imps_doubled=swing(game, one.doubled, other.doubled),
        turn=turn,
        kind="same auction" if turn is None else kind_of(board._auction(auctions[0].calls[:turn])),
        level=max(map(level_of, auctions), key=LEVELS.index),
        rule=_place(rule),
        section=rule.section if rule else "",
        estimated=game is BRIDGE and any(_is_unsolved(each, board, solved) for each in auctions),
    )


def _played(
    deal: Deal, auctions: Sequence[Auction], readers: Sequence[System], player: str
) -> tuple[Outcome, Outcome]:
    """Both tables. One play serves for both if the card players would know the same at each."""
    first, second = auctions
    outcome = played_outcome(deal, first, readers, player)
    if first.calls == second.calls and (len(readers) < 2 or read_alike(first, *readers)):
        return outcome, outcome
    return outcome, played_outcome(deal, second, readers[::-1], player)


def _table(auction: Auction, rules: Sequence[RuleRef | None], outcome: Outcome) -> TableResult:
    return TableResult(
        calls=tuple(call.text for call in auction.calls),
        rules=tuple(map(_place, rules)),
        contract=str(auction.contract) if auction.contract else None,
        declarer=auction.declarer,
        tricks=outcome.tricks,
        score=outcome.score,
        takers=() if auction.game is BRIDGE else auction.takers,
        points=outcome.points,
        made=outcome.made,
        scores=outcome.scores,
    )


def bid_table(
    sides: tuple[Bidder, Bidder], deal: Deal, board: MatchBoard, think: tuple[bool, bool] = (False, False)
) -> tuple[Auction, list[RuleRef | None]]:
    """The auction with the first side in every other seat from the first, and each call's rule."""
    one, other = sides
    if isinstance(one, System) and isinstance(other, System) and not any(think):
        bid = one.auction(deal, board.dealer, board.vulnerable, opponents=other)
        return bid.auction, [decision.rule for decision in bid.decisions]
    auction = board._auction()
    rules: list[RuleRef | None] = []
    while not auction.is_over:
        place = side_at(auction, len(auction.calls))
        side, against, hand = sides[place], sides[1 - place], deal[auction.turn]
        if isinstance(side, System):
            opponents = against if isinstance(against, System) else None  # a program is read by this sheet
            decision = side.bid(hand, auction, opponents=opponents, think=think[place])
            auction = auction.then(decision.call)
            rules.append(decision.rule)
        else:
            auction = side.call(hand, auction)
            rules.append(None)
    return auction, rules


def _place(rule: RuleRef | None) -> str | None:
    """Where a rule stands, in the same words however its sheet was named. Equal texts share their memory."""
    return sys.intern(f"{os.path.abspath(rule.file)}:{rule.line}") if rule else None  # noqa: PTH100


def _is_unsolved(auction: Auction, board: MatchBoard, solved: dict[int, int]) -> bool:
    if auction.declarer is None:
        return False
    index = cell(auction.declarer, auction.last_bid.strain)
    return board.tricks[index] == "-" and index not in solved


def _tricks(auction: Auction, board: MatchBoard, solved: dict[int, int]) -> int | None:
    declarer, strain = auction.declarer, auction.last_bid.strain
    if declarer is None:
        return None
    index = cell(declarer, strain)
    if board.tricks[index] != "-":
        return int(board.tricks[index], 16)
    if index not in solved:
        if not solver.is_installed():
            return round(estimate_tricks(board.deal)[declarer][strain])
        solved[index] = solver.solve(board.deal, declarer, strain)
    return solved[index]
