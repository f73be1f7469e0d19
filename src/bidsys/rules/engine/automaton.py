"""Follows an auction with all the patterns of a system at once, one call at a time.

Auctions that leave the same patterns open share one `Progress`, so each step is worked out only once.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import product
from typing import NamedTuple

from bidsys.games import PASS, Call, Game
from bidsys.rules.language.patterns import Binding, Pattern, Tagged
from bidsys.rules.logic.cache import Cache, Memo

_Thread = tuple[int, int, frozenset[tuple[str, str]]]
"""A pattern's number, how many of its tokens have been matched, and the suits that they bound."""


class _Made(NamedTuple):
    call: Call
    tags: frozenset[str]


class Progress:
    """How far an auction has come in each pattern.

    Attributes:
        theirs: Whether the next call is an opponent's.
        silent: Whether there have only been passes.
    """

    __slots__ = ("silent", "theirs", "threads")

    def __init__(self, threads: frozenset[_Thread], theirs: bool, silent: bool) -> None:
        self.threads, self.theirs, self.silent = threads, theirs, silent


class Automaton:
    """Tells the progress of auctions in some patterns."""

    def __init__(self, game: Game, patterns: Sequence[Pattern], cache: Cache) -> None:
        self._calls = game.calls
        self._patterns = patterns
        self._empty = [number for number, pattern in enumerate(patterns) if not pattern.tokens]
        self._fresh: dict[tuple[bool, bool], list[_Thread]] = {
            (theirs, silent): [
                (number, 0, frozenset())
                for number, pattern in enumerate(patterns)
                if pattern.tokens and pattern.tokens[0].theirs == theirs and (silent or pattern.open_start)
            ]
            for theirs, silent in product((False, True), repeat=2)
        }
        self._made: Memo[tuple[frozenset[_Thread], bool, bool], Progress] = Memo(
            lambda key: Progress(*key), cache
        )
        self._steps: Memo[tuple[Progress, str, frozenset[str]], Progress] = Memo(self._step, cache)
        self._begun: Memo[tuple[_Made, bool, bool], frozenset[_Thread]] = Memo(self._begin, cache)

    def start(self, *, theirs: bool) -> Progress:
        """The progress before the first call."""
        return self._made[frozenset(), theirs, True]

    def after(self, progress: Progress, made: Tagged) -> Progress:
        """The progress after one more call."""
        return self._steps[progress, made.call.text, made.tags]

    def read(self, history: Sequence[Tagged]) -> Progress:
        """The progress after a whole auction, for the side that calls next."""
        progress = self.start(theirs=len(history) % 2 == 1)
        for made in history:
            progress = self.after(progress, made)
        return progress

    def fits(self, progress: Progress) -> dict[int, Binding | None]:
        """The patterns that fit, by rising number, each with its suits unless it fits in several ways."""
        patterns = self._patterns
        found: dict[int, Binding | None] = {
            number: {} for number in self._empty if progress.silent or patterns[number].open_start
        }
        for number, place, binding in progress.threads:
            if place == len(patterns[number].tokens):
                found[number] = None if number in found else dict(binding)
        return {number: found[number] for number in sorted(found)}

    def _step(self, key: tuple[Progress, str, frozenset[str]]) -> Progress:
        progress, made = key[0], _Made(self._calls[key[1]], key[2])
        threads = self._begun[made, progress.theirs, progress.silent].union(
            self._advance(progress.threads, made, progress.theirs)
        )
        return self._made[threads, not progress.theirs, progress.silent and made.call is PASS]

    def _begin(self, key: tuple[_Made, bool, bool]) -> frozenset[_Thread]:
        """The threads that start with a call."""
        made, theirs, silent = key
        return frozenset(self._advance(self._fresh[theirs, silent], made, theirs))

    def _advance(self, threads: Iterable[_Thread], made: _Made, theirs: bool) -> Iterator[_Thread]:
        for number, place, binding in threads:
            tokens = self._patterns[number].tokens
            if place == len(tokens):
                continue
            token = tokens[place]
            if not token.forms:
                yield from self._past_gaps(number, place, binding)
            elif token.theirs == theirs:
                for bound in token.bindings(made, dict(binding)):
                    yield from self._past_gaps(number, place + 1, frozenset(bound.items()))

    def _past_gaps(self, number: int, place: int, binding: frozenset[tuple[str, str]]) -> Iterator[_Thread]:
        """A thread, and what it becomes if the gaps ahead of it are empty."""
        tokens = self._patterns[number].tokens
        yield number, place, binding
        while place < len(tokens) and not tokens[place].forms:
            place += 1
            yield number, place, binding
