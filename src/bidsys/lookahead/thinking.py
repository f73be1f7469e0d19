"""Settles a close decision by looking ahead."""

from bidsys.games import Call, Hand
from bidsys.lookahead.games import scoring_for
from bidsys.lookahead.weighing import WORTH_GOING_ON, Weighed, weigh
from bidsys.rules import Position, Thought

_FOR_LUCK = 0.25  # the share of its margin that is taken off a gain: half a standard error


def think(position: Position, hand: Hand, calls: list[Call]) -> Thought:
    """The best of some calls, which include the sheet's. That one stays unless another is clearly better."""
    scoring = scoring_for(position.auction, position.options, wary=True)
    first, most, least_gain = scoring.thinking
    least = least_gain * scoring.worth_of_an_imp

    def proved(each: Weighed) -> float:
        return least if each.is_own else each.imps - _FOR_LUCK * each.margin

    found = weigh(
        position, hand, calls, most, beyond=least_gain - WORTH_GOING_ON, first=first, scoring=scoring
    )
    best = max(found, key=proved)
    rival = next(each for each in found if each is not best)
    return Thought(best.call, rival.call, best.imps - rival.imps, best.unit)
