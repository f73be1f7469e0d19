"""The measures of a game, and their values for a hand, as text and as JSON."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import product

from bidsys.eval.measure import Measure
from bidsys.eval.registry import measures
from bidsys.games import SUITS, SYMBOLS, Game, Hand
from bidsys.games.names import number
from bidsys.render import diagrams
from bidsys.render.text import TextPage
from bidsys.render.words import Words

_CELL = 6


def _topics(game: Game) -> dict[str, list[Measure]]:
    topics: dict[str, list[Measure]] = {}
    for measure in measures(game.name):
        topics.setdefault(measure.topic, []).append(measure)
    return topics


def measures_json(words: Words) -> dict[str, object]:
    """What each measure of the game counts."""
    listed = [
        {"name": each.name, "signature": each.signature, "topic": topic, "doc": words(each.doc)}
        for topic, group in _topics(words.game).items()
        for each in group
    ]
    return {"measures": listed}


def values_json(hand: Hand, game: Game) -> dict[str, object]:
    """Every measure of a hand, under names such as `hcp` and `has(ace, S)`."""
    every = (measure for group in _topics(game).values() for measure in group)
    values = {_written(each.name, args): value for each in every for args, value in _values(each, hand, game)}
    return {"hand": str(hand), "measures": values}


def _values(measure: Measure, hand: Hand, game: Game) -> Iterator[tuple[tuple[str, ...], float]]:
    """A measure's value for each choice of its arguments, which come as a sheet writes them."""
    letters = {
        "suit": {suit: suit for suit in SUITS},
        "strain": {strain: strain for strain in (*SUITS, *_other_strains([measure], game))},
        "rank": hand.deck.rank_words,
    }
    for args in product(*(letters[param] for param in measure.params)):
        value = measure(hand, *(letters[param][arg] for param, arg in zip(measure.params, args, strict=True)))
        yield args, bool(value) if measure.boolean else int(value) if value % 1 == 0 else float(value)


def _other_strains(group: Iterable[Measure], game: Game) -> list[str]:
    """The strains that are no suits, if any of some measures takes them."""
    taken = any("strain" in measure.params for measure in group)
    return [strain for strain in game.strains if taken and strain not in SUITS]


def _written(name: str, args: Sequence[str]) -> str:
    return f"{name}({', '.join(args)})" if args else name


def show_measures(page: TextPage, words: Words) -> None:
    """Add the game's measures by topic, each with what it counts."""
    page.line(words("In these names x is a suit: S, H, D or C."))
    if others := _other_strains(measures(words.game.name), words.game):
        page.line(words("Where x is the strain, it can also be {}.", words(" or ").join(others)))
    for topic, group in _topics(words.game).items():
        page.line()
        page.line(words(topic), "bold")
        page.table([(measure.signature, words(measure.doc)) for measure in group])


def _rows(group: Sequence[Measure], hand: Hand, words: Words) -> dict[str, dict[str, str]]:
    """A topic's cells by row and column. A last argument that is a suit or a strain is the column."""
    rows: dict[str, dict[str, str]] = {}
    for measure in group:
        by_suit = measure.params[-1:] in (("suit",), ("strain",))
        for args, value in _values(measure, hand, words.game):
            row, column = (args[:-1], args[-1]) if by_suit else (args, "")
            text = words("yes" if value else "no") if measure.boolean else number(value)
            rows.setdefault(_written(measure.name, row), {})[column] = text
    return rows


def show_values(page: TextPage, words: Words, hand: Hand) -> None:
    """Add a hand, and a table of its measures with a column for each strain."""
    game, topics = words.game, _topics(words.game)
    page.lines(diagrams.hand_lines(hand, words, " "))
    tables = {topic: _rows(group, hand, words) for topic, group in topics.items()}
    width = max(len(name) for rows in tables.values() for name in rows) + 2
    columns = ("", *SUITS, *_other_strains(measures(game.name), game))

    def show(name: str, cells: dict[str, str], style: str = "") -> None:
        texts = (page.fit(cells.get(column, "")).rjust(_CELL) for column in columns)
        page.line(name.ljust(width) + "".join(texts), style)

    for topic, rows in tables.items():
        page.line()
        others = {strain: strain for strain in _other_strains(topics[topic], game)}
        show(words(topic), {"": words("hand"), **SYMBOLS, **others}, "bold")
        for name, cells in rows.items():
            show(f"  {name}", cells)
