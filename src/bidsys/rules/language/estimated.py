"""The estimates in the language: their names, and what may be done with them."""

import ast
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from bidsys.rules.judgement.payoffs import FORMS
from bidsys.rules.language.binder import ORDERINGS
from bidsys.rules.language.nodes import CALL, NUMBER, SUIT, TEXT, TRUTH, Node
from bidsys.text import did_you_mean, quoted

if TYPE_CHECKING:
    from bidsys.rules.language.checker import Checker, Variables


class Signature(NamedTuple):
    """What an estimate takes, of which the last `optional` may be left out."""

    params: tuple[str, ...]
    doc: str
    optional: int = 0


ESTIMATES = {
    "tricks": Signature((SUIT,), "The tricks that we can expect as declarers in a strain."),
    "their_tricks": Signature((SUIT,), "Those that they can."),
    "chance": Signature((SUIT, NUMBER), "The chance, from 0 to 1, that we take at least so many."),
    "their_chance": Signature((SUIT, NUMBER), "The chance that they do."),
    "expected_score": Signature(
        (CALL, TEXT, NUMBER, NUMBER, NUMBER),
        "Our average score if the call ends the auction. Then, optionally: the form of scoring, our "
        "part-score, theirs, and the risk of a double.",
        optional=4,
    ),
}


def estimate(checker: "Checker", tree: ast.expr, name: str, args: list[ast.expr], env: "Variables") -> Node:
    """One of `ESTIMATES`."""
    params, _, optional = ESTIMATES[name]
    given = checker.arguments(tree, params[: max(len(args), len(params) - optional)], args, env)
    for arg, node in zip(args, given, strict=True):
        if node.hand:
            raise checker.fault(arg, f"what {name} takes must not depend on the hand")
        if node.type == TEXT and (node.op != "const" or node.value not in FORMS):
            form = node.value if node.op == "const" else checker.text(arg)
            hint = did_you_mean(form, FORMS) or f"Choose from: {', '.join(FORMS)}."
            raise checker.fault(arg, f"there is no form of scoring {quoted(form)}", hint)
    return checker.nodes.make("estimate", NUMBER, tuple(given), name)


@lru_cache(maxsize=4096)  # definitions can share their parts many times over
def is_sound(node: Node) -> bool:
    """Whether the estimates in an expression are only added up, scaled and compared."""
    if not node.estimated or node.op == "estimate":
        return True
    if not all(map(is_sound, node.args)):
        return False
    if node.op in ("and", "or", "not", "shared", "list", "filter"):
        return True
    if node.op == "if" and node.type == TRUTH:
        return not node.args[0].hand
    numbers = [arg for arg in node.args if arg.hand]
    linear = node.op in ("+", "-", "if", *ORDERINGS) or (node.op == "*" and len(numbers) == 1)
    return linear and all(arg.estimated and arg.type == NUMBER for arg in numbers)
