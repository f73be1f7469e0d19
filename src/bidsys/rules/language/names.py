"""The checker's names: what a word stands for, alone or after a dot."""

import ast
from collections.abc import Iterable
from itertools import chain

from bidsys.errors import MOST_SHOWN, CallError
from bidsys.messages import Message
from bidsys.rules.language import estimates, lists, shorthand, syntax, vocabulary
from bidsys.rules.language.checking import Checking, Variables
from bidsys.rules.language.nodes import (
    CALL,
    DEEPEST,
    NUMBER,
    NUMERIC,
    PLAYER,
    RANK,
    SHOWN,
    SIDE,
    SUIT,
    TAG,
    TEXT,
    TRUTH,
    Node,
    a_value,
)
from bidsys.rules.language.scope import SUIT_NAMES, Definition
from bidsys.rules.language.vocabulary import Word
from bidsys.rules.logic.queries import STATISTICS
from bidsys.rules.source import Fault, FollowOnError, UnknownName
from bidsys.text import did_you_mean

OPPONENT = "the player"
"""In a pattern's `showing`, the variable for who made the call. It lets `weak` stand for `weak(player)`."""

_ATTRIBUTES = {PLAYER: vocabulary.OF_A_PLAYER, SIDE: vocabulary.OF_A_SIDE, CALL: vocabulary.OF_A_CALL}


def _unknown(checker: Checking, tree: ast.expr, message: str, name: str, choices: Iterable[str]) -> Fault:
    """Looking for a repair is slow, so it is done once for each slip, and only if that is reported."""
    if checker.dialect.incomplete:
        return FollowOnError(checker.fault(tree, message).problem)
    hints = checker.dialect.hints if checker.dialect.is_loading else {}
    if (key := (checker.source, message)) not in hints:
        hints[key] = did_you_mean(name, choices) if len(hints) < MOST_SHOWN else ""
        if name in SUIT_NAMES and isinstance(tree, ast.Name):
            hints[key] = Message("Bind it in 'after' (as in 1{}) or with 'for: {{{}: suits}}'.", name, name)
    return UnknownName(checker.fault(tree, message, hints[key]).problem)


def _word(
    checker: Checking, tree: ast.expr, word: Word, owner: list[Node], args: list[ast.expr], env: Variables
) -> Node:
    given = [
        checker.public_unless_numeric(tree, arg) for arg in checker.arguments(tree, word.params, args, env)
    ]
    return checker.nodes.make("word", word.type, (*owner, *given), word)


def resolve(checker: Checking, tree: ast.expr, name: str, args: list[ast.expr], env: Variables) -> Node:
    """What a name stands for, with any arguments."""
    scope, dialect = checker.scope, checker.dialect
    plain = env.get(name) or dialect.constants.get(name)
    if name in scope.options and not plain:
        plain = dialect.constant(scope.options[name])
    if plain:
        checker.arguments(tree, (), args, env)
        return plain
    if name in dialect.words and name not in scope.definitions:
        goal = [checker.nodes.const(TEXT, name)] if name in dialect.game.goals else []
        return _word(checker, tree, dialect.words[name], goal, args, env)
    if name in vocabulary.FUNCTIONS:
        return lists.function(checker, tree, name, args, env)
    if node := _measure(checker, tree, name, args, env):
        return node
    if name in dialect.estimates:
        return estimates.estimate(checker, tree, name, args, env)
    if name == vocabulary.JUDGED:
        return estimates.judged(checker, tree, args, env)
    if name.startswith("_") and checker.text(tree)[0].isdigit():
        try:
            return checker.nodes.const(CALL, dialect.game.call(checker.text(tree)))
        except CallError as error:
            raise checker.fault(tree, str(error)) from None
    if name == "call":
        raise checker.fault(
            tree, Message("'call' is only known in a rule's own 'when', 'says' and 'forcing'")
        )
    if name == "step" and "call" in env:
        return _word(checker, tree, vocabulary.OF_A_CALL[name], [env["call"]], args, env)
    for other in shorthand.spellings(name):
        if other != name and (other in env or scope.has(other)):
            return resolve(checker, tree, other, args, env)
    raise _unknown(
        checker,
        tree,
        Message("unknown name '{}'", name),
        name,
        (each for each in chain(env, scope.names()) if each != name),
    )


