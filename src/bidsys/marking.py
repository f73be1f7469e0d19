"""Marks one call of one hand: the same as the sheet's, a broken agreement, or a difference of judgement."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from bidsys.games import BRIDGE, PASS, Call, Hand
from bidsys.lookahead import LAYOUTS, Scoring, weigh
from bidsys.rules import Decision, Meaning, Position


class Kind(StrEnum):
    """How a call stands to the sheet's."""

    SAME = "same"
    AGREEMENT = "agreement"
    JUDGEMENT = "judgement"


class Reason(StrEnum):
    """Why a call is a broken agreement, for the first four, or else a difference of judgement."""

    FORCING = "forcing"  # it passes in a forcing auction
    MISLEADING = "misleading"  # it shows what the hand does not hold
    UNDEFINED = "undefined"  # the system gives it no meaning
    CONVENTION = "convention"  # the hand had to use a convention
    CLOSE = "close"  # the sheet itself finds the decision close
    STRETCH = "stretch"  # it would be right with a point more or less
    CHOICE = "choice"  # it misleads partner in nothing that was agreed
    SEQUEL = "sequel"  # an earlier call had already left the system


_BROKEN = {Reason.FORCING, Reason.MISLEADING, Reason.UNDEFINED, Reason.CONVENTION}


class Cost(NamedTuple):
    """The IMPs that a call should lose to the sheet's, and half their 95% interval. A gain is negative."""

    imps: float
    margin: float


@dataclass(frozen=True, slots=True)
class Mark:
    """A player's call beside the sheet's."""

    decision: Decision
    meaning: Meaning
    reason: Reason | None = None
    misfits: tuple[str, ...] = ()
    cost: Cost | None = None

    @property
    def call(self) -> Call:
        """The player's call."""
        return self.meaning.call

    @property
    def kind(self) -> Kind:
        """Whether the call is the sheet's, and if not, how it differs."""
        if self.reason is None:
            return Kind.SAME
        return Kind.AGREEMENT if self.reason in _BROKEN else Kind.JUDGEMENT


def mark(position: Position, hand: Hand | str, call: Call | str, *, layouts: int = LAYOUTS) -> Mark:
    """Mark a call."""
    game = position.auction.game
    cards = game.hand(hand)
    decision, meaning = position.bid(cards), position.meaning(call)
    if meaning.call == decision.call:
        return Mark(decision, meaning, cost=Cost(0, 0))
    cost = None
    if layouts and game is BRIDGE:
        (weighed,) = weigh(position, cards, [meaning.call], layouts, scoring=Scoring(position.auction, {}))
        cost = Cost(0 - weighed.imps, weighed.margin)
    misfits = tuple(meaning.misfits(cards))
    if meaning.call is PASS and position.forced:
        reason = Reason.FORCING
    elif misfits:
        reason = Reason.MISLEADING
    elif decision.meaning.artificial:
        reason = Reason.CONVENTION
    else:
        reason = Reason.CHOICE
    return Mark(decision, meaning, reason, misfits, cost)
