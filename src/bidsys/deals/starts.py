"""How an auction is to start: given calls, or wildcards that several auctions fit."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import Self

from bidsys.errors import CallError, DealError, IllegalCallError
from bidsys.games import PASS, Call, Card, Deal
from bidsys.messages import Message, grouped
from bidsys.rules import PartialMatches, Position, Wildcards, read_wildcards
from bidsys.sampling.dealer import MORE_PATIENCE
from bidsys.system import System
from bidsys.text import quoted

_MOST_AUCTIONS, _MOST_EXPLORED = 32, 80
_MOST_MISSES, _MOST_MISSES_WITH_A_GAP = 20_000, 1_000  # over a gap, the whole deal has to be bid
# What a plain auction would take for mere separators: a gap, a range, or alternatives.
_ONLY_IN_WILDCARDS = re.compile(r"\.\.|…|\S\|\S|(?<![^\s(])\d+[^\s/]+(?:/\d+[^\s/]+)+(?!\S)")
_LIKE_WILDCARDS = re.compile(r"(?<![^\s(])[*?]|\d(?:[*?]|[MmWwXxYyZz]\b)|[/:_]|[A-Za-z]{3}")


@dataclass(frozen=True, slots=True)
class Start:
    """Some calls, and then perhaps wildcards.

    Attributes:
        text: The wildcards as they were typed.
    """

    calls: tuple[Call, ...] = ()
    wildcards: Wildcards | None = None
    text: str = ""

    def __bool__(self) -> bool:
        return bool(self.calls or self.wildcards)

    def after_passes(self, passes: int) -> Self:
        """The same start, with some passes before it."""
        return replace(self, calls=(PASS,) * passes + self.calls)

    def beginnings(self, first: Position) -> list[tuple[Call, ...]]:
        """A few sequences of calls, one of which begins each auction that fits. None begins another.

        Raises:
            DealError: If the systems make no such calls from the `first` position.
        """
        if not self.wildcards:
            return [self.calls]
        found = [self.calls]
        for call in self.calls:
            first = first.after(call)
        for level in branches(first, self.wildcards):
            if not level:
                raise DealError(
                    Message(
                        "no auction of the system fits {}. Write the calls of all the players, "
                        "with every pass",
                        quoted(self.text, 200),
                    )
                )
            if len(level) <= _MOST_AUCTIONS:
                found = [position.auction.calls for position in level]
        return found

    def length(self, first: Position, deal: Deal) -> int | None:
        """After how many calls a deal's auction fits, or None if it never does. The deal makes `calls`."""
        if not self.wildcards:
            return len(self.calls)
        position, matches = first, self.wildcards.start
        for call in self.calls:
            position = position.after(call)
        while not self.wildcards.is_met(matches):
            if not matches or position.auction.is_over:
                return None
            decision = position.bid(deal[position.auction.turn])
            position, matches = position.after(decision.call), self.wildcards.after(matches, decision.meaning)
        return len(position.auction.calls)

    def among(self, deals: Iterator[Deal], first: Callable[[tuple[Card, ...]], Position]) -> Iterator[Deal]:
        """Those of some deals that fit. `first` gives the first position for a deal's face-up cards.

        Raises:
            DealError: While iterating, if too many in a row do not.
        """
        limit = _MOST_MISSES_WITH_A_GAP if self.wildcards and self.wildcards.has_gap else _MOST_MISSES
        misses, allowed = 0, limit
        for deal in deals:
            if not self.wildcards or self.length(first(deal.exposed), deal) is not None:
                misses, allowed = 0, limit * MORE_PATIENCE
                yield deal
            elif (misses := misses + 1) >= allowed:
                raise DealError(
                    Message(
                        "none of {} deals was bid {}: such auctions are too rare to find. "
                        "Name more of the calls",
                        grouped(misses),
                        quoted(self.text, 200),
                    )
                )

    def is_just(self, position: Position) -> bool:
        """Whether the calls so far fit, with none left over."""
        calls, given = position.auction.calls, len(self.calls)
        if not self.wildcards or calls[:given] != self.calls:
            return calls == self.calls
        matches = self.wildcards.start
        for meaning in position.meanings[given:]:
            matches = self.wildcards.after(matches, meaning)
        return self.wildcards.is_met(matches)


def read_start(text: str, system: System, opponents: System) -> Start:
    """The start that a user typed. The systems give the tags that it may name.

    Raises:
        CallError: If it cannot be read.
    """
    if not isinstance(text, str):
        raise CallError(f"an auction is a text such as '1NT P' or '1M P 2M', not {quoted(text)}")
    if not _ONLY_IN_WILDCARDS.search(text):
        try:
            return Start(system.game.auction(text).calls)
        except CallError as error:
            if isinstance(error, IllegalCallError) or not _LIKE_WILDCARDS.search(text):
                raise
    tags = {tag for each in (system, opponents) for _, rule in each.program.rules() for tag in rule.tags}
    return Start((), read_wildcards(text, system.game, tags), " ".join(text.split()))


def branches(first: Position, wildcards: Wildcards, most: int = _MOST_EXPLORED) -> Iterator[list[Position]]:
    """For each token in turn, the positions to which the systems' own calls lead, while they are few."""
    level = [(first, wildcards.start)]
    for place in range(len(wildcards.leading)):
        level = [child for each in level for child in _children(*each, place, wildcards)]
        yield [position for position, _ in level]
        if len(level) > most:
            return


def _children(
    position: Position, matches: PartialMatches, place: int, wildcards: Wildcards
) -> Iterator[tuple[Position, PartialMatches]]:
    if position.auction.is_over:
        return
    for call in dict.fromkeys([*(each.call for each in position.candidates), position.default]):
        if wildcards.may_match(place, call):
            meaning = position.meaning(call)
            if (further := wildcards.after(matches, meaning)) and not meaning.outside:
                yield position.after(call), further
