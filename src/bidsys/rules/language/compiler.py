"""Turns checked expressions into Python functions of a position.

A condition's function *folds* it: it works out all that the auction decides, and returns what is left
to ask of the hand. The code is assembled from the operators of `Node` and the fixed vocabulary alone.
No text of a sheet enters it: variables are renamed, and constants are passed as objects.
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import count
from typing import Any

from bidsys.games import Game
from bidsys.rules.language.nodes import CALL, SUIT, Node
from bidsys.rules.logic import terms
from bidsys.rules.logic.formula import ALL, ANY, negate
from bidsys.rules.logic.gauges import GAUGES
from bidsys.rules.logic.memo import Memo
from bidsys.rules.logic.space import Space, space_of
from bidsys.rules.logic.terms import CONDITIONS, Term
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
    if node.op == "measure":
        return quantity(space, node.value, tuple(args))
    if node.op == "-":
        return terms.build("+", [args[0], terms.build("*", [-1, args[1]])])
    return terms.build(node.op, args)


class Compiler:
    """Compiles the expressions of one rulebook."""

    def __init__(self, game: Game) -> None:
        self.space = space_of(game.deck)
        self._names: dict[Any, str] = {}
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

    def _function(self, params: Sequence[str], body: str) -> Function:
        names = ", ".join(["p", *(self._name(("var", param)) for param in params)])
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

    def _public(self, node: Node) -> str:
        op = node.op
        if op == "const":
            return self._name(node, lambda: node.value)
        if op == "var":
            return self._name(("var", node.value))
        if op == "shown":
            who, measure = node.args
            return f"p.shown({self._public(who)}, {self._lookup(measure, GAUGES)}, {node.value!r})"
        if op == "shared":
            free = sorted(node.free)
            function = self._name(node, lambda: self.value(node.args[0], free))
            return f"p.shared({', '.join([function, *(self._name(('var', name)) for name in free)])})"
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
