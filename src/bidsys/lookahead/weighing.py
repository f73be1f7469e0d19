"""Compares calls on the same layouts, a round of them at a time, for as long as the answer is in doubt."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from bidsys.errors import BidsysError
from bidsys.games import PASS, Call, Contract, Game, Hand
from bidsys.intervals import Estimate, mean
from bidsys.lookahead.bidding_out import bid_out
from bidsys.lookahead.games import scoring_for
from bidsys.lookahead.scores import Scoring, Table
from bidsys.lookahead.unseen import Unseen
from bidsys.rules import Position
from bidsys.sampling.shuffle import whole
from bidsys.text import quoted
from bidsys.tricks.features import Array

LAYOUTS = 64
_FIRST_ROUND = 16
_MOST_BIDS = 3  # that are tried beside the sheet's call, a pass and a double
_WORTH_GOING_ON = 0.5  # a call gets more layouts only if it may gain so many IMPs more than `beyond`
_WORTH_TRYING = 0.6  # the IMPs that a call must gain at first sight, if it ends the bidding
_WORK_OF_AN_AUCTION = 50  # reading a new one takes as long as putting so many deals to the rules
_RARITY = 0.8  # among the calls that are tried, each further IMP of gain is about e ** -0.8 as common


class Ending(NamedTuple):
    """Where some of the auctions end. Without a contract, the deal is passed out."""

    contract: Contract | None
    declarer: str | None
    share: float


@dataclass(frozen=True, slots=True)
class Weighed:
    """What a call is worth beside the sheet's own.

    Attributes:
        imps: What it gains on average, in `unit`. It is 0 for the sheet's call.
        margin: Half the width of the 95% interval, which covers only the luck of the layouts.
        unit: `IMPs`, `matchpoints` (per cent of a top) or `points` (at rubber, and in Bridgeote).
        is_own: Whether it is the sheet's call.
        layouts: On how many it was bid out.
        endings: The contracts that it led to, the commonest first.
    """

    call: Call
    imps: float
    margin: float
    unit: str
    is_own: bool
    layouts: int
    endings: tuple[Ending, ...] = field(repr=False)


class _Trial:
    """One call, and how it has done so far."""

    def __init__(self, position: Position, call: Call, scoring: Scoring) -> None:
        self.call, self._after, self._scoring = call, position.after(call), scoring
        self.gains: list[float] = []
        self.work = 0
        self._endings: Counter[tuple[Contract | None, str | None]] = Counter()

    def scores(self, table: Table) -> Array:
        endings = bid_out(self._after, table.deals, self._scoring)
        self.work += _WORK_OF_AN_AUCTION * len(set(map(id, endings)))
        self._endings.update((each.contract, each.declarer) for each in endings)
        return table.scores(endings)

    @property
    def gain(self) -> Estimate:
        return mean(self.gains)

    def at_best(self, doubt: float) -> float:
        """The gain, and a share of its margin more."""
        value, _, high = self.gain
        return value + (high - value) * doubt

    def result(self, *, is_own: bool, is_picked: bool) -> Weighed:
        """The gain of a call that was picked for scoring well is biased up. Tweedie's formula corrects it."""
        (value, _, high), count, scoring = self.gain, len(self.gains), self._scoring
        luck = _RARITY / scoring.worth_of_an_imp * float(np.var(self.gains, ddof=1)) / count
        gain = value - min(luck, value) if is_picked and value > 0 else value
        endings = tuple(Ending(*ending, times / count) for ending, times in self._endings.most_common())
        return Weighed(self.call, gain, high - value, scoring.unit, is_own, count, endings)


