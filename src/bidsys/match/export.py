"""A match as a file: PBN, CSV or JSON."""

import csv
import io
import json
import os
import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from bidsys.errors import FileError
from bidsys.formats import Board
from bidsys.formats.disk import file_name, write_texts
from bidsys.formats.files import board_texts
from bidsys.games import BRIDGE, Game
from bidsys.match.report import Match
from bidsys.match.results import field_name, table_fields
from bidsys.text import printable, quoted

ENDINGS = (".pbn", ".csv", ".json")

_BOARD_COLUMNS = (
    *("board", "line", "deal", "dealer", "vulnerable"),
    *("imps", "imps_doubled", "kind", "level", "rule", "section"),
)
_ROOMS = ("open", "closed")
# Where the separator is a semicolon, a spreadsheet also starts a cell after each of those.
_BEFORE_A_FORMULA = re.compile(r'(?:^|(?<=;))(?=[ "]*[-=+@＝＋－＠])')


def write_match(path: str | os.PathLike[str], match: Match) -> None:
    """Write every board in the format that the file's ending names: `.pbn`, `.csv` or `.json`.

    The file is replaced only once all is written.

    Raises:
        FileError: If the ending is not one of these, or the file cannot be written.
    """
    write_texts(path, match_texts(file_name(path), match))


def unfit_endings(game: Game) -> dict[str, str]:
    """The endings whose formats cannot hold a match of a game, each with the reason."""
    return {} if game is BRIDGE else {".pbn": "PBN has no score for Bridgeote"}


def match_texts(file: str, match: Match) -> Iterator[str]:
    """What `write_match` writes to a file with this name."""
    ending = Path(file).suffix.lower()
    if ending not in ENDINGS:
        raise FileError(f"{quoted(file, 200)} names no format: end it with .pbn, .csv or .json")
    if reason := unfit_endings(match._game).get(ending):
        raise FileError(f"cannot write {file}: {reason}. End the name with .csv or .json")
    if ending == ".pbn":
        return board_texts(file, _games(match), BRIDGE)
    return _csv(match) if ending == ".csv" else _json(match)


def _games(match: Match) -> Iterator[Board]:
    for result in match.results:
        deal = BRIDGE.deal(result.board.deal)
        for index, (table, auction) in enumerate(zip(result.tables, result.auctions, strict=True)):
            north, east = (match.b, match.a) if index else (match.a, match.b)
            tags = {
                "Event": f"{match.a} against {match.b}",
                "Room": _ROOMS[index].capitalize(),
                "Scoring": "IMP",
                "Score": f"NS {table.score}",
                "ScoreIMP": f"NS {-result.imps if index else result.imps}",
                **dict.fromkeys(("North", "South", "BidSystemNS"), north),
                **dict.fromkeys(("East", "West", "BidSystemEW"), east),
            }
            if table.tricks is not None:
                tags["Result"] = str(table.tricks)
            yield Board(str(result.board.number), deal, auction=auction, tags=tags)


def _csv(match: Match) -> Iterator[str]:
    yield "\ufeff"  # without which spreadsheets guess the encoding
    of_board = [field_name(name, match._game) for name in _BOARD_COLUMNS]
    of_table = [name for name in table_fields(match._game) if name != "rules"]
    yield _row(["a", "b", *of_board, *(f"{room}_{name}" for room in _ROOMS for name in of_table)])
    for result in match.results:
        data = result.to_dict()
        cells = [table[name] for table in data["tables"] for name in of_table]
        cells = [" ".join(map(str, cell)) if isinstance(cell, tuple) else cell for cell in cells]
        yield _row([match.a, match.b, *(data[name] for name in of_board), *cells])


def _row(cells: Iterable[object]) -> str:
    line = io.StringIO()
    csv.writer(line, quoting=csv.QUOTE_NONNUMERIC).writerow(map(_escape_formula, cells))
    return line.getvalue()


def _escape_formula(cell: object) -> object:
    """A CSV cell, with a `'` before any text that a spreadsheet would take for a formula."""
    if not isinstance(cell, str):
        return cell
    return _BEFORE_A_FORMULA.sub("'", " ".join(printable(cell).split()))


def _json(match: Match) -> Iterator[str]:
    """The report and then the results, each on a line of its own."""
    yield json.dumps(match.to_dict()).removesuffix("}") + ', "results": ['
    for place, result in enumerate(match.results):
        yield "," * bool(place) + "\n" + json.dumps(result.to_dict())
    yield "\n]}\n"
