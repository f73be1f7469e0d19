"""Where PBN games begin and end, and what each inherits from those before it."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace

from bidsys.formats.comments import PlacedComment
from bidsys.formats.lines import LARGEST_BOARD
from bidsys.formats.pbn_scan import UNCLOSED, Token, is_section
from bidsys.formats.pbn_values import is_unknown
from bidsys.messages import Message, grouped

_FIRST_TAGS = ("Event", "Site", "Date", "Board", "Dealer", "Vulnerable", "Deal")
_OF_THE_BOARD = ("Board", "Dealer", "Vulnerable", "Deal")
_OF_THE_TABLE = frozenset({"Auction", "Contract", "Play"})
_NEVER_REPEATED = frozenset({"Dealer", "Vulnerable", "Deal", "Declarer", "Contract"})
_MOST_INHERITED = 500
_NOTE = re.compile(r"\s*(\d{1,9})\s*:(.*)")
_MARK = r"=\d+=|\$\d+|\^\w|[\s!?*+,-]"
_CALL = r"(?:[1-7]|\d{1,2}0|capot-?)(?:nt?|[st]a|[cdhs♠♥♦♣])(?:@\w)?|call-\w|alone|pass|all|ap|p|xx?|r?dbl"
_ROWS = {
    name: re.compile(rf"(?i)(?:{_MARK})*+(?:(?:{word})(?:(?:{_MARK})++|$))++")
    for name, word in (("Auction", _CALL), ("Play", r"[shdc](?:10|[akqjtrdbv2-9])"))
}


def is_row_of(section: str, text: str) -> bool:
    """Whether a line is plainly made of calls, or of cards, and is no other text.

    >>> is_row_of("Auction", "1NT =1= Pass"), is_row_of("Auction", "1NT openings: 12")
    (True, False)
    """
    return section in _ROWS and _ROWS[section].fullmatch(text) is not None


@dataclass(slots=True)
class PbnGame:
    """The raw tags of one PBN game, before their values are parsed. A game is usually one board.

    Attributes:
        rows: The rows of each section.
        notes: The Note tags of the auction and of the play, by section and number.
        comments: By the tag that they follow. One in a section is placed after a number of its rows.
        escapes: The lines that start with `%`.
        after_gap: Whether an empty line stands before it.
    """

    after_gap: bool = True
    tags: dict[str, Token] = field(default_factory=dict)
    rows: dict[str, list[Token]] = field(default_factory=dict)
    notes: dict[tuple[str, int], str] = field(default_factory=dict)
    comments: dict[str, list[str]] = field(default_factory=dict)
    escapes: list[str] = field(default_factory=list)
    faults: list[Token] = field(default_factory=list)
    size: int = 0
    _last: str = ""
    _section: str = ""
    _noted: str = "Auction"
    _in_rows: bool = False

    @property
    def line(self) -> int:
        """The line of the first tag or fault."""
        return min((token.line for token in (*self.tags.values(), *self.faults)), default=0)

    @property
    def is_board(self) -> bool:
        """Whether it has a deal, an auction or a play, and is not a heading or stray tags."""
        return self.names_a_board or any(self.rows.get(name) for name in ("Auction", "Play"))

    @property
    def names_a_board(self) -> bool:
        """Whether it says which board it is about, and so cannot be the rest of the game before."""
        names = self.tags.keys() | {fault.name for fault in self.faults}
        return "Deal" in names or ("Board" in names and bool(names & {"Dealer", *_OF_THE_TABLE}))

    @property
    def is_prose(self) -> bool:
        """Whether this is ordinary text, whose brackets or braces only look like faulty PBN."""
        return not self.tags and all(
            fault.text == UNCLOSED or fault.name not in ("", *_NEVER_REPEATED, *_OF_THE_TABLE)
            for fault in self.faults
        )

    def is_unknown(self, name: str) -> bool:
        """Whether a tag holds a mark for an unknown value. A dash says that nobody is vulnerable."""
        value = self.tags[name].text.strip()
        return is_unknown(value) and not (name == "Vulnerable" and not value.strip("-–—"))

    def value(self, name: str) -> str:
        """A tag's value, or an empty text if it is absent or unknown."""
        return self.tags[name].text.strip() if name in self.tags and not self.is_unknown(name) else ""

    def add(self, token: Token) -> None:
        """Add a token. As the standard says, a repeated tag is ignored."""
        if self.size > LARGEST_BOARD:
            return
        if self.tags or token.kind != "row":
            self.size += len(token.name) + len(token.text) + 5
        if self.size > LARGEST_BOARD:
            message = Message("the game is longer than {} characters", grouped(LARGEST_BOARD))
            self.faults.append(Token("fault", self.line or token.line, message))
            self.rows.clear()
        elif token.kind == "fault":
            self.faults.append(token)
            self._section = ""
        elif token.kind == "escape":
            self.escapes.append(token.text)
        elif token.kind == "comment":
            comment = token.text
            if self._in_rows and self._section:
                comment = PlacedComment(comment, len(self.rows[self._section]))
            self.comments.setdefault(self._last, []).append(comment)
        elif token.kind == "row":
            if self._section:
                self.rows[self._section].append(token)
        elif token.name == "Note":
            self._in_rows = False
            found = _NOTE.match(token.text)
            note = found and found[2].strip()
            if not found or self.notes.setdefault((self._noted, int(found[1])), note or "") != note:
                self.comments.setdefault(self._last, []).append(token.text)
        else:
            self._last, self._section = token.name, ""
            if token.name not in self.tags and is_section(token.name):
                self._section, self.rows[token.name] = token.name, []
            self._in_rows = token.name in ("Auction", "Play")
            if self._in_rows:
                self._noted = token.name
            self.tags.setdefault(token.name, token)

    def ends_before(self, tag: Token) -> bool:
        """Whether a tag starts the next game although no empty line says so."""
        if tag.name not in self.tags or (
            "Deal" not in self.tags and tag.name != "Board" and not self.is_board
        ):
            return False
        return tag.name in _FIRST_TAGS or tag.name == next(iter(self.tags))

    def goes_on_with(self, token: Token) -> bool:
        """Whether a token after an empty line is more of this game's auction or play."""
        if token.kind == "row":
            return is_row_of(self._section, token.text)
        return token.name == "Note"

    def absorb(self, other: "PbnGame") -> bool:
        """Merge in the next `PbnGame` if it is only the rest of this one, and return whether it was."""
        repeated = self.tags.keys() & other.tags.keys()
        if not self.tags or not other.tags or self.size + other.size > LARGEST_BOARD or "Board" in other.tags:
            return False
        if "Deal" not in self.tags:
            belongs = not repeated and "Board" in self.tags
        elif other.after_gap:
            belongs = not repeated and not other.names_a_board and bool(other.tags.keys() & _OF_THE_TABLE)
            belongs = belongs or (not repeated and is_section(next(iter(other.tags))))
        else:
            belongs = not other.names_a_board and not repeated & _OF_THE_TABLE
        if belongs:
            self.tags |= {name: tag for name, tag in other.tags.items() if name not in repeated}
            self.rows |= {name: rows for name, rows in other.rows.items() if name not in self.rows}
            self.notes |= {key: note for key, note in other.notes.items() if key not in self.notes}
            for name, comments in other.comments.items():
                self.comments.setdefault(name, []).extend(comments)
            self.escapes += other.escapes
            self.faults += other.faults
            self.size += other.size
        return belongs


