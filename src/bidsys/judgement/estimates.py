"""The estimates that a condition can name. Each is the average of a payoff over one side's tricks."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from bidsys.games import BRIDGE, PASS, Call
from bidsys.judgement import payoffs
from bidsys.judgement.features import STRAINS
from bidsys.judgement.payoffs import FORMS, TRICKS
from bidsys.rules.language.nodes import CALL, NUMBER, SUIT, TEXT
from bidsys.rules.language.scope import Signature

US, THEM = 0, 1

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


class Estimate(NamedTuple):
    """The average of a payoff.

    Attributes:
        written: Its name and arguments.
        payoff: For each number of tricks that the side may take as declarers in the strain.
    """

    written: tuple[object, ...]
    side: int
    strain: str
    payoff: tuple[float, ...]

    @property
    def place(self) -> int:
        """The row of a context's odds over which the payoff is averaged."""
        return 2 * STRAINS[self.strain] + self.side


def _tricks(contest: Contest | None, strain: str, side: int = US) -> Estimate | None:
    written = "tricks" if side == US else "their_tricks", strain
    return Estimate(written, side, strain, TRICKS) if strain else None


def _chance(contest: Contest | None, strain: str, wanted: float, side: int = US) -> Estimate | None:
    wanted = min(round(wanted), len(TRICKS))
    written = "chance" if side == US else "their_chance", strain, wanted
    return Estimate(written, side, strain, tuple(each >= wanted for each in TRICKS)) if strain else None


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
    scores = payoffs.by_tricks(bid, doubled, stakes)
    payoff = scores if ours else tuple(-score for score in scores)
    return Estimate(("expected_score", call), US if ours else THEM, bid.strain, payoff)


FUNCTIONS: dict[str, Callable[..., Estimate | None]] = {
    "tricks": _tricks,
    "their_tricks": partial(_tricks, side=THEM),
    "chance": _chance,
    "their_chance": partial(_chance, side=THEM),
    "expected_score": _expected_score,
}
"""Each estimate, from a contest if it is a score, and its arguments. None stands for 0: no contract."""
