"""Suit combinations: the tricks that one suit gives, taken alone.

A *layout* names the holder of each card that is left in the suit, from the highest down, by the digits 0
to 3 in playing order. A card is its index there. Tricks are those of the side 0 and 2.
"""

from collections.abc import Callable, Sequence
from functools import lru_cache

ABSENT = 100
"""The card "played" by a hand that is void in the suit. It ranks below every real card."""

ORDERS = ("0123", "1230", "2301", "3012")
"""For each leader, the seats in the order in which they play."""

_PARTNER = {"0": "2", "2": "0"}
_WRAP = ABSENT + 1  # turns the -1 of a failed search into ABSENT

Outcome = tuple[int, int]
"""The tricks in the suit, and the card that wins the present round."""


@lru_cache(maxsize=1 << 16)
def tricks(layout: str) -> int:
    """The tricks that seats 0 and 2 take in a suit, double dummy and with unlimited entries to both hands.

    >>> tricks("21210033"), tricks("23230011")  # ace-queen over the king, and under it
    (2, 1)
    """
    ours = max(layout.count("0"), layout.count("2"))
    theirs = max(layout.count("1"), layout.count("3"))
    if not ours or not theirs:
        return ours
    best = 0
    for order in ORDERS[::2]:
        low, top = layout.rfind(order[0]), layout.find(order[0])
        if low >= 0:
            best = max(best, _second(layout, order, low)[0])
            if best < ours and layout.count(order[0], top, low) != low - top:
                best = max(best, _second(layout, order, top)[0])
            if best == ours:
                break
    return best


def outcome(layout: str, order: str, played: Sequence[int]) -> Outcome:
    """The tricks in the suit and the winner of this round, given the cards already played to it."""
    return _STAGES[len(played) - 1](layout, order, *played)


def _second(layout: str, order: str, led: int) -> Outcome:
    """Second hand plays low, unless it gains by covering or by splitting its honours."""
    low = layout.rfind(order[1]) % _WRAP
    result = _third(layout, order, led, low)
    if layout[result[1]] in order[::2] and 0 <= (high := layout.rfind(order[1], 0, result[1])) < low:
        other = _third(layout, order, led, high)
        if other[0] < result[0] if order[0] in "02" else other[0] > result[0]:
            return other
    return result


def _third(layout: str, order: str, led: int, second: int) -> Outcome:
    """Third hand wins as cheaply as it can. If it cannot, it either ducks or forces out a high card."""
    low = layout.rfind(order[2]) % _WRAP
    bar = min(second, layout.find(order[3]) % _WRAP)
    if led < bar:
        return _fourth(layout, order, led, second, low)
    if (sure := layout.rfind(order[2], 0, bar)) >= 0:
        return _fourth(layout, order, led, second, sure)
    result = _fourth(layout, order, led, second, low)
    if 0 <= (high := layout.find(order[2])) < min(led, second, low):
        other = _fourth(layout, order, led, second, high)
        if other[0] > result[0] if order[0] in "02" else other[0] < result[0]:
            return other
    return result


def _fourth(layout: str, order: str, led: int, second: int, third: int) -> Outcome:
    best = min(led, third)
    card = layout.rfind(order[3], 0, best) if best < second else -1
    return _done(layout, order, led, second, third, card if card >= 0 else layout.rfind(order[3]) % _WRAP)


def _done(layout: str, _: str, *cards: int) -> Outcome:
    a, b, c, d = sorted(cards)
    rest = layout[:a] + layout[a + 1 : b] + layout[b + 1 : c] + layout[c + 1 : d] + layout[d + 1 :]
    return tricks(rest) + (layout[a] in "02"), a


_STAGES: tuple[Callable[..., Outcome], ...] = _second, _third, _fourth, _done


def after_round(layout: str, *cards: int) -> str:
    """The layout after a round: without `cards`, and without the lowest card of seat 1."""
    gone = {*cards, layout.rfind("1")}
    return "".join(seat for card, seat in enumerate(layout) if card not in gone)


@lru_cache(maxsize=1 << 14)
def _run(layout: str, hand: str, free: bool) -> int:
    """The tricks that can be cashed from a hand. `free` is for a side that can cross in other suits."""
    best, guard = 0, layout.find("1") % _WRAP
    for leader in "02" if free else hand:
        other = _PARTNER[leader]
        for led in {layout.find(leader), layout.rfind(leader)} - {-1}:
            for card in {layout.find(other) % _WRAP, layout.rfind(other) % _WRAP}:
                if (winner := min(led, card)) < guard:
                    best = max(best, 1 + _run(after_round(layout, led, card), layout[winner], free))
    return best


def top_tricks(layout: str) -> int:
    """The tricks that can be cashed, given entries. Seat 1 stands for both opponents.

    >>> top_tricks("2001101"), top_tricks("020111")  # A opposite KQx, and K opposite AQ
    (3, 2)
    """
    return _run(layout, "0", True)


def is_entry(layout: str, hand: str) -> bool:
    """Whether a hand has a master to which its partner can lead."""
    return 0 <= layout.find(hand) < min(layout.find("1") % _WRAP, layout.rfind(_PARTNER[hand]))


def cashable(layouts: Sequence[str], hand: str) -> int:
    """The tricks that can be cashed in all the suits by a hand on lead, with the entries that there are."""
    other = _PARTNER[hand]
    entries = {seat: {suit for suit, each in enumerate(layouts) if is_entry(each, seat)} for seat in "02"}
    if not entries[other]:
        return sum(_run(layout, hand, False) for layout in layouts)
    total = 0
    for suit, layout in enumerate(layouts):
        if entries[max(hand, other, key=layout.count)] - {suit}:
            total += top_tricks(layout)
        else:
            starts = hand + other if entries[other] - {suit} else hand
            total += max(_run(layout, start, False) for start in starts)
    return total
