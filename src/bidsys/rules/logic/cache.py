"""The engine's two ways of not working a thing out twice. Neither changes any result."""

from collections.abc import Callable, Hashable
from functools import wraps
from typing import Any, ParamSpec, TypeVar
from weakref import WeakValueDictionary

from bidsys.threads import fork_safe_lock

LOCK = fork_safe_lock()
"""Held while a thread works in the engine, because states and tables are filled in as they are used."""

_Key = TypeVar("_Key", bound=Hashable)
_Value = TypeVar("_Value")
_Args = ParamSpec("_Args")


def interned(make: Callable[_Args, _Value]) -> Callable[_Args, _Value]:
    """Makes a function give one object for equal arguments, for as long as that object is in use.

    Such objects can be compared and looked up by identity, which is quick.
    """
    made: WeakValueDictionary[tuple[Any, ...], _Value] = WeakValueDictionary()

    @wraps(make, updated=())
    def find(*args: _Args.args, **keywords: _Args.kwargs) -> _Value:
        found = made.get(args)
        if found is None:
            with LOCK:
                if (found := made.get(args)) is None:  # another thread may have made it meanwhile
                    found = made[args] = make(*args, **keywords)
        return found

    return find


class Cache:
    """Some of one system's tables of results, which together hold a limited number of entries."""

    def __init__(self, limit: int) -> None:
        self.limit = limit
        self.size = 0
        self.tables: WeakValueDictionary[int, Memo[Any, Any]] = WeakValueDictionary()

    def empty(self, keep: int = 0) -> None:
        """Drop what the tables hold. One that knows which entries are used most may `keep` so many."""
        tables = list(self.tables.values())
        for table in tables:
            table.forget(keep)
        self.size = sum(map(len, tables))


class Memo(dict[_Key, _Value]):
    """A table in a cache: a dictionary that makes its missing values."""

    __slots__ = ("__weakref__", "_cache", "_make")

    def __init__(self, make: Callable[[_Key], _Value], cache: Cache) -> None:
        self._make, self._cache = make, cache
        cache.tables[id(self)] = self

    def __missing__(self, key: _Key) -> _Value:
        value = self[key] = self._make(key)
        self._cache.size += 1
        return value

    def forget(self, keep: int) -> None:
        """Drop the entries."""
        self.clear()
