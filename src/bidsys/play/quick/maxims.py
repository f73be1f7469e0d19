"""The maxims that come before any weighing. Each gives the cards that it allows, or none if it is silent.

They are the plays whose point lies tricks ahead, where the weights of single cards do not see it.
"""

from bidsys.play.quick.options import Option
from bidsys.play.quick.plan import Plan
from bidsys.play.quick.sight import Sight

_LITTLE = 0.15  # of a trick
_HINDSIGHT = 0.3  # what putting off a finesse seems to gain, as later rounds are reckoned with open cards


def for_declarer(plan: Plan, options: list[Option]) -> list[Option]:
    """The cards that the first maxim to speak allows."""
    if len(options) == 1:
        return options
    if plan.sight.trick:
        maxims = [_take_the_tricks, _hold_up, _finesse]
    else:
        maxims = [_take_the_tricks, _ruff_in_the_short_hand, _draw_trumps, _keep_the_stoppers]
    return next((allowed for maxim in maxims if (allowed := maxim(plan, options))), options)


def for_a_defender(sight: Sight, options: list[Option]) -> list[Option]:
    """The cards that make sure of the rest or of the setting trick, or else all."""
    goal = sight.needed if 0 < sight.needed <= sight.tricks_left else sight.tricks_left
    return [option for option in options if option.sure >= goal] or options


def _take_the_tricks(plan: Plan, options: list[Option]) -> list[Option]:
    """With all the rest, or with the contract when losing the lead could lose it, draw trumps and cash."""
    sight = plan.sight
    if plan.enemy_trumps:
        if plan.stoppers(sight.trump) < plan.table[sight.trump].longest:
            return []
        options = [option for option in options if sight.trick or option.suit == sight.trump]
    goals = [sight.tricks_left]
    if sight.needed > 0 and plan.danger() >= sight.tricks_left - sight.needed:
        goals.append(sight.needed)
    for goal in goals:
        if safe := [option for option in options if option.sure >= goal]:
            return _in_order(safe)
    return []


def _in_order(options: list[Option]) -> list[Option]:
    """Those that strand the fewest winners, and of these any that run a solid suit."""
    most = max(option.sure for option in options)
    options = [option for option in options if option.sure == most]
    return [option for option in options if option.does("runs a solid suit")] or options


def _hold_up(plan: Plan, options: list[Option]) -> list[Option]:
    """At notrump, duck with the only stopper by the rule of seven, unless a switch would be worse."""
    if plan.sight.trump or max(option.sure for option in options) >= plan.sight.needed:
        return []
    most = max(option.does("keeps our tricks in the suit") for option in options)
    return [
        option
        for option in options
        if option.does("holds up the only stopper") > 0.5
        and option.does("keeps our tricks in the suit") > most - _LITTLE
        and not option.does("holds up with another suit open")
    ]


def _finesse(plan: Plan, options: list[Option]) -> list[Option]:
    """Having led towards a tenace, and short of tricks, do not spend the suit's only master instead."""
    sight = plan.sight
    suit = sight.trick[0].suit
    if sight.trick[0].seat != sight.partner or plan.stoppers(suit) != 1 or not plan.held(sight.partner, suit):
        return []
    most = max(option.does("keeps our tricks in the suit") for option in options)
    return [
        option
        for option in options
        if option.does("takes a finesse") > 0.3
        and option.does("keeps our tricks in the suit") > most - _HINDSIGHT
        and sum(plan.tops.values()) < sight.needed
    ]


def _ruff_in_the_short_hand(plan: Plan, options: list[Option]) -> list[Option]:
    """Take a safe ruff when the short hand has hardly a trump to spare."""
    short, long = plan.table.trumps(plan.short), plan.table.trumps(plan.long)
    if not plan.enemy_trumps or short == long or plan.ruffs_wanted < short - 1:
        return []
    return [
        option
        for option in options
        if option.does("ruffs in the short hand")
        and option.does("ruffs with a trump that would lose")
        and option.does("risks an overruff") < _LITTLE
        and plan.ruffs(option.suit, plan.sight.partner) >= 1
    ]


def _draw_trumps(plan: Plan, options: list[Option]) -> list[Option]:
    """Draw them unless there is a reason to wait: a ruff, a discard, a finesse from opposite, or control."""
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
        and all(option.does(reason) < _LITTLE for reason in reasons)
    ]


def _keep_the_stoppers(plan: Plan, options: list[Option]) -> list[Option]:
    """While tricks are to be developed, do not cash a suit's last stopper for nothing."""
    if plan.cashable >= plan.sight.needed or plan.danger() + plan.cashable >= plan.sight.tricks_left:
        return []
    return [
        option
        for option in options
        if not option.does("cashes the last stopper")
        or option.does("cashes before the work is done") < 0.5
        or option.does("crosses to lead from the right hand") > _LITTLE
        or option.does("prepares it with a winner")
    ]
