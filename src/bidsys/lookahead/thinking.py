"""Settles a close decision by looking ahead."""

from bidsys.games import Call, Hand
from bidsys.lookahead.scores import Scoring
from bidsys.lookahead.weighing import WORTH_GOING_ON, Weighed, weigh
from bidsys.rules import Position, Thought

_LAYOUTS = 128
_LEAST_GAIN = 0.4  # in IMPs
_FOR_LUCK = 0.25  # the share of its margin that is taken off a gain: half a standard error
_EXTRA_DOUBLES = 0.4  # so that no call is picked only because the opponents seldom double


def think(position: Position, hand: Hand, calls: list[Call]) -> Thought:
    """The best of some calls, which include the sheet's. That one stays unless another is clearly better."""
    scoring = Scoring(position.auction, position.options, _EXTRA_DOUBLES)
    least = _LEAST_GAIN * scoring.worth_of_an_imp

    def proved(each: Weighed) -> float:
        return least if each.is_own else each.imps - _FOR_LUCK * each.margin

    found = weigh(position, hand, calls, _LAYOUTS, beyond=_LEAST_GAIN - WORTH_GOING_ON, scoring=scoring)
    best = max(found, key=proved)
    rival = next(each for each in found if each is not best)
    return Thought(best.call, rival.call, best.imps - rival.imps, best.unit)
