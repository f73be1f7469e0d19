"""From the tags of PBN games to boards."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import accumulate, takewhile
from typing import TypeVar

from bidsys.errors import BidsysError
from bidsys.formats.board import ALERT, BadBoard, Board
from bidsys.formats.columns import cells_of
from bidsys.formats.comments import PlacedComment
from bidsys.formats.faults import BoardFault, at_least_one, bad_board
from bidsys.formats.lines import LARGEST_BOARD, Line
from bidsys.formats.pbn_auction import NOTE_MARK, auction_words, read_auction, read_marks
from bidsys.formats.pbn_deal import read_deal
from bidsys.formats.pbn_games import PbnGame, is_row_of, records
from bidsys.formats.pbn_scan import MANDATORY, Scanner, Token
from bidsys.formats.pbn_text import with_symbols
from bidsys.games import BRIDGE, Game
from bidsys.games.mentions import mention_seats
from bidsys.messages import Message
from bidsys.text import printable

_T = TypeVar("_T")
_NO_BOARD = Message('a PBN board has a [Deal "N:..."] tag, and a LIN board has md|...|')
_NO_CARD = {"-", "--", "*", "+"}
_PLACE = re.compile(r"After (?:call ([0-9]{1,4})|card ([SHDC]\w))")


def read_pbn(lines: Iterator[Line], file: str, game: Game) -> Iterator[Board | BadBoard]:
    """The boards in the lines of a PBN file.

    Raises:
        FileError: If there is none.
    """
    return at_least_one(_boards(lines, file, game), file, _NO_BOARD)


def _boards(lines: Iterator[Line], file: str, game: Game) -> Iterator[Board | BadBoard]:
    """Yield the boards. Each waits until the next is found, since the last one stores the text after it."""
    held: Board | None = None
    between: list[str | Board] = []
    size = 0
    for record in records(Scanner(lines)):
        board = _board(record, game) if record.is_board else None
        if not board and size <= LARGEST_BOARD:
            between += [*record.escapes, *_other_game(record)]
            size += record.size
        elif board:
            board = replace(board, before=(*between, *record.escapes)) if between or record.escapes else board
            between, size = [], 0
        if held and (board or record.faults):
            yield held
            held = None
        if record.faults:
            yield bad_board(
                file, [BoardFault(each.line, each.name, each.text) for each in record.faults], board
            )
        elif board:
            held = board
    if held:
        yield replace(held, after=tuple(between))


def _other_game(record: PbnGame) -> Iterator[Board]:
    """A game that is not a board (a heading, totals or a last comment), as a `Board` without a deal."""
    if record.tags or record.comments:
        yield Board(
            tags={name: tag.text.strip() for name, tag in record.tags.items()},
            sections={name: tuple(row.text for row in rows) for name, rows in record.rows.items()},
            comments={name: tuple(map(with_symbols, texts)) for name, texts in record.comments.items()},
        )


def _board(record: PbnGame, game: Game) -> Board:
    """Build a board from a game, as far as it can be read. Any errors are added to the game's faults."""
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
    auction_notes, play_notes = _notes(record)
    start = game.auction((), board.dealer, board.vulnerable, exposed=deal.exposed if deal else None)
    in_turn = first_caller in (None, start.turn)
    auction, notes = read_auction(record, words if in_turn else [], start, auction_notes)
    if first_caller and not in_turn:
        cause = Message(
            "Auction: {} calls first, but the dealer is {}",
            mention_seats([first_caller]),
            mention_seats([board.dealer]),
        )
        record.faults.append(Token("fault", record.tags["Auction"].line, cause, "Auction"))
    marks = read_marks(record, auction) if auction else {}
    held = {"Board", "Dealer", "Vulnerable"}
    if deal or not record.value("Deal"):
        held.add("Deal")
    if auction or all(word.text[0] == "-" for word in words):
        held.add("Auction")
    if "Play" in record.rows:
        _place_among_cards(record, game)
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
        rows = "\n".join(sections["Auction"]).replace("\n=", " =").split("\n")  # only a note starts so
        sections["Auction"] = (*rows, *(f"={number}= {text}" for number, text in auction_notes.items()))
    else:
        used = set(notes.values())
        unused = (f"Note {number}: {text}" for number, text in auction_notes.items() if _is_lost(text, used))
        record.comments.setdefault("Auction", []).extend(unused)
    alerted = {index for index, note in notes.items() if note == ALERT or note.startswith(f"{ALERT}: ")}
    notes |= {index: notes[index].removeprefix(ALERT).removeprefix(": ") for index in alerted}
    return replace(
        board,
        auction=auction,
        notes={index: with_symbols(note) for index, note in notes.items() if note},
        alerts=frozenset(alerted),
        marks=marks,
        tags=tags,
        sections=sections,
        play_notes={number: with_symbols(note) for number, note in play_notes.items()},
        comments=_comments(record, has_auction=auction is not None),
        line=record.line,
    )


