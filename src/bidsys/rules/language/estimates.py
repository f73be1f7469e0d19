"""Checks the uses of a game's estimates, such as `tricks(S)`, and of `judged`."""

import ast
from functools import lru_cache

from bidsys.messages import Message
from bidsys.rules.language.checking import Checking, Variables
from bidsys.rules.language.nodes import NUMBER, ORDERINGS, TEXT, TRUTH, Node
from bidsys.text import did_you_mean, quoted


def estimate(checker: Checking, tree: ast.expr, name: str, args: list[ast.expr], env: Variables) -> Node:
    """The node of an estimate with its arguments."""
    params, _, optional, forms = checker.dialect.estimates[name]
    given = checker.arguments(tree, params[: max(len(args), len(params) - optional)], args, env)
    for arg, node in zip(args, given, strict=True):
        if node.hand:
            raise checker.fault(arg, Message("what {} takes must not depend on the hand", name))
        if node.type == TEXT and (node.op != "const" or node.value not in forms):
            form = node.value if node.op == "const" else checker.text(arg)
            hint = did_you_mean(form, forms) or Message("Choose from: {}.", ", ".join(forms))
            raise checker.fault(arg, Message("there is no form of scoring {}", quoted(form)), hint)
    return checker.nodes.make("estimate", NUMBER, tuple(given), name)


def judged(checker: Checking, tree: ast.expr, args: list[ast.expr], env: Variables) -> Node:
    """The node of a condition that look-ahead may overrule: always, or if a comparison is within a doubt."""
    usual, *doubt = checker.arguments(tree, (TRUTH, NUMBER)[: max(len(args), 1)], args, env)
    if doubt and (usual.op not in ORDERINGS or usual.args[0].type != NUMBER):
        hint = Message("Write one such as judged(hcp >= 12, 2), or leave the doubt out.")
        raise checker.fault(
            args[0], Message("with a doubt, what is judged is one comparison of numbers"), hint
        )
    if doubt and doubt[0].hand:
        raise checker.fault(args[1], Message("the doubt must not depend on the hand"))
    return checker.nodes.make("judged", TRUTH, (usual, *doubt))


@lru_cache(maxsize=4096)  # definitions can share their parts many times over
def is_sound(node: Node) -> bool:
    """Whether the estimates in an expression are only added up, scaled and compared."""
    if not node.estimated or node.op == "estimate":
        return True
    if not all(map(is_sound, node.args)):
        return False
    if node.op in ("and", "or", "not", "shared", "judged", "list", "filter"):
        return True
    if node.op == "if" and node.type == TRUTH:
        return not node.args[0].hand
    numbers = [arg for arg in node.args if arg.hand]
    linear = node.op in ("+", "-", "if", *ORDERINGS) or (node.op == "*" and len(numbers) == 1)
    return linear and all(arg.estimated and arg.type == NUMBER for arg in numbers)
