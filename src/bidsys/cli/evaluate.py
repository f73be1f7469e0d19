"""`bidsys eval`: every measure of a hand, or the list of measures."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import product
from typing import Annotated

import typer

from bidsys.cli import diagrams, flags, labels
from bidsys.cli.labels import say
from bidsys.cli.screen import Screen
from bidsys.errors import BidsysError
from bidsys.eval.measure import Measure
from bidsys.eval.registry import measures
from bidsys.games import SUITS, SYMBOLS, Game, Hand
from bidsys.games.names import number

_CELL = 6


def command(
    cards: Annotated[str | None, typer.Argument(metavar="HAND", hidden=True)] = None,
    hand: flags.HandText = None,
    listing: Annotated[bool, typer.Option("--list", help="List the measures and what they count.")] = False,
    system: flags.SystemName = None,
    options: flags.Options = None,
    add: flags.With = None,
    drop: flags.Without = None,
    lang: flags.Lang = None,
    as_json: flags.Json = False,
) -> None:
    """Measure a hand, or list the measures that sheets can use.

    The hand is spades.hearts.diamonds.clubs. The measures are those of the system's game.

    \b
    bidsys eval AK432.Q32.QJ2.32
    bidsys eval --list
    """
    given = [text for text in (cards, hand) if text is not None]
    if len(given) + listing > 1:
        raise BidsysError("give one hand, or --list")
    game = flags.load_system(system, options, add, drop, lang).game
    topics: dict[str, list[Measure]] = {}
    for measure in measures(game.name):
        topics.setdefault(measure.topic, []).append(measure)
    every = [measure for group in topics.values() for measure in group]
    held = game.hand(given[0]) if given else None
    with Screen() as screen:
        if held is None and as_json:
            screen.json({"measures": [_about(measure, game, lang) for measure in every]})
        elif held is None:
            _show_list(screen, topics, game, lang)
        elif as_json:
            values = {_written(m.name, args): value for m in every for args, value in _values(m, held, game)}
            screen.json({"hand": str(held), "measures": values})
        else:
            _show_hand(screen, topics, held, game, lang)


def _about(measure: Measure, game: Game, lang: str | None) -> dict[str, str]:
    doc = labels.about(lang, measure, game.name)
    return {"name": measure.name, "signature": measure.signature, "topic": measure.topic, "doc": doc}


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


def _show_list(screen: Screen, topics: dict[str, list[Measure]], game: Game, lang: str | None) -> None:
    screen.line(say(lang, "In these names x is a suit: S, H, D or C."))
    if others := _other_strains(measures(game.name), game):
        screen.line(say(lang, "Where x is the strain, it can also be {}.", say(lang, " or ").join(others)))
    for topic, group in topics.items():
        screen.line()
        screen.line(say(lang, topic), "bold")
        screen.table([(measure.signature, labels.about(lang, measure, game.name)) for measure in group])


def _rows(group: Sequence[Measure], hand: Hand, game: Game, lang: str | None) -> dict[str, dict[str, str]]:
    """A topic's cells by row and column. A last argument that is a suit or a strain is the column."""
    rows: dict[str, dict[str, str]] = {}
    for measure in group:
        by_suit = measure.params[-1:] in (("suit",), ("strain",))
        for args, value in _values(measure, hand, game):
            row, column = (args[:-1], args[-1]) if by_suit else (args, "")
            text = say(lang, "yes" if value else "no") if measure.boolean else number(value)
            rows.setdefault(_written(measure.name, row), {})[column] = text
    return rows


def _show_hand(
    screen: Screen, topics: dict[str, list[Measure]], hand: Hand, game: Game, lang: str | None
) -> None:
    for line in diagrams.hand_lines(hand, " "):
        screen.line(line)
    tables = {topic: _rows(group, hand, game, lang) for topic, group in topics.items()}
    width = max(len(name) for rows in tables.values() for name in rows) + 2
    columns = ("", *SUITS, *_other_strains(measures(game.name), game))

    def show(name: str, cells: dict[str, str], style: str = "") -> None:
        texts = (screen.fit(cells.get(column, "")).rjust(_CELL) for column in columns)
        screen.line(name.ljust(width) + "".join(texts), style)

    for topic, rows in tables.items():
        screen.line()
        others = {strain: strain for strain in _other_strains(topics[topic], game)}
        show(say(lang, topic), {"": say(lang, "hand"), **SYMBOLS, **others}, "bold")
        for name, cells in rows.items():
            show(f"  {name}", cells)
