"""Finds the sections whose patterns fit an auction."""

from collections.abc import Sequence
from typing import NamedTuple

from bidsys.games import Game
from bidsys.rules.language.automaton import Automaton, State
from bidsys.rules.language.code import Function
from bidsys.rules.language.patterns import Pattern, Tagged
from bidsys.rules.logic.memo import Memo
from bidsys.rules.sheets.rules import Alias, Block, Gate, Values

Fit = tuple[Block, Values, Function | None]
"""A block whose pattern fits, the suits that the pattern bound, and its gate's test if it has any."""


class _Entry(NamedTuple):
    owner: Block | Alias
    gate: Gate
    pattern: Pattern


class Index:
    """The patterns of some blocks and aliases, all in the order in which they are tried.

    Attributes:
        aliases: For a state, the aliases that have a pattern which fits.
    """

    def __init__(self, game: Game, blocks: Sequence[Block], aliases: Sequence[Alias]) -> None:
        owners: list[Block | Alias] = [*blocks, *aliases]
        self._entries = [
            _Entry(owner, gate, pattern)
            for owner in owners
            if (gate := owner.gate)
            for pattern in gate.patterns
        ]
        self.automaton = Automaton(game, [entry.pattern for entry in self._entries])
        self.aliases: Memo[State, list[Alias]] = Memo(self._aliases)
        self._settled: Memo[tuple[State, bool], list[Fit] | None] = Memo(lambda key: self._fits(*key), 1500)

    def blocks(self, state: State, history: Sequence[Tagged], reads_only: bool) -> list[Fit]:
        """The blocks that bid, or those that only read, after an auction that has led to a state."""
        settled = self._settled[state, reads_only]
        return settled if settled is not None else self._fits(state, reads_only, history) or []

    def _fits(self, state: State, reads_only: bool, history: Sequence[Tagged] = ()) -> list[Fit] | None:
        """Without the calls themselves, a pattern that fits in several ways leaves the answer open."""
        found = []
        for number, binding in self.automaton.fits(state).items():
            block, gate, pattern = self._entries[number]
            if isinstance(block, Block) and block.reads_only == reads_only:
                if binding is None:
                    if not history or not (match := pattern.match(history)):
                        return None
                    binding = match.binding
                test = gate.each if gate.condition or gate.loops.added else None
                found.append((block, tuple(binding[letter] for letter in gate.letters), test))
        return list(dict.fromkeys(found))

    def _aliases(self, state: State) -> list[Alias]:
        owners = (self._entries[number].owner for number in self.automaton.fits(state))
        return [owner for owner in dict.fromkeys(owners) if isinstance(owner, Alias)]
