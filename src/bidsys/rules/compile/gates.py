"""Checks when a section applies: its `after` with what they ask the calls to show, its `for` and its `if`."""

import ast
from collections.abc import Iterator, Mapping, Sequence
from math import prod

from bidsys.errors import Problem
from bidsys.messages import Message
from bidsys.rules.compile.layers import Layer
from bidsys.rules.language import lists, patterns, syntax, vocabulary
from bidsys.rules.language.checker import check, check_public
from bidsys.rules.language.checking import Variables
from bidsys.rules.language.names import OPPONENT
from bidsys.rules.language.nodes import NUMBER, PLAYER, SUIT, TRUTH, Node, item_of, list_of
from bidsys.rules.language.patterns import Pattern
from bidsys.rules.language.scope import Scope
from bidsys.rules.program import Gate, Loop
from bidsys.rules.sheet.document import Path
from bidsys.rules.sheet.models import Gap, Section
from bidsys.rules.sheet.reader import SheetFile
from bidsys.rules.source import Source, gathering

_MOST_LOOPS, _MOST_ROUNDS = 4, 1000


class GateBuilder:
    """Builds the gates and the loops of one file."""

    def __init__(self, file: SheetFile, layer: Layer, scope: Scope, problems: list[Problem]) -> None:
        self.file, self.layer, self.scope, self.problems = file, layer, scope, problems
        self.nodes, self.game = scope.dialect.nodes, scope.dialect.game

    def gates(
        self, section: Section | Gap, written: Mapping[str, str], path: Path
    ) -> tuple[list[Gate], Variables]:
        """One gate for the plain patterns and one for each other, and the variables that they all bind."""
        afters: dict[Pattern, set[str]] = {}  # each with the letters that only its `showing` binds
        binds = [patterns.letters_in(text, self.game) - set(written) for text in section.after]
        for index, text in enumerate(section.after):
            with gathering(self.problems):
                pattern = self.pattern((*path, "after", index), text)
                afters[pattern] = set(self._letters_shown(pattern)) - pattern.letters - set(written)
                binds[index] = pattern.letters | afters[pattern]
        letters = sorted(set.intersection(*binds)) if binds else []
        loops, variables = self.loops(written, path, self._suits(letters))
        condition = None
        with gathering(self.problems):
            if section.if_ is not None:
                source = self.file.source((*path, "if"), section.if_)
                condition = check_public(source, self.scope, variables, TRUTH)
        plain = tuple(
            each for each in afters if not any(token.showing or token.step for token in each.tokens)
        )
        gates = [Gate(plain, tuple(letters), loops, condition, tuple(variables))]
        for pattern in (each for each in afters if each not in plain):
            with gathering(self.problems):
                gates.append(self._narrowed(gates[0], pattern, sorted(afters[pattern]), variables))
        return gates[1:] if gates[1:] and not plain else gates, variables

    def pattern(self, path: Path, text: str) -> Pattern:
        """The pattern at a place in the file."""
        pattern = patterns.parse(self.file.source(path, text), self.game, self.layer.narrowed)
        self.scope.dialect.tags_used += [(self.scope, tag) for tag in pattern.tags]
        return pattern

    def _suits(self, letters: Sequence[str]) -> dict[str, Node]:
        return {letter: self.nodes.make("var", SUIT, (), letter) for letter in letters}

    def _letters_shown(self, pattern: Pattern) -> Iterator[str]:
        for source in (token.showing for token in pattern.tokens if token.showing):
            names = [node for node in ast.walk(syntax.parse(source)) if isinstance(node, ast.Name)]
            of_loops = {name.id for name in names if isinstance(name.ctx, ast.Store)}
            yield from (
                each.id for each in names if patterns.suits_of(each.id, self.game) and each.id not in of_loops
            )

    def _narrowed(self, gate: Gate, pattern: Pattern, shown: list[str], variables: Variables) -> Gate:
        """The gate of a pattern that asks what calls show. A letter that no call binds tries each suit."""
        nodes, letters = self.nodes, sorted(pattern.letters)
        loops = []
        for index, letter in enumerate(shown):
            suits = tuple(nodes.const(SUIT, suit) for suit in patterns.suits_of(letter, self.game) or ())
            loops.append(Loop(letter, nodes.make("list", list_of(SUIT), suits), (*letters, *shown[:index])))
        tests = [gate.condition] if gate.condition else []
        for turns_ago, token in enumerate(reversed(pattern.tokens), 1):
            player = nodes.make("word", PLAYER, (nodes.const(NUMBER, turns_ago),), vocabulary.CALLER)
            if token.step:
                step = nodes.make("word", NUMBER, (player,), vocabulary.OF_A_PLAYER["step"])
                tests.append(nodes.make(token.step[0], TRUTH, (step, nodes.const(NUMBER, token.step[1]))))
            if token.showing:
                known = {**variables, **self._suits([*letters, *shown]), OPPONENT: player}
                tests.append(
                    self._shown(player, check(token.showing, self.scope, known, TRUTH), token.showing)
                )
        return Gate(
            (pattern,), tuple(letters), (*loops, *gate.loops), nodes.junction("and", tests), gate.variables
        )

    def _shown(self, player: Node, claim: Node, source: Source) -> Node:
        """The condition that a player's calls promise what a claim says of the hand."""
        if claim.estimated:
            raise source.fault(
                Message("a call cannot show an estimate"), Message("Write what it shows in points and suits.")
            )
        if claim.op in ("and", "or") and not all(part.hand for part in claim.args):
            public = [part for part in claim.args if not part.hand]
            rest = self.nodes.junction(claim.op, [part for part in claim.args if part.hand])
            return self.nodes.junction(claim.op, [*public, self._shown(player, rest, source)])
        return self.nodes.make("shown", TRUTH, (player, claim), "min") if claim.hand else claim

    def loops(
        self, written: Mapping[str, str], path: Path, outer: Variables, rounds: int = 1
    ) -> tuple[tuple[Loop, ...], Variables]:
        """The loops of a `for`, and all the variables within them. Different letters are different suits."""
        variables = dict(outer)
        loops: list[Loop] = []
        for name, text in written.items():
            key = self.file.source((*path, "for", name), name, key=True)
            if self.scope.dialect.check_name(key, Message("a variable")) in outer:
                raise key.fault(Message("'{}' is already bound", name), Message("Take another letter."))
            if len(variables) >= _MOST_LOOPS + len(patterns.LETTERS) or len(loops) >= _MOST_LOOPS:
                raise key.fault(Message("there are too many variables"))
            source = self.file.source((*path, "for", name), text)
            items = check_public(source, self.scope, variables)
            variables[name] = self.nodes.make("var", item_of(items.type) or items.type, (), name)
            if item_of(variables[name].type):
                raise source.fault(Message("a variable cannot stand for a list"))
            letters = [each for each, node in variables.items() if len(each) == 1 and node.type == SUIT]
            loops.append(Loop(name, items, tuple(letters[:-1]) if name in letters else ()))
            if rounds * self.rounds(loops) > _MOST_ROUNDS:
                raise key.fault(Message("'for' may run through a rule {} times at most", _MOST_ROUNDS))
        return tuple(loops), variables

    def rounds(self, loops: Sequence[Loop]) -> int:
        """How often some loops run at most."""
        return prod(lists.longest(loop.items, len(self.game.strains)) for loop in loops)
