"""From boards to LIN: a line for each board, under a heading for each match."""

import re
import textwrap
from collections.abc import Iterable, Iterator

from bidsys.errors import FileError
from bidsys.formats import pbn_values
from bidsys.formats.board import Board, outcome
from bidsys.formats.columns import cells_of
from bidsys.formats.comments import by_place
from bidsys.formats.lin_values import CARRY_OVER, LOW_QUOTE, PLAYERS, SCORING, SEATS, SPELLINGS, TITLE, escape
from bidsys.formats.lines import LONGEST_LINE
from bidsys.formats.pbn_deal import export_partial
from bidsys.formats.results import contract_of, declarer_of, is_unfinished, replay
from bidsys.games import BRIDGE, SUITS

BRIDGE_ONLY = "LIN holds only bridge boards: use PBN"
_VULNERABLE = {"None": "o", "NS": "n", "EW": "e", "All": "b"}
_SCORING = {"MATCHPOINTS": "P"} | {name: letter for letter, name in SCORING.items()}
_LONGEST_TEXT = LONGEST_LINE // 20  # so that a value of several texts can still be read
_LONGEST_MATCH = 128  # in board numbers. A match is held in memory, because its heading lists the results.

_Pairs = list[tuple[str, str]]
_BoardKey = tuple[int, str]  # a board's number and the letter of its room


def export(boards: Iterable[Board]) -> Iterator[str]:
    """The text of a file, a board or a match at a time. A board without a whole number gets its place."""
    has_calls = True
    for title, tables in _matches(boards):
        if title:
            yield _join(_heading(title, tables)) + "\r\n"
        for (number, room), board in tables.items():
            pairs = _for_endplay(board, list(_pairs(board, str(number), listed=bool(title))), has_calls)
            yield f"qx|{room}{number}|{_join(pairs)}\r\n"
            has_calls = bool(board.auction and board.auction.calls)


def board_text(board: Board) -> str:
    """The text of one board, as a link carries it."""
    return _join(_pairs(board, _number(board), listed=False))


def _matches(boards: Iterable[Board]) -> Iterator[tuple[list[str], dict[_BoardKey, Board]]]:
    """Runs of boards that can share a heading, each with its title. A board without a title is alone."""
    title: list[str] = []
    tables: dict[_BoardKey, Board] = {}
    for place, board in enumerate(boards, 1):
        number = int(_number(board) or place)
        table = number, _room(board)
        near = all(abs(number - other) < _LONGEST_MATCH for other, _ in tables)
        own = _title(board) or [""] * len(title)  # an empty heading cancels the previous one
        if tables and (own != title or not title or table in tables or not near):
            yield title, tables
            tables = {}
        title, tables[table] = own, board
    if tables:
        yield title, tables


def _title(board: Board) -> list[str]:
    """The nine cells of `vg`, without the numbers of the boards. There are none if nothing is known."""
    texts = (board.tags.get(TITLE[place], "") if place in TITLE else "" for place in range(9))
    cells = [_cell(text.replace(", ", f"{LOW_QUOTE} ")) for text in texts]
    cells[2] = _SCORING.get(board.tags.get("Scoring", "").partition(";")[0].upper(), "")
    for line in board.before:
        if isinstance(line, str) and line.startswith(CARRY_OVER):
            cells[6], _, cells[8] = map(_cell, line.removeprefix(CARRY_OVER).partition(","))
    return cells if any(cells) else []


def _heading(title: list[str], tables: dict[_BoardKey, Board]) -> _Pairs:
    first, last = min(tables)[0], max(tables)[0]
    cells = [*title[:3], str(first), str(last), title[5], title[6] or "0", title[7], title[8] or "0"]
    boards = (tables.get((number, room)) for number in range(first, last + 1) for room in "oc")
    return [("vg", ",".join(cells)), ("rs", ",".join(_result(board) if board else "" for board in boards))]


def _number(board: Board) -> str:
    return board.number if re.fullmatch(r"[0-9]{1,9}", board.number) else ""


def _join(pairs: Iterable[tuple[str, str]]) -> str:
    return "".join(f"{key}|{value}|" for key, value in pairs)


def _for_endplay(board: Board, pairs: _Pairs, after_calls: bool) -> _Pairs:
    """The pairs, with capitals for the keys that would make endplay refuse the file, so that it skips them.

    These are an incomplete deal, a claim or a comment that follows no call, and an unfinished trick that no
    claim follows. For endplay, the comments before `pn` belong to the previous board.
    """
    whole = max(place for place, (key, _) in enumerate(pairs) if key not in ("pc", "nt"))
    written = []
    has_contract = bool(outcome(board.auction))
    for place, (key, value) in enumerate(pairs):
        after_calls = key == "mb" or (after_calls and key != "pn")
        refused = {
            "md": board.deal is None,
            "mc": board.deal is None or not has_contract,
            "nt": not after_calls,
            "pc": place > whole,
        }
        written.append((key.upper() if refused.get(key) else key, value))
    return written


