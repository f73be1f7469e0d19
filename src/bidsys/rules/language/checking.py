"""What all parts of the checker share: the text in hand, its scope, and the limit on work."""

import ast
from abc import ABC, abstractmethod
from collections.abc import Mapping

from bidsys.messages import Message, joined
from bidsys.rules.language import syntax
from bidsys.rules.language.nodes import CALL, NUMERIC, TAG, TEXT, TRUTH, Node, a_value
from bidsys.rules.language.scope import Definition, Scope
from bidsys.rules.source import Fault, Source

TOO_LARGE = Message("this expression is too large once its definitions and loops are written out")
_MOST_WORK = 100_000  # steps in checking one expression, with all the definitions that it is the first to use

Variables = Mapping[str, Node]


class Checking(ABC):
    """Checks one text.

    Attributes:
        within: The definitions that are being written out. The text is the body of the last.
        root: The checking of the text that uses them, which counts the `work` of all.
    """

    def __init__(
        self,
        source: Source,
        scope: Scope,
        within: tuple[Definition, ...] = (),
        root: "Checking | None" = None,
    ) -> None:
        self.source = source
        self.scope = scope
        self.within = within
        self.root: Checking = root or self
        self.dialect = scope.dialect
        self.nodes = scope.dialect.nodes
        self.work = 0

    def spend(self, steps: int) -> None:
        self.root.work += steps
        if self.root.work > _MOST_WORK:
            raise self.root.source.fault(TOO_LARGE)

    def fault(self, tree: ast.expr, message: str, hint: str = "") -> Fault:
        return self.source.fault(message, hint, syntax.span(tree))

    def text(self, tree: ast.expr) -> str:
        return self.source.part(*syntax.span(tree)).text

    @abstractmethod
    def typed(self, tree: ast.expr, env: Variables, kind: str | None = None) -> Node:
        """The node of an expression, which must be of a given type if one is named."""

    @abstractmethod
    def visit(self, tree: ast.expr, env: Variables) -> Node:
        """The node of an expression of any type, even a range such as `partner.hcp`."""

    def public_unless_numeric(self, tree: ast.expr, node: Node) -> Node:
        if node.hand and node.type not in NUMERIC:
            hint = Message("Let a variable run over the suits with 'for', and choose among them in 'when'.")
            raise self.fault(tree, Message("{} must not depend on the hand", a_value(node.type)), hint)
        return node

    def arguments(
        self, tree: ast.expr, kinds: tuple[str, ...], args: list[ast.expr], env: Variables
    ) -> list[Node]:
        if len(args) != len(kinds):
            if not kinds:
                raise self.fault(tree, Message("{} takes nothing in brackets", self.text(tree)))
            wanted = joined(Message(" and "), (a_value(kind or "value") for kind in kinds))
            raise self.fault(tree, Message("{} takes {} in brackets", self.text(tree), wanted))
        return [
            self.tag(arg) if kind == TAG else self.typed(arg, env, kind)
            for kind, arg in zip(kinds, args, strict=True)
        ]

    def tag(self, tree: ast.expr) -> Node:
        if not isinstance(tree, ast.Name):
            raise self.fault(
                tree, Message("expected a tag here"), Message("A tag is a plain word: partner.said(stayman).")
            )
        return self.nodes.const(TEXT, tree.id)

    def expand(self, definition: Definition, args: tuple[Node, ...]) -> Node | Fault:
        before = self.root.work
        self.spend(20 + len(definition.body.text) // 10)
        inner = type(self)(definition.body, definition.scope, (*self.within, definition), self.root)
        variables = dict(zip(definition.params, args, strict=True))
        try:
            body = inner.typed(
                syntax.parse(definition.body), {"call": self.nodes.make("var", CALL, (), "call"), **variables}
            )
        except Fault as fault:
            if self.root.work > _MOST_WORK and before > _MOST_WORK / 2:
                raise  # it was not this definition that used up the steps
            return fault
        if body.op in ("+", "list") and body.value:  # only its use tells whether it is a phrase
            return body
        if body.auction and body.size > 3 and (body.type == TRUTH or not body.hand):
            return self.nodes.make("shared", body.type, (body,))
        if body.hand and not body.auction and body.op in ("and", "or", "if") and body.type == TRUTH:
            return self.nodes.make("named", TRUTH, (body,))
        return body
