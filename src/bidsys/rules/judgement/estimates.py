"""The estimates that a condition can name, in a position."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any

from bidsys.games import PASS, SYMBOLS, Call
from bidsys.rules.judgement import payoffs
from bidsys.rules.judgement.model import models
from bidsys.rules.judgement.outlook import STRAINS, THEM, US
from bidsys.rules.judgement.sight import Sight
from bidsys.rules.logic.grid import Table
from bidsys.rules.logic.memo import Memo
from bidsys.rules.logic.variables import Holder

if TYPE_CHECKING:
    from bidsys.rules.engine.position import Position

Payoff = tuple[Any, ...]
"""A function of `payoffs`, then its arguments but for the spread."""


class Curve:
    """A payoff for each number of units. Equal ones are one object, so results can be kept."""

    __slots__ = ("values",)

    def __init__(self, key: tuple[Payoff, float, int, int]) -> None:
        (payoff, *args), spread, side, claimed = key
        values: Table = payoff(*args, spread)
        self.values = (
            values.take(payoffs.trusted(claimed, models()[side].trust[claimed])) if claimed else values
        )


_CURVES: Memo[tuple[Payoff, float, int, int], Curve] = Memo(Curve, 3000)


class Estimate:
    """A number that rises (or with a `sign` of -1, falls) with one side's tricks in one strain.

    Attributes:
        written: Its name and arguments.
    """

    __slots__ = ("_curve", "_payoff", "side", "sight", "sign", "strain", "written")

    def __init__(
        self, written: tuple[object, ...], sight: Sight, side: int, strain: str, payoff: Payoff, sign: int = 1
    ) -> None:
        self.written, self.sight, self.side = written, sight, side
        self.strain, self.sign, self._payoff = STRAINS[strain], sign, payoff
        self._curve: Curve | None = None

    @property
    def curve(self) -> Curve:
        """Its value, but for the sign, for each number of units."""
        if self._curve is None:
            side, bid = self.side, self.sight.claimed(self.side)
            spread = round(10 * self.sight.outlook.spread(side, self.strain)) / 10
            claimed = bid.level if STRAINS.get(bid.strain) == self.strain else 0
            self._curve = _CURVES[self._payoff, spread, side, claimed]
        return self._curve

    def of(self, holder: Holder) -> float:
        """Its value for a hand."""
        units = self.sight.units(self.side, holder)[self.strain]
        value: float = self.curve.values.item(0 if units < 0 else min(units, payoffs.TOP))
        return self.sign * value

    def figure(self, holder: Holder) -> str:
        """Its name and its value for a hand, such as `tricks(♠): 9.4`."""
        name, *args = map(str, self.written)
        value = self.of(holder)
        shown = round(value) if abs(value) > payoffs.TRICKS[-1] else round(value, 2)
        return f"{name}({', '.join(SYMBOLS.get(arg, arg) for arg in args)}): {shown:g}"


def _tricks(position: "Position", strain: str, side: int = US) -> Estimate | None:
    if not strain:
        return None
    written = "tricks" if side == US else "their_tricks", strain
    return Estimate(written, position.sight, side, strain, (payoffs.tricks,))


def _chance(position: "Position", strain: str, wanted: float, side: int = US) -> Estimate | None:
    if not strain:
        return None
    wanted = min(round(wanted), 14)
    written = "chance" if side == US else "their_chance", strain, wanted
    return Estimate(written, position.sight, side, strain, (payoffs.chances, wanted))


def _expected_score(
    position: "Position",
    call: Call,
    form: str = "imps",
    part_score: float = 0,
    their_part_score: float = 0,
    risk: float = 0.5,
) -> Estimate | None:
    if call.rank >= 0:
        bid, doubled, ours = call, 0, True
    else:
        bid, ours = position.auction.last_bid, position.ours
        doubled = position.auction.doubled if call is PASS else len(call.text)
    if not 1 <= bid.level <= 7:
        return None
    written = "expected_score", call
    if ours:
        stakes = form, position.vulnerable[0], part_score, risk
        return Estimate(written, position.sight, US, bid.strain, (payoffs.scores, bid, doubled, stakes))
    stakes = form, position.vulnerable[1], their_part_score, 0  # whether they are doubled is up to this call
    return Estimate(written, position.sight, THEM, bid.strain, (payoffs.scores, bid, doubled, stakes), -1)


FUNCTIONS: dict[str, Callable[..., Estimate | None]] = {
    "tricks": _tricks,
    "their_tricks": partial(_tricks, side=THEM),
    "chance": _chance,
    "their_chance": partial(_chance, side=THEM),
    "expected_score": _expected_score,
}
"""Each estimate, from a position and its arguments. None stands for 0, where there is no contract."""
