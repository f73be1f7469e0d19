"""What the tags and the rows of a bridge board say of its play and its result."""

import re

from bidsys.formats import pbn_values
from bidsys.formats.board import Board, outcome
from bidsys.formats.columns import Columns, cells_of, words_of
from bidsys.games import BRIDGE, SUITS


def contract_of(board: Board) -> str | None:
    """`Pass`, a bid with its doubles, the bare strain of an ending, or None if it is unknown."""
    return pbn_values.contract((outcome(board.auction) or board.tags).get("Contract", ""), BRIDGE)


def declarer_of(board: Board) -> str | None:
    """The declarer who is named, or else the player on the opening leader's right."""
    named = pbn_values.seat((outcome(board.auction) or board.tags).get("Declarer", ""))
    leader = pbn_values.seat(board.tags.get("Play", ""))
    return named or (leader and BRIDGE.seats[BRIDGE.seats.index(leader) - 1])


def replay(board: Board, declarer: str, contract: str) -> Columns:
    """The board's cards in the order in which they fell, as far as that can be told."""
    play = Columns(declarer, contract.lstrip("1234567")[0], board.deal)
    if first := pbn_values.seat(board.tags.get("Play", "")):
        play.add_cells(first, cells_of(board.sections.get("Play", ()), BRIDGE) or [])
    return play


def is_unfinished(board: Board) -> bool:
    """Whether the play is still to go on, so that the Result tag counts only the tricks so far.

    PBN says so of any short play without a `*`. Some programs leave the `*` out after giving just the
    lead, so a result that the cards so far do not explain is taken as final.
    """
    rows = board.sections.get("Play", ())
    words = words_of(rows)
    if "+" in words:
        return True
    if "*" in words or sum(word[0] in SUITS for word in words) >= 52:
        return False
    cards = sum(len(cell.card) > 1 for cell in cells_of(rows, BRIDGE) or ())
    if not cards:
        return False
    result = board.tags.get("Result", "")
    counts = [int(count) for count in re.findall("[0-9]{1,2}", result)]
    if sum(counts) > cards // 4:
        return False
    contract, declarer = contract_of(board), declarer_of(board)
    if not result.isdecimal() or not contract or contract == "Pass" or not declarer:
        return True
    play = replay(board, declarer, contract)
    return len(play.cards) < cards or play.won == sum(counts)
