"""The files of dealing machines: DUP, BRI and DGE. What their records hold, and how they are written.

A record has a fixed length and no line end. Its place gives the board's number, and the number gives
the dealer and the vulnerability.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from bidsys.errors import FileError
from bidsys.formats.board import Board
from bidsys.games import BRIDGE, SUITS, Deal
from bidsys.scoring.cycle import board_conditions
from bidsys.text import quoted

RANKS = BRIDGE.deck.ranks
SUIT_MARKS = "\x06\x03\x04\x05"  # the suit symbols of DOS, from spades down
NUMBERED, SPELLED = 78, 68
"""The length of a deal as three hands of card numbers, and as four hands of suit marks and ranks."""


@dataclass(frozen=True, slots=True)
class Machine:
    """One of the formats.

    Attributes:
        size: The length of a record.
        numbers: Where in a record the deal stands as card numbers, if it does.
        letters: Where it stands as suit marks and ranks, if it does.
    """

    name: str
    size: int
    numbers: slice | None = None
    letters: slice | None = None


DUP = Machine("DUP", 156, slice(0, NUMBERED), slice(NUMBERED, NUMBERED + SPELLED))
BRI = Machine("BRI", 128, numbers=slice(0, NUMBERED))
DGE = Machine("DGE", 128, letters=slice(0, SPELLED))

_MOST_IN_DUP = 99
_ADVICE = "A .pbn file holds any boards"


def machine_for(file: str) -> Machine | None:
    """The format that the ending of a file's name asks for, if it is a dealing machine's.

    >>> machine_for("MONDAY.DUP").name, machine_for("monday.pbn")
    ('DUP', None)
    """
    return next((each for each in (DUP, BRI, DGE) if file.upper().endswith(f".{each.name}")), None)


def require_room(file: str, first: int, count: int) -> None:
    """Check that a file with this name can hold `count` boards, numbered from `first`.

    Raises:
        FileError: If it is a dealing machine's file, and cannot.
    """
    machine = machine_for(file)
    if machine is DUP and count > _MOST_IN_DUP:
        raise _refusal(file, f"DUP holds at most {_MOST_IN_DUP} boards", "A .bri or .dge file holds more")
    if machine is DUP and not 1 <= first <= _MOST_IN_DUP:
        raise _refusal(file, f"DUP starts at a board from 1 to {_MOST_IN_DUP}, not at {first}")
    if machine and machine is not DUP and first != 1:
        advice = "A .dup file can start at another"
        raise _refusal(file, f"{machine.name} always starts at board 1, not at {first}", advice)


def export(boards: Iterable[Board], file: str, machine: Machine) -> Iterator[str]:
    """The records of a file. Only the deals are kept.

    Raises:
        FileError: While iterating, if a board would come back with another number, dealer or vulnerability.
    """
    deals = _in_order(boards, file, machine)
    if machine is BRI:
        yield from (_numbers(deal) + " " * 32 + "\0" * 18 for _, deal in deals)
    elif machine is DGE:
        yield from (_letters(deal) + "\0" * 60 for _, deal in deals)
    else:
        whole_set = list(deals)
        for place, (number, deal) in enumerate(whole_set):
            # Random hands, counted forwards, the first board, no copies, and how many boards.
            settings = "\0" * 10 if place else f"YN{number:<3}0 {len(whole_set):02} "
            yield _numbers(deal) + _letters(deal) + settings


def _in_order(boards: Iterable[Board], file: str, machine: Machine) -> Iterator[tuple[int, Deal]]:
    """Each board's number and deal, checked. A board without a number takes the next."""
    first = count = 0
    for count, board in enumerate(boards, 1):
        if not re.fullmatch(r"[0-9]{0,9}", board.number):
            raise _refusal(file, f"{machine.name} cannot hold the board number {quoted(board.number)}")
        if count == 1:
            first = int(board.number or 1)
        require_room(file, first, count)
        number = first + count - 1
        if (given := int(board.number or number)) != number:
            found = "comes twice" if first <= given < number else f"follows board {number - 1}"
            raise _refusal(file, f"board {given} {found}, and {machine.name} holds each once, in order")
        yield number, _deal(board, number, file, machine)
    if not count:
        raise FileError(f"{file} was not written: there is no board")


def _deal(board: Board, number: int, file: str, machine: Machine) -> Deal:
    if board.deal is None:
        raise _refusal(file, f"board {number} has no full deal, which a dealing machine needs")
    if board.deal.hands[0].deck != BRIDGE.deck:
        raise _refusal(file, f"board {number} is not a deal of bridge")
    dealer, vulnerable = board_conditions(number)
    if (board.dealer, board.vulnerable) != (dealer, vulnerable):
        raise _refusal(
            file,
            f"board {number} has dealer {board.dealer} and {board.vulnerable} vulnerable, but in "
            f"{machine.name} its number gives it dealer {dealer} and {vulnerable} vulnerable",
        )
    return board.deal


def _numbers(deal: Deal) -> str:
    cards = (card for hand in deal.hands[:3] for card in hand)
    return "".join(f"{SUITS.index(card.suit) * 13 + RANKS.index(card.rank) + 1:02}" for card in cards)


def _letters(deal: Deal) -> str:
    return "".join(mark + held for hand in deal for mark, held in zip(SUIT_MARKS, hand.holdings, strict=True))


def _refusal(file: str, cause: str, advice: str = _ADVICE) -> FileError:
    return FileError(f"{file} was not written: {cause}. {advice}")
