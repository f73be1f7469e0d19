"""What an auction is worth: double dummy in bridge, and with the cards played out in Bridgeote."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from bidsys.games import BRIDGE, Auction, Contract, Deal, Game
from bidsys.play import Play, play_out
from bidsys.scoring import imps, score
from bidsys.scoring.bridgeote import DealScore
from bidsys.scoring.duplicate import BOOK
from bidsys.system import System


class Outcome(NamedTuple):
    """The result of a board at one table. `TableResult` describes the fields that both have.

    Attributes:
        doubled: The same as `score`, had a failing contract been doubled.
    """

    score: int = 0
    doubled: int = 0
    tricks: int | None = None
    points: int | None = None
    made: bool | None = None
    scores: tuple[int, ...] = ()


def swing(game: Game, first: int, second: int) -> float:
    """What side A wins by the scores of the two tables: IMPs, or in Bridgeote points for each player.

    Over the two tables each side fills every seat once, even where the seats are odd in number.
    """
    return imps(first - second) if game is BRIDGE else (first - second) / len(game.seats)


def solved_outcome(auction: Auction, tricks: int | None) -> Outcome:
    """The outcome of a bridge auction whose declarer takes `tricks` tricks."""
    contract, declarer = auction.contract, auction.declarer
    if contract is None or declarer is None or tricks is None:
        return Outcome()
    sign, vulnerable = 1 if declarer in "NS" else -1, auction.is_vulnerable(declarer)
    if_doubled = _doubled_if_failing(contract, tricks >= contract.level + BOOK)
    return Outcome(
        sign * score(contract, tricks, vulnerable), sign * score(if_doubled, tricks, vulnerable), tricks
    )


def played_outcome(deal: Deal, auction: Auction, readers: Sequence[System], player: str) -> Outcome:
    """Play a Bridgeote auction out. `readers` are the two sides' systems, or one for both, or none."""
    if auction.contract is None:
        return Outcome(scores=(0,) * len(deal.seats))
    ours, theirs, *_ = *readers, None, None
    play = play_out(Play.start(deal, auction, system=ours, opponents=theirs), player)
    real = play.score()
    if_doubled = replace(real, contract=_doubled_if_failing(real.contract, real.made))
    scores = tuple(play.points().values())
    return Outcome(
        _score_difference(real, auction),
        _score_difference(if_doubled, auction),
        play.result,
        real.points,
        real.made,
        scores,
    )


def read_alike(auction: Auction, a: System, b: System) -> bool:
    """Whether each call shows the same hands, whichever of two systems sits first."""
    pairs = zip(a.read(auction, opponents=b), b.read(auction, opponents=a), strict=True)
    return all(one.hands is other.hands for one, other in pairs)


def _doubled_if_failing(contract: Contract, made: bool) -> Contract:
    return contract if made or contract.doubled else Contract(contract.bid, 1)


def _score_difference(deal: DealScore, auction: Auction) -> int:
    """What the first, third and fifth seats score, less what the others do."""
    scores = [deal.takers if seat in auction.takers else deal.defenders for seat in auction.game.seats]
    return sum(scores[::2]) - sum(scores[1::2])
