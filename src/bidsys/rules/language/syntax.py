"""Parses a condition: a small part of Python's expression syntax, with bids and players' phrases added."""

import ast
import re
from functools import lru_cache

from bidsys.messages import Message
from bidsys.rules.source import Fault, Source

LONGEST = 2000
_DEEPEST = 25
_BID = re.compile(r"(?<![\w.])\d+(?=[A-Za-z])")
_TEXT = re.compile(r""""[^"]*"|'[^']*'""")
_ONE_BYTE = str.maketrans("♠♥♦♣\n\t\u00a0–−“”‘’", "SHDC   --\"\"''")
_KEYWORD = re.compile(r"\b(AND|And|OR|Or|NOT|Not)\b|(?<=\d )(IN|In)\b")
_ARTICLE = re.compile(r"(?<=\d in )the (?=[a-z])", re.IGNORECASE)

_NUMBER = r"\d{1,6}(?:\.\d{1,6})?"
RANGE = re.compile(rf"(?P<low>{_NUMBER})(?:(?P<more>\+)|(?: ?- ?| to )(?P<high>{_NUMBER}))?")
_JOINS = r"(?:and|or|not|if|else|for|in|is)\b"
_STARTS = r"(?:^|[(,[]|\b(?:and|or|not|if|else)\b) {0,80}"
_ENDS = r"(?= *(?:$|[]),]|(?:and|or|if|else|for)\b))"
_PHRASES = (
    re.compile(r"\bshape(?P<gap> +)(?P<range>[\dx][-\dx=+]*)(?![\w.])", re.IGNORECASE),
    re.compile(rf"{_STARTS}(?P<range>{RANGE.pattern})(?<!\+)(?P<gap> +)(?!{_JOINS})(?=[A-Za-z(])"),
    re.compile(rf"{_STARTS}(?P<range>\d+-\d*?)(?P<gap>\d)(?!{_JOINS})(?=[A-Za-z])"),
    re.compile(rf"(?:\b(?!{_JOINS})[A-Za-z]\w*|\))(?P<gap> ?= ?| +)(?P<range>{RANGE.pattern}){_ENDS}"),
)
_SLIPS = (
    (r"=>|≥", Message("Write '>=' for 'at least'.")),
    (r"=<|≤", Message("Write '<=' for 'at most'.")),
    (r"<>|≠", Message("Write '!=' for 'differs from'.")),
    (r"(?<![=<>!])=(?!=)", Message("Write '==' to compare.")),
    (r"&+", Message("Write 'and'.")),
    (r"\|+", Message("Write 'or'.")),
    (r"!(?!=)", Message("Write 'not'.")),
    (r"\b\d+\+(?=\s*($|\)|and\b|or\b))", Message("Write 12+ hcp, or hcp >= 12.")),
    (r"(?<![\w.])0+[1-9]\d*(?![\w.])", Message("Write the number without a 0 in front.")),
    (r"\b\d-\d-\d-\d\b", Message("Write shape 4432, or pattern == 4432.")),
    (
        r"\b(?!(?:and|or|not|if|else)\b)[a-z_]+\s+\d+\s*-\s*\d+|[=<>]=\s*\d+-\d+",
        Message("Write 15-17 hcp, or 15 <= hcp <= 17."),
    ),
    (
        r"(?<!\w)\d+[._][\d._]*(?=[a-df-z]|els)|(?<![\w.])\.\d+(?=[a-df-z]|els)",
        Message("Put a space after the number."),
    ),
    (r"[^\x20-\x7e]|[#\\]", Message("This character has no meaning in a condition.")),
)
_ANY_SLIP = re.compile("|".join(pattern for pattern, _ in _SLIPS))


def parse(source: Source) -> ast.expr:
    """The syntax tree of a condition. Its columns are offsets into the text.

    A bid becomes a name of the same length that starts with `_`, and a text in quotes is blanked. In a
    phrase such as `15-17 hcp` the range becomes a name of `_` alone, and an `@` joins it to its subject.
    Equal texts share one tree, so nothing may change it.
    """
    try:
        return _tree_of_text(source.text)
    except Fault:
        return _parse(source)  # the same fault, at its place


@lru_cache(4096)
def _tree_of_text(text: str) -> ast.expr:
    """The tree of a text. It is cached, since a sheet that is loaded after an edit has mostly the same."""
    return _parse(Source(text))