def _pairs(board: Board, number: str, *, listed: bool) -> Iterator[tuple[str, str]]:
    """The pairs of one board. `listed` says that a match's heading gives the board's result."""
    auction, deal = board.auction, board.deal
    if (
        (auction and auction.game is not BRIDGE)
        or (deal and deal.hands[0].deck != BRIDGE.deck)
        or board.dealer not in SEATS
    ):
        raise FileError(BRIDGE_ONLY)
    opening = (
        text for name, texts in board.comments.items() if name not in ("Auction", "Play") for text in texts
    )
    of_auction = by_place(board.comments.get("Auction", ()))
    yield from _comments([*opening, *of_auction.pop(0, ())])
    yield from _names(board, listed=listed)
    if not outcome(auction):
        yield from _contract(board, listed=listed)
    yield "st", ""
    yield "md", f"{SEATS.index(auction.dealer if auction else board.dealer) + 1}{_hands(board)}"
    yield "rh", ""
    if number:
        yield "ah", f"Board {number}"
    yield "sv", _VULNERABLE[board.vulnerable]
    for index, call in enumerate(auction.calls if auction else ()):
        yield "mb", SPELLINGS[call.text] + "!" * (index in board.alerts)
        # The comments come first, or endplay takes them for the explanation.
        yield from _comments(of_auction.pop(index + 1, ()))
        if note := _text(board.notes.get(index, "")):
            yield "an", note
    yield from _comments(text for texts in of_auction.values() for text in texts)
    if "Auction" in board.tags:
        yield from _comments([_as_text(board, "Auction")])
    yield "pg", ""
    yield from _play(board)


def _names(board: Board, *, listed: bool) -> Iterator[tuple[str, str]]:
    """The four names in the form that every program reads, then in the viewer's form if that differs.

    The viewer has escapes for a comma and a bar, and expects the names of a closed room after four others.
    """
    names = [board.tags.get(name, "") for name in PLAYERS]
    plain = escape(",".join(map(_cell, names)))
    exact = escape(",".join(_text(name.replace(",", "%COMMA%").replace("|", "%PIPE%")) for name in names))
    if listed and _room(board) == "c":
        exact = ",,,," + exact
    yield "pn", plain
    if exact != plain:
        yield "PN", exact


def _room(board: Board) -> str:
    return "c" if board.tags.get("Room", "").lower() == "closed" else "o"


def _contract(board: Board, *, listed: bool) -> Iterator[tuple[str, str]]:
    """The pairs for a contract without an auction. The viewer uses `dt`, which cannot show a double."""
    contract, declarer = contract_of(board), _declarer(board)
    if contract and declarer and contract.isalpha():
        yield "dt", f"P{SEATS[SEATS.index(declarer) - 3]}{contract[0]}"
    elif contract and declarer:
        yield "dt", f"P{contract[:2]}{declarer}"
    if contract and not listed and (contract == "Pass" or (declarer and "X" in contract)):
        yield "rs", _result(board)


def _declarer(board: Board) -> str | None:
    """The declarer. In an ending the viewer knows only the leader, and takes that player for a defender."""
    contract, leader = contract_of(board), pbn_values.seat(board.tags.get("Play", ""))
    if not contract or contract == "Pass":
        return None
    return SEATS[SEATS.index(leader) - 1] if leader and contract.isalpha() else declarer_of(board)


def _tricks(board: Board) -> str | None:
    """Declarer's tricks at the end of the play."""
    declarer, named = _declarer(board), declarer_of(board)
    if not declarer or not named or (declarer in "NS") != (named in "NS") or is_unfinished(board):
        return None
    return pbn_values.result(board.tags.get("Result", ""), declarer)


def _play(board: Board) -> Iterator[tuple[str, str]]:
    """The cards with their comments, and the result as a claim unless they give it."""
    contract, declarer, tricks = contract_of(board), _declarer(board), _tricks(board)
    cells = cells_of(board.sections.get("Play", ()), BRIDGE) or []
    comments = by_place(board.comments.get("Play", ()))
    for cell in cells:
        if cell.note is not None and cell.note in board.play_notes:
            comments.setdefault(cell.card, []).insert(0, board.play_notes[cell.note])
    swapped = board.tags.get("Declarer", "").startswith("^") and outcome(board.auction)
    play = replay(board, declarer, contract) if contract and declarer and not swapped else None
    cards = play.cards if play else []
    yield from _comments(comments.pop(0, ()))
    for count, card in enumerate(cards, 1):
        yield "pc", card
        if card in comments:
            yield from _comments(comments.pop(card))
        if count % 4 == 0:
            yield "pg", ""
    yield from _comments(text for texts in comments.values() for text in texts)
    if len(cards) < sum(len(cell.card) > 1 for cell in cells):
        yield from _comments([_as_text(board, "Play")])
    if tricks and not (play and len(cards) == 52 and int(tricks) == play.won):
        yield "mc", tricks
        yield "pg", ""


def _as_text(board: Board, name: str) -> str:
    """An auction or a play that LIN cannot hold, for a comment."""
    return "; ".join([f"{name}: {board.tags.get(name, '')}", *board.sections.get(name, ())])


def _comments(texts: Iterable[str]) -> Iterator[tuple[str, str]]:
    for text in texts:
        parts = [text] if len(text) <= _LONGEST_TEXT else textwrap.wrap(text, _LONGEST_TEXT)
        yield from (("nt", escape(part)) for part in parts if part.strip())


def _hands(board: Board) -> str:
    deal = board.deal.pbn("S") if board.deal else export_partial(board.tags.get("Deal", ""), "S", BRIDGE)
    hands = (deal or "S:- - - -")[2:].split()
    return ",".join(
        "" if hand == "-" else "".join(map(str.__add__, SUITS, hand.split("."))) for hand in hands
    )


def _result(board: Board) -> str:
    """The board's entry in `rs`, such as `4SNx-1`."""
    contract, declarer, tricks = contract_of(board), _declarer(board), _tricks(board)
    if not contract or not declarer or contract.isalpha():
        return "PASS" if contract == "Pass" else ""
    margin = "" if tricks is None else f"{int(tricks) - 6 - int(contract[0]):+}".replace("+0", "=")
    return contract[:2] + declarer + "x" * contract.count("X") + margin


def _cell(text: str) -> str:
    return _text(text.replace(",", " "))


def _text(text: str) -> str:
    return escape(text if len(text) <= _LONGEST_TEXT else text[: _LONGEST_TEXT - 3] + "...")
