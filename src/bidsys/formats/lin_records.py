"""Where the boards of a LIN text begin and end, and what a match's heading says of each."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace

from bidsys.formats import lin_values
from bidsys.formats.lin_scan import DEALER, FAULT, Pair
from bidsys.formats.lines import LARGEST_BOARD
from bidsys.messages import Message, grouped

_HEADER_KEYS = frozenset({"qx", "pn", "md", "ah", "sv", "rs", "dt", DEALER})
_MOVES = frozenset({"mb", "pc", "mc"})
_LABEL = re.compile(r"(?i)([oc]?)\s*(\d{1,9})(?!\d)")
_HEADING = re.compile(r"(?i)(?:.*\b(?:board|bd)\W*|\D{0,20})(\d{1,9})(?!\d)")


@dataclass(frozen=True, slots=True)
class MatchHeading:
    """The heading of a match.

    Attributes:
        title: The cells of `vg`: event, segment, scoring, first and last board, and each team with its score.
        results: Two for each board, the open room's first.
        names: South, West, North and East in the open room, and then in the closed room.
    """

    title: tuple[str, ...] = ()
    results: tuple[str, ...] = ()
    names: tuple[str, ...] = ()


@dataclass(slots=True)
class LinRecord:
    """The raw pairs of one board, before their values are parsed.

    Attributes:
        headers: The pairs that occur once in a board, such as its deal and names, by key.
        body: The calls, explanations, cards, claims and chat, in order.
    """

    match: MatchHeading = MatchHeading()
    headers: dict[str, Pair] = field(default_factory=dict)
    body: list[Pair] = field(default_factory=list)
    faults: list[Pair] = field(default_factory=list)
    has_moves: bool = False
    size: int = 0

    @property
    def is_board(self) -> bool:
        """Whether it has a deal, a call or a card."""
        return self.has_moves or "md" in self.headers

    @property
    def line(self) -> int:
        """The line of the first pair."""
        return min((pair.line for pair in (*self.headers.values(), *self.body[:1], *self.faults)), default=0)

    @property
    def number(self) -> str:
        """The board's number from its heading or its label, or an empty text."""
        if found := _HEADING.match(self.value("ah")[:200]):
            return found[1]
        return found[2] if (found := _LABEL.match(self.value("qx"))) else ""

    @property
    def title(self) -> str:
        """The board's heading if it says more than "Board 3", and otherwise an empty text."""
        heading = self.value("ah")
        return heading if len(re.findall(r"[^\W\d_]+", heading)) > 1 else ""

    @property
    def room(self) -> str:
        """`Open`, `Closed` or empty. Outside a match, every board is labelled as open."""
        side = found[1].lower() if (found := _LABEL.match(self.value("qx"))) else ""
        in_match = self.match.title or self.match.names
        return "Closed" if side == "c" else "Open" if side and in_match else ""

    @property
    def names(self) -> tuple[str, ...]:
        """The players from South clockwise, as far as they are known."""
        if "pn" in self.headers:
            return _cells(self.value("pn"))
        return self.match.names[4:8] if self.room == "Closed" else self.match.names[:4]

    @property
    def result(self) -> str:
        """The board's entry in a list of results, such as `4SNx-1`."""
        first, label = "".join(self.match.title[3:4]), _LABEL.match(self.value("qx"))
        if "rs" in self.headers or not label or not re.fullmatch(r"[0-9]{1,9}", first):
            return self.value("rs")
        place = 2 * (int(label[2]) - int(first)) + (self.room == "Closed")
        return self.match.results[place] if 0 <= place < len(self.match.results) else ""

    def value(self, key: str) -> str:
        """The value of a header, or an empty text."""
        return self.headers[key].value if key in self.headers else ""

    def add(self, pair: Pair) -> None:
        """Add a pair to the headers, the body or the faults."""
        if pair.key in _HEADER_KEYS:
            self.headers[pair.key] = pair
        elif self.size <= LARGEST_BOARD:
            self.size += len(pair.value) + 20  # so that empty values count too
            self.has_moves = self.has_moves or pair.key in _MOVES
            (self.faults if pair.key == FAULT else self.body).append(pair)
            if self.size > LARGEST_BOARD:
                message = Message("the board is longer than {} characters", grouped(LARGEST_BOARD))
                self.faults = [Pair(self.line, FAULT, message)]
                self.body.clear()

    def lacks(self, pair: Pair) -> bool:
        """Whether a header that follows the deal clearly belongs to this board, and not to the next one."""
        if pair.key in self.headers or pair.key == "md":
            return False
        if self.has_moves:
            return pair.key in ("ah", "sv") and all(pair.line == last.line for last in self.body[-1:])
        return pair.key in ("ah", "sv") or pair.line == self.headers["md"].line

    def is_apart_from(self, before: "LinRecord") -> bool:
        """Whether these headers start a new board although they include no deal."""
        repeated = self.headers.keys() & before.headers.keys()
        return bool(repeated - {"pn"}) or ("qx" in self.headers and before.has_moves)


def records(pairs: Iterable[Pair]) -> Iterator[LinRecord]:
    """The boards among some pairs, and the faults that belong to no board.

    Programs put names, labels and headings before the deal or after it. So those that follow a
    board wait in `coming`, until a deal or a call shows whose they are.
    """
    match, current, coming = MatchHeading(), LinRecord(), LinRecord()
    for pair in pairs:
        key = pair.key
        if key == "vg":
            yield from _finish(current, coming)
            match, current, coming = (
                MatchHeading(_cells(pair.value)),
                LinRecord(),
                LinRecord(body=coming.body),
            )
        elif key == "rs" and "," in pair.value:
            match = replace(match, results=_cells(pair.value))
        elif key == "pn" and _names_a_match(pair, match, current.is_board or "qx" in coming.headers):
            match = replace(match, names=_cells(pair.value))
            coming.headers.pop("pn", None)
        elif key in _HEADER_KEYS and current.is_board and not coming.headers and current.lacks(pair):
            current.add(pair)
        elif key in _HEADER_KEYS or (key in _MOVES and (coming.headers or not current.is_board)):
            if key == "qx" and key in coming.headers:  # a label for a board that was never played
                if coming.faults:
                    yield from _finish(current, coming)
                    current, coming = LinRecord(), LinRecord(body=coming.body)
                coming.headers.clear()
            if key == "md" or (key in _MOVES and (not current.is_board or coming.is_apart_from(current))):
                yield from _finish(current, LinRecord())
                coming.match, current, coming = match, coming, LinRecord()
            elif key in _MOVES:
                for waiting in (*coming.headers.values(), *coming.body, *coming.faults):
                    current.add(waiting)
                coming = LinRecord()
            (current if key == "md" or key in _MOVES else coming).add(pair)
        elif key in _MOVES or key == "an":
            current.add(pair)
        elif key in (FAULT, "nt", "at"):
            (coming if coming.headers or not current.is_board else current).add(pair)
    yield from _finish(current, coming)


def _finish(current: LinRecord, coming: LinRecord) -> Iterator[LinRecord]:
    """The current board, with the comments that follow it, and then any faults that follow it."""
    if current.is_board:
        current.body += coming.body
        coming.body = []
        if "qx" not in coming.headers and not coming.headers.keys() & current.headers.keys():
            current.headers |= coming.headers
        yield current
    if coming.faults:
        yield coming


def _names_a_match(pair: Pair, match: MatchHeading, in_board: bool) -> bool:
    return pair.value.count(",") >= 7 or bool(match.title and not match.names and not in_board)


def _cells(value: str) -> tuple[str, ...]:
    return tuple(map(lin_values.name, value.split(",")))
