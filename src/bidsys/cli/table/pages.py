"""The longer texts that every game has: the help, and the review of a deal."""

from collections.abc import Sequence

from rich.table import Table as Grid
from rich.text import Text

from bidsys.cli.table.canvas import LIT
from bidsys.cli.table.look import Look
from bidsys.cli.table.readings import Reading
from bidsys.cli.table.words import Words, text
from bidsys.games import SUITS, SYMBOLS
from bidsys.play import Play
from bidsys.table.round import Round

_WIDTH = 72
HELP = (
    ("Arrows", "Move to a call or a card. The meaning of a call shows before you make it."),
    ("Enter", "Makes the call or plays the card. It also goes on to the next step or deal."),
    ("Typing", ""),
    ("Mouse", "Point at a call to read it. Click to make it, or to play a card."),
    ("? or i", "A hint with its reason, and why not the bid under the cursor."),
    ("u", "Takes back your last call, card or claim."),
    ("l", "Claims or concedes the tricks that are left."),
    ("e", "Every call with its meaning, and every trick."),
    ("Space", "Shows or hides all the hands."),
    ("o", "The computer plays for you, to the end of the deal."),
    ("y", "Step mode: each of the computer's moves waits for Enter."),
    ("b", "The same deal again. It is not scored again."),
    ("f", "The score sheet."),
    ("m, Esc", "The menu: deals, dealer, systems and files."),
    ("^Q", "Quits. The game is saved after every move."),
)


def help_page(look: Look, words: Words) -> Grid:
    """Each key and its effect."""
    grid = Grid.grid(padding=(0, 2))
    for key, effect in HELP:
        grid.add_row(
            text(look.replay_key if key == "b" else words(key), LIT), text(words(effect or look.typing))
        )
    return grid


def review(now: Round, readings: Sequence[Reading], words: Words, open_cards: bool) -> list[Text]:
    """The hands as they were dealt if they may be seen, each call with its meaning, and each trick."""
    lines = [*_hands(now, words), Text()] if open_cards or now.is_over else []
    if exposed := now.auction.exposed:
        lines += [text(f"{words('Face up')}  {' '.join(map(words.move, now.in_order(exposed)))}"), Text()]
    for reading in readings:
        first, *others = reading.lines(words)
        lines += [first, *(Text("  ") + line for line in others)]
    if not readings:
        lines.append(text(words("Nobody has called yet.")))
    if now.play:
        lines += [Text(), text(words.contract(now), "bold"), *_tricks(now.play, words)]
    return lines


def _hands(now: Round, words: Words) -> list[Text]:
    def holding(seat: str, suit: str) -> str:
        ranks = [words.rank(card.rank) for card in now.in_order(now.deal[seat]) if card.suit == suit]
        gap = " " * (len(" ".join(ranks)) < width - 2)
        return f"{SYMBOLS[suit]} {gap.join(ranks) or '-'}"

    seats = now.game.seats
    width = _WIDTH // len(seats)
    rows = [list(map(words.seat, seats)), *([holding(seat, suit) for seat in seats] for suit in SUITS)]
    return [text("".join(cell.ljust(width) for cell in row).rstrip()) for row in rows]


def _tricks(play: Play, words: Words) -> list[Text]:
    lines, size = [], len(play.game.seats)
    room = max(len(words.seat(seat)) for seat in play.game.seats)
    for number, start in enumerate(range(0, len(play.cards), size)):
        winner = play.tricks[number].winner if number < len(play.tricks) else None
        played = play.played[start : start + size]
        cells = (
            text(f"{words.seat(seat):>{room}} {words.move(card):<5}", LIT * (seat == winner))
            for seat, card in played
        )
        said = [word for seat, card, word in play.announced if (seat, card) in played]
        lines.append(Text(f"{number + 1:>2}. ") + Text(" ").join([*cells, *map(text, said)]))
    if play.claimed is not None:
        lines.append(text(words("Tricks to {} by the claim: {}", words.team(play.takers), play.claimed)))
    return lines
