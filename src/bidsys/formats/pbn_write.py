"""From boards to the export format of PBN 2.1, in UTF-8.

What that format cannot hold is kept in a comment.
"""

import re
from collections.abc import Callable, Iterable, Iterator

from bidsys.formats import pbn_text, pbn_values
from bidsys.formats.board import Board, outcome
from bidsys.formats.pbn_deal import export_partial
from bidsys.formats.pbn_scan import MANDATORY
from bidsys.formats.pbn_sections import TAG_NAME, Sections, is_table
from bidsys.formats.results import is_unfinished
from bidsys.games import Game

_HEADER = "% PBN 2.1\r\n% EXPORT\r\n%Content-type: text/x-pbn; charset=UTF-8\r\n"


def export(boards: Iterable[Board], game: Game) -> Iterator[str]:
    """The text of a file, a board at a time."""
    yield _HEADER
    gap = ""
    for place, board in enumerate(boards, 1):
        lines: list[str] = []
        for part in (*board.before, board, *board.after):
            if isinstance(part, str):
                lines += pbn_text.escape(part)
            else:
                lines += [*_lines(part, place if part is board else None, game), ""]
        yield gap + "\r\n".join(lines).removesuffix("\r\n") + "\r\n"
        gap = "\r\n"


def _lines(board: Board, place: int | None, game: Game) -> Iterator[str]:
    """A board's lines. `place` numbers it if it has no number, and is None for a game without a board."""
    sections = Sections(board, board.auction.game if board.auction else game)
    if place is None:
        tags = {name: board.tags[name] for name in MANDATORY if name in board.tags}
    else:
        tags = _mandatory(board, place, sections)
    tags |= _supplemental(board, sections)
    rows = sections.lines()
    yield from pbn_text.comments(sections.comments.pop("", ()))
    for name, value in tags.items():
        yield pbn_text.tag(name, value)
        if pbn_text.is_cut(name, value):
            sections.keep_as_comment(name, value)
        yield from pbn_text.comments(sections.comments.pop(name, ()))
    yield from pbn_text.comments(sections.other_comments())
    yield from rows


def _mandatory(board: Board, place: int, sections: Sections) -> dict[str, str]:
    game = sections.game
    given = outcome(board.auction) | {name: value for name, value in board.tags.items() if value}
    tags = {name: given.get(name, board.tags.get(name, "?")) for name in MANDATORY}

    def convert(name: str, form: Callable[[str], str | None]) -> None:
        value = tags[name]
        if value not in ("", "?"):
            converted = form(value)
            irregular = value.startswith("^") and name in ("Declarer", "Result")
            tags[name] = "^" * irregular + converted if converted else "?"
            if not converted:
                sections.keep_as_comment(name, value)

    convert("Date", pbn_values.date)
    convert("Contract", lambda value: pbn_values.contract(value, game))
    convert("Declarer", lambda value: pbn_values.seat(value, game))
    convert("Result", lambda value: _result(value, board, tags))
    if tags["Contract"] == "Pass":
        tags["Declarer"] = tags["Result"] = ""
    elif tags["Contract"] == "?" and "Play" in board.tags:
        tags["Contract"] = ""  # endplay refuses a play whose contract is "?"
    seats = board.deal.seats if board.deal else game.seats
    dealer = board.auction.dealer if board.auction else board.dealer
    dealer = dealer if dealer in seats else seats[-1]
    if board.deal:
        tags["Deal"] = board.deal.pbn(dealer)
    else:
        convert("Deal", lambda value: export_partial(value, dealer, game))
        if tags["Deal"] == "?":
            tags["Deal"] = ""  # which endplay takes too
    numbered = re.fullmatch(r"[0-9]{1,100}", board.number)
    if board.number and not numbered:
        sections.keep_as_comment("Board", board.number)
    number = board.number if numbered else str(place)
    return tags | {"Board": number, "Dealer": dealer, "Vulnerable": board.vulnerable}


def _result(value: str, board: Board, tags: dict[str, str]) -> str | None:
    """Declarer's tricks. A count by sides stays as it is if they do not share all thirteen."""
    tricks = pbn_values.result(value, tags["Declarer"].removeprefix("^"))
    by_sides = re.fullmatch(r"\^?((?:NS|EW) \d\d?(?: (?:NS|EW) \d\d?)?)", " ".join(value.upper().split()))
    if by_sides and (not tricks or tags["Contract"].isalpha() or is_unfinished(board)):
        return by_sides[1]
    return tricks


def _supplemental(board: Board, sections: Sections) -> dict[str, str]:
    tags = {}
    for name, value in sorted(board.tags.items(), key=lambda tag: tag[0].lower()):
        if name in (*MANDATORY, "Auction", "Play") or is_table(name):
            continue
        if TAG_NAME.fullmatch(name) and name.capitalize() not in (*MANDATORY, "Note", "Auction", "Play"):
            tags[name] = value
        else:
            sections.keep_as_comment(name, value)
    return tags
