"""The boards of a match."""

import re
from dataclasses import dataclass, field
from itertools import islice

from bidsys.deals import random_deals
from bidsys.deals.lessons import conditions
from bidsys.errors import BidsysError
from bidsys.formats import Board
from bidsys.games import BRIDGE, Auction, Deal, Game
from bidsys.games.game import CallsLike
from bidsys.text import quoted

_UNSOLVED = "-" * 20
_TRICKS = re.compile(r"[0-9a-d-]{20}")


@dataclass(frozen=True, slots=True)
class MatchBoard:
    """A board to be played, with what is known of its double-dummy table.

    Attributes:
        deal: PBN from the first seat.
        tricks: North's tricks as declarer in ♣ ♦ ♥ ♠ NT, then East's, South's and West's,
            each as a hexadecimal digit, or `-` if it is unknown.
        line: The line of solved deals that the board is a variant of, or None.
        game: The board's game. `tricks` and `line` are used only in bridge.
    """

    number: int
    deal: str
    dealer: str
    vulnerable: str
    tricks: str = _UNSOLVED
    line: int | None = None
    game: Game = field(default=BRIDGE, repr=False, kw_only=True)

    def __post_init__(self) -> None:
        if not isinstance(self.tricks, str) or not _TRICKS.fullmatch(self.tricks):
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
    """The index in `MatchBoard.tricks` of a declarer and strain."""
    return 5 * BRIDGE.seats.index(declarer) + BRIDGE.strains.index(strain)


def origin(board: MatchBoard) -> int | str:
    """A key that is equal for boards that are not independent: their solved line, or else their deal."""
    return board.line or board.deal


def game_name(game: Game) -> str:
    """The name of a game, for a message."""
    return game.name if game is BRIDGE else f"{game.name} with {len(game.seats)} players"


def match_board(board: MatchBoard | Board, place: int, game: Game) -> MatchBoard:
    """Convert a board to a `MatchBoard`. It is numbered `place` if it has no whole number of its own."""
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
