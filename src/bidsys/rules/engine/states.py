"""The states that have been made for the auctions between two systems."""

from collections.abc import Sequence
from typing import Any

from bidsys.rules.engine.rulebook import Rulebook
from bidsys.rules.logic.cache import Memo


class _States(Memo[tuple[Any, ...], Any]):
    def forget(self, keep: int) -> None:
        """Keep the most visited states. None has more visits than those that lead to it."""
        again = [item for item in self.items() if item[1].visits > 1]
        self.clear()
        self.update(sorted(again, key=lambda item: -item[1].visits)[:keep])


class StateCache:
    """Only its states and the systems in use refer to it, so it goes when either system does.

    Attributes:
        first: The states before the first call, by the function that makes each and its other arguments.
        after: The state after another, by the text of the call.
        made: Any other object that the states share, by its class and its arguments.
    """

    def __init__(self, books: Sequence[Rulebook]) -> None:
        self._books = books  # so that no other object takes their ids
        counted_in = books[0].code.of_auctions
        self.first = _States(lambda key: key[0](self, *key[1:]), counted_in)
        self.after = _States(lambda key: key[0].make_next(key[1]), counted_in)
        self.made: Memo[tuple[Any, ...], Any] = Memo(lambda key: key[0](*key[1:]), counted_in)

    @classmethod
    def of(cls, books: Sequence[Rulebook]) -> "StateCache":
        """The one cache of two rulebooks, in whichever seats they are."""
        one, other = min(books, key=id), max(books, key=id)
        cache: StateCache | None = one.shared_with.get(id(other))
        if cache is None:
            cache = one.shared_with[id(other)] = cls(books)
        return cache
