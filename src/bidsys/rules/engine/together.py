"""Conditions on several hands, such as `north.hcp + south.hcp >= 25`."""

import ast
from collections.abc import Callable
from contextlib import suppress

from bidsys.errors import BidsysError, CallError
from bidsys.games import SUITS
from bidsys.messages import Message
from bidsys.rules.language import names, shorthand, syntax
from bidsys.rules.language.checker import Checker
from bidsys.rules.language.checking import Variables
from bidsys.rules.language.nodes import NUMBER, NUMERIC, SUIT, TRUTH, Node
from bidsys.rules.language.scope import Scope
from bidsys.rules.logic.terms import OPERATORS, Term
from bidsys.rules.source import Fault, Source
from bidsys.text import quoted

HELD = "held"
"""The operator of a term `(HELD, seat, term)`, whose inner term is on that seat's hand alone."""

_SIDES = {"ns": ("N", "S"), "ew": ("E", "W"), "eo": ("E", "W")}
_WHOSE = Message(
    "Write a seat or a side before each measure, as in north.hcp + south.hcp >= 25 or ns.spades >= 8."
)


class _SeatChecker(Checker):
    """Also reads a seat or a side before a measure. A side's two values are added."""

    def build(self, tree: ast.expr, env: Variables) -> Node:
        named, args = (tree.func, tree.args) if isinstance(tree, ast.Call) else (tree, [])
        if not isinstance(named, ast.Attribute) or self.within:
            return super().build(tree, env)
        seats = self._seats(named.value)
        if named.attr.lower() == "fit" and seats[1:]:
            every = [self.nodes.const(SUIT, suit) for suit in SUITS]
            suits = self.arguments(named, (SUIT,), args, env) if args else every
            length = self.dialect.measures.named("length")[1]
            lengths = (self.nodes.make("measure", NUMBER, (suit,), length) for suit in suits)
            return self.nodes.make("max", NUMBER, tuple(self._held(seats, each) for each in lengths))
        measure = shorthand.as_condition(self.nodes, names.resolve(self, named, named.attr, args, env))
        if measure.type not in NUMERIC or not measure.hand or measure.estimated or _reads_calls(measure):
            is_fit = "fit" in named.attr
            hint = (
                Message("For a fit, write ns.fit >= 8, or ns.spades >= 8 or ns.hearts >= 8.")
                if is_fit
                else ""
            )
            raise self.fault(named, Message("'{}' is no measure of a hand alone", named.attr), hint)
        return self._held(seats, measure)

    def _seats(self, tree: ast.expr) -> tuple[str, ...]:
        game, name = self.dialect.game, self.text(tree)
        if "N" in game.seats and name.lower() in _SIDES:
            return _SIDES[name.lower()]
        with suppress(CallError):
            return (game.seat(name),)
        compass = Message("{} or {}", "north, east, south, west, ns", "ew")
        choices = compass if "N" in game.seats else ", ".join(game.seats)
        raise self.fault(tree, Message("{} is no seat or side", quoted(name)), Message("Write {}.", choices))

    def _held(self, seats: tuple[str, ...], measure: Node) -> Node:
        each = tuple(self.nodes.make(HELD, measure.type, (measure,), seat) for seat in seats)
        return self.nodes.make("+", NUMBER, each) if each[1:] else each[0]


def _reads_calls(node: Node) -> bool:
    """Whether a measure counts on what a player has shown. Before the auction that is nothing."""
    return node.op == "shown" or (node.auction and any(map(_reads_calls, node.args)))


def joint_term(text: str, scope: Scope, term_of: Callable[[str, Node], Term]) -> Term:
    """The term of a typed condition. `term_of` gives that of a measure of one seat's hand.

    Raises:
        BidsysError: If the condition has a fault, or does not say whose hand it means.
    """
    source = Source(text.strip())

    def term(node: Node) -> Term:
        if node.op == HELD:
            return HELD, node.value, term_of(node.value, node.args[0])
        if node.op == "const" and node.type in NUMERIC:
            return node.value
        if node.op == "-":
            return "+", term(node.args[0]), ("*", -1, term(node.args[1]))
        if node.op in OPERATORS and node.op != "named":
            return node.op, *map(term, node.args)
        raise source.fault(
            Message("it does not say whose hand")
            if node.hand
            else Message("it speaks of more than the hands"),
            _WHOSE,
        )

    try:
        return term(_SeatChecker(source, scope).typed(syntax.parse(source), {}, TRUTH))
    except RecursionError:
        raise BidsysError(Message("the condition {} is nested too deep", quoted(text))) from None
    except Fault as fault:
        raise BidsysError(fault.told(Message("the condition {}", quoted(text)))) from None
