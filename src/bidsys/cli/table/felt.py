"""The four hands and the trick between them."""

from collections.abc import Collection

from bidsys.cli.table.canvas import CARD, CHOSEN, FADED, FELT, RED_ON_LIGHT, Canvas
from bidsys.cli.table.words import Words
from bidsys.games import SUITS, SYMBOLS, Card
from bidsys.table.round import Move, Round

WIDTH, HEIGHT = 49, 15
_NARROW = 16
_TRICK = (22, 8), (18, 7), (22, 6), (26, 7)
"""Where each card of a trick lies, clockwise from the bottom."""


def draw(now: Round, seat: str, words: Words, *, open_cards: bool, cursor: Move | None) -> Canvas:
    """The table as the person at a seat sees it. The hand for which they choose is at the bottom."""
    canvas, seats = Canvas(WIDTH, HEIGHT, FELT), now.game.seats
    first = seats.index(now.controlled(seat))
    around = seats[first:] + seats[:first]
    seen = seats if open_cards or now.is_over else now.seen_from(seat)
    for place, each in enumerate(around):
        held = now.deal[each].cards if now.is_over else now.held(each)
        wide = place % 2 == 0
        width = max(_NARROW + 3, 3 * max(now.deal[each].shape) + 4) if wide and each in seen else _NARROW
        x = (WIDTH - width + 1) // 2 if wide else 1 if place == 1 else WIDTH - width - 1
        y = (10, 5, 0, 5)[place]
        _name(canvas, x, y, now, each, seat, words)
        if each not in seen:
            for row in (1, 2):
                canvas.put(x + 1, y + row, "▐" * len(held), "#93b4e8 on #1e3a8a")
            continue
        legal = now.legal() if isinstance(cursor, Card) and each == now.turn else ()
        for row, suit in enumerate(SUITS, y + 1):
            canvas.put(x, row, f" {SYMBOLS[suit]}".ljust(width), CARD, red=RED_ON_LIGHT)
            cards = [card for card in held if card.suit == suit]
            if wide:
                _spread(canvas, x + 2, row, cards, words, legal, cursor)
            else:
                ranks = [words.rank(card.rank) for card in cards]
                line = " ".join(ranks) if len(" ".join(ranks)) <= width - 3 else "".join(ranks)
                canvas.put(x + 3 - (len(line) > width - 3), row, line, _ink(CARD, suit))
    _trick(canvas, now, around, words)
    return canvas


def _ink(style: str, suit: str) -> str:
    return f"{style} {RED_ON_LIGHT * (suit in 'HD')}"


def _name(canvas: Canvas, x: int, y: int, now: Round, each: str, seat: str, words: Words) -> None:
    roles = {now.play.dummy: "dummy", now.play.declarer: "declarer"} if now.play else {seat: "you"}
    name = f" {words.seat(each)} "
    canvas.put(x, y, name, "bold #ffffff on #b91c1c" if now.auction.is_vulnerable(each) else "bold")
    canvas.put(x + len(name), y, words(roles.get(each, "")), "#a7d7b5")
    if each == now.turn and not now.is_over:
        canvas.put(x - 1, y, "►", "bold #fde047")


def _spread(
    canvas: Canvas,
    x: int,
    y: int,
    cards: list[Card],
    words: Words,
    legal: Collection[Move],
    cursor: Move | None,
) -> None:
    """A suit with room to click each card. Those that may not be played are faded."""
    for card in cards:
        rank = words.rank(card.rank)
        style = FADED if legal and card not in legal else _ink(CHOSEN if card == cursor else CARD, card.suit)
        canvas.put(x, y, f"[{rank}]" if card == cursor else f" {rank} ", style, card)
        x += len(rank) + 2


def _trick(canvas: Canvas, now: Round, around: tuple[str, ...], words: Words) -> None:
    """The trick in progress. A complete one stays, with its winner marked, until the next lead."""
    play = now.play
    if play is None or not play.cards or now.is_over:
        return
    winner = None if play.trick else play.tricks[-1].winner
    for seat, card in play.played[-(len(play.trick) or len(around)) :]:
        x, y = _TRICK[around.index(seat)]
        style = FADED if winner and seat != winner else f"bold {CARD}"
        canvas.put(x, y, f" {words.move(card)}".ljust(5), _ink(style, card.suit))
