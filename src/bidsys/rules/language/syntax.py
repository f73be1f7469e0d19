"""Parses a condition: a small part of Python's expression syntax, with bids such as 3NT added."""

import ast
import re

from bidsys.rules.source import Source

LONGEST = 2000
_DEEPEST = 25
_BID = re.compile(r"(?<![\w.])\d+(?=[A-Za-z])")
_TEXT = re.compile(r""""[^"]*"|'[^']*'""")
_ONE_BYTE = str.maketrans("♠♥♦♣\n\t\u00a0–−“”‘’", "SHDC   --\"\"''")
_SLIPS = (
    (r"=>|≥", "Write '>=' for 'at least'."),
    (r"=<|≤", "Write '<=' for 'at most'."),
    (r"<>|≠", "Write '!=' for 'differs from'."),
    (r"(?<![=<>!])=(?!=)", "Write '==' to compare."),
    (r"&+|\b(AND|And)\b", "Write 'and'."),
    (r"\|+|\b(OR|Or)\b", "Write 'or'."),
    (r"!(?!=)|\b(NOT|Not)\b", "Write 'not'."),
    (r"\b\d+\+(?=\s*($|\)|and\b|or\b))", "Write 'at least' with '>=': hcp >= 12."),
    (r"(?<![\w.])0+[1-9]\d*(?![\w.])", "Write the number without a 0 in front."),
    (r"\b\d-\d-\d-\d\b", "Write a pattern as one number: pattern == 4432."),
    (
        r"\b(?!(?:and|or|not|if|else)\b)[a-z_]+\s+\d+\s*-\s*\d+|[=<>]=\s*\d+-\d+",
        "Write a range with two comparisons: 15 <= hcp <= 17.",
    ),
    (
        r"(?<!\w)\d+[._][\d._]*(?=[a-df-z]|els)|(?<![\w.])\.\d+(?=[a-df-z]|els)",
        "Put a space after the number.",
    ),
    (r"[^\x20-\x7e]|[#\\]", "This character has no meaning in a condition."),
)
_ANY_SLIP = re.compile("|".join(pattern for pattern, _ in _SLIPS))


def parse(source: Source) -> ast.expr:
    """The syntax tree of a condition. Its columns are offsets into the text.

    A bid becomes a name of the same length that starts with `_`, and a text in quotes is blanked.
    """
    if len(source.text) > LONGEST:
        raise source.fault(f"a condition may have {LONGEST} characters at most", "Split it into definitions.")
    text = source.text.translate(_ONE_BYTE)
    code = _TEXT.sub(lambda found: f'"{"_" * (len(found[0]) - 2)}"', text)
    for pattern, hint in _SLIPS if _ANY_SLIP.search(code) else ():
        if found := re.search(pattern, code):
            raise source.fault(f"cannot read {found[0]!r} in this condition", hint, found.span())
    if not text.strip():
        raise source.fault("this condition is empty", "Write one, or leave out the key.")
    depth = 0
    for bracket in re.finditer(r"[][()]", code):
        depth += 1 if bracket[0] in "([" else -1
        if not 0 <= depth <= _DEEPEST:
            message = "this bracket closes nothing" if depth < 0 else "the brackets are nested too deep"
            raise source.fault(message, span=bracket.span())
    if depth:
        raise source.fault("a bracket is never closed", "Add the missing ')'.")
    return _tree(source, _BID.sub(lambda found: "_" * len(found[0]), code))


def _tree(source: Source, code: str) -> ast.expr:
    indent = len(code) - len(code.lstrip())
    try:
        tree = ast.parse(code.strip(), mode="eval").body
    except SyntaxError as error:
        start = min(indent + (error.offset or len(code)) - 1, len(code) - 1)
        hint = "Join comparisons with 'and' or 'or': balanced and 15 <= hcp <= 17."
        raise source.fault("cannot read this condition", hint, (start, start + 1)) from None
    except (RecursionError, MemoryError):
        raise source.fault("this condition is nested too deep") from None
    for node in ast.walk(tree) if indent else ():
        if isinstance(node, ast.expr):
            node.col_offset, node.end_col_offset = (offset + indent for offset in span(node))
    return tree


def span(node: ast.expr) -> tuple[int, int]:
    """Where a part of a condition stands in its text."""
    return node.col_offset, node.end_col_offset or node.col_offset + 1


def conjuncts(source: Source) -> list[Source]:
    """The parts of a condition that `and` joins."""
    tree = parse(source)
    parts = tree.values if isinstance(tree, ast.BoolOp) and isinstance(tree.op, ast.And) else [tree]
    return [source.part(*span(part)) for part in parts]