def _is_lost(note: str, used: set[str]) -> bool:
    """Whether a note is unused: no call has it, or has the full text from which it was cut."""
    start = note.removesuffix("...")
    return (
        bool(note)
        and note not in used
        and not (start != note and any(each.startswith(start) for each in used))
    )


def _parse(record: PbnGame, name: str, parser: Callable[[str], _T]) -> _T | None:
    try:
        return parser(value) if (value := record.value(name)) else None
    except BidsysError as error:
        record.faults.append(Token("fault", record.tags[name].line, Message("{}: {}", name, error), name))
        return None


def _place_among_cards(record: PbnGame, game: Game) -> None:
    """Gives each comment in the Play section the card that it follows."""
    if "Play" not in record.comments:
        return
    cells = (cells_of([row.text], game) or () for row in record.rows["Play"])
    cards = ([cell.card for cell in row if cell.card[1:]] for row in cells)
    start: int | str = 0
    last = list(accumulate(cards, lambda before, row: row[-1] if row else before, initial=start))
    record.comments["Play"] = [
        PlacedComment(text, last[int(text.after)], inline=True) if isinstance(text, PlacedComment) else text
        for text in record.comments["Play"]
    ]


def _comments(record: PbnGame, *, has_auction: bool) -> dict[str, tuple[str, ...]]:
    """The comments with their suit symbols. Those after one such as "After call 3" get that place."""
    found: dict[str, list[str]] = {}
    for name, texts in record.comments.items():
        place: int | str | None = None
        for count, text in enumerate(texts, 1):
            heads_others = count < len(texts) and name not in ("", "Auction", "Play")
            if heads_others and (marker := _PLACE.fullmatch(text)):
                place = marker[2] or int(marker[1])
            elif isinstance(text, PlacedComment) and (has_auction or name == "Play"):
                found.setdefault(name, []).append(PlacedComment(with_symbols(text), text.after, inline=True))
            elif place is None:
                found.setdefault(name, []).append(with_symbols(text))
            else:
                section = "Auction" if isinstance(place, int) else "Play"
                found.setdefault(section, []).append(PlacedComment(with_symbols(text), place))
    return {name: tuple(texts) for name, texts in found.items()}


def _without_prose(rows: list[Token], game: Game) -> list[Token]:
    """The rows of a play, without other text that follows the game with no empty line."""
    end = next((index for index, row in enumerate(rows, 1) if row.text.endswith("*")), game.deck.hand_size)
    more = takewhile(lambda row: is_row_of("Play", row.text) or set(row.text.split()) <= _NO_CARD, rows[end:])
    return [*rows[:end], *more]


def _first_caller(record: PbnGame, words: list[Token], game: Game) -> str | None:
    """The seat of the first call. Dashes stand for the seats before it."""
    dashes = next((index for index, word in enumerate(words) if word.text[0] != "-"), None)
    if dashes is None or not (seat := _parse(record, "Auction", game.seat)):
        return None
    return game.seats[(game.seats.index(seat) + dashes) % len(game.seats)]


def _notes(record: PbnGame) -> tuple[dict[int, str], dict[int, str]]:
    """The notes of the auction and of the play, by number. Some programs put them all after the play."""
    played = {int(number) for row in record.rows.get("Play", ()) for number in NOTE_MARK.findall(row.text)}
    early = {number: text for (after, number), text in record.notes.items() if after == "Auction"}
    late = {number: text for (after, number), text in record.notes.items() if after == "Play"}
    of_play = {number: late.pop(number) for number in sorted(played & late.keys())}
    return late | early, of_play
