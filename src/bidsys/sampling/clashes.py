"""Reasons why hands that can each exist cannot exist together."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from bidsys.eval.measure import SumMeasure
from bidsys.eval.registry import measures
from bidsys.games import SUITS, SYMBOLS, Game
from bidsys.games.cards import SUIT_WORDS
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
            card = f"the card {SYMBOLS[suit]}{rank} ({suit}{rank})"
            if len(sure := [name for name, cards in zip(names, always, strict=True) if cards >> bit & 1]) > 1:
                return f"both {sure[0]} and {sure[1]} need {card}"
            if not any(cards >> bit & 1 for cards in ever):
                unheld.append(card)
    if len(unheld) > (spare := face_up_count(game)):
        more = f", nor {len(unheld) - 1} more, and only {spare} can lie face up" * bool(spare)
        return f"nobody may hold {unheld[0]}{more}"
    for what, total, face_up, ranges in (*_lengths(pools, game), *point_shares(requests, game)):
        lows, highs = zip(*ranges, strict=True)
        if sum(lows) > total:
            each = ", ".join(f"{name} {low:g}" for name, low in zip(names, lows, strict=True) if low)
            return f"the hands need at least {sum(lows):g} {what} ({each}), and the deck has {total:g}"
        if sum(highs) + face_up < total:
            each = ", ".join(f"{name} {high:g}" for name, high in zip(names, highs, strict=True))
            aside = f", at most {face_up:g} lie face up" * bool(face_up)
            return f"the hands take at most {sum(highs):g} {what} ({each}){aside}, and the deck has {total:g}"
    return None


def _lengths(pools: Sequence[HandPool], game: Game) -> Iterator[Share]:
    for place, suit in enumerate(SUITS):
        columns = [pool.shapes[:, place] for pool in pools]
        ranges = [(own.min(), own.max()) for own in columns]
        yield Share(SUIT_WORDS[suit], len(game.deck.ranks), face_up_count(game), ranges)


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
