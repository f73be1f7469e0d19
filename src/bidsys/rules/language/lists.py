"""The checker's lists: their items, the loops over them and the functions of them, all written out."""

import ast
from collections.abc import Iterator
from functools import lru_cache

from bidsys.messages import Message
from bidsys.rules.language import syntax, vocabulary
from bidsys.rules.language.checking import Checking, Variables
from bidsys.rules.language.nodes import NUMBER, SUIT, TRUTH, Node, a_value, item_of, list_of
from bidsys.rules.language.scope import Dialect

Items = list[tuple[Node, Node]]
"""All that a list may hold, in order, each after the condition that it does."""


def items_of(dialect: Dialect, node: Node) -> Items | None:
    """The items of a list, or None if the node is no list that can be written out."""
    nodes = dialect.nodes
    inner = node
    while inner.op == "shared":
        inner = inner.args[0]
    if inner.op == "list":
        return [(nodes.const(TRUTH, True), item) for item in inner.args]
    if inner.op == "filter":
        return list(zip(inner.args[::2], inner.args[1::2], strict=True))
    if node.type != list_of(SUIT):
        return None
    # Only the auction tells the order of these suits, so they are taken by their places.
    whole = nodes.make("shared", node.type, (inner,)) if inner.auction else inner
    places = [_place(dialect, whole, number) for number in range(len(dialect.game.strains))]
    return [(nodes.make("!=", TRUTH, (suit, nodes.const(SUIT, ""))), suit) for suit in places]


def _place(dialect: Dialect, suits: Node, number: int) -> Node:
    return dialect.nodes.make("word", SUIT, (suits, dialect.nodes.const(NUMBER, number)), vocabulary.NTH_SUIT)


@lru_cache(maxsize=1024)  # definitions can share their parts many times over
def longest(node: Node, strains: int) -> int:
    """The most values that a variable can take from a list, or from a single value."""
    if item_of(node.type) is None:
        return 1
    if node.op in ("list", "filter"):
        return len(node.args) // (1 if node.op == "list" else 2)
    return max((longest(arg, strains) for arg in set(node.args) if arg.type == node.type), default=strains)


def items(checker: Checking, tree: ast.expr, env: Variables) -> Items:
    """The items of an expression that must be a list."""
    node = checker.typed(tree, env)
    found = items_of(checker.dialect, node)
    if found is None and item_of(node.type):
        raise checker.fault(
            tree, Message("only a list of suits can be chosen with 'if' and then looked through")
        )
    if found is None:
        raise checker.fault(
            tree, Message("expected a list here, and {} is {}", checker.text(tree), a_value(node.type))
        )
    checker.spend(len(found))
    return found


def comprehension(checker: Checking, tree: ast.ListComp | ast.GeneratorExp, env: Variables) -> Node:
    """A list such as `s for s in suits if unbid(s)`."""
    return _filter(
        checker,
        [(test, checker.typed(tree.elt, inner)) for test, inner in _rounds(checker, tree.generators, env)],
    )


def _filter(checker: Checking, cases: Items) -> Node:
    return checker.nodes.make(
        "filter", list_of(cases[0][1].type), tuple(part for case in cases for part in case)
    )


def _rounds(
    checker: Checking, loops: list[ast.comprehension], env: Variables
) -> Iterator[tuple[Node, Variables]]:
    """Each round of some nested loops: whether it takes place, and its variables."""
    if not loops:
        yield checker.nodes.const(TRUTH, True), env
        return
    loop, *inner_loops = loops
    if not isinstance(loop.target, ast.Name) or loop.is_async:
        raise checker.fault(
            loop.target, Message("a loop takes one plain name"), Message("Write: for s in suits.")
        )
    name = checker.dialect.check_name(checker.source.part(*syntax.span(loop.target)), Message("a variable"))
    for present, item in items(checker, loop.iter, env):
        inner = {**env, name: item}
        tests = [present, *(checker.typed(test, inner, TRUTH) for test in loop.ifs)]
        for test, innermost in _rounds(checker, inner_loops, inner):
            checker.spend(1)
            yield checker.nodes.junction("and", [*tests, test]), innermost


def function(checker: Checking, tree: ast.expr, name: str, args: list[ast.expr], env: Variables) -> Node:
    """One of `vocabulary.FUNCTIONS`."""
    nodes = checker.nodes
    if name == "abs" or (name in ("min", "max") and len(args) > 1):
        kinds = (NUMBER,) * (1 if name == "abs" else len(args))
        return nodes.make(name, NUMBER, tuple(checker.arguments(tree, kinds, args, env)))
    if name == "first":
        (suits,) = checker.arguments(tree, (list_of(SUIT),), args, env)
        return _place(checker.dialect, checker.public_unless_numeric(tree, suits), 0)
    if len(args) != 1:
        raise checker.fault(tree, Message("{} takes one list", name), Message(vocabulary.FUNCTIONS[name]))
    if name in ("all", "any") and isinstance(loop := args[0], ast.GeneratorExp):
        rounds = _rounds(checker, loop.generators, env)
        cases = [(test, checker.typed(loop.elt, inner, TRUTH)) for test, inner in rounds]
    else:
        cases = items(checker, args[0], env)
    kind = cases[0][1].type
    if name == "reversed":
        if all(test.op == "const" and test.value for test, _ in cases):
            return nodes.make("list", list_of(kind), tuple(item for _, item in cases[::-1]))
        return _filter(checker, cases[::-1])
    if name == "len":
        return nodes.make("+", NUMBER, (nodes.const(NUMBER, 0), *(test for test, _ in cases)))
    if kind != TRUTH and (kind != NUMBER or name in ("all", "any")):
        raise checker.fault(
            args[0],
            Message("{} cannot take {}", name, a_value(list_of(kind))),
            Message(vocabulary.FUNCTIONS[name]),
        )
    if name == "all":
        return nodes.junction("and", [nodes.junction("or", [nodes.negation(t), item]) for t, item in cases])
    if name == "any":
        return nodes.junction("or", [nodes.junction("and", [test, item]) for test, item in cases])
    neutral = nodes.const(NUMBER, {"sum": 0, "min": 99, "max": -99}[name])
    values = (nodes.choice(test, item, neutral) for test, item in cases)
    return nodes.make("+" if name == "sum" else name, NUMBER, (neutral, *values))
