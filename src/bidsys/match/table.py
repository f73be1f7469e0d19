"""Bids a board at both tables, and scores it."""

import os
import sys
from typing import Protocol

from bidsys.games import BRIDGE, Auction, Deal, Hand
from bidsys.match.boards import MatchBoard, cell
from bidsys.match.results import (
    LEVELS,
    BoardResult,
    TableResult,
    doubled_swing,
    kind_of,
    level_of,
    north_south,
    table_of_a,
)
from bidsys.match.solver import solve
from bidsys.rules.sheets.rules import RuleRef
from bidsys.scoring import imps
from bidsys.system import System


class Caller(Protocol):
    """A side that only gives its calls, as a program does."""

    def call(self, hand: Hand, auction: Auction) -> Auction:
        """The auction after the hand's call."""


Bidder = System | Caller


def play_board(a: Bidder, b: Bidder, board: MatchBoard, solved: dict[int, int]) -> BoardResult:
    """The result of a board. The cells of its table that had to be solved are put into `solved`."""
    deal = BRIDGE.deal(board.deal)
    auctions, rules, tables = [], [], []
    for sides in (a, b), (b, a):
        auction, made_by = bid_table(sides, deal, board)
        tricks = _tricks(auction, board, solved)
        auctions.append(auction)
        rules.append(made_by)
        tables.append(
            TableResult(
                calls=tuple(call.text for call in auction.calls),
                rules=tuple(map(_place, made_by)),
                contract=str(auction.contract) if auction.contract else None,
                declarer=auction.declarer,
                tricks=tricks,
                score=north_south(auction, tricks),
            )
        )
    first, second = tables
    pairs = enumerate(zip(first.calls, second.calls, strict=False))
    turn = next((index for index, (one, other) in pairs if one != other), None)
    rule = None if turn is None else rules[table_of_a(board.dealer, turn)][turn]
    return BoardResult(
        board=board,
        tables=(first, second),
        imps=imps(first.score - second.score),
        imps_doubled=doubled_swing(auctions, tables),
        turn=turn,
        kind="same auction" if turn is None else kind_of(first.calls[:turn]),
        level=max(map(level_of, auctions), key=LEVELS.index),
        rule=_place(rule),
        section=rule.section if rule else "",
    )


def bid_table(
    sides: tuple[Bidder, Bidder], deal: Deal, board: MatchBoard
) -> tuple[Auction, list[RuleRef | None]]:
    """The auction with the first side North-South, and the rule behind each call."""
    one, other = sides
    if isinstance(one, System) and isinstance(other, System):
        bid = one.auction(deal, board.dealer, board.vulnerable, opponents=other)
        return bid.auction, [decision.rule for decision in bid.decisions]
    auction = BRIDGE.auction((), board.dealer, board.vulnerable)
    rules: list[RuleRef | None] = []
    while not auction.is_over:
        side, hand = sides[auction.turn in "EW"], deal[auction.turn]
        if isinstance(side, System):
            decision = side.bid(hand, auction)  # which reads the program's calls by this sheet
            auction = auction.then(decision.call)
            rules.append(decision.rule)
        else:
            auction = side.call(hand, auction)
            rules.append(None)
    return auction, rules


def _place(rule: RuleRef | None) -> str | None:
    """Where a rule stands, in the same words however its sheet was named. Equal texts share their memory."""
    return sys.intern(f"{os.path.abspath(rule.file)}:{rule.line}") if rule else None  # noqa: PTH100


def _tricks(auction: Auction, board: MatchBoard, solved: dict[int, int]) -> int | None:
    declarer, strain = auction.declarer, auction.last_bid.strain
    if declarer is None:
        return None
    index = cell(declarer, strain)
    if board.tricks[index] != "-":
        return int(board.tricks[index], 16)
    if index not in solved:
        solved[index] = solve(board.deal, declarer, strain)
    return solved[index]
