"""The boards in a file of solved deals."""

import os
import re
from collections.abc import Iterator
from itertools import dropwhile, permutations

from bidsys.errors import BidsysError, FileError, HandError
from bidsys.formats.disk import file_name
from bidsys.formats.files import read_text
from bidsys.games import BRIDGE
from bidsys.match.boards import MatchBoard
from bidsys.scoring.cycle import board_conditions
from bidsys.text import quoted

_SOLVED_LINE = re.compile(r'(?i)"?([NESW]:[^\t,;"]+)"?[\t,;]"?([0-9a-d]{20})"?(?:[\t,;].*)?')
_LIKE_A_DEAL = re.compile(r"(?i)\.[2-9AKQJT]*\.[2-9AKQJT]*\.|[0-9a-d]{20}")
_TITLE_LINES = 10
# A stride through the 24 orders, so that the first few already differ in their majors.
_SUIT_ORDERS = [list(permutations(range(4)))[step * 17 % 24] for step in range(24)]
_MOST_VARIANTS = 16 * len(_SUIT_ORDERS)


def solved_boards(
    path: str | os.PathLike[str],
    first: int = 1,
    last: int | None = None,
    *,
    variants: int = 1,
    encoding: str | None = None,
) -> Iterator[MatchBoard]:
    """The boards on some lines of a solved-deals file, from `first` to `last` inclusive.

    A line gives `variants` boards: itself, then the same cards with the suits exchanged and another
    dealer or vulnerability. A title and empty lines are not counted.

    Raises:
        FileError: While iterating, if the file cannot be read, ends too soon or has a faulty line.
    """
    if not 1 <= variants <= _MOST_VARIANTS:
        raise BidsysError(f"a line has from 1 to {_MOST_VARIANTS} variants, not {quoted(variants)}")
    if first < 1 or (last is not None and last < first):
        raise BidsysError(f"lines {first} to {last or 'the end'} are no range: lines count up from 1")
    name, line = file_name(path), 0
    for line, (place, text) in enumerate(_lines(path, encoding), 1):
        if line >= first:
            deal, tricks = _parse(text, f"{name}:{place}")
            for index in range(variants):
                turn, order = divmod(index, len(_SUIT_ORDERS))
                cards, table = _exchange(deal, tricks, _SUIT_ORDERS[order])
                dealer, vulnerable = board_conditions(line + order + turn)
                yield MatchBoard((line - 1) * variants + index + 1, cards, dealer, vulnerable, table, line)
        if line == last:
            return
    if line < (last or first):
        raise FileError(f"{name} has no line {last or first}: it ends at line {line}")


def holds_solved_deals(path: str, encoding: str | None = None) -> bool:
    """Whether a file is one of solved deals, by its name or its first line."""
    if path.lower().endswith(".tsv"):
        return True
    regular = os.path.isfile(path)  # noqa: PTH113 - never raises. A pipe can be read only once.
    return regular and bool(_SOLVED_LINE.match(next(_lines(path, encoding), (0, ""))[1]))


def _lines(path: str | os.PathLike[str], encoding: str | None) -> Iterator[tuple[int, str]]:
    """Each line with its number, skipping a title and empty lines, which a spreadsheet fills with commas."""
    lines = ((number, text.strip()) for number, text, _ in read_text(path, encoding) if text.strip(' \t,;"`'))
    return dropwhile(lambda line: line[0] <= _TITLE_LINES and not _LIKE_A_DEAL.search(line[1]), lines)


def _parse(text: str, where: str) -> tuple[str, str]:
    found = _SOLVED_LINE.fullmatch(text)
    if not found:
        raise FileError(f"{where}: expected a PBN deal, a tab and 20 digits from 0 to d, not {quoted(text)}")
    try:
        return BRIDGE.deal(found[1]).pbn(), found[2].lower()
    except HandError as error:
        raise FileError(f"{where}: {error}") from error


def _exchange(deal: str, tricks: str, order: tuple[int, ...]) -> tuple[str, str]:
    """The deal and its table when each suit, from spades down, takes the cards of the one in `order`."""
    hands = (hand.split(".") for hand in deal[2:].split())
    cards = " ".join(".".join(hand[suit] for suit in order) for hand in hands)
    columns = [*(3 - suit for suit in reversed(order)), 4]
    return f"N:{cards}", "".join(tricks[row + column] for row in range(0, 20, 5) for column in columns)
