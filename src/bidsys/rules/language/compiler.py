"""Turns checked expressions into Python functions of a position.

A condition's function *folds* it: it works out all that the auction decides, and returns what is left
to ask of the hand. The code is assembled from the operators of `Node` and the fixed vocabulary alone.
No text of a sheet enters it: variables are renamed, and constants are passed as objects.
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import count
from typing import Any, NamedTuple

from bidsys.games import PASS, Game
from bidsys.rules.language.nodes import CALL, NUMBER, PLAYER, SUIT, Node, Nodes, item_of
from bidsys.rules.language.steps import Step
from bidsys.rules.logic import terms
from bidsys.rules.logic.formula import ALL, ANY, negate
from bidsys.rules.logic.gauges import GAUGES, READERS
from bidsys.rules.logic.memo import Memo
from bidsys.rules.logic.space import Space, space_of
from bidsys.rules.logic.terms import CONDITIONS, SCALES, Term
from bidsys.rules.logic.variables import quantity

Function = Callable[..., Any]
_HUGE = 10**15
_LONG_SUM = 50  # Python cannot compile a chain of thousands of operators
_TOTAL = {  # arithmetic that gives a number of a modest size, whatever it is given
    "*": lambda left, right: product if -_HUGE < (product := left * right) < _HUGE else _HUGE,
    "/": lambda top, bottom: top / bottom if bottom else 0,
    "//": lambda top, bottom: top // bottom if bottom else 0,
    "%": lambda top, bottom: top % bottom if bottom else 0,
}


class Loop(NamedTuple):
    """A variable, its values, and the variables from which it must differ."""

    name: str
    items: Node
    unlike: tuple[str, ...]


def _leaves(node: Node) -> Iterator[Node]:
    """The largest public parts of an expression, other than constants."""
    if node.hand:
        for arg in node.args:
            yield from _leaves(arg)
    elif node.op != "const":
        yield node


def _term(space: Space, node: Node, leaves: dict[Node, Any]) -> Term:
    if not node.hand:
        value = node.value if node.op == "const" else leaves[node]
        return frozenset(value) if isinstance(value, tuple) else value
    args = [_term(space, arg, leaves) for arg in node.args]
    if node.op == "shared":
        return args[0]
    if node.op == "measure":
        return quantity(space, node.value, tuple(args))
    if node.op == "-":
        return terms.build("+", [args[0], terms.build("*", [-1, args[1]])])
    return terms.build(node.op, args)


def _addends(node: Node, sign: int) -> Iterator[tuple[int, Node]]:
    """The parts of a sum, each with its sign."""
    if node.hand and node.op in ("+", "-", "shared"):
        for place, arg in enumerate(node.args):
            yield from _addends(arg, -sign if node.op == "-" and place else sign)
    else:
        yield sign, node


class Compiler:
    """Compiles the expressions of one rulebook."""

    def __init__(self, game: Game) -> None:
        self.space = space_of(game.deck)
        self._ladder = (*game.bids, PASS)  # a pass has the rank -1
        self._names: dict[Any, str] = {}
        self._nodes = Nodes()
        self._temporaries = count()
        self._globals: dict[str, Any] = {
            "__builtins__": {"len": len, "min": min, "max": max, "abs": abs, "sum": sum},
            "ALL": ALL,
            "ANY": ANY,
            "negate": negate,
            "ORDER": {strain: rank for rank, strain in enumerate(("", *game.strains))},
        }

    def value(self, node: Node, params: Sequence[str]) -> Function:
        """The function `(position, *params)` that gives a public expression's value."""
        return self._function(params, self._public(node))

    def condition(self, node: Node, params: Sequence[str]) -> Function:
        """The function that folds a condition into True, False or a formula."""
        return self._function(params, f"{self._folded(node)} or False")

    def term(self, node: Node, params: Sequence[str]) -> Function:
        """The function that gives the term of a number, which may depend on the hand."""
        return self._function(params, self._lookup(node, None))

    def offers(
        self, outer: Sequence[str], loops: Sequence[Loop], step: Step, condition: Node, every: bool
    ) -> Function:
        """The function that applies a rule: `(position, view, *outer)` to each (call, values, condition).

        It leaves out the illegal calls and, unless `every` is set, those whose condition is false.
        """
        names = [*outer, *(loop.name for loop in loops)]
        call, view = self._variable("call"), self._variable("the view")
        calls = self._calls(step, f"{view}.last_bid.rank")
        real = f"({view}.really({calls}) if {view}.swaps else {calls})"
        clauses = [*map(self._loop, loops), f"for {call} in {real} if {call}.text in p.legal"]
        folded = f"(c := {self._folded(condition)} or False) is not {None if every else False}"
        body = f"[({call}, {self._row(names)}, c) {' '.join(clauses)} if {folded}]"
        return self._function(["the view", *outer], body)

    def rows(self, outer: Sequence[str], loops: Sequence[Loop], condition: Node | None) -> Function:
        """The function that gives all the values of some variables for which a public condition holds."""
        names = [*outer, *(loop.name for loop in loops)]
        test = self._public(condition) if condition else "True"
        if not loops:
            return self._function(outer, f"({self._row(names)},) if {test} else ()")
        return self._function(outer, f"[{self._row(names)} {' '.join(map(self._loop, loops))} if {test}]")

    def calls(self, step: Step, params: Sequence[str]) -> Function:
        """The function `(position, last bid, *params)` that gives a step's calls."""
        return self._function(["last bid", *params], self._calls(step, f"{self._variable('last bid')}.rank"))

    def _row(self, names: Sequence[str]) -> str:
        return f"({''.join(f'{self._variable(name)}, ' for name in names)})"

    def _loop(self, loop: Loop) -> str:
        name, items = self._variable(loop.name), self._public(loop.items)
        tests = "".join(f" if {name} != {other}" for other in ["''", *map(self._variable, loop.unlike)])
        return f"for {name} in {items if item_of(loop.items.type) else f'({items},)'}{tests}"

    def _calls(self, step: Step, rank: str) -> str:
        table = self._name(step, lambda: Memo(lambda key: step.find(self._ladder[key[0]], *key[1:])))
        return f"{table}[{rank}, {''.join(f'{self._public(arg)}, ' for arg in step.args)}]"

    def _function(self, params: Sequence[str], body: str) -> Function:
        names = ", ".join(["p", *map(self._variable, params)])
        function: Function = eval(f"lambda {names}: {body}", self._globals)
        return function

    def _name(self, key: Any, make: Callable[[], Any] | None = None) -> str:
        """A name in the generated code, for a variable or for the object that `make` gives."""
        if key not in self._names:
            self._names[key] = name = f"n{len(self._names)}"
            if make:
                self._globals[name] = make()
        return self._names[key]

    def _lookup(self, node: Node, table: Memo[tuple[Space, Term], Any] | None) -> str:
        """Code that finds a hand expression's term in a table, given the values of its public parts."""
        leaves = list(dict.fromkeys(_leaves(node)))
        space = self.space

        def make(values: tuple[Any, ...]) -> Any:
            term = _term(space, node, dict(zip(leaves, values, strict=True)))
            return term if table is None else table[space, term]

        name = self._name((id(table), node), lambda: Memo(make))
        return f"{name}[({''.join(f'{self._public(leaf)}, ' for leaf in leaves)})]"

    def _folded(self, node: Node) -> str:
        if not node.hand:
            return f"(not not {self._public(node)})"
        if node.op == "shared":
            return self._shared(node, self.condition)
        if node.auction and node.op in ("<", "<=", ">", ">="):
            return self._threshold(node)
        if not node.auction or node.op not in ("and", "or", "not", "if"):
            return self._lookup(node, CONDITIONS)
        if node.op == "not":
            return f"negate({self._folded(node.args[0])})"
        if node.op == "if":
            test, yes, no = node.args
            if test.hand:
                return self._lookup(node, CONDITIONS)
            return f"({self._folded(yes)} if {self._public(test)} else {self._folded(no)})"
        # The public parts go first, so that a rule which does not apply costs nothing more.
        public = [self._folded(arg) for arg in node.args if not arg.hand]
        parts = {f"t{next(self._temporaries)}": self._folded(arg) for arg in node.args if arg.hand}
        if len(parts) == 1:
            return "(" + f" {node.op} ".join([*public, *parts.values()]) + ")"
        settled = "" if node.op == "and" else " is True"
        steps = [f"({name} := {code}){settled}" for name, code in parts.items()]
        joined = f"{'ALL' if node.op == 'and' else 'ANY'}[{', '.join(parts)}]"
        return "(" + f" {node.op} ".join([*public, *steps, joined]) + ")"

    def _threshold(self, node: Node) -> str:
        """A comparison, as a sum over the hand against a public bound: the bounds are many, the sums few."""
        parts = [*_addends(node.args[0], 1), *_addends(node.args[1], -1)]
        total = self._nodes.const(NUMBER, 0)
        bound = "0"
        for sign, part in parts:
            if part.hand:
                total = self._nodes.make("+" if sign > 0 else "-", NUMBER, (total, part))
            else:
                bound += f" {'-' if sign > 0 else '+'} {self._public(part)}"
        if len(parts) > _LONG_SUM:
            return self._lookup(node, CONDITIONS)
        test = f"{self._lookup(total, SCALES)}.{'at_least' if node.op in ('>=', '<') else 'above'}({bound})"
        return test if node.op in (">=", ">") else f"negate({test})"

    def _shared(self, node: Node, compile: Callable[[Node, Sequence[str]], Function]) -> str:
        """A definition, which a position works out once for each value of its variables."""
        free = sorted(node.free)
        function = self._name(node, lambda: compile(node.args[0], free))
        return f"p.shared[{function}, {''.join(f'{self._variable(name)}, ' for name in free)}]"

    def _variable(self, name: str) -> str:
        return self._name(("var", name))

    def _public(self, node: Node) -> str:
        op = node.op
        if op == "const":
            return self._name(node, lambda: node.value)
        if op == "var":
            return self._variable(node.value)
        if op == "shown":
            who, measure = node.args
            if who.type == PLAYER:
                method, place = READERS[node.value]
                return f"{self._lookup(measure, GAUGES)}.{method}({self._public(who)}.known)[{place}]"
            return f"p.shown({self._public(who)}, {self._lookup(measure, GAUGES)}, {node.value!r})"
        if op == "shared":
            return self._shared(node, self.value)
        args = [self._public(arg) for arg in node.args]
        if op == "word":
            return str(node.value).format(*args)
        if op == "list":
            return f"({', '.join(args)},)"
        if op == "filter":
            cases = zip(args[::2], args[1::2], strict=True)
            return "(" + "".join(f"*(({item},) if {test} else ()), " for test, item in cases) + ")"
        if op == "if":
            return f"({args[1]} if {args[0]} else {args[2]})"
        if op == "not":
            return f"(not {args[0]})"
        if op in ("min", "max", "abs"):
            return f"{op}({', '.join(args)})"
        if op in _TOTAL:
            return f"{self._name(op, lambda: _TOTAL[op])}({', '.join(args)})"
        if op == "+" and len(args) > _LONG_SUM:
            return f"sum(({', '.join(args)}))"
        if node.args[0].type == CALL:
            args = [f"{arg}.{'text' if op in ('==', '!=') else 'rank'}" for arg in args]
        elif node.args[0].type == SUIT and op in ("<", "<=", ">", ">="):
            args = [f"ORDER[{arg}]" for arg in args]
        return "(" + f" {op} ".join(args) + ")"
