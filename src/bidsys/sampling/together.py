"""A condition on several hands: what it leaves possible for each, and which tries meet it."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import reduce
from math import prod
from typing import Any

import numpy as np

from bidsys.errors import DealError
from bidsys.games import Game
from bidsys.games.cards import SUIT_WORDS
from bidsys.messages import Message
from bidsys.rules import HELD
from bidsys.rules.logic.cache import LOCK, Cache
from bidsys.rules.logic.conditions import Conditions
from bidsys.rules.logic.grid import Array
from bidsys.rules.logic.queries import range_queries
from bidsys.rules.logic.terms import OPERATORS, Term
from bidsys.rules.logic.variables import Quantity
from bidsys.sampling.batch import Batch
from bidsys.sampling.bits import Cards, Flags
from bidsys.sampling.clashes import Share, point_shares
from bidsys.sampling.given import face_up_count
from bidsys.sampling.seat_requests import SeatRequest
from bidsys.text import quoted

_MOST_CASES = 2_500_000


class Together:
    """A condition on several hands, from `Position.joint_condition`.

    Making one narrows each request to the values that the condition leaves to its seat.

    Attributes:
        seats: Those of which it speaks.

    Raises:
        DealError: If no values that the hands can have, and that the deck allows, meet it.
    """

    def __init__(self, term: Term, wording: str, requests: Sequence[SeatRequest], game: Game) -> None:
        self.wording, self.seats = wording, {seat for _, seat, _ in _leaves(term)}
        self._term, self._space = term, requests[0].known.space
        cases = _Cases(requests, game)
        groups: dict[frozenset[Term], list[Term]] = {}
        for part in _parts(term):
            groups.setdefault(frozenset(_measure(leaf) for leaf in _leaves(part)), []).append(part)
        for parts in groups.values():
            if not cases.narrow(("and", True, *parts)):
                asked = quoted(wording, 200)
                if any(each.is_limited for each in requests):
                    raise DealError(Message("no deal can meet {} beside what is asked of each hand", asked))
                raise DealError(Message("no deal can meet {}", asked))

    def met_by(self, hands: Mapping[str, Cards], count: int) -> Flags:
        """Which of some tries meet the condition."""
        batches = {seat: Batch(self._space, hands[seat]) for seat in self.seats}
        every = np.ones(count, np.bool_)
        met: Flags = every & (_value(self._term, lambda leaf: batches[leaf[1]].evaluate(leaf[2], every)) != 0)
        return met


class _Cases:
    """Works out what a term can be, by trying every value of each hand's measures."""

    def __init__(self, requests: Sequence[SeatRequest], game: Game) -> None:
        self._requests, self._game = {request.seat: request for request in requests}, game
        self._conditions = Conditions(requests[0].known.space, cache := Cache(0))
        self._queries = range_queries(self._conditions, cache)
        self._points = {share.name: share for share in point_shares(requests, game)}

    def narrow(self, condition: Term) -> bool:
        """Leave each seat only the values with which a condition can hold, and tell whether it can."""
        if (grid := self._grid(condition)) is None:
            return bool(self._values(condition).any())
        axes, possible = grid
        met = possible & (_value(condition, axes.__getitem__) != 0)
        for (_, seat, term), values in axes.items() if met.any() else ():
            left = frozenset(np.unique(np.broadcast_to(values, met.shape)[met]).tolist())
            with LOCK:
                known = self._requests[seat].known.narrowed(self._conditions.of_term["in", term, left])
            if known is None:
                return False
            self._requests[seat].known = known
        return bool(met.any())

    def _values(self, term: Term) -> Array:
        """All the values that a term can have. Where its cases are too many, its parts count as unrelated."""
        if (grid := self._grid(term)) is not None:
            axes, possible = grid
            return np.unique(np.broadcast_to(_value(term, axes.__getitem__), possible.shape)[possible])
        op, parts = term[0], [self._values(part) for part in term[1:]]
        if op == "if":
            return np.union1d(*parts[1:])
        if len(parts) == 1:
            return np.unique(OPERATORS[op](*parts))
        return reduce(lambda one, other: np.unique(OPERATORS[op](one[:, None], other)), parts)

    def _grid(self, term: Term) -> tuple[dict[Term, Array], Flags] | None:
        """The values of each leaf along an axis of its own, and the cases that the deck allows."""
        values = {leaf: self._own(*leaf[1:]) for leaf in _leaves(term)}
        if prod(len(each) + 1 for each in values.values()) > _MOST_CASES:
            return None
        axes = dict(zip(values, np.ix_(*values.values()), strict=True))
        possible = np.ones([len(each) for each in values.values()], np.bool_)
        for share, leaves in self._shared(list(axes)):
            ranges = dict(zip(self._requests, share.ranges, strict=True))
            for leaf in leaves:
                possible &= axes[leaf] >= ranges.pop(leaf[1])[0]
            held = sum(axes[leaf] for leaf in leaves)
            possible &= held + sum(low for low, _ in ranges.values()) <= share.total
            possible &= held + sum(high for _, high in ranges.values()) + share.face_up >= share.total
        return axes, possible

    def _own(self, seat: str, term: Term) -> Array:
        with LOCK:
            return np.array(self._queries[term].read(self._requests[seat].known, "values"), float)

    def _shared(self, leaves: Sequence[Term]) -> Iterator[tuple[Share, list[Term]]]:
        """What the seats divide among them, each with a leaf for every seat whose part is counted."""
        for name in {name for name in map(_measure, leaves) if isinstance(name, str)}:
            counted = list({leaf[1]: leaf for leaf in leaves if _measure(leaf) == name}.values())
            if name in self._points:
                yield self._points[name], counted
            elif name in SUIT_WORDS.values():
                lengths = [self._own(seat, counted[0][2]) for seat in self._requests]
                cards, face_up = len(self._game.deck.ranks), face_up_count(self._game)
                yield Share(name, cards, face_up, [(own.min(), own.max()) for own in lengths]), counted


def _measure(leaf: Term) -> Term:
    """The name of what a leaf counts, such as `hcp` or `spades`, or else its term."""
    term = leaf[2]
    if not isinstance(term, Quantity):
        return term
    if term.measure.name == "length":
        return SUIT_WORDS.get(term.args[0], term)
    return term if term.args else term.measure.name


def _parts(term: Term) -> Iterator[Term]:
    return iter(term[1:] if isinstance(term, tuple) and term[0] == "and" else [term])


def _leaves(term: Term) -> Iterator[Term]:
    if isinstance(term, tuple):
        yield from [term] if term[0] == HELD else (leaf for part in term[1:] for leaf in _leaves(part))


def _value(term: Term, of_leaf: Callable[[Term], Any]) -> Any:
    if not isinstance(term, tuple):
        return term
    return (
        of_leaf(term)
        if term[0] == HELD
        else OPERATORS[term[0]](*(_value(part, of_leaf) for part in term[1:]))
    )
