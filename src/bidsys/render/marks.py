"""Why a call differs from the sheet's, and what it costs, in words for a player."""

from bidsys.marking import Cost, Kind, Mark, Reason
from bidsys.render.words import Words
from bidsys.translations import N_

_MOST_MISFITS = 3
_COSTS = {
    "IMPs": (N_("Expected cost: {} IMPs"), N_("Expected gain: {} IMPs")),
    "points": (N_("Expected cost: {} points"), N_("Expected gain: {} points")),
}
_KINDS = {
    Kind.SAME: N_("The system's call"),
    Kind.AGREEMENT: N_("Broken agreement"),
    Kind.JUDGEMENT: N_("Judgement"),
}
_REASONS = {
    Reason.FORCING: N_("The auction was forcing."),
    Reason.SHAPE: N_("The system never calls {} with this shape."),
    Reason.MISLEADING: N_("The system does not call {} with such a hand."),
    Reason.UNDEFINED: N_("{} has no agreed meaning here."),
    Reason.CONVENTION: N_("The system has a call for just this hand."),
    Reason.CLOSE: N_("The hand fits {} too."),
    Reason.STRETCH: N_("It is a question of a point or two."),
    Reason.CHOICE: N_("{} breaks no agreement."),
    Reason.SEQUEL: N_("An earlier call had already led the auction off the system."),
}


def kind_text(mark: Mark, words: Words) -> str:
    """Such as `Broken agreement`."""
    return words(_KINDS[mark.kind])


def reason_text(mark: Mark, words: Words) -> str:
    """A sentence on why a call is a broken agreement or a matter of judgement. The sheet's call has none."""
    call = words.symbol(mark.call)
    if mark.reason is Reason.MISLEADING and mark.misfits:
        return words(
            "After {}, partner will wrongly expect: {}.", call, ", ".join(mark.misfits[:_MOST_MISFITS])
        )
    return words(_REASONS[mark.reason], call) if mark.reason else ""


def cost_text(cost: Cost, words: Words, unit: str = "IMPs") -> str:
    """What a call should lose or gain.

    >>> cost_text(Cost(4.12, 1.0), Words()), cost_text(Cost(-0.3, 0.9), Words())
    ('Expected cost: 4.1 ± 1.0 IMPs', 'Expected gain: 0.3 ± 0.9 IMPs (too close to tell)')
    """
    sizes = abs(cost.imps), cost.margin
    figure = " ± ".join(decimal(each, words) if unit == "IMPs" else f"{each:.0f}" for each in sizes)
    text = words(_COSTS[unit][cost.rounded(unit) < 0], figure)
    return words("{} (too close to tell)", text) if abs(cost.imps) < cost.margin else text


def decimal(value: float, words: Words) -> str:
    """A number to one decimal place, with the language's own sign for it."""
    return words("{}.{}", *f"{round(value, 1) + 0.0:.1f}".split("."))
