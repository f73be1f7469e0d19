"""The longer texts that every game has: the help, and the review of a deal."""

from collections.abc import Sequence

from rich.table import Table as Grid
from rich.text import Text

from bidsys.games import SUITS, SYMBOLS
from bidsys.play import Play
from bidsys.table.table_deal import TableDeal
from bidsys.translations import N_
from bidsys.tui.canvas import HIGHLIGHT
from bidsys.tui.game_ui import GameUI
from bidsys.tui.readings import Explanation
from bidsys.tui.words import TableWords, text

_WIDTH = 72
HELP = (
    (N_("Arrows"), N_("Move to a call or a card. The meaning of a call shows before you make it.")),
    (N_("Enter"), N_("Makes the call or plays the card. It also goes on to the next step or deal.")),
    (N_("Typing"), ""),
    (N_("Mouse"), N_("Point at a call to read it. Click to make it, or to play a card.")),
    (N_("? or i"), N_("A hint with its reason, and why not the bid under the cursor.")),
    ("u", N_("Takes back your last call, card or claim.")),
    ("l", N_("Claims or concedes the tricks that are left.")),
    ("e", N_("Every call with its meaning, and every trick.")),
    (N_("Space"), N_("Shows or hides all the hands.")),
    ("o", N_("The computer plays for you, to the end of the deal.")),
    ("y", N_("Step mode: each of the computer's moves waits for Enter.")),
    ("b", N_("The same deal again. It is not scored again.")),
    ("f", N_("The score sheet.")),
    (N_("m, Esc"), N_("The menu: deals, dealer, systems and files.")),
    ("^Q", N_("Quits. The game is saved after every move.")),
)


def help_page(ui: GameUI, words: TableWords) -> Grid:
    """Each key and its effect."""
    grid = Grid.grid(padding=(0, 2))
    for key, effect in HELP:
        grid.add_row(
            text(ui.replay_key if key == "b" else words(key), HIGHLIGHT), text(words(effect or ui.typing))
        )
    return grid


def review(
    now: TableDeal, readings: Sequence[Explanation], words: TableWords, open_cards: bool
) -> list[Text]:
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
        lines += [Text(), text(words.result(now), "bold"), *_tricks(now.play, words)]
    return lines


def _hands(now: TableDeal, words: TableWords) -> list[Text]:
    def holding(seat: str, suit: str) -> str:
        ranks = [words.rank(card.rank) for card in now.in_order(now.deal[seat]) if card.suit == suit]
        gap = " " * (len(" ".join(ranks)) < width - 2)
        return f"{SYMBOLS[suit]} {gap.join(ranks) or '-'}"

    seats = now.game.seats
    width = _WIDTH // len(seats)
    rows = [list(map(words.seat, seats)), *([holding(seat, suit) for seat in seats] for suit in SUITS)]
    return [text("".join(cell.ljust(width) for cell in row).rstrip()) for row in rows]


def _tricks(play: Play, words: TableWords) -> list[Text]:
    lines, size = [], len(play.game.seats)
    room = max(len(words.seat(seat)) for seat in play.game.seats)
    for number, start in enumerate(range(0, len(play.cards), size)):
        winner = play.tricks[number].winner if number < len(play.tricks) else None
        played = play.played[start : start + size]
        cells = (
            text(f"{words.seat(seat):>{room}} {words.move(card):<5}", HIGHLIGHT * (seat == winner))
            for seat, card in played
        )
        said = [word for seat, card, word in play.announced if (seat, card) in played]
        lines.append(Text(f"{number + 1:>2}. ") + Text(" ").join([*cells, *map(text, said)]))
    if play.claimed is not None:
        lines.append(text(words("Tricks to {} by the claim: {}", words.initials(play.takers), play.claimed)))
    return lines
