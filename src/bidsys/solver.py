"""Bridge positions solved double dummy by endplay, which is imported on first use."""

from collections.abc import Iterable, Sequence
from importlib import import_module
from typing import TYPE_CHECKING, NamedTuple

from bidsys.errors import BidsysError
from bidsys.extras import how_to_install
from bidsys.games import BRIDGE, SUITS, Card
from bidsys.games.game import DealLike
from bidsys.threads import fork_safe_lock

if TYPE_CHECKING:
    from endplay.types import Deal

_SOLVING = fork_safe_lock()
"""Held around each use of endplay, which gives every caller the same workspace."""

_DENOMINATIONS = {"S": 0, "H": 1, "D": 2, "C": 3, "NT": 4}
_LARGEST_BATCH, _MOST_TABLES = 200, 32  # endplay's limits


class Problem(NamedTuple):
    """A position in which somebody has to play a card.

    Attributes:
        hands: The four holdings that are left in each hand, from North.
        leader: Who leads, or has led, to this trick.
        trick: The cards that are on the table.
    """

    hands: Sequence[Sequence[str]]
    strain: str
    leader: str
    trick: Sequence[Card] = ()


def require(user: str) -> None:
    """Import endplay for something that needs it.

    Raises:
        BidsysError: If it is not installed, or does not run here.
    """
    try:
        import_module("endplay.dds.solve")
    except ImportError as error:
        raise BidsysError(
            f"{user} needs the double-dummy solver. {how_to_install('solver', 'endplay')}"
        ) from error
    except (RuntimeError, OSError) as error:  # endplay loads its compiled library as it is imported
        raise BidsysError(f"{user} needs the double-dummy solver, which does not load: {error}") from error


def is_installed() -> bool:
    """Whether endplay is there. One that is there and does not load is for `require` to report."""
    try:
        require("")
    except BidsysError as error:
        return not isinstance(error.__cause__, ImportError)
    return True


def solve(deal: str, declarer: str, strain: str) -> int:
    """The tricks that declarer takes in a whole deal.

    Raises:
        BidsysError: If endplay is missing.
    """
    require("scoring boards that are not from a file of solved deals")
    from endplay.dds.analyse import analyse_start

    leader = BRIDGE.seats[(BRIDGE.seats.index(declarer) + 1) % len(BRIDGE.seats)]
    cards = _deal(Problem([hand.holdings for hand in BRIDGE.deal(deal)], strain, leader))
    with _SOLVING:
        return int(analyse_start(cards))


def tables(deals: Iterable[DealLike]) -> list[dict[str, dict[str, int]]]:
    """For each whole deal, the tricks of each declarer in each strain.

    Raises:
        BidsysError: If endplay is missing.
    """
    require("an exact table of tricks")
    from endplay.dds.ddtable import calc_all_tables
    from endplay.types import Denom, Player

    whole = [_deal(Problem([hand.holdings for hand in BRIDGE.deal(deal)], "NT", "N")) for deal in deals]
    strains = {strain: Denom(_DENOMINATIONS[strain]) for strain in BRIDGE.strains}
    found = []
    for start in range(0, len(whole), _MOST_TABLES):
        with _SOLVING:
            solved = calc_all_tables(whole[start : start + _MOST_TABLES])
        found += [
            {
                seat: {strain: int(table[denom, Player(place)]) for strain, denom in strains.items()}
                for place, seat in enumerate(BRIDGE.seats)
            }
            for table in solved
        ]
    return found


def best_tricks(problems: Iterable[Problem]) -> list[int]:
    """For each position, how many of the remaining tricks the side to play can take."""
    return [max(cards.values()) for cards in _solved(problems, every_card=False)]


def tricks_by_card(problems: Iterable[Problem]) -> list[dict[Card, int]]:
    """For each position, the same after each legal card. It takes over twice as long."""
    return _solved(problems, every_card=True)


def _solved(problems: Iterable[Problem], *, every_card: bool) -> list[dict[Card, int]]:
    from endplay.dds.solve import SolveMode, solve_all_boards

    deals = [_deal(problem) for problem in problems]
    mode = SolveMode.Default if every_card else SolveMode.OptimalOne
    found = []
    for start in range(0, len(deals), _LARGEST_BATCH):
        with _SOLVING:
            boards = solve_all_boards(deals[start : start + _LARGEST_BATCH], mode)
        found += [
            {Card(SUITS[card.suit], card.rank.abbr): tricks for card, tricks in board} for board in boards
        ]
    return found


def _deal(problem: Problem) -> "Deal":
    from endplay.types import Deal, Denom, Player

    text = "N:" + " ".join(".".join(holdings) for holdings in problem.hands)
    deal = Deal(text, Player(BRIDGE.seats.index(problem.leader)), Denom(_DENOMINATIONS[problem.strain]))
    for card in problem.trick:
        deal.play(str(card), from_hand=False)
    return deal
