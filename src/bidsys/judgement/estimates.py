"""The estimates that a condition can name. The same one serves every state."""

from collections.abc import Callable
from functools import lru_cache, partial
from typing import Any

from bidsys.games import BRIDGE, PASS, Call
from bidsys.judgement import payoffs
from bidsys.judgement.model import models
from bidsys.judgement.outlook import STRAINS, THEM, US
from bidsys.judgement.payoffs import FORMS
from bidsys.rules.language.nodes import CALL, NUMBER, SUIT, TEXT
from bidsys.rules.language.scope import Signature
from bidsys.rules.logic.cache import interned
from bidsys.rules.logic.grid import Array

SIGNATURES = {
    "tricks": Signature((SUIT,), "The tricks that we can expect as declarers in a strain."),
    "their_tricks": Signature((SUIT,), "The tricks that the opponents can expect as declarers in a strain."),
    "chance": Signature((SUIT, NUMBER), "The chance, from 0 to 1, that we take at least so many tricks."),
    "their_chance": Signature((SUIT, NUMBER), "The chance that the opponents take at least so many."),
    "expected_score": Signature(
        (CALL, TEXT, NUMBER, NUMBER, NUMBER),
        "Our average score if the call ends the auction. Then, optionally: the form of scoring, our "
        "part-score, theirs, and the risk of a double.",
        optional=4,
        forms=FORMS,
    ),
}

Contest = tuple[int, int, bool, tuple[bool, ...]]
"""The rank of the last bid, how it is doubled, whether it is ours, and whether each side is vulnerable."""

_Payoff = tuple[Any, ...]
"""A function of `payoffs`, then its arguments but for the spread."""


class Curve:
    """A payoff for each twentieth of a trick. It is an object so that it can be the key of a cache."""

    __slots__ = ("values",)

    def __init__(self, payoff: _Payoff, side: int, setting: tuple[float, int]) -> None:
        (function, *args), (spread, claimed) = payoff, setting
        self.values: Array = function(*args, spread)
        if claimed:
            self.values = self.values.take(payoffs.trusted(claimed, models()[side].trust[claimed]))


class Estimate:
    """A number that rises (or with a `sign` of -1, falls) with one side's tricks in one strain.

    Attributes:
        written: Its name and arguments.
        side_and_strain: That side, and the strain's place among `STRAINS`.
    """

    __slots__ = ("__weakref__", "payoff", "side_and_strain", "sign", "written")

    def __init__(
        self, written: tuple[object, ...], side: int, strain: str, payoff: _Payoff, sign: int
    ) -> None:
        self.written, self.side_and_strain, self.sign = written, (side, STRAINS[strain]), sign
        self.payoff = payoff


_estimate = interned(Estimate)

curve_of = lru_cache(4096)(Curve)
"""The curve of a payoff for a side, given a spread and the level that partner or they have bid."""


def _tricks(contest: Contest | None, strain: str, side: int = US) -> Estimate | None:
    if not strain:
        return None
    written = "tricks" if side == US else "their_tricks", strain
    return _estimate(written, side, strain, (payoffs.tricks,), 1)


def _chance(contest: Contest | None, strain: str, wanted: float, side: int = US) -> Estimate | None:
    if not strain:
        return None
    wanted = min(round(wanted), 14)
    written = "chance" if side == US else "their_chance", strain, wanted
    return _estimate(written, side, strain, (payoffs.chances, wanted), 1)


def _expected_score(
    contest: Contest,
    call: Call,
    form: str = "imps",
    part_score: float = 0,
    their_part_score: float = 0,
    risk: float = 0.5,
) -> Estimate | None:
    rank, doubled, ours, vulnerable = contest
    if call.rank >= 0:
        bid, doubled, ours = call, 0, True
    else:
        bid, doubled = BRIDGE.bids[rank] if rank >= 0 else PASS, doubled if call is PASS else len(call.text)
    if not 1 <= bid.level <= 7:
        return None
    if ours:
        stakes = payoffs.Stakes(form, vulnerable[0], part_score, round(risk, 2))
    else:  # whether their contract is doubled is up to this call
        stakes = payoffs.Stakes(form, vulnerable[1], their_part_score, 0)
    payoff = payoffs.scores, bid, doubled, stakes
    return _estimate(("expected_score", call), US if ours else THEM, bid.strain, payoff, 1 if ours else -1)


FUNCTIONS: dict[str, Callable[..., Estimate | None]] = {
    "tricks": _tricks,
    "their_tricks": partial(_tricks, side=THEM),
    "chance": _chance,
    "their_chance": partial(_chance, side=THEM),
    "expected_score": _expected_score,
}
"""Each estimate, from a contest if it is a score, and its arguments. None stands for 0: no contract."""
