"""Formulas that compare estimates or are judged. They test a hand, and tell the other players nothing."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from bidsys.rules.logic.formula import Condition, Context, Formula, assuming, holds, may_hold, negate
from bidsys.rules.logic.variables import MeasuredHand


class Estimated(Formula):
    """A formula that needs an estimate."""

    __slots__ = ()

    def __init__(self) -> None:
        super().__init__(uses_estimate=True)

    def assuming(self, outcome: bool) -> Condition:
        return outcome

    def excess(self, hand: MeasuredHand, context: Context, at_best: bool = False) -> float:
        """By how much a sum of estimates passes its bound, or would with each a little off in its favour."""
        raise NotImplementedError


class Judged(Estimated):
    """A matter of judgement. The rules go by the `usual` condition.

    Look-ahead may decide either way for a hand that meets the `least` condition and not the `sure` one.
    """

    __slots__ = ("_least", "_sure", "usual")

    def __init__(self, usual: Condition, least: Condition, sure: Condition) -> None:
        super().__init__()
        self.usual, self._least, self._sure = usual, least, sure

    def assuming(self, outcome: bool) -> Condition:
        return assuming(self._least if outcome else self._sure, outcome)

    def holds(self, hand: MeasuredHand, context: Context) -> bool:
        return holds(self.usual, hand, context)

    def may_hold(self, hand: MeasuredHand, context: Context) -> bool:
        return may_hold(self._least, hand, context)

    def estimates(self, hand: MeasuredHand, context: Context) -> Iterator[tuple[str, float]]:
        return self.usual.estimates(hand, context) if isinstance(self.usual, Formula) else iter(())

    def _negate(self) -> Condition:
        return Judged(negate(self.usual), negate(self._sure), negate(self._least))


def judged(usual: Condition, least: Condition, sure: Condition) -> Condition:
    """A `Judged` formula, unless the auction alone settles it."""
    return usual if least is False or sure is True else Judged(usual, least, sure)


class Option(NamedTuple):
    """One of the calls among which a section chooses.

    Attributes:
        merit: The formula whose `excess` is its merit.
    """

    condition: Condition
    merit: Condition

    def worth(self, hand: MeasuredHand, context: Context, at_best: bool = False) -> float:
        """Its merit. Without a contract or a strain there is no estimate, and that counts as nothing."""
        return self.merit.excess(hand, context, at_best) if isinstance(self.merit, Estimated) else 0


class _Best(Estimated):
    """An option fits the hand, and no rival that fits has more merit. Without `wanted`, the opposite."""

    __slots__ = ("_own", "_rivals", "_wanted")

    def __init__(self, own: Option, rivals: Sequence[Option], wanted: bool = True) -> None:
        super().__init__()
        self._own, self._rivals, self._wanted = own, rivals, wanted
        if wanted and isinstance(own.condition, Formula):
            self.shapes = own.condition.shapes

    def assuming(self, outcome: bool) -> Condition:
        own = self._own.condition
        if self._wanted:
            return outcome and assuming(own, True)
        return outcome or negate(assuming(own, True))

    def holds(self, hand: MeasuredHand, context: Context) -> bool:
        if not holds(self._own.condition, hand, context):
            return not self._wanted
        merits = [each.worth(hand, context) for each in self._rivals if holds(each.condition, hand, context)]
        return (not merits or max(merits) <= self._own.worth(hand, context)) == self._wanted

    def may_hold(self, hand: MeasuredHand, context: Context) -> bool:
        own = self._own
        if self._wanted:
            sure = (each for each in self._rivals if not may_hold(negate(each.condition), hand, context))
            return may_hold(own.condition, hand, context) and all(
                each.worth(hand, context) <= own.worth(hand, context, at_best=True) for each in sure
            )
        possible = (each for each in self._rivals if may_hold(each.condition, hand, context))
        return may_hold(negate(own.condition), hand, context) or any(
            each.worth(hand, context, at_best=True) > own.worth(hand, context) for each in possible
        )

    def _negate(self) -> Condition:
        return _Best(self._own, self._rivals, not self._wanted)


def best_first(options: Sequence[Option]) -> list[Condition]:
    """A condition for each option, such that the first which a hand meets is the best option that fits it."""
    return [
        *(_Best(each, options[place:]) for place, each in enumerate(options[:-1], 1)),
        options[-1].condition,
    ]
