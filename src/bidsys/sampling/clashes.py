"""Reasons why hands that can each exist cannot exist together."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from bidsys.eval.measure import SumMeasure
from bidsys.eval.registry import measures
from bidsys.games import SUITS, SYMBOLS, Game
from bidsys.games.cards import SUIT_WORDS
from bidsys.messages import Message, joined
from bidsys.rules.logic.cache import LOCK
from bidsys.rules.logic.hand_set import HandSet
from bidsys.rules.logic.masks import left_in
from bidsys.rules.logic.variables import Quantity, Sum, quantity
from bidsys.sampling.batch import steps_of
from bidsys.sampling.bits import by_suit
from bidsys.sampling.given import face_up_count
from bidsys.sampling.hand_pool import HandPool
from bidsys.sampling.seat_requests import SeatRequest


class Share(NamedTuple):
    """Something that the seats divide among them, with the least and the most that each can have.

    Attributes:
        face_up: The most of it that can lie among the face-up cards.
    """

    name: str
    total: float
    face_up: float
    ranges: list[tuple[float, float]]


def clash(requests: Sequence[SeatRequest], pools: Sequence[HandPool], game: Game) -> str | None:
    """Why no deal can exist, if a count of cards or points shows it."""
    names = [request.name for request in requests]
    unheld = []
    for place, suit in enumerate(SUITS):
        always = [int(np.bitwise_and.reduce(pool.holdings[place])) for pool in pools]
        ever = [int(np.bitwise_or.reduce(pool.holdings[place])) for pool in pools]
        for bit, rank in enumerate(game.deck.ranks):
            card = f"{SYMBOLS[suit]}{rank} ({suit}{rank})"
            if len(sure := [name for name, cards in zip(names, always, strict=True) if cards >> bit & 1]) > 1:
                return Message("both {} and {} need the card {}", sure[0], sure[1], card)
            if not any(cards >> bit & 1 for cards in ever):
                unheld.append(card)
    if len(unheld) > (spare := face_up_count(game)):
        if not spare:
            return Message("nobody may hold the card {}", unheld[0])
        return Message(
            "nobody may hold the card {}, nor {} more, and only {} can lie face up",
            unheld[0],
            len(unheld) - 1,
            spare,
        )
    for what, total, face_up, ranges in (*_lengths(pools, game), *point_shares(requests, game)):
        lows, highs = zip(*ranges, strict=True)
        if sum(lows) > total:
            each = _by_seat((name, low) for name, low in zip(names, lows, strict=True) if low)
            return Message(
                "the hands need at least {} {} ({}), and the deck has {}",
                f"{sum(lows):g}",
                what,
                each,
                f"{total:g}",
            )
        if sum(highs) + face_up < total:
            each = _by_seat(zip(names, highs, strict=True))
            if face_up:
                return Message(
                    "the hands take at most {} {} ({}), at most {} lie face up, and the deck has {}",
                    f"{sum(highs):g}",
                    what,
                    each,
                    f"{face_up:g}",
                    f"{total:g}",
                )
            return Message(
                "the hands take at most {} {} ({}), and the deck has {}",
                f"{sum(highs):g}",
                what,
                each,
                f"{total:g}",
            )
    return None


def _by_seat(figures: Iterable[tuple[str, float]]) -> str:
    return joined(", ", (joined(" ", [name, f"{figure:g}"]) for name, figure in figures))


def _lengths(pools: Sequence[HandPool], game: Game) -> Iterator[Share]:
    for place, suit in enumerate(SUITS):
        columns = [pool.shapes[:, place] for pool in pools]
        ranges = [(own.min(), own.max()) for own in columns]
        yield Share(Message(SUIT_WORDS[suit]), len(game.deck.ranks), face_up_count(game), ranges)


def point_shares(requests: Sequence[SeatRequest], game: Game) -> Iterator[Share]:
    """The measures in which each card has a fixed worth."""
    space = requests[0].known.space
    bits = np.arange(len(game.deck.ranks))
    for measure in measures(game.name):
        if not isinstance(measure, SumMeasure) or measure.params or measure.for_shape or measure.bonus:
            continue
        with LOCK:
            counted = quantity(space, measure, ())
        assert isinstance(counted.variable, Sum)
        suits = steps_of(counted.variable)
        if measure.boolean or not _adds_up_by_card(counted.variable):
            continue
        ranges = []
        for request in requests:
            low, high = _extent(counted, request.known)
            given = sum(map(np.take, suits, by_suit(request.given.named))) * measure.step
            ranges.append((max(low, given), high))
        worths = sorted((worth * measure.step for steps in suits for worth in steps[1 << bits]), reverse=True)
        yield Share(measure.name, sum(worths), sum(worths[: face_up_count(game)]), ranges)


@cache
def _adds_up_by_card(variable: Sum) -> bool:
    """Whether each holding is worth the sum of its cards."""
    bits = np.arange(len(variable.space.deck.ranks))
    cards = np.arange(1 << len(bits))[:, None] >> bits & 1
    return all((cards @ steps[1 << bits] == steps).all() for steps in steps_of(variable))


def _extent(counted: Quantity, known: HandSet) -> tuple[float, float]:
    """The least and the most that a sum can be in a set of hands."""
    assert counted.variable is not None
    first, beyond = known.space.grid.span(left_in(known[counted.variable], known.shapes))
    return counted.table.item(first), counted.table.item(beyond - 1)
