"""Turns checked expressions into Python functions of a position.

A condition's function *folds* it: it works out all that the auction decides, and returns what is left
to ask of the hand. The code is assembled from the operators of `Node` and the fixed vocabulary alone.
No text of a sheet enters it: variables are renamed, and texts are passed as objects.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import count
from typing import Any, NamedTuple

from bidsys.games import PASS, Game
from bidsys.rules.judgement import estimates, judged
from bidsys.rules.language.binder import ORDERINGS, Binder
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


def _key(parts: Sequence[str]) -> str:
    """The code of a tuple."""
    return f"({''.join(f'{part}, ' for part in parts)})"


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
    if node.op == "estimate":
        return 0  # only explanations ask for the term of an estimated condition, to find its measures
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
        self._binder = Binder(self._nodes)
        self._definition = cache(self._define)
        self._temporaries = count()
        self._objects: dict[str, Any] = {}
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

    def offers(self, clauses: Sequence[Clause], every: bool) -> Function:
        """The function that applies some rules: `(position, view, *outer)` to their offers, in order.

        An offer is (rule, call, values, condition). Illegal calls are left out and, unless `every` is
        set, those whose condition is false.
        """
        call, view = self._variable("call"), self._variable("the view")
        lines = [f"found, legal, rank, swaps = [], p.legal, {view}.last_bid.rank, {view}.swaps"]
        for rule, outer, loops, step, condition in clauses:
            calls = self._calls(step, "rank")
            folded = f"(c := {self._folded(condition)} or False) is not {None if every else False}"
            heads = [
                *self._loops(loops),
                f"for {call} in {view}.really({calls}) if swaps else {calls}",
                f"if {call}.text in legal and {folded}",
            ]
            row = self._row([*outer, *(loop.name for loop in loops)])
            lines += _nested(heads, f"found.append(({self._object(rule)}, {call}, {row}, c))")
        return self._function(["the view", *clauses[0].outer], "found", lines)

    def rows(self, outer: Sequence[str], loops: Sequence[Loop], condition: Node | None) -> Function:
        """The function that gives all the values of some variables for which a public condition holds."""
        row = self._row([*outer, *(loop.name for loop in loops)])
        test = self._public(condition) if condition else "True"
        if not loops:
            return self._function(outer, f"({row},) if {test} else ()")
        lines = _nested([*self._loops(loops), f"if {test}"], f"found.append({row})")
        return self._function(outer, "found", ["found = []", *lines])

    def calls(self, step: Step, params: Sequence[str]) -> Function:
        """The function `(position, last bid, *params)` that gives a step's calls."""
        return self._function(["last bid", *params], self._calls(step, f"{self._variable('last bid')}.rank"))

    def _row(self, names: Sequence[str]) -> str:
        return _key([*map(self._variable, names)])

    def _loops(self, loops: Sequence[Loop]) -> Iterator[str]:
        for loop in loops:
            name, items = self._variable(loop.name), self._public(loop.items)
            others = ["''", *map(self._variable, loop.unlike)]
            yield f"for {name} in {items if item_of(loop.items.type) else f'({items},)'}"
            yield "if " + " and ".join(f"{name} != {other}" for other in others)

    def _calls(self, step: Step, rank: str) -> str:
        table = self._name(step, lambda: Memo(lambda key: step.find(self._ladder[key[0]], *key[1:])))
        return f"{table}[{_key([rank, *map(self._public, step.args)])}]"

    def _function(self, params: Sequence[str], result: str, lines: Sequence[str] = ()) -> Function:
        """Each function has its own globals, since Python reads them fastest if they never change."""
        head = f"def f({', '.join(['p', *map(self._variable, params)])}):"
        code = "\n ".join([head, *lines, f"return {result}"])
        used = {name: self._objects[name] for name in re.findall(r"\bn\d+", code) if name in self._objects}
        exec(code, names := self._globals | used)
        function: Function = names["f"]
        return function

    def _object(self, thing: object) -> str:
        return self._name(id(thing), lambda: thing)

    def _name(self, key: Any, make: Callable[[], Any] | None = None) -> str:
        """A name in the generated code, for a variable or for the object that `make` gives."""
        if key not in self._names:
            self._names[key] = name = f"n{len(self._names)}"
            if make:
                self._objects[name] = make()
        return self._names[key]

    def _lookup(self, node: Node, table: Memo[tuple[Space, Term], Any] | None) -> str:
        """Code that finds a hand expression's term in a table, given the values of its public parts."""
        leaves = list(dict.fromkeys(_leaves(node)))
        space = self.space

        def make(values: tuple[Any, ...]) -> Any:
            term = _term(space, node, dict(zip(leaves, values, strict=True)))
            return term if table is None else table[space, term]

        name = self._name((id(table), node), lambda: Memo(make))
        return f"{name}[{_key([*map(self._public, leaves)])}]"

    def _folded(self, node: Node) -> str:
        if not node.hand:
            return f"(not not {self._public(node)})"
        if node.op == "shared":
            return self._shared(node)
        if node.auction and node.op in ORDERINGS:
            return self._judged(node) if node.estimated else self._threshold(node)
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

    def _judged(self, node: Node) -> str:
        """A comparison of estimates, as their sum against a public bound."""
        greater, lesser = node.args if node.op in (">", ">=") else node.args[::-1]
        parts, bounds = [], ["0"]
        for factor, part in (*self._multiples(greater, "1"), *self._multiples(lesser, "-1")):
            if part.hand:
                args = ", ".join(["p", *map(self._public, part.args)])
                function, name = self._object(estimates.FUNCTIONS[part.value]), f"t{next(self._temporaries)}"
                parts.append(f"(({name} := {factor}), {function}({args}) if {name} else None)")
            else:
                bounds.append(f"{factor} * {self._public(part)}")
        return f"{self._object(judged.compare)}({_key(parts)}, -sum({_key(bounds)}), {len(node.op) == 1})"

    def _multiples(self, node: Node, factor: str) -> Iterator[tuple[str, Node]]:
        """The estimates and the public parts of a sum, each with the code of its factor."""
        if not node.hand or node.op == "estimate":
            yield factor, node
        elif node.op == "if":
            test, yes, no = self._public(node.args[0]), *node.args[1:]
            yield from self._multiples(yes, f"({factor} if {test} else 0)")
            yield from self._multiples(no, f"(0 if {test} else {factor})")
        elif node.op == "*":
            scale, scaled = sorted(node.args, key=lambda arg: arg.hand)
            times = self._name("*", lambda: _TOTAL["*"])
            yield from self._multiples(scaled, f"{times}({factor}, {self._public(scale)})")
        else:
            for place, arg in enumerate(node.args):
                yield from self._multiples(arg, f"-{factor}" if node.op == "-" and place else factor)

    def _shared(self, node: Node) -> str:
        """A definition, which a position works out once for each value of its variables."""
        free = tuple(sorted(node.free))
        if any(variable.type != SUIT for variable in self._binder.variables(node)):
            function = self._object(self._definition(node, free, node.hand))
            key = _key([function, *map(self._variable, free)])
            return f"(p.shared[k] if (k := {key}) in p.shared else {function}(p, *k[1:]))"

        def for_suits(suits: Any) -> Function:
            values = (suits,) if len(free) == 1 else suits
            bound = self._binder.bind(node, dict(zip(free, values, strict=True)))
            return self._definition(bound, (), node.hand)

        if not free:
            function = self._name(node, lambda: for_suits(()))
            return f"(p.shared[{function}] if {function} in p.shared else {function}(p))"
        table, suits = self._name(node, lambda: Memo(for_suits)), ", ".join(map(self._variable, free))
        return f"(p.shared[k] if (k := {table}[{suits}]) in p.shared else k(p))"

    def _define(self, node: Node, params: tuple[str, ...], folded: bool) -> Function:
        """The function that works a definition out, and leaves its value with the position."""
        body = node.args[0] if node.op == "shared" else node
        value = f"{self._folded(body)} or False" if folded else self._public(body)
        key = _key(["f", *map(self._variable, params)]) if params else "f"
        return self._function(params, "v", [f"v = p.shared[{key}] = {value}"])

    def _variable(self, name: str) -> str:
        return self._name(("var", name))

    def _public(self, node: Node) -> str:
        op = node.op
        if op == "const":
            plain = node.type == SUIT or isinstance(node.value, int)
            return f"({node.value!r})" if plain else self._name(node, lambda: node.value)
        if op == "var":
            return self._variable(node.value)
        if op == "shown":
            who, measure = node.args
            if who.type == PLAYER:
                method, place = READERS[node.value]
                return f"{self._lookup(measure, GAUGES)}.{method}({self._public(who)}.known)[{place}]"
            return f"p.shown({self._public(who)}, {self._lookup(measure, GAUGES)}, {node.value!r})"
        if op == "shared":
            return self._shared(node)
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
        elif node.args[0].type == SUIT and op in ORDERINGS:
            args = [f"ORDER[{arg}]" for arg in args]
        return "(" + f" {op} ".join(args) + ")"
