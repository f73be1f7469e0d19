"""What the play and the auction say of each hidden hand, as a cost that is nothing for a hand that fits."""

from functools import cache, lru_cache

import numpy as np

from bidsys.forecast.pack import LANE_OF, LANES, SHIFTS, WIDTH, Pack
from bidsys.games import BRIDGEOTE, SUITS, Card
from bidsys.play.view import View
from bidsys.rules.logic.grid import Array, flags
from bidsys.rules.logic.hand_set import HandSet
from bidsys.rules.logic.variables import Sum
from bidsys.sampling.batch import Batch, steps_of
from bidsys.sampling.bits import SHIFTS as WRITTEN
from bidsys.sampling.bits import Cards, Flags, RandomSource, holding_bits
from bidsys.sampling.hand_pool import HandPool

UNLAWFUL = 1 << 10
"""The cost of a card that goes against the play. No number of misbids costs as much."""

_HOLDINGS = np.arange(1 << WIDTH)
_SHIFTS = np.array(SHIFTS)[:, None]
_EVERY = _HOLDINGS << _SHIFTS  # a row for each suit
_ROWS = np.arange(len(SUITS))[:, None] << WIDTH
_NEIGHBOURS = _HOLDINGS ^ 1 << np.arange(WIDTH)[:, None]
_MISSHAPEN = 2
_SAMPLE = 1500  # the hands that are drawn to find the odds of the holdings


class Evidence:
    """How far from what is known of one seat a hand is, as it was dealt.

    Attributes:
        played: The cards that the seat has played.
        doubts: For each card of the pack, the least that holding it costs more than lacking it.
    """

    def __init__(self, view: View, seat: str, pack: Pack, known: HandSet | None) -> None:
        self.played = pack.bits(card for each, card in view.played if each == seat)
        lawful = (self.played | denied(view, seat, pack)) & _EVERY == self.played & _EVERY[:, -1:]
        self._costs = UNLAWFUL * _distances(lawful & _announcing(view, seat, pack))
        self._shown = _shown(known, pack) if known else None
        if self._shown:
            self._costs += self._shown.holdings
        has = _HOLDINGS >> np.arange(WIDTH)[:, None] & 1 > 0
        holding, lacking = (np.where(kept, self._costs[:, None], 1 << 20).min(axis=2) for kept in (has, ~has))
        self.doubts: Array = (holding - lacking).ravel()

    def cost(self, hands: Cards) -> Cards:
        """The cost of each of some hands, which include the cards played."""
        places = _places(hands)
        cost: Cards = self._costs.take(places).sum(axis=0)
        return cost + self._shown.cost(places) if self._shown else cost

    def misfits(self, hands: Cards) -> Cards:
        """How many more facts of the auction each hand goes against. These are too slow for `cost`."""
        return self._shown.misfits(_places(hands)) if self._shown else np.zeros_like(hands)


def _places(hands: Cards) -> Cards:
    """Where each hand's four holdings stand in a table with a row for each suit."""
    places: Cards = (hands >> _SHIFTS & LANES[0]) + _ROWS
    return places


def shown_by_seat(view: View) -> dict[str, HandSet]:
    """All that each seat's calls have shown, if the systems are known."""
    last = {meaning.seat: meaning for meaning in view.meanings()}
    return {seat: meaning.hands for seat, meaning in last.items() if seat != view.seat}


@lru_cache(maxsize=64)
def holding_odds(known: HandSet, pack: Pack) -> Array:
    """The share of each holding among the hands that a meaning allows, with a row for each suit."""
    pool = HandPool(known, [np.ones(len(_HOLDINGS), np.bool_)] * len(SUITS))
    hands = pool.hands(RandomSource(0).below(pool.size, _SAMPLE)) if pool.size else _HOLDINGS[:0]
    counts = [
        np.bincount(hands >> WRITTEN[place] & LANES[0], minlength=len(_HOLDINGS))[holdings]
        for place, holdings in _as_written(pack)
    ]
    return np.array(counts) / _SAMPLE


def denied(view: View, seat: str, pack: Pack) -> int:
    """The cards that a seat cannot hold now, since it failed to follow, to go higher or to ruff."""
    found = led = best = 0
    takers, played, master = view.takers, view.played, seat
    for turn, (player, each) in enumerate(played):
        card = pack.bit(each)
        if turn % len(view.game.seats) == 0:
            led, best, master = LANE_OF[card], card, player
        if player == seat:
            must_ruff = not card & led and (master in takers) != (seat in takers)
            duty = led | pack.trumps * must_ruff
            found |= (led if card & duty else duty) & ~LANE_OF[card]
            if card < best:
                found |= LANE_OF[card] & duty & pack.rising & -best
        if card > best and card & (led | pack.trumps):
            best, master = card, player
    return found & ~pack.bits(view.cards)


