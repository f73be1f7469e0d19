"""Parts an expression on the hand into its public leaves, and the term that their values make of it."""

from collections.abc import Iterator
from typing import Any

from bidsys.rules.language.nodes import Node
from bidsys.rules.logic import terms
from bidsys.rules.logic.space import Space
from bidsys.rules.logic.terms import Term
from bidsys.rules.logic.variables import quantity


def leaves_of(node: Node) -> Iterator[Node]:
    """The largest public parts of an expression, other than constants."""
    if node.hand:
        for arg in node.args:
            yield from leaves_of(arg)
    elif node.op != "const":
        yield node


def term_of(space: Space, node: Node, leaves: dict[Node, Any]) -> Term:
    """The term of an expression, given the values of its public parts."""
    if not node.hand:
        value = node.value if node.op == "const" else leaves[node]
        return frozenset(value) if isinstance(value, tuple) else value
    args = [term_of(space, arg, leaves) for arg in node.args]
    if node.op in ("shared", "judged"):
        return args[0]
    if node.op == "estimate":
        return 0  # only explanations ask for the term of an estimated condition, to find its measures
    if node.op == "measure":
        return quantity(space, node.value, tuple(args))
    if node.op == "-":
        return terms.build("+", [args[0], terms.build("*", [-1, args[1]])])
    return terms.build(node.op, args)


def addends(node: Node, sign: int) -> Iterator[tuple[int, Node]]:
    """The parts of a sum, each with its sign."""
    if node.hand and node.op in ("+", "-", "shared"):
        for place, arg in enumerate(node.args):
            yield from addends(arg, -sign if node.op == "-" and place else sign)
    else:
        yield sign, node
