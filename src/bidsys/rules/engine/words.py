"""Fills in and joins the words of rules."""

import re
from typing import Any

from bidsys.games import SYMBOLS
from bidsys.games.names import Names, names, number
from bidsys.rules.engine.candidates import Candidate
from bidsys.rules.engine.rulebook import Rulebook
from bidsys.rules.engine.state import Turn
from bidsys.rules.language import wording
from bidsys.rules.language.nodes import CALL, NUMBER, RANK, SUIT, Node, list_of
from bidsys.rules.logic.hand_set import HandSet, anything, union
from bidsys.rules.logic.queries import RangeQuery
from bidsys.rules.logic.variables import Quantity
from bidsys.rules.program import CompiledRule, Kind
from bidsys.rules.source import Source

_OPEN_ENDED = 4  # a range whose top is this close to the most that the shapes allow has no top worth telling
_RARE_TOP = 8  # nor has one whose top is this far above what nine hands in ten stay within
_MOST_RUNS = 3


def runs(query: RangeQuery, known: HandSet) -> list[tuple[float, float]]:
    """The ends of each unbroken run of a measure's values, if these are few, and otherwise of all of them."""
    values = query.read(known, "values")
    possible = {value: place for place, value in enumerate(query.read(anything(known.space), "values"))}
    places = [possible.get(value, 0) for value in values]
    missing = 1 if len(values) == 2 else 2  # a single value that is missing may be a freak of the count
    starts = [0, *(n for n in range(1, len(values)) if places[n] > places[n - 1] + missing)]
    starts = starts if len(starts) <= _MOST_RUNS else [0]
    return [(values[start], values[end - 1]) for start, end in zip(starts, [*starts[1:], 0], strict=True)]


def span(query: RangeQuery, known: HandSet, language: Names) -> str:
    """A range such as `15-17`, `5+`, `4`, `1 or 4` or `12-14 or 18-19`."""
    found = runs(query, known)
    texts = [number(low) if low == high else f"{number(low)}-{number(high)}" for low, high in found]
    low, high = found[-1]
    most = query.read(anything(known.space, known.shapes), "max")
    open_ended = high >= most - _OPEN_ENDED and high > query.read(anything(known.space), "high") + 2
    if low < high and (open_ended or (low > 0 and high - query.read(known, "high") >= _RARE_TOP)):
        texts[-1] = f"{number(low)}+"
    return language.either(texts)


_MOST_REASONS = 2  # that are told for one call, as in "To play, with a fit; or to play, in a long suit"


def with_call(rule: CompiledRule) -> dict[str, Node]:
    """The variables that a rule's `when` and `says` can use."""
    return {**rule.variables, "call": rule.scope.dialect.nodes.make("var", CALL, (), "call")}


def says(turn: Turn, language: str | None) -> str:
    """The words of the rules that make a call, as alternatives."""
    known, told = turn.reading.known, _told(turn)
    texts = {
        filled(source.rule.says, source, turn, language): source.rule
        for place, source in enumerate(told)
        if source.rule.says
        and (not place or known.narrowed(source.condition, [each.condition for each in told[:place]]))
    }
    needed = [text for text in texts if not any(text.startswith(f"{other}, ") for other in texts)]
    heads = {text.partition(", ")[0] for text in needed}
    if len(heads) == 1 and len(needed) > _MOST_REASONS:
        return heads.pop()
    joined = next(iter(needed), "")
    for text in needed[1:]:
        rule = texts[text]
        translated = rule.says in turn.state.books[0].program.translations.get(language or "", {})
        joined = names(language if translated else rule.language)(
            "{}; or {}", joined.rstrip("."), _continuing(text, rule)
        )
    return joined


def _told(turn: Turn) -> list[Candidate]:
    """The rules whose words are given: those of the highest layer, and for an extension its base's too."""
    program, sources = turn.state.books[0].program, turn.reading.sources
    highest = min((each.rule.layer for each in sources), default=0)
    with_base = program.layers[highest] == Kind.USER
    return [
        each for each in sources if each.rule.layer == highest or (with_base and program.is_own(each.rule))
    ]


def _continuing(text: str, rule: CompiledRule) -> str:
    """A text without its first capital, unless it starts with a name such as Stayman."""
    first = re.split(r"\W", text)[0]
    is_name = (
        first == "I" or (len(first) > 1 and not first.istitle()) or first.lower() in rule.ref.sheet.split("_")
    )
    return text if is_name else text[:1].lower() + text[1:]


def filled(text: str, candidate: Candidate, turn: Turn, language: str | None, *, ranges: bool = True) -> str:
    """A text of a rule, with its gaps filled in, and translated if the sheet has a translation.

    Without `ranges`, a `?` stands for each range that would be read from the meaning.
    """
    rule, book = candidate.rule, turn.state.books[0]
    if language and text in book.program.translations.get(language, {}):
        text = book.program.translations[language][text]
    else:
        language = rule.language
    args, spoken = (*turn.state.as_rules_see(candidate.call), *candidate.values), names(language)
    pieces = []
    for piece in wording.parse(Source(text), rule.scope, with_call(rule)) if "{" in text else [text]:
        if isinstance(piece, str):
            pieces.append(piece)
            continue
        node = piece.args[0] if piece.op == "ordinal" else piece
        if node.hand and not ranges:
            word = "?"
        elif node.hand:
            query = book.code.queries[book.functions.term(node, rule.params)(*args)]
            word = span(query, _described(candidate, turn), spoken)
        else:
            word = _word(node.type, book.functions.value(node, rule.params)(*args), book, spoken)
        pieces.append(word if node is piece else spoken.ordinal(word))
    return "".join(pieces)


def _described(candidate: Candidate, turn: Turn) -> HandSet:
    """The hands of a call or, if its rules have several words, those that a rule's own words are for."""
    known, told = turn.reading.known, _told(turn)
    own = [each for each in turn.reading.sources if each.rule.says == candidate.rule.says]
    if {each.rule.says for each in told} <= {candidate.rule.says, ""}:
        return known
    parts = [part for each in own if (part := known.meeting(each.condition))]
    return union(parts) if parts else known


def _word(kind: str, value: Any, book: Rulebook, language: Names) -> str:
    if kind == SUIT:
        return language.strains.get(value, "")
    if kind == list_of(SUIT):
        return language.listed([language.strains[each] for each in value if each] or [""])
    if kind == RANK:
        return language.ranks[_rank_word(book, value)]
    if kind == CALL:
        return language.call(value)
    return number(value) if kind == NUMBER else str(value)


def _rank_word(book: Rulebook, rank: str) -> str:
    return next(word for word, letter in book.game.deck.rank_words.items() if letter == rank)


def label(quantity: Quantity, book: Rulebook) -> str:
    """A measure with its arguments, such as `support_points(♠)`."""
    args = [
        _rank_word(book, arg) if param == "rank" else SYMBOLS.get(arg, arg)
        for param, arg in zip(quantity.measure.params, quantity.args, strict=True)
    ]
    return f"{quantity.measure.name}({', '.join(args)})" if args else quantity.measure.name
