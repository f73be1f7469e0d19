"""A rule's `says`: a text with expressions in braces."""

import re

from bidsys.messages import Message
from bidsys.rules.language import syntax
from bidsys.rules.language.checker import check
from bidsys.rules.language.checking import Variables
from bidsys.rules.language.nodes import CALL, NUMBER, RANK, SUIT, TEXT, Node, a_value, list_of
from bidsys.rules.language.scope import Scope
from bidsys.rules.source import Source

GAP = re.compile(r"(?<!\{)\{([^{}]+)\}")
_ORDINAL = re.compile(r"\s*ordinal\((.+)\)\s*")


def _check_braces(source: Source) -> None:
    plain = GAP.sub(lambda gap: " " * len(gap[0]), source.text).replace("{{", "  ")
    if (lone := plain.find("{")) >= 0:
        hint = Message("Add a '}', or write '{{' for the sign itself.")
        raise source.fault(Message("this '{' is never closed"), hint, (lone, lone + 1))


def check_translation(source: Source, original: str) -> None:
    """A translation may only have the gaps of its original, which are checked with the rule.

    Words in quotes, as in `{'five' if seat == 3 else 'six'}`, may be translated, and each language
    chooses whether a number is an `ordinal`.
    """
    _check_braces(source)
    known = set(map(_told, GAP.findall(original)))
    if extra := [
        gap for gap in GAP.findall(source.text) if len(gap) > syntax.LONGEST or _told(gap) not in known
    ]:
        raise source.fault(Message("the original text has no {{{}}}", min(extra)))


def _told(gap: str) -> str:
    """What a gap tells, in whichever words."""
    return syntax.without_texts(ordinal[1] if (ordinal := _ORDINAL.fullmatch(gap)) else gap)


def _gap(gap: Source, scope: Scope, variables: Variables) -> Node:
    ordinal = None if "ordinal" in scope.definitions else _ORDINAL.fullmatch(gap.text)
    node = check(gap.part(*ordinal.span(1)) if ordinal else gap, scope, variables)
    if node.type not in (NUMBER, SUIT, CALL, RANK, TEXT) and (node.type != list_of(SUIT) or node.hand):
        hint = Message(
            "It can show a number, a suit, a rank, a call, or a list of suits that the auction decides."
        )
        raise gap.fault(Message("a text cannot show {}", a_value(node.type)), hint)
    if node.estimated:
        raise gap.fault(
            Message("a text cannot show an estimate"),
            Message("It is read by players who do not see the hand."),
        )
    return scope.dialect.nodes.make("ordinal", node.type, (node,)) if ordinal else node


def parse(source: Source, scope: Scope, variables: Variables) -> list[str | Node]:
    """The plain pieces of a text and its expressions, in turn. `{{` and `}}` are plain braces."""
    _check_braces(source)
    pieces: list[str | Node] = []
    start = 0
    for found in GAP.finditer(source.text):
        node = _gap(source.part(*found.span(1)), scope, variables)
        pieces += [source.text[start : found.start()], node]
        start = found.end()
    pieces.append(source.text[start:])
    return [
        piece.replace("{{", "{").replace("}}", "}") if isinstance(piece, str) else piece for piece in pieces
    ]
