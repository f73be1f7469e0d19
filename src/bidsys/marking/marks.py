"""A player's call beside the sheet's, with the reason for the difference and its expected cost."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from bidsys.games import Call, Hand
from bidsys.lookahead import LAYOUTS, scoring_for, weigh
from bidsys.marking.departure import DepartingCall
from bidsys.marking.reasons import BREACHES, Agreed, Reason, broken_agreement, reason_for
from bidsys.rules import Decision, Meaning, Position


class Kind(StrEnum):
    """How a call stands to the sheet's."""

    SAME = "same"
    AGREEMENT = "agreement"
    JUDGEMENT = "judgement"


class Cost(NamedTuple):
    """What a call should lose to the sheet's, and half the 95% interval. A gain is negative."""

    imps: float
    margin: float

    def rounded(self, unit: str) -> float:
        """The figure that a player is shown: tenths of an IMP, or whole points."""
        return round(self.imps, int(unit == "IMPs"))


@dataclass(frozen=True, slots=True)
class Mark:
    """A player's call beside the sheet's.

    Attributes:
        decision: The sheet's call, with its rule.
        meaning: What the player's call means in the system.
        cost: None if it was not asked for.
        reason: Why the call differs, unless it is the sheet's.
        misfits: What the call shows and the hand does not hold, in the system's language.
        broken: The agreement that the call breaks, if any.
        unit: That of the cost: `IMPs`, or `points` in Bridgeote.
    """

    decision: Decision
    meaning: Meaning
    cost: Cost | None
    reason: Reason | None = None
    misfits: tuple[str, ...] = ()
    broken: Agreed | None = None
    unit: str = "IMPs"

    @property
    def call(self) -> Call:
        """The player's call."""
        return self.meaning.call

    @property
    def kind(self) -> Kind:
        """Whether the call is the sheet's, and if not, how it differs."""
        if self.reason is None:
            return Kind.SAME
        return Kind.AGREEMENT if self.reason in BREACHES else Kind.JUDGEMENT


def mark(position: Position, hand: Hand | str, call: Call | str, *, layouts: int = LAYOUTS) -> Mark:
    """Mark the call that a hand made. Only what its player could see counts: the hand and the calls.

    >>> import bidsys
    >>> found = mark(bidsys.load("sayc").position(), "AJ92.874.JT6.AQ3", "1NT", layouts=0)
    >>> print(found.decision.call, found.kind, found.reason, found.misfits)
    1C agreement misleading ('15-17 HCP',)

    Args:
        layouts: On how many layouts the two calls are bid out for the cost. With 0 there is no cost.

    Raises:
        BidsysError: If the hand or the call cannot be read, the call is illegal, or the auction is over.
    """
    cards = position.auction.game.hand(hand)
    decision, meaning = position.bid(cards), position.meaning(call)
    scoring = scoring_for(position.auction)
    if meaning.read_as == decision.call:
        return Mark(decision, meaning, Cost(0, 0) if layouts else None, unit=scoring.unit)
    cost = None
    if layouts:
        (weighed,) = weigh(position, cards, [meaning.call], layouts, scoring=scoring)
        cost = Cost(0 - weighed.imps, weighed.margin)
    made = DepartingCall(position, cards, decision, meaning)
    reason = reason_for(made)
    return Mark(decision, meaning, cost, reason, made.misfits, broken_agreement(made, reason), scoring.unit)
