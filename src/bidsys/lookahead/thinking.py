"""Settles a close decision by looking ahead."""

from bidsys.games import Call, Hand
from bidsys.lookahead.games import scoring_for
from bidsys.lookahead.scores import Effort
from bidsys.lookahead.weighing import Weighed, Weighing
from bidsys.rules import Position, Thought


def think(position: Position, hand: Hand, calls: list[Call]) -> Thought:
    """The best of some calls, which include the sheet's. That one stays unless another is clearly better."""
    scoring = scoring_for(position.auction, position.options, wary=True)
    effort, weighing = scoring.thinking, Weighing(position, hand, calls, 1, scoring)
    least = effort.least_gain * scoring.worth_of_an_imp

    def proved(each: Weighed) -> float:
        return least if each.is_own else each.imps - effort.luck * each.margin

    size = effort.first
    while size and weighing.go_on(size, effort.least_gain, effort.doubt):
        size = _next_round(weighing, effort)
    found = weighing.results
    allowed = (each for each in found if each.is_own or scoring.may_pick(each.call, weighing.unseen.doubted))
    best = max(allowed, key=proved)
    rival = next(each for each in found if each is not best)
    return Thought(best.call, rival.call, best.imps - rival.imps, best.unit)


def _next_round(weighing: Weighing, effort: Effort) -> int:
    """As many layouts again. With a limit on the work: what it leaves, and none once one call is best."""
    size = min(weighing.layouts, effort.most - weighing.layouts)
    if effort.work is None:
        return size
    best, *others = weighing.results
    if all(best.imps - best.margin > each.imps + each.margin for each in others):
        return 0
    size = min(size, weighing.layouts * (effort.work - weighing.work) // weighing.work)
    return size if size >= effort.first else 0
