"""A convention card as a page that prints on two sheets, and as plain text."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from bidsys.authoring.card.carding import CardingRow
from bidsys.authoring.card.model import Card, Entry, Line, Opening
from bidsys.games.names import Names
from bidsys.render.card_fit import Cell, Column, Table
from bidsys.templates import render_page
from bidsys.translations import N_

_WIDTH, _HEIGHT = 748, 534  # in points: what both A4 and Letter leave, as in card.css
_COLUMNS = ((228, 270, 240), (256, 252, 230), (206, 286, 246))
_ATTEMPTS = (
    *((size, 9) for size in (9.0, 8.5, 8.0, 7.5)),
    *((7.0, 2), (6.75, 1), (6.5, 1), (6.25, -1)),
)
"""The sizes of the text, each with the highest detail that must fit at that size."""

_OPENINGS = (
    *(N_("Bid"), N_("Art."), N_("Min. cards"), N_("Neg. X thru"), N_("Description")),
    *(N_("Responses and raises"), N_("Subsequent action"), N_("Seat, passed hand, competition")),
)
_SHARES = [
    (4, 3, 4, 5, *wide) for wide in ((13, 31, 20, 20), (11, 34, 21, 18), (10, 31, 26, 17), (32, 32, 10, 10))
]
_DEFENSIVE = (
    *("overcalls", "notrump_overcall", "jump_overcalls", "cue_bids"),
    *("against_notrump", "against_preempts", "against_strong", "over_double"),
)


@dataclass(frozen=True, slots=True)
class CardPage:
    """A card in HTML.

    Attributes:
        left_out: How many entries did not fit. The page shows `…` in their place.
    """

    html: str
    left_out: int


def card_page(card: Card) -> CardPage:
    """A card as one HTML file, in the largest text that fits it on two pages of A4 or Letter."""
    words = Names(card.language)
    sides = [
        _fitted([partial(_front, card, words, widths) for widths in _COLUMNS]),
        _fitted([partial(_back, card, words, shares) for shares in _SHARES]),
    ]
    left_out = sum(column.lost for _, columns in sides for column in columns)
    html = render_page(
        "card.html",
        card=card,
        words=words,
        sides=sides,
        key=_key(card, words),
    )
    return CardPage("".join(html), left_out)


def card_text(card: Card) -> Iterator[str]:
    """The lines of a whole card, for a terminal."""
    words = Names(card.language)
    for column in (*_front(card, words), *_back(card, words)):
        for table in column.tables:
            yield from (f"\n{title}" for title in (table.band.upper(), table.title) if title)
            for row in table.rows:
                shown = row[:1] if table.labelled else row
                yield from (
                    f"  {line}".removesuffix(": ") for cell in shown for line in cell.lines if str(line)
                )
                for head, cell in zip(table.heads[1:], row[1:], strict=False):
                    if cell.lines:
                        yield f"    {head.lines[0]}" + "\n      ".join(map(str, cell.lines))
    yield f"\n{_key(card, words)}"


def _key(card: Card, words: Names) -> str:
    key = words("!: alerted; (1♥): their call; F1: forcing for one round; FG: forcing to game")
    return f"{key}. {card.carding.key}."


def _fitted(layouts: Sequence[Callable[[], list[Column]]]) -> tuple[float, list[Column]]:
    """The size of a side's text, and the layout that loses least at that size."""
    for size, keep in _ATTEMPTS:
        tried = [layout() for layout in layouts]
        if fitting := [columns for columns in tried if all(column.fit(size, keep) for column in columns)]:
            break
    return size, min(fitting or tried, key=lambda columns: sum(column.lost for column in columns))


def _text(text: str) -> Cell:
    return Cell([Line("", (Entry("", text),))] * bool(text))


def _label(text: str) -> Cell:
    return Cell([Line(text, ())] * bool(text))


def _boxes(card: Card, band: str, names: Sequence[str]) -> list[Table]:
    boxes = [card.boxes[name] for name in names if name in card.boxes]
    tables = [Table([[Cell(list(box.lines))]], box.title) for box in boxes]
    tables[0].band = band
    return tables


def _front(card: Card, words: Names, widths: Sequence[int] = _COLUMNS[0]) -> list[Column]:
    """The three columns, in reading order. The first is printed on the right, as on the WBF's card."""
    players = [[_text(name)] for name in card.players] or [[Cell([Line("", ())] * 3)] for _ in range(2)]
    summary = [
        Table(players, words("Players"), band=f"{words('Convention card')} · {card.name}"),
        *_boxes(card, words("System summary"), ("approach", "special", "other")),
    ]
    defensive = _boxes(card, words("Defensive and competitive bidding"), _DEFENSIVE)
    carding = card.carding
    play = [
        _carding([carding.style, *carding.leads], words("Lead"), words, band=words("Leads and signals")),
        _carding(carding.signals, words("Signals"), words),
        *_boxes(
            card, words("Doubles and competition"), ("takeout_doubles", "special_doubles", "over_overcall")
        ),
    ]
    return [Column(*each, _HEIGHT) for each in zip((summary, defensive, play), widths, strict=True)]


def _carding(rows: Sequence[CardingRow], title: str, words: Names, band: str = "") -> Table:
    heads = [_label(text) for text in (title, words("Against a suit"), words("Against notrump"))]
    cells = [
        [
            _label(row.label),
            _text(row.suit or "–"),
            _text(words("the same") if row.suit == row.notrump != "" else row.notrump or "–"),
        ]
        for row in rows
    ]
    return Table(cells, band=band, widths=(22, 42, 36), heads=heads, labelled=True)


def _back(card: Card, words: Names, shares: tuple[int, ...] = _SHARES[0]) -> list[Column]:
    heads, rows = [_label(words(head)) for head in _OPENINGS], list(map(_opening, card.openings))
    table = Table(rows, widths=shares, heads=heads, labelled=True, band=words("Opening bids"))
    slam = card.boxes["slam"]
    half = (len(slam.lines) + 1) // 2
    halves = [Cell(list(lines)) for lines in (slam.lines[:half], slam.lines[half:]) if lines]
    return [
        Column(
            [table, Table([halves], slam.title, widths=(100 // len(halves),) * len(halves))], _WIDTH, _HEIGHT
        )
    ]


def _opening(opening: Opening) -> list[Cell]:
    texts = (
        "✓" * opening.artificial,
        "" if opening.length is None else str(opening.length),
        opening.negative_doubles,
    )
    mark = "!" * opening.description[0].entries[0].alert
    calls = " ".join(call + mark for call in opening.call.split("/"))
    lines = opening.description, opening.responses, opening.later, opening.differences
    return [_label(calls), *map(_text, texts), *(Cell(list(each)) for each in lines)]
