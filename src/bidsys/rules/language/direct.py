"""Works a long comparison out for one hand at a time.

A sum that weighs each card by what the others may hold is new in every auction, so tables of its values
would be dear to make and never used again. Of the hands that meet it, no more is known than that they do.
"""

import operator
from collections.abc import Callable, Mapping
from functools import cache
from math import prod
from typing import Any

import numpy as np

from bidsys.games import Hand
from bidsys.rules.language.nodes import Node
from bidsys.rules.logic.formula import Condition, on_variable
from bidsys.rules.logic.space import Space
from bidsys.rules.logic.terms import OPERATORS, Term
from bidsys.rules.logic.variables import Opaque
from bidsys.threads import cached_property

_LONG = 200  # operations, once the definitions are written out
_PLAIN: dict[str, Callable[..., Any]] = OPERATORS | {  # on single numbers, these are quicker than numpy's
    "+": lambda *numbers: sum(numbers),
    "-": operator.sub,
    "*": lambda *numbers: prod(map(float, numbers)),
    "min": lambda *numbers: min(numbers),
    "max": lambda *numbers: max(numbers),
    "and": lambda *truths: all(truths),
    "or": lambda *truths: any(truths),
    "not": operator.not_,
    "shared": lambda value: value,
}


def is_long(node: Node) -> bool:
    """Whether a comparison is too long for tables: it is large, and multiplies measures together."""
    return node.size >= _LONG and _multiplies(node)


def _multiplies(node: Node) -> bool:
    of_the_hand = [arg for arg in node.args if arg.hand]
    return (node.op == "*" and len(of_the_hand) > 1) or any(map(_multiplies, of_the_hand))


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
        found = node.value(hand, *args) if node.op == "measure" else _PLAIN[node.op](*args)
    known[node] = found
    return found


class _Verdict(Opaque):
    """A yes or no, whose term is built only if many hands are to be tested at once."""

    def __init__(self, space: Space, test: Callable[[Hand], int], build: Callable[[], Term]) -> None:
        super().__init__(space, 2, test)
        del self.term
        self._build = build

    @cached_property
    def term(self) -> Term:  # type: ignore[override]
        return self._build()


@cache
def _yes(space: Space) -> int:
    return space.grid.pack(np.array([False, True]), 2)


def condition(space: Space, node: Node, public: Mapping[Node, Any], build: Callable[[], Term]) -> Condition:
    """The condition that a comparison holds, given its public parts and a way to build its term."""
    return on_variable(_Verdict(space, lambda hand: bool(_value(node, hand, {**public})), build), _yes(space))
