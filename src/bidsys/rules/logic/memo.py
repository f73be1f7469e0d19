"""Caches that share one budget of memory.

A cache only ever holds what could be worked out again, so emptying it changes no result.
"""

from collections.abc import Callable, Hashable
from contextlib import AbstractContextManager
from typing import Any, TypeVar
from weakref import WeakValueDictionary

from bidsys.threads import fork_safe_lock

_Key = TypeVar("_Key", bound=Hashable)
_Value = TypeVar("_Value")


class Account:
    """A group of caches, and an estimate of the bytes that they hold."""

    def __init__(self) -> None:
        self.spent = 0
        self.memos: WeakValueDictionary[int, Memo[Any, Any]] = WeakValueDictionary()

    def empty(self) -> None:
        for memo in list(self.memos.values()):
            memo.clear()
        self.spent = 0

    def thin_out(self, room: int) -> None:
        """Empty the caches, but for the favourites of each that fit in some bytes."""
        kept = [(memo, memo.favourites(room)) for memo in list(self.memos.values())]
        self.empty()
        for memo, (entries, cost) in kept:
            memo.update(entries)
            self.spent += cost


AUCTIONS = Account()
"""Positions and meanings. New ones never stop coming, so these go first."""

CONDITIONS = Account()
"""What rules fold into. These are dear to make, and their number levels off."""


class Budget:
    """The bytes that all caches may hold together."""

    def __init__(self, limit: int) -> None:
        self.limit = limit
        self._lock = fork_safe_lock()

    def empty(self) -> None:
        """Empty every cache."""
        with self._lock:
            AUCTIONS.empty()
            CONDITIONS.empty()

    def working(self) -> AbstractContextManager[object]:
        """Surrounds each use of the engine: one thread at a time, starting within the limit."""
        if AUCTIONS.spent + CONDITIONS.spent > self.limit:
            self._make_room()
        return self._lock

    def _make_room(self) -> None:
        with self._lock:
            if CONDITIONS.spent > self.limit / 2:
                self.empty()
            elif AUCTIONS.spent + CONDITIONS.spent > self.limit:
                AUCTIONS.thin_out(self.limit // 4)


BUDGET = Budget(limit=300_000_000)


class Memo(dict[_Key, _Value]):
    """A dictionary that makes its missing values, and charges an account `cost` bytes for each."""

    __slots__ = ("__weakref__", "_account", "_cost", "_make")

    def __init__(
        self, make: Callable[[_Key], _Value], cost: int = 200, account: Account = CONDITIONS
    ) -> None:
        super().__init__()
        self._make = make
        self._cost = cost
        self._account = account
        account.memos[id(self)] = self

    def favourites(self, room: int) -> tuple[dict[_Key, _Value], int]:
        """The entries that are worth keeping when memory runs short, and the bytes that they hold."""
        return {}, 0

    def __missing__(self, key: _Key) -> _Value:
        value = self[key] = self._make(key)
        self._account.spent += self._cost
        return value
