"""Finds the sections whose patterns fit an auction, and holds their code."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from bidsys.rules.codegen.code import Function
from bidsys.rules.codegen.functions import Functions
from bidsys.rules.engine.automaton import Automaton, Progress
from bidsys.rules.language.patterns import Pattern, Tagged
from bidsys.rules.logic.cache import Cache, Memo
from bidsys.rules.program import Alias, Block, Gate, Program, Values
from bidsys.threads import cached_property


class BlockCode:
    """A block with its functions. Its rules are compiled when an auction first reaches them.

    Attributes:
        bindings: If its section has a `for` or an `if`, the function that gives the values of the section's
            variables for which the block applies.
    """

    def __init__(self, block: Block, functions: Functions) -> None:
        self.block, self.functions = block, functions
        gate = block.gate
        self.bindings = functions.bindings(gate) if gate and (gate.condition or gate.loops) else None

    @cached_property
    def offers(self) -> Function:
        """Gives the rules' legal calls in an auction, each as the fields of a `Candidate`."""
        return self.functions.offers(self.block.rules, every=False)

    @cached_property
    def all_offers(self) -> Function:
        """The same, with those whose condition is false."""
        return self.functions.offers(self.block.rules, every=True)


MatchedBlock = tuple[BlockCode, Values]
"""A block whose pattern fits, and the suits that the pattern bound."""


class _Entry(NamedTuple):
    owner: Block | Alias
    gate: Gate
    pattern: Pattern


class Index:
    """The patterns of a program's blocks and aliases, all in the order in which they are tried.

    Attributes:
        code: Gives the one `BlockCode` of a block.
        aliases: For an auction's progress, the aliases that have a pattern which fits.
    """

    def __init__(self, program: Program, functions: Functions, tables: Cache) -> None:
        owners: list[Block | Alias] = [*program.blocks, *program.aliases]
        self._entries = [
            _Entry(owner, gate, pattern)
            for owner in owners
            if (gate := owner.gate)
            for pattern in gate.patterns
        ]
        self.code = cache(lambda block: BlockCode(block, functions))
        self.automaton = Automaton(program.game, [entry.pattern for entry in self._entries], tables)
        self.aliases: Memo[Progress, list[Alias]] = Memo(self._aliases, tables)
        self._settled: Memo[tuple[Progress, bool], list[MatchedBlock] | None] = Memo(
            lambda key: self._fits(*key), tables
        )

    def blocks(self, progress: Progress, history: Sequence[Tagged], reads_only: bool) -> list[MatchedBlock]:
        """The blocks that bid, or those that only read, after an auction."""
        settled = self._settled[progress, reads_only]
        return settled if settled is not None else self._fits(progress, reads_only, history) or []

    def _fits(
        self, progress: Progress, reads_only: bool, history: Sequence[Tagged] = ()
    ) -> list[MatchedBlock] | None:
        """Without the calls themselves, a pattern that fits in several ways leaves the answer open."""
        found = []
        for number, binding in self.automaton.fits(progress).items():
            block, gate, pattern = self._entries[number]
            if isinstance(block, Block) and block.reads_only == reads_only:
                if binding is None:
                    if not history or not (match := pattern.match(history)):
                        return None
                    binding = match.binding
                found.append((self.code(block), tuple(binding[letter] for letter in gate.letters)))
        return list(dict.fromkeys(found))

    def _aliases(self, progress: Progress) -> list[Alias]:
        owners = (self._entries[number].owner for number in self.automaton.fits(progress))
        return [owner for owner in dict.fromkeys(owners) if isinstance(owner, Alias)]
