"""A rule's `says`: a text with expressions in braces."""

import re

from bidsys.rules.language import syntax
from bidsys.rules.language.checker import check
from bidsys.rules.language.checking import Variables
from bidsys.rules.language.nodes import CALL, NUMBER, RANK, SUIT, TEXT, Node
from bidsys.rules.language.scope import Scope
from bidsys.rules.source import Source

GAP = re.compile(r"(?<!\{)\{([^{}]+)\}")


def _check_braces(source: Source) -> None:
    plain = GAP.sub(lambda gap: " " * len(gap[0]), source.text).replace("{{", "  ")
    if (lone := plain.find("{")) >= 0:
        hint = "Add a '}', or write '{{' for the sign itself."
        raise source.fault("this '{' is never closed", hint, (lone, lone + 1))


def check_translation(source: Source, original: str) -> None:
    """A translation may only have the gaps of its original, which are checked with the rule.

    Words in quotes, as in `{'five' if seat == 3 else 'six'}`, may be translated.
    """
    _check_braces(source)
    known = set(map(syntax.without_texts, GAP.findall(original)))
    if extra := [
        gap
        for gap in GAP.findall(source.text)
        if len(gap) > syntax.LONGEST or syntax.without_texts(gap) not in known
    ]:
        raise source.fault(f"the original text has no {{{min(extra)}}}")


def parse(source: Source, scope: Scope, variables: Variables) -> list[str | Node]:
    """The plain pieces of a text and its expressions, in turn. `{{` and `}}` are plain braces."""
    _check_braces(source)
    pieces: list[str | Node] = []
    start = 0
    for found in GAP.finditer(source.text):
        gap = source.part(*found.span(1))
        node = check(gap, scope, variables)
        if node.type not in (NUMBER, SUIT, CALL, RANK, TEXT):
            raise gap.fault(
                f"a text cannot show a {node.type}", "It can show a number, a suit, a rank or a call."
            )
        if node.estimated:
            raise gap.fault(
                "a text cannot show an estimate", "It is read by players who do not see the hand."
            )
        pieces += [source.text[start : found.start()], node]
        start = found.end()
    pieces.append(source.text[start:])
    return [
        piece.replace("{{", "{").replace("}}", "}") if isinstance(piece, str) else piece for piece in pieces
    ]
