"""How the table names things, in the player's language."""

from collections.abc import Sequence
from dataclasses import dataclass

from rich.text import Text

from bidsys.cli import diagrams, labels, phrases
from bidsys.cli.table import french, french_bridgeote
from bidsys.cli.table.canvas import RED_ON_DARK
from bidsys.games import BRIDGE, SYMBOLS, Card
from bidsys.table.round import Move, Round
from bidsys.text import printable

_FRENCH = french.FRENCH | french_bridgeote.FRENCH
_KINDS = {"random": "Random deal", "numbered": "Deal {}", "composed": "Composed deal", "board": "Board {}"}


def text(words: str, style: str = "") -> Text:
    """Words as they are, with red suits. Nothing in them is markup."""
    shown = Text(printable(words), style)
    shown.highlight_regex("[♥♦]", RED_ON_DARK)
    return shown


def capitalised(words: str) -> str:
    """Words as they begin a line."""
    return words[:1].upper() + words[1:]


@dataclass(frozen=True, slots=True)
class Words:
    """One language, at a table with some seats. Calling it gives a phrase, with its `{}` filled in."""

    lang: str | None
    seats: tuple[str, ...] = BRIDGE.seats

    def __call__(self, english: str, *parts: object) -> str:
        if self.lang == "fr" and english in _FRENCH:
            return _FRENCH[english].format(*parts)
        return labels.say(self.lang, english, *parts)

    def seat(self, seat: str) -> str:
        return phrases.seat_name(seat, self.lang, self.seats)

    def side(self, index: int) -> str:
        """The initials of North-South or East-West."""
        return self(("NS", "EW")[index % 2])

    def team(self, seats: Sequence[str]) -> str:
        """The initials of some seats."""
        return self("".join(seats))

    def rank(self, rank: str) -> str:
        return diagrams.rank_name(rank, self.lang)

    def move(self, move: Move) -> str:
        """A card or a call, briefly."""
        if isinstance(move, Card):
            return SYMBOLS[move.suit] + self.rank(move.rank)
        if move.text in ("X", "XX"):
            return move.text
        return phrases.with_symbol(move, self.lang).replace("NT", self("NT"))

    def contract(self, played: Round) -> str:
        """A contract with its declarer and, once it is known, its result: `4♠X-1 by North`."""
        play = played.play
        if play is None:
            return self("passed out" if played.is_over else "unfinished")
        if played.game is not BRIDGE:
            name = phrases.outcome(played.auction, symbols=True, lang=self.lang)
            if play.is_over:
                return self("{}: {}", name, self("made" if play.score().made else "defeated"))
            return name
        name = self.move(play.contract.bid) + "X" * play.contract.doubled
        if play.result is not None:
            over = play.result - 6 - play.contract.level
            name += f"{over:+}" if over else "="
        return self("{} by {}", name, self.seat(play.declarer))

    def deal(self, played: Round) -> str:
        """What kind of deal it is, with its number."""
        name = self(_KINDS[played.origin.kind], played.origin.number[:12])
        return self("{} (replay)", name) if played.replayed else name
