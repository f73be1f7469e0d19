"""From the tags of PBN games to boards."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import takewhile
from typing import TypeVar

from bidsys.errors import BidsysError
from bidsys.formats.board import ALERT, BadBoard, Board
from bidsys.formats.faults import Fault, at_least_one, bad_board
from bidsys.formats.lines import Line
from bidsys.formats.pbn_auction import NOTE_MARK, auction_words, read_auction
from bidsys.formats.pbn_deal import read_deal
from bidsys.formats.pbn_games import Record, is_row_of, records
from bidsys.formats.pbn_scan import MANDATORY, Scanner, Token
from bidsys.games import BRIDGE, SYMBOLS, Game
from bidsys.text import printable

_T = TypeVar("_T")
_NO_BOARD = 'a PBN board has a [Deal "N:..."] tag, and a LIN board has md|...|'
_NO_CARD = {"-", "--", "*", "+"}
_SUIT = re.compile(r"\\([SHDC])(?![a-z]{2})")


def read_pbn(lines: Iterator[Line], file: str, game: Game) -> Iterator[Board | BadBoard]:
    """The boards in the lines of a PBN file.

    Raises:
        FileError: If there is none.
    """
    return at_least_one(_boards(lines, file, game), file, _NO_BOARD)


def _boards(lines: Iterator[Line], file: str, game: Game) -> Iterator[Board | BadBoard]:
    for record in records(Scanner(lines)):
        board = _board(record, game) if record.is_board else None
        if record.faults:
            yield bad_board(file, [Fault(each.line, each.name, each.text) for each in record.faults], board)
        elif board:
            yield board


def _board(record: Record, game: Game) -> Board:
    """All that can be read of a game. What cannot is added to the record's faults."""
    deal = _parse(record, "Deal", lambda text: read_deal(text, game))
    words = list(auction_words(record))
    first_caller = _first_caller(record, words, game)
    dealer = first_caller and game.seats[game.seats.index(first_caller) - game.first_turn]
    by_default = "" if game.seats == BRIDGE.seats else game.seats[-1]
    board = Board(
        number=printable(record.value("Board")),
        deal=deal,
        dealer=_parse(record, "Dealer", game.seat) or dealer or by_default,
        vulnerable=_parse(record, "Vulnerable", BRIDGE.vulnerability)
        or ("" if game.has_vulnerability else "None"),
    )
    record.comments = {name: list(map(_with_symbols, texts)) for name, texts in record.comments.items()}
    auction_notes, play_notes = _notes(record)
    start = game.auction((), board.dealer, board.vulnerable, exposed=deal.exposed if deal else None)
    in_turn = first_caller in (None, start.turn)
    auction, notes = read_auction(record, words if in_turn else [], start, auction_notes)
    if not in_turn:
        cause = f"Auction: {first_caller} calls first, but the dealer is {board.dealer}"
        record.faults.append(Token("fault", record.tags["Auction"].line, cause, "Auction"))
    held = {"Board", "Dealer", "Vulnerable"}
    if deal or not record.value("Deal"):
        held.add("Deal")
    if auction or all(word.text[0] == "-" for word in words):
        held.add("Auction")
    if "Play" in record.rows:
        record.rows["Play"] = _without_prose(record.rows["Play"], game)
        if record.is_unknown("Play") and not record.rows["Play"]:
            held.add("Play")
    tags = {
        name: tag.text.strip()
        for name, tag in record.tags.items()
        if name not in held and not (name in MANDATORY and record.is_unknown(name))
    }
    sections = {name: tuple(row.text for row in rows) for name, rows in record.rows.items() if name in tags}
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


def _with_symbols(comment: str) -> str:
    """A comment with the suit symbols that PBN writes as a backslash and a letter."""
    return _SUIT.sub(lambda found: SYMBOLS[found[1]], comment)


def _without_prose(rows: list[Token], game: Game) -> list[Token]:
    """The rows of a play, without other text that follows the game with no empty line."""
    end = next((index for index, row in enumerate(rows, 1) if row.text.endswith("*")), game.deck.hand_size)
    more = takewhile(lambda row: is_row_of("Play", row.text) or set(row.text.split()) <= _NO_CARD, rows[end:])
    return [*rows[:end], *more]


def _first_caller(record: Record, words: list[Token], game: Game) -> str | None:
    """The seat of the first call. Dashes stand for the seats before it."""
    dashes = next((index for index, word in enumerate(words) if word.text[0] != "-"), None)
    if dashes is None or not (seat := _parse(record, "Auction", game.seat)):
        return None
    return game.seats[(game.seats.index(seat) + dashes) % len(game.seats)]


def _notes(record: Record) -> tuple[dict[int, str], dict[int, str]]:
    """The notes of the auction and of the play, by number. Some programs put them all after the play."""
    played = {int(number) for row in record.rows.get("Play", ()) for number in NOTE_MARK.findall(row.text)}
    early = {number: text for (after, number), text in record.notes.items() if after == "Auction"}
    late = {number: text for (after, number), text in record.notes.items() if after == "Play"}
    of_play = {number: late.pop(number) for number in sorted(played & late.keys())}
    return late | early, of_play
