"""Turns checked expressions into Python functions of a position.

A condition's function *folds* it: it works out all that the auction decides, and returns what is left
to ask of the hand. The code is assembled from the operators of `Node` and the fixed vocabulary alone.
No text of a sheet enters it: variables are renamed, and texts are passed as objects.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import chain, count, filterfalse, groupby
from typing import Any, NamedTuple

from bidsys.games import PASS, Game
from bidsys.rules.judgement import estimates, judged
from bidsys.rules.language import direct
from bidsys.rules.language.binder import ORDERINGS, Binder
from bidsys.rules.language.nodes import CALL, NUMBER, PLAYER, SUIT, TRUTH, Node, Nodes, item_of
from bidsys.rules.language.plans import Plans, is_plannable
from bidsys.rules.language.steps import Step
from bidsys.rules.logic import terms
from bidsys.rules.logic.formula import Condition, negate
from bidsys.rules.logic.gauges import GAUGES, READERS
from bidsys.rules.logic.junctions import ALL, ANY
from bidsys.rules.logic.memo import AUCTIONS, Memo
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
        return self._function(params, self._situated(self._folded(node), node))

    def term(self, node: Node, params: Sequence[str]) -> Function:
        """The function that gives the term of a number, which may depend on the hand."""
        return self._function(params, self._lookup(node, None))

    def offers(self, clauses: Sequence[Clause], every: bool) -> Function:
        """The function that applies some rules: `(position, view, legal, rows)` to their offers, in order.

        A row has the values of the outer variables, and an offer is (rule, call, values, condition).
        Calls whose texts are not `legal` are left out and, unless `every` is set, those whose condition
        is false. What the highest bid alone decides is worked out once, as a *plan*.
        """
        call, view, legal, rows = map(self._variable, ("call", "the view", "the calls", "the rows"))
        outer, start = self._row(clauses[0].outer), f"rank = {view}.last_bid.rank"
        plans: dict[str, list[str]] = {}
        lines = []
        for rule, names, loops, step, condition in clauses:
            own = [loop.name for loop in loops]
            row = self._row([*names, *own])
            heads = [*self._loops(loops), f"for {call} in {view}.really({self._calls(step, 'rank')})"]
            if not every and all(map(is_plannable, [*(loop.items for loop in loops), *step.args])):
                test, condition = self._split(condition, is_plannable)
                plan, case = self._temporary(), ", ".join([call, *map(self._variable, own)])
                heads.append(f"if not 0 <= {call}.rank <= p.rung.bid.rank and {self._public(test)}")
                plans[plan] = [f"{plan} = ()", *_nested(heads, f"{plan} += ({case}, {row}),")]
                heads, row = [f"for {case}, row in {plan}"], "row"
            folded = f"(c := {self._folded(condition)}) is not {None if every else False}"
            offer = _key([self._object(rule), call, row, self._situated("c", condition)])
            lines += _nested([*heads, f"if {call}.text in {legal} and {folded}"], f"found.append({offer})")
        if plans:
            planning = [start, f"{outer} = {self._variable('the row')}", *chain(*plans.values())]
            planner = Plans(self._function(["the view", "the row"], _key([*plans]), planning))
            lines.insert(0, f"{_key([*plans])} = {self._object(planner.of)}(p, {view}, outer)")
        loop = [f"for outer in {rows}:", *(f" {line}" for line in [f"{outer} = outer", *lines])]
        return self._function(["the view", "the calls", "the rows"], "found", ["found = []", start, *loop])

    def rows(self, outer: Sequence[str], loops: Sequence[Loop], condition: Node | None) -> Function:
        """The function `(position, outer values)` that gives the rows for which a public condition holds."""
        given, condition = self._variable("the row"), condition or self._nodes.const(TRUTH, True)
        lines = [f"{self._row(outer)} = {given}"] if outer else []
        if not loops:
            return self._function(["the row"], f"({given},) if {self._public(condition)} else ()", lines)
        row = self._row([*outer, *(loop.name for loop in loops)])
        once, each = self._split(condition, lambda part: part.free <= set(outer))
        heads = [f"if {self._public(once)}", *self._loops(loops), f"if {self._public(each)}"]
        lines += ["found = []", *_nested(heads, f"found.append({row})")]
        return self._function(["the row"], "found", lines)

    def calls(self, step: Step, params: Sequence[str]) -> Function:
        """The function `(position, last bid, *params)` that gives a step's calls."""
        return self._function(["last bid", *params], self._calls(step, f"{self._variable('last bid')}.rank"))

    def _split(self, condition: Node, test: Callable[[Node], bool]) -> tuple[Node, Node]:
        """A condition as two: its parts that pass a test, and the others."""
        parts = condition.args if condition.op == "and" else (condition,)
        passing, others = [*filter(test, parts)], [*filterfalse(test, parts)]
        return self._nodes.junction("and", passing), self._nodes.junction("and", others)

    def _situated(self, code: str, node: Node) -> str:
        return f"p.situate({code})" if node.estimated else code

    def _temporary(self) -> str:
        return f"t{next(self._temporaries)}"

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
        body = "\n ".join([*lines, f"return {result}"])
        code = "\n ".join([head, *(["shared = p.shared"] if "shared[" in body else []), body])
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

    def _table(
        self, node: Node, table: Memo[tuple[Space, Term], Any] | None
    ) -> tuple[list[Node], Memo[Any, Any]]:
        """A hand expression's public parts, and by their values, what a table has for its term."""
        leaves = list(dict.fromkeys(_leaves(node)))
        space = self.space

        def make(values: tuple[Any, ...]) -> Any:
            term = _term(space, node, dict(zip(leaves, values, strict=True)))
            return term if table is None else table[space, term]

        return leaves, self._objects[self._name((id(table), node), lambda: Memo(make))]

    def _lookup(self, node: Node, table: Memo[tuple[Space, Term], Any] | None) -> str:
        """Code that finds a hand expression's term in a table."""
        leaves, _ = self._table(node, table)
        name = self._names[id(table), node]
        return f"{name}[{_key([*map(self._public, leaves)])}]"

    def _folded(self, node: Node) -> str:
        """Code that gives True, False or a formula."""
        if not node.hand:
            return f"(True if {self._public(node)} else False)"
        if node.op == "shared":
            return self._shared(node)
        if node.auction and node.op in ORDERINGS:
            if node.estimated:
                return self._judged(node)
            return self._direct(node) if direct.is_long(node) else self._threshold(node)
        if not node.auction or node.op not in ("and", "or", "not", "if"):
            return self._lookup(node, CONDITIONS)
        if node.op == "not":
            return f"negate({self._folded(node.args[0])})"
        if node.op == "if":
            test, yes, no = node.args
            if test.hand:
                return self._lookup(node, CONDITIONS)
            return f"({self._folded(yes)} if {self._public(test)} else {self._folded(no)})"
        return self._junction(node)

    def _junction(self, node: Node) -> str:
        """The public parts go first, so that a rule which does not apply costs nothing more."""
        op, parts = node.op, []
        for of_the_auction, run in groupby([arg for arg in node.args if arg.hand], lambda arg: arg.auction):
            args = list(run)
            parts += args if of_the_auction else [self._nodes.junction(op, args)]
        codes = {self._temporary(): self._folded(part) for part in parts}
        steps = [f"({name} := {code}){'' if op == 'and' else ' is True'}" for name, code in codes.items()]
        steps.append(f"{'ALL' if op == 'and' else 'ANY'}[{', '.join(codes)}]")
        folded = f" {op} ".join(steps if len(codes) > 1 else codes.values())
        if public := f" {op} ".join(self._public(arg) for arg in node.args if not arg.hand):
            return (
                f"({folded} if {public} else False)" if op == "and" else f"(True if {public} else {folded})"
            )
        return f"({folded})"

    def _threshold(self, node: Node) -> str:
        """A comparison, as a sum over the hand against a public bound: the bounds are many, the sums few."""
        parts = [*_addends(node.args[0], 1), *_addends(node.args[1], -1)]
        if len(parts) > _LONG_SUM:
            return self._lookup(node, CONDITIONS)
        total = self._nodes.const(NUMBER, 0)
        bound = "0"
        for sign, part in parts:
            if part.hand:
                total = self._nodes.make("+" if sign > 0 else "-", NUMBER, (total, part))
            else:
                bound += f" {'-' if sign > 0 else '+'} {self._public(part)}"
        leaves, scales = self._table(total, SCALES)
        table = self._name(
            (node.op, total), lambda: Memo(lambda key: scales[key[1:]].compare(node.op, key[0]))
        )
        return f"{table}[{_key([bound, *map(self._public, leaves)])}]"

    def _direct(self, node: Node) -> str:
        """A comparison that is too long for tables."""
        leaves, space = list(dict.fromkeys(_leaves(node))), self.space

        def make(values: tuple[Any, ...]) -> Condition:
            public = dict(zip(leaves, values, strict=True))
            return direct.condition(space, node, public, lambda: _term(space, node, public))

        table = self._name((direct, node), lambda: Memo(make, 12_000, AUCTIONS))
        return f"{table}[{_key([*map(self._public, leaves)])}]"

    def _judged(self, node: Node) -> str:
        """A comparison of estimates, as their sum against a public bound."""
        greater, lesser = node.args if node.op in (">", ">=") else node.args[::-1]
        multiples = [*self._multiples(greater, "1"), *self._multiples(lesser, "-1")]
        bounds = ["0", *(f"{factor} * {self._public(part)}" for factor, part in multiples if not part.hand)]
        bound = f"sum({_key(bounds)})" if len(bounds) > _LONG_SUM else " + ".join(bounds)
        parts = [(factor, part) for factor, part in multiples if part.hand]
        codes = [[factor, *map(self._public, part.args)] for factor, part in parts]
        varying = list(dict.fromkeys([bound, *(code for each in codes for code in each)]))
        scored = any(part.value == "expected_score" for _, part in parts)

        def make(key: tuple[Any, ...]) -> Condition:
            contest, values = key[0], dict(zip(varying, key[1:], strict=True))
            addends = [
                (values[factor], estimates.FUNCTIONS[part.value](contest, *(values[arg] for arg in args)))
                for (_, part), (factor, *args) in zip(parts, codes, strict=True)
            ]
            return judged.compare(addends, -values[bound], strict=len(node.op) == 1)

        table = self._name((judged, node), lambda: Memo(make, 300))
        return f"{table}[{_key(['p.contest' if scored else 'None', *varying])}]"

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
        kinds = {variable.value: variable.type for variable in self._binder.variables(node)}
        if set(kinds.values()) - {SUIT}:
            function = self._object(self._definition(node, free, node.hand))
            args = [*map(self._variable, free)]
            key = _key(
                [
                    function,
                    *(arg + ".text" * (kinds[name] == CALL) for name, arg in zip(free, args, strict=True)),
                ]
            )
            return f"(shared[k] if (k := {key}) in shared else {function}(p, k, {', '.join(args)}))"

        def for_suits(suits: Any) -> Function:
            values = (suits,) if len(free) == 1 else suits
            bound = self._binder.bind(node, dict(zip(free, values, strict=True)))
            return self._definition(bound, (), node.hand)

        if not free:
            function = self._name(node, lambda: for_suits(()))
            return f"(shared[{function}] if {function} in shared else {function}(p))"
        table, suits = self._name(node, lambda: Memo(for_suits)), ", ".join(map(self._variable, free))
        return f"(shared[k] if (k := {table}[{suits}]) in shared else k(p))"

    def _define(self, node: Node, params: tuple[str, ...], folded: bool) -> Function:
        """The function that works a definition out, and leaves its value with the position."""
        body = node.args[0] if node.op == "shared" else node
        value = self._folded(body) if folded else self._public(body)
        key = self._variable("the key") if params else "f"
        return self._function(["the key", *params] if params else (), "v", [f"v = shared[{key}] = {value}"])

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
                table, place = READERS[node.value]
                entry = f"{self._lookup(measure, GAUGES)}.{table}[{self._public(who)}.known]"
                return entry if place is None else f"{entry}[{place}]"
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
