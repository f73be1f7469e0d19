"""Writes the Python that folds a comparison between the hand and the auction."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from bidsys.rules.judgement import estimates, judged
from bidsys.rules.language import direct
from bidsys.rules.language.code import LONG_SUM, TOTAL, tuple_of
from bidsys.rules.language.leaves import leaves_of, term_of
from bidsys.rules.language.nodes import NUMBER, Node
from bidsys.rules.logic.formula import Condition
from bidsys.rules.logic.memo import AUCTIONS, Memo
from bidsys.rules.logic.terms import CONDITIONS, SCALES

if TYPE_CHECKING:
    from bidsys.rules.language.expressions import Expressions


def _addends(node: Node, sign: int) -> Iterator[tuple[int, Node]]:
    """The parts of a sum, each with its sign."""
    if node.hand and node.op in ("+", "-", "shared"):
        for place, arg in enumerate(node.args):
            yield from _addends(arg, -sign if node.op == "-" and place else sign)
    else:
        yield sign, node


def threshold(writer: "Expressions", node: Node) -> str:
    """A comparison, as a sum over the hand against a public bound: the bounds are many, the sums few."""
    parts = [*_addends(node.args[0], 1), *_addends(node.args[1], -1)]
    if len(parts) > LONG_SUM:
        return writer.lookup(node, CONDITIONS)
    total = writer.code.nodes.const(NUMBER, 0)
    bound = "0"
    for sign, part in parts:
        if part.hand:
            total = writer.code.nodes.make("+" if sign > 0 else "-", NUMBER, (total, part))
        else:
            bound += f" {'-' if sign > 0 else '+'} {writer.public(part)}"
    leaves, scales = writer.table(total, SCALES)
    table = writer.code.name(
        (node.op, total), lambda: Memo(lambda key: scales[key[1:]].compare(node.op, key[0]))
    )
    return f"{table}[{tuple_of([bound, *map(writer.public, leaves)])}]"


def long(writer: "Expressions", node: Node) -> str:
    """A comparison that is too long for tables."""
    leaves, space = list(dict.fromkeys(leaves_of(node))), writer.code.space

    def make(values: tuple[Any, ...]) -> Condition:
        public = dict(zip(leaves, values, strict=True))
        return direct.condition(space, node, public, lambda: term_of(space, node, public))

    table = writer.code.name((direct, node), lambda: Memo(make, 12_000, AUCTIONS))
    return f"{table}[{tuple_of([*map(writer.public, leaves)])}]"


def estimated(writer: "Expressions", node: Node) -> str:
    """A comparison of estimates, as their sum against a public bound."""
    greater, lesser = node.args if node.op in (">", ">=") else node.args[::-1]
    multiples = [*_multiples(writer, greater, "1"), *_multiples(writer, lesser, "-1")]
    bounds = ["0", *(f"{factor} * {writer.public(part)}" for factor, part in multiples if not part.hand)]
    bound = f"sum({tuple_of(bounds)})" if len(bounds) > LONG_SUM else " + ".join(bounds)
    parts = [(factor, part) for factor, part in multiples if part.hand]
    codes = [[factor, *map(writer.public, part.args)] for factor, part in parts]
    varying = list(dict.fromkeys([bound, *(code for each in codes for code in each)]))
    scored = any(part.value == "expected_score" for _, part in parts)

    def make(key: tuple[Any, ...]) -> Condition:
        contest, values = key[0], dict(zip(varying, key[1:], strict=True))
        addends = [
            (values[factor], estimates.FUNCTIONS[part.value](contest, *(values[arg] for arg in args)))
            for (_, part), (factor, *args) in zip(parts, codes, strict=True)
        ]
        return judged.compare(addends, -values[bound], strict=len(node.op) == 1)

    table = writer.code.name((judged, node), lambda: Memo(make, 300))
    return f"{table}[{tuple_of(['p.contest' if scored else 'None', *varying])}]"


def _multiples(writer: "Expressions", node: Node, factor: str) -> Iterator[tuple[str, Node]]:
    """The estimates and the public parts of a sum, each with the code of its factor."""
    if not node.hand or node.op == "estimate":
        yield factor, node
    elif node.op == "if":
        test, yes, no = writer.public(node.args[0]), *node.args[1:]
        yield from _multiples(writer, yes, f"({factor} if {test} else 0)")
        yield from _multiples(writer, no, f"(0 if {test} else {factor})")
    elif node.op == "*":
        scale, scaled = sorted(node.args, key=lambda arg: arg.hand)
        times = writer.code.name("*", lambda: TOTAL["*"])
        yield from _multiples(writer, scaled, f"{times}({factor}, {writer.public(scale)})")
    else:
        for place, arg in enumerate(node.args):
            yield from _multiples(writer, arg, f"-{factor}" if node.op == "-" and place else factor)
