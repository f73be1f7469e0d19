"""Measures of a Bridgeote hand. Those that take a strain also take TA and SA."""

from collections.abc import Callable
from functools import cache
from itertools import takewhile

from bidsys.eval.honours import counting
from bidsys.eval.measure import Measure, Part, SuitMeasure, SumMeasure
from bidsys.games import SUITS
from bidsys.games.bridgeote import belote, card_values, is_trump


def _representative(suit: str, strain: str) -> tuple[str, str]:
    """A standard suit and strain with the same ranking and points, so that equivalent cases share tables."""
    return "S", strain if strain in ("TA", "SA") else "S" if strain == suit else "H"


@cache
def _points(suit: str, strain: str, ranks: str = "ATRDBV987") -> Part:
    values = card_values(suit, strain)
    return lambda holding: sum(values[rank] for rank in holding if rank in ranks)


@cache
def _masters(suit: str, strain: str) -> Part:
    order = "".join(card_values(suit, strain))
    side_suit = strain in SUITS and strain != suit

    def masters(holding: str) -> int:
        run = len(list(takewhile(holding.__contains__, order[:2] if side_suit else order[:7])))
        runs = run >= 2 and len(holding) >= 4 and (strain != "SA" or len(holding) + run >= 7)
        return len(holding) if runs and not side_suit else run

    return masters


def _nothing(holding: str) -> int:
    return 0


def _in_every_suit(part: Part) -> Callable[[str], Part]:
    return lambda suit: part


MEASURES: list[Measure] = [
    SumMeasure(
        name="card_points",
        doc="What the cards are worth with x as the strain.",
        topic="Points",
        params=("strain",),
        part=lambda suit, strain: _points(*_representative(suit, strain)),
    ),
    SumMeasure(
        name="top_points",
        unit="{} points in jacks, nines and aces",
        doc="What the jacks, nines and aces are worth at Tout-Atout.",
        topic="Points",
        part=lambda suit: _points("S", "TA", "V9A"),
    ),
    SumMeasure(
        name="belotes",
        unit="{} points in belotes for {}",
        doc="What the hand announces with x as the strain: 20 for each king and queen of trumps, or 30 with "
        "the bridgeote.",
        topic="Points",
        params=("strain",),
        part=lambda suit, strain: belote if is_trump(suit, strain) else _nothing,
        step=10,
    ),
    SuitMeasure(name="belote", doc="What this suit would announce as trumps.", topic="Points", of=belote),
    SumMeasure(
        name="masters",
        doc="Master tricks with x as the strain: the top cards of each suit in sequence, or all of it with "
        "the top two and four cards (at Sans-Atout five, or the king too). "
        "Outside trumps, the ace and its ten.",
        topic="Tricks",
        params=("strain",),
        part=lambda suit, strain: _masters(*_representative(suit, strain)),
    ),
    *(
        SumMeasure(
            name=name, doc=f"The number of {name}.", topic="Honours", part=_in_every_suit(counting(rank))
        )
        for name, rank in {"jacks": "V", "nines": "9", "aces": "A", "tens": "T"}.items()
    ),
]
