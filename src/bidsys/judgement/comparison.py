"""The formula that compares estimates."""

from collections.abc import Iterator, Sequence

import numpy as np

from bidsys.games import SYMBOLS
from bidsys.judgement.context import EstimateContext
from bidsys.judgement.estimates import FUNCTIONS, Contest, Estimate
from bidsys.judgement.payoffs import TRICKS
from bidsys.rules.codegen.code import Addend
from bidsys.rules.logic.cache import interned
from bidsys.rules.logic.estimated import Estimated
from bidsys.rules.logic.formula import Condition
from bidsys.rules.logic.grid import Array
from bidsys.rules.logic.variables import MeasuredHand

DOUBT = 0.75
"""The tricks by which an estimate may be off. A call that would then be made is *close*."""

_SHIFTED = np.add.outer([0, DOUBT, -DOUBT], TRICKS)
_ROUNDING = 1e-9  # two ways to add up the same numbers may differ by so much
_Parts = tuple[tuple[float, Estimate], ...]


class Comparison(Estimated):
    """A sum of estimates reaches a bound, or with `strict`, passes it."""

    __slots__ = ("_bound", "_parts", "_payoffs", "_strict")

    def __init__(self, parts: _Parts, bound: float, strict: bool) -> None:
        super().__init__()
        self._parts, self._bound, self._strict = parts, bound, strict
        self._payoffs: list[tuple[int, Array]] = []

    def excess(self, hand: MeasuredHand, context: EstimateContext, at_best: bool = False) -> float:
        odds, total = context.odds(hand), -self._bound
        self._payoffs = self._payoffs or _payoffs(self._parts)
        for place, payoffs in self._payoffs:
            total += max(payoffs.dot(odds[place]).tolist()) if at_best else payoffs[0].dot(odds[place]).item()
        return total

    def holds(self, hand: MeasuredHand, context: EstimateContext) -> bool:
        return self._is_enough(self.excess(hand, context))

    def may_hold(self, hand: MeasuredHand, context: EstimateContext) -> bool:
        return self._is_enough(self.excess(hand, context, at_best=True) + _ROUNDING)

    def _is_enough(self, excess: float) -> bool:
        return excess > 0 if self._strict else excess >= 0

    def estimates(self, hand: MeasuredHand, context: EstimateContext) -> Iterator[tuple[str, float]]:
        for _, estimate in self._parts:
            name, *args = map(str, estimate.written)
            value = context.odds(hand)[estimate.place].dot(estimate.payoff).item()
            shown = round(value) if abs(value) > TRICKS[-1] else round(value, 2)
            yield f"{name}({', '.join(SYMBOLS.get(arg, arg) for arg in args)})", shown

    def _negate(self) -> Condition:
        opposite = tuple([(-factor, each) for factor, each in self._parts])
        return _comparison(opposite, -self._bound, not self._strict)


def _payoffs(parts: _Parts) -> list[tuple[int, Array]]:
    """For each side and strain: where its odds are, and its payoff as it is and with `DOUBT` either way."""
    sums: dict[int, Array] = {}
    for factor, estimate in parts:
        sums[estimate.place] = sums.get(estimate.place, 0) + factor * np.array(estimate.payoff, float)
    return [(place, np.interp(_SHIFTED, TRICKS, payoff)) for place, payoff in sums.items()]


_comparison = interned(Comparison)


def compare(addends: Sequence[Addend], bound: float, strict: bool, contest: Contest | None) -> Condition:
    """The condition that a sum of estimates, each with its factor, reaches or passes a bound."""
    parts = ((factor, FUNCTIONS[name](contest, *args)) for factor, name, args in addends if factor)
    if kept := tuple([(factor, estimate) for factor, estimate in parts if estimate]):
        return _comparison(kept, bound, strict)
    return bound < 0 if strict else bound <= 0
