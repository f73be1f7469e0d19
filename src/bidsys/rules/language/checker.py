"""Checks an expression's types, and builds its nodes. Anything not handled here is refused."""

import ast
from itertools import pairwise

from bidsys.errors import SheetError
from bidsys.messages import Message
from bidsys.rules.language import estimates, lists, names, shorthand, syntax
from bidsys.rules.language.checking import TOO_LARGE, Checking, Variables
from bidsys.rules.language.nodes import (
    CALL,
    DEEPEST,
    LARGEST,
    NUMBER,
    NUMERIC,
    PLAYER,
    SHOWN,
    SIDE,
    SUIT,
    TEXT,
    TRUTH,
    Node,
    a_value,
    list_of,
)
from bidsys.rules.language.scope import Scope
from bidsys.rules.source import Source
from bidsys.text import quoted

_LARGEST_NUMBER = 10**6
_ARITHMETIC = {ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.Div: "/", ast.FloorDiv: "//", ast.Mod: "%"}
_COMPARISONS = {ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">", ast.GtE: ">=", ast.Eq: "==", ast.NotEq: "!="}


def check(source: Source, scope: Scope, variables: Variables, kind: str | None = None) -> Node:
    """The node of an expression, which must be of a given type if one is named."""
    checker = Checker(source, scope)
    if scope.dialect.steps_left < 0:
        message = Message(
            "the conditions up to here are too large once their definitions and loops are written out"
        )
        raise SheetError([source.fault(message).problem])
    try:
        return checker.typed(syntax.parse(source), variables, kind)
    except RecursionError:
        raise source.fault(Message("this condition is nested too deep")) from None
    finally:
        scope.dialect.steps_left -= checker.work + len(source.text) // 10


def check_public(source: Source, scope: Scope, variables: Variables, kind: str | None = None) -> Node:
    """The node of an expression that may not look at the hand."""
    node = check(source, scope, variables, kind)
    if kind is None:
        node = shorthand.as_suit(scope.dialect.nodes, node)
    if node.hand:
        raise source.fault(
            Message("this must not depend on the hand"), Message("Conditions on the hand belong in 'when'.")
        )
    return node


