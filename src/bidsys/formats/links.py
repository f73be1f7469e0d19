"""Links to BBO's hand viewer, which carry a whole board. They are parsed, and never fetched."""

import html
import re
from collections.abc import Iterable, Iterator
from itertools import groupby
from operator import itemgetter
from urllib.parse import quote, unquote_to_bytes

from bidsys.errors import FileError
from bidsys.formats import lin_values, lin_write
from bidsys.formats.board import BadBoard, Board
from bidsys.formats.faults import at_least_one, require_board
from bidsys.formats.lin_read import boards_in
from bidsys.formats.lin_scan import DEALER, Pair, pairs
from bidsys.formats.lines import LONGEST_LINE, Line, LinePiece
from bidsys.messages import Message, grouped
from bidsys.text import decode, printable

LINK = re.compile(r"(?i)handviewer(?:\.html?)?\?|[?&]lin=|hv_popuplin\(['&]|(?<![\w%])(?:pn|qx|st|md)%7C")
"""What marks a link to the viewer in a text, or LIN that is encoded as in one."""

_VIEWER = "https://www.bridgebase.com/tools/handviewer.html"
_ADDRESS = re.compile(r"""(?i)[\s"'<]*+(?:https?://|\S{0,100}handviewer(?:\.html?)?\?)""")
_NEXT_LINK = re.compile(r"(?i)(?=https?://\S{0,100}handviewer)")
_MY_HANDS_BOARD = re.compile(r"hv_popuplin\('")  # how a page of BBO's My Hands holds a board
_ENTITY = re.compile(r"&#?\w{1,8};")
_APOSTROPHE = re.compile(r"(?i)&(?:apos|#0*39|#x27);")
_ROW = re.compile(r"(?i)<(/?)tr\b")
_LIN = re.compile(r"(?i)(?:^|&)lin=")
_BAR = re.compile(r"(?i)\||%(?:25)?7C")
_PARAMETER = re.compile(r"(?i)(?:^|&)([a-z]{1,10})=")
_NAMES = ("sn", "wn", "nn", "en")
_ANNOTATION = re.compile(r"(\{[^{}]*+\}|\((?:[^()]|\([^()]*+\))*+\))")  # a comment or an explanation
_NO_BOARD = Message(
    "the link holds no board: it needs lin=, or hands as n=, e=, s= and w=. Links are never fetched"
)
_ONLY_A_NAME = Message(
    "the link only names a board on BBO's site, and links are never fetched. Save the page "
    "of My Hands as 'HTML only', or download the board's LIN file"
)


def viewer_link(board: Board) -> str:
    """A link that shows a board in BBO's hand viewer, with its auction, explanations and play.

    Raises:
        FileError: If it is a `BadBoard`, or not a board of bridge.
    """
    lin = lin_write.board_text(require_board(board, "no link was made"))
    return f"{_VIEWER}?lin={quote(lin, safe='')}"


def is_link(source: object) -> bool:
    """Whether what was given in place of a file's name is a link."""
    return isinstance(source, str) and _ADDRESS.match(source) is not None


def read_link(link: str, name: str) -> Iterator[Board | BadBoard]:
    """The boards of one link, which a mail program may have broken over lines.

    Raises:
        FileError: If there is none.
    """
    if len(link) > LONGEST_LINE:
        raise FileError(Message("the link is longer than {} characters", grouped(LONGEST_LINE)))
    if not (boards := _boards(re.sub(r"[\r\n]", "", link), 1, name)):
        raise FileError(_why_empty(link))
    yield from boards


def read_links(lines: Iterable[Line], file: str) -> Iterator[Board | BadBoard]:
    """The boards of the links in some lines. Text around them is skipped.

    Raises:
        FileError: If there is none.
    """
    found = (board for _, row in groupby(_in_rows(lines), itemgetter(0)) for board in _row_boards(row, file))
    return at_least_one(found, file, _NO_BOARD)


def _in_rows(lines: Iterable[Line]) -> Iterator[tuple[int, Line]]:
    """Each line after a key, which the lines of one row of an HTML table share."""
    key, is_open = 0, False
    for line in lines:
        tags = _ROW.findall(line.text)
        key += not is_open or "" in tags
        is_open = not tags[-1] if tags else is_open
        yield key, line


def _row_boards(row: Iterable[tuple[int, Line]], file: str) -> Iterator[Board | BadBoard]:
    """The boards of a row, which may link to one board in several ways."""
    last: list[Board | BadBoard] = []
    named = None
    for _, (number, text, too_long) in row:
        if too_long:
            yield BadBoard(
                file, number, Message("the line is longer than {} characters", grouped(LONGEST_LINE))
            )
        for link in _links(text):
            if boards := _boards(link, number, file):
                yield from boards if boards != last else ()
                last = boards
            elif (cause := _why_empty(link)) == _ONLY_A_NAME:
                named = named or BadBoard(file, number, cause)
            else:
                yield BadBoard(file, number, cause)
    if named and not last:
        yield named


