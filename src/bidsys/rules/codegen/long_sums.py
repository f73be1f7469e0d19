"""Writes the Python that works out a long sum for one hand, without tables."""

from functools import lru_cache, partial
from typing import Any

from bidsys.rules.codegen.code import LONG_SUM, Code, tuple_of
from bidsys.rules.codegen.leaves import addends, leaves_of, term_of
from bidsys.rules.language.nodes import Node
from bidsys.rules.logic.long_sums import Recipe
from bidsys.rules.logic.space import Space
from bidsys.rules.logic.terms import ON_NUMBERS, Term, build

_LONG, _MANY_LEAVES = 100, 12  # operations, once the definitions are written out, and public parts


def is_long(total: Node) -> bool:
    """Whether a sum over the hand takes so much from the auction that it is new in most auctions."""
    return total.size >= _LONG and len(_leaves(total)) >= _MANY_LEAVES


def recipe_of(code: Code, total: Node) -> tuple[Recipe, list[Node]]:
    """The recipe of a sum, and the leaves whose values it takes."""
    leaves = _leaves(total)
    names = {leaf: f"v{place}" for place, leaf in enumerate(leaves)}
    lines = [f"{tuple_of([*names.values()])} = {code.variable('the leaves')}"]

    def name(node: Node) -> str:
        """The name of a part's value, for the hand `p`. Each is worked out once."""
        if node.op == "const":
            return code.name(node, lambda: node.value)
        if node.op == "shared" and node.hand:
            return name(*node.args)
        if node not in names:
            value = _operation(code, node, [*map(name, node.args)])
            names[node] = f"v{len(names)}"
            lines.append(f"{names[node]} = {value}")
        return names[node]

    signed = [(sign, part) for sign, part in addends(total, 1) if part.op != "const" or part.value]
    result = f"sum({tuple_of([('-' if sign < 0 else '') + name(part) for sign, part in signed])})"
    value = code.objects[code.name((*lines, result), lambda: code.function(["the leaves"], result, lines))]
    placed = [(sign, part, [*map(leaves.index, _leaves(part))]) for sign, part in signed]
    parts = [node for node in names if node.hand]
    measures = frozenset(node for node in parts if node.op == "measure")
    multiplies = any(node.op == "*" and sum(arg.hand for arg in node.args) > 1 for node in parts)
    return Recipe(value, partial(_term, code.space, placed), measures, multiplies), leaves


def _operation(code: Code, node: Node, args: list[str]) -> str:
    if node.op in ("+", "-", "*") and len(args) <= LONG_SUM:
        return f" {node.op} ".join(["1.0", *args] if node.op == "*" else args)  # whole numbers could overflow
    if node.op == "if":
        return f"{args[1]} if {args[0]} else {args[2]}"
    if node.op != "measure":
        return f"{code.object(ON_NUMBERS[node.op])}({', '.join(args)})"
    if all(arg.op == "const" for arg in node.args):
        return f"{code.object(term_of(code.space, node, {}))}.value(p)"
    return f"{code.object(node.value)}(p.cards, {', '.join(args)})"


def _leaves(node: Node) -> list[Node]:
    return list(dict.fromkeys(leaves_of(node)))


def _term(space: Space, parts: list[tuple[int, Node, list[int]]], values: tuple[Any, ...]) -> Term:
    """The term of a sum. Each part comes with its sign and the places of its leaves, and is seldom new."""
    return build(
        "+", [_part(space, sign, node, *[values[at] for at in places]) for sign, node, places in parts]
    )


@lru_cache(2048)
def _part(space: Space, sign: int, node: Node, *values: Any) -> Term:
    term = term_of(space, node, dict(zip(_leaves(node), values, strict=True)))
    return term if sign > 0 else build("*", [-1, term])
