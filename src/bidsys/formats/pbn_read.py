"""From the tags of PBN games to boards."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import TypeVar

from bidsys.errors import BidsysError, CallError, FileError
from bidsys.formats.board import ALERT, BadBoard, Board, Fault, bad_board
from bidsys.formats.lines import Line
from bidsys.formats.pbn_deal import read_deal
from bidsys.formats.pbn_games import Record, records
from bidsys.formats.pbn_scan import MANDATORY, Scanner, Token
from bidsys.games import BRIDGE, PASS, Auction, Game, spelling
from bidsys.text import printable

_T = TypeVar("_T")
_WORD = re.compile(
    r"(?i)=\d{1,9}=|\$\d+|\^\w|all\s+pass|(?:\d{1,2}0|[1-7]|capot-?|call-)\s*[^\s=$^!?*+,-]+"
    r"|-+|[^\s=$^!?*+,-]+|[=$^]"
)
_NOTE_COMMENT = re.compile(r"Call ([1-9]\d{0,2}), (\S+): (.+)", re.DOTALL)
_NO_BOARD = 'a PBN board has a [Deal "N:..."] tag, and a LIN board has md|...|'
_NOTE_MARK = re.compile(r"=(\d{1,9})=")


def read_pbn(lines: Iterator[Line], file: str, game: Game) -> Iterator[Board | BadBoard]:
    """The boards in the lines of a PBN file.

    Raises:
        FileError: If there is none.
    """
    found = False
    early: BadBoard | None = None  # a fault counts as a board only in a file that has boards
    for record in records(Scanner(lines)):
        if record.is_board:
            if early and not found:
                yield early
            found = True
            board = _board(record, game)
            yield _bad(record, file, board) if record.faults else board
        elif record.faults and found:
            yield _bad(record, file, None)
        elif record.faults:
            early = early or _bad(record, file, None)
    if not found:
        cause = f"line {early.line}: {early.message}" if early else _NO_BOARD
        raise FileError(f"{file}: no board found; {cause}")


def _bad(record: Record, file: str, board: Board | None) -> BadBoard:
    return bad_board(file, [Fault(fault.line, fault.name, fault.text) for fault in record.faults], board)


def _board(record: Record, game: Game) -> Board:
    """All that can be read of a game. What cannot is added to the record's faults."""
    deal = _parse(record, "Deal", lambda text: read_deal(text, game))
    words = _words(record)
    first_caller = _first_caller(record, words, game)
    dealer = first_caller and game.seats[game.seats.index(first_caller) - game.first_turn]
    dealer = _parse(record, "Dealer", game.seat) or dealer
    board = Board(
        number=printable(record.value("Board")),
        deal=deal,
        dealer=(dealer or "") if deal or game.seats == BRIDGE.seats else "",
        vulnerable=_parse(record, "Vulnerable", BRIDGE.vulnerability)
        or ("" if game.has_vulnerability else "None"),
    )
    auction, notes = _auction(record, words, board, first_caller, game)
    if auction and record.comments:
        notes |= _notes_in_comments(record, auction)
    held = {"Board", "Dealer", "Vulnerable"}
    if deal or not record.value("Deal"):
        held.add("Deal")
    if auction or all(word.text[0] == "-" for word in words):
        held.add("Auction")
    tags = {
        name: tag.text.strip()
        for name, tag in record.tags.items()
        if name not in held and not (tag.text.strip() == "?" and name in MANDATORY)
    }
    sections = {name: tuple(row.text for row in rows) for name, rows in record.rows.items() if name in tags}
    auction_notes, play_notes = _notes(record)
    if "Auction" in sections:
        sections["Auction"] += tuple(f"={number}= {text}" for number, text in auction_notes.items())
    return replace(
        board,
        auction=auction,
        notes={index: note for index, note in notes.items() if note != ALERT},
        alerts=frozenset(index for index, note in notes.items() if note == ALERT),
        tags=tags,
        sections=sections,
        play_notes=play_notes,
        comments={name: tuple(comments) for name, comments in record.comments.items() if comments},
        line=record.line,
    )


