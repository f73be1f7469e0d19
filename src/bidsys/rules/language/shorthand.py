"""The checker's part for what players write: `15-17 hcp, balanced`, `5+ hearts`, `shape 4441`.

Each phrase becomes the nodes of its long form, so nothing after the checker knows of it.
"""

import ast
import re
from itertools import permutations

from bidsys.games import SUITS
from bidsys.games.suits import SUIT_WORDS
from bidsys.messages import Message
from bidsys.rules.language import lists, syntax
from bidsys.rules.language.checking import Checking, Variables
from bidsys.rules.language.nodes import NUMBER, SUIT, TRUTH, Node, Nodes, a_value, item_of, list_of

OR_MORE, COMMAS = "or more", "commas"
"""Marks on a sum written `5+ hearts` and on a list without brackets. Used as conditions, they are phrases."""

_LETTERS = {word: letter for letter, word in SUIT_WORDS.items()}
_SINGULARS = {word.removesuffix("s"): letter for word, letter in _LETTERS.items()}
_OTHER_NAMES = _SINGULARS | {"notrump": "NT", "notrumps": "NT"}
_LENGTH = re.compile(r"(\d+)(\+?)|x")

Range = tuple[float, float | None]
"""The least and the most, if there is one."""


def spellings(name: str) -> list[str]:
    """What a name that is not known may stand for. In one letter the case matters, as in `m` and `M`."""
    if len(name) == 1:
        return [name.upper()] if name in "hdc" else []
    return [name.lower(), name.upper(), _OTHER_NAMES.get(name.lower(), name)]


def as_suit(nodes: Nodes, node: Node) -> Node:
    """The suit for a word such as `hearts`, which is otherwise a length. Also a list of such words."""
    if node.op == "measure" and node.value.name in _LETTERS:
        return nodes.const(SUIT, _LETTERS[node.value.name])
    if node.op == "list" and (suits := tuple(as_suit(nodes, item) for item in node.args)) != node.args:
        return nodes.make("list", list_of(SUIT), suits) if {e.type for e in suits} == {SUIT} else node
    return node


def as_condition(nodes: Nodes, node: Node) -> Node:
    """The condition that a marked sum or list stands for. Any other node stays as it is."""
    if node.op == "+" and node.value == OR_MORE:
        return nodes.make(">=", TRUTH, node.args[::-1])
    if node.op == "list" and node.value == COMMAS:
        parts = [as_condition(nodes, item) for item in node.args]
        return nodes.junction("and", parts) if all(part.type == TRUTH for part in parts) else node
    if node.op == "if":
        yes, no = (as_condition(nodes, branch) for branch in node.args[1:])
        return node if (yes, no) == node.args[1:] else nodes.choice(node.args[0], yes, no)
    return node


def or_more(checker: Checking, tree: ast.BinOp, env: Variables) -> Node:
    """`5+ hearts` or `5+ M`. The first is also the sum that it would be in arithmetic."""
    least, subject = checker.typed(tree.left, env, NUMBER), checker.typed(tree.right, env)
    if subject.type == SUIT:
        return _within(checker, _length(checker, tree.right, subject), (least.value, None))
    mark = OR_MORE if subject.type == NUMBER else None
    return checker.nodes.make("+", NUMBER, (least, checker.typed(tree.right, env, NUMBER)), mark)


def phrase(checker: Checking, tree: ast.BinOp, env: Variables) -> Node:
    """A range with its subject, in either order, or a shape."""
    numbers, named = (tree.left, tree.right) if syntax.is_range(tree.left) else (tree.right, tree.left)
    if checker.text(named).lower() == "shape":
        return _shape(checker, numbers)
    found = syntax.RANGE.match(syntax.plain(checker.source.text), numbers.col_offset)
    assert found is not None
    low, high = (_number(text) for text in (found["low"], found["high"] or found["low"]))
    subject = checker.typed(named, env)
    if found["high"] and (suits := as_suit(checker.nodes, subject)).type == list_of(SUIT):
        return two_suits(checker, named, (low, high), suits)
    if low > high:
        hint = Message("Write the smaller number first: {}-{}.", found["high"], found["low"])
        raise checker.fault(numbers, Message("this range holds no number"), hint)
    if subject.type == SUIT:
        subject = _length(checker, named, subject)
    elif subject.type != NUMBER:
        message = Message(
            "a range needs a number or a suit, and {} is {}", checker.text(named), a_value(subject.type)
        )
        raise checker.fault(named, message, Message("Say what is counted, as in: 15-17 hcp, balanced."))
    return _within(checker, subject, (low, None if found["more"] else high))


