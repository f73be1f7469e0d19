"""The main facts that a player has shown, in words that could be given to an opponent."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from itertools import combinations
from typing import NamedTuple

import numpy as np

from bidsys.errors import BidsysError
from bidsys.eval.measure import Measure, SumMeasure
from bidsys.games import SUITS
from bidsys.games.names import Names, number
from bidsys.rules.engine.rulebook import Rulebook
from bidsys.rules.engine.state import Turn
from bidsys.rules.engine.words import runs, span
from bidsys.rules.logic import terms
from bidsys.rules.logic.grid import Array, flags
from bidsys.rules.logic.hand_set import HandSet, anything
from bidsys.rules.logic.queries import RangeQuery
from bidsys.rules.logic.terms import Term
from bidsys.rules.logic.variables import MeasuredHand, Quantity, Sum, holding

_NEAR = 3  # a limit this close to the likely range is worth telling
_TELLING = 0.7  # a choice of suits is told if it is true of a smaller share of what the other facts allow


class Fact(NamedTuple):
    """Something that a player has shown, and a test of whether it is true of a hand."""

    text: str
    fits: Callable[[MeasuredHand], bool]


def facts_of(turn: Turn, language: Names) -> list[Fact]:
    """Strength, shape, and cards held or denied. A call with two ranges of strength gives each its own."""
    book, known = turn.state.books[0], turn.reading.known
    counts: dict[Term, tuple[Measure, tuple[str, ...]]] = {}
    for name in (measures := book.program.scope.dialect.measures).headline:
        with suppress(BidsysError):  # the sheet may have redefined it to depend on the auction
            counts[book.terms[name]] = measures.named(name)[0], ()
    ways = list(_by_strength(book, known, next(iter(counts)))) if counts else []
    counts |= {quantity: (quantity.measure, quantity.args) for quantity in _counted(turn)}

    def facts(hands: HandSet) -> list[Fact]:
        found = [*_counts(book, hands, counts, language), *_shape(book, hands, language)]
        found += _cards(book, hands, language)
        return list({fact.text: fact for fact in found}.values())

    if len(ways) < 2 or len({hands.shapes for hands in ways}) == 1:
        return facts(known)
    each = [facts(hands) for hands in ways]
    common = set.intersection(*({fact.text for fact in way} for way in each))
    texts = [", ".join(own) for way in each if (own := [f.text for f in way if f.text not in common])]
    if len(texts) < len(each):
        return facts(known)
    either = Fact(
        language("either {}; or {}", "; ".join(texts[:-1]), texts[-1]),
        lambda hand: any(all(fact.fits(hand) for fact in way) for way in each),
    )
    return [either, *(fact for fact in each[0] if fact.text in common)]


def _by_strength(book: Rulebook, known: HandSet, strength: Term) -> Iterator[HandSet]:
    found = runs(book.code.queries[strength], known)
    for low, high in found if len(found) > 1 else ():
        within = terms.build("and", [terms.build(">=", [strength, low]), terms.build("<=", [strength, high])])
        if hands := known.meeting(book.code.conditions.of_term[within]):
            yield hands


def _fact(text: str, book: Rulebook, term: Term, known: HandSet) -> Fact:
    return Fact(text, partial(_is_among, term, book.code.queries[term].read(known, "values")))


def _is_among(term: Term, values: tuple[float, ...], hand: MeasuredHand) -> bool:
    return terms.value_for(term, hand) in values


def _counts(
    book: Rulebook, known: HandSet, counts: dict[Term, tuple[Measure, tuple[str, ...]]], language: Names
) -> Iterator[Fact]:
    blank = anything(known.space, known.shapes)
    for term, (measure, args) in counts.items():
        query = book.code.queries[term]
        if not isinstance(measure, SumMeasure):
            if query.read(known, "min"):
                yield _fact(language(measure.name), book, term, known)
        elif query.extent[known] != query.extent[blank] and (told := _telling(query, known, language)):
            text = language.counted(
                measure.phrases, told[0], *(language.strains.get(arg, "") for arg in args)
            )
            yield _fact(text if told[1] else language("mostly {}", text), book, term, known)


def _telling(query: RangeQuery, known: HandSet, language: Names) -> tuple[str, bool] | None:
    """A count's range as a player would give it, and whether it is certain.

    A limit that only freak hands reach says nothing.
    """
    (least, most, _), (low, _, high) = query.extent[known], query.spread[known]
    usual_low, _, usual_high = query.spread[anything(known.space)]
    floor, ceiling = least > 0 and low - least <= _NEAR, most - high <= _NEAR
    if ceiling and (floor or least == 0):
        return span(query, known, language), True
    if floor:
        return f"{number(least)}+", True
    if max(abs(low - usual_low), abs(high - usual_high)) >= _NEAR:
        return f"{number(low)}-{number(high)}", False
    return None


def _counted(turn: Turn | None) -> Iterator[Quantity]:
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


def _shape(book: Rulebook, known: HandSet, language: Names) -> Iterator[Fact]:
    patterns: tuple[int, ...] = (
        book.queries["pattern"].read(known, "values") if known.shapes.bit_count() in range(2, 25) else ()
    )
    pattern = str(patterns[0]) if len(patterns) == 1 and len(str(patterns[0])) == len(SUITS) else ""
    if pattern:
        yield _fact(language("{} shape", "-".join(pattern)), book, book.terms["pattern"], known)
    for suit in SUITS:
        term = book.terms[f"length({suit})"]
        length = book.code.queries[term]
        usual = int(length.read(anything(book.space), "mean"))
        values = length.read(known, "values")
        if (values[0] >= usual or values[-1] <= usual + 1) and {*map(str, values)} != set(pattern):
            yield _fact(language.length(span(length, known, language), suit), book, term, known)
    if not pattern:
        yield from _choice_of_suits(known, language)


def _choice_of_suits(known: HandSet, language: Names) -> Iterator[Fact]:
    """That one of some suits is long, where the calls do not tell which."""
    space = known.space
    allowed = flags(known.shapes, len(space.shapes)).astype(bool)
    lengths: Array = np.array([space.lengths[suit] for suit in SUITS])
    least, most = lengths[:, allowed].min(axis=1), lengths[:, allowed].max(axis=1)
    told = space.odds * ((lengths >= least[:, None]) & (lengths <= most[:, None])).all(axis=0)
    shortest = space.deck.hand_size // len(SUITS) + 1
    for size in range(2, len(SUITS) + 1):
        choices = []
        for group in map(list, combinations(range(len(SUITS)), size)):
            longest = lengths[group].max(axis=0)
            long = int(longest[allowed].min())
            share = told[longest >= long].sum() / told.sum()
            if long >= shortest + (size > 2) and least[group].max() < long and share < _TELLING:
                choices.append((share, long, group))
        if choices:
            _, long, group = min(choices)
            figure = str(long) if (lengths[group] == long).any(axis=0)[allowed].all() else f"{long}+"
            if size == len(SUITS):
                text = language("a suit of {} cards", figure)
            else:
                text = language.either(
                    [language.length(figure, SUITS[place]) for place in sorted(group, reverse=True)]
                )
            yield Fact(text, partial(_has_long_suit, group, long))
            return


def _has_long_suit(places: list[int], long: int, hand: MeasuredHand) -> bool:
    return any(hand.cards.shape[place] >= long for place in places)


def _cards(book: Rulebook, known: HandSet, language: Names) -> Iterator[Fact]:
    suits = [
        suit
        for suit in SUITS
        if known.masks_near(holding(book.space, suit)) and book.queries[f"length({suit})"].read(known, "max")
    ]
    letters = book.game.deck.rank_words
    for held in (True, False):
        for suit in list(suits):
            ranks = [
                each
                for each in letters
                if book.queries[f"has({each}, {suit})"].read(known, "values") == (held,)
            ]
            if ranks:
                text = language.phrase("has {}" if held else "denies {}", language.cards(ranks, suit))
                yield Fact(text, partial(_holds_all, suit, [letters[rank] for rank in ranks], held))
            if held and len(ranks) == book.queries[f"length({suit})"].read(known, "max"):
                suits.remove(suit)  # that is the whole holding


def _holds_all(suit: str, ranks: list[str], held: bool, hand: MeasuredHand) -> bool:
    return all((rank in hand.cards[suit]) == held for rank in ranks)