def _parse(record: Record, name: str, parser: Callable[[str], _T]) -> _T | None:
    try:
        return parser(value) if (value := record.value(name)) else None
    except BidsysError as error:
        record.faults.append(Token("fault", record.tags[name].line, f"{name}: {error}", name))
        return None


def _words(record: Record) -> list[Token]:
    """The auction's calls, dashes, note marks and irregularities, each with its line."""
    rows = record.rows.get("Auction", ())
    words = (Token("row", row.line, word) for row in rows for word in _WORD.findall(row.text))
    return [word for word in words if not (word.text[0] == "$" and word.text[1:])]


def _first_caller(record: Record, words: list[Token], game: Game) -> str | None:
    """The seat of the first call. Dashes stand for the seats before it."""
    dashes = next((index for index, word in enumerate(words) if word.text[0] != "-"), None)
    if dashes is None or not (seat := _parse(record, "Auction", game.seat)):
        return None
    return game.seats[(game.seats.index(seat) + dashes) % len(game.seats)]


def _auction(
    record: Record, words: list[Token], board: Board, first_caller: str | None, game: Game
) -> tuple[Auction | None, dict[int, str]]:
    """The auction and its notes. One with an accepted irregularity is no `Auction`, and no fault."""
    spoken = [index for index, word in enumerate(words) if word.text[0] != "-"]
    if not spoken or any(word.text.upper() in ("^I", "^S") for word in words):
        return None, {}
    auction = game.auction(
        (), board.dealer, board.vulnerable, exposed=board.deal.exposed if board.deal else None
    )
    notes: dict[int, str] = {}
    texts, _ = _notes(record)
    line = record.tags["Auction"].line
    try:
        if first_caller not in (None, auction.turn):
            raise CallError(f"{first_caller} calls first, but the dealer is {board.dealer}")
        if any(word.text.upper() not in game.calls and word.text[0].isdigit() for word in words):
            spelling.spell(" ".join(word.text for word in words))  # refuses an ambiguous mix of languages
        for word in words[spoken[0] : spoken[-1] + 1]:
            line = word.line
            if not (mark := _NOTE_MARK.fullmatch(word.text)):
                auction = _then(auction, word.text)
            elif auction.calls and (note := texts.get(int(mark[1]))):
                notes.setdefault(len(auction.calls) - 1, note)
    except CallError as error:
        record.faults.append(Token("fault", line, f"Auction: {error}", "Auction"))
        return None, {}
    return auction, notes


def _notes_in_comments(record: Record, auction: Auction) -> dict[int, str]:
    """Takes out the comments in which we write the notes that a Note tag cannot hold."""
    notes = {}
    calls = dict(enumerate("Pass" if call == PASS else call.text for call in auction.calls))
    for name, comments in record.comments.items():
        record.comments[name] = []
        for comment in comments:
            found = _NOTE_COMMENT.fullmatch(comment)
            if found and calls.get(int(found[1]) - 1) == found[2]:
                notes[int(found[1]) - 1] = " ".join(found[3].split())
            else:
                record.comments[name].append(comment)
    return notes


def _then(auction: Auction, word: str) -> Auction:
    if "".join(word.upper().split()) in ("AP", "ALLPASS"):
        while auction.passes_left > 0:
            auction = auction.then(PASS)
        return auction
    call = PASS if word.upper() == "PASS" else auction.game.calls.get(word.upper()) or auction.game.call(word)
    return auction if auction.is_over and call == PASS else auction.then(call)


def _notes(record: Record) -> tuple[dict[int, str], dict[int, str]]:
    """The notes of the auction and of the play, by number. Some programs put them all after the play."""
    played = {int(number) for row in record.rows.get("Play", ()) for number in _NOTE_MARK.findall(row.text)}
    early = {number: text for (after, number), text in record.notes.items() if after == "Auction"}
    late = {number: text for (after, number), text in record.notes.items() if after == "Play"}
    of_play = {number: late.pop(number) for number in sorted(played & late.keys())}
    return late | early, of_play