class Weighing:
    """Some calls beside the sheet's. Without `calls`, they are picked on the first layouts.

    Attributes:
        unseen: What deals the layouts.
        layouts: How many have been dealt so far.
    """

    def __init__(
        self, position: Position, hand: Hand, calls: list[Call] | None, seed: int, scoring: Scoring
    ) -> None:
        self._position, self._asked, self._scoring = position, calls, scoring
        self._own = own = _Trial(position, position.bid(hand).call, scoring)
        self._trials = [_Trial(position, call, scoring) for call in calls or () if call is not own.call]
        self._going, self.unseen = self._trials, Unseen(position, hand, seed)
        self.layouts = 0

    def go_on(self, size: int, beyond: float, doubt: float = 0.25) -> bool:
        """Bid the calls out on more layouts, and say whether any is left for another round.

        A call is left if, with a share `doubt` of its margin added, it gains more than `beyond` IMPs.
        """
        position, own, scoring = self._position, self._own, self._scoring
        table = scoring.table(self.unseen.some(size))
        usual = own.scores(table)
        if self._asked is None and not self.layouts:
            calls = _promising(position, own.call, table, scoring, usual, beyond - _WORTH_GOING_ON)
            self._going = self._trials = [_Trial(position, call, scoring) for call in calls]
        own.gains += [0] * size
        self.layouts += size
        for trial in self._going:
            trial.gains += scoring.gains(trial.scores(table), usual).tolist()
        self._going = [each for each in self._going if each.at_best(doubt) > beyond * scoring.worth_of_an_imp]
        return bool(self._going)

    @property
    def work(self) -> int:
        """The effort so far, in deals put to the rules. Unlike a clock, it is the same on every run."""
        return self.unseen.tested + sum(each.work for each in (self._own, *self._trials))

    @property
    def results(self) -> list[Weighed]:
        """The calls so far, the best first."""
        own, asked = self._own, self._asked
        wanted = [own] * (asked is None or own.call in asked) + self._trials
        found = [each.result(is_own=each is own, is_picked=asked is None) for each in wanted]
        return sorted(found, key=lambda each: -each.imps)


def weigh(
    position: Position,
    hand: Hand | str,
    calls: Iterable[Call | str] | None = None,
    layouts: int = LAYOUTS,
    seed: int = 1,
    *,
    beyond: float | None = None,
    scoring: Scoring | None = None,
) -> list[Weighed]:
    """Some calls, or else the sheet's and those that may be better, each beside the sheet's, the best first.

    Args:
        beyond: A call gets no more layouts once it is unlikely to gain so many IMPs. Without it, each
            of `calls` gets all the layouts.
        scoring: By default, the form that the system's options set.

    Raises:
        BidsysError: If the auction is over, or a call is illegal.
    """
    game, scoring = position.auction.game, scoring or scoring_for(position.auction, position.options)
    cards, most = game.hand(hand), whole(layouts, "the number of layouts", 2)
    asked = None if calls is None else _calls(calls, game)
    weighing = Weighing(position, cards, asked, whole(seed, "a seed"), scoring)
    size = most if asked and beyond is None else min(_FIRST_ROUND * (2 if asked else 1), most)
    while size and weighing.go_on(size, (beyond or 0) + _WORTH_GOING_ON):
        size = min(weighing.layouts, most - weighing.layouts)
    return weighing.results


def cost_of_waiting(position: Position, hand: Hand, bid: Call, layouts: int) -> float:
    """The IMPs or points lost by making the sheet's call now, and a bid only at the next turn."""
    scoring = scoring_for(position.auction)
    table = scoring.table(Unseen(position, hand, 1).some(layouts))
    at_once = bid_out(position.after(bid), table.deals, scoring)
    later = bid_out(position.after(position.bid(hand).call), table.deals, scoring, bid)
    return float(scoring.gains(table.scores(at_once), table.scores(later)).mean())


def _calls(calls: Iterable[Call | str], game: Game) -> list[Call]:
    if not isinstance(calls, Iterable):
        raise BidsysError(f"calls is a list such as ['P', '4S'], not {quoted(calls)}")
    return list(dict.fromkeys(map(game.call, calls.split() if isinstance(calls, str) else calls)))


def _promising(
    position: Position, own: Call, table: Table, scoring: Scoring, usual: Array, beyond: float
) -> list[Call]:
    """The calls that would do best if they ended the bidding. Bids are natural, and one to a strain."""
    auction, game = position.auction, position.auction.game
    if any(each.outside and each.call.is_bid and each.seat not in scoring.side for each in position.meanings):
        return []  # an opponent's bid is not understood, so the layouts are too doubtful
    gains = {
        call: float(np.mean(scoring.gains(table.scores_of(auction.then(call)), usual)))
        for call in map(game.calls.__getitem__, sorted(game.legal(auction)))
        if call is not own
    }
    least = (_WORTH_TRYING + beyond / 2) * scoring.worth_of_an_imp
    ranked = sorted((call for call in gains if gains[call] > least), key=lambda call: -gains[call])
    bids: dict[str, Call] = {}
    for bid in (call for call in ranked if call.is_bid):
        if len(bids) < _MOST_BIDS and bid.strain not in bids and not position.meaning(bid).artificial:
            bids[bid.strain] = bid
    others = [call for call in ranked if not call.is_bid and not (call is PASS and position.forced)]
    return [*bids.values(), *others]
