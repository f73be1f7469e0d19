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

    def shared(self, node: Node) -> str:
        """A definition, which a state works out once for each value of its variables."""
        kinds = self._kinds(node)
        suits = {} if set(kinds.values()) - {SUIT} else {name: self.code.variable(name) for name in kinds}
        return self._shared(node, suits)

    def by_suit(self, node: Node) -> str:
        """Like `shared`, for a long expression. It is also compiled for each value of a word such as `trump`.

        That leaves much less to read, and lets the calls in one strain share their parts.
        """
        suits = {name: self.code.variable(name) for name, kind in self._kinds(node).items() if kind == SUIT}
        if found := self._binder.with_variable(node, _THE_SUIT):
            suits[_THE_SUIT], node = self.public(found[0]), found[1]
        return self._shared(node, {name: suits[name] for name in sorted(node.free & suits.keys())})

    def _kinds(self, node: Node) -> dict[str, str]:
        return dict(sorted((variable.value, variable.type) for variable in self._binder.variables(node)))

    def _shared(self, node: Node, suits: Mapping[str, str]) -> str:
        """`suits` has the code of the variables for whose values it is compiled. The others are arguments."""
        others = {name: kind for name, kind in self._kinds(node).items() if name not in suits}

        def for_suits(values: Any) -> Function:
            given = dict(zip(suits, (values,) if len(suits) == 1 else values, strict=True))
            bound = self._binder.bind(node, given) if suits or not others else node
            return self._definition(bound, tuple(others), node.hand)

        if suits:
            function = f"{self.code.table((node, *suits), for_suits)}[{', '.join(suits.values())}]"
        else:
            function = self.code.name(node, lambda: for_suits(()))
        if others:
            args = [*map(self.code.variable, others)]
            keys = [arg + ".text" * (kind == CALL) for arg, kind in zip(args, others.values(), strict=True)]
            key = tuple_of([function, *keys])
            return f"(shared[k] if (k := {key}) in shared else k[0](p, k, {', '.join(args)}))"
        if suits:
            return f"(shared[k] if (k := {function}) in shared else k(p))"
        return f"(shared[{function}] if {function} in shared else {function}(p))"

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
