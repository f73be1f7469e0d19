"""Samples Bridgeote deals that fit what one seat knows.

The unseen cards are dealt many times at once, each first to a seat that may hold it. Two hands then exchange
a card, again and again, wherever that fits the evidence no worse. So when somebody has misbid and nothing
fits, the layouts are those that come nearest.
"""

from itertools import combinations

import numpy as np

from bidsys.forecast.pack import Pack
from bidsys.play.bridgeote.evidence import UNLAWFUL, Evidence, shown_by_seat
from bidsys.play.view import View
from bidsys.sampling.bits import Cards, RandomSource

_EXCHANGES = 2  # the exchanges tried in a round, for each unseen card
_ROUNDS = 4  # the most rounds of exchanges: they stop once half the layouts fit
_SPARE = 2  # the layouts dealt, as a multiple of those wanted
_ENOUGH = 4  # keep at least the number wanted divided by this, even if some of them fit less well
_RANDOM_RANGE = 1 << 20


def layouts_for(view: View, pack: Pack, seed: int, count: int) -> Cards:
    """Up to `count` deals, with the cards already played: a row for each seat, a column for each deal."""
    seats, chance, shown = view.game.seats, RandomSource(seed), shown_by_seat(view)
    hidden = [Evidence(view, seat, pack, shown.get(seat)) for seat in seats if seat != view.seat]
    left = _first_deal(view, pack, hidden, chance, _SPARE * count)
    hands = [cards.sum(axis=0) | seat.played for cards, seat in zip(left, hidden, strict=True)]
    costs = [seat.cost(hand) for seat, hand in zip(hidden, hands, strict=True)]
    pairs = list(combinations(range(len(hidden)), 2))
    for _ in range(_ROUNDS):
        draws = chance.below(_RANDOM_RANGE, 2 * _EXCHANGES * sum(map(len, left))).reshape(-1, 2).tolist()
        for step, (first, second) in enumerate(draws):
            one, other = pairs[step % len(pairs)]
            given, taken = left[one][first % len(left[one])], left[other][second % len(left[other])]
            change = given ^ taken
            new = {seat: hidden[seat].cost(hands[seat] ^ change) for seat in (one, other)}
            kept = new[one] + new[other] <= costs[one] + costs[other]
            change *= kept
            for cards in (given, taken, hands[one], hands[other]):
                cards ^= change
            for seat, cost in new.items():
                np.copyto(costs[seat], cost, where=kept)
        if not np.median(sum(costs)):
            break
    total = np.sum(costs, axis=0) + sum(seat.misfits(hand) for seat, hand in zip(hidden, hands, strict=True))
    best = total.argsort(kind="stable")[:count]
    most = max(total[best[0]], min(total[best[count // _ENOUGH]], UNLAWFUL - 1))
    own = pack.bits(view.hands[view.seat]) | pack.bits(c for seat, c in view.played if seat == view.seat)
    hands.insert(seats.index(view.seat), np.full(len(total), own))
    return np.array(hands)[:, best[total[best] <= most]]


def _first_deal(
    view: View, pack: Pack, hidden: list[Evidence], chance: RandomSource, count: int
) -> list[Cards]:
    """Deal the unseen cards, preferring for each card the seat likeliest to hold it.

    Returns an array per seat.
    """
    places = np.repeat([[pack.bit(card).bit_length() - 1 for card in view.unseen()]], count, axis=0)
    dealt = []
    for number, seat in enumerate(hidden[:-1]):
        doubts = seat.doubts - np.min([later.doubts for later in hidden[number + 1 :]], axis=0)
        keys = doubts.take(places) * _RANDOM_RANGE + chance.below(_RANDOM_RANGE, places.size).reshape(
            places.shape
        )
        places = np.take_along_axis(places, keys.argsort(axis=1, kind="stable"), axis=1)
        mine, places = np.hsplit(places, [view.game.deck.hand_size - seat.played.bit_count()])
        dealt.append(mine)
    return [np.ascontiguousarray(1 << each.T) for each in (*dealt, places)]