class Checker(Checking):
    """Gives each form of expression its node."""

    def typed(self, tree: ast.expr, env: Variables, kind: str | None = None) -> Node:
        if kind == TRUTH and isinstance(tree, ast.Tuple) and tree.elts:
            return self.junction("and", tree.elts, env)
        node = self.coerced(tree, self.visit(tree, env), kind)
        if node.estimated and not estimates.is_sound(node):
            hint = Message(
                "Add it to numbers or other estimates, and compare with <, <=, > or >=: tricks(S) >= 9.5."
            )
            if any(arg.estimated and arg.type == TRUTH for arg in node.args):
                hint = Message("Join a condition that is judged or estimated to others with and, or and not.")
            raise self.fault(tree, Message("an estimate cannot be used like this"), hint)
        return node

    def coerced(self, tree: ast.expr, node: Node, kind: str | None) -> Node:
        if node.type == SHOWN:
            owner, measure = node.args
            node = self.nodes.make("shown", SHOWN, (owner, shorthand.as_condition(self.nodes, measure)))
            if node.args[1].type != TRUTH:
                text = self.text(tree)
                raise self.fault(
                    tree,
                    Message("{} is a range, not a number", text),
                    Message("Write {}.min, .max or .mean.", text),
                )
            node = self.nodes.make("shown", TRUTH, node.args, "min")
        if kind == TRUTH:
            node = shorthand.as_condition(self.nodes, node)
        elif kind in (SUIT, list_of(SUIT)):
            node = shorthand.as_suit(self.nodes, node)
        is_sum = isinstance(tree, ast.BinOp) and isinstance(tree.op, ast.Add | ast.Sub)
        if kind == TRUTH and is_sum and node.type != TRUTH:
            hint: str = Message("Say what is counted: 15-17 hcp, 12+ hcp, or 15 <= hcp <= 17.")
            raise self.fault(tree, Message("{} is a sum, not a condition", self.text(tree)), hint)
        if kind == TRUTH and node.type in (NUMBER, SUIT):
            nothing = self.nodes.const(node.type, 0 if node.type == NUMBER else "")
            return self.nodes.make("!=", TRUTH, (node, nothing))
        if kind and node.type != kind and not (kind == NUMBER and node.type == TRUTH):
            hint = ""
            if node.type == TEXT and self.text(tree) in self.scope.options:
                hint = Message(
                    "The option is set to {}. Others are written true, false, 8 or 8.5.", quoted(node.value)
                )
            raise self.fault(
                tree,
                Message("expected {} here, and {} is {}", a_value(kind), self.text(tree), a_value(node.type)),
                hint,
            )
        return node

    def visit(self, tree: ast.expr, env: Variables) -> Node:
        self.spend(1)
        node = self.build(tree, env)
        if node.size > LARGEST or node.depth > DEEPEST:
            raise self.fault(tree, TOO_LARGE)
        return node

    def build(self, tree: ast.expr, env: Variables) -> Node:
        nodes = self.nodes
        match tree:
            case ast.Constant(value=bool() as value):
                return nodes.const(TRUTH, value)
            case ast.Constant(value=str()):
                return nodes.const(TEXT, self.text(tree)[1:-1])
            case ast.Constant(value=int() | float() as value) if abs(value) <= _LARGEST_NUMBER:
                return nodes.const(NUMBER, value)
            case ast.Name(id=name):
                return names.resolve(self, tree, name, [], env)
            case ast.Call(func=ast.Name(id=name), args=args, keywords=[]):
                return names.resolve(self, tree.func, name, args, env)
            case ast.Attribute():
                return names.attribute(self, tree, [], env)
            case ast.Call(func=ast.Attribute() as attribute, args=args, keywords=[]):
                return names.attribute(self, attribute, args, env)
            case ast.BoolOp(op=op, values=values):
                return self.junction("and" if isinstance(op, ast.And) else "or", values, env)
            case ast.UnaryOp(op=ast.Not(), operand=operand):
                return nodes.negation(self.typed(operand, env, TRUTH))
            case ast.UnaryOp(op=ast.USub(), operand=operand):
                return nodes.make("-", NUMBER, (nodes.const(NUMBER, 0), self.typed(operand, env, NUMBER)))
            case ast.BinOp(op=ast.MatMult()):
                return shorthand.phrase(self, tree, env)
            case ast.BinOp() if syntax.is_or_more(self.source, tree):
                return shorthand.or_more(self, tree, env)
            case ast.BinOp(left=left, op=op, right=right) if type(op) in _ARITHMETIC:
                operands = self.typed(left, env, NUMBER), self.typed(right, env, NUMBER)
                return nodes.make(_ARITHMETIC[type(op)], NUMBER, operands)
            case ast.Compare(left=left, ops=ops, comparators=rest):
                pairs = zip(ops, pairwise([left, *rest]), strict=True)
                return nodes.junction("and", [self.compare(op, *pair, env) for op, pair in pairs])
            case ast.IfExp(test=test, body=body, orelse=orelse):
                yes = self.typed(body, env)
                no = self.typed(orelse, env, NUMBER if yes.type in NUMERIC else yes.type)
                return self.public_unless_numeric(tree, nodes.choice(self.typed(test, env, TRUTH), yes, no))
            case ast.List(elts=[head, *_] as items) | ast.Tuple(elts=[head, *_] as items):
                kind = self.typed(head, env).type
                members = tuple(self.typed(item, env, kind) for item in items)
                return nodes.make(
                    "list", list_of(kind), members, shorthand.COMMAS if isinstance(tree, ast.Tuple) else None
                )
            case ast.ListComp() | ast.GeneratorExp():
                return lists.comprehension(self, tree, env)
        raise self.fault(
            tree,
            Message("a condition cannot use this"),
            Message("It may use names, numbers, + - * /, comparisons, and, or, not."),
        )

    def junction(self, op: str, trees: list[ast.expr], env: Variables) -> Node:
        shorthand.refuse_bare_part(self, trees, env)
        return self.nodes.junction(op, [self.typed(tree, env, TRUTH) for tree in trees])

    def compare(self, op: ast.cmpop, left: ast.expr, right: ast.expr, env: Variables) -> Node:
        first = self.typed(left, env)
        if isinstance(op, ast.In | ast.NotIn):
            member = self.member(left, first, right, env)
            return member if isinstance(op, ast.In) else self.nodes.negation(member)
        if type(op) not in _COMPARISONS:
            raise self.fault(right, Message("a condition cannot use 'is'"), Message("Write '==' to compare."))
        return self.comparison(_COMPARISONS[type(op)], right, first, self.typed(right, env))

    def comparison(self, symbol: str, tree: ast.expr, first: Node, second: Node) -> Node:
        if SUIT in (first.type, second.type):
            first, second = shorthand.as_suit(self.nodes, first), shorthand.as_suit(self.nodes, second)
        kinds = {NUMBER if node.type == TRUTH else node.type for node in (first, second)}
        ordered = kinds <= {NUMBER, SUIT, CALL}
        if len(kinds) > 1 or first.type in (PLAYER, SIDE) or not (ordered or symbol in ("==", "!=")):
            raise self.fault(
                tree,
                Message(
                    "cannot compare {} and {} with '{}'", a_value(first.type), a_value(second.type), symbol
                ),
            )
        if first.op == second.op == "const" and symbol in ("==", "!="):
            return self.nodes.const(TRUTH, (first.value == second.value) == (symbol == "=="))
        sides = self.public_unless_numeric(tree, first), self.public_unless_numeric(tree, second)
        return self.nodes.make(symbol, TRUTH, sides)

    def member(self, left: ast.expr, item: Node, right: ast.expr, env: Variables) -> Node:
        nodes = self.nodes
        shown = self.visit(right, env)
        if syntax.is_two_numbers(left) and (suits := shorthand.as_suit(self.nodes, shown)).type == list_of(
            SUIT
        ):
            return shorthand.two_suits(self, right, (item.args[0].value, item.args[1].value), suits)
        if shown.type == SHOWN and shown.args[0].type == PLAYER:
            values = nodes.make("shown", list_of(NUMBER), shown.args, "values")
            return nodes.make("in", TRUTH, (self.typed(left, env, NUMBER), values))
        cases = [
            [test, self.comparison("==", right, item, other)] for test, other in lists.items(self, right, env)
        ]
        return nodes.junction("or", [nodes.junction("and", case) for case in cases])
