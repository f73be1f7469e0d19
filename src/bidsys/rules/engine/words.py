"""Puts a rule's `says`, and what a player has shown, into words."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from bidsys.errors import BidsysError
from bidsys.games import SUITS, SYMBOLS
from bidsys.games.names import Names, names, number
from bidsys.rules.engine.candidates import Candidate
from bidsys.rules.engine.rulebook import Rulebook
from bidsys.rules.engine.state import AuctionState, Turn
from bidsys.rules.language import wording
from bidsys.rules.language.nodes import CALL, NUMBER, RANK, SUIT, Node
from bidsys.rules.logic import terms
from bidsys.rules.logic.hand_set import HandSet, anything
from bidsys.rules.logic.queries import RangeQuery
from bidsys.rules.logic.variables import Quantity, Sum, holding
from bidsys.rules.program import CompiledRule
from bidsys.rules.source import Source

_OPEN_ENDED = 4  # a range whose top is this close to the most that the shapes allow has no top worth telling
_NEAR = 3  # a limit this close to the likely range is worth telling


def span(query: RangeQuery, known: HandSet, language: Names) -> str:
    """A range such as `15-17`, `5+`, `4` or `1 or 4`."""
    low, high = query.read(known, "min"), query.read(known, "max")
    if low == high:
        return number(low)
    if high - low > 1 and len(query.read(known, "values")) == 2:
        return language.phrase("{} or {}", number(low), number(high))
    most = query.read(anything(known.space, known.shapes), "max")
    open_ended = high >= most - _OPEN_ENDED and high > query.read(anything(known.space), "high") + 2
    return f"{number(low)}+" if open_ended else f"{number(low)}-{number(high)}"


def with_call(rule: CompiledRule) -> dict[str, Node]:
    """The variables that a rule's `when` and `says` can use."""
    return {**rule.variables, "call": rule.scope.dialect.nodes.make("var", CALL, (), "call")}


def says(candidate: Candidate, state: AuctionState, known: HandSet, language: str | None) -> str:
    """A rule's own words, with its gaps filled in, and translated if the sheet has a translation."""
    rule, book = candidate.rule, state.books[0]
    text = rule.says
    if language and text in book.program.translations.get(language, {}):
        text = book.program.translations[language][text]
    else:
        language = rule.language
    args = *state.as_rules_see(candidate.call), *candidate.values
    pieces = []
    for piece in wording.parse(Source(text), rule.scope, with_call(rule)) if "{" in text else [text]:
        if isinstance(piece, str):
            pieces.append(piece)
        elif piece.hand:
            pieces.append(
                span(
                    book.code.queries[book.functions.term(piece, rule.params)(*args)], known, names(language)
                )
            )
        else:
            pieces.append(
                _word(piece.type, book.functions.value(piece, rule.params)(*args), book, names(language))
            )
    return "".join(pieces)


def _word(kind: str, value: Any, book: Rulebook, language: Names) -> str:
    if kind == SUIT:
        return language.strains.get(value, "")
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


def summary(turn: Turn, language: Names) -> list[str]:
    """The main things that a player has shown: strength, shape, and cards held or denied."""
    book, known = turn.state.books[0], turn.reading.known
    blank = anything(known.space, known.shapes)
    facts = []
    queries = {}
    for name in book.program.scope.dialect.measures.headline:
        with suppress(BidsysError):  # the sheet may have redefined it to depend on the auction
            queries[name] = book.queries[name]
    queries |= {label(quantity, book): book.code.queries[quantity] for quantity in _counts(turn)}
    for written, query in queries.items():
        word, bracket, args = written.partition("(")
        name = language.phrase(word) + bracket + args
        if query.boolean:
            facts += [name] if query.read(known, "min") else []
        elif query.extent[known][:2] != query.extent[blank][:2] and (
            told := _telling(query, known, language)
        ):
            facts.append(f"{name} {told}")
    unknown = anything(book.space)
    for suit in SUITS:
        length = book.queries[f"length({suit})"]
        usual = length.read(unknown, "mean")
        if length.read(known, "min") >= int(usual) or length.read(known, "max") <= int(usual) + 1:
            facts.append(f"{SYMBOLS[suit]} {span(length, known, language)}")
    return facts + list(_cards(book, known, language))


def _telling(query: RangeQuery, known: HandSet, language: Names) -> str:
    """A count's range as a player would give it: a limit that only freak hands reach says nothing."""
    (least, most, _), (low, _, high) = query.extent[known], query.spread[known]
    usual_low, _, usual_high = query.spread[anything(known.space)]
    floor, ceiling = least > 0 and low - least <= _NEAR, most - high <= _NEAR
    if ceiling and (floor or least == 0):
        return span(query, known, language)
    if floor:
        return f"{number(least)}+"
    if max(abs(low - usual_low), abs(high - usual_high)) >= _NEAR:
        return language.phrase("mostly {}", f"{number(low)}-{number(high)}")
    return ""


def _counts(turn: Turn | None) -> Iterator[Quantity]:
    """The sums by which the rules of a player's latest calls count the hand."""
    while turn:
        found = [
            quantity
            for source in turn.reading.sources[:1]
            for quantity in terms.quantities(
                turn.state.books[0].functions.term(source.rule.condition, source.rule.params)(
                    *turn.state.as_rules_see(source.call), *source.values
                )
            )
            if isinstance(quantity.variable, Sum) and not quantity.measure.boolean
        ]
        yield from list(dict.fromkeys(found))[:2]
        turn = None if found else turn.previous


def _cards(book: Rulebook, known: HandSet, language: Names) -> Iterator[str]:
    for verb, held in (("has {}", 1), ("denies {}", 0)):
        for suit in SUITS:
            if known.masks_near(holding(book.space, suit)) and book.queries[f"length({suit})"].read(
                known, "max"
            ):
                ranks = [
                    rank
                    for rank in book.game.deck.rank_words
                    if book.queries[f"has({rank}, {suit})"].read(known, "values") == (held,)
                ]
                if ranks:
                    yield language.phrase(verb, language.cards(ranks, suit))
