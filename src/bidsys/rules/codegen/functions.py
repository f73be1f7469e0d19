"""Turns a program's rules and expressions into Python functions of the state of an auction."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import chain, filterfalse
from types import SimpleNamespace
from typing import Any

from bidsys.games import PASS, Call, Game
from bidsys.rules.codegen.code import Code, Function, tuple_of
from bidsys.rules.codegen.conditions import ConditionWriter
from bidsys.rules.language.nodes import TRUTH, Node, item_of
from bidsys.rules.language.steps import Step
from bidsys.rules.program import CompiledRule, Gate, Loop, Swaps


class Functions:
    """Makes one system's functions, each once. All take the state, and then the values of some `params`.

    Attributes:
        value: `value(node, params)` is the function for a public expression's value.
        condition: The same for a condition, which it folds into True, False or a formula.
        term: The same for a number that may depend on the hand, of which it gives the term.
        calls: `calls(step, params)` is the function for a step's calls. Its first parameter is the last bid.
        bindings: `bindings(gate)` takes the suits that a pattern bound, and gives the values of all the
            section's variables for which its `if` holds.
    """

    def __init__(self, code: Code) -> None:
        self._code = code
        self._writer = writer = ConditionWriter(code)
        self.value = cache(lambda node, params: code.function(params, writer.public(node)))
        self.condition = cache(lambda node, params: code.function(params, writer.folded(node)))
        self.term = cache(lambda node, params: code.function(params, writer.lookup(node, None)))
        self.calls = cache(
            lambda step, params: code.function(params, self._calls(step, f"{code.variable(params[0])}.rank"))
        )
        self.bindings = cache(self._bindings)

    def offers(self, rules: Sequence[CompiledRule], every: bool) -> Function:
        """The function that applies some rules: `(state, view, legal, rows)` to their offers, in order.

        A row has the values of the outer variables, and an offer is (rule, call, values, condition).
        Calls whose texts are not `legal` are left out and, unless `every` is set, those whose condition
        is false. What the highest bid alone decides is worked out once, as a *plan*.
        """
        code, writer = self._code, self._writer
        call, view, legal, rows = map(code.variable, ("call", "the view", "the calls", "the rows"))
        rank, swaps, outer = code.variable("the rank"), code.variable("the swaps"), self._row(rules[0].outer)
        plans: dict[str, list[str]] = {}
        lines = []
        for rule in rules:
            loops, step, condition = rule.loops, rule.step, rule.condition
            row = self._row(list(rule.variables))
            calls = f"{code.object(_swapped)}({self._calls(step, rank)}, {swaps})"
            heads = [*self._loops(loops), f"for {call} in {calls}"]
            if not every and all(node.ladder_only for node in (*(loop.items for loop in loops), *step.args)):
                test, condition = self._split(condition, lambda part: part.ladder_only)
                plan, case = (
                    code.temporary(),
                    ", ".join([call, *(code.variable(loop.name) for loop in loops)]),
                )
                heads.append(f"if not 0 <= {call}.rank <= p.ladder.bid.rank and {writer.public(test)}")
                plans[plan] = [f"{plan} = ()", *_nested(heads, f"{plan} += ({case}, {row}),")]
                heads, row = [f"for {case}, row in {plan}"], "row"
            folded = f"(c := {writer.folded(condition)}) is not {None if every else False}"
            offer = tuple_of([code.object(rule), call, row, "c"])
            lines += _nested([*heads, f"if {call}.text in {legal} and {folded}"], f"found.append({offer})")
        if plans:
            planning = [f"{outer} = {code.variable('the row')}", *chain(*plans.values())]
            planner = code.function(["the rank", "the swaps", "the row"], tuple_of([*plans]), planning)
            table = code.table(
                planner, lambda key: planner(SimpleNamespace(ladder=key[0], shared={}), *key[1:])
            )
            lines.insert(0, f"{tuple_of([*plans])} = {table}[p.ladder, {rank}, {swaps}, outer]")
        start = ["found = []", f"{rank}, {swaps} = {view}.last_bid.rank, {view}.swaps"]
        loop = [f"for outer in {rows}:", *(f" {line}" for line in [f"{outer} = outer", *lines])]
        return code.function(["the view", "the calls", "the rows"], "found", [*start, *loop])

    def _bindings(self, gate: Gate) -> Function:
        code, outer = self._code, gate.letters
        given, condition = code.variable("the row"), gate.condition or code.nodes.const(TRUTH, True)
        lines = [f"{self._row(outer)} = {given}"] if outer else []
        row = given if gate.variables == outer else self._row(gate.variables)
        if not gate.loops:
            return code.function(["the row"], f"({row},) if {self._writer.public(condition)} else ()", lines)
        once, each = map(self._writer.public, self._split(condition, lambda part: part.free <= set(outer)))
        heads = [f"if {once}", *self._loops(gate.loops), f"if {each}"]
        lines += ["found = []", *_nested(heads, f"found.append({row})")]
        return code.function(["the row"], "found", lines)

    def _split(self, condition: Node, test: Callable[[Node], bool]) -> tuple[Node, Node]:
        """A condition as two: its parts that pass a test, and the others."""
        parts = condition.args if condition.op == "and" else (condition,)
        passing, others = [*filter(test, parts)], [*filterfalse(test, parts)]
        return self._code.nodes.junction("and", passing), self._code.nodes.junction("and", others)

    def _row(self, names: Sequence[str]) -> str:
        return tuple_of([*map(self._code.variable, names)])

    def _loops(self, loops: Sequence[Loop]) -> Iterator[str]:
        for loop in loops:
            name, items = self._code.variable(loop.name), self._writer.public(loop.items)
            others = ["''", *map(self._code.variable, loop.unlike)]
            yield f"for {name} in {items if item_of(loop.items.type) else f'({items},)'}"
            yield "if " + " and ".join(f"{name} != {other}" for other in others)

    def _calls(self, step: Step, rank: str) -> str:
        game = self._code.game
        table = self._code.table(step, lambda key: step.find(game, (*game.bids, PASS)[key[0]], *key[1:]))
        return f"{table}[{tuple_of([rank, *map(self._writer.public, step.args)])}]"


def constant_value(game: Game, node: Node) -> Any:
    """The value of an expression that depends on neither the hand nor the auction."""
    return node.value if node.op == "const" else Functions(Code(game)).value(node, ())(None)


def _swapped(meant: Sequence[Call], swaps: Swaps) -> Sequence[Call]:
    """The real calls for those of a view. A call that stands for another has lost its own sense."""
    if not swaps:
        return meant
    real, taken = {stands_for: call for call, stands_for in swaps}, dict(swaps)
    return [real.get(call, call) for call in meant if call in real or call not in taken]


def _nested(heads: Sequence[str], statement: str) -> list[str]:
    """The lines of some loops and tests, each within the one before, around a statement."""
    return [" " * depth + line for depth, line in enumerate([*(f"{head}:" for head in heads), statement])]
