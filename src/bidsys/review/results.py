"""What a board scored at the table, and its par."""

import re
from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple

from bidsys import solver
from bidsys.errors import BidsysError
from bidsys.formats import Board, pbn_values
from bidsys.formats.results import contract_of, declarer_of, is_unfinished
from bidsys.games import BRIDGE, Contract, Deal
from bidsys.scoring import par, score
from bidsys.scoring.duplicate import BOOK
from bidsys.scoring.par_contracts import DoubleDummyTable
from bidsys.tricks import estimate_tricks

_MOST_SOLVED = 100  # deals, at about a tenth of a second each
_TRICKS = BRIDGE.deck.hand_size
_PACKED = [(seat, strain) for seat in "NSEW" for strain in ("NT", "S", "H", "D", "C")]


class Result(NamedTuple):
    """A contract and what became of it. What is unknown is None, and so is a passed-out deal's contract.

    Attributes:
        tricks: Declarer's.
        score: From the side of the pair that is reviewed.
    """

    contract: Contract | None
    declarer: str | None
    tricks: int | None
    score: int | None


class ParResult(NamedTuple):
    """The result of perfect bidding and play.

    Attributes:
        score: From the side of the pair that is reviewed.
        contracts: Those that give it. There are none if the deal is passed out.
        source: Where the tricks come from: `file`, `solver` or `estimate`.
    """

    score: int
    contracts: tuple[Result, ...]
    source: str


class Tricks(NamedTuple):
    """A deal's double-dummy table, with its `ParResult.source`."""

    table: DoubleDummyTable
    source: str


def table_result(board: Board, side: str) -> Result | None:
    """What a side scored on a board. It is None if the file does not tell the contract."""
    name, declarer = contract_of(board), declarer_of(board)
    if name == "Pass":
        return Result(None, None, None, 0)
    if not name or not name[0].isdigit() or not declarer:
        return None
    contract, sign = BRIDGE.contract(name), 1 if declarer in side else -1
    tricks = None if is_unfinished(board) else pbn_values.result(board.tags.get("Result", ""), declarer)
    if tricks is not None:
        is_vulnerable = BRIDGE.auction((), board.dealer, board.vulnerable).is_vulnerable(declarer)
        return Result(contract, declarer, int(tricks), sign * score(contract, int(tricks), is_vulnerable))
    if given := re.match(r"(NS|EW)? *([+-]?[0-9]{1,4})\b", board.tags.get("Score", "")):
        sign = sign if given[1] is None else 1 if given[1] == side else -1
        return Result(contract, declarer, None, sign * int(given[2]))
    return Result(contract, declarer, None, None)


def par_result(board: Board, side: str, tricks: Tricks) -> ParResult:
    """Par for a side."""
    found = par(tricks.table, board.dealer, board.vulnerable)
    ours = found.score if side == "NS" else -found.score
    return ParResult(ours, tuple(Result(*each, ours) for each in found.contracts), tricks.source)


def tricks_of(boards: Iterable[Board], *, solve: bool) -> dict[Deal, Tricks]:
    """The table of each deal: the file's own, or else the solver's if that is quick, or else an estimate."""
    found: dict[Deal, Tricks | None] = {}
    for board in boards:
        if board.deal and not found.get(board.deal):
            table = _listed_table(board) or _packed_table(board)
            found[board.deal] = Tricks(table, "file") if table else None
    missing = [deal for deal, tricks in found.items() if not tricks]
    if solve and 0 < len(missing) <= _MOST_SOLVED:
        with suppress(BidsysError):  # there is no solver
            solved = [Tricks(table, "solver") for table in solver.tables(missing)]
            found.update(zip(missing, solved, strict=True))
    return {deal: tricks or _estimated(deal) for deal, tricks in found.items()}


def _estimated(deal: Deal) -> Tricks:
    table = {
        seat: {strain: min(max(round(tricks), 0), _TRICKS) for strain, tricks in row.items()}
        for seat, row in estimate_tricks(deal).items()
    }
    return Tricks(table, "estimate")


def _listed_table(board: Board) -> DoubleDummyTable | None:
    """The table of the tag OptimumResultTable, with a row for each declarer and strain."""
    rows = " ".join(board.sections.get("OptimumResultTable", ())).upper()
    cells = re.findall(r"\b([NESW]) +(NT|[NSHDC]) +([0-9]{1,2})\b", rows)
    return _whole({(seat, "NT" if strain == "N" else strain): int(tricks) for seat, strain, tricks in cells})


def _packed_table(board: Board) -> DoubleDummyTable | None:
    """The table of the tag DoubleDummyTricks, with a hexadecimal digit for each."""
    digits = board.tags.get("DoubleDummyTricks", "")
    if not re.fullmatch("[0-9a-dA-D]{20}", digits):
        return None
    return _whole({cell: int(digit, 16) for cell, digit in zip(_PACKED, digits, strict=True)})


def _whole(cells: dict[tuple[str, str], int]) -> DoubleDummyTable | None:
    """A table, unless it is incomplete or has one number for every strain in which nothing makes.

    Such a table hides the sacrifices. It shows itself by the two sides' tricks, which do not add up.
    """
    if len(cells) < len(_PACKED) or max(cells.values()) > _TRICKS:
        return None
    adds_up = all(cells["N", strain] + cells["E", strain] == _TRICKS for strain in BRIDGE.strains)
    if not adds_up and len({tricks for tricks in cells.values() if tricks <= BOOK}) <= 1:
        return None
    return {seat: {strain: cells[seat, strain] for strain in BRIDGE.strains} for seat in BRIDGE.seats}
