"""The boards of a match: from a seed, or from a file of solved deals."""

import os
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import partial
from itertools import islice, permutations
from pathlib import Path

from bidsys.deals import random_deals
from bidsys.deals.lessons import conditions
from bidsys.errors import BidsysError, FileError, HandError
from bidsys.formats import Board
from bidsys.games import BRIDGE, Auction, Deal, Game
from bidsys.games.game import CallsLike
from bidsys.scoring.cycle import board_conditions
from bidsys.text import printable, quoted

UNSOLVED = "-" * 20
TRICKS = re.compile(r"[0-9a-d-]{20}")

_SOLVED_LINE = re.compile(r"([NESW]:[^\t]+)\t([0-9a-dA-D]{20})")
_LONGEST_LINE = 1000
# A stride through the 24 orders, so that the first few already differ in their majors.
_SUIT_ORDERS = [list(permutations(range(4)))[step * 17 % 24] for step in range(24)]
_MOST_VARIANTS = 16 * len(_SUIT_ORDERS)


@dataclass(frozen=True, slots=True)
class MatchBoard:
    """A board to be played, with what is known of its double-dummy table.

    Attributes:
        deal: PBN from the first seat.
        tricks: North's tricks as declarer in ♣ ♦ ♥ ♠ NT, then East's, South's and West's,
            each as a hexadecimal digit, or `-` if it is unknown.
        line: The line of solved deals that the board is a variant of, or None.
        game: Only a board of bridge has a table or a line.
    """

    number: int
    deal: str
    dealer: str
    vulnerable: str
    tricks: str = UNSOLVED
    line: int | None = None
    game: Game = field(default=BRIDGE, repr=False, kw_only=True)

    def __post_init__(self) -> None:
        if not isinstance(self.tricks, str) or not TRICKS.fullmatch(self.tricks):
            raise BidsysError(f"tricks are 20 digits from 0 to d, or dashes, not {quoted(self.tricks)}")
        object.__setattr__(self, "deal", str(self.deal))
        object.__setattr__(self, "dealer", self.game.seat(self.dealer))
        vulnerable = self.game.vulnerability(self.vulnerable)
        object.__setattr__(self, "vulnerable", vulnerable if self.game.has_vulnerability else "None")

    def _cards(self) -> Deal:
        return self.game.deal(self.deal)

    def _auction(self, calls: CallsLike = ()) -> Auction:
        exposed = None if self.game.fixed_sides else self._cards().exposed
        return self.game.auction(calls, self.dealer, self.vulnerable, exposed=exposed)


def cell(declarer: str, strain: str) -> int:
    """Where `MatchBoard.tricks` holds a contract's tricks."""
    return 5 * BRIDGE.seats.index(declarer) + BRIDGE.strains.index(strain)


def origin(board: MatchBoard) -> int | str:
    """What the boards that are not independent have in common: their solved line, or their cards."""
    return board.line or board.deal


def game_name(game: Game) -> str:
    """A game as a message names it."""
    return game.name if game is BRIDGE else f"{game.name} with {len(game.seats)} players"


def match_board(board: MatchBoard | Board, place: int, game: Game) -> MatchBoard:
    """A board of a file as a match plays it. `place` numbers it if it has no whole number."""
    if isinstance(board, MatchBoard):
        if board.game is not game:
            raise BidsysError(
                f"board {board.number} is for {game_name(board.game)}, not for {game_name(game)}"
            )
        return board
    if not isinstance(board, Board):
        raise BidsysError(f"board {place} cannot be played: {quoted(board, 200)}")
    if board.deal is None:
        raise BidsysError(f"board {board.number or place} has no full deal")
    number = int(board.number) if re.fullmatch(r"[0-9]{1,18}", board.number) else place
    return MatchBoard(number, game.deal(board.deal).pbn(), board.dealer, board.vulnerable, game=game)


def seeded_boards(count: int, seed: int = 1, game: Game = BRIDGE) -> list[MatchBoard]:
    """Random boards, numbered from 1, with the dealer and vulnerability of their numbers."""
    if not isinstance(count, int) or count < 1:
        raise BidsysError(f"a match has 1 board or more, not {quoted(count)}")
    deals = enumerate(islice(random_deals(seed, game), count), 1)
    return [MatchBoard(number, deal.pbn(), *conditions(number, game), game=game) for number, deal in deals]


def solved_boards(
    path: str | os.PathLike[str], first: int = 1, last: int | None = None, *, variants: int = 1
) -> Iterator[MatchBoard]:
    """The boards on some lines of a solved-deals file, from `first` to `last` inclusive.

    A line gives `variants` boards: itself, then the same cards with the suits exchanged and another
    dealer or vulnerability.

    Raises:
        FileError: While iterating, if the file cannot be read, ends too soon or has a faulty line.
    """
    if not 1 <= variants <= _MOST_VARIANTS:
        raise BidsysError(f"a line has from 1 to {_MOST_VARIANTS} variants, not {quoted(variants)}")
    if first < 1 or (last is not None and last < first):
        raise BidsysError(f"lines {first} to {last or 'the end'} are no range: lines count up from 1")
    name, line = printable(os.fspath(path)), 0
    for line, text in enumerate(_lines(path), 1):
        if line >= first and text:
            deal, tricks = _parse(text, f"{name}:{line}")
            for index in range(variants):
                turn, order = divmod(index, len(_SUIT_ORDERS))
                cards, table = _exchange(deal, tricks, _SUIT_ORDERS[order])
                dealer, vulnerable = board_conditions(line + order + turn)
                yield MatchBoard((line - 1) * variants + index + 1, cards, dealer, vulnerable, table, line)
        if line == last:
            return
    if line < (last or first):
        raise FileError(f"{name} has no line {last or first}: it ends at line {line}")


def holds_solved_deals(path: str) -> bool:
    """Whether a file is one of solved deals, by its name or its first line."""
    if path.lower().endswith(".tsv"):
        return True
    regular = os.path.isfile(path)  # noqa: PTH113 - never raises. A pipe can be read only once.
    return regular and bool(_SOLVED_LINE.match(next(filter(None, _lines(path)), "")))


def _lines(path: str | os.PathLike[str]) -> Iterator[str]:
    try:
        with Path(path).open(encoding="utf-8-sig", errors="replace") as stream:
            yield from map(str.strip, iter(partial(stream.readline, _LONGEST_LINE), ""))
    except (OSError, ValueError) as error:
        raise FileError(f"cannot read {printable(os.fspath(path))}: {cause(error)}") from error


def cause(error: Exception) -> str:
    """Why the operating system refused, to follow a colon."""
    return str(getattr(error, "strerror", None) or error).lower()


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