def records(tokens: Iterable[Token]) -> Iterator[PbnGame]:
    """The games of a file, each with the values that it inherits."""
    inherited = _InheritedTags()
    held: PbnGame | None = None
    for record in _split(tokens):
        if held and held.absorb(record):
            continue
        if held:
            yield inherited.complete(held)
        held = record
    if held:
        yield inherited.complete(held)


def _split(tokens: Iterable[Token]) -> Iterator[PbnGame]:
    record, gap = PbnGame(), False
    for token in tokens:
        if token.kind == "gap":
            gap = True
            continue
        if (gap and not record.goes_on_with(token)) or (token.kind == "tag" and record.ends_before(token)):
            if not record.is_prose:
                yield record
                record = PbnGame(after_gap=gap)
            elif record.faults or record.size > LARGEST_BOARD // 2:
                yield replace(record, faults=[])
                record = PbnGame(after_gap=gap)
            # Otherwise it has at most comments and escapes, and these open the next game.
        gap = False
        record.add(token)
    yield replace(record, faults=[]) if record.is_prose else record


class _InheritedTags:
    """Fills in the values that a game inherits from earlier ones: `#`, `##`, and a second table's deal."""

    def __init__(self) -> None:
        self._latest: dict[str, str] = {}
        self._repeated: dict[str, None] = {}
        self._previous = PbnGame()

    def complete(self, record: PbnGame) -> PbnGame:
        for name, tag in record.tags.items():
            value = self._latest.get(name, "") if tag.text == "#" else tag.text.removeprefix("##")
            if value != tag.text:
                record.tags[name] = tag._replace(text=value)
            if name in self._latest or len(self._latest) < _MOST_INHERITED:
                self._latest[name] = value
                if tag.text.startswith("##") and name not in _NEVER_REPEATED and not is_section(name):
                    self._repeated[name] = None
        if self._is_second_table(record):
            for name in _OF_THE_BOARD:
                if not record.value(name) and name in self._previous.tags:
                    record.tags[name] = self._previous.tags[name]._replace(line=record.line)
        if record.is_board:
            line = record.line
            for name in self._repeated:
                if name not in record.tags:
                    record.tags[name] = Token("tag", line, self._latest[name], name)
        if record.tags:
            self._previous = record
        return record

    def _is_second_table(self, record: PbnGame) -> bool:
        if "Deal" in record.tags or record.faults or record.tags.keys().isdisjoint(_OF_THE_TABLE):
            return False
        same = all(record.value(name) in ("", self._previous.value(name)) for name in _OF_THE_BOARD)
        return same and bool(self._previous.value("Deal"))
