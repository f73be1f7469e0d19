"""From boards to the export format of PBN 2.1.

What that format cannot hold, or other programs cannot load, is kept in a comment.
"""

import re
import textwrap
from collections.abc import Callable, Iterable, Iterator

from bidsys.formats import pbn_values
from bidsys.formats.board import ALERT, Board, outcome
from bidsys.formats.columns import cards_in_play, cells_of, words_of
from bidsys.formats.latin1 import latin1
from bidsys.formats.pbn_deal import export_partial
from bidsys.formats.pbn_scan import MANDATORY, is_section
from bidsys.games import SYMBOLS, Game

_WIDTH = 253  # 255 with the line end
_MOST_NOTES = 32
_NAME = re.compile(r"[A-Z]\w{0,99}", re.ASCII)
_COLUMN = re.compile(r"[+-]?\w")
_CELL = re.compile(r'\s*+(?:"(?:[^"\\]|\\.)*+"?|\S+)')
_SAFE_CELL = re.compile(r'\s*+(?:"(?:[^"\\]|\\.)*+"|[^][{};"%]++)')
_ESCAPES = str.maketrans({symbol: f"\\{suit}" for suit, symbol in SYMBOLS.items()})


def export(boards: Iterable[Board], game: Game) -> Iterator[str]:
    """The text of a file, a game at a time."""
    yield "% PBN 2.1\r\n% EXPORT\r\n"
    for place, board in enumerate(boards, 1):
        yield "\r\n" * (place > 1) + "\r\n".join(_Game(board, place, game).lines()) + "\r\n"


class _Game:
    """One board on its way out. `place` numbers it if it has no number."""

    def __init__(self, board: Board, place: int, game: Game) -> None:
        self.game = board.auction.game if board.auction else game
        self.board = board
        self.place = place
        self.seats = board.deal.seats if board.deal else self.game.seats
        dealer = board.auction.dealer if board.auction else board.dealer
        self.dealer = dealer if dealer in self.seats else self.seats[-1]
        self.comments = {name: list(comments) for name, comments in board.comments.items()}
        self.notes: dict[str, int] = {}

    def lines(self) -> Iterator[str]:
        sections = [*self._auction(), *self._play(), *self._tables()]
        tags = self._mandatory() | self._supplemental()
        yield from _comments(self.comments.pop("", ()))
        for name, value in tags.items():
            yield _tag(name, value)
            yield from _comments(self.comments.pop(name, ()))
        for comments in self.comments.values():  # inside a section, other programs take them for rows
            yield from _comments(comments)
        yield from sections

    def _set_aside(self, name: str, value: str) -> None:
        rows = self.board.sections.get(name, ())
        self.comments.setdefault(name, []).append("\n".join([f"{name}: {value}", *rows]))

    def _mandatory(self) -> dict[str, str]:
        board = self.board
        given = outcome(board.auction) | {name: value for name, value in board.tags.items() if value}
        tags = {name: given.get(name, board.tags.get(name, "?")) for name in MANDATORY}

        def convert(name: str, form: Callable[[str], str | None]) -> None:
            value = tags[name]
            if value not in ("", "?"):
                tags[name] = form(value) or "?"
                if tags[name] == "?" or value.startswith("^"):
                    self._set_aside(name, value)

        convert("Date", pbn_values.date)
        convert("Contract", lambda value: pbn_values.contract(value, self.game))
        convert("Declarer", lambda value: pbn_values.seat(value, self.game))
        convert("Result", lambda value: pbn_values.result(value, tags["Declarer"]))
        if tags["Contract"] == "Pass":
            tags["Declarer"] = tags["Result"] = ""
        elif tags["Contract"] == "?" and "Play" in board.tags:
            tags["Contract"] = ""  # endplay refuses a play whose contract is "?"
        if board.deal:
            tags["Deal"] = board.deal.pbn(self.dealer)
        else:
            convert("Deal", lambda value: export_partial(value, self.dealer, self.game))
            if tags["Deal"] in ("", "?"):
                tags["Deal"] = f"{self.dealer}:" + " ".join("-" * len(self.seats))
        numbered = re.fullmatch(r"[0-9]{1,100}", board.number)
        if board.number and not numbered:
            self._set_aside("Board", board.number)
        number = board.number if numbered else str(self.place)
        return tags | {"Board": number, "Dealer": self.dealer, "Vulnerable": board.vulnerable}

    def _supplemental(self) -> dict[str, str]:
        tags = {}
        for name, value in sorted(self.board.tags.items(), key=lambda tag: tag[0].lower()):
            if name in MANDATORY or (is_section(name) and _NAME.fullmatch(name)):
                continue
            if _NAME.fullmatch(name) and name.capitalize() not in (*MANDATORY, "Note", "Auction", "Play"):
                tags[name] = value
            else:
                self._set_aside(name, value)
        return tags

    def _auction(self) -> Iterator[str]:
        auction = self.board.auction
        if auction is None:
            if "Auction" in self.board.tags:
                self._set_aside("Auction", self.board.tags["Auction"])
            return
        calls = []
        for index, call in enumerate(auction.calls):
            text = pbn_values.call(call)
            note = " ".join(self.board.notes.get(index, "").split()) or ALERT * (index in self.board.alerts)
            numbered = note in self.notes or len(self.notes) < _MOST_NOTES
            if note and (not numbered or _is_cut(note)):  # our reader takes it back from here
                self.comments.setdefault("Auction", []).append(f"Call {index + 1}, {text}: {note}")
            if note and numbered:
                text += f" ={self.notes.setdefault(note, len(self.notes) + 1)}="
            calls.append(text)
        yield _tag("Auction", auction.seat_at(0))
        if not auction.is_over:  # its end is lost if the contract is known, and otherwise it may go on
            calls.append("*" if self.board.tags.get("Contract") else "+")
        yield from _in_rows(calls, len(self.seats))
        yield from (_tag("Note", f"{number}:{note}") for note, number in self.notes.items())

    def _play(self) -> Iterator[str]:
        board = self.board
        if "Play" not in board.tags:
            return
        leader = pbn_values.seat(board.tags["Play"], self.game)
        # Some programs have one set of notes for the whole game, so these go on from the auction's.
        first = len(self.notes) + 1 if len(self.notes) + len(board.play_notes) <= _MOST_NOTES else 1
        numbers = {old: new for new, old in enumerate(sorted(board.play_notes), first)}
        words = words_of(board.sections.get("Play", ()))
        cards = cells_of(words, numbers, self.game)
        if words and (not leader or cards is None or "^R" in words or "^L" in words):
            self._set_aside("Play", board.tags["Play"])
        if not leader or not cards:
            return
        yield _tag("Play", leader)
        yield from _in_rows(cards + ["-"] * (-len(cards) % len(self.seats)), len(self.seats))
        if "+" not in cards and (len(cards) < cards_in_play(self.game) or "-" in cards):
            yield "*"
        yield from (_tag("Note", f"{new}:{board.play_notes[old]}") for old, new in numbers.items())

    def _tables(self) -> Iterator[str]:
        for name, value in sorted(self.board.tags.items()):
            if name in ("Auction", "Play") or not is_section(name) or not _NAME.fullmatch(name):
                continue
            columns = [column.strip() for column in latin1(value).split(";") if column.strip()]
            heading = f'[{name} "{";".join(columns)}"]'
            if columns and all(map(_COLUMN.match, columns)) and len(heading) <= _WIDTH and '"' not in value:
                yield heading  # the backslash before a column's width stays single
                for row in self.board.sections.get(name, ()):
                    yield from _row(latin1(row).rstrip())
            elif value or self.board.sections.get(name):
                self._set_aside(name, value)


