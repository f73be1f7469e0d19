"""Turns checked rules and expressions into Python functions of a position."""

from collections.abc import Callable, Iterator, Sequence
from itertools import chain, filterfalse
from typing import NamedTuple

from bidsys.games import PASS, Game
from bidsys.rules.language.code import Code, Function, tuple_of
from bidsys.rules.language.expressions import Expressions
from bidsys.rules.language.nodes import TRUTH, Node, item_of
from bidsys.rules.language.plans import Plans, is_plannable
from bidsys.rules.language.steps import Step
from bidsys.rules.logic.memo import Memo


class Loop(NamedTuple):
    """A variable, its values, and the variables from which it must differ."""

    name: str
    items: Node
    unlike: tuple[str, ...]


class Clause(NamedTuple):
    """What the compiler needs of a rule. `outer` are the variables that are bound before its own."""

    rule: object
    outer: Sequence[str]
    loops: Sequence[Loop]
    step: Step
    condition: Node


def _nested(heads: Sequence[str], statement: str) -> list[str]:
    """The lines of some loops and tests, each within the one before, around a statement."""
    return [" " * depth + line for depth, line in enumerate([*(f"{head}:" for head in heads), statement])]


class Compiler:
    """Compiles the expressions of one rulebook."""

    def __init__(self, game: Game) -> None:
        self._code = Code(game)
        self._expressions = Expressions(self._code)
        self._ladder = (*game.bids, PASS)  # a pass has the rank -1
        self.space = self._code.space

    def value(self, node: Node, params: Sequence[str]) -> Function:
        """The function `(position, *params)` that gives a public expression's value."""
        return self._code.function(params, self._expressions.public(node))

    def condition(self, node: Node, params: Sequence[str]) -> Function:
        """The function that folds a condition into True, False or a formula."""
        return self._code.function(params, self._situated(self._expressions.folded(node), node))

    def term(self, node: Node, params: Sequence[str]) -> Function:
        """The function that gives the term of a number, which may depend on the hand."""
        return self._code.function(params, self._expressions.lookup(node, None))

    def offers(self, clauses: Sequence[Clause], every: bool) -> Function:
        """The function that applies some rules: `(position, view, legal, rows)` to their offers, in order.

        A row has the values of the outer variables, and an offer is (rule, call, values, condition).
        Calls whose texts are not `legal` are left out and, unless `every` is set, those whose condition
        is false. What the highest bid alone decides is worked out once, as a *plan*.
        """
        call, view, legal, rows = map(self._code.variable, ("call", "the view", "the calls", "the rows"))
        outer, start = self._row(clauses[0].outer), f"rank = {view}.last_bid.rank"
        plans: dict[str, list[str]] = {}
        lines = []
        for rule, names, loops, step, condition in clauses:
            own = [loop.name for loop in loops]
            row = self._row([*names, *own])
            heads = [*self._loops(loops), f"for {call} in {view}.really({self._calls(step, 'rank')})"]
            if not every and all(map(is_plannable, [*(loop.items for loop in loops), *step.args])):
                test, condition = self._split(condition, is_plannable)
                plan, case = self._code.temporary(), ", ".join([call, *map(self._code.variable, own)])
                heads.append(
                    f"if not 0 <= {call}.rank <= p.rung.bid.rank and {self._expressions.public(test)}"
                )
                plans[plan] = [f"{plan} = ()", *_nested(heads, f"{plan} += ({case}, {row}),")]
                heads, row = [f"for {case}, row in {plan}"], "row"
            folded = f"(c := {self._expressions.folded(condition)}) is not {None if every else False}"
            offer = tuple_of([self._code.object(rule), call, row, self._situated("c", condition)])
            lines += _nested([*heads, f"if {call}.text in {legal} and {folded}"], f"found.append({offer})")
        if plans:
            planning = [start, f"{outer} = {self._code.variable('the row')}", *chain(*plans.values())]
            planner = Plans(self._code.function(["the view", "the row"], tuple_of([*plans]), planning))
            lines.insert(0, f"{tuple_of([*plans])} = {self._code.object(planner.of)}(p, {view}, outer)")
        loop = [f"for outer in {rows}:", *(f" {line}" for line in [f"{outer} = outer", *lines])]
        return self._code.function(
            ["the view", "the calls", "the rows"], "found", ["found = []", start, *loop]
        )

    def rows(self, outer: Sequence[str], loops: Sequence[Loop], condition: Node | None) -> Function:
        """The function `(position, outer values)` that gives the rows for which a public condition holds."""
        given, condition = self._code.variable("the row"), condition or self._code.nodes.const(TRUTH, True)
        lines = [f"{self._row(outer)} = {given}"] if outer else []
        if not loops:
            return self._code.function(
                ["the row"], f"({given},) if {self._expressions.public(condition)} else ()", lines
            )
        row = self._row([*outer, *(loop.name for loop in loops)])
        once, each = self._split(condition, lambda part: part.free <= set(outer))
        heads = [
            f"if {self._expressions.public(once)}",
            *self._loops(loops),
            f"if {self._expressions.public(each)}",
        ]
        lines += ["found = []", *_nested(heads, f"found.append({row})")]
        return self._code.function(["the row"], "found", lines)

    def calls(self, step: Step, params: Sequence[str]) -> Function:
        """The function `(position, last bid, *params)` that gives a step's calls."""
        return self._code.function(
            ["last bid", *params], self._calls(step, f"{self._code.variable('last bid')}.rank")
        )

    def _split(self, condition: Node, test: Callable[[Node], bool]) -> tuple[Node, Node]:
        """A condition as two: its parts that pass a test, and the others."""
        parts = condition.args if condition.op == "and" else (condition,)
        passing, others = [*filter(test, parts)], [*filterfalse(test, parts)]
        return self._code.nodes.junction("and", passing), self._code.nodes.junction("and", others)

    def _situated(self, code: str, node: Node) -> str:
        return f"p.situate({code})" if node.estimated else code

    def _row(self, names: Sequence[str]) -> str:
        return tuple_of([*map(self._code.variable, names)])

    def _loops(self, loops: Sequence[Loop]) -> Iterator[str]:
        for loop in loops:
            name, items = self._code.variable(loop.name), self._expressions.public(loop.items)
            others = ["''", *map(self._code.variable, loop.unlike)]
            yield f"for {name} in {items if item_of(loop.items.type) else f'({items},)'}"
            yield "if " + " and ".join(f"{name} != {other}" for other in others)

    def _calls(self, step: Step, rank: str) -> str:
        table = self._code.name(step, lambda: Memo(lambda key: step.find(self._ladder[key[0]], *key[1:])))
        return f"{table}[{tuple_of([rank, *map(self._expressions.public, step.args)])}]"
