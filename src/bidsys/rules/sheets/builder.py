"""Checks the sections and rules of one file, and makes blocks of them."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from math import prod

from bidsys.errors import CallError, Problem, SheetError
from bidsys.games import Call
from bidsys.rules.language import lists, patterns, steps, wording
from bidsys.rules.language.checker import Variables, check, check_public
from bidsys.rules.language.compiler import Compiler
from bidsys.rules.language.nodes import CALL, SUIT, TRUTH, Node, item_of
from bidsys.rules.language.scope import Scope
from bidsys.rules.language.source import Source, gathering, note
from bidsys.rules.sheets.document import Path
from bidsys.rules.sheets.layers import Layer
from bidsys.rules.sheets.models import Gap, Rule, Section
from bidsys.rules.sheets.reader import SheetFile
from bidsys.rules.sheets.rules import Alias, Block, CompiledRule, Forcing, Gate, Loops, RuleRef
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
        compiler: Compiler,
        problems: list[Problem],
    ):
        self.file = file
        self.layer = layer
        self.rank = rank
        self.scope = scope
        self.compiler = compiler
        self.problems = problems
        self.nodes = scope.dialect.nodes
        self.game = scope.dialect.game
        self.blocks: list[Block] = []
        self.aliases: list[Alias] = []
        self.in_force: list[Section] = []

    def build(self, number: int, *, deferred: bool) -> None:
        """Fill `blocks` and `aliases` for a layer's n-th file. Deferred rules are checked on first use."""
        self._number, self._deferred = number, deferred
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
                found.append((self._gate(gap, {}, path), call))
        return found

    def _gate(self, section: Section | Gap, variables_for: Mapping[str, str], path: Path) -> Gate:
        afters = []
        binds = [patterns.letters_in(text, self.game) for text in section.after]
        for index, text in enumerate(section.after):
            with gathering(self.problems):
                afters.append(self._pattern((*path, "after", index), text))
                binds[index] = afters[-1].letters
        letters = sorted(set.intersection(*binds)) if binds else []
        bound = {letter: self.nodes.make("var", SUIT, (), letter) for letter in letters}
        loops = self._loops(variables_for, path, bound)
        variables = loops.variables
        condition = None
        with gathering(self.problems):
            if section.if_ is not None:
                condition = check_public(
                    self.file.source((*path, "if"), section.if_), self.scope, variables, TRUTH
                )
        return Gate(tuple(afters), tuple(letters), loops, condition, self.compiler)

    def _section(self, section: Section, path: Path) -> None:
        gate = self._gate(section, section.for_, path)
        loops, condition = gate.loops, gate.condition
        shared = () if section.when is None else (self.file.source((*path, "when"), section.when),)
        context = _Context(section, loops.variables, section.priority, shared, self._rounds(loops.lists))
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
        return Alias(gate, target, swaps)

    def _call(self, source: Source) -> Call:
        try:
            return self.game.call(source.text)
        except CallError as error:
            raise source.fault(str(error)) from None

    def _loops(self, written: Mapping[str, str], path: Path, outer: Variables, rounds: int = 1) -> Loops:
        added: dict[str, Node] = {}
        values = []
        for name, text in written.items():
            key = self.file.source((*path, "for", name), name, key=True)
            if self.scope.dialect.check_name(key, "a variable") in outer:
                raise key.fault(f"'{name}' is already bound", "Take another letter.")
            if len(outer) + len(added) >= _MOST_LOOPS + len(patterns.LETTERS) or len(added) >= _MOST_LOOPS:
                raise key.fault("there are too many variables")
            source = self.file.source((*path, "for", name), text)
            values.append(node := check_public(source, self.scope, {**outer, **added}))
            added[name] = self.nodes.make("var", item_of(node.type) or node.type, (), name)
            if item_of(added[name].type):
                raise source.fault("a variable cannot stand for a list")
            if rounds * self._rounds(values) > _MOST_ROUNDS:
                raise key.fault(f"'for' may run through a rule {_MOST_ROUNDS} times at most")
        return Loops(outer, added, values)

    def _rounds(self, values: Sequence[Node]) -> int:
        return prod(lists.longest(node, len(self.game.strains)) for node in values)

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
            build = partial(self._rules, group, path, context)
            made = build if self._deferred else partial(list, build())
            blocks.append(
                Block((-priority, *place), gate, made, self.rank, section.defer, section.reads_only)
            )
        return blocks

    def _rules(self, rules: list[tuple[int, Rule]], path: Path, context: _Context) -> list[CompiledRule]:
        built = []
        for index, rule in rules:
            with gathering(self.problems):
                built.append(self._rule(rule, (*path, index), context))
        if self._deferred and self.problems:
            raise SheetError(self.problems, self.file.path.name)
        return built

    def _rule(self, rule: Rule, path: Path, context: _Context) -> CompiledRule:
        def source(key: str, text: str) -> Source:
            return self.file.source((*path, key), text)

        loops = self._loops(rule.for_, path, context.variables, context.rounds)
        variables = loops.variables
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
        return CompiledRule(
            ref=RuleRef(str(self.file.path), line, self.layer.name, context.section.title, rule),
            layer=self.rank,
            scope=self.scope,
            compiler=self.compiler,
            loops=loops,
            variables=variables,
            step=step.up_to(ceiling) if ceiling else step,
            condition=self.nodes.junction("and", parts),
            sources=sources,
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
