"""Writes the Python of a checked expression.

A condition's code *folds* it: it works out all that the auction decides, and gives what is left to ask of
the hand.
"""

from functools import cache
from itertools import groupby
from typing import Any

from bidsys.rules.language import comparisons, direct
from bidsys.rules.language.binder import ORDERINGS, Binder
from bidsys.rules.language.code import LONG_SUM, TOTAL, Code, Function, tuple_of
from bidsys.rules.language.leaves import leaves_of, term_of
from bidsys.rules.language.nodes import CALL, PLAYER, SUIT, Node
from bidsys.rules.logic.gauges import GAUGES, READERS
from bidsys.rules.logic.memo import Memo
from bidsys.rules.logic.space import Space
from bidsys.rules.logic.terms import CONDITIONS, Term


class Expressions:
    """Writes those of one rulebook."""

    def __init__(self, code: Code) -> None:
        self.code = code
        self._binder = Binder(code.nodes)
        self._definition = cache(self._define)

    def table(
        self, node: Node, table: Memo[tuple[Space, Term], Any] | None
    ) -> tuple[list[Node], Memo[Any, Any]]:
        """A hand expression's public parts, and by their values, what a table has for its term."""
        leaves = list(dict.fromkeys(leaves_of(node)))
        space = self.code.space

        def make(values: tuple[Any, ...]) -> Any:
            term = term_of(space, node, dict(zip(leaves, values, strict=True)))
            return term if table is None else table[space, term]

        return leaves, self.code.objects[self.code.name((id(table), node), lambda: Memo(make))]

    def lookup(self, node: Node, table: Memo[tuple[Space, Term], Any] | None) -> str:
        """Code that finds a hand expression's term in a table."""
        leaves, _ = self.table(node, table)
        name = self.code.name((id(table), node))
        return f"{name}[{tuple_of([*map(self.public, leaves)])}]"

    def folded(self, node: Node) -> str:
        """Code that gives True, False or a formula."""
        if not node.hand:
            return f"(True if {self.public(node)} else False)"
        if node.op == "shared":
            return self._shared(node)
        if node.auction and node.op in ORDERINGS:
            if node.estimated:
                return comparisons.estimated(self, node)
            return (comparisons.long if direct.is_long(node) else comparisons.threshold)(self, node)
        if not node.auction or node.op not in ("and", "or", "not", "if"):
            return self.lookup(node, CONDITIONS)
        if node.op == "not":
            return f"negate({self.folded(node.args[0])})"
        if node.op == "if":
            test, yes, no = node.args
            if test.hand:
                return self.lookup(node, CONDITIONS)
            return f"({self.folded(yes)} if {self.public(test)} else {self.folded(no)})"
        return self._junction(node)

    def _junction(self, node: Node) -> str:
        """The public parts go first, so that a rule which does not apply costs nothing more."""
        op, parts = node.op, []
        for of_the_auction, run in groupby([arg for arg in node.args if arg.hand], lambda arg: arg.auction):
            args = list(run)
            parts += args if of_the_auction else [self.code.nodes.junction(op, args)]
        codes = {self.code.temporary(): self.folded(part) for part in parts}
        steps = [f"({name} := {code}){'' if op == 'and' else ' is True'}" for name, code in codes.items()]
        steps.append(f"{'ALL' if op == 'and' else 'ANY'}[{', '.join(codes)}]")
        folded = f" {op} ".join(steps if len(codes) > 1 else codes.values())
        if public := f" {op} ".join(self.public(arg) for arg in node.args if not arg.hand):
            return (
                f"({folded} if {public} else False)" if op == "and" else f"(True if {public} else {folded})"
            )
        return f"({folded})"

    def _shared(self, node: Node) -> str:
        """A definition, which a position works out once for each value of its variables."""
        free = tuple(sorted(node.free))
        kinds = {variable.value: variable.type for variable in self._binder.variables(node)}
        if set(kinds.values()) - {SUIT}:
            function = self.code.object(self._definition(node, free, node.hand))
            args = [*map(self.code.variable, free)]
            key = tuple_of(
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
            function = self.code.name(node, lambda: for_suits(()))
            return f"(shared[{function}] if {function} in shared else {function}(p))"
        table, suits = self.code.name(node, lambda: Memo(for_suits)), ", ".join(map(self.code.variable, free))
        return f"(shared[k] if (k := {table}[{suits}]) in shared else k(p))"

    def _define(self, node: Node, params: tuple[str, ...], folded: bool) -> Function:
        """The function that works a definition out, and leaves its value with the position."""
        body = node.args[0] if node.op == "shared" else node
        value = self.folded(body) if folded else self.public(body)
        key = self.code.variable("the key") if params else "f"
        return self.code.function(
            ["the key", *params] if params else (), "v", [f"v = shared[{key}] = {value}"]
        )

    def public(self, node: Node) -> str:
        """Code that gives the value of an expression which does not look at the hand."""
        op = node.op
        if op == "const":
            plain = node.type == SUIT or isinstance(node.value, int)
            return f"({node.value!r})" if plain else self.code.name(node, lambda: node.value)
        if op == "var":
            return self.code.variable(node.value)
        if op == "shown":
            who, measure = node.args
            if who.type == PLAYER:
                table, place = READERS[node.value]
                entry = f"{self.lookup(measure, GAUGES)}.{table}[{self.public(who)}.known]"
                return entry if place is None else f"{entry}[{place}]"
            return f"p.shown({self.public(who)}, {self.lookup(measure, GAUGES)}, {node.value!r})"
        if op == "shared":
            return self._shared(node)
        args = [self.public(arg) for arg in node.args]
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
        if op in TOTAL:
            return f"{self.code.name(op, lambda: TOTAL[op])}({', '.join(args)})"
        if op == "+" and len(args) > LONG_SUM:
            return f"sum(({', '.join(args)}))"
        if node.args[0].type == CALL:
            args = [f"{arg}.{'text' if op in ('==', '!=') else 'rank'}" for arg in args]
        elif node.args[0].type == SUIT and op in ORDERINGS:
            args = [f"ORDER[{arg}]" for arg in args]
        return "(" + f" {op} ".join(args) + ")"
