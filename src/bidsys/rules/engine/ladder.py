"""The bids that are left after a given one, as tables that conditions look up."""

from collections.abc import Iterable
from functools import cache

from bidsys.games import PASS, Call, Game

_BEYOND = Call("-", level=999, rank=999)
"""Stands for a bid past the top of the ladder."""


class Ladder:
    """The bids that are left after the bid of some rank.

    Attributes:
        bid: That bid, or a pass.
        cheapest: The lowest in each strain.
        jumps: How many levels each of them skips, by its rank.
        goals: For each of the game's goals, the bid that reaches it in each strain.
    """

    __slots__ = ("bid", "cheapest", "goals", "jumps")

    def __init__(self, game: Game, rank: int) -> None:
        self.bid = last = game.bids[rank] if rank >= 0 else PASS
        left = {strain: game.above(last, strain) for strain in ("", *game.strains)}
        self.cheapest = {strain: bids[0] if bids else _BEYOND for strain, bids in left.items()}
        self.jumps = {bid.rank: sum(each.rank < bid.rank for each in left[bid.strain]) for bid in game.bids}
        self.jumps |= {PASS.rank: 0, _BEYOND.rank: 0}
        self.goals = {
            name: {strain: game.goal(name, strain) or _BEYOND for strain in left} for name in game.goals
        }

    def cheapest_first(self, strains: Iterable[str]) -> tuple[str, ...]:
        """Some strains, in the order of their next bids."""
        return tuple(sorted(strains, key=lambda strain: self.cheapest[strain].rank))


ladder_above = cache(Ladder)
"""The one ladder for a game and a rank."""
