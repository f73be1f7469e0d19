"""The estimates that a condition can name, in a position."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from bidsys.games import PASS, SYMBOLS, Call
from bidsys.rules.judgement import payoffs
from bidsys.rules.judgement.beliefs import belief
from bidsys.rules.judgement.outlook import OUTLOOKS, STRAINS, Others, Outlook, Prospects
from bidsys.rules.logic.knowledge import Knowledge
from bidsys.rules.logic.space import Table
from bidsys.rules.logic.variables import Holder

if TYPE_CHECKING:
    from bidsys.rules.engine.position import Position
    from bidsys.rules.engine.records import Player


class Estimate(NamedTuple):
    """A number that rises (or with a `sign` of -1, falls) with one side's tricks in one strain.

    Attributes:
        written: Its name and arguments.
    """

    written: tuple[object, ...]
    prospects: Prospects
    strain: int
    curve: Table
    sign: int = 1

    def of(self, holder: Holder) -> float:
        """Its value for a hand."""
        units = self.prospects.of(holder)[self.strain]
        return self.sign * float(self.curve.item(0 if units < 0 else min(units, payoffs.TOP)))

    def figure(self, holder: Holder) -> str:
        """Its name and its value for a hand, such as `tricks(♠): 9.4`."""
        name, *args = map(str, self.written)
        value = self.of(holder)
        shown = round(value) if abs(value) > payoffs.TRICKS[-1] else round(value, 2)
        return f"{name}({', '.join(SYMBOLS.get(arg, arg) for arg in args)}): {shown:g}"


def _telling(player: "Player") -> Knowledge:
    """What an opponent has shown. Later passes say little and are dear to read, so they are left out."""
    while (turn := player.turn) and turn.call is PASS and turn.position.players[0].turn:
        player = turn.position.players[0]
    return player.known


def outlook_of(position: "Position") -> Outlook:
    """The outlook of the player to call."""
    if Outlook not in position.shared:
        _, lho, partner, rho = position.players
        others = Others(belief(partner.known), belief(_telling(lho)), belief(_telling(rho)))
        position.shared[Outlook] = OUTLOOKS[others]
    outlook: Outlook = position.shared[Outlook]
    return outlook


def _prospects(position: "Position", ours: bool) -> Prospects:
    outlook = outlook_of(position)
    return outlook.ours if ours else outlook.theirs


def claimed(position: "Position", ours: bool) -> Call:
    """A side's latest bid, if it is a natural one and the player to call did not make it. Else a pass."""
    bid = position.sides[not ours].last_bid
    players = position.players[2:3] if ours else position.players[1::2]
    natural = any(player.last_bid is bid and player.named[-1:] == (bid.strain,) for player in players)
    return bid if natural else PASS


def _estimate(
    written: tuple[object, ...], position: "Position", ours: bool, strain: str, curve: Table, sign: int = 1
) -> Estimate:
    prospects, bid = _prospects(position, ours), claimed(position, ours)
    if bid.strain == strain:
        curve = curve.take(payoffs.trusted(bid.level, prospects.model.trust[bid.level]))
    return Estimate(written, prospects, STRAINS[strain], curve, sign)


def _spread(prospects: Prospects, strain: str) -> float:
    return round(prospects.spread(STRAINS[strain]), 1)


def _tricks(position: "Position", strain: str, ours: bool = True) -> Estimate | None:
    if not strain:
        return None
    written = "tricks" if ours else "their_tricks", strain
    return _estimate(written, position, ours, strain, payoffs.TRICKS)


def _chance(position: "Position", strain: str, wanted: float, ours: bool = True) -> Estimate | None:
    if not strain:
        return None
    prospects, wanted = _prospects(position, ours), min(round(wanted), 14)
    written = "chance" if ours else "their_chance", strain, wanted
    return _estimate(written, position, ours, strain, payoffs.chances(wanted, _spread(prospects, strain)))


def _expected_score(
    position: "Position",
    call: Call,
    form: str = "imps",
    part_score: float = 0,
    their_part_score: float = 0,
    risk: float = 0.5,
) -> Estimate | None:
    auction = position.auction
    if call.rank >= 0:
        bid, doubled, ours = call, 0, True
    else:
        bid, ours = auction.last_bid, position.ours
        doubled = auction.doubled if call is PASS else len(call.text)
    if not 1 <= bid.level <= 7:
        return None
    prospects = _prospects(position, ours)
    if ours:
        stakes = payoffs.Stakes(form, position.vulnerable[0], part_score, round(risk, 2))
    else:  # whether their contract is doubled is up to this call
        stakes = payoffs.Stakes(form, position.vulnerable[1], their_part_score, 0)
    curve = payoffs.scores(bid, doubled, stakes, _spread(prospects, bid.strain))
    return _estimate(("expected_score", call), position, ours, bid.strain, curve, 1 if ours else -1)


FUNCTIONS: dict[str, Callable[..., Estimate | None]] = {
    "tricks": _tricks,
    "their_tricks": partial(_tricks, ours=False),
    "chance": _chance,
    "their_chance": partial(_chance, ours=False),
    "expected_score": _expected_score,
}
"""Each estimate, from a position and its arguments. None stands for 0, where there is no contract."""
