"""Deals to order, seat by seat, with every deal that fits as likely as any other.

Each seat gets a hand from a set whose size does not depend on the hands before it: its own pool, or all
hands among the cards that are left, whichever is smaller. A try in which a card falls twice or a hand
does not fit is given up whole. Dealing only the failed seat again would favour the first hands that
leave it few ways to fit.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from math import comb
from typing import Literal

import numpy as np

from bidsys.errors import DealError
from bidsys.games import Card, Deal, Game
from bidsys.rules import HandSet
from bidsys.sampling.batch import Batch
from bidsys.sampling.bits import (
    SHIFTS,
    Cards,
    Flags,
    RandomSource,
    card_bits,
    holding_bits,
    in_every_suit,
    written,
)
from bidsys.sampling.clashes import clash
from bidsys.sampling.hand_pool import HandPool
from bidsys.sampling.seat_requests import SeatRequest
from bidsys.sampling.shuffle import assemble

PATIENCE = 6_000_000
"""The tries after which a request with no deal so far is given up. One that has had a deal gets more."""

_MORE_PATIENCE = 10
_FIRST_BATCH, _LARGEST_BATCH = 512, 16_384
_TRIES_PER_HAND = 24  # looking at one hand by itself takes as long as this many tries


@dataclass
class _Seat:
    """A seat, and the way in which it gets its hand.

    Attributes:
        fitted: How many tries have come through it.
    """

    request: SeatRequest
    pool: HandPool
    holdings: list[Flags]
    way: Literal["filled", "built", "dealt"] = "dealt"
    fitted: int = 0


class Dealer:
    """Deals hands that fit a request for each seat, without the `exposed` cards.

    A caller who places no card may keep the pools of hands for several dealers, and give them by `pool_of`.

    Raises:
        DealError: If one of the hands cannot exist, or they need more than the deck has.
    """

    def __init__(
        self,
        requests: Sequence[SeatRequest],
        game: Game,
        seed: int,
        exposed: Sequence[Card] = (),
        pool_of: Callable[[HandSet], HandPool] | None = None,
    ) -> None:
        self._game, self._random = game, RandomSource(seed)
        deck = game.deck
        placed = sum(request.given.named for request in requests) | card_bits(exposed, deck)
        self._free = in_every_suit(holding_bits(deck.ranks, deck)) & ~placed
        self._work = 0
        seats = []
        for request in requests:
            holdings = request.given.holdings(placed, deck)
            pool = pool_of(request.known) if pool_of else HandPool(request.known, holdings)
            seats.append(_Seat(request, pool, holdings))
            if not seats[-1].pool.size:
                alone = HandPool(request.known, request.given.holdings(request.given.named, deck))
                raise request.impossible(given_elsewhere=alone.size > 0)
        if reason := clash(requests, [seat.pool for seat in seats], game):
            raise DealError(f"no deal can fit: {reason}")
        self._seats = self._plan(seats)

    def _plan(self, seats: list[_Seat]) -> list[_Seat]:
        """Whole hands come first, where each choice of their x's leaves the next as many. Then the rarest."""
        size, left = self._game.deck.hand_size, self._free.bit_count()

        def ways(seat: _Seat) -> int:
            return comb(left, size - seat.request.given.named.bit_count())

        seats = sorted(seats, key=lambda seat: (seat.request.given.size < size, seat.pool.size / ways(seat)))
        for seat in seats:
            if seat.request.given.size == size:
                seat.way = "filled"
            elif 2 * seat.pool.size < ways(seat):  # building a hand takes about twice as long
                seat.way = "built"
            left -= size - seat.request.given.named.bit_count()
        return seats

    def deals(self, patience: int | None = None, first_batch: int = _FIRST_BATCH) -> Iterator[Deal]:
        """Endless deals. Hands are tried in ever larger batches, so a small first one suits a few deals.

        Raises:
            DealError: If none turns up for too long.
        """
        game, size, tries, found = self._game, first_batch, 0, 0
        choices = [(seat.request.seat, choice) for seat in self._seats for choice in seat.request.choices]
        while self._work < (patience or PATIENCE) * (_MORE_PATIENCE if found else 1):
            hands = self.attempt(size)
            tries += size
            for holdings in zip(*(written(hands[seat], game.deck) for seat in game.seats), strict=True):
                deal = assemble(holdings, game)
                if not all(choice.confirmed(deal[seat]) for seat, choice in choices):
                    continue
                self._work, found = 0, found + 1
                yield deal
            size = min(2 * size, _LARGEST_BATCH)
        raise self._too_rare(tries, found)

    def attempt(self, count: int) -> dict[str, Cards]:
        """Each seat's hands in the tries that succeed."""
        self._work += count
        hands: dict[str, Cards] = {}
        free = np.full(count, self._free)
        for seat in self._seats:
            cards = self._draw(seat, free)
            rows = self._fitting(seat, cards, free)
            hands = {name: held[rows] for name, held in {**hands, seat.request.seat: cards}.items()}
            free = free[rows] & ~cards[rows]
            seat.fitted += len(rows)
        return hands

    def _draw(self, seat: _Seat, free: Cards) -> Cards:
        deck, given = self._game.deck, seat.request.given
        if seat.way == "built":
            return seat.pool.hands(self._random.below(seat.pool.size, len(free)))
        cards: Cards = np.full(len(free), given.named)
        if seat.way == "dealt":
            return cards | self._random.choose(free, deck.hand_size - given.named.bit_count())
        for shift, count in zip(SHIFTS, given.small, strict=True):
            if count:
                cards |= self._random.choose(free & holding_bits(deck.small, deck) << shift, count)
        return cards

    def _fitting(self, seat: _Seat, cards: Cards, free: Cards) -> Cards:
        """The tries in which a seat's new hand is made of free cards, and fits."""
        request, space = seat.request, seat.request.known.space
        rows = np.flatnonzero(cards & ~free == request.given.named)
        if seat.way == "dealt" and any(request.given.small):
            held = map(np.take, seat.holdings, Batch(space, cards[rows]).holdings)
            rows = rows[np.all(list(held), axis=0)]
        if request.choices or request.outlined:
            rows = rows[request.outline(Batch(space, cards[rows]))]
        if request.choices or request.condition is not True:
            batch = Batch(space, cards[rows])
            rows = rows[request.fitting(batch)]
            self._work += _TRIES_PER_HAND * batch.singly
        return rows

    def _too_rare(self, tries: int, found: int) -> DealError:
        if found:
            return DealError(f"such deals are too rare: {tries:,} tries gave only {found:,}. Ask for less")
        place = next((place for place, seat in enumerate(self._seats) if not seat.fitted), -1)
        request = self._seats[place].request
        others = " and ".join(seat.request.name for seat in self._seats[:place])
        return DealError(
            f"no deal fits, or too few to find: in {tries:,} tries, {request.name} never had a hand "
            f"that could {request}" + f" beside those of {others}" * bool(others)
        )