def _why_empty(link: str) -> str:
    return _ONLY_A_NAME if "myhand=" in link else _NO_BOARD


def _links(text: str) -> Iterator[str]:
    """Each link in a line, with the text that follows it. LIN without an address is given one."""
    _, *movies = _MY_HANDS_BOARD.split(_APOSTROPHE.sub("'", text))
    yield from ("?lin=" + movie.partition("')")[0].replace("\\'", "'") for movie in movies)
    for part in () if movies else _NEXT_LINK.split(text):
        if found := LINK.search(part):
            yield "?lin=" + part[found.start() :] if "%" in found[0] else part


def _boards(link: str, line: int, file: str) -> list[Board | BadBoard]:
    query = printable(_ENTITY.sub(lambda found: html.unescape(found[0]), link)).partition("?")[2]
    if found := _LIN.search(query):
        return list(boards_in(pairs([LinePiece(line, _lin(query[found.end() :]))], file), file))
    return list(boards_in((Pair(line, *pair) for pair in _spelled_out(query)), file))


def _lin(text: str) -> str:
    """The value of `lin=`. Before its last bar, a bare `&` is part of an explanation."""
    end = max((bar.end() for bar in _BAR.finditer(text)), default=0)
    text = _decode(text[:end] + re.split(r"""[&#"'<>)]""", text[end:])[0])
    return text if "|" in text else _decode(text)  # a link inside another is encoded twice


def _decode(text: str) -> str:
    """Decode a parameter. A `+` is a space, unless the text has bare bars or writes spaces in another way."""
    if not re.search(r"\||%20", text) and " " not in text.strip().partition("+")[0]:
        text = text.replace("+", " ")
    return printable(re.sub(r"[\r\n]", "", decode(unquote_to_bytes(text))))


def _parameters(query: str) -> dict[str, str]:
    """The decoded parameters, without any text that follows the link."""
    _, *parts = _PARAMETER.split(_until('["<>]', query))
    if parts and parts[-2].lower() not in (*_NAMES, "i"):
        parts[-1] = _until(r"[\s#)]", parts[-1])
    given = {name.lower(): value.rstrip("&") for name, value in zip(parts[::2], parts[1::2], strict=True)}
    given["a"] = re.sub(r"(?<=\d)\+", "%2B", given.get("a", ""))  # 5+ is five or more
    return {name: _decode(value).strip() for name, value in given.items()}


def _until(end: str, text: str) -> str:
    """The text before a pattern, which does not count inside an explanation or a comment."""
    masked = _ANNOTATION.sub(lambda found: "_" * len(found[0]), text)
    return text[: len(re.split(end, masked, maxsplit=1)[0])]


def _spelled_out(query: str) -> Iterator[tuple[str, str]]:
    """Convert a link's parameters `n=`, `a=`, `p=` and so on to the equivalent LIN pairs."""
    given = _parameters(query)
    auction = given["a"]
    seats = [seat.lower() for seat in lin_values.SEATS]
    if given.keys().isdisjoint(seats) and not auction:
        return
    plain = {name: _ANNOTATION.sub("", value).strip() for name, value in given.items()}
    yield "pn", ",".join(given.get(name, "").replace(",", "%COMMA%") for name in _NAMES)
    yield DEALER, plain.get("d", "")
    is_contract = auction.startswith("-") and bool(lin_values.display("P" + plain["a"][1:]))
    if is_contract:
        yield "dt", "P" + plain["a"][1:]
    yield "md", "0" + ",".join(plain.get(seat, "").replace(",", "") for seat in seats)
    yield "ah", plain.get("b", "")
    yield "sv", plain.get("v", "")
    yield "nt", given.get("i", "").removeprefix("{").removesuffix("}")
    for key, text in _with_annotations(auction, "mb"):
        if key != "mb" or not is_contract:
            yield key, text
    for key, text in _with_annotations(given.get("p", ""), "pc"):
        cards = re.findall(r"(?i)[shdc][^shdc]*|[^shdc]+", text) if key == "pc" else [text]
        yield from (("pc" if key == "pc" else "nt", each) for each in cards)
    yield "mc", plain.get("c", "")


def _with_annotations(text: str, key: str) -> Iterator[tuple[str, str]]:
    """Split a parameter into pairs: calls or cards under `key`, explanations as `an`, comments as `nt`."""
    for index, part in enumerate(_ANNOTATION.split(text)):
        if index % 2 == 0:
            yield key, part.strip()
        elif part[0] == "(":
            yield "an", part[1:-1].strip()
        else:
            yield "nt", part[1:-1].removeprefix("+").strip()
