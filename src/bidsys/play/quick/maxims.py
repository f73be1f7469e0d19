"""Maxims of card play, which are applied before the reasons are weighed.

Each returns the cards that it allows, or an empty list if it does not apply. They cover plays that gain only
several tricks later, which the weights of single cards cannot capture.
"""

from bidsys.play.quick.knowledge import Knowledge
from bidsys.play.quick.options import CardOption
from bidsys.play.quick.plan import Plan

_NEGLIGIBLE = 0.15  # of a trick
# Later rounds are evaluated double dummy, so putting off a finesse wrongly seems to gain this many tricks.
_FINESSE_BIAS = 0.3


def for_declarer(plan: Plan, options: list[CardOption]) -> list[CardOption]:
    """Declarer's options that the first applicable maxim allows, or all if no maxim applies."""
    if len(options) == 1:
        return options
    if plan.known.trick:
        maxims = [_take_the_tricks, _hold_up, _finesse]
    else:
        maxims = [_take_the_tricks, _ruff_in_the_short_hand, _draw_trumps, _keep_the_stoppers]
    return next((allowed for maxim in maxims if (allowed := maxim(plan, options))), options)


def for_a_defender(known: Knowledge, options: list[CardOption]) -> list[CardOption]:
    """A defender's options that make sure of the setting trick or of the rest, or all if none does."""
    goal = known.needed if 0 < known.needed <= known.tricks_left else known.tricks_left
    return [option for option in options if option.sure >= goal] or options


def _take_the_tricks(plan: Plan, options: list[CardOption]) -> list[CardOption]:
    """Draw trumps and cash if we have the rest, or have the contract and cannot afford to lose the lead."""
    known = plan.known
    if plan.enemy_trumps:
        if plan.stoppers(known.trump) < plan.suits[known.trump].longest:
            return []
        options = [option for option in options if known.trick or option.suit == known.trump]
    goals = [known.tricks_left]
    if known.needed > 0 and plan.side_suit_losers() >= known.tricks_left - known.needed:
        goals.append(known.needed)
    for goal in goals:
        if safe := [option for option in options if option.sure >= goal]:
            return _in_order(safe)
    return []


def _in_order(options: list[CardOption]) -> list[CardOption]:
    """The options that strand the fewest winners, preferring those that run a solid suit."""
    most = max(option.sure for option in options)
    options = [option for option in options if option.sure == most]
    return [option for option in options if option.does("runs a solid suit")] or options


def _hold_up(plan: Plan, options: list[CardOption]) -> list[CardOption]:
    """At notrump, duck with the only stopper by the rule of seven, unless a switch would be worse."""
    if plan.known.trump or max(option.sure for option in options) >= plan.known.needed:
        return []
    most = max(option.does("keeps our tricks in the suit") for option in options)
    return [
        option
        for option in options
        if option.does("holds up the only stopper") > 0.5
        and option.does("keeps our tricks in the suit") > most - _NEGLIGIBLE
        and not option.does("holds up with another suit open")
    ]


def _finesse(plan: Plan, options: list[CardOption]) -> list[CardOption]:
    """Having led towards a tenace, and short of tricks, do not spend the suit's only master instead."""
    known = plan.known
    suit = known.trick[0].suit
    if known.trick[0].seat != known.partner or plan.stoppers(suit) != 1 or not plan.held(known.partner, suit):
        return []
    most = max(option.does("keeps our tricks in the suit") for option in options)
    return [
        option
        for option in options
        if option.does("takes a finesse") > 0.3
        and option.does("keeps our tricks in the suit") > most - _FINESSE_BIAS
        and sum(plan.tops.values()) < known.needed
    ]


def _ruff_in_the_short_hand(plan: Plan, options: list[CardOption]) -> list[CardOption]:
    """Take a safe ruff when the short hand has hardly a trump to spare."""
    short, long = plan.suits.trumps(plan.short), plan.suits.trumps(plan.long)
    if not plan.enemy_trumps or short == long or plan.ruffs_wanted < short - 1:
        return []
    return [
        option
        for option in options
        if option.does("ruffs in the short hand")
        and option.does("ruffs with a trump that would lose")
        and option.does("risks an overruff") < _NEGLIGIBLE
        and plan.ruffs(option.suit, plan.known.partner) >= 1
    ]


def _draw_trumps(plan: Plan, options: list[CardOption]) -> list[CardOption]:
    """Draw trumps unless we must first ruff, discard or lead from the other hand, or would lose control."""
    reasons = (
        "will take away a ruff",
        "loses the lead before a discard",
        "gives up tricks in the suit",
        "drives out a master that can wait",
        "gives up control",
        "runs out of trumps with work to do",
    )
    return [
        option
        for option in options
        if option.does("draws trumps")
        and option.does("plays the longest fit") > 0.5
        and all(option.does(reason) < _NEGLIGIBLE for reason in reasons)
    ]


def _keep_the_stoppers(plan: Plan, options: list[CardOption]) -> list[CardOption]:
    """While tricks are to be developed, do not cash a suit's last stopper for nothing."""
    if (
        plan.cashable >= plan.known.needed
        or plan.side_suit_losers() + plan.cashable >= plan.known.tricks_left
    ):
        return []
    return [
        option
        for option in options
        if not option.does("cashes the last stopper")
        or option.does("cashes before the work is done") < 0.5
        or option.does("crosses to lead from the right hand") > _NEGLIGIBLE
        or option.does("prepares it with a winner")
    ]
