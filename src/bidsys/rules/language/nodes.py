"""Checked expressions. Definitions and loops are already expanded, and equal parts are one object."""

from collections.abc import Iterator
from dataclasses import dataclass
from operator import attrgetter
from typing import Any

from bidsys.messages import Message

NUMBER, TRUTH, SUIT, CALL, RANK, TEXT, TAG = "number", "yes or no", "suit", "call", "rank", "text", "tag"
PLAYER, SIDE, SHOWN = "player", "side", "shown measure"
NUMERIC = (NUMBER, TRUTH)
ORDERINGS = ("<", "<=", ">", ">=")
LARGEST, DEEPEST = 5000, 50
"""The most operations in an expression, and the most within each other."""


_VALUES = {
    NUMBER: Message("a number"),
    TRUTH: Message("a yes or no"),
    SUIT: Message("a suit"),
    CALL: Message("a call"),
    RANK: Message("a rank"),
    TEXT: Message("a text"),
    TAG: Message("a tag"),
    PLAYER: Message("a player"),
    SIDE: Message("a side"),
    SHOWN: Message("a shown measure"),
    "value": Message("a value"),
    "list of numbers": Message("a list of numbers"),
    "list of yes or nos": Message("a list of yes or nos"),
    "list of suits": Message("a list of suits"),
    "list of calls": Message("a list of calls"),
    "list of ranks": Message("a list of ranks"),
    "list of texts": Message("a list of texts"),
    "list of players": Message("a list of players"),
    "list of sides": Message("a list of sides"),
}


def list_of(kind: str) -> str:
    """The type of a list."""
    return f"list of {kind}s"


def a_value(kind: str) -> str:
    """A type as a message names it, with its article."""
    return _VALUES.get(kind) or Message("a {}", kind)


def item_of(kind: str) -> str | None:
    """The type of a list's items, or None if the type is no list."""
    return kind[8:-1] if kind.startswith("list of ") else None


@dataclass(eq=False, slots=True)
class Node:
    """One operation of an expression. It never changes.

    Attributes:
        op: `const`, `var`, `measure`, `estimate`, `judged`, `word` (of the vocabulary), `shown`,
            `shared` (a definition that reads the auction), `named` (one that reads the hand alone),
            `list`, `filter` (conditions and items, in turn), or an operator.
        hand: Whether it depends on the hand. What does not is *public*.
        auction: Whether it depends on the auction.
        free: The rule's variables that it uses.
        estimated: Whether it holds an estimate or a judgement, which depend on the hand and the auction.
        ladder_only: Whether it depends on nothing but the rule's variables and the highest bid.
    """

    op: str
    type: str
    args: tuple["Node", ...]
    value: Any
    hand: bool
    auction: bool
    free: frozenset[str]
    size: int
    depth: int
    estimated: bool
    ladder_only: bool

    def __reduce__(self) -> tuple[Any, ...]:
        return Node, _FIELDS(self)


_FIELDS = attrgetter(*Node.__match_args__)


class Nodes:
    """Makes nodes, each once."""

    def __init__(self) -> None:
        self._made: dict[tuple[str, str, tuple[Node, ...], Any], Node] = {}
        self._names: dict[frozenset[str], frozenset[str]] = {}  # so that a stored program has each once

    def __iter__(self) -> Iterator[Node]:
        return iter(self._made.values())

    def make(self, op: str, kind: str, args: tuple[Node, ...] = (), value: Any = None) -> Node:
        """The node for an operation."""
        key = op, kind, args, value
        if node := self._made.get(key):
            return node
        doubtful = op in ("estimate", "judged")
        estimated = doubtful or any(arg.estimated for arg in args)
        hand = doubtful or op == "measure"
        auction = doubtful or op in ("word", "shown") or (op == "var" and kind == CALL)
        free = frozenset([value] if op == "var" else ())
        size, depth = 1, 0
        for arg in args:
            hand, auction, free = hand or arg.hand, auction or arg.auction, free | arg.free
            size, depth = size + arg.size, max(depth, arg.depth)
        if op == "shared" and not hand:
            size = 1  # it is compiled and run once, however often it is used
        ladder_only = value.ladder_only if op == "word" else not hand and op != "shown"
        ladder_only = ladder_only and all(arg.ladder_only for arg in args)
        facts = (
            hand and op != "shown",
            auction,
            self._names.setdefault(free, free),
            size,
            depth + 1,
            estimated,
            ladder_only,
        )
        node = self._made[key] = Node(op, kind, args, value, *facts)
        return node

    def const(self, kind: str, value: Any) -> Node:
        """A constant."""
        return self.make("const", kind, (), value)

    def junction(self, op: str, parts: list[Node]) -> Node:
        """`and` or `or`, without the parts that options have already settled."""
        kept: list[Node] = []
        for part in parts:
            if part.op == "const" and part.value == (op == "or"):
                return part
            if part.op != "const":
                kept += part.args if part.op == op else [part]
        if len(kept) > 1:
            return self.make(op, TRUTH, tuple(kept))
        return kept[0] if kept else self.const(TRUTH, op == "and")

    def negation(self, part: Node) -> Node:
        """`not`."""
        return self.const(TRUTH, not part.value) if part.op == "const" else self.make("not", TRUTH, (part,))

    def choice(self, test: Node, yes: Node, no: Node) -> Node:
        """`yes if test else no`."""
        if test.op == "const":
            return yes if test.value else no
        return self.make("if", yes.type if yes.type == no.type else NUMBER, (test, yes, no))
