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
from bidsys.messages import Message, grouped, joined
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
from bidsys.sampling.together import Together
from bidsys.text import quoted

PATIENCE = 6_000_000
"""The tries after which a request with no deal so far is given up. One that has had a deal gets more."""

MORE_PATIENCE = 10
_FIRST_BATCH, _LARGEST_BATCH = 512, 16_384
_TRIES_PER_HAND = 24  # looking at one hand by itself takes as long as this many tries
_ENOUGH_TO_COUNT = 4

Holdings = tuple[tuple[str, ...], ...]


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

    Attributes:
        ways: A try gives any one deal that fits with a chance of one in so many, but for the choice of x's.
        work: The tries so far, with more for those whose hands were slow to test.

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
        together: Together | None = None,
    ) -> None:
        self._game, self._random, self._together = game, RandomSource(seed), together
        deck = game.deck
        placed = sum(request.given.named for request in requests) | card_bits(exposed, deck)
        self._free = in_every_suit(holding_bits(deck.ranks, deck)) & ~placed
        self.work, self.ways = 0, 1
        seats = []
        for request in requests:
            holdings = request.given.holdings(placed, deck)
            pool = pool_of(request.known) if pool_of else HandPool(request.known, holdings)
            seats.append(_Seat(request, pool, holdings))
            if not seats[-1].pool.size:
                alone = HandPool(request.known, request.given.holdings(request.given.named, deck))
                raise request.impossible(given_elsewhere=alone.size > 0)
        if reason := clash(requests, [seat.pool for seat in seats], game):
            raise DealError(Message("no deal can fit: {}", reason))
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
            self.ways *= {"filled": 1, "built": seat.pool.size, "dealt": ways(seat)}[seat.way]
            left -= size - seat.request.given.named.bit_count()
        return seats

    def deals(self, patience: int | None = None, first_batch: int = _FIRST_BATCH) -> Iterator[Deal]:
        """Endless deals. Hands are tried in ever larger batches, so a small first one suits a few deals.

        Raises:
            DealError: If none turns up for too long.
        """
        size, tries, found, limit = first_batch, 0, 0, self.work + (patience or PATIENCE)
        while self.work < limit:
            tries += size
            for deal in filter(None, map(self.confirmed, self.holdings(size))):
                found, limit = found + 1, self.work + (patience or PATIENCE) * MORE_PATIENCE
                yield deal
            size = min(2 * size, _LARGEST_BATCH)
        raise self._too_rare(tries, found)

    def frequency(self, patience: int) -> float:
        """Roughly how many deals fit. It is 0 if none turns up in so many tries."""
        size, tries, found = _FIRST_BATCH, 0, 0
        while found < _ENOUGH_TO_COUNT and self.work < patience:
            found += len(self.attempt(size)[self._game.seats[0]])
            tries, size = tries + size, min(2 * size, _LARGEST_BATCH)
        return found / tries * self.ways

    def holdings(self, count: int) -> Iterator[Holdings]:
        """The hands of the tries that succeed, as they are written."""
        hands = self.attempt(count)
        return zip(*(written(hands[seat], self._game.deck) for seat in self._game.seats), strict=True)

    def confirmed(self, holdings: Holdings) -> Deal | None:
        """The deal of a try, if the bidding engine itself makes the calls with it."""
        deal = assemble(holdings, self._game)
        requests = (seat.request for seat in self._seats)
        is_right = all(choice.confirmed(deal[each.seat]) for each in requests for choice in each.choices)
        return deal if is_right else None

    def attempt(self, count: int) -> dict[str, Cards]:
        """Each seat's hands in the tries that succeed."""
        self.work += count
        hands: dict[str, Cards] = {}
        free, together = np.full(count, self._free), self._together
        for seat in self._seats:
            hands[seat.request.seat] = cards = self._draw(seat, free)
            rows = self._fitting(seat, cards, free)
            seat.fitted += len(rows)
            if together and together.seats <= hands.keys():
                rows = rows[together.met_by({name: hands[name][rows] for name in together.seats}, len(rows))]
                together = None
            hands = {name: held[rows] for name, held in hands.items()}
            free = free[rows] & ~cards[rows]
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
            self.work += _TRIES_PER_HAND * batch.singly
        return rows

    def _too_rare(self, tries: int, found: int) -> DealError:
        if found:
            return DealError(
                Message(
                    "such deals are too rare: {} tries gave only {}. Ask for less",
                    grouped(tries),
                    grouped(found),
                )
            )
        if self._together:
            wording = quoted(self._together.wording, 200)
            return DealError(
                Message(
                    "no deal fits, or too few to find: none of {} tries met {} and all else",
                    grouped(tries),
                    wording,
                )
            )
        place = next((place for place, seat in enumerate(self._seats) if not seat.fitted), -1)
        request = self._seats[place].request
        if others := joined(Message(" and "), (seat.request.name for seat in self._seats[:place])):
            return DealError(
                Message(
                    "no deal fits, or too few to find: in {} tries, {} never had a hand that could {} "
                    "beside those of {}",
                    grouped(tries),
                    request.name,
                    request,
                    others,
                )
            )
        return DealError(
            Message(
                "no deal fits, or too few to find: in {} tries, {} never had a hand that could {}",
                grouped(tries),
                request.name,
                request,
            )
        )
