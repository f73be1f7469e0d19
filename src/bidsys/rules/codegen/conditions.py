"""Writes the Python that *folds* a condition.

To fold is to work out all that the auction decides, and to give what is left to ask of the hand.
"""

from collections.abc import Callable, Iterator
from functools import cache, partial
from itertools import groupby
from typing import Any

from bidsys.rules.codegen.code import LONG_SUM, SAFE_OPERATORS, Code, tuple_of
from bidsys.rules.codegen.leaves import addends
from bidsys.rules.codegen.long_sums import is_long, recipe_of
from bidsys.rules.codegen.values import ValueWriter
from bidsys.rules.language.nodes import NUMBER, ORDERINGS, Node
from bidsys.rules.logic.estimated import judged
from bidsys.rules.logic.formula import Condition
from bidsys.rules.logic.long_sums import LongComparison, LongSum


class ConditionWriter(ValueWriter):
    """Writes those of one system."""

    def __init__(self, code: Code) -> None:
        super().__init__(code)
        self._is_slow: Callable[[Node], bool] = cache(self._has_slow_part)
        self._sides = cache(self._split)

    def folded(self, node: Node) -> str:
        if node.op == "long sum":
            recipe, leaves = recipe_of(self.code, *node.args)
            return f"{self.code.object(partial(LongSum, recipe))}({tuple_of([*map(self.public, leaves)])})"
        if not node.hand:
            return f"(True if {self.public(node)} else False)"
        if node.op == "shared":
            return self.shared(node)
        if node.op == "judged":
            return self._judged(*node.args)
        if node.auction and node.op in ORDERINGS:
            if node.estimated:
                return self._estimated(node)
            return self._long(node) if self._is_slow(node) else self._threshold(node)
        if not node.auction or node.op not in ("and", "or", "not", "if"):
            return self.lookup(node, self.code.conditions.of_term)
        if node.op == "not":
            return f"negate({self.folded(node.args[0])})"
        if node.op == "if":
            test, yes, no = node.args
            if test.hand:
                return self.lookup(node, self.code.conditions.of_term)
            return f"({self.folded(yes)} if {self.public(test)} else {self.folded(no)})"
        return self._junction(node)

    def _judged(self, usual: Node, doubt: Node | None = None) -> str:
        """A judged condition. A doubt moves the bound of its comparison both ways."""
        make, nodes, plain = self.code.object(judged), self.code.nodes, self.folded(usual)
        if doubt is None:
            return f"{make}({plain}, True, False)"
        left, right = usual.args
        least, sure = (
            self.folded(nodes.make(usual.op, usual.type, (left, nodes.make(sign, NUMBER, (right, doubt)))))
            for sign in ("-+" if usual.op in (">", ">=") else "+-")
        )
        return f"({make}({plain}, {least}, {sure}) if {self.public(doubt)} > 0 else {plain})"

    def _junction(self, node: Node) -> str:
        """The public parts go first, so that a rule which does not apply costs nothing more."""
        op, parts = node.op, []
        for of_the_auction, run in groupby([arg for arg in node.args if arg.hand], lambda arg: arg.auction):
            args = list(run)
            parts += args if of_the_auction else [self.code.nodes.junction(op, args)]
        codes = {self.code.temporary(): self.folded(part) for part in parts}
        steps = [f"({name} := {code}){'' if op == 'and' else ' is True'}" for name, code in codes.items()]
        plain = [name for name, part in zip(codes, parts, strict=True) if not self._is_slow(part)]
        joined = [f"{'ALL' if op == 'and' else 'ANY'}[{', '.join(plain)}]"] if len(plain) > 1 else plain
        slow = [name for name in codes if name not in plain]
        steps.append(f"JOIN({op!r}, {tuple_of([*joined, *slow])})" if slow else joined[0])
        folded = f" {op} ".join(steps if len(codes) > 1 else codes.values())
        if public := f" {op} ".join(self.public(arg) for arg in node.args if not arg.hand):
            return (
                f"({folded} if {public} else False)" if op == "and" else f"(True if {public} else {folded})"
            )
        return f"({folded})"

    def _has_slow_part(self, node: Node) -> bool:
        """Whether a condition may fold into a formula that is tested last, and kept in no table."""
        if node.estimated or not (node.hand and node.auction):
            return node.estimated
        if node.op in ORDERINGS:
            return (sides := self._sides(node)) is not None and is_long(sides[0])
        return any(map(self._is_slow, node.args))

    def _split(self, node: Node) -> tuple[Node, str] | None:
        """A comparison as a sum over the hand and the code of a public bound, if it has few enough parts."""
        parts = [*addends(node.args[0], 1), *addends(node.args[1], -1)]
        if len(parts) > LONG_SUM:
            return None
        total = self.code.nodes.const(NUMBER, 0)
        bound = "0"
        for sign, part in parts:
            if part.hand:
                total = self.code.nodes.make("+" if sign > 0 else "-", NUMBER, (total, part))
            else:
                bound += f" {'-' if sign > 0 else '+'} {self.public(part)}"
        return total, bound

    def _threshold(self, node: Node) -> str:
        """A comparison that is read from tables: the bounds are many, the sums few."""
        if not (sides := self._sides(node)):
            return self.lookup(node, self.code.conditions.of_term)
        total, bound = sides
        name, leaves = self.table(total, self.code.conditions.thresholds)
        thresholds = self.code.objects[name]
        table = self.code.table((node.op, total), lambda key: thresholds[key[1:]].compare(node.op, key[0]))
        return f"{table}[{tuple_of([bound, *leaves])}]"

    def _long(self, node: Node) -> str:
        """A comparison of a long sum, with the function that reads both sides when they are needed."""
        code, free, sides = self.code, sorted(node.free), self._sides(node)
        assert sides is not None
        total = self.by_suit(code.nodes.make("long sum", NUMBER, sides[:1]))
        read = code.function(free, tuple_of([total, sides[1]]))
        make = code.object(partial(LongComparison, code.conditions, node.op, read))
        return f"{make}({', '.join(['p.twin', *map(code.variable, free)])})"

    def _estimated(self, node: Node) -> str:
        """A comparison of estimates, as their sum against a public bound."""
        estimator = self.code.estimator
        assert estimator is not None
        greater, lesser = node.args if node.op in (">", ">=") else node.args[::-1]
        multiples = [*self._multiples(greater, "1"), *self._multiples(lesser, "-1")]
        bounds = ["0", *(f"{factor} * {self.public(part)}" for factor, part in multiples if not part.hand)]
        bound = f"sum({tuple_of(bounds)})" if len(bounds) > LONG_SUM else " + ".join(bounds)
        parts = [
            (factor, part.value, [*map(self.public, part.args)]) for factor, part in multiples if part.hand
        ]
        varying = list(
            dict.fromkeys([bound, *(code for factor, _, args in parts for code in (factor, *args))])
        )
        scored = any(estimator.signatures[name].forms for _, name, _ in parts)

        def make(key: tuple[Any, ...]) -> Condition:
            values = dict(zip(varying, key[1:], strict=True))
            addends = [(values[factor], name, tuple(map(values.get, args))) for factor, name, args in parts]
            return estimator.compare(addends, -values[bound], len(node.op) == 1, key[0])

        table = self.code.table(("estimated", node), make)
        return f"{table}[{tuple_of(['p.contest' if scored else 'None', *varying])}]"

    def _multiples(self, node: Node, factor: str) -> Iterator[tuple[str, Node]]:
        """The estimates and the public parts of a sum, each with the code of its factor."""
        if not node.hand or node.op == "estimate":
            yield factor, node
        elif node.op == "if":
            test, yes, no = self.public(node.args[0]), *node.args[1:]
            yield from self._multiples(yes, f"({factor} if {test} else 0)")
            yield from self._multiples(no, f"(0 if {test} else {factor})")
        elif node.op == "*":
            scale, scaled = sorted(node.args, key=lambda arg: arg.hand)
            times = self.code.name("*", lambda: SAFE_OPERATORS["*"])
            yield from self._multiples(scaled, f"{times}({factor}, {self.public(scale)})")
        else:
            for place, arg in enumerate(node.args):
                yield from self._multiples(arg, f"-{factor}" if node.op == "-" and place else factor)