def _measure(
    checker: Checking, tree: ast.expr, name: str, args: list[ast.expr], env: Variables
) -> Node | None:
    """A definition or a measure. A definition that takes a measure's name can still use the measure."""
    definition = checker.scope.definitions.get(name)
    if definition and definition.params == ("player",) and not args and OPPONENT not in env:
        definition = None  # `weak` alone says nothing of the hand
    forms = checker.dialect.measures.named(name)
    if definition and not (forms and (definition in checker.within or len(args) != len(definition.params))):
        return _use(checker, tree, definition, args, env)
    if not forms:
        return None
    measure = forms.get(len(args)) or forms[max(forms)]
    given = tuple(
        checker.arguments(tree, tuple(RANK if p == "rank" else SUIT for p in measure.params), args, env)
    )
    return checker.nodes.make("measure", TRUTH if measure.boolean else NUMBER, given, measure)


def _use(
    checker: Checking, tree: ast.expr, definition: Definition, args: list[ast.expr], env: Variables
) -> Node:
    name, params = definition.name, definition.params
    implied = (env[OPPONENT],) if params == ("player",) and not args and OPPONENT in env else ()
    if not implied and len(args) != len(params) and (name, len(args)) in checker.scope.forms:
        message = Message(
            "this replaces a '{}' that takes {} argument"
            if len(args) == 1
            else "this replaces a '{}' that takes {} arguments",
            name,
            len(args),
        )
        raise definition.head.fault(message, Message("Give it as many, or another name."))
    if definition in checker.within:
        raise checker.fault(tree, Message("'{}' is defined by means of itself", name))
    if len(checker.within) > DEEPEST:
        raise checker.fault(tree, Message("there are too many definitions within definitions"))
    given = implied or tuple(checker.arguments(tree, ("",) * len(params), args, env))
    if (definition, given) not in checker.dialect.expansions:
        checker.dialect.expansions[definition, given] = checker.expand(definition, given)
    body = checker.dialect.expansions[definition, given]
    if isinstance(body, Fault):
        for param, arg in zip(params, args, strict=False):  # the fault may be the caller's
            if param in SUIT_NAMES and not isinstance(body, UnknownName | FollowOnError):
                checker.typed(arg, env, SUIT)
        raise body.with_traceback(None)
    if "call" in body.free and "call" not in env:
        raise checker.fault(tree, Message("'{}' speaks of 'call', which is not known here", name))
    return body


def attribute(checker: Checking, tree: ast.Attribute, args: list[ast.expr], env: Variables) -> Node:
    """A word about a player, a side, a call or a range, such as `partner.hcp` or `call.level`."""
    owner, name, nodes = checker.visit(tree.value, env), tree.attr, checker.nodes
    if not checker.scope.has(name):
        name = name.lower()
    if owner.type == SHOWN:
        if name not in STATISTICS or args:
            raise checker.fault(tree, Message("a range has no '{}'", name), did_you_mean(name, STATISTICS))
        return nodes.make("shown", NUMBER, owner.args, name)
    words = _ATTRIBUTES.get(owner.type, {})
    if name in words and not (words[name].yields and name in checker.scope.definitions):
        word = _word(checker, tree, words[name], [owner], args, env)
        if words[name].params == (TAG,) and checker.text(tree.value) in ("me", "partner", "we"):
            checker.dialect.tags_used.append((checker.scope, checker.source.part(*syntax.span(args[0]))))
        return word
    if owner.type not in (PLAYER, SIDE):
        hint = (
            Message("Write partner.{} for what partner has shown.", checker.text(tree))
            if name in STATISTICS
            else ""
        )
        raise checker.fault(
            tree, Message("{} has no '{}'", a_value(owner.type), name), hint or did_you_mean(name, words)
        )
    if name in ("shows", "denies"):
        (claim,) = checker.arguments(tree, (TRUTH,), args, env)
        return nodes.make("shown", TRUTH, (owner, claim if name == "shows" else nodes.negation(claim)), "min")
    measure = _measure(checker, tree, name, args, env)
    if measure is None:
        measures = (each.name for each in checker.dialect.measures)
        known = chain(words, ["shows", "denies"], checker.scope.definitions, measures)
        raise _unknown(checker, tree, Message("{} has no '{}'", a_value(owner.type), name), name, known)
    if measure.op == "list":
        measure = shorthand.as_condition(nodes, measure)
    if measure.type not in NUMERIC or (measure.auction and not measure.hand) or measure.estimated:
        raise checker.fault(tree, Message("'{}' is no measure of a hand, so nobody can have shown it", name))
    return nodes.make("shown", SHOWN, (owner, measure))