def two_suits(checker: Checking, tree: ast.expr, lengths: tuple[float, float], suits: Node) -> Node:
    """`5-4 in majors`: at least so many cards in two of some suits, either way round."""
    nodes, items = checker.nodes, lists.items_of(checker.dialect, suits)
    if items is None or len(items) < 2:
        raise checker.fault(
            tree, Message("two lengths need a list of two suits or more"), Message("Write 5-4 in majors.")
        )
    checker.spend(len(items) ** 2)
    ways = []
    for pair in permutations(items, 2):
        long_enough = (
            _within(checker, _length(checker, tree, suit), (least, None))
            for (_, suit), least in zip(pair, lengths, strict=True)
        )
        ways.append(nodes.junction("and", [pair[0][0], pair[1][0], *long_enough]))
    return nodes.junction("or", ways)


def _shape(checker: Checking, tree: ast.expr) -> Node:
    """Four lengths: in any order, or with `=` between them from spades down to clubs."""
    text, nodes = syntax.plain(checker.text(tree)).lower(), checker.nodes
    in_order = "=" in text
    parts = re.split("=" if in_order else "-", text) if in_order or "-" in text else re.findall(r".\+?", text)
    ranges = [_range_of(found) for part in parts if (found := _LENGTH.fullmatch(part))]
    if not len(ranges) == len(parts) == len(SUITS):
        hint = Message("Write four lengths: shape 4441 in any order, or shape 5=4=x=x from spades down.")
        raise checker.fault(tree, Message("cannot read this shape"), hint)
    size, least = checker.dialect.game.deck.hand_size, sum(low for low, _ in ranges)
    if least > size or (least < size and all(high is not None for _, high in ranges)):
        raise checker.fault(tree, Message("this shape has {} cards, and a hand has {}", f"{least:g}", size))
    lengths = [_length(checker, tree, nodes.const(SUIT, suit)) for suit in SUITS]
    orders = [tuple(ranges)] if in_order else dict.fromkeys(permutations(ranges))
    ways = ([_within(checker, *each) for each in zip(lengths, order, strict=True)] for order in orders)
    return nodes.junction("or", [nodes.junction("and", way) for way in ways])


def refuse_bare_part(checker: Checking, trees: list[ast.expr], env: Variables) -> None:
    """In `4 or 5 hearts` and `5+ hearts or spades`, the bare part would be true of almost any hand."""
    for tree in trees if any(syntax.has_phrase(checker.source, tree) for tree in trees) else ():
        if isinstance(tree, ast.Constant | ast.Name) or syntax.is_two_numbers(tree):
            node = as_suit(checker.nodes, checker.typed(tree, env))
            is_number = node.type == NUMBER and not isinstance(tree, ast.Name)
            if is_number or (node.type == SUIT and not node.auction) or item_of(node.type) == SUIT:
                hint = Message("Write each part in full, as in: 5+ hearts or 5+ spades.")
                raise checker.fault(tree, Message("{} is no condition by itself", checker.text(tree)), hint)


def _range_of(length: re.Match[str]) -> Range:
    return int(length[1] or 0), None if length[2] or not length[1] else int(length[1])


def _number(text: str) -> float:
    return float(text) if "." in text else int(text)


def _length(checker: Checking, tree: ast.expr, suit: Node) -> Node:
    measure = checker.dialect.measures.named("length")[1]
    return checker.nodes.make("measure", NUMBER, (checker.public_unless_numeric(tree, suit),), measure)


def _within(checker: Checking, subject: Node, bounds: Range) -> Node:
    nodes, (low, high) = checker.nodes, bounds
    if bounds == (0, None) and subject.op == "measure" and subject.value.name == "length":
        return nodes.const(TRUTH, True)
    tests = {"==": low} if low == high and not subject.estimated else {">=": low, "<=": high}
    parts = [(op, nodes.const(NUMBER, bound)) for op, bound in tests.items() if bound is not None]
    return nodes.junction("and", [nodes.make(op, TRUTH, (subject, bound)) for op, bound in parts])
