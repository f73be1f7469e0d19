"""Puts a rule's `says`, and what a player has shown, into words."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from bidsys.errors import BidsysError
from bidsys.games import SUITS, SYMBOLS
from bidsys.games.names import Names, names, number
from bidsys.rules.engine.candidates import Candidate
from bidsys.rules.engine.position import Position
from bidsys.rules.engine.turn import Turn
from bidsys.rules.language import wording
from bidsys.rules.language.nodes import CALL, NUMBER, RANK, SUIT, Node
from bidsys.rules.language.source import Source
from bidsys.rules.logic import terms
from bidsys.rules.logic.gauges import GAUGES, Gauge
from bidsys.rules.logic.knowledge import Knowledge, anything
from bidsys.rules.logic.variables import Quantity, Sum, holding
from bidsys.rules.sheets.rulebook import Rulebook
from bidsys.rules.sheets.rules import CompiledRule

_OPEN_ENDED = 4  # a range whose top is this close to the most that the shapes allow has no top worth telling
_NEAR = 3  # a limit this close to the likely range is worth telling


def span(gauge: Gauge, known: Knowledge, language: Names) -> str:
    """A range such as `15-17`, `5+`, `4` or `1 or 4`."""
    low, high = gauge.read(known, "min"), gauge.read(known, "max")
    if low == high:
        return number(low)
    if high - low > 1 and len(gauge.read(known, "values")) == 2:
        return language.phrase("{} or {}", number(low), number(high))
    most = gauge.read(anything(known.space, known.shapes), "max")
    open_ended = high >= most - _OPEN_ENDED and high > gauge.read(anything(known.space), "high") + 2
    return f"{number(low)}+" if open_ended else f"{number(low)}-{number(high)}"


def with_call(rule: CompiledRule) -> dict[str, Node]:
    """The variables that a rule's `when` and `says` can use."""
    return {**rule.variables, "call": rule.scope.dialect.nodes.make("var", CALL, (), "call")}


def says(candidate: Candidate, position: Position, known: Knowledge, language: str | None) -> str:
    """A rule's own words, with its gaps filled in, and translated if the sheet has a translation."""
    rule, book = candidate.rule, position.books[0]
    text = rule.ref.written.says
    if language and text in book.translations.get(language, {}):
        text = book.translations[language][text]
    else:
        language = rule.language
    args = *position.asking(candidate.call), *candidate.values
    pieces = []
    for piece in wording.parse(Source.typed(text), rule.scope, with_call(rule)) if "{" in text else [text]:
        if isinstance(piece, str):
            pieces.append(piece)
        elif piece.hand:
            pieces.append(
                span(GAUGES[book.space, rule.function("term", piece)(*args)], known, names(language))
            )
        else:
            pieces.append(_word(piece.type, rule.function("value", piece)(*args), book, names(language)))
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
    book, known = turn.position.books[0], turn.reading.known
    blank = anything(known.space, known.shapes)
    facts = []
    gauges = {}
    for name in book.scope.dialect.measures.headline:
        with suppress(BidsysError):  # the sheet may have redefined it to depend on the auction
            gauges[name] = book.gauges[name]
    gauges |= {label(quantity, book): GAUGES[book.space, quantity] for quantity in _counts(turn)}
    for written, gauge in gauges.items():
        word, bracket, args = written.partition("(")
        name = language.phrase(word) + bracket + args
        if gauge.boolean:
            facts += [name] if gauge.read(known, "min") else []
        elif gauge.extent[known][:2] != gauge.extent[blank][:2] and (
            told := _telling(gauge, known, language)
        ):
            facts.append(f"{name} {told}")
    unknown = anything(book.space)
    for suit in SUITS:
        length = book.gauges[f"length({suit})"]
        usual = length.read(unknown, "mean")
        if length.read(known, "min") >= int(usual) or length.read(known, "max") <= int(usual) + 1:
            facts.append(f"{SYMBOLS[suit]} {span(length, known, language)}")
    return facts + list(_cards(book, known, language))


def _telling(gauge: Gauge, known: Knowledge, language: Names) -> str:
    """A count's range as a player would give it: a limit that only freak hands reach says nothing."""
    (least, most, _), (low, _, high) = gauge.extent[known], gauge.spread[known]
    usual_low, _, usual_high = gauge.spread[anything(known.space)]
    floor, ceiling = least > 0 and low - least <= _NEAR, most - high <= _NEAR
    if ceiling and (floor or least == 0):
        return span(gauge, known, language)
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
                source.rule.function("term", source.rule.condition)(
                    *turn.position.asking(source.call), *source.values
                )
            )
            if isinstance(quantity.variable, Sum) and not quantity.measure.boolean
        ]
        yield from list(dict.fromkeys(found))[:2]
        turn = None if found else turn.position.players[0].turn


def _cards(book: Rulebook, known: Knowledge, language: Names) -> Iterator[str]:
    for verb, held in (("has {}", 1), ("denies {}", 0)):
        for suit in SUITS:
            if known.family(holding(book.space, suit)) and book.gauges[f"length({suit})"].read(known, "max"):
                ranks = [
                    rank
                    for rank in book.game.deck.rank_words
                    if book.gauges[f"has({rank}, {suit})"].read(known, "values") == (held,)
                ]
                if ranks:
                    yield language.phrase(verb, language.cards(ranks, suit))
