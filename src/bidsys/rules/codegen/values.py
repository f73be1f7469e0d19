"""Writes the Python of an expression whose value the auction decides."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from functools import cache
from typing import Any

from bidsys.rules.codegen.binder import Binder
from bidsys.rules.codegen.code import LONG_SUM, SAFE_OPERATORS, Code, Function, tuple_of
from bidsys.rules.codegen.leaves import leaves_of, term_of
from bidsys.rules.language.nodes import CALL, ORDERINGS, PLAYER, SUIT, Node
from bidsys.rules.logic.queries import READERS
from bidsys.rules.logic.terms import Term

_THE_SUIT = "the suit"
_INFIX = frozenset({"and", "or", "+", "-", "==", "!=", "in", *ORDERINGS})


class ValueWriter(ABC):
    """Writes those of one system. In the code, `p` is the state of the auction."""

    def __init__(self, code: Code) -> None:
        self.code = code
        self._binder = Binder(code.nodes)
        self._definition = cache(self._define)

    @abstractmethod
    def folded(self, node: Node) -> str:
        """Code that gives True, False or a formula."""

    def table(self, node: Node, by_term: Mapping[Term, Any] | None) -> tuple[str, list[str]]:
        """The name of a table for an expression on the hand, and the code of the public parts that index it.

        The table gives what `by_term` has for the expression's term, or else the term itself.
        """
        leaves, space = list(dict.fromkeys(leaves_of(node))), self.code.space

        def make(values: tuple[Any, ...]) -> Any:
            term = term_of(space, node, dict(zip(leaves, values, strict=True)))
            return term if by_term is None else by_term[term]

        return self.code.table((id(by_term), node), make), [*map(self.public, leaves)]

    def lookup(self, node: Node, by_term: Mapping[Term, Any] | None) -> str:
        """Code that reads that table."""
        name, leaves = self.table(node, by_term)
        return f"{name}[{tuple_of(leaves)}]"

    def shared(self, node: Node, given: Mapping[str, str] | None = None) -> str:
        """A definition, which a state works out once for each value of its variables.

        `given` has the code for those of its suits that are no variables of the rule.
        """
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
        table = self.code.table(node, for_suits)
        suits = ", ".join((given or {}).get(name) or self.code.variable(name) for name in free)
        return f"(shared[k] if (k := {table}[{suits}]) in shared else k(p))"

    def by_suit(self, node: Node) -> str:
        """Like `shared`, for a long expression. It is compiled for each value of a word such as `trump`,
        which leaves much less to read, and lets calls in one strain share its value.
        """
        found = self._binder.with_variable(node, _THE_SUIT)
        if not found or any(each.type != SUIT for each in self._binder.variables(found[1])):
            return self.shared(node)
        return self.shared(found[1], {_THE_SUIT: self.public(found[0])})

    def _define(self, node: Node, params: tuple[str, ...], folded: bool) -> Function:
        """The function that works a definition out, and leaves its value with the state."""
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
                entry = f"{self.lookup(measure, self.code.queries)}.{table}[{self.public(who)}.known]"
                return entry if place is None else f"{entry}[{place}]"
            return f"p.shown({self.public(who)}, {self.lookup(measure, self.code.queries)}, {node.value!r})"
        if op == "shared":
            return self.shared(node)
        args = [self.public(arg) for arg in node.args]
        if op == "word":
            return str(node.value.code).format(*args)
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
        if op in SAFE_OPERATORS:
            return f"{self.code.name(op, lambda: SAFE_OPERATORS[op])}({', '.join(args)})"
        if op == "+" and len(args) > LONG_SUM:
            return f"sum(({', '.join(args)}))"
        if node.args[0].type == CALL:
            args = [f"{arg}.{'text' if op in ('==', '!=') else 'rank'}" for arg in args]
        elif node.args[0].type == SUIT and op in ORDERINGS:
            args = [f"ORDER[{arg}]" for arg in args]
        assert op in _INFIX
        return "(" + f" {op} ".join(args) + ")"
