"""Parts an expression on the hand into its public leaves, and the term that their values make of it."""

import operator
from collections.abc import Callable, Iterator
from typing import Any

from bidsys.games import Hand
from bidsys.rules.language.nodes import Node
from bidsys.rules.logic import terms
from bidsys.rules.logic.space import Space
from bidsys.rules.logic.terms import Term
from bidsys.rules.logic.variables import MeasuredHand, quantity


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


class LongComparison(terms.TermVariable):
    """A yes or no that is worked out from its node, because its term would be slow to build.

    A sum that weighs each card by what the others may hold is new in every auction, so tables of its values
    would never be used again. Of the hands that meet it, no more is known than that they do.
    """

    def __init__(self, space: Space, node: Node, leaves: dict[Node, Any]) -> None:
        super().__init__(space, None)
        self._node, self._leaves = node, leaves

    @property
    def term(self) -> Term:
        self._term = self._term or term_of(self.space, self._node, self._leaves)
        return self._term

    def number(self, hand: MeasuredHand) -> int:
        return int(bool(_value(self._node, hand.cards, dict(self._leaves))))


_ON_NUMBERS: dict[str, Callable[..., Any]] = terms.OPERATORS | {  # these are quicker than numpy's
    **{"-": operator.sub, "not": operator.not_, "shared": lambda value: value},
    **{"min": lambda *each: min(each), "max": lambda *each: max(each)},
    **{"and": lambda *each: all(each), "or": lambda *each: any(each)},
}


def _value(node: Node, hand: Hand, known: dict[Node, Any]) -> Any:
    """A node's value. `known` starts with the public parts, and gains each part that is worked out."""
    if node in known:
        return known[node]
    if node.op == "const":
        return node.value
    if node.op == "if":
        found = _value(node.args[1 if _value(node.args[0], hand, known) else 2], hand, known)
    else:
        args = [_value(arg, hand, known) for arg in node.args]
        found = node.value(hand, *args) if node.op == "measure" else _ON_NUMBERS[node.op](*args)
    known[node] = found
    return found
