"""Checks the sections and rules of one file, and makes blocks of them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import product

from bidsys.errors import CallError, Problem
from bidsys.games import Call
from bidsys.messages import Message
from bidsys.rules.compile.gates import GateBuilder
from bidsys.rules.compile.layers import Layer
from bidsys.rules.language import patterns, steps, wording
from bidsys.rules.language.checker import check, check_public
from bidsys.rules.language.checking import Variables
from bidsys.rules.language.nodes import CALL, NUMBER, SUIT, TRUTH, Node
from bidsys.rules.language.scope import Scope
from bidsys.rules.program import PASS_OR_CORRECT, Alias, Block, CompiledRule, Forcing, Gate, RuleRef
from bidsys.rules.sheet.document import Path
from bidsys.rules.sheet.fields import scalar
from bidsys.rules.sheet.models import Rule, Section
from bidsys.rules.sheet.reader import SheetFile
from bidsys.rules.source import Source, gathering, note
from bidsys.text import did_you_mean


@dataclass(frozen=True)
class _Context:
    """What a list of rules inherits. The section's `for` runs through them `rounds` times at most."""

    section: Section
    variables: Variables
    priority: int
    shared: tuple[Source, ...] = ()
    rounds: int = 1
    choose_by: Source | None = None


class Builder:
    """Builds one file of a layer.

    Attributes:
        in_force: The sections that were neither dropped nor switched off by an option.
    """

    def __init__(
        self,
        file: SheetFile,
        layer: Layer,
        layers: Sequence[Layer],
        scope: Scope,
        problems: list[Problem],
    ):
        self.file = file
        self.layer = layer
        self.rank = layers.index(layer)
        self._source = self.rank, file in layer.shared
        bases = [rank for rank, other in enumerate(layers) if rank > self.rank and other.is_base_of(layer)]
        self._replaceable = frozenset([*product(bases, (False, True)), (self.rank, True)])
        self._gates = GateBuilder(file, layer, scope, problems)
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
                found += [(gate, call) for gate in self._gates.gates(gap, {}, path)[0]]
        return found

    def _section(self, section: Section, path: Path) -> None:
        gates, variables = self._gates.gates(section, section.for_, path)
        shared = () if section.when is None else (self.file.source((*path, "when"), section.when),)
        rounds = max(self._gates.rounds(gate.loops) for gate in gates)
        choose_by = (
            None if section.choose_by is None else self.file.source((*path, "choose_by"), section.choose_by)
        )
        context = _Context(section, variables, section.priority, shared, rounds, choose_by)
        blocks = self._blocks(section.rules, (*path, "rules"), context)
        if section.replaces and not section.rules:
            source = self.file.source((*path, "replaces"), "replaces", key=True)
            raise source.fault(
                Message("a section that replaces others needs rules"),
                Message("To leave a section out, name it under 'drop'."),
            )
        replaces, replaces_all = (
            self._replaceable if section.replaces else frozenset(),
            section.replaces == "all",
        )
        for gate in gates:
            alias = self._alias(section, path, gate)
            if not (gate.condition and gate.condition.op == "const" and not gate.condition.value):
                self.in_force.append(section)
                self.blocks += [
                    replace(each, gate=gate, replaces=replaces, replaces_all=replaces_all) for each in blocks
                ]
                self.aliases += [alias] if alias else []

    def _alias(self, section: Section, path: Path, gate: Gate) -> Alias | None:
        if section.as_ is None:
            for key in section.stands_for:
                raise self.file.source((*path, "stands_for", key), key, key=True).fault(
                    Message("'stands_for' needs an 'as'")
                )
            return None
        target = self._gates.pattern((*path, "as"), section.as_)
        for token in target.tokens:
            copied = all(any(t.text == token.text for t in after.tokens) for after in gate.patterns)
            if not token.forms or not (copied or token.is_one_call(gate.letters)):
                hint = Message("Write plain calls, or words that also stand in 'after'.")
                raise self.file.source((*path, "as"), section.as_).fault(
                    Message("'{}' is not one call", token.text), hint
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

    def _blocks(self, rules: tuple[Rule, ...], path: Path, context: _Context) -> list[Block]:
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
            blocks.append(Block(order, None, tuple(built), self._source, section.defer, section.reads_only))
        return blocks

    def _rule(self, rule: Rule, path: Path, context: _Context) -> CompiledRule:
        def source(key: str, text: str) -> Source:
            return self.file.source((*path, key), text)

        written = {**self._implied(rule, context.variables), **rule.for_}
        loops, variables = self._gates.loops(written, path, context.variables, context.rounds)
        with_call = {**variables, "call": self.nodes.make("var", CALL, (), "call")}
        sources = context.shared + (() if rule.when is None else (source("when", rule.when),))
        parts, merit, agrees, forcing, ceiling = [], None, None, None, None
        for each in sources:
            with gathering(self.problems):
                parts.append(check(each, self.scope, with_call, TRUTH))
        with gathering(self.problems):
            merit = self._merit(context.choose_by, with_call) if context.choose_by else None
        for key in ("says", "announce"):
            with gathering(self.problems):
                wording.parse(source(key, getattr(rule, key)), self.scope, with_call)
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
                hint = Message(
                    "A tag is a lower-case word of two letters or more. Write several as [one, two]."
                )
                wrong = self.file.source((*path, "tags", index), tag)
                note(self.problems, wrong.fault(Message("this cannot be a tag"), hint).problem)
        inner = _Context(context.section, variables, context.priority)
        then = tuple(self._blocks(rule.then, (*path, "then"), inner))
        line = self.file.document.place(path).line + 1
        step = steps.parse(source("call", rule.call), self.scope, variables)
        as_json = rule.model_dump_json(by_alias=True, exclude_unset=True)
        artificial, announce = rule.artificial or rule.pass_or_correct, rule.announce
        if isinstance(switch := scalar(announce), bool):
            announce = rule.says if switch else ""
        return CompiledRule(
            ref=RuleRef(str(self.file.path), line, self.layer.name, context.section.title, as_json),
            layer=self.rank,
            scope=self.scope,
            loops=loops,
            variables=variables,
            step=replace(step, ceiling=ceiling) if ceiling else step,
            condition=self.nodes.junction("and", parts),
            sources=sources,
            merit=merit,
            says=rule.says,
            tags=frozenset([*rule.tags, *[PASS_OR_CORRECT] * rule.pass_or_correct]),
            widens=frozenset(rule.tags) & frozenset(self.layer.files[0].sheet.needs),
            inherits="tags" not in rule.model_fields_set,
            artificial=artificial,
            alert=artificial and not announce if rule.alert is None else rule.alert,
            announce=announce,
            agrees=agrees,
            forcing=forcing,
            language=self.file.sheet.language,
            then=then,
        )

    def _merit(self, source: Source, variables: Variables) -> Node:
        node = check(source, self.scope, variables, NUMBER)
        if not node.estimated or node.type != NUMBER:
            raise source.fault(
                Message("a section chooses by an estimate"),
                Message("Write one such as expected_score(call)."),
            )
        return self.nodes.make(">=", TRUTH, (node, self.nodes.const(NUMBER, 0)))

    def _implied(self, rule: Rule, bound: Variables) -> dict[str, str]:
        """A letter that only the call names, as in `2M`, runs through its suits from the highest."""
        found = re.fullmatch(r"(?:\+?\d+ ?|[a-z ]+ )([A-Za-z])", " ".join(rule.call.split()))
        suits = found and found[1] not in {*bound, *rule.for_} and patterns.suits_of(found[1], self.game)
        is_free = found and suits and not self.scope.has(found[1])
        return {found[1]: f"[{', '.join(reversed(suits))}]"} if found and suits and is_free else {}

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
            hint = did_you_mean(word, kinds, listed=0) or Message("Write {} or a bid.", ", ".join(kinds))
            raise source.fault(Message("a call cannot be forcing '{}'", source.text), hint)
        return Forcing("bid", steps.parse(source, self.scope, variables), condition)
