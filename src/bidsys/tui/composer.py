"""The window in which a deal is composed, by typing hands or by picking cards."""

from collections.abc import Iterable
from contextlib import suppress

from textual import events, on
from textual.containers import Horizontal
from textual.widget import Widget
from textual.widgets import Input, Label, Static

from bidsys.errors import BidsysError, HandError
from bidsys.games import BRIDGE, SUITS, SYMBOLS, Card
from bidsys.table.sitting import Sitting
from bidsys.text import quoted
from bidsys.tui.canvas import CARD, CHOSEN, FADED, PANEL, RED_ON_LIGHT, Canvas, Pane
from bidsys.tui.dialogs import Dialog
from bidsys.tui.words import TableWords, text


def number_in(typed: str, words: TableWords) -> int:
    """A whole number that was typed."""
    if not (typed.isdecimal() and len(typed) <= 40):
        raise BidsysError(words("{} is not a whole number.", quoted(typed)))
    return int(typed)


class ComposeDialog(Dialog[bool]):
    """Makes the sitting's next deal. A card that is clicked goes to the hand whose line has the cursor."""

    DEFAULT_CSS = """
    ComposeDialog Label { width: 9; }
    ComposeDialog Input { width: 1fr; }
    ComposeDialog Pane { height: 4; margin: 1 0; }
    """

    def __init__(self, words: TableWords, sitting: Sitting) -> None:
        super().__init__(words, words("Compose a deal"))
        self._sitting, self._seat = sitting, sitting.game.seats[0]

    def body(self) -> Iterable[Widget]:
        words = self.words
        example = words("AKxxx.Qx.Jxx.xxx") if self._sitting.game is BRIDGE else "V9x.A10..R"
        how = words("Type whole or partial hands, such as {}, or choose a line and click cards.", example)
        yield Static(text(how + "\n"))
        for seat in self._sitting.game.seats:
            yield Horizontal(Label(words.seat(seat)), Input(id=seat, compact=True))
        yield Pane()
        rest = words("The other cards fall at random, or by this number")
        yield Horizontal(Label(words("Number")), Input(id="number", placeholder=rest, compact=True))

    def on_descendant_focus(self, event: events.DescendantFocus) -> None:
        if event.widget.id in self._sitting.game.seats:
            self._seat = event.widget.id
            self._draw()

    def _line(self, name: str) -> Input:
        return self.query_one(f"#{name}", Input)

    def _typed(self, seat: str) -> str:
        """A seat's line, with the dots of any last suits that are left out."""
        typed = self._line(seat).value.strip()
        return typed + "." * (3 - typed.count(".")) if "." in typed or not typed else typed

    def _holdings(self, seat: str) -> list[str]:
        return self._sitting.game.deck.holdings(self._typed(seat))

    @on(Input.Changed)
    def _draw(self) -> None:
        game, words = self._sitting.game, self.words
        holders: dict[Card, str] = {}
        for seat in game.seats:
            with suppress(HandError):
                for suit, holding in zip(SUITS, self._holdings(seat), strict=True):
                    holders |= {Card(suit, rank): seat for rank in holding}
        canvas = Canvas(2 + 5 * len(game.deck.ranks), len(SUITS), PANEL)
        for row, suit in enumerate(SUITS):
            canvas.put(0, row, f" {SYMBOLS[suit]}", CARD, red=RED_ON_LIGHT)
            for column, rank in enumerate(game.deck.ranks):
                holder = holders.get(card := Card(suit, rank), "")
                style = CHOSEN if holder == self._seat else FADED if holder else CARD
                name = f"{words.rank(rank):>3}{words.initials(holder).lower():<2}"
                canvas.put(2 + 5 * column, row, name, style, card)
        self.query_one(Pane).show(canvas)

    def on_pane_pointed(self, event: Pane.Pointed) -> None:
        """Give a card to the chosen hand, or take it back."""
        if not (event.clicked and isinstance(card := event.target, Card)):
            return
        try:
            hands = {seat: self._holdings(seat) for seat in self._sitting.game.seats}
        except HandError as error:
            self.show_error(error)
            return
        place, order = SUITS.index(card.suit), self._sitting.game.deck.ranks + "x"
        for seat, holdings in hands.items():
            if card.rank in holdings[place] or seat == self._seat:
                old = holdings[place]
                new = old.replace(card.rank, "") if card.rank in old else old + card.rank
                holdings[place] = "".join(sorted(new, key=order.index))
                self._line(seat).value = ".".join("".join(map(self.words.rank, each)) for each in holdings)

    def accept(self) -> None:
        number = self._line("number").value.strip()
        cards = {seat: self._typed(seat) for seat in self._sitting.game.seats}
        self._sitting.deal_composed(cards, number_in(number, self.words) if number else None)
        self.dismiss(True)
