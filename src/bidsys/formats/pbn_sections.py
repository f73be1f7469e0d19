"""The auction, the play and the tables of a board as the lines of PBN, with their notes and comments."""

import re
from collections.abc import Iterable, Iterator, Sequence

from bidsys.formats import pbn_text, pbn_values
from bidsys.formats.board import ALERT, Board
from bidsys.formats.columns import SUFFIXES, Cell, cards_in_play, cells_of, words_of
from bidsys.formats.comments import PlacedComment, by_place
from bidsys.formats.pbn_games import is_row_of
from bidsys.formats.pbn_scan import is_section
from bidsys.formats.results import is_unfinished
from bidsys.games import Auction, Game

TAG_NAME = re.compile(r"[A-Z]\w{0,99}", re.ASCII)

_MOST_NOTES = 32
_COLUMN = re.compile(r"[+-]?\w")
_MARK = re.compile(r"\$\d{1,9}|\*")
_NOTE_ROW = re.compile(r"=(\d{1,9})= (.*)")
_IRREGULAR_CALL = re.compile(r"(\^I\s*+)?(\^S|[\w♠♥♦♣]++)((?:\s*+(?:=\d{1,9}=|\$\d{1,9}|[!?]))*+)")
_IRREGULAR = re.compile(r"(?i)\^[IS]")


def is_table(name: str) -> bool:
    """Whether a tag heads a table."""
    return name not in ("Auction", "Play") and is_section(name) and TAG_NAME.fullmatch(name) is not None


