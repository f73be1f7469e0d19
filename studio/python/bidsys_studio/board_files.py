"""Reads the boards of the files that a visitor gives, and tells who played them."""

import json
from collections.abc import Iterator
from io import BytesIO
from itertools import islice
from typing import NamedTuple

from bidsys import FileError
from bidsys.formats import BadBoard, Board, read_boards
from bidsys.formats.links import is_link
from bidsys.messages import Message, grouped, joined, translated
from bidsys.review.pairs import SIDES, Entrant, entrants, shown_name
from bidsys.review.session import readable_part
from bidsys_studio.context import Context, Json
from bidsys_studio.uploads import EncodedFile, unzipped

MOST_BYTES, MOST_BOARDS = 5_000_000, 2000
_SUFFIXES = (".pbn", ".lin", ".txt", ".htm", ".html", ".mht", ".mhtml", ".webarchive")
_LONGEST_NAME, _MOST_REFUSALS = 60, 5


class Reading(NamedTuple):
    """The boards of some files in one list, and why each file that gave none was refused."""

    boards: list[Board | BadBoard]
    refusals: list[str]


def contents(context: Context, files: list[EncodedFile]) -> Json:
    """What some files hold: how many boards, the sides and pairs that can be reviewed, and the faults."""
    items, refusals = read(files)
    boards = list(map(readable_part, items))
    count = sum(board != Board() for board in boards)
    bid = {index for index, board in enumerate(boards) if board.auction and board.auction.calls}
    named = [
        {
            "id": choice_id(each),
            "names": [shown_name(name)[:_LONGEST_NAME] for name in each.names],
            "boards": len(each.sides),
        }
        for each in entrants(boards)
        if bid & each.sides.keys()
    ]
    return {
        "boards": count,
        "auctions": len(bid),
        "choices": [*named, *({"id": side, "names": [], "boards": count} for side in SIDES)],
        "language": context.lang,
        "refusals": [translated(refusal, context.lang) for refusal in refusals],
        "faults": [fault_view(item, context.lang) for item in items if isinstance(item, BadBoard)],
    }


def choice_id(entrant: Entrant) -> str:
    """A text that differs for each entrant, and is never the name of a side."""
    return json.dumps(entrant.names)


def fault_view(fault: BadBoard, lang: str) -> Json:
    """A faulty board's place and cause."""
    number = fault.board.number[:_LONGEST_NAME] if fault.board else ""
    file, message = translated(fault.file, lang), translated(fault.message, lang)
    return {"file": file, "line": fault.line, "board": number, "message": message}


def read(files: list[EncodedFile]) -> Reading:
    """The boards of some files, with those inside ZIP archives.

    Raises:
        FileError: If there are none, or too many.
    """
    found = Reading([], [])
    for name, data in unzipped(files, _SUFFIXES, MOST_BYTES):
        try:
            found.boards.extend(islice(_boards_in(name, data), MOST_BOARDS + 1 - len(found.boards)))
        except FileError as error:
            found.refusals.append(str(error))
        if len(found.boards) > MOST_BOARDS:
            raise FileError(
                Message("{} boards can be opened at once, at most. Give fewer", grouped(MOST_BOARDS))
            )
    if not found.boards:
        raise FileError(
            joined("\n", found.refusals[:_MOST_REFUSALS]) or Message("no PBN or LIN file was found")
        )
    return found


def _boards_in(name: str, data: bytes) -> Iterator[Board | BadBoard]:
    """A file without a name is a pasted text. As a link, it may be broken over lines."""
    if not name and is_link(text := data.decode(errors="replace")):
        return read_boards(text)
    file = BytesIO(data)
    file.name = name or Message("pasted text")
    return read_boards(file)
