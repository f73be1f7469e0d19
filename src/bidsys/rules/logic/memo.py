"""Caches that share one budget of memory.

A cache only ever holds what could be worked out again, so emptying it changes no result.
"""

import threading
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar
from weakref import WeakValueDictionary

_Key = TypeVar("_Key", bound=Hashable)
_Value = TypeVar("_Value")


class Budget:
    """An estimate of the bytes that all caches hold, and the limit at which they are emptied."""

    def __init__(self, limit: int) -> None:
        self.limit = limit
        self.spent = 0
        self.memos: WeakValueDictionary[int, dict[Any, Any]] = WeakValueDictionary()
        self._lock = threading.RLock()

    def empty(self) -> None:
        """Empty every cache."""
        with self._lock:
            for memo in list(self.memos.values()):
                memo.clear()
            self.spent = 0

    @contextmanager
    def working(self) -> Iterator[None]:
        """Surrounds each use of the engine: one thread at a time, starting within the limit."""
        with self._lock:
            if self.spent > self.limit:
                self.empty()
            yield


BUDGET = Budget(limit=250_000_000)


class Memo(dict[_Key, _Value]):
    """A dictionary that makes its missing values, and charges `cost` bytes for each."""

    def __init__(self, make: Callable[[_Key], _Value], cost: int = 200) -> None:
        super().__init__()
        self._make = make
        self._cost = cost
        BUDGET.memos[id(self)] = self

    def __missing__(self, key: _Key) -> _Value:
        value = self[key] = self._make(key)
        BUDGET.spent += self._cost
        return value