def _parse(source: Source) -> ast.expr:
    if len(source.text) > LONGEST:
        raise source.fault(
            Message("a condition may have {} characters at most", LONGEST),
            Message("Split it into definitions."),
        )
    text = plain(source.text)
    code = _TEXT.sub(lambda found: f'"{"_" * (len(found[0]) - 2)}"', text)
    if (place := code.find("@")) >= 0:
        raise source.fault(Message("cannot read '@' in this condition"), _SLIPS[-1][1], (place, place + 1))
    code = _ARTICLE.sub("    ", _KEYWORD.sub(lambda found: found[0].lower(), code))
    for phrase in _PHRASES:
        code = phrase.sub(_masked, code)
    for pattern, hint in _SLIPS if _ANY_SLIP.search(code) else ():
        if found := re.search(pattern, code):
            raise source.fault(
                Message("cannot read {} in this condition", repr(found[0])), hint, found.span()
            )
    if not text.strip():
        raise source.fault(Message("this condition is empty"), Message("Write one, or leave out the key."))
    depth = 0
    for bracket in re.finditer(r"[][()]", code):
        depth += 1 if bracket[0] in "([" else -1
        if not 0 <= depth <= _DEEPEST:
            message = (
                Message("this bracket closes nothing")
                if depth < 0
                else Message("the brackets are nested too deep")
            )
            raise source.fault(message, span=bracket.span())
    if depth:
        raise source.fault(Message("a bracket is never closed"), Message("Add the missing ')'."))
    tree = _tree(source, _BID.sub(lambda found: "_" * len(found[0]), code))
    if "@" in code:
        _refuse_phrases_in_sums(source, tree)
    return tree


def plain(text: str) -> str:
    """A text with plain letters, dashes, spaces and quotes in place of typographic ones."""
    return text.translate(_ONE_BYTE)


def without_texts(condition: str) -> str:
    """A condition with nothing between its quotes."""
    return _TEXT.sub('""', plain(condition))


def _masked(phrase: re.Match[str]) -> str:
    letters = list(phrase[0])
    for group, first, rest in (("range", "_", "_"), ("gap", "@", " ")):
        start, end = (offset - phrase.start() for offset in phrase.span(group))
        letters[start:end] = first.ljust(end - start, rest)
    return "".join(letters)


def _refuse_phrases_in_sums(source: Source, tree: ast.expr) -> None:
    for outer in ast.walk(tree):
        if isinstance(outer, ast.BinOp | ast.Compare):
            for inner in ast.iter_child_nodes(outer):
                if isinstance(inner, ast.BinOp) and isinstance(inner.op, ast.MatMult):
                    hint = Message(
                        "Put brackets round a sum, as in 9-10 (hearts + spades), or use >= and <=."
                    )
                    raise source.fault(
                        Message("a range cannot be part of a sum or a comparison"), hint, span(outer)
                    )


def is_range(tree: ast.expr) -> bool:
    """Whether a part of a tree stands for the range of a phrase."""
    return isinstance(tree, ast.Name) and not tree.id.strip("_")


def is_two_numbers(tree: ast.expr) -> bool:
    """Whether a part of a tree is like `5-4`."""
    if not (isinstance(tree, ast.BinOp) and isinstance(tree.op, ast.Sub)):
        return False
    return isinstance(tree.left, ast.Constant) and isinstance(tree.right, ast.Constant)


def is_or_more(source: Source, tree: ast.expr) -> bool:
    """Whether a part of a tree is a sum whose plus touches its number, as in `5+ hearts`."""
    if not (isinstance(tree, ast.BinOp) and isinstance(tree.left, ast.Constant)):
        return False
    return source.text.startswith("+", span(tree.left)[1]) and not isinstance(tree.right, ast.Constant)


def has_phrase(source: Source, tree: ast.expr) -> bool:
    """Whether a condition is a phrase, or joins one to others."""
    if isinstance(tree, ast.BoolOp):
        return any(has_phrase(source, part) for part in tree.values)
    if isinstance(tree, ast.UnaryOp):
        return has_phrase(source, tree.operand)
    if isinstance(tree, ast.Compare):
        return isinstance(tree.ops[0], ast.In) and is_two_numbers(tree.left)
    return (isinstance(tree, ast.BinOp) and isinstance(tree.op, ast.MatMult)) or is_or_more(source, tree)


def _tree(source: Source, code: str) -> ast.expr:
    indent = len(code) - len(code.lstrip())
    try:
        tree = ast.parse(code.strip(), mode="eval").body
    except SyntaxError as error:
        start = min(indent + (error.offset or len(code)) - 1, len(code) - 1)
        hint = Message("Join comparisons with commas, 'and' or 'or': balanced, 15-17 hcp.")
        raise source.fault(Message("cannot read this condition"), hint, (start, start + 1)) from None
    except (RecursionError, MemoryError):
        raise source.fault(Message("this condition is nested too deep")) from None
    for node in ast.walk(tree) if indent else ():
        if isinstance(node, ast.expr):
            node.col_offset, node.end_col_offset = (offset + indent for offset in span(node))
    return tree


def span(node: ast.expr) -> tuple[int, int]:
    """Where a part of a condition stands in its text."""
    return node.col_offset, node.end_col_offset or node.col_offset + 1


def conjuncts(source: Source) -> list[Source]:
    """The parts of a condition that commas and `and` join."""
    tree, parts = parse(source), []
    for item in tree.elts if isinstance(tree, ast.Tuple) else [tree]:
        parts += item.values if isinstance(item, ast.BoolOp) and isinstance(item.op, ast.And) else [item]
    return [source.part(*span(part)) for part in parts]