def _announcing(view: View, seat: str, pack: Pack) -> Flags:
    """Whether each holding agrees with the belotes that a seat has announced, or failed to."""
    agrees = np.ones(_EVERY.shape, np.bool_)
    said = {each.card for each in view.announced}
    for player, card in view.played:
        if player == seat and card.rank in "RDB" and pack.bit(card) & pack.rising:
            row, pair = pack.suits.index(card.suit), pack.bits(Card(card.suit, rank) for rank in "RD")
            agrees[row] &= (_EVERY[row] & pair == pair) == (card in said)
    return agrees


def _distances(allowed: Flags) -> Array:
    """For each suit and holding, the cards to add or take away for an allowed one. Nothing if none is."""
    distances = np.zeros(allowed.shape, np.int64)
    reached = allowed | ~allowed.any(axis=1, keepdims=True)
    while not reached.all():
        distances += ~reached
        reached = reached | reached[:, _NEIGHBOURS].any(axis=1)
    return distances


@cache
def _as_written(pack: Pack) -> list[tuple[int, Array]]:
    """For each suit of a pack, its place in a written hand and its holdings as the dealer numbers them."""
    bits = np.array([holding_bits(card.rank, BRIDGEOTE.deck) for card in pack.cards]).reshape(-1, WIDTH)
    held = _HOLDINGS[:, None] >> np.arange(WIDTH) & 1
    return [(SUITS.index(suit), held @ row) for suit, row in zip(pack.suits, bits, strict=True)]


class _Shown:
    """The cost of a hand's distance from a meaning: from its holdings, its shapes and its sums.

    Attributes:
        holdings: The cost of each holding of each suit.
    """

    def __init__(self, known: HandSet, pack: Pack) -> None:
        space, suits = known.space, _as_written(pack)
        pool = HandPool(known, [np.ones(len(_HOLDINGS), np.bool_)] * len(SUITS))
        self.holdings = _distances(np.array([np.isin(each, pool.holdings[place]) for place, each in suits]))
        self._lengths = np.concatenate([np.bitwise_count(each) * np.int64(16**p) for p, each in suits])
        self._shapes = np.zeros(16 ** len(SUITS), np.uint16)
        self._shapes[np.array(space.shapes) @ 16 ** np.arange(len(SUITS))] = range(len(space.shapes))
        self._by_shape = _MISSHAPEN * ~flags(known.shapes, len(space.shapes))
        self._space, self._written = space, np.concatenate([each << WRITTEN[place] for place, each in suits])
        self._sums, self._others = [], []
        for mask in known.masks:
            if isinstance(total := mask.variable, Sum) and not total.bonus:
                steps = np.concatenate([steps_of(total)[place][each] for place, each in suits])
                self._sums.append((steps, _gaps(mask.table)))
            else:
                self._others.append(mask)

    def cost(self, places: Cards) -> Cards:
        shapes = self._shapes.take(self._lengths.take(places).sum(axis=0))
        cost: Cards = self._by_shape.take(shapes)
        for steps, gaps in self._sums:
            cost += gaps[shapes, steps.take(places).sum(axis=0)]
        return cost

    def misfits(self, places: Cards) -> Cards:
        batch = Batch(self._space, self._written.take(places).sum(axis=0))
        count, every = np.zeros_like(batch.cards), np.ones(len(batch.cards), np.bool_)
        for mask in self._others:
            count += ~batch.within(mask, every)
        return count


@lru_cache(maxsize=32)
def _shown(known: HandSet, pack: Pack) -> _Shown:
    return _Shown(known, pack)


def _gaps(allowed: Flags) -> Array:
    """For each shape and value of a sum, the binary digits of its distance from an allowed value."""
    size = allowed.shape[1]
    values = np.arange(size)
    below = np.maximum.accumulate(np.where(allowed, values, -size), axis=1)
    above = np.minimum.accumulate(np.where(allowed, values, 2 * size)[:, ::-1], axis=1)[:, ::-1]
    gaps: Array = np.frexp(np.minimum(values - below, above - values))[1] * allowed.any(axis=1, keepdims=True)
    return gaps.astype(np.uint8)
