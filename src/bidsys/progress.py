"""How long work tells its caller how far it has come."""

from collections.abc import Callable, Collection, Iterator
from typing import TypeVar

_Item = TypeVar("_Item")

Progress = Callable[[int, int], None]
"""Is told how many steps are done, and how many there are. Work may end before the last of them."""


def no_progress(done: int, total: int) -> None:
    """The `Progress` of a caller who does not want to know."""


def part(progress: Progress, place: int, parts: int) -> Progress:
    """The progress of one of several equal parts of some work. The first has place 0.

    >>> part(print, 1, 3)(5, 10)
    15 30
    """
    return lambda done, total: progress(place * total + done, parts * total)


def counted(items: Collection[_Item], progress: Progress) -> Iterator[_Item]:
    """The items. Each counts as done when the next is asked for."""
    for done, item in enumerate(items, 1):
        yield item
        progress(done, len(items))
