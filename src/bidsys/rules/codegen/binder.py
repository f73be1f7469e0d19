"""Writes suits into an expression in place of its variables, and drops the parts that they settle."""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import cache

from bidsys.rules.language.nodes import ORDERINGS, SUIT, TRUTH, Node, Nodes

_SUIT_OPS = ("word", "shared", "var")


class Binder:
    """Equal results are one node, whatever their variables were called.

    Attributes:
        variables: Gives the variables of an expression.
    """

    def __init__(self, nodes: Nodes) -> None:
        self._nodes = nodes
        self.variables = cache(self._variables)
        self._bound = cache(self._bind)
        self._of_the_auction: Callable[[Node], Node] = cache(lambda node: replace(node, auction=True))

    def bind(self, node: Node, suits: Mapping[str, str]) -> Node:
        """An expression, with suits for some of its variables."""
        return self._bound(node, tuple([(name, suit) for name, suit in suits.items() if name in node.free]))

    def with_variable(self, node: Node, name: str) -> tuple[Node, Node] | None:
        """The suit that an expression uses most, and the expression with a variable in its place.

        There is none if that suit is a variable already.
        """
        parts, uses = [node], Counter[Node]()
        for part in parts:
            parts += [arg for arg in dict.fromkeys(part.args) if arg not in uses]
            uses.update(part.args)
        suits = (
            part
            for part, _ in uses.most_common()
            if part.type == SUIT and part.op in _SUIT_OPS and not part.hand
        )
        word = next(suits, None)

        @cache
        def changed(part: Node) -> Node:
            if part is word:
                return self._nodes.make("var", SUIT, (), name)
            args = tuple(map(changed, part.args))
            return part if args == part.args else self._nodes.make(part.op, part.type, args, part.value)

        return (word, changed(node)) if word and word.op != "var" else None

    def _variables(self, node: Node) -> frozenset[Node]:
        if node.op == "var":
            return frozenset([node])
        return frozenset().union(*(self.variables(arg) for arg in node.args if arg.free))

    def _bind(self, node: Node, given: tuple[tuple[str, str], ...]) -> Node:
        nodes, op, suits = self._nodes, node.op, dict(given)
        if op == "var":
            return nodes.const(SUIT, suits[node.value]) if suits else node
        args = tuple([self.bind(arg, suits) for arg in node.args])
        if node.hand and not node.auction:  # however it is reached, it must give the same term
            return nodes.make(op, node.type, args, node.value)
        if op in ("and", "or"):
            return nodes.junction(op, list(args))
        if op == "not":
            return nodes.negation(*args)
        if op == "if":
            return nodes.choice(*args)
        if op == "shared" and args[0].op in ("const", "shared"):
            return args[0]
        if op in ("==", "!=") and args[0].op == args[1].op == "const":
            return nodes.const(TRUTH, (args[0].value == args[1].value) == (op == "=="))
        bound = nodes.make(op, node.type, args, node.value)
        if op in ORDERINGS and bound.hand and not bound.auction:  # it is still folded as a threshold
            return self._of_the_auction(bound)
        return bound