class Sections:
    """Writes the sections of one board as PBN.

    Attributes:
        comments: The comments that are still to be written, by the tag that they follow.
    """

    def __init__(self, board: Board, game: Game) -> None:
        self.board = board
        self.game = game
        self.comments = {name: list(comments) for name, comments in board.comments.items()}
        self._notes: dict[str, int] = {}

    def lines(self) -> list[str]:
        """The lines of every section, with the comments that stand among them."""
        auction = [*self._auction(self.board.auction)] if self.board.auction else [*self._irregular_auction()]
        play = [*self._play()]
        # Some programs take a comment for a row, unless a Note tag has ended the rows.
        for lines, names in ((play, ["Play"]), (auction, ["Auction", "Play"])):
            for name in names if lines and lines[-1].startswith("[Note") else ():
                comments = self.comments.get(name, [])
                lines += pbn_text.comments(by_place(comments).get(None, ()))
                self.comments[name] = [text for text in comments if isinstance(text, PlacedComment)]
        return [*auction, *play, *self._tables()]

    def other_comments(self) -> Iterator[str]:
        """The comments not yet written. Those with a place follow a marker such as "After call 3"."""
        places = by_place(text for comments in self.comments.values() for text in comments)
        yield from places.pop(None, ())
        for place, texts in places.items():
            yield f"After {'call' if isinstance(place, int) else 'card'} {place}"
            yield from texts

    def keep_as_comment(self, name: str, value: str) -> None:
        """Keep a tag and its rows in a comment."""
        rows = self.board.sections.get(name, ())
        self.comments.setdefault(name, []).append("\n".join([f"{name}: {value}", *rows]))

    def _auction(self, auction: Auction) -> Iterator[str]:
        board = self.board
        calls = []
        broken_off = bool(board.tags.get("Contract"))  # and otherwise it may go on
        for index, call in enumerate(auction.calls):
            words = [pbn_values.call(call)]
            explained = " ".join(board.notes.get(index, "").split())
            note = ": ".join(filter(None, [ALERT * (index in board.alerts), explained]))
            numbered = note in self._notes or len(self._notes) < _MOST_NOTES
            if note and (not numbered or _is_cut(note)):  # our reader takes it back from here
                self.comments.setdefault("Auction", []).append(f"Call {index + 1}, {words[0]}: {note}")
            if note and numbered:
                words.append(f"={self._notes.setdefault(note, len(self._notes) + 1)}=")
            marks = [mark for mark in board.marks.get(index, ()) if _MARK.fullmatch(mark)]
            broken_off = broken_off or "*" in marks
            calls.append(" ".join([*words, *(mark for mark in marks if mark != "*")]))
        end = [] if auction.is_over else ["*" if broken_off else "+"]
        yield pbn_text.tag("Auction", auction.seat_at(0))
        yield from self._rows("Auction", [*calls, *end], [*range(1, len(calls) + 1), *[None] * len(end)])
        yield from (_note(number, note) for note, number in self._notes.items())

    def _irregular_auction(self) -> Iterator[str]:
        """The lines of an auction with an accepted irregularity. A faulty auction becomes a comment."""
        if "Auction" not in self.board.tags:
            return
        rows = [pbn_text.one_line(row).strip() for row in self.board.sections.get("Auction", ())]
        notes = [found for row in rows if (found := _NOTE_ROW.fullmatch(row))]
        text = " ".join(row for row in rows if not _NOTE_ROW.fullmatch(row))
        first = pbn_values.seat(self.board.tags["Auction"], self.game)
        if not (first and _IRREGULAR.search(text) and is_row_of("Auction", f"{text} Pass")):
            self.keep_as_comment("Auction", self.board.tags["Auction"])
            return
        seats = self.game.seats
        skipped = len(text.removesuffix(text.lstrip("- ")).split())  # dashes stand for the seats before
        calls = [_tidy(*found) for found in _IRREGULAR_CALL.findall(text.upper())]
        calls += [mark for mark in "*+" if mark in text][:1]
        yield pbn_text.tag("Auction", seats[(seats.index(first) + skipped) % len(seats)])
        yield from self._rows("Auction", calls, [None] * len(calls))
        yield from (_note(int(found[1]), found[2]) for found in notes)

    def _play(self) -> Iterator[str]:
        board = self.board
        if "Play" not in board.tags:
            return
        rows = board.sections.get("Play", ())
        leader = pbn_values.seat(board.tags["Play"], self.game)
        cells = cells_of(rows, self.game)
        if not leader or cells is None:
            if words_of(rows):
                self.keep_as_comment("Play", board.tags["Play"])
            return
        # Some programs have one set of notes for the whole game, so these go on from the auction's.
        first = len(self._notes) + 1 if len(self._notes) + len(board.play_notes) <= _MOST_NOTES else 1
        numbers = {old: new for new, old in enumerate(sorted(board.play_notes), first)}
        cells += [Cell("-")] * (-len(cells) % len(self.game.seats))
        cards = [cell.card for cell in cells]
        yield pbn_text.tag("Play", leader)
        yield from self._rows("Play", [_cell(cell, numbers) for cell in cells], cards)
        is_short = len(cards) < cards_in_play(self.game) or "-" in cards
        if is_short and not is_unfinished(board) and (cells or "*" in words_of(rows)):
            yield "*"
        for old, new in numbers.items():
            if _is_cut(board.play_notes[old]):
                self.comments.setdefault("Play", []).append(f"Note {new}: {board.play_notes[old]}")
            yield _note(new, board.play_notes[old])

    def _rows(self, name: str, words: Sequence[str], places: Sequence[int | str | None]) -> Iterator[str]:
        """Calls or cards, a round to a line, with the comments that PBN had among them."""
        inline: list[str] = []
        others: list[str] = []
        for text in self.comments.get(name, ()):
            placed = isinstance(text, PlacedComment) and text.inline and text.after in (0, *places)
            (inline if placed else others).append(text)
        self.comments[name] = others
        comments = by_place(inline)
        yield from pbn_text.comments(comments.get(0, ()))
        row: list[str] = []
        for count, (word, place) in enumerate(zip(words, places, strict=True), 1):
            row.append(word)
            after: Iterable[str] = comments.pop(place, ())
            if after or count % len(self.game.seats) == 0 or count == len(words):
                yield from pbn_text.wrapped(" ".join(row), pbn_text.WIDTH)
                yield from pbn_text.comments(after)
                row = []

    def _tables(self) -> Iterator[str]:
        for name, value in sorted(self.board.tags.items()):
            if not is_table(name):
                continue
            columns = [column.strip() for column in pbn_text.one_line(value).split(";") if column.strip()]
            heading = f'[{name} "{";".join(columns)}"]'
            if columns and all(map(_COLUMN.match, columns)) and pbn_text.fits(heading) and '"' not in value:
                yield heading  # the backslash before a column's width stays single
                for row in self.board.sections.get(name, ()):
                    yield from pbn_text.table_row(row)
            elif value or self.board.sections.get(name):
                self.keep_as_comment(name, value)


def _tidy(insufficient: str, call: str, marks: str) -> str:
    """One call of an irregular auction, in capitals, as the export format has it."""
    words = re.findall(r"=\d+=|\$\d+|[!?]{1,2}", marks)
    glyphs = {
        int(word[1:]) if word[0] == "$" else SUFFIXES.index(word) + 1 for word in words if word[0] != "="
    }
    note = [word for word in words if word[0] == "="][:1]
    call = "Pass" if call in ("P", "PASS") else call
    return " ".join([*["^I"] * bool(insufficient), call, *note, *(f"${glyph}" for glyph in sorted(glyphs))])


def _cell(cell: Cell, numbers: dict[int, int]) -> str:
    """A card with its irregularity before it, and its note and glyphs after it."""
    text = f"{cell.irregularity} {cell.card}".lstrip()
    if cell.note in numbers:
        text += f" ={numbers[cell.note]}="
    for glyph in sorted(cell.glyphs):
        text += f" ${glyph}"
    return text


def _note(number: int, text: str) -> str:
    return pbn_text.tag("Note", f"{number}:{pbn_text.without_symbols(text)}")


def _is_cut(note: str) -> bool:
    """Whether a note may be too long for its tag."""
    return pbn_text.is_cut("Note", f"{_MOST_NOTES}:{pbn_text.without_symbols(note)}")
