"""The positions that have been made, and which of them stay when memory runs short."""

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any
from weakref import WeakValueDictionary

from bidsys.rules.logic.memo import AUCTIONS, Memo
from bidsys.rules.sheets.rulebook import Rulebook

if TYPE_CHECKING:
    from bidsys.rules.engine.position import Position

_WITH_ITS_MEANING = 9_000  # bytes

_Call = tuple[Callable[..., Any], *tuple[Any, ...]]
"""A function, then its arguments."""


class _Starts(Memo[_Call, "Position"]):
    def __init__(self, after: "_Steps") -> None:
        super().__init__(_result, 3000, AUCTIONS)
        self._after = after

    def favourites(self, room: int) -> tuple[dict[_Call, "Position"], int]:
        visited = {position for position, _ in self._after.favourites(room)[0]}
        return {key: position for key, position in self.items() if position in visited}, 0


class _Steps(Memo[tuple["Position", str], "Position"]):
    def favourites(self, room: int) -> tuple[dict[tuple["Position", str], "Position"], int]:
        """The most visited positions. None has more visits than those that lead to it.

        The caches of all systems divide the room in proportion to their sizes.
        """
        share = len(self) / (sum(len(cache.after) for cache in list(_CACHES.values())) or 1)
        again = [item for item in self.items() if item[1].visits > 1]
        kept = sorted(again, key=lambda item: -item[1].visits)[: int(share * room / _WITH_ITS_MEANING)]
        return dict(kept), len(kept) * _WITH_ITS_MEANING


class PositionCache:
    """The positions of the auctions between some rulebooks.

    Only those positions and the systems in use refer to it. No global may: it would keep the rulebooks
    in memory after their systems were dropped.

    Attributes:
        after: The position after another, by the text of the call.
        starts: The positions before the first call, by the function that makes each and its arguments.
        addressed: In the same way, the blocks as they are tried with one partner.
    """

    def __init__(self, books: Iterable[Rulebook]) -> None:
        self._books = tuple(books)  # so that no other object takes their ids
        self.after = _Steps(lambda key: key[0]._after(key[1]), 3000, AUCTIONS)
        self.starts = _Starts(self.after)
        self.addressed: Memo[_Call, Any] = Memo(_result, 1500, AUCTIONS)


def _result(call: _Call) -> Any:
    return call[0](*call[1:])


_CACHES: WeakValueDictionary[frozenset[int], PositionCache] = WeakValueDictionary()


def cache_for(books: tuple[Rulebook, ...]) -> PositionCache:
    """The one cache of some rulebooks, in whichever seats they are."""
    key = frozenset(map(id, books))
    if (cache := _CACHES.get(key)) is None:
        cache = _CACHES[key] = PositionCache(books)
    return cache
