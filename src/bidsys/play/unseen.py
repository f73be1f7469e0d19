"""Samples bridge deals that fit what one seat knows."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import islice
from weakref import ref

from bidsys.games import Auction, Card, Deal
from bidsys.play.leads import read_lead
from bidsys.play.view import View
from bidsys.sampling.layouts import Layouts
from bidsys.sampling.shuffle import branch
from bidsys.system import System

_FOR_THE_LEAD = 4  # deal this many times the layouts wanted, and keep those that fit the opening lead
_Placed = tuple[frozenset[Card], ...]


def layouts_for(view: View, seed: int, count: int) -> Iterator[Deal]:
    """`count` full deals that fit the auction, the cards seen and the voids shown.

    The opening leader's partner prefers the layouts that also fit the lead.

    When declarer plays a second card to a trick, the layouts used for the first card are reused if they still
    fit, so that both cards follow one plan. If they are no longer cached they are dealt again, so the result
    depends on the arguments alone.
    """
    systems = (ref(view.systems["N"]), ref(view.systems["E"])) if view.systems else ()
    now = len(view.cards)
    placed = _placed(view, now)
    kept: list[Deal] = []
    if view.systems and now and view.seat not in (view.declarer, view.played[0][0]):
        lead = read_lead(view.systems[view.seat], view.cards[0], view.auction)
        deals = _dealt(view.auction, placed, systems, branch(seed, now), _FOR_THE_LEAD * count)
        kept = sorted(deals, key=lambda deal: not lead.allows(deal[lead.seat]))[:count]
    elif view.seat == view.declarer and len(view.trick) >= 2:
        for deal in _dealt(view.auction, _placed(view, now - 2), systems, branch(seed, now - 2), count):
            if all(cards.issubset(hand.cards) for cards, hand in zip(placed, deal, strict=True)):
                kept.append(deal)
    yield from kept
    if len(kept) < count:
        yield from _dealt(view.auction, placed, systems, branch(seed, now), count - len(kept))


@lru_cache(maxsize=4)
def _dealt(
    auction: Auction, placed: _Placed, systems: tuple[ref[System], ...], seed: int, count: int
) -> tuple[Deal, ...]:
    """Deal `count` layouts. The references are weak, so that this cache keeps no system in memory."""
    held = dict(zip(auction.game.seats, placed, strict=True))
    sides = [system for each in systems if (system := each())]
    position = sides[0].position(auction, opponents=sides[1], seat=auction.game.seats[0]) if sides else None
    return tuple(islice(Layouts(auction, held, position, seed), count))


def _placed(view: View, moment: int) -> _Placed:
    """The cards that each seat must have been dealt, as known after `moment` cards had been played."""
    seats, played = view.game.seats, view.played
    held = {seat: set(view.hands.get(seat, ())) for seat in seats}
    voids = set()
    for turn, (seat, card) in enumerate(played):
        if turn < moment or seat in view.hands:
            held[seat].add(card)
            if card.suit != (led := played[turn - turn % len(seats)][1].suit):
                voids.add((seat, led))
    for card in set(view.game.deck.cards).difference(*held.values()):
        holders = [seat for seat in seats if seat not in view.hands and (seat, card.suit) not in voids]
        if len(holders) == 1:
            held[holders[0]].add(card)
    return tuple(frozenset(held[seat]) for seat in seats)
