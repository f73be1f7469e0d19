"""Draws the green table top: the hands, the face-up cards, and the trick between them."""

from collections.abc import Collection, Mapping, Sequence

from bidsys.games import SUITS, SYMBOLS, Call, Card
from bidsys.play import Play
from bidsys.play.laws import laws_of
from bidsys.table.table_deal import Move, TableDeal
from bidsys.tui.canvas import CARD, CHOSEN, FADED, FELT, HIGHLIGHT, RED_ON_LIGHT, Canvas
from bidsys.tui.words import TableWords

WIDTH, HEIGHT = 49, 15
_LEFT, _MIDDLE, _RIGHT = range(3)
_PLACES = {
    3: ((_MIDDLE, 10, 22, 8), (_LEFT, 5, 18, 6), (_RIGHT, 5, 26, 6)),
    4: ((_MIDDLE, 10, 22, 8), (_LEFT, 5, 18, 7), (_MIDDLE, 0, 22, 6), (_RIGHT, 5, 26, 7)),
    5: ((_MIDDLE, 10, 22, 9), (_LEFT, 5, 17, 8), (_LEFT, 0, 18, 6), (_RIGHT, 0, 26, 6), (_RIGHT, 5, 27, 8)),
    6: (
        *((_MIDDLE, 10, 22, 9), (_LEFT, 5, 17, 8), (_LEFT, 0, 17, 6)),
        *((_MIDDLE, 0, 22, 5), (_RIGHT, 0, 27, 6), (_RIGHT, 5, 27, 8)),
    ),
}
"""Clockwise from the bottom: each hand's column and line, and where its card lies in the trick."""
_PALE = "#a7d7b5"


def draw(
    now: TableDeal,
    seat: str,
    words: TableWords,
    roles: Mapping[str, str],
    *,
    open_cards: bool,
    cursor: Move | None,
) -> Canvas:
    """The table as the person at a seat sees it. The hand for which they choose is at the bottom.

    The cards stand in the order of the bid under the cursor, or else of the last bid.
    """
    canvas, seats = Canvas(WIDTH, HEIGHT, FELT), now.game.seats
    first = seats.index(now.controlled(seat))
    around = seats[first:] + seats[:first]
    seen = seats if open_cards or now.is_over else now.seen_from(seat)
    strain = cursor.strain if isinstance(cursor, Call) else ""
    narrow = 16 if len(seats) == 4 else 15
    for each, (column, y, _, _) in zip(around, _PLACES[len(seats)], strict=True):
        held = now.in_order(now.deal[each] if now.is_over else now.held(each), strain)
        wide = each in seen and column == _MIDDLE and (each == around[0] or len(seats) == 4)
        width = max(19, 3 * max(now.deal[each].shape) + 4) if wide else narrow
        x = (1, (WIDTH - width + 1) // 2, WIDTH - width - 1)[column]
        _name(canvas, x, y, now, each, words(roles.get(each, "")), words)
        if wide:
            legal = now.legal() if isinstance(cursor, Card) and each == now.turn else ()
            _spread(canvas, x, y + 1, width, held, words, legal, cursor)
        elif each in seen:
            _packed(canvas, x, y + 1, width, held, words)
        else:
            for row in (1, 2):
                canvas.put(x + 1, y + row, "▐" * len(held), "#93b4e8 on #1e3a8a")
    if exposed := now.in_order(now.auction.exposed, strain):
        canvas.put(19, 0, words("Face up"), _PALE)
        _packed(canvas, 18, 1, 13, exposed, words, voids=False)
    if now.play and not now.is_over:
        _trick(canvas, now.play, around, words)
    return canvas


def _suit_style(style: str, suit: str) -> str:
    return f"{style} {RED_ON_LIGHT * (suit in 'HD')}"


def _on_the_table(play: Play) -> Sequence[tuple[str, Card]]:
    """The trick in progress. A complete one stays until the next lead."""
    return play.played[-(len(play.trick) or len(play.game.seats)) :]


def _name(canvas: Canvas, x: int, y: int, now: TableDeal, seat: str, role: str, words: TableWords) -> None:
    """Draw a seat's name with its role, or with the belote that it announced in this trick."""
    name, play = f" {words.seat(seat)} ", now.play
    vulnerable = now.game.has_vulnerability and now.auction.is_vulnerable(seat)
    canvas.put(x, y, name, "bold #ffffff on #b91c1c" if vulnerable else "bold")
    fresh = play.announced if play and not now.is_over else ()
    said = [word for who, card, word in fresh if who == seat and play and (who, card) in _on_the_table(play)]
    canvas.put(x + len(name), y, *((said[0], CHOSEN) if said else (role, _PALE)))
    if seat == now.turn and not now.is_over:
        canvas.put(x - 1, y, "►", HIGHLIGHT)


def _packed(
    canvas: Canvas, x: int, y: int, width: int, cards: Sequence[Card], words: TableWords, voids: bool = True
) -> None:
    """Draw a hand compactly, with no cards to click."""
    suits = [suit for suit in SUITS if voids or any(card.suit == suit for card in cards)]
    for row, suit in enumerate(suits, y):
        canvas.put(x, row, f" {SYMBOLS[suit]}".ljust(width), CARD, red=RED_ON_LIGHT)
        ranks = [words.rank(card.rank) for card in cards if card.suit == suit]
        line = " ".join(ranks) if len(" ".join(ranks)) <= width - 3 else "".join(ranks)
        canvas.put(x + 3 - (len(line) > width - 3), row, line, _suit_style(CARD, suit))


def _spread(
    canvas: Canvas,
    x: int,
    y: int,
    width: int,
    cards: Sequence[Card],
    words: TableWords,
    legal: Collection[Move],
    cursor: Move | None,
) -> None:
    """Draw a hand with room to click each card. Illegal cards are faded."""
    _packed(canvas, x, y, width, (), words)
    for row, suit in enumerate(SUITS, y):
        column = x + 2
        for card in (card for card in cards if card.suit == suit):
            rank = words.rank(card.rank)
            style = (
                FADED
                if legal and card not in legal
                else _suit_style(CHOSEN if card == cursor else CARD, suit)
            )
            canvas.put(column, row, f"[{rank}]" if card == cursor else f" {rank} ", style, card)
            column += len(rank) + 2


def _trick(canvas: Canvas, play: Play, around: tuple[str, ...], words: TableWords) -> None:
    """Draw the trick, with a star on the winning card. The others fade once the trick is complete."""
    if not (played := _on_the_table(play)):
        return
    master = laws_of(play.game).winner([card for _, card in played], play.contract.strain)
    for index, (seat, card) in enumerate(played):
        _, _, x, y = _PLACES[len(around)][around.index(seat)]
        style = f"bold {CARD}" if play.trick or index == master else FADED
        canvas.put(
            x, y, f" {words.move(card)}{'*' * (index == master)}".ljust(5), _suit_style(style, card.suit)
        )
