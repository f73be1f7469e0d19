"""From boards to LIN: a line for each board, which stands without the others."""

import re
from collections.abc import Iterable, Iterator, Mapping

from bidsys.errors import FileError
from bidsys.formats import pbn_values
from bidsys.formats.board import Board, outcome
from bidsys.formats.columns import Columns
from bidsys.formats.lin_values import PLAYERS, SEATS, SPELLINGS, escape
from bidsys.formats.pbn_deal import export_partial
from bidsys.games import BRIDGE, SUITS

BRIDGE_ONLY = "LIN holds only bridge boards: use PBN"
_VULNERABLE = {"None": "o", "NS": "n", "EW": "e", "All": "b"}
_LONGEST_TEXT = 2_000


def export(boards: Iterable[Board]) -> Iterator[str]:
    """The text of a file, a board at a time. A board without a whole number gets its place."""
    for place, board in enumerate(boards, 1):
        number = _number(board) or str(place)
        room = "c" if board.tags.get("Room", "").lower() == "closed" else "o"
        yield f"qx|{room}{number}|{_join(_for_endplay(board, list(_pairs(board, number))))}\r\n"


def alone(board: Board) -> str:
    """The text of one board, as a link carries it."""
    return _join(_pairs(board, _number(board)))


def _number(board: Board) -> str:
    return board.number if re.fullmatch(r"[0-9]{1,9}", board.number) else ""


def _join(pairs: Iterable[tuple[str, str]]) -> str:
    return "".join(f"{key}|{value}|" for key, value in pairs)


def _for_endplay(board: Board, pairs: list[tuple[str, str]]) -> list[tuple[str, str]]:
    """The pairs, with capitals for the keys that would make endplay refuse the file. It skips those.

    They are an incomplete deal with its claim, and an unfinished trick that no claim follows.
    """
    if board.deal is None:
        return [(key.upper() if key in ("md", "mc") else key, value) for key, value in pairs]
    whole = len(pairs)
    while pairs[whole - 1][0] == "pc":
        whole -= 1
    return pairs[:whole] + [(key.upper(), value) for key, value in pairs[whole:]]


def _pairs(board: Board, number: str) -> Iterator[tuple[str, str]]:
    auction, deal = board.auction, board.deal
    if (
        (auction and auction.game is not BRIDGE)
        or (deal and deal.hands[0].deck != BRIDGE.deck)
        or board.dealer not in SEATS
    ):
        raise FileError(BRIDGE_ONLY)
    settled = outcome(auction)
    given = settled or board.tags
    contract = pbn_values.contract(given.get("Contract", ""), BRIDGE)
    declarer = _declarer(given) if contract and contract != "Pass" else None
    tricks = pbn_values.result(board.tags.get("Result", ""), declarer) if declarer else None

    yield "pn", _text(",".join(_text(board.tags.get(name, "").replace(",", " "))[:200] for name in PLAYERS))
    if not settled and contract and (declarer or contract == "Pass"):
        yield "rs", _result(contract, declarer, tricks)
    yield "st", ""
    yield "md", f"{SEATS.index(auction.dealer if auction else board.dealer) + 1}{_hands(board)}"
    yield "rh", ""
    if number:
        yield "ah", f"Board {number}"
    yield "sv", _VULNERABLE[board.vulnerable]
    for index, call in enumerate(auction.calls if auction else ()):
        yield "mb", SPELLINGS[call.text] + "!" * (index in board.alerts)
        if note := _text(board.notes.get(index, "")):
            yield "an", note
    yield "pg", ""
    if contract and declarer:
        yield from _play(board, Columns(declarer, contract[1], board.deal), tricks if settled else None)


def _declarer(tags: Mapping[str, str]) -> str | None:
    """The declarer who is named, or else the player on the opening leader's right."""
    leader = pbn_values.seat(tags.get("Play", ""))
    return pbn_values.seat(tags.get("Declarer", "")) or (leader and SEATS[SEATS.index(leader) - 1])


def _play(board: Board, play: Columns, tricks: str | None) -> Iterator[tuple[str, str]]:
    """The cards, and the result as a claim unless they give it."""
    if first := pbn_values.seat(board.tags.get("Play", "")):
        play.add_rows(first, board.sections.get("Play", ()))
    for count, card in enumerate(play.cards, 1):
        yield "pc", card
        if count % 4 == 0:
            yield "pg", ""
    if tricks and (len(play.cards) < 52 or int(tricks) != play.won):
        yield "mc", tricks
        yield "pg", ""


def _hands(board: Board) -> str:
    deal = board.deal.pbn("S") if board.deal else export_partial(board.tags.get("Deal", ""), "S", BRIDGE)
    hands = (deal or "S:- - - -")[2:].split()
    return ",".join(
        "" if hand == "-" else "".join(map(str.__add__, SUITS, hand.split("."))) for hand in hands
    )


def _result(contract: str, declarer: str | None, tricks: str | None) -> str:
    if not declarer:
        return "PASS"
    margin = "" if tricks is None else f"{int(tricks) - 6 - int(contract[0]):+}".replace("+0", "=")
    return contract[:2] + declarer + "x" * contract.count("X") + margin


def _text(text: str) -> str:
    return escape(text if len(text) <= _LONGEST_TEXT else text[: _LONGEST_TEXT - 3] + "...")