def _tag(name: str, value: str) -> str:
    """A tag on one line. A value that does not fit ends in three dots."""
    text = _escaped(value)
    room = _WIDTH - len(f'[{name} ""]')
    if len(text) > room:
        text = text[: room - 3]
        last_word = text.rfind(" ", room - 30)
        text = text[: last_word if last_word > 0 else None].rstrip("\\ ") + "..."
    return f'[{name} "{text}"]'


def _escaped(value: str) -> str:
    text = latin1(value).strip()
    if text == "#" or text.startswith("##"):
        text = " " + text  # or it would inherit
    return text.replace("\\", "\\\\").replace('"', '\\"')


def _is_cut(note: str) -> bool:
    """Whether a note may be too long for its tag."""
    return len(_escaped(f"{_MOST_NOTES}:{note}")) > _WIDTH - len('[Note ""]')


def _in_rows(words: list[str], size: int) -> Iterator[str]:
    return (" ".join(words[start : start + size]) for start in range(0, len(words), size))


def _row(row: str) -> Iterator[str]:
    """A table's row, broken between cells if it is too long for a line."""
    line = ""
    for cell in _CELL.findall(row):
        if len(cell) > _WIDTH or not _SAFE_CELL.fullmatch(cell):  # it could pass for a tag or a comment
            text = cell.strip().strip('"').replace('"', "'").replace("\\", "/")
            cell = f' "{text}"' if len(text) <= _WIDTH - 3 else f' "{text[: _WIDTH - 6]}..."'
        if line and len(line) + len(cell) > _WIDTH:
            yield line
            line = ""
        line += cell
    if line:
        yield line


def _comments(comments: Iterable[str]) -> Iterator[str]:
    for comment in comments:
        lines = comment.translate(_ESCAPES).split("\n")
        texts = [latin1(text).replace("{", "(").replace("}", ")") for text in lines]
        for line in ("{" + "\n".join(texts) + "}").split("\n"):
            for part in (
                [line] if len(line) < _WIDTH else textwrap.wrap(line, _WIDTH - 1, break_on_hyphens=False)
            ):
                yield "." + part if part.lstrip().startswith("%") else part  # programs skip % lines
