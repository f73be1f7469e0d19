"""Text for the table's screen, and the names of its moves and deals in the player's language."""

from rich.text import Text

from bidsys.games import BRIDGE, Card
from bidsys.render.words import Words
from bidsys.table.table_deal import Move, TableDeal
from bidsys.text import printable
from bidsys.translations import N_
from bidsys.tui.canvas import RED_ON_DARK

_KINDS = {
    "random": N_("Random deal"),
    "numbered": N_("Deal {}"),
    "composed": N_("Composed deal"),
    "board": N_("Board {}"),
}


def text(words: str, style: str = "") -> Text:
    """A Rich text with hearts and diamonds in red. Nothing in it is treated as markup."""
    shown = Text(printable(words), style)
    shown.highlight_regex("[♥♦]", RED_ON_DARK)
    return shown


class TableWords(Words):
    """`Words`, with the short forms that the table needs."""

    def side(self, index: int) -> str:
        """The initials of North-South or East-West."""
        return self.initials(self.game.seats[index % 2 :: 2])

    def move(self, move: Move) -> str:
        """A card or a call. A double is `X` in every language."""
        if isinstance(move, Card):
            return self.card(move)
        return move.text if move.text in ("X", "XX") else self.symbol(move)

    def result(self, played: TableDeal) -> str:
        """A contract with its declarer and, once it is known, its result: `4♠X-1 by North`."""
        play = played.play
        if play is None:
            return self("passed out" if played.is_over else "unfinished")
        if played.game is not BRIDGE:
            name = self.outcome(played.auction, symbols=True)
            if play.is_over:
                return self("{}: {}", name, self("made" if play.score().made else "defeated"))
            return name
        name = self.move(play.contract.bid) + "X" * play.contract.doubled
        if play.result is not None:
            over = play.result - 6 - play.contract.level
            name += f"{over:+}" if over else "="
        return self("{} by {}", name, self.seat(play.declarer))

    def deal(self, played: TableDeal) -> str:
        """What kind of deal it is, with its number."""
        name = self(_KINDS[played.origin.kind], played.origin.number[:12])
        return self("{} (replay)", name) if played.replayed else name
