"""The names that a sheet can use, each with what it means, for an editor to suggest."""

from collections.abc import Iterator, Mapping
from typing import Literal, NamedTuple

from bidsys.rules.language import vocabulary
from bidsys.rules.language.nodes import CALL, PLAYER, SIDE, TAG, TRUTH
from bidsys.rules.language.scope import Scope
from bidsys.rules.language.vocabulary import Word
from bidsys.rules.logic.queries import STATISTICS
from bidsys.translations import N_

_MEMBERS = {PLAYER: ("of a player", "measures"), SIDE: ("of a side", "measures"), CALL: ("of a call",)}
_RANGE = ("of a range",)
_JOINING = ("and", "or", "not", "in", "if", "else", "for")
_PHRASES = {
    "shape": N_("The lengths of the suits, in any order: shape 4441."),
    vocabulary.JUDGED: N_("Marks a condition that look-ahead may overrule."),
}
_CLAIMS = {"shows": N_("The calls so far promise this."), "denies": N_("The calls so far deny this.")}
_STEPS = {
    "cheapest": N_("The lowest bid left in a strain."),
    "jump": N_("A bid that skips one level."),
    "double jump": N_("A bid that skips two levels."),
    "triple jump": N_("A bid that skips three levels."),
    "any": N_("Each bid that is left in a strain, until the condition is true."),
    "step": N_("The bid so many steps above the last: step 1 is the cheapest of all."),
}
_PATTERN = {
    "any": N_("Any call."),
    "bid": N_("Any bid."),
    "not": N_("Any call but these."),
    "showing": N_("What an opponent's call shows: (1NT showing weak)."),
}


class Term(NamedTuple):
    """Something that may be written.

    Attributes:
        doc: What it means. Of a definition, it is the body.
        params: What it takes in brackets.
        members: The names of the lists whose terms may follow it after a dot.
        arguments: The names of the lists whose terms may stand in its brackets, if not a condition's.
    """

    text: str
    kind: Literal["key", "value", "measure", "word", "definition", "tag"]
    doc: str = ""
    params: tuple[str, ...] = ()
    members: tuple[str, ...] = ()
    arguments: tuple[str, ...] = ()


def glossary(scope: Scope) -> dict[str, list[Term]]:
    """The terms of a scope, in named lists. A condition can start with `measures` and `words`."""
    claims = [Term(name, "word", doc, (TRUTH,)) for name, doc in _CLAIMS.items()]
    return {
        "measures": list(_measures(scope)),
        "words": list(_words(scope)),
        "of a player": [*_terms(vocabulary.OF_A_PLAYER), *claims],
        "of a side": [*_terms(vocabulary.OF_A_SIDE), *claims],
        "of a call": _terms(vocabulary.OF_A_CALL),
        "of a range": _plain(STATISTICS),
        "steps": _plain(_STEPS | dict.fromkeys(scope.dialect.game.goals, vocabulary.GOAL.doc)),
        "pattern": _plain(_PATTERN),
    }


def _plain(docs: Mapping[str, str]) -> list[Term]:
    return [Term(name, "word", doc) for name, doc in docs.items()]


def _terms(words: Mapping[str, Word]) -> list[Term]:
    return [
        Term(
            name, "word", each.doc, each.params, _MEMBERS.get(each.type, ()), ("tags",) * (TAG in each.params)
        )
        for name, each in words.items()
    ]


def _measures(scope: Scope) -> Iterator[Term]:
    """What a player can have shown: the game's measures, and the definitions."""
    for measure in scope.dialect.measures:
        yield Term(measure.name, "measure", measure.doc, measure.params, _RANGE)
    for name, each in scope.definitions.items():
        yield Term(name, "definition", " ".join(each.body.text.split()), each.params, _RANGE)


def _words(scope: Scope) -> Iterator[Term]:
    dialect = scope.dialect
    yield from _terms(dialect.words)
    yield from (Term(name, "measure", each.doc, each.params) for name, each in dialect.estimates.items())
    yield from (Term(name, "word", doc, ("…",)) for name, doc in vocabulary.FUNCTIONS.items())
    yield from _plain(_PHRASES | dict.fromkeys(_JOINING, ""))
    yield Term("call", "word", N_("The call that this rule would make."), members=_MEMBERS[CALL])
    yield from (Term(name, "value") for name in dialect.constants if name not in ("True", "False"))
    yield from (Term(name, "definition", str(value).lower()) for name, value in scope.options.items())
