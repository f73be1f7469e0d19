"""Checks the sections and rules of one file, and makes blocks of them."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from math import prod

from bidsys.errors import CallError, Problem
from bidsys.games import Call
from bidsys.rules.compile.layers import Layer
from bidsys.rules.language import lists, patterns, steps, wording
from bidsys.rules.language.checker import check, check_public
from bidsys.rules.language.checking import Variables
from bidsys.rules.language.nodes import CALL, SUIT, TRUTH, item_of
from bidsys.rules.language.scope import Scope
from bidsys.rules.program import Alias, Block, CompiledRule, Forcing, Gate, Loop, RuleRef
from bidsys.rules.sheet.document import Path
from bidsys.rules.sheet.models import Gap, Rule, Section
from bidsys.rules.sheet.reader import SheetFile
from bidsys.rules.source import Source, gathering, note
from bidsys.text import did_you_mean

_MOST_LOOPS, _MOST_ROUNDS = 4, 1000


@dataclass(frozen=True)
class _Context:
    """What a list of rules inherits. The section's `for` runs through them `rounds` times at most."""

    section: Section
    variables: Variables
    priority: int
    shared: tuple[Source, ...] = ()
    rounds: int = 1


class Builder:
    """Builds one file of a layer.

    Attributes:
        in_force: The sections that were neither dropped nor switched off by an option.
    """

    def __init__(
        self,
        file: SheetFile,
        layer: Layer,
        rank: int,
        scope: Scope,
        problems: list[Problem],
    ):
        self.file = file
        self.layer = layer
        self.rank = rank
        self.scope = scope
        self.problems = problems
        self.nodes = scope.dialect.nodes
        self.game = scope.dialect.game
        self.blocks: list[Block] = []
        self.aliases: list[Alias] = []
        self.in_force: list[Section] = []

    def build(self, number: int) -> None:
        """Fill `blocks` and `aliases` for a layer's n-th file."""
        self._number = number
        for index, section in enumerate(self.file.sheet.sections):
            if not (section.title and section.title in self.layer.dropped):
                with gathering(self.problems):
                    self._section(section, ("sections", index))

    def gaps(self) -> list[tuple[Gate, Call | None]]:
        """The gaps that the file intends, each with the call to which it is limited."""
        found = []
        for index, gap in enumerate(self.file.sheet.gaps):
            with gathering(self.problems):
                path = ("gaps", index)
                call = None if gap.call is None else self._call(self.file.source((*path, "call"), gap.call))
                found.append((self._gate(gap, {}, path)[0], call))
        return found

    def _gate(
        self, section: Section | Gap, variables_for: Mapping[str, str], path: Path
    ) -> tuple[Gate, Variables]:
        """When a section applies, and the variables that it binds."""
        afters = []
        binds = [patterns.letters_in(text, self.game) for text in section.after]
        for index, text in enumerate(section.after):
            with gathering(self.problems):
                afters.append(self._pattern((*path, "after", index), text))
                binds[index] = afters[-1].letters
        letters = sorted(set.intersection(*binds)) if binds else []
        bound = {letter: self.nodes.make("var", SUIT, (), letter) for letter in letters}
        loops, variables = self._loops(variables_for, path, bound)
        condition = None
        with gathering(self.problems):
            if section.if_ is not None:
                condition = check_public(
                    self.file.source((*path, "if"), section.if_), self.scope, variables, TRUTH
                )
        return Gate(tuple(afters), tuple(letters), loops, condition), variables

    def _section(self, section: Section, path: Path) -> None:
        gate, variables = self._gate(section, section.for_, path)
        condition = gate.condition
        shared = () if section.when is None else (self.file.source((*path, "when"), section.when),)
        context = _Context(section, variables, section.priority, shared, self._rounds(gate.loops))
        blocks = self._blocks(section.rules, (*path, "rules"), context, gate)
        alias = self._alias(section, path, gate)
        if not (condition and condition.op == "const" and not condition.value):
            self.in_force.append(section)
            self.blocks += blocks
            self.aliases += [alias] if alias else []

    def _pattern(self, path: Path, text: str) -> patterns.Pattern:
        pattern = patterns.parse(self.file.source(path, text), self.game, self.layer.narrowed)
        self.scope.dialect.tags_used += [(self.scope, tag) for tag in pattern.tags]
        return pattern

    def _alias(self, section: Section, path: Path, gate: Gate) -> Alias | None:
        if section.as_ is None:
            for key in section.stands_for:
                raise self.file.source((*path, "stands_for", key), key, key=True).fault(
                    "'stands_for' needs an 'as'"
                )
            return None
        target = self._pattern((*path, "as"), section.as_)
        for token in target.tokens:
            copied = all(any(t.text == token.text for t in after.tokens) for after in gate.patterns)
            if not token.forms or not (copied or token.is_one_call(gate.letters)):
                hint = "Write plain calls, or words that also stand in 'after'."
                raise self.file.source((*path, "as"), section.as_).fault(
                    f"'{token.text}' is not one call", hint
                )
        here = (*path, "stands_for")
        swaps = {
            self._call(self.file.source((*here, real), real, key=True)): self._call(
                self.file.source((*here, real), meant)
            )
            for real, meant in section.stands_for.items()
        }
        return Alias(gate, target, tuple(swaps.items()))

    def _call(self, source: Source) -> Call:
        try:
            return self.game.call(source.text)
        except CallError as error:
            raise source.fault(str(error)) from None

    def _loops(
        self, written: Mapping[str, str], path: Path, outer: Variables, rounds: int = 1
    ) -> tuple[tuple[Loop, ...], Variables]:
        """The loops of a `for`, and all the variables within them. Different letters are different suits."""
        variables = dict(outer)
        loops: list[Loop] = []
        for name, text in written.items():
            key = self.file.source((*path, "for", name), name, key=True)
            if self.scope.dialect.check_name(key, "a variable") in outer:
                raise key.fault(f"'{name}' is already bound", "Take another letter.")
            if len(variables) >= _MOST_LOOPS + len(patterns.LETTERS) or len(loops) >= _MOST_LOOPS:
                raise key.fault("there are too many variables")
            source = self.file.source((*path, "for", name), text)
            items = check_public(source, self.scope, variables)
            variables[name] = self.nodes.make("var", item_of(items.type) or items.type, (), name)
            if item_of(variables[name].type):
                raise source.fault("a variable cannot stand for a list")
            letters = [each for each, node in variables.items() if len(each) == 1 and node.type == SUIT]
            loops.append(Loop(name, items, tuple(letters[:-1]) if name in letters else ()))
            if rounds * self._rounds(loops) > _MOST_ROUNDS:
                raise key.fault(f"'for' may run through a rule {_MOST_ROUNDS} times at most")
        return tuple(loops), variables

    def _rounds(self, loops: Sequence[Loop]) -> int:
        return prod(lists.longest(loop.items, len(self.game.strains)) for loop in loops)

    def _blocks(
        self, rules: tuple[Rule, ...], path: Path, context: _Context, gate: Gate | None
    ) -> list[Block]:
        section = context.section
        by_priority: dict[int, list[tuple[int, Rule]]] = {}
        for index, rule in enumerate(rules):
            priority = context.priority if rule.priority is None else rule.priority
            by_priority.setdefault(priority, []).append((index, rule))
        place = (self.rank, self._number, *(step for step in path if isinstance(step, int)))
        blocks = []
        for priority, group in by_priority.items():
            built = []
            for index, rule in group:
                with gathering(self.problems):
                    built.append(self._rule(rule, (*path, index), context))
            order = -priority, *place
            blocks.append(Block(order, gate, tuple(built), self.rank, section.defer, section.reads_only))
        return blocks

    def _rule(self, rule: Rule, path: Path, context: _Context) -> CompiledRule:
        def source(key: str, text: str) -> Source:
            return self.file.source((*path, key), text)

        loops, variables = self._loops(rule.for_, path, context.variables, context.rounds)
        with_call = {**variables, "call": self.nodes.make("var", CALL, (), "call")}
        sources = context.shared + (() if rule.when is None else (source("when", rule.when),))
        parts, agrees, forcing, ceiling = [], None, None, None
        for each in sources:
            with gathering(self.problems):
                parts.append(check(each, self.scope, with_call, TRUTH))
        with gathering(self.problems):
            wording.parse(source("says", rule.says), self.scope, with_call)
        with gathering(self.problems):
            if rule.agrees is not None:
                agrees = check_public(source("agrees", rule.agrees), self.scope, with_call, SUIT)
        with gathering(self.problems):
            if rule.forcing is not None:
                forcing = self._forcing(source("forcing", rule.forcing), variables, with_call)
        with gathering(self.problems):
            if rule.up_to is not None:
                ceiling = steps.parse(source("up_to", rule.up_to), self.scope, variables)
        for index, tag in enumerate(rule.tags):
            if not patterns.TAG.fullmatch(tag) or tag in patterns.RESERVED:
                hint = "A tag is a lower-case word of two letters or more. Write several as [one, two]."
                written = self.file.source((*path, "tags", index), tag)
                note(self.problems, written.fault("this cannot be a tag", hint).problem)
        inner = _Context(context.section, variables, context.priority)
        then = tuple(self._blocks(rule.then, (*path, "then"), inner, None))
        line = self.file.document.place(path).line + 1
        step = steps.parse(source("call", rule.call), self.scope, variables)
        as_json = rule.model_dump_json(by_alias=True, exclude_unset=True)
        return CompiledRule(
            ref=RuleRef(str(self.file.path), line, self.layer.name, context.section.title, as_json),
            layer=self.rank,
            scope=self.scope,
            loops=loops,
            variables=variables,
            step=replace(step, ceiling=ceiling) if ceiling else step,
            condition=self.nodes.junction("and", parts),
            sources=sources,
            says=rule.says,
            tags=frozenset(rule.tags),
            artificial=rule.artificial,
            agrees=agrees,
            forcing=forcing,
            language=self.file.sheet.language,
            then=then,
        )

    def _forcing(self, source: Source, variables: Variables, with_call: Variables) -> Forcing | None:
        condition = None
        if found := re.search(r"(?<!\s)\s+if\s+", source.text):
            condition = check_public(source.part(found.end()), self.scope, with_call, TRUTH)
            source = source.part(0, found.start())
        word = source.text.lower()
        if word in ("no", "false", "none", "off"):
            return None
        kinds = ["round", *(["game"] if "game" in self.game.goals else [])]
        if word in kinds:
            return Forcing(word, None, condition)
        if word.isalpha():
            hint = did_you_mean(word, kinds, listed=0) or f"Write {', '.join(kinds)} or a bid."
            raise source.fault(f"a call cannot be forcing '{source.text}'", hint)
        return Forcing("bid", steps.parse(source, self.scope, variables), condition)
